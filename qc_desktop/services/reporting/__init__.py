"""Read-only output: reports, exports, history, audit log and verification."""
