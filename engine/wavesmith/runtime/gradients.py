"""Makes the calls that a family names as its backward."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any

from wavesmith.errors import WavesmithError
from wavesmith.interface.manifest import Manifest
from wavesmith.interface.records import GRADIENT
from wavesmith.runtime.devices import Device
from wavesmith.runtime.dispatch import Family
from wavesmith.runtime.kernel import Kernel
from wavesmith.runtime.meaning import keywords
from wavesmith.runtime.outputs import allocate
from wavesmith.runtime.tensors import describe


class Gradients:
    def __init__(self, family: Family, spec: Mapping[str, Any]) -> None:
        """`spec` narrows the configs of each family that is called."""
        self._family, self._spec = family, dict(spec)
        self._opened = functools.cache(self._open)

    def __call__(self, kernel: Kernel, given: Mapping[str, Any], wanted: Sequence[str]) -> list[Any]:
        """The gradients of the `wanted` inputs. `kernel` computes what the forward call did, and that call's tensors
        and scalars are `given` by name, with the gradients of its outputs."""
        forward = kernel.manifest
        if not forward.backward or forward.uncovered:
            raise WavesmithError(f"it has no gradient{_unless(forward)}.", forward.label)
        values = {each.name: each.default for each in forward.scalars} | dict(given)
        results = [name + GRADIENT for name in wanted]
        for place, call in enumerate(forward.backward.calls):
            if set(results).isdisjoint(call.tensors.values()):
                continue
            family, names, scalars = self._opened(forward, place, kernel.device)
            for name in (name for name in names if name not in values):
                like = values[name.removesuffix(GRADIENT)]
                (layout,) = describe([like], 0)[1]
                (values[name],) = allocate(((layout.dtype, layout.shape),), [like], family.device)
            family(*(values[name] for name in names), **{name: values[name] for name in scalars})
        if missing := [name for name in wanted if name + GRADIENT not in values]:
            raise WavesmithError(f"its backward gives no gradient for {', '.join(missing)}.", forward.label)
        return [values[name] for name in results]

    def _open(self, forward: Manifest, place: int, device: Device) -> tuple[Family, list[str], list[str]]:
        """One call's family, with what to pass as its tensors, and the scalars that it shares with the forward."""
        assert forward.backward and self._family.beside
        call = forward.backward.calls[place]
        spec = self._spec | {name: forward.spec[name] for name in forward.backward.same} | call.spec
        try:
            family = self._family.beside(call.family, device=device, **spec)
        except WavesmithError as error:
            raise WavesmithError(f"its gradient needs {call.family}. {error}", forward.label) from None
        offered = {tensor.name for tensor in forward.tensors if tensor.access == "in"} | call.tensors.keys()
        orders = {kernel: [tensor.name for tensor in kernel.manifest.tensors] for kernel in family.kernels}
        order = next((names for names in orders.values() if offered >= set(names) >= call.tensors.keys()), None)
        if order is None:
            cause = f"no config of {call.family} takes {', '.join(call.tensors)}, and beside those only its inputs."
            raise WavesmithError(f"its backward is misnamed: {cause}", forward.label)
        kernels = [kernel for kernel, names in orders.items() if names == order]
        taken = {scalar.name for kernel in kernels for scalar in kernel.manifest.scalars}
        scalars = [scalar.name for scalar in forward.scalars if scalar.name in taken]
        return family.by_name(kernels), [call.tensors.get(name, name) for name in order], scalars


def _unless(forward: Manifest) -> str:
    if not forward.backward:
        return ""
    needed = [f"{name}={value!r}" for name, value in forward.uncovered.items() if name in forward.backward.needs]
    departing = [name for name in forward.uncovered if name not in forward.backward.needs]
    if departing:
        return f", since its family's backward does not cover {keywords(forward, departing)}"
    return f". To have one, name in family(): {', '.join(needed)}"
