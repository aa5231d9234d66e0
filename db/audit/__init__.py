"""The hash-linked audit chain and the integrity check that replays it."""
