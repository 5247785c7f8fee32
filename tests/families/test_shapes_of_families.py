"""Tiles, head sizes and counts of heads that are no power of two, each as one line of YAML on a stock family."""

from itertools import cycle

import pytest

from wavesmith.emulator import why_not_run
from wavesmith.errors import WavesmithError
from wavesmith.gates.gpu import check_resources
from wavesmith.gates.numerics import run_cases
from wavesmith.gates.testing import build
from wavesmith.targets import ARCHS

HEAD_SIZES = {f"d{size}": f"{{head_dim: {size}}}" for size in (48, 80, 96, 112, 160, 192)}
CONFIGS = {
    "gemm/dense": {
        "t128x192": "{tile: {m: 128, n: 192}}",
        "t192x96": "{tile: {m: 192, n: 96}}",
        # A tile this large leaves few registers beside the sums.
        "t256x224": "{tile: {m: 256, n: 224}, align: 8, "
        "select: {sm_90a: {schedule: multistage, stages: 3}, default: {threads: 512}}}",
        "t64x96x48_split": "{tile: {m: 64, n: 96, k: 48}, align: 8, schedule: fastest, splits: 2, bias: true}",
    },
    "gemm/scaled": {
        "t128x192": "{tile: {n: 192}, dtype: i8, scaling: row, waves_per_eu: 0}",
        "t128x96_block": "{tile: {n: 96}, dtype: i8, scaling: block}",
    },
    "gemm/grouped": {"t192x96": "{tile: {m: 192, n: 96}}"},
    "conv/forward": {"t192x96": "{tile: {m: 192, n: 96}}"},
    "attention/prefill": HEAD_SIZES,
    "attention/decode": HEAD_SIZES,
    "dsa/indexer": {
        "h24": "{heads: 24}",
        "h48": "{heads: 48}",
        "h24_d80_paged": "{heads: 24, head_dim: 80, batch: paged}",
        "h32_d96": "{heads: 32, head_dim: 96}",
    },
}
LABELS = [f"//{family}:{name}" for family, configs in CONFIGS.items() for name in configs]
AMD = [name for name, arch in ARCHS.items() if arch.has("amdgcn") and not arch.like]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("shapes")
    for family, configs in CONFIGS.items():
        (folder := root / "catalog" / family).mkdir(parents=True)
        lines = "".join(f"  {name}: {line}\n" for name, line in configs.items())
        (folder / "family.yaml").write_text(f"extends: //{family}\nconfigs:\n{lines}")
    return root


@pytest.mark.parametrize(("label", "arch"), [*zip(LABELS, cycle(AMD)), *zip(LABELS, cycle(["sm_90a"]))])
def test_a_shape_builds_and_agrees_with_the_reference(project, label, arch):
    """AMD's archs take turns. Their builds refuse scratch."""
    for device in ["simulator"] if why_not_run(arch) else ["simulator", "emulator"]:
        assert run_cases(build(label, arch, device, root=project), 1, 0) == "1 shape"


@pytest.mark.gpu
@pytest.mark.parametrize("label", LABELS)
def test_a_shape_is_right_on_hopper_with_no_scratch(project, label):
    subject = build(label, "sm_90a", "gpu", root=project)
    run_cases(subject, None, 0)
    check_resources(subject.kernel.resources(), 0)


@pytest.mark.parametrize(
    ("label", "changes", "message"),
    [
        ("//gemm/dense:bf16", {"tile": {"n": 100}}, "'tile.n' must be a multiple of 8, not 100"),
        ("//gemm/dense:bf16", {"tile": {"n": 72}}, "cannot share a 128 × 72 × 32 product"),
        ("//gemm/scaled:fp8_block", {"tile": {"k": 96}}, "a tile.k that divides 128"),
        ("//conv/forward:deeplab_dilated", {"tile": {"m": 96}}, "64 pixels divide tile.m = 96"),
        ("//attention/prefill:causal_d64", {"head_dim": 72}, "'head_dim' must be a multiple of 16, not 72"),
        ("//dsa/indexer:glm_hi32", {"head_dim": 72}, "a head_dim that 16 divides, or `body: scalar`"),
        ("//dsa/indexer:decode_hi32_bf16", {"heads": 24}, "takes 24 heads 8 at a time, so it needs block_queries of 2"),
    ],
)
def test_a_shape_that_cannot_be_built_is_refused_with_the_rule(label, changes, message):
    with pytest.raises(WavesmithError, match=message):
        build(label, "gfx942", **changes)
