"""Picks one of a family's configs for each call. engine/native/launching/api.cpp follows the same rules."""

import functools
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from wavesmith.errors import WavesmithError, suggest
from wavesmith.interface.expressions import UNITS, ArgumentError, evaluate, names_in
from wavesmith.runtime.binding import Plan, Scalars, check_addresses, freeze
from wavesmith.runtime.kernel import Kernel, describe
from wavesmith.runtime.tensors import Layout, torch_of


class Family:
    """Call it as one would a kernel, with scalars by name."""

    def __init__(self, label: str, kernels: Sequence[Kernel], spec: Mapping[str, Any]) -> None:
        self.label, self.device, self.named = label, kernels[0].device, frozenset(spec)
        for name, value in spec.items():
            known = {parameter for kernel in kernels for parameter in kernel.manifest.spec}
            if name not in known:
                raise WavesmithError(f"it has no parameter '{name}'.{suggest(name, known)}", label)
            built = _values(kernels, name)
            if not (kernels := [kernel for kernel in kernels if kernel.manifest.spec.get(name) == value]):
                raise WavesmithError(f"no config has {name}={value!r}. Those that are left have {built}.", label)
        self.kernels = tuple(kernels)
        self._admitted: dict[object, list[Kernel]] = {}
        self._by_strides = {k for k in kernels if any("." in n and n != UNITS for n in names_in(k.manifest.when))}
        self._ordered = functools.lru_cache(maxsize=1024)(self._order)
        self._best = functools.lru_cache(maxsize=1024)(self._first)
        self._chosen = functools.lru_cache(maxsize=1024)(self._choose)

    def __call__(self, *tensors: Any, stream: Any = None, **scalars: Any) -> None:
        try:
            torch = torch_of(tensors) if stream is None else None
            handle = self.device.stream(stream, torch)
            addresses, layouts = describe(tensors, handle)
            kernel, plan = self._chosen(addresses, layouts, freeze(scalars))
            kernel.launch(plan, addresses, handle, torch)
        except ArgumentError as error:
            raise ArgumentError(error.cause, self.label) from None

    def choose(self, *tensors: Any, **scalars: Any) -> Kernel:
        """The kernel that a call with these arguments would launch."""
        try:
            return self._chosen(*describe(tensors, 0), freeze(scalars))[0]
        except ArgumentError as error:
            raise ArgumentError(error.cause, self.label) from None

    def register(self, name: str) -> Any:
        """Defines the torch operator `name`, such as "mine::gemm", which `torch.compile` can trace, and returns it."""
        from wavesmith.runtime.torch_op import register

        return register(self, name)

    def _choose(self, addresses: tuple[int, ...], layouts: tuple[Layout, ...], scalars: Scalars) -> tuple[Kernel, Plan]:
        if best := self._best(layouts, scalars):
            try:
                check_addresses(best[1], addresses)
                return best
            except ArgumentError:
                pass
        refused: dict[Kernel, str] = {}
        for reasons in (None, refused):  # Only a call that nothing fits pays for the reasons.
            for kernel, plan in self._fitting(layouts, scalars, reasons):
                try:
                    check_addresses(plan, addresses)
                    return kernel, plan
                except ArgumentError as error:
                    refused[kernel] = error.cause
        listed = "".join(f"\n  {_name(kernel)}: {refused[kernel]}" for kernel in self.kernels)
        raise ArgumentError(f"no config for {self.kernels[0].manifest.arch} fits these arguments.{listed}")

    def _first(self, layouts: tuple[Layout, ...], scalars: Scalars) -> tuple[Kernel, Plan] | None:
        return next(self._fitting(layouts, scalars, None), None)

    def _fitting(
        self, layouts: tuple[Layout, ...], scalars: Scalars, reasons: dict[Kernel, str] | None
    ) -> Iterator[tuple[Kernel, Plan]]:
        """The configs that fit, best first, each planned only when it is asked for. `reasons` gets the others'."""
        explain, refused = reasons is not None, {} if reasons is None else reasons
        kinds = tuple([(dtype, len(shape), memory, writable) for dtype, shape, _, memory, writable in layouts])
        if explain or kinds not in self._admitted:
            admitted = []
            for kernel in self.kernels:
                try:
                    kernel.binder.admit(layouts)
                    admitted.append(kernel)
                except ArgumentError as error:
                    refused[kernel] = error.cause
            self._admitted[kinds] = admitted
        measured = {}
        for kernel in self._admitted[kinds]:
            try:
                measured[kernel] = kernel.binder.measure(layouts, scalars, explain)
            except ArgumentError as error:
                refused[kernel] = error.cause
        # Settled before strides and constraints are looked at, or a call could change its meaning with its sizes.
        ordered, unmeant = self._ordered(tuple(measured))
        refused |= unmeant
        ordered = sorted(ordered, key=lambda kernel: (-kernel.manifest.rank, _estimate(kernel, measured[kernel][0])))
        packing = []
        for preferred in (True, False):
            for kernel in ordered:
                values, floats = measured[kernel]
                try:
                    plan = kernel.binder.plan(layouts, values, floats) if kernel in self._by_strides else None
                    if bool(evaluate(kernel.manifest.when, plan.values if plan else values)) == preferred:
                        if (plan := plan or kernel.binder.plan(layouts, values, floats)).packed:
                            packing.append((kernel, plan))
                        else:
                            yield kernel, plan
                except ArgumentError as error:
                    refused[kernel] = error.cause
        yield from packing

    def _order(self, matching: tuple[Kernel, ...]) -> tuple[list[Kernel], dict[Kernel, str]]:
        """Those that compute what the call means, best first, and why the others do not."""
        meant = _meant(matching)
        if meant is not None and not any(kernel.manifest.is_default for kernel in matching):
            unasked = [name for name in matching[0].manifest.must_name if name not in self.named]
            if choices := ", ".join(f"{name}={meant.get(name)!r}" for name in unasked):
                cause = "the configs that take these arguments compute something that was not asked for."
                raise ArgumentError(f"{cause} To have it, name in family(): {choices}.")
        reason = f"it is not the default; name its {', '.join(_differing(matching))}."
        unmeant = {kernel: reason for kernel in matching if kernel.manifest.meaning != meant}
        return sorted((kernel for kernel in matching if kernel not in unmeant), key=_merit, reverse=True), unmeant


