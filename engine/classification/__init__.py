"""Converts candidates to findings and classifies their defect kinds."""
