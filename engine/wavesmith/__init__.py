"""Wavesmith: a declarative catalog of GPU kernels."""
