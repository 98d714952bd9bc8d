"""Inspecting the models: attention, causal effects, interventions, and what each latent code stands for."""
