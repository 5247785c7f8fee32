"""A built kernel with its family's reference: runs one case, and judges the result."""

import contextlib
import ctypes
import math
import os
import re
import sys
import tempfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from wavesmith.catalog import Family, load_module, spec_class
from wavesmith.catalog.modules import located
from wavesmith.catalog.parameters import make_spec
from wavesmith.dtypes import TYPES, numpy_dtype
from wavesmith.errors import WavesmithError, suggest
from wavesmith.gates import compare, hooks, placing
from wavesmith.gates.buffers import Buffer, is_float
from wavesmith.gates.cases import Case, cases_for, describe
from wavesmith.gates.signature import Signature
from wavesmith.interface.expressions import UNITS
from wavesmith.runtime import ArgumentError, Gpu, Kernel, open_kernel
from wavesmith.runtime.devices.host import Host, Simulator
from wavesmith.targets import ARCHS

Args = dict[str, Any]


@contextlib.contextmanager
def _captured(text: list[str]) -> Iterator[None]:
    """Collects what is printed. A GPU driver prints through C's stdout, which Python's redirection does not see."""
    flush_c = ctypes.CDLL(None).fflush
    sys.stdout.flush()
    saved = os.dup(1)
    with tempfile.TemporaryFile("a+", encoding="utf-8", newline="") as file, contextlib.redirect_stdout(file):
        os.dup2(file.fileno(), 1)
        try:
            yield
        finally:
            flush_c(None)
            os.dup2(saved, 1)
            os.close(saved)
            file.seek(0)
            text.append(file.read())


