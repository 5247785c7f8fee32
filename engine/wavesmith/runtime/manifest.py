"""The manifest of one cell, checked and typed. docs/bundles.md describes the format."""

import functools
import json
import math
from dataclasses import dataclass
from typing import Any, TypeVar

from wavesmith.dtypes import BITS, PACKED
from wavesmith.errors import WavesmithError
from wavesmith.runtime.expressions import UNITS, Expression, check
from wavesmith.targets import ARCHS, Arch

FORMAT = 2
"""Format 2 added `leading`, and the names that go with it."""
SCALAR_CODES = {"i32": "i", "i64": "q", "f32": "f"}
"""The `struct` code of each type that a scalar can have."""

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class TensorArgument:
    name: str
    access: str
    dtype: str
    shape: tuple[Expression, ...]
    align: int
    dense: int
    in_place: tuple[str, ...] = ()
    """The inputs whose very memory it may be."""
    leading: bool = False
    """Whether its first dimension may be given as several, or as none."""


@dataclass(frozen=True)
class ScalarArgument:
    name: str
    dtype: str
    default: float | None


@dataclass(frozen=True)
class SizeArgument:
    name: str
    tile: int
    multiple: int
    minimum: int
    maximum: int


@dataclass(frozen=True)
class Constraint:
    holds: Expression
    says: str


@dataclass(frozen=True)
class Temporary:
    name: str
    dtype: str
    shape: tuple[Expression, ...]
    zeroed: bool


@dataclass(frozen=True)
class PassedScalar:
    dtype: str
    value: Expression


@dataclass(frozen=True)
class PassedTensor:
    index: int
    """Counts the caller's tensors, and then the workspace."""
    box: tuple[int, ...] = ()
    """Empty for a plain address; otherwise a tensor map is passed."""
    swizzle: int = 0


@dataclass(frozen=True, eq=False)
class LaunchRecipe:
    symbol: str
    block: tuple[int, ...]
    grid: tuple[Expression, ...]
    grid_limits: tuple[int, ...]
    dynamic_lds: int
    args: tuple[PassedScalar | PassedTensor, ...]


