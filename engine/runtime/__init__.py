"""Execution support: the torch device and precision, and the worker pool."""
