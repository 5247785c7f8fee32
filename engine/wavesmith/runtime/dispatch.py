"""Picks one of a family's configs for each call. engine/native/launch_api.cpp follows the same rules."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any

from wavesmith.errors import WavesmithError, suggest
from wavesmith.runtime.binding import Plan, Scalars, check_addresses, freeze, match
from wavesmith.runtime.expressions import ArgumentError, evaluate
from wavesmith.runtime.kernel import Kernel, describe
from wavesmith.runtime.tensors import Layout, torch_of


class Family:
    """Call it as one would a kernel, with scalars by name."""

    def __init__(self, label: str, kernels: Sequence[Kernel], spec: Mapping[str, Any]) -> None:
        self.label, self.device = label, kernels[0].device
        for name, value in spec.items():
            known = {parameter for kernel in kernels for parameter in kernel.manifest.spec}
            if name not in known:
                raise WavesmithError(f"it has no parameter '{name}'.{suggest(name, known)}", label)
            built = _values(kernels, name)
            if not (kernels := [kernel for kernel in kernels if kernel.manifest.spec.get(name) == value]):
                raise WavesmithError(f"no config has {name}={value!r}. Those that are left have {built}.", label)
        self.kernels = tuple(kernels)
        self._ranked = functools.lru_cache(maxsize=1024)(self._rank)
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
        ranked, refused = self._ranked(layouts, scalars)
        for kernel, plan in ranked:
            try:
                check_addresses(plan, addresses)
            except ArgumentError as error:
                refused = refused | {kernel: error.cause}
            else:
                return kernel, plan
        reasons = "".join(f"\n  {_name(kernel)}: {refused[kernel]}" for kernel in self.kernels)
        raise ArgumentError(f"no config for {self.kernels[0].manifest.arch} fits these arguments.{reasons}")

    def _rank(
        self, layouts: tuple[Layout, ...], scalars: Scalars
    ) -> tuple[list[tuple[Kernel, Plan]], dict[Kernel, str]]:
        refused, matching, fitting = {}, [], []
        for kernel in self.kernels:
            try:
                match(kernel.manifest, layouts, scalars, self.device.memory, self.device.units)
                matching.append(kernel)
            except ArgumentError as error:
                refused[kernel] = error.cause
        # Settled before strides and constraints are looked at, or a call could change its meaning with its sizes.
        meant = _meant(matching)
        for kernel in matching:
            try:
                if kernel.manifest.meaning != meant:
                    raise ArgumentError(f"it is not the default; name its {', '.join(_differing(matching))}.")
                plan = kernel.bind(layouts, scalars)
                fitting.append((_merit(kernel, plan), kernel, plan))
            except ArgumentError as error:
                refused[kernel] = error.cause
        fitting.sort(key=lambda entry: entry[0], reverse=True)
        return [(kernel, plan) for _, kernel, plan in fitting], refused


def _merit(kernel: Kernel, plan: Plan) -> tuple[bool, int, int]:
    manifest = kernel.manifest
    # A config that asks more of its arguments does so in order to be faster.
    strictness = sum(tensor.align for tensor in manifest.tensors) + sum(size.multiple for size in manifest.sizes)
    return bool(evaluate(manifest.when, plan.values)), manifest.rank, strictness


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
