"""//attention/paged and //attention/merge, called as a server calls them."""

import functools

import ml_dtypes
import numpy as np
import pytest

import wavesmith
from building import built
from wavesmith.errors import WavesmithError
from wavesmith.gates.testing import build, sparse
from wavesmith.runtime.devices import open_device

PAGE = 16
CONFIGS = ["d64", "d64_sinks", "d128", "d128_lse", "d256", "gemma2_d256"]


@pytest.fixture(scope="module")
def kernels(tmp_path_factory):
    labels = [*(f"//attention/paged:{name}" for name in CONFIGS), "//attention/merge:bf16", "//cache/append:bf16"]
    folder = built(tmp_path_factory.mktemp("built"), labels, ["gfx942"])
    return functools.partial(wavesmith.open(folder).family, arch="gfx942", device="emulator")


def normal(*shape):
    array = sparse(shape, "bf16")
    array[...] = np.random.default_rng(shape).standard_normal(shape)
    return array


def integers(values):
    return np.array(values, np.int32)


def assert_attends(out, q, k, v, window=0, sinks=-np.inf):
    """Causally, within the rounding to bf16 of each weight and of the result."""
    q, k, v = (np.repeat(x, q.shape[1] // x.shape[1], 1).astype(float).swapaxes(0, 1) for x in (q, k, v))
    behind = np.arange(-q.shape[1], 0)[:, None] - np.arange(-k.shape[1], 0)
    weights = np.exp(q @ k.swapaxes(1, 2) / np.sqrt(q.shape[2])) * ((behind >= 0) & (behind < (window or np.inf)))
    weights /= weights.sum(2, keepdims=True) + np.exp(np.reshape(sinks, (-1, 1, 1)))
    assert (abs(out.astype(float).swapaxes(0, 1) - weights @ v) <= 2**-7 * (weights @ abs(v))).all()


@pytest.mark.parametrize(
    ("heads", "kv_heads", "dim", "window", "sinks"),
    [(4, 1, 128, 0, False), (9, 3, 64, 0, False), (2, 1, 256, 0, False), (8, 1, 64, 0, True), (8, 1, 64, 9, True)],
    ids=["Llama", "SmolLM2", "Qwen3-Next", "gpt-oss", "gpt-oss with a window"],
)
def test_a_chunk_and_a_decode_step_share_a_batch_over_what_append_wrote(kernels, heads, kv_heads, dim, window, sinks):
    q, k, v = np.split(normal(26, heads + 2 * kv_heads, dim), [heads, heads + kv_heads], axis=1)
    caches, table = [sparse((4, PAGE, kv_heads, dim), "bf16") for _ in "kv"], integers([[3, 0], [2, -1]])
    positions, angles = integers([*range(20), *range(6)]), np.arange(20)[:, None] * 0.9 ** np.arange(dim // 2)
    slots = table[[0] * 20 + [1] * 6, positions // PAGE] * PAGE + positions % PAGE
    cos_sin = np.hstack([np.cos(angles), np.sin(angles)]).astype(np.float32)
    kernels("//cache/append")(q, k, v, positions, cos_sin, *caches, slots)
    # The last 11 tokens of one sequence, and the last of the other.
    q[20], logits = q[25], [np.linspace(-1, 3, heads, dtype=np.float32)] * sinks
    out = kernels("//attention/paged")(
        q[9:21], *caches, table, integers([20, 6]), integers([0, 11, 12]), *logits, window=window
    )
    assert_attends(out[:11], q[9:20], k[:20], v[:20], window, *logits)
    assert_attends(out[11:], q[25:], k[20:], v[20:], window, *logits)


def test_a_shared_prefix_and_each_sequences_own_keys_merge_into_the_whole(kernels):
    """Cascade attention: all the queries read the prefix as one sequence, with no mask."""
    q, k, v = normal(2, 2, 128), *normal(2, 3, PAGE, 1, 128)
    paged = kernels("//attention/paged", lse=True)
    prefix = paged(q, k, v, integers([[0]]), integers([PAGE]), integers([0, 2]), causal=0)
    own = paged(q, k, v, integers([[1], [2]]), integers([5, 0]), integers([0, 1, 2]))
    out, lse = kernels("//attention/merge")(*prefix, *own)
    assert_attends(out[:1], q[:1], *(each.reshape(-1, 1, 128)[: PAGE + 5] for each in (k, v)))
    assert (out[1] == prefix[0][1]).all()
    np.testing.assert_allclose(lse, np.logaddexp(prefix[1], own[1]), rtol=2**-20)


def test_merge_takes_an_lse_that_is_stored_by_head(kernels):
    (a, b), logs = normal(2, 5, 3, 64), normal(2, 3, 5).astype(np.float32)
    out, lse = kernels("//attention/merge")(a, logs[0].T.copy(), b, logs[1].T.copy())
    kernels("//attention/merge")(a.swapaxes(0, 1), logs[0], b.swapaxes(0, 1), logs[1], a.swapaxes(0, 1), logs[0])
    assert (a == out).all() and (lse == logs[0].T).all()


@pytest.mark.parametrize(("batch", "queries", "rows"), [(64, 1, 16), (64, 4, 16), (1, 4096, 128)])
def test_a_call_gets_a_tile_that_suits_its_queries(kernels, batch, queries, rows):
    """Four speculative tokens of four heads fill the tile that one token takes."""
    q, cache = sparse((batch * queries, 32, 128), "bf16"), sparse((batch * 256, PAGE, 8, 128), "bf16")
    table, starts = sparse((batch, 256), "i32"), sparse((batch + 1,), "i32")
    paged = kernels("//attention/paged", device=open_device("simulator").with_units(304))
    assert paged.choose(q, cache, cache, table, starts[1:], starts, q).manifest.spec["block"]["queries"] == rows


def test_a_long_chunk_beside_sequences_that_decode_gets_a_large_tile(kernels):
    q, cache = sparse((2048 + 255, 32, 128), "bf16"), sparse((256 * 256, PAGE, 8, 128), "bf16")
    table, starts = sparse((256, 256), "i32"), sparse((257,), "i32")
    paged = kernels("//attention/paged", device=open_device("simulator").with_units(304))
    assert paged.choose(q, cache, cache, table, starts[1:], starts, q).manifest.spec["block"]["queries"] >= 64


@pytest.mark.parametrize(("scalar", "message"), [({"window": -1}, "or 0 for none"), ({"causal": 2}, "must be 0 or 1")])
def test_a_mask_that_means_nothing_is_refused(kernels, scalar, message):
    q, cache = np.zeros((1, 1, 64), ml_dtypes.bfloat16), normal(1, PAGE, 1, 64)
    with pytest.raises(WavesmithError, match=message):
        kernels("//attention/paged")(q, cache, cache, integers([[0]]), integers([1]), integers([0, 1]), q, **scalar)


def test_a_producer_keeps_the_registers_that_its_config_asks_for():
    code = build(
        "//attention/paged:d64", "sm_90a", producer_registers=104, resident=2, waves_per_eu=4
    ).kernel.cell.code()
    assert b"setmaxnreg.dec.sync.aligned.u32 104;" in code
    assert b"setmaxnreg.inc.sync.aligned.u32 152;" in code
