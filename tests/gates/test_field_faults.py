"""Faults that have been reported against other kernel libraries, ruled out for every family that each can touch."""

import contextlib
import dataclasses
import functools
import itertools
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from wavesmith.build.steps import steps
from wavesmith.catalog import load, load_module
from wavesmith.dtypes import FP8, numpy_dtype
from wavesmith.errors import WavesmithError
from wavesmith.gates import placing
from wavesmith.gates.buffers import Buffer
from wavesmith.gates.cases import adjusted, smallest
from wavesmith.gates.signature import layout_of, outer_axis
from wavesmith.gates.subject import Subject
from wavesmith.gates.testing import build, last_workgroups, sparse
from wavesmith.lower import lower
from wavesmith.runtime import ArgumentError, Gpu, Kernel
from wavesmith.runtime.binding import freeze
from wavesmith.runtime.devices.host import Emulator
from wavesmith.spec import SpecError
from wavesmith.targets import ARCHS
from wavesmith.tile import trace
from wavesmith_rules.stamps import Stamps

ROOT = Path(__file__).parents[2]
CATALOG = load(ROOT, flavors=[22])


def first_cells(arch, wanted=lambda cell: True):
    """One cell of each family that has any."""
    cells = {cell.family: cell for cell in reversed(CATALOG.cells) if cell.arch == arch and wanted(cell)}
    return [pytest.param(cell, id=f"{cell.label}-{arch}") for cell in reversed(cells.values())]


@functools.cache
def built(cell):
    return build(cell.label, cell.arch, root=ROOT)


def scalars_of(subject, args):
    return {name: args[name] for name in subject.signature.scalars}


@pytest.mark.parametrize("cell", first_cells("gfx942") + first_cells("sm_90a"))
def test_every_strided_tensor_lies_past_4_gib_in_some_case(cell, monkeypatch):
    subject, spans, spread = built(cell), Counter(), placing.spread

    def watched(*arguments):
        placed = spread(*arguments)
        for name, each in placed.items():
            spans[name] = max(spans[name], np.ptp(np.lib.array_utils.byte_bounds(each.array)))
        return placed

    monkeypatch.setattr(placing, "spread", watched)
    for case in subject.cases():
        if "far" in case:
            subject.verify(case)
    signature = subject.signature
    strided = {n for n, t in signature.tensors.items() if any(outer_axis(t, s) is not None for s in signature.sizes)}
    assert {name for name, span in spans.items() if span > 2**32} == strided


@pytest.mark.parametrize("cell", first_cells("gfx942"))
def test_a_size_past_31_bits_is_refused_before_launch(cell):
    subject = built(cell)
    _, args = subject.prepare(subject.cases()[0])

    def bind(changes):
        tensors, shapes = subject.signature.tensors, subject.signature.shapes(args | changes)
        layouts = [layout_of(tensors[n], shape) for n, shape in shapes.items()]
        return subject.kernel.bind(tuple(layouts), freeze(scalars_of(subject, args)))

    assert bind({}).launches
    for name, value in itertools.product(subject.signature.sizes, (2**31, 2**31 + 1, 2**32 - 1, 2**32, 2**32 + 1)):
        with pytest.raises(ArgumentError):
            bind({name: value})


def test_the_last_row_of_indexer_scores_past_2_gib_is_written_and_right():
    indexer = build("//dsa/indexer:deepseek_hi64", "gfx942", root=ROOT)
    queries, keys, seen = 600, 2**20, 700
    buffers, args = indexer.prepare({"Sq": queries, "Sk": seen, "q_pos_base": 100})
    k, scores = sparse((keys, indexer.spec.head_dim), "bf16"), sparse((queries, keys), "f32")
    k[:seen], scores[-1] = buffers["k"].array, np.nan
    tensors = [buffers["q"].array, k, buffers["w"].array, scores]

    # The last queries are at one end of the grid or the other.
    for ends in (lambda launch: [(0, y, 0) for y in range(launch.grid[1])], last_workgroups()):
        if np.isnan(scores[-1, 0]):
            indexer.kernel.run(tensors, {"q_pos_base": 100}, blocks=ends)
    want = indexer.reference.reference(indexer.spec, args)["scores"][-1]
    np.testing.assert_allclose(scores[-1, :seen], want, rtol=1e-3, atol=1e-6 * abs(want).max())
    assert (scores[-1, seen:] == np.float32(-3.0e38)).all()


@pytest.mark.parametrize("cell", first_cells("gfx942", lambda cell: cell.family.name != "examples/print_values"))
def test_a_tail_of_one_after_4096_is_right(cell):
    subject = built(cell)
    signature, checked = subject.signature, 0
    least = smallest(signature) | {"bounds": 2} if "bounds" in signature.sizes else smallest(signature)  # One sequence.
    untiled = None if any(size.tile > 1 for size in signature.sizes.values()) else next(iter(signature.sizes))
    for name, size in signature.sizes.items():
        wanted = min(4096, 128 * size.tile) + 1
        for case in adjusted(signature, subject.reference, subject.spec, least | {name: wanted})[:1]:
            if (size.tile > 1 or name == untiled) and case[name] >= wanted:
                checked += subject.judged(case, 0)[1]
    assert checked


@pytest.mark.parametrize("cell", first_cells("gfx942"))
def test_no_family_adjusts_its_tails_away(cell):
    subject = built(cell)
    for name, size in subject.signature.sizes.items():
        if size.multiple < size.tile < size.maximum:
            ragged = [case[name] for case in subject.cases() if case[name] % size.tile]
            assert ragged and max(ragged) > size.tile, f"no case has a tail of {name} after a whole tile"


