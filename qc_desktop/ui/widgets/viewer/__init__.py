"""Image views with zoom, pan and rectangle drawing, shared by all screens."""
