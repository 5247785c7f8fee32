"""The op table, by subject. Importing a module declares its ops."""

from wavesmith.ir.ops import (
    arithmetic,
    async_to_lds,
    asynchronous,
    control,
    conversions,
    custom,
    matrix,
    memory,
    ordering,
    printing,
    unsigned,
    vectors,
    waves,
)

__all__ = [
    "arithmetic",
    "async_to_lds",
    "asynchronous",
    "control",
    "conversions",
    "custom",
    "matrix",
    "memory",
    "ordering",
    "printing",
    "unsigned",
    "vectors",
    "waves",
]
