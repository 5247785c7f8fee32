"""A family as a `torch.library` operator, which writes its outputs in place or else returns them."""

import functools
import importlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from wavesmith.errors import WavesmithError
from wavesmith.interface.expressions import OPERATORS, ArgumentError, Expression, names_in
from wavesmith.runtime.binding import freeze
from wavesmith.runtime.devices import Gpu, open_device
from wavesmith.runtime.dispatch import Family
from wavesmith.runtime.kernel import Kernel
from wavesmith.runtime.outputs import allocate, returned
from wavesmith.runtime.tensors import torch_layout

_LIBRARIES: dict[str, Any] = {}
"""By operator. One lasts as long as its library does."""


class Operator:
    """Its schema, and what its calls do. Tensors have names here, so none can be taken for another."""

    def __init__(self, family: Family, returns: bool) -> None:
        self.family, self.outputs, kernels = family, list[str](), list(family.kernels)
        if returns:
            # A schema has one list of results, so configs that give more, such as an lse, must be asked for.
            results = [[tensor.name for tensor in kernel.short_form.outputs] for kernel in kernels]
            if not (fewest := min(filter(None, results), key=len, default=None)):
                raise WavesmithError("no output's shape follows from the inputs. Leave out returns=True.", family.label)
            self.outputs, kernels = fewest, [k for k, names in zip(kernels, results, strict=True) if names == fewest]
        declared = {kernel: kernel.short_form.given if returns else kernel.manifest.tensors for kernel in kernels}
        self._orders = {kernel: [tensor.name for tensor in tensors] for kernel, tensors in declared.items()}
        self._written = {tensor.name for tensors in declared.values() for tensor in tensors if tensor.access != "in"}
        # A tensor that only some configs take is optional, and follows the others.
        self._required = set.intersection(*map(set, self._orders.values()))
        names = dict.fromkeys(name for order in self._orders.values() for name in order)
        self.tensors = sorted(names, key=lambda name: name not in self._required)
        self._scalars = {scalar.name: scalar.dtype for kernel in kernels for scalar in kernel.manifest.scalars}
        self._shaping = {
            name for k in kernels for tensor in k.manifest.tensors for each in tensor.shape for name in names_in(each)
        }
        self._narrowed = functools.cache(self._narrow)

    @property
    def schema(self) -> str:
        parameters = []
        for index, each in enumerate(self.tensors):
            kind = f"Tensor(a{index}!)" if each in self._written else "Tensor"
            parameters.append(f"{kind} {each}" if each in self._required else f"{kind}? {each}=None")
        parameters += [f"{'float' if kind == 'f32' else 'SymInt'}? {each}=None" for each, kind in self._scalars.items()]
        results = ", ".join(["Tensor"] * len(self.outputs))
        return f"({', '.join(parameters)}) -> {results if len(self.outputs) == 1 else f'({results})'}"

    def run(self, torch: Any, *args: Any) -> Any:
        family, tensors, scalars = self._read(args)
        torch.autograd.graph.increment_version([tensor for name, tensor in tensors.items() if name in self._written])
        return family(*tensors.values(), **scalars)

    def fake(self, *args: Any) -> Any:
        """Its sizes may be symbolic, and stay so."""
        if not self.outputs:
            return None
        family, tensors, scalars = self._read(args)
        layouts = tuple(map(torch_layout, tensors.values()))
        known = {name: int(value) if name in self._shaping else 1 for name, value in scalars.items()}
        _, _, arrays = family.shortened(_symbolic, layouts, freeze(known))
        return returned(allocate(arrays, list(tensors.values()), family.device))

    def _read(self, args: Sequence[Any]) -> tuple[Family, dict[str, Any], dict[str, Any]]:
        given = zip([*self.tensors, *self._scalars], args, strict=False)
        values = {name: value for name, value in given if value is not None}
        layout = torch_layout(args[0])
        family, order = self._narrowed(tuple(name for name in self.tensors if name in values), layout.memory)
        return family, {name: values.pop(name) for name in order}, values

    def _narrow(self, given: tuple[str, ...], memory: str) -> tuple[Family, list[str]]:
        family = self.family
        order = next((names for names in self._orders.values() if set(names) == set(given)), None)
        if order is None:
            raise ArgumentError(f"no config takes just the tensors {', '.join(given)}.", family.label)
        # An operator is called with tensors on any of the machine's GPUs.
        device = open_device(memory) if isinstance(family.device, Gpu) and ":" in memory else family.device
        kernels = [Kernel(kernel.cell, device) for kernel, names in self._orders.items() if names == order]
        return family.by_name(kernels), order


def register(family: Family, name: str, returns: bool) -> Any:
    torch, operator = importlib.import_module("torch"), Operator(family, returns)
    # Not `custom_op`, which in torch 2.11 fails on a call that leaves out an optional tensor that may be written.
    namespace, _, own = name.partition("::")
    if earlier := _LIBRARIES.pop(name, None):
        earlier._destroy()
    library = _LIBRARIES[name] = torch.library.Library(namespace, "FRAGMENT")
    library.define(own + operator.schema, tags=[torch.Tag.pt2_compliant_tag])
    library.impl(own, functools.partial(operator.run, torch), "CompositeExplicitAutograd")
    torch.library.register_fake(name, operator.fake, lib=library)
    return getattr(getattr(torch.ops, namespace), own).default


def _symbolic(expression: Expression, values: Mapping[str, int]) -> int:
    """`evaluate` makes every result an int, which would tie a compiled graph to one size."""
    if isinstance(expression, int | str):
        return expression if isinstance(expression, int) else values[expression]
    name, left, right = expression
    apply: Callable[[int, int], int] = (lambda a, b: (a + b - 1) // b) if name == "cdiv" else OPERATORS[name]
    return apply(_symbolic(left, values), _symbolic(right, values))
