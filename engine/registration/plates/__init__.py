"""A print as the sum of its plates in optical density, each under its own warp."""
