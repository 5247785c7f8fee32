"""A kernel that can be called."""

import functools
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from wavesmith.errors import WavesmithError
from wavesmith.interface.expressions import ArgumentError
from wavesmith.interface.records import LaunchRecipe
from wavesmith.runtime.binding import Binder, Plan, Scalars, check_addresses, freeze
from wavesmith.runtime.cell import BuiltCell, Folder
from wavesmith.runtime.devices import Blocks, Device, Gpu, Prepared, Step, open_device
from wavesmith.runtime.tensors import Layout, describer, torch_of
from wavesmith.targets.errata import why_unsound


class Kernel:
    """Call it with its tensors in order and its scalars by name. Outputs are written in place."""

    def __init__(self, cell: BuiltCell, device: Device) -> None:
        self.cell, self.manifest, self.device = cell, cell.manifest, device
        if reason := device.cannot_run(self.manifest.arch):
            raise WavesmithError(f"it was built for {self.manifest.arch}, and {reason}.", self.manifest.label)
        if isinstance(device, Gpu) and (reason := why_unsound(self.manifest.arch, self.manifest.flavor)):
            raise WavesmithError(f"it was built with LLVM {self.manifest.flavor}, and {reason}.", self.manifest.label)
        self._count = len(self.manifest.tensors)
        # A warm call is two look-ups: one by layouts and scalars, and one by addresses.
        self.bind = functools.lru_cache(maxsize=1024)(self._bind)
        self._steps = functools.lru_cache(maxsize=1024)(self._place)

    def __repr__(self) -> str:
        return f"<{self.manifest.label} for {self.manifest.arch}, LLVM {self.manifest.flavor}, on {self.device.name}>"

    def __call__(self, *args: Any, stream: Any = None, **scalars: Any) -> None:
        """`stream` is a torch stream or a raw handle. By default it is torch's current one, or else the null stream."""
        if len(args) > self._count:
            args, scalars = self._name_scalars(args, scalars)
        self.run(args, scalars, stream=stream)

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
            return self.launch(self.bind(layouts, freeze(scalars)), addresses, handle, torch, blocks)
        except ArgumentError as error:
            raise ArgumentError(error.cause, self.manifest.label) from None

    def launch(
        self, plan: Plan, addresses: tuple[int, ...], stream: int, torch: Any, blocks: Blocks | None = None
    ) -> list[Any]:
        if not ((self.manifest.workspace or plan.packings) and plan.launches):
            return self.device.run(self._steps(plan, addresses), stream, blocks)
        check_addresses(plan, addresses)
        temporaries = zip(plan.layouts[self._count :], self.manifest.workspace, strict=True)
        parts = [(layout.span, each.zeroed) for layout, each in temporaries]
        if plan.packings:
            return self._launch_packed(plan, addresses, parts, stream, torch, blocks)
        with self.device.workspace(parts, stream, torch) as more:
            return self.device.run(self._steps(plan, addresses + more), stream, blocks)

    def plan(self, *tensors: Any, **scalars: Any) -> Plan:
        """Makes every check that a call would, and says what it would launch."""
        try:
            addresses, layouts = describe(tensors, 0)
            plan = self.bind(layouts, freeze(scalars))
            check_addresses(plan, addresses)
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
    def binder(self) -> Binder:
        return Binder(self.manifest, self.device.memory, self.device.units)

    def _bind(self, layouts: tuple[Layout, ...], scalars: Scalars) -> Plan:
        return self.binder.bind(layouts, scalars)

    @functools.cached_property
    def _prepared(self) -> dict[LaunchRecipe, Prepared]:
        return {recipe: self.device.prepare(self._program, recipe) for recipe in self.manifest.launches}

    def _place(self, plan: Plan, addresses: tuple[int, ...]) -> list[Step]:
        check_addresses(plan, addresses)
        return [self._prepared[launch.recipe](launch, plan.layouts, addresses) for launch in plan.launches]

    def _launch_packed(
        self,
        plan: Plan,
        addresses: tuple[int, ...],
        parts: list[tuple[int, bool]],
        stream: int,
        torch: Any,
        blocks: Blocks | None,
    ) -> list[Any]:
        device, prepared = self.device, self._prepared
        with device.workspace(parts + [(each.packed.span, False) for each in plan.packings], stream, torch) as more:
            moved = [*addresses, *more[: len(parts)]]
            # Outputs are copied in too, since a kernel may leave some of their elements as they are.
            for each, temporary in zip(plan.packings, more[len(parts) :], strict=True):
                moved[each.place] = temporary
                for given, packed, width, height in each.copies(addresses[each.place], temporary):
                    device.copy_rows(packed, given, width, height, stream)
            steps = [prepared[launch.recipe](launch, plan.layouts, tuple(moved)) for launch in plan.launches]
            reports = device.run(steps, stream, blocks)
            for each in plan.packings:
                for copy in each.copies(addresses[each.place], moved[each.place]) if each.given.writable else ():
                    device.copy_rows(*copy, stream)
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


def describe(tensors: Sequence[Any], stream: int) -> tuple[tuple[int, ...], tuple[Layout, ...]]:
    addresses, layouts = [], []
    for tensor in tensors:
        address, layout = describer(type(tensor))(tensor, stream)  # type: ignore[arg-type]
        addresses.append(address)
        layouts.append(layout)
    return tuple(addresses), tuple(layouts)


def open_kernel(manifest: str | PathLike[str], device: str | Device = "gpu") -> Kernel:
    """The kernel of one manifest file, with no search of the build folder."""
    path = Path(manifest)
    return Kernel(BuiltCell(Folder(path.parent), path.name), open_device(device))
