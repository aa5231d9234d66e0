"""The batch lifecycle: open, load, amend, submit and sign."""