@dataclass(frozen=True)
class Subject:
    """A built kernel on one device, with the reference that it answers to."""

    root: Path
    kernel: Kernel
    reference: ModuleType
    spec: Any
    on_gpu: bool

    @staticmethod
    def open(root: Path, manifest: str, code: str, device: str) -> "Subject":
        return Subject.of(root, open_kernel(root / manifest, device), code)

    @staticmethod
    def of(root: Path, kernel: Kernel, code: str) -> "Subject":
        family, on_gpu = Family(root, code, code), isinstance(kernel.device, Gpu)
        reference = load_module(family, "reference")
        hooks.check_hooks(reference, f"catalog/{code}/reference.py")
        return Subject(root, kernel, reference, make_spec(spec_class(family), kernel.manifest.spec), on_gpu)

    @property
    def signature(self) -> Signature:
        return Signature(self.kernel.manifest)

    def cases(self) -> list[Case]:
        with located(self.root):
            return cases_for(self.signature, self.reference, self.spec, gpu=self.on_gpu, units=self.kernel.device.units)

    def _ask(self, hook: str, *arguments: Any) -> Any:
        """What one of the reference's functions says, or None when it has no such function."""
        with located(self.root), np.errstate(all="ignore"):
            return getattr(self.reference, hook)(self.spec, *arguments) if hooks.has(self.reference, hook) else None

    def _defaults(self) -> Args:
        """The kernel's defaults, once they are seen to be the ones that the reference states."""
        own, stated = self.signature.defaults, self._ask("defaults")
        for name in self.signature.scalars if stated is not None else ():
            kernel, reference = own.get(name), stated.get(name)
            if kernel is None and reference is None:
                continue
            if kernel is None or reference is None or not math.isclose(kernel, reference, rel_tol=2.0**-23):
                raise WavesmithError(f"the default of {name} is {kernel}, and defaults() gives {reference}.")
        return own

    def prepare(self, case: Case, seed: int = 0) -> tuple[dict[str, Buffer], dict[str, Any]]:
        """The buffers of a case, and the `args` that its reference gets."""
        signature = self.signature
        rng = np.random.default_rng([seed, zlib.crc32(describe(case).encode())])
        dtypes = {name: tensor.dtype for name, tensor in signature.tensors.items()}
        arch = ARCHS[self.kernel.manifest.arch]
        args: Args = {"arch": arch, **self._defaults(), **case, "dtypes": dtypes, "shapes": signature.shapes(case)}
        given: dict[str, Any] = self._ask("inputs", dict(args), rng) or {}
        inputs = [name for name, tensor in signature.tensors.items() if tensor.access != "out"]
        for name in given.keys() - (known := {*inputs, *signature.scalars, *signature.sizes}):
            raise WavesmithError(f"inputs() gives {name!r}, which is no input of this config.{suggest(name, known)}")
        args |= given
        for name, scalar in signature.scalars.items():
            if name not in args:
                raise WavesmithError(f"the scalar {name!r} has no default. Give it a value in adjust() or inputs().")
            args[name] = float(np.float32(args[name])) if is_float(scalar.dtype) else int(args[name])
        args |= {name: int(args[name]) for name in signature.sizes}
        args["shapes"] = signature.shapes(args)

        buffers = {}
        for name, tensor in signature.tensors.items():
            shape, values = args["shapes"][name], given.get(name)
            if name in given and (found := np.shape(given[name])) not in (shape, ()):
                raise WavesmithError(f"inputs() gives {name} the shape {found}, and it must be {shape}.")
            if values is None and name in inputs:
                values = _random(name, tensor.dtype, shape, rng)
            if values is not None and tensor.dtype in ("f16", "bf16") and arch.has("flushed_products"):
                values = _without_subnormals(values, tensor.dtype)
            buffers[name] = Buffer(tensor, shape, values, sliced=case.get("sliced", False))
        if "in_place" in case:
            output, source = case["in_place"].split(":")
            buffers[output] = Buffer(signature.tensors[output], args["shapes"][output], buffers[source].elements)
        return buffers, args | {name: buffers[name].values() for name in inputs}

    def launch(self, buffers: dict[str, Buffer], args: Args) -> None:
        kernel, scalars = self.kernel, {name: args[name] for name in self.signature.scalars}
        if UNITS in args and isinstance(kernel.device, Host):
            kernel = type(kernel)(kernel.cell, kernel.device.with_units(args[UNITS]))
        passed = {
            name: placing.unfolded(buffer, args["leading"]) if "leading" in args and buffer.tensor.leading else buffer
            for name, buffer in buffers.items()
        }
        placed = self._place(passed, args, scalars)
        if isinstance(kernel.device, Gpu):
            placing.run_on_gpu(kernel.device, list(placed.values()), partial(kernel, **scalars))
        else:
            kernel(*(each.array for each in placed.values()), **scalars)
        for name, buffer in buffers.items():
            if passed[name] is not buffer and (fault := passed[name].damage()):
                raise WavesmithError(f"{fault}.")
            if placed[name].memory is not buffer.memory and not args.get("in_place", "").endswith(f":{name}"):
                buffer.array[...] = placed[name].array.reshape(buffer.array.shape)

    def _place(self, buffers: dict[str, Buffer], args: Args, scalars: Args) -> dict[str, placing.Placed]:
        placed = {name: placing.Placed.of(buffer) for name, buffer in buffers.items()}
        if "in_place" in args:
            output, source = args["in_place"].split(":")
            placed[source] = placed[output]
        if "far" in args:
            planner = Kernel(self.kernel.cell, Simulator()) if self.on_gpu else self.kernel

            def takes(*tensors: Any) -> bool:
                try:
                    return not getattr(planner.plan(*tensors, **scalars), "packed", ())
                except ArgumentError:
                    return False

            span = placing.FAR_BYTES_ON_A_GPU if self.on_gpu else placing.FAR_BYTES
            placed = placing.spread(buffers, args["far"], span, takes)
            for name, buffer in buffers.items():
                placed[name].array[...] = buffer.array
        return placed

    def verify(self, case: Case, seed: int = 0) -> dict[str, NDArray[Any]]:
        """Runs one case and gives its outputs, or raises with what is wrong."""
        return self.judged(case, seed)[0]

    @property
    def prints(self) -> bool:
        if isinstance(self.kernel.device, Simulator):
            return bool(re.search(rb"(?m)^ *print ", self.kernel.cell.read("ir")))
        return bool(re.search(rb"vprintf|hidden_hostcall_buffer", self.kernel.cell.code()))

    def judged(self, case: Case, seed: int, printed: list[str] | None = None) -> tuple[dict[str, NDArray[Any]], int]:
        """As `verify`, with the number of elements and printed lines that could have been found wrong.

        What the kernel prints is added to `printed`, even if it then faults.
        """
        (buffers, args), count = self.prepare(case, seed), 0
        if checked := hooks.has(self.reference, "printed"):
            printed = [] if printed is None else printed
        with contextlib.nullcontext() if printed is None else _captured(printed):
            self.launch(buffers, args)
        if checked and printed:
            if fault := compare.text_mismatch(printed[-1], self._ask("printed", args)):
                raise WavesmithError(fault)
            count += len(printed[-1].splitlines())
        for buffer in buffers.values():
            if fault := buffer.damage():
                raise WavesmithError(f"{fault}.")
        got = {name: buffers[name].values() for name in self.signature.outputs}
        if any(values.size for values in got.values()):
            want = self._ask("reference", args)
            for name in got:
                if not isinstance(want, dict) or np.shape(want.get(name, [[]])) != got[name].shape:
                    raise WavesmithError(f"reference() must give a dict with {name!r}, of the shape {got[name].shape}.")
                count += self._judge(name, buffers[name], got, want, args)
        return got, count

    def _judge(self, name: str, buffer: Buffer, got: Args, want: Args, args: Args) -> int:
        dtype, changed = buffer.tensor.dtype, buffer.changed()
        spared, expected = np.ma.getmaskarray(want[name]), np.asarray(np.ma.filled(want[name], 0))
        expected = expected.astype(np.float64) if is_float(dtype) else expected
        if (touched := spared & changed).any():
            place = np.argwhere(touched)[0].tolist()
            raise WavesmithError(f"{name}{place} was written, and the reference says that it is left alone.")
        poisoned = ~changed & (buffer.tensor.access == "out" and "in_place" not in args)
        tolerance, right = None, self._ask("compare", name, got, want, args)
        if right is None:
            tolerance = self._ask("tolerance", name, expected, args)
            if tolerance is None:
                length = compare.reduction_length(self.signature, name, args["shapes"])
                tolerance = compare.default_tolerance(dtype, expected, length)
            right = compare.within(got[name], expected, tolerance, dtype)
        nans, due = np.isnan(got[name]), np.isnan(expected)
        if not args.get("nans"):
            right = np.asarray(right, bool) & ~nans & ~due
        else:
            # An 8-bit float has no NaN to spare for poison.
            written = ~poisoned | (buffer.array.itemsize == 1)
            right = (np.asarray(right, bool) | (nans & due)) & (written | ~nans)
        if (wrong := ~spared & ~right).any():
            unwritten = poisoned[tuple(np.argwhere(wrong)[0])]
            note = " The first still holds its poison: it was never written." if unwritten else ""
            raise WavesmithError(compare.mismatch(name, wrong, got[name], expected, tolerance) + note)
        return int(np.count_nonzero(~spared & ~np.isposinf(0 if tolerance is None else tolerance)))


def _without_subnormals(values: Any, dtype: str) -> NDArray[Any]:
    rounded = np.asarray(values).astype(numpy_dtype(dtype))
    least = ml_dtypes.finfo(numpy_dtype(dtype)).smallest_normal  # type: ignore[no-untyped-call]
    with np.errstate(invalid="ignore"):
        return np.where(abs(rounded) < least, rounded * rounded.dtype.type(0), rounded)


def _random(name: str, dtype: str, shape: tuple[int, ...], rng: np.random.Generator) -> NDArray[Any]:
    kind = TYPES[dtype]
    if dtype == "f8e8m0":  # Scales that are far apart would hide the smaller terms of a sum.
        return np.ldexp(1.0, rng.integers(-3, 4, shape))
    if is_float(dtype) and kind.packed:
        return rng.integers(0, 16, shape, np.uint8).view(numpy_dtype(dtype))
    if is_float(dtype):
        return rng.standard_normal(shape, np.float32)
    if kind.bits <= 8:
        return rng.integers(-(past := int(kind.largest) + 1) * (kind.kind == "signed"), past, shape)
    raise WavesmithError(f"{name} holds {dtype} values, which no shape can tell. Give them in inputs().")
