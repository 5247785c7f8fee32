"""Passes from IR to IR. Each changes a kernel in place."""
