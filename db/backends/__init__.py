"""The SQLite and PostgreSQL backends, and the files that select between them."""
