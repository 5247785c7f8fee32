"""Python's side of the native engine in engine/native: its tables, its build steps, and a binding for the gates."""
