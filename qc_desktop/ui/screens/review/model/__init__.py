"""Qt-free review state: batch snapshot, entries, queue and decisions."""
