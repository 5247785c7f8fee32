"""A family as a `torch.library` operator, which writes its outputs in place or else returns them."""

import functools
import importlib
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from wavesmith.errors import WavesmithError
from wavesmith.interface.expressions import OPERATORS, ArgumentError, Expression, evaluate, names_in
from wavesmith.interface.records import GRADIENT, Backward
from wavesmith.runtime.binding import freeze
from wavesmith.runtime.devices import Gpu, open_device
from wavesmith.runtime.dispatch import Family
from wavesmith.runtime.gradients import Gradients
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
        self.scalars = {scalar.name: scalar.dtype for kernel in kernels for scalar in kernel.manifest.scalars}
        self._shaping = {
            name for k in kernels for tensor in k.manifest.tensors for each in tensor.shape for name in names_in(each)
        }
        self._narrowed = functools.cache(self._narrow)
        self._shortened: Callable[..., Kernel] = functools.lru_cache(maxsize=1024)(
            lambda family, *call: family.shortened(evaluate, *call)[0].kernels[0]
        )

    @property
    def schema(self) -> str:
        parameters = []
        for index, each in enumerate(self.tensors):
            kind = f"Tensor(a{index}!)" if each in self._written else "Tensor"
            parameters.append(f"{kind} {each}" if each in self._required else f"{kind}? {each}=None")
        parameters += self.scalar_parameters
        results = ", ".join(["Tensor"] * len(self.outputs))
        return f"({', '.join(parameters)}) -> {results if len(self.outputs) == 1 else f'({results})'}"

    @property
    def scalar_parameters(self) -> list[str]:
        return [f"{'float' if kind == 'f32' else 'SymInt'}? {each}=None" for each, kind in self.scalars.items()]

    def writes(self, args: Sequence[Any]) -> bool:
        return any(name in self._written and each is not None for name, each in zip(self.tensors, args, strict=False))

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

    def meant(self, args: Sequence[Any]) -> Kernel:
        """One that computes what a call does, on the call's device."""
        family, tensors, scalars = self._read(args)
        return self._shortened(family, tuple(map(torch_layout, tensors.values())), freeze(scalars))

    def _read(self, args: Sequence[Any]) -> tuple[Family, dict[str, Any], dict[str, Any]]:
        given = zip([*self.tensors, *self.scalars], args, strict=False)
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


