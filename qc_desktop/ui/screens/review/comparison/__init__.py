"""The side-by-side view of a unit and its expected print: overlays and image loading."""
