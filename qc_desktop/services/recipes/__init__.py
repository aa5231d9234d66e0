"""Designs and recipe versions: teaching, editing and evaluation."""
