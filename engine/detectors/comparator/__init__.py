"""A small network that compares a unit with its expected print at native resolution."""
