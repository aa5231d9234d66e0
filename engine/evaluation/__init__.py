"""Measures a recipe against a labelled set in MVTec layout."""
