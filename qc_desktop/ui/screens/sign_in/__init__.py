"""Sign-in and locking, for workspaces that have accounts."""
