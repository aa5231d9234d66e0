"""The batches screen: listing, opening and submitting batches, and queueing scans."""
