"""Image operations, the design frame and geometric transforms."""
