"""Tensors, their windows and gathers, and shared memory."""
