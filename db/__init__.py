"""Persistence layer: schema, audit chain, blob store and queries. No Qt, no torch."""