def test_a_narrow_gemm_reads_nothing_past_its_tails():
    gemm = build("//gemm/dense:bf16", "gfx942", "emulator", root=ROOT)
    buffers, args = gemm.prepare({"m": 4096, "n": 16, "k": 94})
    gemm.kernel.run([buffer.array for buffer in buffers.values()], {}, blocks=last_workgroups(8))
    written = buffers["c"].changed()
    assert written[-1].all()
    np.testing.assert_allclose(
        buffers["c"].values()[written], (args["a"] @ args["b"].T)[written], rtol=2**-8, atol=1e-4
    )


def has_fp8(cell):
    return any(value == "fp8" for value in cell.values.values())


@pytest.mark.parametrize("cell", first_cells("gfx942", has_fp8) + first_cells("gfx950", has_fp8))
def test_the_other_fp8_encoding_is_refused_naming_both(cell):
    subject = built(cell)
    buffers, args = subject.prepare(subject.cases()[0])
    own = ARCHS[cell.arch].fp8
    (other,) = set(FP8) - {own}
    places = [place for place, buffer in enumerate(buffers.values()) if buffer.tensor.dtype in FP8]
    assert places
    for place in places:
        tensors = [buffer.array for buffer in buffers.values()]
        tensors[place] = tensors[place].view(numpy_dtype(other))
        with pytest.raises(ArgumentError, match=rf"(?=.*\b{own}\b)(?=.*\b{other}\b)"):
            subject.kernel(*tensors, **scalars_of(subject, args))


class EveryCode(Subject):
    """Its last fp8 input holds every code that is a number."""

    def prepare(self, case, seed=0):
        buffers, args = super().prepare(case, seed)
        name, old = [(n, b) for n, b in buffers.items() if b.tensor.dtype in FP8 and b.tensor.access == "in"][-1]
        codes = np.arange(256, dtype=np.uint8).view(old.array.dtype)
        numbers = np.random.default_rng(0).permutation(codes[~np.isnan(codes.astype(np.float32))])
        assert old.array.size >= len(numbers) >= 254
        buffers[name] = Buffer(old.tensor, old.shape, np.resize(numbers, old.shape))
        return buffers, args | {name: buffers[name].values()}


@pytest.mark.parametrize("cell", first_cells("gfx942", has_fp8) + first_cells("gfx950", has_fp8))
def test_machine_code_reads_every_fp8_code_and_writes_fp8_in_the_arch_s_encoding(cell):
    subject = build(cell.label, cell.arch, "emulator", root=ROOT)
    if any(tensor.dtype in FP8 and tensor.access == "in" for tensor in subject.signature.tensors.values()):
        subject = EveryCode(**vars(subject))
    subject.verify(subject.cases()[0])


def changed_values(values):
    """`values` with each parameter changed in turn, at any depth."""
    for name, value in values.items():
        for other in changed_values(value) if isinstance(value, dict) else [[value]]:
            yield values | {name: other}


@pytest.mark.parametrize("cell", first_cells("gfx942"))
def test_every_parameter_the_arch_and_the_compiler_are_in_a_cell_s_signature(cell, tmp_path):
    toolchains = {flavor: CATALOG.matrix.toolchain(flavor) for flavor in (22, 23)}
    stamps = Stamps(tmp_path, toolchains.values())

    def signature(cell):
        return tuple(map(stamps.signature, steps(cell, toolchains[cell.flavor])[:3]))

    others = [dataclasses.replace(cell, values=values) for values in changed_values(cell.values)]
    others += [dataclasses.replace(cell, arch="gfx950"), dataclasses.replace(cell, flavor=23)]
    assert len({signature(each) for each in [cell, *others]}) == 1 + len(others)


def traced(cell, arch=None):
    return trace(load_module(cell.family, "kernel").kernel, cell.spec, arch or ARCHS[cell.arch], "k", ROOT)


@pytest.mark.parametrize("cell", first_cells("gfx942"))
def test_an_occupancy_hint_reaches_the_compiler(cell):
    text = lower(traced(cell.vary({"waves_per_eu": 3}, "hinted")).module, 22)
    assert text.count('"amdgpu-waves-per-eu"="3') == len(built(cell).kernel.manifest.launches)


@pytest.mark.parametrize("cell", first_cells("gfx942"))
def test_lds_is_counted_as_the_code_object_counts_it_and_an_overflow_is_refused(cell):
    manifest = built(cell).kernel.manifest.raw
    used = manifest["resources"]["lds_bytes"] + max(launch["dynamic_lds"] for launch in manifest["launches"])
    assert used <= ARCHS[cell.arch].lds_bytes

    def within(limit):
        module = traced(cell, dataclasses.replace(ARCHS[cell.arch], lds_bytes=limit)).module
        return max(kernel.attributes["shared"] for kernel in module.kernels)

    if used:
        assert within(used) == used
        # Short of room, a schedule adds barriers so that more of it is reused.
        with contextlib.suppress(SpecError):
            least = within(used - 1)
            assert least < used
            used = least
        with pytest.raises(SpecError, match=rf"bytes of LDS, and gfx942 has {used - 1:,}"):
            within(used - 1)


class Gfx1201(Emulator):
    arch = model = "gfx1201"
    cannot_run = Gpu.cannot_run

    def load(self, cell):
        pytest.fail("code for another arch was loaded")


@pytest.mark.parametrize("cell", first_cells("gfx942"))
def test_code_for_another_arch_is_refused_naming_both(cell):
    with pytest.raises(WavesmithError, match=r"gfx942.*gfx1201"):
        Kernel(built(cell).kernel.cell, Gfx1201())
