"""The Gradio app. docs/app.md describes its parts."""
