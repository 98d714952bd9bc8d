"""From an image to its lines of text: detection, recognition, layout analysis and OCR correction."""
