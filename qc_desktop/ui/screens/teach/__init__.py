"""The wizard for teaching a design."""
