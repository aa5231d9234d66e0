"""Scan quality checks and diagnosis of uninspectable scans."""
