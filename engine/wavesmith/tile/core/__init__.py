"""Values, sizes and control flow, and the tile-level form that tracing records."""
