"""The numerics gate: runs a built kernel on each of its cases, and holds it to its family's reference."""

import contextlib
import ctypes
import os
import sys
import tempfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wavesmith.catalog import Family, load_module, spec_class
from wavesmith.catalog.modules import located
from wavesmith.catalog.parameters import make_spec
from wavesmith.errors import WavesmithError, suggest
from wavesmith.gates import compare
from wavesmith.gates.buffers import Buffer, is_float
from wavesmith.gates.cases import Case, cases_for, describe
from wavesmith.gates.layouts import check_records
from wavesmith.gates.signature import Signature
from wavesmith.runtime import DeviceArray, Kernel, find_gpu, open_kernel


@contextlib.contextmanager
def _captured() -> Iterator[list[str]]:
    """Collects what is printed. A GPU driver prints through C's stdout, which Python's redirection does not see."""
    text: list[str] = []
    flush_c = ctypes.CDLL(None).fflush
    sys.stdout.flush()
    saved = os.dup(1)
    with tempfile.TemporaryFile("a+", encoding="utf-8", newline="") as file, contextlib.redirect_stdout(file):
        os.dup2(file.fileno(), 1)
        try:
            yield text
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
        family = Family(root, code, code)
        kernel = open_kernel(root / manifest, device)
        reference = load_module(family, "reference")
        if not hasattr(reference, "reference") and not hasattr(reference, "printed"):
            raise WavesmithError("this module must define reference(spec, args).", f"catalog/{code}/reference.py:1")
        return Subject(root, kernel, reference, make_spec(spec_class(family), kernel.manifest.spec), device == "gpu")

    @property
    def signature(self) -> Signature:
        return Signature(self.kernel.manifest.raw)

    def cases(self) -> list[Case]:
        with located(self.root):
            return cases_for(self.signature, self.reference, self.spec, gpu=self.on_gpu)

    def _ask(self, hook: str, *arguments: Any) -> Any:
        """What one of the reference's functions says, or None when it has no such function."""
        with located(self.root), np.errstate(all="ignore"):
            return getattr(self.reference, hook)(self.spec, *arguments) if hasattr(self.reference, hook) else None

    def prepare(self, case: Case, seed: int = 0) -> tuple[dict[str, Buffer], dict[str, Any]]:
        """The buffers of a case, and the `args` that its reference gets."""
        signature = self.signature
        rng = np.random.default_rng([seed, zlib.crc32(describe(case).encode())])
        dtypes = {name: tensor["dtype"] for name, tensor in signature.tensors.items()}
        args: dict[str, Any] = signature.defaults | case
        args |= {"dtypes": dtypes, "shapes": signature.shapes(case)}
        given: dict[str, Any] = self._ask("inputs", dict(args), rng) or {}
        inputs = [name for name, tensor in signature.tensors.items() if tensor["access"] != "out"]
        for name in given.keys() - (known := {*inputs, *signature.scalars, *signature.sizes}):
            raise WavesmithError(f"inputs() gives {name!r}, which is no input of this config.{suggest(name, known)}")
        args |= given
        for name, scalar in signature.scalars.items():
            if name not in args:
                raise WavesmithError(f"the scalar {name!r} has no default. Give it a value in adjust() or inputs().")
            args[name] = float(np.float32(args[name])) if is_float(scalar["dtype"]) else int(args[name])
        args |= {name: int(args[name]) for name in signature.sizes}
        args["shapes"] = signature.shapes(args)

        buffers = {}
        for name, tensor in signature.tensors.items():
            shape, values = args["shapes"][name], given.get(name)
            if name in given and (found := np.shape(given[name])) not in (shape, ()):
                raise WavesmithError(f"inputs() gives {name} the shape {found}, and it must be {shape}.")
            if values is None and name in inputs:
                values = _random(name, tensor["dtype"], shape, rng)
            buffers[name] = Buffer(tensor, shape, values, sliced=case.get("sliced", False))
        return buffers, args | {name: buffers[name].values() for name in inputs}

    def launch(self, buffers: dict[str, Buffer], args: dict[str, Any]) -> None:
        scalars = {name: args[name] for name in self.signature.scalars}
        if not self.on_gpu:
            self.kernel(*(buffer.array for buffer in buffers.values()), **scalars)
            return
        gpu = find_gpu()
        copies = [gpu.upload(buffer.memory.view(np.int8)) for buffer in buffers.values()]
        self.kernel(*(_on_device(b, copy) for b, copy in zip(buffers.values(), copies, strict=True)), **scalars)
        for buffer, copy in zip(buffers.values(), copies, strict=True):
            buffer.memory[:] = copy.download().view(np.uint8)

    def verify(self, case: Case, seed: int = 0) -> dict[str, NDArray[Any]]:
        """Runs one case and gives its outputs, or raises with what is wrong."""
        buffers, args = self.prepare(case, seed)
        if hasattr(self.reference, "printed"):
            with _captured() as printed:
                self.launch(buffers, args)
            if fault := compare.text_mismatch(printed[0], self._ask("printed", args)):
                raise WavesmithError(fault)
        else:
            self.launch(buffers, args)
        for buffer in buffers.values():
            if fault := buffer.damage():
                raise WavesmithError(f"{fault}.")
        got = {name: buffers[name].values() for name in self.signature.outputs}
        if any(values.size for values in got.values()):
            want = self._ask("reference", args)
            for name in got:
                if not isinstance(want, dict) or np.shape(want.get(name, [[]])) != got[name].shape:
                    raise WavesmithError(f"reference() must give a dict with {name!r}, of the shape {got[name].shape}.")
                self._judge(name, buffers[name], got, want, args)
        return got

    def _judge(
        self, name: str, buffer: Buffer, got: dict[str, Any], want: dict[str, Any], args: dict[str, Any]
    ) -> None:
        dtype, changed = buffer.tensor["dtype"], buffer.changed()
        spared, expected = np.ma.getmaskarray(want[name]), np.asarray(np.ma.filled(want[name], 0))
        expected = expected.astype(np.float64) if is_float(dtype) else expected
        if (touched := spared & changed).any():
            place = np.argwhere(touched)[0].tolist()
            raise WavesmithError(f"{name}{place} was written, and the reference says that it is left alone.")
        tolerance, right = None, self._ask("compare", name, got, want, args)
        if right is None:
            tolerance = self._ask("tolerance", name, expected, args)
            if tolerance is None:
                length = compare.reduction_length(self.signature, name, args["shapes"])
                tolerance = compare.default_tolerance(dtype, expected, length)
            right = compare.within(got[name], expected, tolerance, dtype)
        if (wrong := ~spared & (np.isnan(got[name]) | np.isnan(expected) | ~np.asarray(right, bool))).any():
            unwritten = buffer.tensor["access"] == "out" and not changed[tuple(np.argwhere(wrong)[0])]
            note = " The first still holds its poison: it was never written." if unwritten else ""
            raise WavesmithError(compare.mismatch(name, wrong, got[name], expected, tolerance) + note)


