"""What to say when no config takes a call: the nearest config, its reason, and the YAML of one that would."""

import contextlib
import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from wavesmith.interface.expressions import UNITS, ArgumentError, Expression, evaluate
from wavesmith.interface.manifest import Manifest
from wavesmith.interface.records import TensorArgument, size_of
from wavesmith.runtime.binding import Scalars, Values, has_rank, kernel_shape
from wavesmith.runtime.kernel import Kernel
from wavesmith.runtime.meaning import keywords, unasked, values_of
from wavesmith.runtime.tensors import PASSED_AS, Layout

Changes = dict[str, Any]
_SPELLINGS = {"i8": "int8", "f8e4m3": "fp8", "f8e4m3fnuz": "fp8"}
"""What a family's parameters may call a type."""


class _Part(NamedTuple):
    """A tensor's type, or one of its extents, as a config declares it and as the call has it."""

    tensor: str
    axis: int | None
    declared: Expression
    got: int | str
    fits: bool


class _Trial(NamedTuple):
    """A call held against one config, in the full form or the short one."""

    kernel: Kernel
    short: bool
    parts: list[_Part]
    values: Values
    faults: int
    """What no parameter would mend: a rank, or a scalar."""

    @property
    def misses(self) -> list[_Part]:
        return [part for part in self.parts if not part.fits]


def no_such_value(manifests: Sequence[Manifest], name: str, value: Any) -> str:
    """For a keyword of `family()`."""
    cause = f"no config has {name}={value!r}. Those that are left have {values_of(manifests, name)}."

    def distance(manifest: Manifest) -> tuple[bool, int, int]:
        gap = value - own if type(own := manifest.spec.get(name)) is type(value) is int else 0
        return gap > 0, abs(gap), len(manifest.non_default)

    nearest = min(manifests, key=distance)
    if why := _outside(nearest, name, value):
        return f"{cause} {why}"
    return cause + _advice({"like": nearest.config, name: value}) * isinstance(value, int | float | str)


def misfit(kernels: Sequence[Kernel], named: Collection[str], given: Sequence[Layout], scalars: Scalars) -> str:
    """For a call whose types, shapes or scalars no config takes."""
    configs = list({kernel.manifest.config: kernel for kernel in reversed(kernels)}.values())[::-1]
    trials = [trial for kernel in configs for trial in _trials(kernel, given, scalars)]
    if not trials:
        nearest = min(configs, key=lambda kernel: abs(len(kernel.manifest.tensors) - len(given)))
        return _refusal(nearest.manifest, _reason(nearest, False, given, scalars))

    def distance(trial: _Trial) -> tuple[int, ...]:
        manifest, misses = trial.kernel.manifest, trial.misses
        gaps = [part.got - part.declared for part in misses if type(part.got) is type(part.declared) is int]
        kinds = len({(part.declared, part.got) for part in misses})
        # Shapes that disagree with one another point to a wrong config more than a fixed extent does.
        loose = any(part.axis is not None and not isinstance(part.declared, int) for part in misses)
        # bf16 and f16 share their tuning, and other types do not.
        foreign = any(part.axis is None and {part.declared, part.got} != {"bf16", "f16"} for part in misses)
        # A config's tiles fit a shorter extent than its own, and seldom a longer one.
        plain = len(unasked(manifest, named)), max(gaps, default=0) > 0, sum(map(abs, gaps)), len(manifest.non_default)
        return trial.faults, kinds + loose, trial.short, foreign, *plain, -sum(each.align for each in manifest.tensors)

    trial = min(trials, key=distance)
    manifest = trial.kernel.manifest
    text = _refusal(manifest, _reason(trial.kernel, trial.short, given, scalars))
    if trial.faults or not (changes := _changes(trial, [kernel.manifest for kernel in configs])):
        return text
    if why := next(filter(None, (_outside(manifest, *change) for change in changes.items())), ""):
        return f"{text}\n  {why}"
    asked = keywords(manifest, [name for name in manifest.must_name if name not in named])
    return text + _advice({"like": manifest.config, **changes}, asked)