class Manifest:
    def __init__(self, raw: dict[str, Any]) -> None:
        self.raw = raw
        self.label, self.sha256 = _get(raw, "label", str), _get(raw, "sha256", str)
        self.arch, self.flavor = _one_of(raw, "arch", ARCHS), _get(raw, "flavor", int)
        self.spec: dict[str, Any] = _get(raw, "spec", dict)
        self.tuning = frozenset(_get(raw, "tuning", list, []))
        self.must_name = [str(name) for name in _get(raw, "must_name", list, [])]
        args: dict[str, list[Any]] = {"tensor": [], "scalar": [], "size": []}
        for arg in _get(raw, "args", list):
            args[_one_of(arg, "kind", args)].append(arg)
        self.scalars = tuple(map(_scalar, args["scalar"]))
        self.sizes = tuple(map(_size, args["size"]))
        workspace = _get(raw, "workspace", list, [])

        # Expressions may use only what is known by the time that they are evaluated.
        self._names = {UNITS, *(a.name for a in self.sizes), *(a.name for a in self.scalars if a.dtype != "f32")}
        self.tensors = tuple(map(self._tensor, args["tensor"]))
        self._names |= {f"{a.name}.stride{axis}" for a in self.tensors for axis in range(len(a.shape))}
        self._names |= {f"{a.name}.{part}" for a in self.tensors if a.leading for part in ("inner", "gap")}
        self.constraints = tuple(
            Constraint(check(entry["holds"], self._names), _get(entry, "says", str))
            for entry in _get(raw, "constraints", list, [])
        )
        prefer = _get(raw, "prefer", dict, {})
        self.rank, self.when = _get(prefer, "rank", int, 0), check(prefer.get("when", 1), self._names)
        self.is_default = _get(prefer, "default", bool, False)
        self.workspace = tuple(map(self._temporary, workspace))
        self._names |= {f"{a.name}.stride{axis}" for a in self.workspace for axis in range(len(a.shape))}
        self.launches = tuple(map(self._launch, _get(raw, "launches", list)))

    @classmethod
    def parse(cls, text: str | bytes, where: str) -> "Manifest":
        try:
            raw = json.loads(text)
            if (version := _get(raw, "format", int, minimum=1)) > FORMAT:
                cause = f"this manifest has format {version}, and this Wavesmith reads up to {FORMAT}. Upgrade it."
                raise WavesmithError(cause)
            return cls(raw)
        except WavesmithError as error:
            raise WavesmithError(error.cause, where) from None
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
            raise WavesmithError(f"this is not a valid manifest: {cause}.", where) from None

    @property
    def meaning(self) -> dict[str, Any]:
        """The spec values that bear on what is computed, and not only on how fast."""
        return {name: value for name, value in self.spec.items() if name not in self.tuning}

    def _expressions(self, entry: Any, key: str) -> tuple[Expression, ...]:
        return tuple(check(item, self._names) for item in _get(entry, key, list))

    def _tensor(self, entry: Any) -> TensorArgument:
        access, dtype = _one_of(entry, "access", ("in", "out", "inout")), _one_of(entry, "dtype", BITS)
        align, dense = _get(entry, "align", int, 1, minimum=1), _get(entry, "dense", int, 1, minimum=0)
        shape, align = self._expressions(entry, "shape"), math.lcm(align, size_of(dtype))
        in_place = tuple(map(str, _get(entry, "in_place", list, [])))
        if (leading := _get(entry, "leading", bool, False)) and not shape:
            raise ValueError("a tensor with no dimensions cannot be 'leading'")
        if dtype in PACKED and not (dense and len(shape) > leading):
            raise ValueError(f"a tensor of {dtype} needs a last dimension that is dense, and not 'leading'")
        return TensorArgument(_get(entry, "name", str), access, dtype, shape, align, dense, in_place, leading)

    def _temporary(self, entry: Any) -> Temporary:
        name, dtype = _get(entry, "name", str), _one_of(entry, "dtype", BITS)
        if not (shape := self._expressions(entry, "shape")) and dtype in PACKED:
            raise ValueError(f"a tensor of {dtype} needs a last dimension that is dense, and not 'leading'")
        return Temporary(name, dtype, shape, _get(entry, "zeroed", bool, False))

    def _launch(self, entry: Any) -> LaunchRecipe:
        block, grid = _extents(entry, "block"), self._expressions(entry, "grid")
        if len(block) != 3 or len(grid) != 3:
            raise ValueError("a block and a grid have three extents")
        args = tuple(map(self._passed, _get(entry, "args", list)))
        limits = grid_limits(arch := ARCHS[self.arch])
        if arch.has("amdgcn"):  # AMD's dispatch packet counts threads, in 32 bits.
            limits = tuple(min((2**32 - 1) // threads, most) for threads, most in zip(block, limits, strict=True))
        if (dynamic_lds := _get(entry, "dynamic_lds", int, 0, 0)) >= 2**31:
            raise ValueError(f"'dynamic_lds' cannot be {dynamic_lds}")
        return LaunchRecipe(_get(entry, "symbol", str), block, grid, limits, dynamic_lds, args)

    def _passed(self, entry: Any) -> PassedScalar | PassedTensor:
        kind = _one_of(entry, "kind", ("scalar", "tensor", "tensor_map"))
        if kind == "scalar":
            if (dtype := _one_of(entry, "dtype", SCALAR_CODES)) == "f32":
                return PassedScalar(dtype, _one_of(entry, "value", [a.name for a in self.scalars if a.dtype == dtype]))
            return PassedScalar(dtype, check(entry["value"], self._names))
        tensors: list[TensorArgument | Temporary] = [*self.tensors, *self.workspace]
        names = [tensor.name for tensor in tensors]
        index = names.index(_one_of(entry, "name", names))
        if kind == "tensor":
            return PassedTensor(index)
        box, swizzle = _extents(entry, "box"), _get(entry, "swizzle", int, 0)
        if len(box) != len(tensors[index].shape) or not 1 <= len(box) <= 5 or swizzle not in (0, 32, 64, 128):
            raise ValueError(f"the tensor map of {names[index]} has a bad box or swizzle")
        if index < len(self.tensors) and self.tensors[index].leading:
            raise ValueError(f"{names[index]} cannot be 'leading' and have a tensor map")
        return PassedTensor(index, box, swizzle)


def grid_limits(arch: Arch) -> tuple[int, ...]:
    """The most workgroups along x, y and z, whatever their size."""
    return (2**31 - 1, *[65535 if arch.has("nvptx") or arch.has("short_grid") else 2**31 - 1] * 2)


@functools.cache
def size_of(dtype: str) -> int:
    return (BITS[dtype] + 7) // 8


def carrier(dtype: str) -> str:
    """The type of the array that holds a tensor. Layouts, and so tensor maps, count a 4-bit tensor's bytes."""
    return "u8" if dtype in PACKED else dtype


def _scalar(entry: Any) -> ScalarArgument:
    if not isinstance(default := entry.get("default"), int | float | None):
        raise ValueError(f"'default' cannot be {default!r:.60}")
    return ScalarArgument(_get(entry, "name", str), _one_of(entry, "dtype", SCALAR_CODES), default)


def _size(entry: Any) -> SizeArgument:
    tile, multiple = _get(entry, "tile", int, 1), _get(entry, "multiple", int, 1, minimum=1)
    limits = _get(entry, "minimum", int, 0), _get(entry, "maximum", int, 2**31 - 1)
    return SizeArgument(_get(entry, "name", str), tile, multiple, *limits)


def _get(entry: Any, key: str, kind: type[T], default: T | None = None, minimum: int | None = None) -> T:
    if not isinstance(entry, dict):
        raise ValueError(f"{entry!r:.60} is not an object")
    value = entry[key] if default is None else entry.get(key, default)
    if type(value) is not kind or (isinstance(value, int) and minimum is not None and value < minimum):
        raise ValueError(f"'{key}' cannot be {value!r:.60}")
    return value


def _one_of(entry: Any, key: str, allowed: Any) -> str:
    if (value := _get(entry, key, str)) not in allowed:
        raise ValueError(f"'{key}' is {value!r:.60}, and must be one of {', '.join(allowed)}")
    return value


def _extents(entry: Any, key: str) -> tuple[int, ...]:
    extents = tuple(_get(entry, key, list))
    if not all(type(extent) is int and 1 <= extent <= 1024 for extent in extents):
        raise ValueError(f"'{key}' cannot be {list(extents)!r:.60}")
    return extents
