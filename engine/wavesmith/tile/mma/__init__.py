"""Products, and the ways to multiply, one to a module."""
