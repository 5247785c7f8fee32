"""A family as a `torch.library` operator that writes its outputs in place."""

import functools
import importlib
from typing import Any

from wavesmith.interface.expressions import ArgumentError
from wavesmith.runtime.devices import Gpu, open_device
from wavesmith.runtime.dispatch import Family
from wavesmith.runtime.kernel import Kernel
from wavesmith.runtime.tensors import describe

_LIBRARIES: dict[str, Any] = {}
"""By operator. One lasts as long as its library does."""


def register(family: Family, name: str) -> Any:
    torch = importlib.import_module("torch")
    manifests = [kernel.manifest for kernel in family.kernels]
    written = {tensor.name for manifest in manifests for tensor in manifest.tensors if tensor.access != "in"}
    signatures = [[tensor.name for tensor in manifest.tensors] for manifest in manifests]
    # A tensor that only some configs take is optional, and follows the others.
    everywhere = set.intersection(*map(set, signatures))
    tensors = sorted(dict.fromkeys(each for names in signatures for each in names), key=lambda n: n not in everywhere)
    scalars = {scalar.name: scalar.dtype for manifest in manifests for scalar in manifest.scalars}

    @functools.cache
    def narrowed(given: tuple[str, ...], memory: str) -> tuple[Family, list[str]]:
        order = next((names for names in signatures if set(names) == set(given)), None)
        if order is None:
            raise ArgumentError(f"no config takes just the tensors {', '.join(given)}.", family.label)
        # An operator is called with tensors on any of the machine's GPUs.
        device = open_device(memory) if isinstance(family.device, Gpu) and ":" in memory else family.device
        cells = [kernel.cell for kernel, names in zip(family.kernels, signatures, strict=True) if names == order]
        spec = {name: manifests[0].spec.get(name) for name in family.named}
        return Family(family.label, [Kernel(cell, device) for cell in cells], spec), order

    def implementation(*args: Any) -> None:
        values = {key: value for key, value in zip([*tensors, *scalars], args, strict=False) if value is not None}
        _, (layout,) = describe(args[:1], 0)
        chosen, order = narrowed(tuple(each for each in tensors if each in values), layout.memory)
        torch.autograd.graph.increment_version([values[each] for each in order if each in written])
        chosen(*[values.pop(each) for each in order], **values)

    parameters = []
    for index, each in enumerate(tensors):
        kind = f"Tensor(a{index}!)" if each in written else "Tensor"
        parameters.append(f"{kind} {each}" if each in everywhere else f"{kind}? {each}=None")
    parameters += [f"{'float' if dtype == 'f32' else 'SymInt'}? {each}=None" for each, dtype in scalars.items()]
    # Not `custom_op`, which in torch 2.11 fails on a call that leaves out an optional tensor that may be written.
    namespace, _, own = name.partition("::")
    if earlier := _LIBRARIES.pop(name, None):
        earlier._destroy()
    library = _LIBRARIES[name] = torch.library.Library(namespace, "FRAGMENT")
    library.define(f"{own}({', '.join(parameters)}) -> ()", tags=[torch.Tag.pt2_compliant_tag])
    library.impl(own, implementation, "CompositeExplicitAutograd")
    torch.library.register_fake(name, lambda *args: None, lib=library)
    return getattr(getattr(torch.ops, namespace), own).default
