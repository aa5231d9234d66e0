"""Immutable domain records: batches, units, sheets and severities."""
