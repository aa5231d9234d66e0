"""Checks: they measure what normalization removes, and compare it with taught limits."""
