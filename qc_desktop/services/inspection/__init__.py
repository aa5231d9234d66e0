"""Ingestion of scans: deduplicate, inspect, assign to units and store."""
