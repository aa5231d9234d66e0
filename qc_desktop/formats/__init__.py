"""The stored and printed keys of the application's records. A key is never renamed."""