class Gradient:
    """An operator's backward, as a second operator. It takes the first one's tensors, the outputs that it `keeps`, the
    outputs' gradients, a bit for each tensor whose gradient is wanted, and the scalars.

    Nothing is opened or refused until it runs, so a compiled forward pass needs no backward kernel.
    """

    def __init__(self, operator: Operator, backward: Backward, spec: Mapping[str, Any]) -> None:
        self._operator, self._gradients = operator, Gradients(operator.family, spec)
        named = {name for call in backward.calls for name in call.tensors.values()}
        self._keeps = [name for name in operator.outputs if name in named]
        self._flowing = [name for name in operator.outputs if name + GRADIENT in named]
        self._names = [*operator.tensors, *self._keeps, *(name + GRADIENT for name in self._flowing)]

    @property
    def schema(self) -> str:
        tensors = [f"Tensor? _{place}" for place in range(len(self._names))]
        return f"({', '.join([*tensors, 'int _wanted', *self._operator.scalar_parameters])}) -> Tensor[]"

    def run(self, *args: Any) -> list[Any]:
        operator, count = self._operator, len(self._names)
        given = dict(zip([*self._names, "", *operator.scalars], args, strict=False))
        forward = operator.meant([*args[: len(operator.tensors)], *args[count + 1 :]])
        values = {name: value for name, value in given.items() if name and value is not None}
        # Autograd's may have any strides, such as the zeros of a sum's.
        values |= {name + GRADIENT: values[name + GRADIENT].contiguous() for name in self._flowing}
        return self._gradients(forward, values, self._wanted(args))

    def fake(self, *args: Any) -> list[Any]:
        given = dict(zip(self._names, args, strict=False))
        return [given[name].new_empty(given[name].shape) for name in self._wanted(args)]

    def _wanted(self, args: Sequence[Any]) -> list[str]:
        return [name for place, name in enumerate(self._operator.tensors) if args[len(self._names)] >> place & 1]

    def autograd(self, torch: Any, forward: Any, pure: Any, backward: Any) -> Callable[..., Any]:
        """The first operator's autograd kernel. `register_autograd` would refuse a schema in which any tensor may be
        written, as the optional residual of a norm may. A call that writes none goes to `pure`, whose schema says so,
        because Inductor fails on a call that leaves out every such tensor and has one result."""
        outputs, count = self._operator.outputs, len(self._operator.tensors)

        def run(*args: Any) -> Any:
            with torch._C._AutoDispatchBelowAutograd():
                return (forward if self._operator.writes(args) else pure)(*args)

        def record(context: Any, *args: Any) -> Any:
            returned = run(*args)
            results = dict(zip(outputs, returned if len(outputs) > 1 else [returned], strict=True))
            context.mark_non_differentiable(*(results[name] for name in outputs if name not in self._flowing))
            context.save_for_backward(*(*args, *[None] * count)[:count], *(results[name] for name in self._keeps))
            context.scalars = args[count:]
            return returned

        def differentiate(context: Any, *gradients: Any) -> tuple[Any, ...]:
            flowing = (gradients[outputs.index(name)] for name in self._flowing)
            wanted = sum(needed << place for place, needed in enumerate(context.needs_input_grad))
            found = iter(backward(*context.saved_tensors, *flowing, wanted, *context.scalars))
            return tuple(next(found) if needed else None for needed in context.needs_input_grad)

        once = torch.autograd.function.once_differentiable(differentiate)
        methods = {"forward": staticmethod(record), "backward": staticmethod(once)}
        function: Any = type(forward.name().replace("::", "_"), (torch.autograd.Function,), methods)

        def kernel(*args: Any) -> Any:
            tracked = torch.is_grad_enabled() and any(getattr(each, "requires_grad", False) for each in args)
            return function.apply(*args) if tracked else run(*args)

        return kernel


def register(family: Family, name: str, returns: bool, backward_spec: Mapping[str, Any]) -> Any:
    torch, operator = importlib.import_module("torch"), Operator(family, returns)
    backward = family.kernels[0].manifest.backward if returns else None
    if backward_spec and not backward:
        why = "the family names no backward" if returns else "only an operator with returns=True has a gradient"
        raise WavesmithError(f"{why}. Leave out backward=.", family.label)
    # Not `custom_op`, which in torch 2.11 fails on a call that leaves out an optional tensor that may be written.
    namespace, _, own = name.partition("::")
    if earlier := _LIBRARIES.pop(name, None):
        earlier._destroy()
    library = _LIBRARIES[name] = torch.library.Library(namespace, "FRAGMENT")

    def define(own: str, schema: str, run: Callable[..., Any], fake: Callable[..., Any]) -> Any:
        library.define(own + schema, tags=[torch.Tag.pt2_compliant_tag])
        library.impl(own, run, "CompositeExplicitAutograd")
        torch.library.register_fake(f"{namespace}::{own}", fake, lib=library)
        return getattr(getattr(torch.ops, namespace), own).default

    run = functools.partial(operator.run, torch)
    defined = define(own, operator.schema, run, operator.fake)
    if backward:
        gradient = Gradient(operator, backward, backward_spec)
        unmarked = re.sub(r"\(a\d+!\)", "", operator.schema)
        pure = defined if unmarked == operator.schema else define(f"_{own}_pure", unmarked, run, operator.fake)
        second = define(f"_{own}_gradients", gradient.schema, gradient.run, gradient.fake)
        library.impl(own, gradient.autograd(torch, defined, pure, second), "Autograd")
    return defined


def _symbolic(expression: Expression, values: Mapping[str, int]) -> int:
    """`evaluate` makes every result an int, which would tie a compiled graph to one size."""
    if isinstance(expression, int | str):
        return expression if isinstance(expression, int) else values[expression]
    name, left, right = expression
    apply: Callable[[int, int], int] = (lambda a, b: (a + b - 1) // b) if name == "cdiv" else OPERATORS[name]
    return apply(_symbolic(left, values), _symbolic(right, values))
