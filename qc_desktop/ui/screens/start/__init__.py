"""The welcome screen of a workspace without designs."""
