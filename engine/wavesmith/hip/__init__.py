"""IR and its interface to one file of HIP C++: the kernels, and a host function that launches them."""

from wavesmith.hip.file import write_source

__all__ = ["write_source"]
