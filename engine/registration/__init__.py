"""Registers a located unit and its plates to the design frame."""