def _on_device(buffer: Buffer, copy: DeviceArray) -> DeviceArray:
    """The tensor within a copy of all of a buffer's memory."""
    layout = copy.layout._replace(dtype=buffer.tensor["dtype"], shape=buffer.shape, strides=buffer.strides)
    return DeviceArray(copy.gpu, copy.address + buffer.offset, layout, copy)


def _random(name: str, dtype: str, shape: tuple[int, ...], rng: np.random.Generator) -> NDArray[Any]:
    if is_float(dtype):
        return rng.standard_normal(shape, np.float32)
    if dtype in ("i8", "bool"):
        return rng.integers(-128, 128, shape) if dtype == "i8" else rng.integers(0, 2, shape)
    raise WavesmithError(f"{name} holds {dtype} values, which no shape can tell. Give them in inputs().")


def run_cases(subject: Subject, shapes: int | None, seed: int) -> str:
    cases = subject.cases()
    if shapes is not None and shapes < len(cases):
        rng = np.random.default_rng([seed, zlib.crc32(subject.kernel.manifest.label.encode())])
        cases = [cases[0], *(cases[1 + place] for place in rng.permutation(len(cases) - 1)[: shapes - 1])]
    # The smallest failure is the easiest to follow.
    for done, case in enumerate(sorted(cases, key=subject.signature.elements)):
        try:
            subject.verify(case, seed)
        except WavesmithError as error:
            after = f"\n{done} smaller shape{'s' * (done != 1)} passed." if done else ""
            raise WavesmithError(f"at {describe(case)}{f' seed={seed}' * bool(seed)}: {error}{after}") from error
    return f"{len(cases)} shape{'s' * (len(cases) != 1)}"


def check(root: Path, manifest: str, code: str, device: str, shapes: int | None, seed: int) -> str:
    subject = Subject.open(root, manifest, code, device)
    if device == "simulator":
        check_records(subject.kernel.manifest.arch)
    return run_cases(subject, shapes, seed)
