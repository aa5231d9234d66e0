"""Reconstruction by inpainting (Zavrtanik et al. 2021), as applied to notes by Juric (2024)."""
