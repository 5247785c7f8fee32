"""Picks one of a family's kernels for each call. engine/native/launching/api.cpp follows the same rules."""

import contextlib
import functools
import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from wavesmith.errors import WavesmithError, suggest
from wavesmith.interface.expressions import UNITS, ArgumentError, evaluate, names_in
from wavesmith.interface.manifest import Manifest
from wavesmith.runtime import refusals
from wavesmith.runtime.binding import Integers, Plan, Scalars, Values, freeze
from wavesmith.runtime.kernel import Kernel
from wavesmith.runtime.meaning import keywords, settle
from wavesmith.runtime.outputs import Arrays, ShortForm, allocate, returned
from wavesmith.runtime.ranking import Point, Ranking
from wavesmith.runtime.specialising import Evaluate, specialised
from wavesmith.runtime.tensors import Layout, describe, torch_of

Layouts = tuple[Layout, ...]
Readings = tuple[Integers | None, ...]
"""A call's integer scalars, as each kind of kernel reads them. None is for those that refuse its scalars."""
Opener = Callable[..., "Family"]
"""Opens another family of the same library, for the same arch and device, from its label and spec."""

_OTHERWISE, _PREFERRED = 1, 2
"""The bits of a kernel's standing: it may fit with its `when` false, and with it true."""


class _Tier(NamedTuple):
    """Kernels between which only their estimates decide, and after those their order."""

    kernels: tuple[Kernel, ...]
    preferred: bool
    order: Callable[[Layouts, Readings], list[int]]


