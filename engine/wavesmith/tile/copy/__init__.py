"""The ways to copy tiles between global and shared memory, one to a module."""
