class StorageError(Exception):
    """A database or file operation failed. The message states the cause and the remedy."""


class DatabaseAuthenticationError(StorageError):
    """The database server requires a password, or rejected the one supplied."""
