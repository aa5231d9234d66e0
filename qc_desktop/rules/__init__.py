"""Sampling, switching, acceptance, pairing and permission rules, as pure functions."""
