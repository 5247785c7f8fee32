"""//pointwise/permute: any order of dimensions, and the widest accesses that a shape allows."""

from itertools import chain

import numpy as np
import pytest

from tracing import assert_same, filled, small
from wavesmith.gates.testing import build
from wavesmith.runtime import ArgumentError

LABEL = "//pointwise/permute:bf16"


def pairs(view):
    return chain(*zip(view.shape, (stride // view.itemsize for stride in view.strides), strict=True))


@pytest.mark.parametrize("dtype", ["bf16", "f32"])
def test_random_orders_of_every_rank_agree_with_numpy(dtype):
    permute, rng = build(LABEL, "gfx942", dtype=dtype).kernel, np.random.default_rng(0)
    for rank in [*range(1, 9)] * 2:
        while np.prod(shape := rng.choice([1, 2, 3, 4, 8, 16, 24, 67], rank)) > 20_000:
            pass
        x = small(tuple(shape), dtype)
        y = filled(x.size, dtype)
        permute(x.ravel(), y, *pairs(view := x.transpose(rng.permutation(rank))))
        assert_same(y.reshape(view.shape), view)


@pytest.mark.parametrize(
    ("shape", "order", "loads", "stores"),
    [
        ((2, 64, 4, 4, 4), (0, 2, 3, 4, 1), True, True),
        ((4, 4, 4, 4, 4, 4), (3, 4, 5, 0, 1, 2), True, True),
        ((2, 64, 7, 7), (0, 2, 3, 1), False, True),
        ((2, 7, 7, 64), (0, 3, 1, 2), True, False),
        ((2, 5, 3, 8), (0, 2, 1, 3), True, True),
    ],
)
def test_each_side_moves_16_bytes_where_its_dimensions_together_allow(shape, order, loads, stores):
    permute, x = build(LABEL, "gfx942", "emulator").kernel, small(shape, "bf16")
    names = (f"{name}{at}" for at in range(8) for name in ("size", "stride"))
    scalars = dict(zip(names, pairs(x.transpose(order)), strict=False))
    (counts,) = permute.run([x.ravel(), filled(x.size, "bf16")], scalars)
    moving = [site for site in counts.sites.values() if site.executed and site.text.startswith("global_")]
    for verb, wide in (("load", loads), ("store", stores)):
        assert {"dwordx4" in site.text for site in moving if verb in site.text} == {wide}


@pytest.mark.parametrize(
    ("view", "message"),
    [((4, 1, 6, 5), "the view must lie within x"), ((4, -1, 6, 4), "no size or stride may be negative")],
)
def test_a_view_that_leaves_x_is_refused(view, message):
    with pytest.raises(ArgumentError, match=message):
        build(LABEL, "gfx942").kernel(small(24, "bf16"), filled(24, "bf16"), *view)
