"""Picks one of a family's kernels for each call. engine/native/launching/api.cpp follows the same rules."""

import contextlib
import functools
import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from wavesmith.errors import WavesmithError, suggest
from wavesmith.interface.expressions import INT64, UNITS, ArgumentError, evaluate, names_in
from wavesmith.runtime.binding import Integers, Plan, Scalars, Values, freeze
from wavesmith.runtime.kernel import Kernel
from wavesmith.runtime.specialising import Evaluate, specialised
from wavesmith.runtime.tensors import Layout, describe, torch_of

Layouts = tuple[Layout, ...]
Times = list[float]
Readings = tuple[Integers | None, ...]
"""A call's integer scalars, as each kind of kernel reads them. None is for those that refuse its scalars."""

_OTHERWISE, _PREFERRED = 1, 2
"""The bits of a kernel's standing: it may fit with its `when` false, and with it true."""


class _Tier(NamedTuple):
    """Kernels between which only their estimates decide, and after those their order."""

    kernels: tuple[Kernel, ...]
    preferred: bool
    estimates: Callable[[Layouts, Readings], Times]


class Family:
    """Call it as one would a kernel, with scalars by name."""

    def __init__(self, label: str, kernels: Sequence[Kernel], spec: Mapping[str, Any]) -> None:
        self.label, self.device = label, kernels[0].device
        # A config's label asks for all that the config computes.
        self.named = frozenset([*spec, *(kernels[0].manifest.must_name if ":" in label else ())])
        for name, value in spec.items():
            known = {parameter for kernel in kernels for parameter in kernel.manifest.spec}
            if name not in known:
                raise WavesmithError(f"it has no parameter '{name}'.{suggest(name, known)}", label)
            built = _values(kernels, name)
            if not (kernels := [kernel for kernel in kernels if kernel.manifest.spec.get(name) == value]):
                raise WavesmithError(f"no config has {name}={value!r}. Those that are left have {built}.", label)
        self.kernels = tuple(sorted(kernels, key=lambda kernel: kernel.manifest.label))
        self._readers = list(dict.fromkeys(kernel.binder.read_scalars for kernel in kernels))
        self._align = math.lcm(*(tensor.align for kernel in kernels for tensor in kernel.manifest.tensors))
        self._by_strides = {k for k in kernels if any("." in n and n != UNITS for n in names_in(k.manifest.when))}
        self._sifted = specialised(self._sift)
        self._readings = functools.lru_cache(maxsize=256)(self._read)
        self._tiers = functools.lru_cache(maxsize=1024)(self._arrange)
        self._estimator = functools.cache(lambda tier: specialised(functools.partial(self._estimate, tier)))
        self._best = functools.lru_cache(maxsize=1024)(lambda *call: next(self._fitting(*call), None))

    def __call__(self, *tensors: Any, stream: Any = None, **scalars: Any) -> None:
        try:
            torch = torch_of(tensors) if stream is None else None
            handle = self.device.stream(stream, torch)
            addresses, layouts = describe(tensors, handle)
            kernel, plan = self._choose(addresses, layouts, freeze(scalars))
            kernel.launch(plan, addresses, handle, torch)
        except ArgumentError as error:
            raise ArgumentError(error.cause, self.label) from None

    def choose(self, *tensors: Any, **scalars: Any) -> Kernel:
        """The kernel that a call with these arguments would launch."""
        try:
            return self._choose(*describe(tensors, 0), freeze(scalars))[0]
        except ArgumentError as error:
            raise ArgumentError(error.cause, self.label) from None

    def register(self, name: str) -> Any:
        """Defines the torch operator `name`, such as "mine::gemm", which `torch.compile` can trace, and returns it."""
        from wavesmith.runtime.torch_op import register

        return register(self, name)

    def _choose(self, addresses: tuple[int, ...], layouts: Layouts, scalars: Scalars) -> tuple[Kernel, Plan]:
        aligned = math.gcd(self._align, *addresses) == self._align
        offsets = (0,) * len(addresses) if aligned else tuple([address % self._align for address in addresses])
        found, others = self._best(layouts, scalars, offsets), None
        while found:
            try:
                found[0].binder.check_addresses(found[1], addresses)
                return found
            except ArgumentError:  # Another may work in place.
                others = others or self._fitting(layouts, scalars, offsets)
                found = next(others, None)
        raise self._refusal(addresses, layouts, scalars)

    def _fitting(self, layouts: Layouts, scalars: Scalars, offsets: tuple[int, ...]) -> Iterator[tuple[Kernel, Plan]]:
        """The kernels that fit, best first, each planned only when it is asked for."""
        readings, packing = self._readings(scalars), []
        meant, standings, measured = self._sifted(layouts, readings, offsets)
        tuned = tuple([kernel for kernel, calls, call in measured if call in calls]) if measured else ()
        for kernels, preferred, estimates in self._tiers(meant, standings, tuned):
            times = estimates(layouts, readings) if kernels[1:] else [0.0]
            for _ in kernels:
                kernel = kernels[place := times.index(min(times))]
                try:
                    plan = kernel.binder.bind(layouts, scalars)
                    if kernel not in self._by_strides or bool(evaluate(kernel.manifest.when, plan.values)) == preferred:
                        if plan.packed:
                            packing.append((kernel, plan))
                        else:
                            yield kernel, plan
                except ArgumentError:
                    pass
                times = [*times[:place], math.inf, *times[place + 1 :]]
        yield from packing

    def _read(self, scalars: Scalars) -> Readings:
        readings: list[Integers | None] = [None] * len(self._readers)
        for place, reader in enumerate(self._readers):
            with contextlib.suppress(ArgumentError):
                readings[place] = reader(scalars)[0]
        return tuple(readings)

    def _measure(self, evaluate: Evaluate, kernel: Kernel, layouts: Layouts, readings: Readings) -> Values:
        if (integers := readings[self._readers.index(kernel.binder.read_scalars)]) is None:
            raise ArgumentError("the scalars do not fit.")
        return kernel.binder.measure(evaluate, layouts, integers)

    def _sift(self, evaluate: Evaluate, layouts: Layouts, readings: Readings, offsets: tuple[int, ...]) -> Any:
        """The kernels that compute what the call means, their standings, and what to look up in their `tuned`."""
        measured, standings, tuned = {}, {}, []
        for kernel in self.kernels:
            with contextlib.suppress(ArgumentError):
                measured[kernel] = self._measure(evaluate, kernel, layouts, readings)
        # Settled before strides and constraints are looked at, or a call could change its meaning with its sizes.
        try:
            meant = self._meant(list(measured))
        except ArgumentError:
            meant = []
        for kernel in meant:
            manifest, values = kernel.manifest, measured[kernel]
            with contextlib.suppress(ArgumentError):
                standing = _OTHERWISE | _PREFERRED
                if kernel not in self._by_strides:
                    standing = _OTHERWISE + evaluate(("and", manifest.when, 1), values)
                standings[kernel] = kernel.binder.may_fit(evaluate, layouts, values, offsets) * standing
            for names in dict.fromkeys(tuple(call) for call in manifest.tuned):
                calls = frozenset(tuple(call.values()) for call in manifest.tuned if tuple(call) == names)
                tuned.append((kernel, calls, tuple(values[name] for name in names)))
        return tuple(standings), tuple(standings.values()), tuned

    def _arrange(self, meant: tuple[Kernel, ...], standings: tuple[int, ...], tuned: tuple[Kernel, ...]) -> list[_Tier]:
        entries = [
            ((kernel in tuned, bit == _PREFERRED, kernel.manifest.rank), kernel)
            for kernel, standing in zip(meant, standings, strict=True)
            for bit in (_OTHERWISE, _PREFERRED)
            if standing & bit
        ]
        entries.sort(key=lambda entry: (entry[0], _strictness(entry[1])), reverse=True)
        tiers = []
        for (_, preferred, _), group in itertools.groupby(entries, key=lambda entry: entry[0]):
            kernels = tuple(kernel for _, kernel in group)
            tiers.append(_Tier(kernels, preferred, self._estimator(kernels)))
        return tiers

    def _estimate(self, tier: Sequence[Kernel], evaluate: Evaluate, layouts: Layouts, readings: Readings) -> Times:
        times: Times = []
        for kernel in tier:
            values = self._measure(evaluate, kernel, layouts, readings)
            # These branches tell a trace when the sizes are small, which spares it most checks for overflow.
            all(0 < values[size.name] < 2**18 for size in kernel.manifest.sizes)
            try:
                times.append(evaluate(kernel.manifest.estimate, values) or INT64.stop)
            except ArgumentError:
                times.append(INT64.stop)
        return times

    def _meant(self, matching: list[Kernel]) -> list[Kernel]:
        """Those that compute what the call means, of the kernels that take its types and shapes."""
        meaning = _meaning(matching)
        if meaning is not None and not any(kernel.manifest.is_default for kernel in matching):
            unasked = [name for name in matching[0].manifest.must_name if name not in self.named]
            if choices := ", ".join(f"{name}={meaning.get(name)!r}" for name in unasked):
                cause = "the configs that take these arguments compute something that was not asked for."
                raise ArgumentError(f"{cause} To have it, name in family(): {choices}.")
        return [kernel for kernel in matching if kernel.manifest.meaning == meaning]

    def _refusal(self, addresses: tuple[int, ...], layouts: Layouts, scalars: Scalars) -> ArgumentError:
        """Only a call that nothing fits pays for the reasons. A config's stands for its variants'."""
        reasons = {}
        for kernel in self.kernels:
            try:
                kernel.binder.measure(evaluate, layouts, kernel.binder.read_scalars(scalars)[0])
            except ArgumentError as error:
                reasons[kernel] = error.cause
        matching = [kernel for kernel in self.kernels if kernel not in reasons]
        meant, differing, listed = self._meant(matching), ", ".join(_differing(matching)), {}
        for kernel in self.kernels:
            if (config := kernel.manifest.label.partition(":")[2].partition(".")[0]) in listed:
                continue
            try:
                if kernel in meant:
                    kernel.binder.check_addresses(plan := kernel.binder.bind(layouts, scalars), addresses)
                    evaluate(kernel.manifest.when, plan.values)
                listed[config] = reasons.get(kernel) or f"it is not the default; name its {differing}."
            except ArgumentError as error:
                listed[config] = error.cause
        lines = "".join(f"\n  {config}: {reason}" for config, reason in listed.items())
        return ArgumentError(f"no config for {self.kernels[0].manifest.arch} fits these arguments.{lines}")


def _strictness(kernel: Kernel) -> int:
    """A kernel that asks more of its arguments does so in order to be faster."""
    return sum(tensor.align for tensor in kernel.manifest.tensors) + sum(
        each.multiple for each in kernel.manifest.sizes
    )


def _meaning(kernels: Sequence[Kernel]) -> dict[str, Any] | None:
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
