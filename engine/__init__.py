"""The inspection engine: teaches recipes and inspects scans. It imports no Qt and no SQL."""
