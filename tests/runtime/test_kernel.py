import json
import random
import re
import struct
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from numpy.lib.stride_tricks import as_strided

import wavesmith
from runtime.made import Foreign, Recorder, array, gemm, operands, passed, split, write
from wavesmith import WavesmithError
from wavesmith.runtime import ArgumentError, Manifest, open_kernel
from wavesmith.runtime.devices.base import pack


@pytest.fixture
def opened(tmp_path):
    return lambda manifest, **more: open_kernel(write(tmp_path, manifest)[0], Recorder(manifest["arch"], **more))


def packed(launch, arrays):
    return pack(launch, [each.ctypes.data for each in arrays])


def read_only(tensor):
    tensor.flags.writeable = False
    return tensor


def test_sizes_strides_and_scalars_reach_the_launch(opened):
    kernel = opened(gemm(), action=packed)
    a, b, c = array(130, 24)[:, 4:14], array(65, 10), array(130, 65)
    (got,) = kernel.run([a, b, c], {"alpha": 0.5, "shift": np.int64(-2)})
    assert kernel.device.launched[0].grid == (3, 2, 1)
    assert got == struct.pack("<f4xQQQi4xqii", 0.5, a.ctypes.data, b.ctypes.data, c.ctypes.data, 130, 24, 10, -2)


A, B, C = operands()
SQUARE = array(8, 8)


