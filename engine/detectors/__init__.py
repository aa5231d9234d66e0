"""Anomaly-map detectors, candidate extraction and score calibration."""
