"""Scales, bias and activation, on the way to memory."""

import numpy as np
import pytest

from tracing import BOTH_WAVES, assert_same, filled, run, small, whole
from wavesmith import tile as t
from wavesmith.errors import WavesmithError


@BOTH_WAVES
def test_every_term_applies_in_order_at_the_windows_origin(arch):
    x, one = small((20, 40), "i8"), np.float32([-2])
    rows, columns, bias = small(20, seed=1), small(40, "f16", 2), small(40, "bf16", 3)

    def body(x, one, rows, columns, bias, y):
        epilogue = t.Epilogue(
            scales=(one, one, one), row_scale=rows, column_scale=columns, bias=bias, activation="relu"
        )
        origin = t.block_id() // 2 * 16, t.block_id() % 2 * 24
        epilogue.store(x.window(*origin, shape=(16, 24)).load(), y.window(*origin, shape=(16, 24)))

    want = np.maximum(x * -8.0 * np.outer(rows, columns) + bias.astype("f4"), 0)
    assert_same(run(body, x, one, rows, columns, bias, filled(x.shape), arch=arch, grid=4), want)


@BOTH_WAVES
def test_elementwise_steps_apply_in_turn_between_the_activation_and_the_residual(arch):
    x, d0, d1, d2, residual = (small((16, 24), "f16", seed) for seed in range(5))

    def body(x, d0, d1, d2, residual, y):
        steps = [("add", d0), ("mul", d1), ("mul", d2)]
        t.Epilogue(activation="relu", elementwise=steps, residual=residual).store(whole(x).load(), whole(y))

    want = (np.maximum(x, 0).astype("f4") + d0) * d1 * d2 + residual
    assert_same(run(body, x, d0, d1, d2, residual, filled(x.shape), arch=arch), want)


def test_an_unknown_elementwise_step_is_refused():
    with pytest.raises(WavesmithError, match="is one of add, mul, not 'sub'"):
        t.Epilogue(elementwise=[("sub", None)])


def test_a_transposed_window_is_refused():
    with pytest.raises(WavesmithError, match="cannot be transposed"):
        run(lambda x, y: t.Epilogue().store(whole(x).load(), whole(y).T), small((8, 8)), filled((8, 8)))


def test_an_unknown_activation_is_refused_with_the_nearest():
    with pytest.raises(WavesmithError, match=r"not 'gelo'\. Did you mean 'gelu'"):
        t.Epilogue(activation="gelo")
