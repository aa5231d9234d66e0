"""Workspace administration: accounts, settings, stations and backups."""
