"""The recipe, its storage format, its summary and its display images."""