def unfit(meant: Sequence[Kernel], given: tuple[Layout, ...], scalars: Scalars, addresses: Sequence[int]) -> str:
    """For a call whose meaning is settled, but whose sizes, strides or addresses none of the `meant` takes."""
    failures = []
    for kernel in meant:
        try:
            kernel.binder.check_addresses(plan := kernel.binder.bind(given, scalars), addresses)
            evaluate(kernel.manifest.when, plan.values)
        except ArgumentError as error:
            failures.append((kernel, error.cause))
    # The one that asks the least has the reason that matters.
    kernel, reason = min(failures, key=lambda each: (each[0].manifest.strictness, len(each[0].manifest.constraints)))
    values = kernel.binder.measure(evaluate, given, kernel.binder.read_scalars(scalars)[0])
    line = _looser(kernel.manifest, values, given, addresses, reason)
    return _refusal(kernel.manifest, reason) + (_advice(line) if line else "")


def _refusal(nearest: Manifest, reason: str) -> str:
    return f"no config for {nearest.arch} takes these arguments.\n  The nearest is {nearest.config}: {reason}"


def _advice(line: Changes, asked: str = "") -> str:
    def scalar(value: Any) -> str:
        plain = isinstance(value, str) and value.isidentifier() and value.lower() not in ("true", "false", "null")
        return value if plain else json.dumps(value)

    then = f", and pass {asked} to family()" * bool(asked)
    entries = ", ".join(f"{name}: {scalar(value)}" for name, value in line.items())
    return f"\n  To build one, add this under 'configs' in the family's YAML{then}:\n    mine: {{{entries}}}"


def _reason(kernel: Kernel, short: bool, given: Sequence[Layout], scalars: Scalars) -> str:
    try:
        if short:
            kernel.arrays(tuple(given), scalars)
        else:
            kernel.binder.measure(evaluate, given, kernel.binder.read_scalars(scalars)[0])
    except ArgumentError as error:
        return error.cause
    return "it takes other arguments."


def _trials(kernel: Kernel, given: Sequence[Layout], scalars: Scalars) -> Iterator[_Trial]:
    form, values, faults = kernel.short_form, {UNITS: kernel.device.units}, 0
    short = len(given) != len(form.tensors)
    if len(tensors := form.given if short else form.tensors) != len(given):
        return
    try:
        values |= kernel.binder.read_scalars(scalars)[0]
    except ArgumentError:
        faults += 1
    ranked = [(tensor, layout) for tensor, layout in zip(tensors, given, strict=True) if has_rank(tensor, layout)]
    extents = [
        (tensor.name, axis, declared, extent)
        for tensor, layout in ranked
        for axis, (declared, extent) in enumerate(zip(tensor.shape, kernel_shape(tensor, layout.shape), strict=True))
    ]
    values = {declared: extent for _, _, declared, extent in extents[::-1] if isinstance(declared, str)} | values
    if short and len(ranked) == len(given):
        form.solve([kernel_shape(tensor, layout.shape) for tensor, layout in ranked], values)
    parts = [_Part(*each, _value(each[2], values) == each[3]) for each in extents]
    parts += [_Part(own.name, None, own.dtype, it.dtype, it.dtype in PASSED_AS[own.dtype]) for own, it in ranked]
    faults += 2 * (len(given) - len(ranked)) + any(layout.memory != kernel.device.memory for layout in given)
    yield _Trial(kernel, short, parts, values, faults)


def _value(extent: Expression, values: Mapping[str, int]) -> int | None:
    with contextlib.suppress(ArgumentError, KeyError):
        return evaluate(extent, values)
    return None


def _changes(trial: _Trial, family: Sequence[Manifest]) -> Changes:
    """The parameter values under which the config would take the call, or none where that cannot be told.

    A manifest does not say which parameter an extent or a type came from. It is the one that has that value, in every
    config of the family.
    """
    manifest, changes = trial.kernel.manifest, dict[str, Any]()
    sources = {part: _sources(part, manifest, family) for part in trial.parts}
    for part in trial.misses:
        if len(sources[part]) == 1 and (value := _mending(part, manifest.spec[sources[part][0]], trial)) is not None:
            changes.setdefault(sources[part][0], value)
    for part in trial.parts:
        changed = [name for name in sources[part] if name in changes]
        if changed and (sources[part] == changed or not part.fits):
            holds = _takes(part, manifest.spec[changed[0]], changes[changed[0]], trial.values)
        else:
            holds = part.fits or any(_follows(part, manifest.spec[name], new) for name, new in changes.items())
        if not holds:
            return {}
    return changes


