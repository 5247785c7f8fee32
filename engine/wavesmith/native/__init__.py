"""Python's side of the native engine in engine/native: its tables, its build steps, and a binding for the gates."""

LIBRARY = "build/native/libwavesmith.so"
"""From the project's root."""