def _estimate(kernel: Kernel, values: Mapping[str, int]) -> float:
    try:
        return evaluate(kernel.manifest.estimate, values) or math.inf
    except ArgumentError:
        return math.inf


def _merit(kernel: Kernel) -> tuple[int, int]:
    manifest = kernel.manifest
    # A config that asks more of its arguments does so in order to be faster.
    strictness = sum(tensor.align for tensor in manifest.tensors) + sum(size.multiple for size in manifest.sizes)
    return manifest.rank, strictness


def _meant(kernels: Sequence[Kernel]) -> dict[str, Any] | None:
    for candidates in (kernels, [kernel for kernel in kernels if kernel.manifest.is_default]):
        if candidates and not _differing(candidates):
            return candidates[0].manifest.meaning
    if kernels:
        choices = "; ".join(f"{name} ({_values(kernels, name)})" for name in _differing(kernels))
        raise ArgumentError(f"configs that compute different things take these arguments. Name in family(): {choices}.")
    return None


def _differing(kernels: Sequence[Kernel]) -> list[str]:
    meanings = [kernel.manifest.meaning for kernel in kernels]
    names = dict.fromkeys(name for meaning in meanings for name in meaning)
    return [name for name in names if any(meaning.get(name) != meanings[0].get(name) for meaning in meanings)]


def _values(kernels: Sequence[Kernel], name: str) -> str:
    return ", ".join(dict.fromkeys(repr(kernel.manifest.spec.get(name)) for kernel in kernels))


def _name(kernel: Kernel) -> str:
    return kernel.manifest.label.partition(":")[2]