@pytest.mark.parametrize(
    ("args", "scalars", "cause"),
    [
        ((A,), {}, "takes 3 tensors (a, b, c), and was given 1"),
        ((A, B, C, 1.0, 2, 3), {}, "was given 6 arguments"),
        ((A, B, C, 1.0), {"alpha": 2}, "both by position and by name"),
        ((A.tolist(), B, C), {}, "a list is not a tensor"),
        ((array(3, 8, dtype="bf16"), B, C), {}, "a is bf16, and must be f16"),
        ((A.astype(">f2"), B, C), {}, "a is >f2, and must be f16"),
        ((A[0], B, C), {}, "a has shape [8], and must be [m, k]"),
        ((A, array(5, 16), C), {}, "b has shape [5, 16], and must be [n, k] = [5, 8]"),
        (operands(k=12), {}, "k is 12, and must be a multiple of 8"),
        ((array(8, 3).T, B, C), {}, "last dimension must be contiguous"),
        ((A[::-1], B, C), {}, "none may be negative"),
        ((array(3, 12)[:, :8], B, C), {}, "multiples of 8 (16 bytes)"),
        ((array(3, 8, offset=2), B, C), {}, "must be aligned to 16 bytes"),
        ((A, B, read_only(array(3, 5))), {}, "c is read-only"),
        ((A, B, as_strided(C, (3, 5), (8, 2))), {}, "its elements overlap"),
        ((SQUARE, array(8, 8), SQUARE), {}, "a and c overlap"),
        ((as_strided(A, (3, 8), (2**25, 2)), B, C), {}, "must span under 2 GiB"),
        ((A, B, C), {"shift": 2**31}, "fits in i32"),
        ((A, B, C), {"shift": 1.0}, "must be an integer"),
        ((A, B, C), {"alpha": 1e39}, "does not fit in f32"),
        ((A, B, C), {"alpha": 10**5000}, "alpha is an integer of 16,610 bits, which does not fit in f32"),
        ((A, B, C), {"shift": -(10**5000)}, "shift is an integer of 16,610 bits, and must be"),
        ((A, B, C), {"m": 10**5000}, "m is an integer of 16,610 bits"),
        ((A, B, C), {"alpha": Fraction(10**5000)}, "too large for any float"),
        ((A, B, C), {"alpha": "1"}, "must be a number"),
        ((A, B, C), {"alfa": 1}, "Did you mean 'alpha'"),
        ((A, B, C), {"m": 4}, "must be [m, k] = [4, 8]"),
        ((A, B, C), {"stream": 1}, "has no streams"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_misfit_is_refused_before_anything_is_loaded(opened, args, scalars, cause):
    kernel = opened(gemm(align=16))
    with pytest.raises(ArgumentError, match=f"^//gemm/made:any: .*{re.escape(cause)}"):
        kernel(*args, **scalars)
    assert not kernel.device.loaded and not kernel.device.launched


def test_a_value_that_does_not_fit_its_parameter_is_refused(opened):
    manifest = gemm()
    manifest["launches"][0]["args"].append(passed(["*", "m", 2**30]))
    with pytest.raises(ArgumentError, match=r"index arithmetic does not fit in i32 \(m is 3\)"):
        opened(manifest)(A, B, C)


def test_a_warm_call_is_still_checked(opened):
    kernel = opened(gemm(align=16))
    kernel(A, B, C, shift=1, alpha=0.0)
    for args, shift in (((array(3, 8, offset=2), B, C), 1), ((A, B, read_only(C.view())), 1), ((A, B, C), 1.0)):
        with pytest.raises(ArgumentError):
            kernel(*args, shift=shift, alpha=0.0)
    kernel(A, B, C, shift=1, alpha=-0.0)
    assert [str(launch.numbers[0]) for launch in kernel.device.launched] == ["0.0", "-0.0"]


def test_the_other_fp8_encoding_is_refused_naming_both(opened):
    with pytest.raises(ArgumentError, match=r"a is f8e4m3 \(OCP.*must be f8e4m3fnuz \(FNUZ"):
        opened(gemm(dtype="f8e4m3fnuz"))(*operands(dtype="f8e4m3"))


@pytest.mark.parametrize(("n", "arch", "fits"), [(2**31 - 1, "gfx942", 1), (2**31, "gfx942", 0), (2**22, "sm_90a", 0)])
def test_sizes_and_grids_are_held_to_their_limits(opened, n, arch, fits):
    # c lies last, since it claims gigabytes that it does not have.
    memory = array(64)
    args = memory[None, :8], as_strided(memory, (n, 8), (0, 2)), as_strided(memory[8:], (1, n), (2, 2))
    kernel = opened(gemm(arch=arch))
    if fits:
        assert kernel.plan(*args).launches[0].grid == (1, 2**25, 1)
    else:
        with pytest.raises(ArgumentError, match=r"must be from 0 to|allows up to"):
            kernel.plan(*args)


def test_the_stride_of_a_single_row_does_not_matter(opened):
    plan = opened(gemm(align=16)).plan(as_strided(A, (1, 8), (-6, 2)), B, C[:1])
    assert plan.values["a.stride0"] == 8


def test_interleaved_slices_of_one_buffer_are_taken(opened):
    both = array(3, 16)
    assert opened(gemm()).plan(both[:, :8], B, both[:, 8:13]).launches


def test_an_empty_grid_launches_nothing(opened):
    kernel = opened(gemm())
    kernel(*operands(m=0))
    assert not kernel.device.launched


def test_launches_share_a_workspace_that_is_zeroed_or_poisoned_each_call(opened):
    def action(launch, tensors):
        partial, counter = tensors[3:]
        seen = launch.symbol, partial.shape, bool(np.isnan(partial).all()), int(counter.sum())
        partial[:], counter[:] = 1, 1
        return seen

    kernel = opened(split(), action=action)
    for _ in range(2):
        assert kernel.run([A, B, C], {}) == [("split", (2, 3, 5), True, 0), ("add", (2, 3, 5), False, 3)]


@pytest.mark.parametrize("old", [False, True])
def test_dlpack_tensors_are_read_as_their_arrays_are(opened, old):
    kernel, args = opened(gemm(), action=packed), (array(3, 24)[:, 2:10], B, C)
    assert kernel.run([Foreign(each, old) for each in args], {}) == kernel.run(args, {})
    with pytest.raises(ArgumentError, match="a is float64"):
        kernel(Foreign(np.zeros((3, 8)), old), B, C)
    with pytest.raises(ArgumentError, match="c is read-only"):
        kernel(A, B, Foreign(read_only(C.view())))


def test_another_arch_is_refused_naming_both(tmp_path):
    (path,) = write(tmp_path, gemm())
    library, device = wavesmith.open(tmp_path), Recorder("gfx1201")
    for attempt in (
        lambda: library.kernel("//gemm/made:any", device=device),
        lambda: library.kernel("//gemm/made:any", arch="gfx942", device=device),
        lambda: library.family("//gemm/made", device=device),
        lambda: open_kernel(path, device),
    ):
        with pytest.raises(WavesmithError, match=r"gfx942.*gfx1201"):
            attempt()
    assert not device.loaded


@pytest.mark.parametrize(("runtime", "flavor"), [(19, 20), (20, 20), (22, 20), (23, 23), (None, 23)])
def test_the_flavor_suits_the_installed_runtime(tmp_path, runtime, flavor):
    write(tmp_path, gemm(flavor=20), gemm(flavor=23))
    assert wavesmith.open(tmp_path).kernel("//gemm/made:any", device=Recorder(llvm=runtime)).manifest.flavor == flavor


@pytest.mark.parametrize(
    ("label", "options", "cause"),
    [
        ("//gemm/made:ani", {}, "Did you mean '//gemm/made:any'"),
        ("//../made:any", {}, "there is no //../made:any"),
        ("//gemm/made:any", {"device": "cpu"}, "there is no device 'cpu'"),
        ("//gemm/made:any", {"device": "simulator"}, "Name one"),
        ("//gemm/made:any", {"device": Recorder(), "llvm": 20}, "from LLVM 22, and not 20"),
    ],
)
def test_what_is_not_there_is_named(tmp_path, label, options, cause):
    write(tmp_path, gemm())
    with pytest.raises(WavesmithError, match=cause):
        wavesmith.open(tmp_path).kernel(label, **options)


def test_code_that_its_manifest_does_not_describe_is_refused(opened, tmp_path):
    kernel = opened(gemm())
    next(tmp_path.rglob("*.hsaco")).write_text("other")
    with pytest.raises(WavesmithError, match="not the code that its manifest describes"):
        kernel(A, B, C)


def test_a_newer_manifest_is_refused_by_name():
    with pytest.raises(WavesmithError, match=r"^x\.json: this manifest has format 3"):
        Manifest.parse('{"format": 3}', "x.json")


def test_a_damaged_manifest_gives_only_our_errors(tmp_path):
    rng, (path,) = random.Random(0), write(tmp_path, split())
    text, refused = path.read_text(), 0
    for _ in range(400):
        manifest = node = json.loads(text)
        while True:
            key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not (isinstance(node[key], dict | list) and node[key]) or rng.random() < 0.15:
                break
            node = node[key]
        node[key] = rng.choice([None, -1, 0, 1.5, "m", "x", [], {}, [[]], ["/", 1, 0], True, 2**70])
        path.write_text(json.dumps(manifest))
        try:
            open_kernel(path, Recorder()).plan(A, B, C)
        except WavesmithError:
            refused += 1
    assert refused > 250


def test_launching_imports_no_compiler():
    heavy = "llvmlite SCons yaml numpy wavesmith.ir wavesmith.lower wavesmith.toolchain wavesmith.catalog"
    code = f"import sys, wavesmith.runtime; sys.exit(str(set({heavy.split()}) & set(sys.modules) or '') or 0)"
    subprocess.run([sys.executable, "-c", code], cwd=Path(wavesmith.__file__).parents[1], check=True)
