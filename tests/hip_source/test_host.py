"""The host function, compiled for this machine against the recording stand-in, and the words of the file."""

import itertools
import struct

import pytest

from tracing import trace
from wavesmith import ir
from wavesmith import tile as t
from wavesmith.hip import write_source
from wavesmith.hip.host import Host
from wavesmith.hip.standin import Call, compile_kernels, host_function
from wavesmith.interface.expressions import OPERATORS, ArgumentError, evaluate
from wavesmith.interface.manifest import Manifest
from wavesmith.targets import ARCHS
from wavesmith.tile.core.sizes import UNITS

CELL = {"label": "//test:one", "sha256": "", "flavor": 0, "spec": {"note": "one\ntwo \\"}}
GOOD = {"new": 3, "int": 128, "args": 4096, "args.stride0": 132, "v0": 8192, "v0.stride0": 128, "device.units": 7}
GOOD |= {".workspace": 1 << 20, ".workspace_bytes": 768}


def awkward():
    """Its names are ones that C++, or the file, has other uses for."""
    rows, columns = t.size("new"), t.size("int", multiple=4)
    x, y = t.reads("args", "f32", rows, columns, align=4), t.writes("v0", "f32", rows, columns)
    scale = t.scalar("u32", "f32", default=0.1)
    counts = t.workspace("stream", "i32", rows, zeroed=True)
    parts = t.workspace("why", "f32", columns)
    t.require(rows <= columns, 'a "tall" matrix ??/ is 100% refused')

    @t.launch((rows, UNITS), threads=64)
    def scaled():
        y[t.block_id(), 0] = x[t.block_id(), 0] * scale + counts[0].to("f32")
        parts[0] = 1.0


def written(arch="gfx942", quote=lambda line: "x = 1 + \\"):
    traced = trace(awkward, arch)
    manifest = Manifest({**CELL, "arch": arch, **traced.interface})
    return write_source(traced.module, manifest, "test", quote), manifest


@pytest.fixture(scope="module")
def host():
    source, manifest = written()
    with host_function(source, Host(manifest, "test")) as function:
        yield function


def test_it_zeroes_its_workspace_and_launches_with_the_defaults(host):
    assert host.workspace(GOOD) == 768
    zeroing, launch = host.launch(GOOD, stream=9)
    assert zeroing == Call("hipMemsetAsync", 9, (1 << 20, 0, 12, 0, 0, 0, 0))
    assert launch[:3] == ("test_gfx942", 9, (3, 7, 1, 64, 1, 1, 0))
    assert launch.arguments.startswith(struct.pack("QQ", 4096, 8192))
    assert struct.pack("f", 0.1) in launch.arguments and struct.pack("Q", (1 << 20) + 256) in launch.arguments


def test_an_empty_grid_launches_nothing_and_needs_no_tensors(host):
    assert host.launch(GOOD | {"new": 0, "args": 0, "v0": 0}) == []


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"int": 126}, "arg_int must be a multiple of 4 from 0 to"),
        ({"new": -1}, "arg_new must be from 0 to"),
        ({"args": 4100}, "arg_args must be memory that is aligned to 16 bytes."),
        ({"v0": 0}, "arg_v0 must be memory"),
        ({"args.stride0": 130}, "args_stride0 must be given, as at least 0 and a multiple of 4."),
        ({"v0.stride0": None}, "v0_stride0 must be given"),
        ({"device.units": None}, "device_units must be the GPU's multiProcessorCount."),
        ({"new": 129}, 'a "tall" matrix ??/ is 100% refused.'),
        ({".workspace_bytes": 767}, "workspace_bytes is less than this call needs."),
        ({".workspace": 64}, "the workspace must be memory that is aligned to 256 bytes."),
        ({"new": 2**26, "int": 2**26, ".workspace_bytes": 2**40}, "these sizes need a grid past [67108863, "),
    ],
)
def test_arguments_that_do_not_fit_are_refused_with_the_reason(host, changes, says):
    assert host.launch({name: value for name, value in (GOOD | changes).items() if value is not None}).startswith(says)


def test_its_arithmetic_is_the_launchers():
    """Each operator is a launch of its own, behind an `and` that spares the others its failures."""
    names, numbers = list(OPERATORS), (0, 1, -1, 7, -7, 2, 2**62, 2**63 - 1, -(2**63))
    args = [{"name": name, "kind": "scalar", "dtype": "i64"} for name in ("which", "a", "b")]
    kernels, launches = "", []
    for place, name in enumerate(names):
        chosen = ["==", "which", place]
        value = [name, ["*", chosen, "a"], ["+", ["*", chosen, "b"], ["-", 1, chosen]]]
        passed = [{"kind": "scalar", "dtype": "i64", "value": value}]
        launches.append({"symbol": f"k{place}", "block": [64, 1, 1], "grid": [chosen, 1, 1], "args": passed})
        kernels += f"kernel @k{place}(%x: i64) threads=64 teams=1 shared=0 waves_per_eu=0 {{\n}}\n"
    manifest = Manifest({**CELL, "arch": "gfx942", "args": args, "launches": launches})
    source = write_source(ir.parse_module(f"wavesmith-ir 1\narch gfx942\n{kernels}"), manifest, "test", str)
    with host_function(source, Host(manifest, "test")) as function:
        for (which, name), a, b in itertools.product(enumerate(names), numbers, numbers):
            made = function.launch({"which": which, "a": a, "b": b})
            try:
                want = [struct.pack("q", evaluate((name, a, b), {}))]
            except ArgumentError:
                want = None
            assert (None if isinstance(made, str) else [call.arguments for call in made]) == want, (name, a, b)


def test_source_lines_stay_comments():
    hostile = "x = 1 \r#error out\u2028*/ \\ "
    source, _ = written(quote=lambda line: hostile)
    assert "test_host.py:" in source and ": x = 1  #error out */\n" in source
    assert compile_kernels(source, ARCHS["gfx942"]) == compile_kernels(written()[0], ARCHS["gfx942"])


@pytest.mark.parametrize(
    ("arch", "words"),
    [
        ("gfx950", ["packed-f32-high-half", 'target("no-packed-fp32-ops")']),
        ("gfx1100", ["vopd-interlock", "hipcc --offload-arch=gfx1100 -std=c++17 -O3 -mllvm -amdgpu-enable-vopd=0 -c"]),
        ("gfx1250", ["entry-sequence", "#elif __clang_major__ < 23 "]),
    ],
)
def test_the_file_states_its_errata_and_their_settings(arch, words):
    source, _ = written(arch)
    assert [each for each in words if each not in source] == []
