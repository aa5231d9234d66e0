"""Unit localization in a scan: a single unit, several loose units, or an uncut sheet."""
