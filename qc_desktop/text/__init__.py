"""User-facing text shared by the GUI, the command line and reports."""
