"""The supervisor's screen for signing and amending batches."""
