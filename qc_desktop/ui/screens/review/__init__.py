"""Batch review: the entry queue, the comparison view and decision handling."""