class Family:
    """Call it as one would a kernel, with scalars by name."""

    def __init__(
        self, label: str, kernels: Sequence[Kernel], spec: Mapping[str, Any], beside: "Opener | None" = None
    ) -> None:
        self.label, self.device, self.beside = label, kernels[0].device, beside
        # A config's label asks for all that the config computes.
        self.named = frozenset([*spec, *(kernels[0].manifest.must_name if ":" in label else ())])
        for name, value in spec.items():
            known = {parameter: None for kernel in kernels for parameter in kernel.manifest.spec}
            if name not in known:
                raise WavesmithError(f"it has no parameter '{name}'.{suggest(name, known)}", label)
            manifests = [kernel.manifest for kernel in kernels]
            if not (kernels := [kernel for kernel in kernels if kernel.manifest.spec.get(name) == value]):
                raise WavesmithError(refusals.no_such_value(manifests, name, value), label)
        self.kernels = tuple(sorted(kernels, key=lambda kernel: kernel.manifest.label))
        self._readers = list(dict.fromkeys(kernel.binder.read_scalars for kernel in kernels))
        self._align = math.lcm(*(tensor.align for kernel in kernels for tensor in kernel.manifest.tensors))
        self._by_strides = {k for k in kernels if any("." in n and n != UNITS for n in names_in(k.manifest.when))}
        self._by_name = ":" in label
        self._meant = functools.lru_cache(maxsize=256)(self._settle)
        self._short = functools.lru_cache(maxsize=1024)(self._short_call)
        self._alikes = functools.cache(self._alike)
        self._sifted = specialised(self._sift)
        self._readings = functools.lru_cache(maxsize=256)(self._read)
        self._tiers = functools.lru_cache(maxsize=1024)(self._arrange)
        self._rankers = functools.cache(self._ranker)
        self._best = functools.lru_cache(maxsize=1024)(lambda *call: next(self._fitting(*call), None))

    def __call__(self, *tensors: Any, stream: Any = None, **scalars: Any) -> Any:
        try:
            torch = torch_of(tensors) if stream is None else None
            handle = self.device.stream(stream, torch)
            addresses, layouts = describe(tensors, handle)
            if found := self._choose(addresses, layouts, frozen := freeze(scalars)):
                found[0].launch(found[1], addresses, handle, torch)
                return None
            kernel, plan, addresses, outputs = self._complete(tensors, addresses, layouts, frozen, stream)
            kernel.launch(plan, addresses, handle, torch)
            return returned(outputs)
        except ArgumentError as error:
            raise ArgumentError(error.cause, self.label) from None

    def choose(self, *tensors: Any, **scalars: Any) -> Kernel:
        """The kernel that a call with these arguments would launch."""
        try:
            call = *describe(tensors, 0), freeze(scalars)
            return (self._choose(*call) or self._complete(tensors, *call, None))[0]
        except ArgumentError as error:
            raise ArgumentError(error.cause, self.label) from None

    def register(self, name: str, *, returns: bool = False, backward: Mapping[str, Any] | None = None) -> Any:
        """Defines the torch operator `name`, such as "mine::gemm", which `torch.compile` can trace, and returns it.

        With `returns`, the operator leaves out the outputs whose shapes follow from its inputs, and returns them.
        It then has a gradient if the family names its backward, whose configs are narrowed by the values in `backward`.
        """
        from wavesmith.runtime.torch_op import register

        return register(self, name, returns, backward or {})

    def by_name(self, kernels: Sequence[Kernel]) -> "Family":
        """With only these kernels, for a caller whose tensors have names, so that none can be taken for another."""
        family = Family(self.label, kernels, {})
        family.named, family._by_name = self.named, True
        return family

    def shortened(self, evaluate: Evaluate, layouts: Layouts, scalars: Scalars) -> tuple["Family", ShortForm, Arrays]:
        """For a call that leaves out its outputs: the kernels that it means, and what to allocate."""
        found, doubt = {}, ""
        for kernel in self._kinds:
            if (form := kernel.short_form).outputs and len(form.given) == len(layouts):
                with contextlib.suppress(ArgumentError):
                    arrays = kernel.outputs_for(evaluate, layouts, scalars)
                    if unclear := self._unclear(kernel, layouts, arrays):
                        doubt = doubt or unclear
                    else:
                        found[kernel.manifest] = form, arrays
        if not found:
            raise ArgumentError(doubt or refusals.misfit(self.kernels, self.named, layouts, scalars))
        meant = settle([(manifest, form.given) for manifest, (form, _) in found.items()], self.named)
        return self._alikes(meant), *found[meant]

    def _unclear(self, kernel: Kernel, layouts: Layouts, arrays: Arrays) -> str:
        """An output that was meant for a config that is not here must not be read, or updated, as an input."""
        manifest, form = kernel.manifest, kernel.short_form
        if self._by_name or not (tensor := form.mistakable(layouts, arrays)):
            return ""
        names = [tensor.name] if tensor.name in manifest.spec else manifest.non_default
        if not names or self.named.intersection(names):
            return ""
        return (
            f"no config for {manifest.arch} takes these as all its arguments. {manifest.config} would take one as "
            f"{tensor.name}, and return {form.outputs[0].name}. "
            f"To have that, name in family(): {keywords(manifest, names)}."
        )

    def _complete(
        self, tensors: Sequence[Any], addresses: tuple[int, ...], layouts: Layouts, scalars: Scalars, stream: Any
    ) -> tuple[Kernel, Plan, tuple[int, ...], list[Any]]:
        """Allocates the outputs that a call left out, and picks as for the full call."""
        if not (short := self._short(layouts, scalars)):
            raise self._unfit(addresses, layouts, scalars)
        family, form, arrays = short
        places, made = describe(outputs := allocate(arrays, tensors, self.device, stream), 0)
        addresses, layouts = tuple(form.filled(addresses, places)), tuple(form.filled(layouts, made))
        if not (found := family._choose(addresses, layouts, scalars)):
            raise family._unfit(addresses, layouts, scalars)
        return *found, addresses, outputs

    def _choose(self, addresses: tuple[int, ...], layouts: Layouts, scalars: Scalars) -> tuple[Kernel, Plan] | None:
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
        return None

    def _fitting(self, layouts: Layouts, scalars: Scalars, offsets: tuple[int, ...]) -> Iterator[tuple[Kernel, Plan]]:
        """The kernels that fit, best first, each planned only when it is asked for."""
        readings, packing = self._readings(scalars), []
        meant, standings, measured = self._sifted(layouts, readings, offsets)
        tuned = tuple([kernel for kernel, calls, call in measured if call in calls]) if measured else ()
        for kernels, preferred, order in self._tiers(meant, standings, tuned):
            for place in order(layouts, readings) if kernels[1:] else (0,):
                kernel = kernels[place]
                try:
                    plan = kernel.binder.bind(layouts, scalars)
                    if kernel not in self._by_strides or bool(evaluate(kernel.manifest.when, plan.values)) == preferred:
                        if plan.packed:
                            packing.append((kernel, plan))
                        else:
                            yield kernel, plan
                except ArgumentError:
                    pass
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
            meant = self._meant(tuple(measured))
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
        entries.sort(key=lambda entry: (entry[0], entry[1].manifest.strictness), reverse=True)
        tiers = []
        for (_, preferred, _), group in itertools.groupby(entries, key=lambda entry: entry[0]):
            kernels = tuple(kernel for _, kernel in group)
            tiers.append(_Tier(kernels, preferred, self._rankers(kernels)))
        return tiers

    def _ranker(self, tier: Sequence[Kernel]) -> Callable[[Layouts, Readings], list[int]]:
        signatures = [
            (k.binder.read_scalars, [(each.shape, each.dtype, each.leading) for each in k.manifest.tensors])
            for k in tier
        ]
        kinds = list(map(signatures.index, signatures))
        ranking = Ranking([kernel.manifest for kernel in tier], kinds, self.device.units)
        needed = {kind: tier[kind] for kind, _ in ranking.names}

        @specialised
        def point(evaluate: Evaluate, layouts: Layouts, readings: Readings) -> Point:
            values = {kind: self._measure(evaluate, kernel, layouts, readings) for kind, kernel in needed.items()}
            return tuple(values[kind][name] for kind, name in ranking.names)

        return lambda layouts, readings: ranking.order(point(layouts, readings))

    def _settle(self, matching: tuple[Kernel, ...]) -> list[Kernel]:
        """Those that compute what the call means, of the kernels that take its types and shapes."""
        meant = matching and settle([(kernel.manifest, kernel.manifest.tensors) for kernel in matching], self.named)
        return [kernel for kernel in matching if meant and kernel.manifest.meaning == meant.meaning]

    def _matching(self, kernels: Sequence[Kernel], layouts: Layouts, scalars: Scalars) -> tuple[Kernel, ...]:
        matching = []
        for kernel in kernels:
            with contextlib.suppress(ArgumentError):
                kernel.binder.measure(evaluate, layouts, kernel.binder.read_scalars(scalars)[0])
                matching.append(kernel)
        return tuple(matching)

    def _short_call(self, layouts: Layouts, scalars: Scalars) -> tuple["Family", ShortForm, Arrays] | None:
        """None where a config takes the tensors as all of its arguments, since that is then what the call means."""
        full = [kernel for kernel in self._kinds if len(kernel.manifest.tensors) == len(layouts)]
        return None if self._matching(full, layouts, scalars) else self.shortened(evaluate, layouts, scalars)

    def _unfit(self, addresses: tuple[int, ...], layouts: Layouts, scalars: Scalars) -> ArgumentError:
        """Only a call that nothing fits pays for the reason."""
        if meant := self._meant(self._matching(self.kernels, layouts, scalars)):
            return ArgumentError(refusals.unfit(meant, layouts, scalars, addresses))
        return ArgumentError(refusals.misfit(self.kernels, self.named, layouts, scalars))

    @functools.cached_property
    def _kinds(self) -> list[Kernel]:
        """One for each meaning and list of arguments, and a default config where there is one."""
        kinds: dict[str, Kernel] = {}
        for kernel in sorted(self.kernels, key=lambda kernel: not kernel.manifest.is_default):
            own = kernel.manifest
            tensors = [(each.name, each.dtype, each.shape, each.leading) for each in own.tensors]
            kinds.setdefault(repr((own.meaning, tensors, own.scalars)), kernel)
        return list(kinds.values())

    def _alike(self, one: Manifest) -> "Family":
        kernels = [kernel for kernel in self.kernels if kernel.manifest.meaning == one.meaning]
        return Family(self.label, kernels, one.meaning)
