"""What to tell a kernel's author who gave the wrong kind of thing, or wrote an idiom of Triton or NumPy."""

from wavesmith.errors import did_you_mean

_MULTIPLY = "Multiply with Product(m, n, k, dtype): its multiply(a, b), or its accumulator() and that one's mma(a, b)."
_BY_CLASS = {
    "Source": "A window must be loaded first, with .load(like).",
    "SharedTile": "A shared tile must be loaded into registers first, with .load(like).",
    "Tensor": "Take a .window() of the tensor, and .load() it.",
    "_GeneratorContextManager": "That verb gives its result to a with statement: `with verb(...) as result:`.",
    "slice": "Take a box of a tensor with .window(*origin, shape=).",
}
"""By name, since those classes are defined above this module."""
_BY_ATTRIBUTE = {
    **dict.fromkeys(("dot", "matmul", "mma"), _MULTIPLY),
    **dict.fromkeys(("sum", "max", "min"), 'Use reduce(tile, "sum"), or "max" or "min".'),
    **dict.fromkeys(("zeros", "zeros_like"), "Use full(like, 0.0), or a product's accumulator()."),
    **dict.fromkeys(("trans", "transpose"), "Use .T."),
    "arange": "Use indices(like, axis).",
    "program_id": "Use block_id(axis).",
    "astype": "Use .to(dtype).",
}
_BY_TEXT = {
    "for @:": _MULTIPLY,
    "Tile' object is not subscriptable": "Tiles are 2-D, and a side of 1 broadcasts. Slice one with .part().",
}


def advice(value: object) -> str:
    """A sentence, after a space, on how to get from this value to what was wanted. It may be empty."""
    return next((f" {_BY_CLASS[cls.__name__]}" for cls in type(value).__mro__ if cls.__name__ in _BY_CLASS), "")


def not_that(value: object) -> str:
    """Ends a sentence that says what was wanted."""
    name = type(value).__name__
    name = {"_GeneratorContextManager": "a context manager", "NoneType": "None"}.get(name, f"a {name}")
    return f"not {name}.{advice(value)}"


def advice_on(error: Exception) -> str:
    """Likewise for one of Python's own errors."""
    if not isinstance(error, AttributeError) or not error.name:
        return next((f" {text}" for part, text in _BY_TEXT.items() if part in str(error)), "")
    if error.name in _BY_ATTRIBUTE and "wavesmith" in getattr(error.obj, "__name__", type(error.obj).__module__):
        return advice(error.obj) or f" {_BY_ATTRIBUTE[error.name]}"
    return did_you_mean(error.name, (name for name in dir(error.obj) if name[0].islower())) or advice(error.obj)
