"""Use cases. Each checks its actor's permission and writes in one transaction."""
