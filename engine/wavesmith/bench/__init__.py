"""Times kernels beside their peers. What is exported here is all that a family's peers.py needs."""

from wavesmith.bench.problem import Problem, Sweep, assert_close, empty, log_uniform, normal

__all__ = ["Problem", "Sweep", "assert_close", "empty", "log_uniform", "normal"]
