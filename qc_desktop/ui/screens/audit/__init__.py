"""The audit trail screen, with verification and batch export."""
