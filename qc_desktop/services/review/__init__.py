"""Review decisions on findings, captures and scans, and their undo."""
