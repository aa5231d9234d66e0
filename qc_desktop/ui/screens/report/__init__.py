"""Previewing, printing and saving a batch's report."""
