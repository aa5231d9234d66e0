"""Scan acquisition from files, directories and hot folders."""
