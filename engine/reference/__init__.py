"""The reference model, which renders the expected print of a unit."""
