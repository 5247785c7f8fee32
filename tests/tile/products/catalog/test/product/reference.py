from wavesmith.dtypes import TYPES


def inputs(spec, case, rng):
    """f32 has all its bits. Integers span their type, and other floats are whole, so that even fp8's sums are exact."""

    def draw(record, shape):
        if record.kind == "float":
            return rng.standard_normal(shape) if record.bits == 32 else rng.integers(-4, 5, shape)
        return rng.integers(-record.largest - 1 if record.kind == "signed" else 0, record.largest + 1, shape)

    return {name: draw(TYPES[getattr(spec, name)], case["shapes"][name]) for name in "ab"}


def reference(spec, args):
    return {"c": args["a"] @ args["b"].T}