def _sources(part: _Part, manifest: Manifest, family: Sequence[Manifest]) -> list[str]:
    def agrees(other: Manifest, name: str) -> bool:
        tensor = next((each for each in other.tensors if each.name == part.tensor), None)
        if tensor is None or len(tensor.shape) != len(own.shape) or (value := other.spec.get(name)) is None:
            return other is not manifest
        if part.axis is None:
            return value in (tensor.dtype, _SPELLINGS.get(tensor.dtype))
        numbers = _numbers(tensor.shape[part.axis])
        return type(value) is int and (value in numbers or (other is not manifest and not numbers))

    own = next(each for each in manifest.tensors if each.name == part.tensor)
    names = [name for name in manifest.meaning if agrees(manifest, name)]
    return [name for name in names if all(agrees(other, name) for other in family)] or names


def _mending(part: _Part, old: Any, trial: _Trial) -> Any:
    if isinstance(part.got, str):
        options = [option for limit in trial.kernel.manifest.limits for option in limit.options]
        return part.got if part.got in options else _SPELLINGS.get(part.got, part.got)
    wanted = _value(part.declared, trial.values) or 1
    guesses = part.got, old * part.got // wanted, old * wanted // (part.got or 1), old + part.got - wanted
    return next((new for new in guesses if _takes(part, old, new, trial.values)), None)


def _takes(part: _Part, old: Any, new: Any, values: Values) -> bool:
    if isinstance(part.got, str):
        return new in (part.got, _SPELLINGS.get(part.got))
    return _value(_replaced(part.declared, old, new), values) == part.got


def _follows(part: _Part, old: Any, new: Any) -> bool:
    """Whether a fixed extent is off by just as much as a parameter, as one of `experts + 1` is."""
    return type(part.declared) is type(old) is int and part.declared + new - old == part.got


def _numbers(extent: Expression) -> list[int]:
    if isinstance(extent, int | str):
        return [extent] if isinstance(extent, int) else []
    return _numbers(extent[1]) + _numbers(extent[2])


def _replaced(extent: Expression, old: int, new: int) -> Expression:
    if isinstance(extent, int | str):
        return new if extent == old else extent
    return extent[0], _replaced(extent[1], old, new), _replaced(extent[2], old, new)


def _outside(manifest: Manifest, name: str, value: Any) -> str:
    """Why no config could have this value, or nothing."""
    limit = next((each for each in manifest.limits if each.name == name), None)
    if limit is None or value is None:
        return ""
    if limit.options:
        wanted = f"one of {', '.join(limit.options)}" * (str(value) not in limit.options)
    elif type(value) is not int:
        wanted = "an integer"
    else:
        demands = {
            f"at least {limit.minimum:,}": value >= limit.minimum,
            f"at most {limit.maximum:,}": value <= limit.maximum,
            "a power of two": not limit.power_of_two or (value > 0 and value.bit_count() == 1),
            f"a multiple of {limit.multiple}": value % limit.multiple == 0,
        }
        wanted = next((text for text, holds in demands.items() if not holds), "")
    return wanted and f"The family's {name} must be {wanted}, so no config can have {value!r}."


def _looser(
    manifest: Manifest, values: Values, given: Sequence[Layout], addresses: Sequence[int], reason: str
) -> Changes | None:
    """A config of the same meaning whose tuning asks less of its arguments."""
    pinned = [("==", size.name, size.minimum) for size in manifest.sizes if size.minimum == size.maximum]
    for holds in [*pinned, *(constraint.holds for constraint in manifest.constraints)]:
        match holds:
            case ("==", str(size), int(fixed)) if values.get(size, fixed) != fixed:
                names = [name for name, value in manifest.spec.items() if type(value) is int and value == fixed]
                if len(names) == 1 and not _outside(manifest, names[0], values[size]):
                    return {"like": manifest.config, names[0]: values[size]}
    # The tuning of a fast config, such as its use of TMA, rests on what it asks. So these start from the defaults.
    plain = {name: manifest.spec[name] for name in manifest.non_default if name in manifest.spec}
    if re.search(r"\bwide_offsets\b", reason):
        return plain | {"wide_offsets": True}
    align = manifest.spec.get("align")
    if type(align) is int and align > 1:
        ragged = any(size.multiple == align and values[size.name] % align for size in manifest.sizes)
        if ragged or any(_misaligned(*each, align) for each in zip(manifest.tensors, given, addresses, strict=True)):
            return plain | {"align": 1}
    return None


def _misaligned(tensor: TensorArgument, layout: Layout, address: int, align: int) -> bool:
    outer = [stride for stride, extent in zip(layout.strides[:-1], layout.shape, strict=False) if extent > 1]
    off = address % tensor.align or any(stride % align for stride in outer)
    return bool(off) and tensor.align == align * size_of(tensor.dtype)
