"""A kernel that can be called."""

import functools
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from wavesmith.errors import WavesmithError
from wavesmith.interface.expressions import ArgumentError, evaluate
from wavesmith.interface.records import LaunchRecipe
from wavesmith.runtime.binding import Binder, Plan, Scalars, freeze
from wavesmith.runtime.cell import BuiltCell, Folder
from wavesmith.runtime.devices import Blocks, Device, Gpu, Prepared, open_device
from wavesmith.runtime.outputs import Arrays, ShortForm, allocate, returned
from wavesmith.runtime.specialising import Evaluate
from wavesmith.runtime.tensors import Layout, describe, torch_of
from wavesmith.targets.errata import why_unsound


class Kernel:
    """Call it with its tensors in order and its scalars by name. Outputs are written in place.

    Those whose shapes follow from the inputs may be left out, and are then returned.
    """

    def __init__(self, cell: BuiltCell, device: Device) -> None:
        self.cell, self.manifest, self.device = cell, cell.manifest, device
        if reason := device.cannot_run(self.manifest.arch):
            raise WavesmithError(f"it was built for {self.manifest.arch}, and {reason}.", self.manifest.label)
        if isinstance(device, Gpu) and (reason := why_unsound(self.manifest.arch, self.manifest.flavor)):
            raise WavesmithError(f"it was built with LLVM {self.manifest.flavor}, and {reason}.", self.manifest.label)
        self._count = len(self.manifest.tensors)
        self.binder = Binder(self.manifest, device.memory, device.units)
        self.bind = functools.lru_cache(maxsize=1024)(self.binder.bind)
        self.arrays = functools.lru_cache(maxsize=1024)(functools.partial(self.outputs_for, evaluate))

    def __repr__(self) -> str:
        return f"<{self.manifest.label} for {self.manifest.arch}, LLVM {self.manifest.flavor}, on {self.device.name}>"

    def __call__(self, *args: Any, stream: Any = None, **scalars: Any) -> Any:
        """`stream` is a torch stream or a raw handle. By default it is torch's current one, or else the null stream."""
        if len(args) != self._count:
            if len(args) == len(self.short_form.given):
                return self._returning(args, scalars, stream)
            args, scalars = self._name_scalars(args, scalars)
        self.run(args, scalars, stream=stream)
        return None

    @functools.cached_property
    def short_form(self) -> ShortForm:
        return ShortForm(self.manifest)

    def outputs_for(self, evaluate: Evaluate, given: tuple[Layout, ...], scalars: Scalars) -> Arrays:
        """Checks the types and shapes of a call that leaves out its outputs, and says what they are."""
        values = self.binder.measure(evaluate, given, self.binder.read_scalars(scalars)[0], self.short_form)
        return self.short_form.arrays(evaluate, given, values)

    def _returning(self, tensors: Sequence[Any], scalars: Mapping[str, Any], stream: Any) -> Any:
        try:
            outputs = allocate(self.arrays(describe(tensors, 0)[1], freeze(scalars)), tensors, self.device, stream)
        except ArgumentError as error:
            raise ArgumentError(error.cause, self.manifest.label) from None
        self.run(self.short_form.filled(tensors, outputs), scalars, stream=stream)
        return returned(outputs)

    def run(
        self, tensors: Sequence[Any], scalars: Mapping[str, Any], *, stream: Any = None, blocks: Blocks | None = None
    ) -> list[Any]:
        """Launches, and returns what the device reports of each launch: the emulator's counts, or None.

        Off the GPU, `blocks` picks the workgroups to run from each launch.
        """
        try:
            torch = torch_of(tensors) if stream is None else None
            handle = self.device.stream(stream, torch)
            addresses, layouts = describe(tensors, handle)
            plan = self.bind(layouts, freeze(scalars))
            self.binder.check_addresses(plan, addresses)
            return self.launch(plan, addresses, handle, torch, blocks)
        except ArgumentError as error:
            raise ArgumentError(error.cause, self.manifest.label) from None

    def launch(
        self, plan: Plan, addresses: tuple[int, ...], stream: int, torch: Any, blocks: Blocks | None = None
    ) -> list[Any]:
        """Runs a plan whose addresses have been checked."""
        device, (size, offsets, zeroed) = self.device, plan.workspace
        if blocks is not None and isinstance(device, Gpu):
            raise ArgumentError("only the simulator and the emulator can run chosen blocks.")
        if not device.is_current():
            with device:
                return self.launch(plan, addresses, stream, torch, blocks)
        if not (size and plan.launches):
            return self._start(plan, addresses + offsets, stream, blocks)
        base = device.lend(size, stream, torch)
        try:
            for offset, count in zeroed:
                device.zero(base + offset, count, stream)
            start = self._start_packed if plan.packings else self._start
            return start(plan, addresses + tuple([base + offset for offset in offsets]), stream, blocks)
        finally:
            device.take_back(base, stream, torch)

    def plan(self, *tensors: Any, **scalars: Any) -> Plan:
        """Makes every check that a call would, and says what it would launch."""
        try:
            addresses, layouts = describe(tensors, 0)
            plan = self.bind(layouts, freeze(scalars))
            self.binder.check_addresses(plan, addresses)
        except ArgumentError as error:
            raise ArgumentError(error.cause, self.manifest.label) from None
        return plan

    def resources(self) -> dict[str, dict[str, int]]:
        """By symbol, the `vgprs`, `lds_bytes` and `scratch_bytes` that the GPU's driver reports."""
        if not isinstance(self.device, Gpu):
            raise WavesmithError(f"the {self.device.name} has no driver to ask. Read the manifest's resources.")
        return self.device.resources(self._program)

    @functools.cached_property
    def _program(self) -> Any:
        return self.device.load(self.cell)

    @functools.cached_property
    def _prepared(self) -> dict[LaunchRecipe, Prepared]:
        count = self._count + len(self.manifest.workspace)
        return {recipe: self.device.prepare(self._program, recipe, count) for recipe in self.manifest.launches}

    def _start(self, plan: Plan, addresses: tuple[int, ...], stream: int, blocks: Blocks | None) -> list[Any]:
        reports = []
        for launch in plan.launches:
            reports.append(self._prepared[launch.recipe](launch, plan.layouts, addresses, stream, blocks))
        return reports

    def _start_packed(self, plan: Plan, addresses: tuple[int, ...], stream: int, blocks: Blocks | None) -> list[Any]:
        moved = list(addresses[: len(plan.layouts)])
        # Outputs are copied in too, since a kernel may leave some of their elements as they are.
        for each, temporary in zip(plan.packings, addresses[len(moved) :], strict=True):
            moved[each.place] = temporary
            for given, packed, width, height in each.copies(addresses[each.place], temporary):
                self.device.copy_rows(packed, given, width, height, stream)
        reports = self._start(plan, tuple(moved), stream, blocks)
        for each in plan.packings:
            for copy in each.copies(addresses[each.place], moved[each.place]) if each.given.writable else ():
                self.device.copy_rows(*copy, stream)
        return reports

    def _name_scalars(self, args: tuple[Any, ...], named: dict[str, Any]) -> tuple[tuple[Any, ...], dict[str, Any]]:
        names = [scalar.name for scalar in self.manifest.scalars]
        positional = dict(zip(names, args[self._count :], strict=False))
        if len(args) > self._count + len(names):
            takes = ", ".join([tensor.name for tensor in self.manifest.tensors] + names)
            raise ArgumentError(f"it takes ({takes}), and was given {len(args)} arguments.", self.manifest.label)
        if twice := sorted(positional.keys() & named.keys()):
            raise ArgumentError(f"{twice[0]} was given both by position and by name.", self.manifest.label)
        return args[: self._count], positional | named


def open_kernel(manifest: str | PathLike[str], device: str | Device = "gpu") -> Kernel:
    """The kernel of one manifest file, with no search of the build folder."""
    path = Path(manifest)
    return Kernel(BuiltCell(Folder(path.parent), path.name), open_device(device))
