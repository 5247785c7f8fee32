"""What each arithmetic instruction computes, by its name without `v_` or `s_`. All generations share the table."""

import operator
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from wavesmith.emulator.instruction import Array

Function = Callable[..., Any]


class Meaning(NamedTuple):
    results: list[str]
    sources: list[str]
    function: Function


Table = dict[str, Meaning]
MEANINGS: Table = {}


def define(names: str, signature: str, function: Function, types: str = "-", table: Table = MEANINGS) -> None:
    """Adds each name at each of `types`, which `T` stands for. A result is converted to its type afterwards."""
    for type in types.split():
        sources, results = signature.replace("T", type).split("->")
        for name in names.replace("T", type).split():
            table[name] = Meaning(results.split(), sources.split(), function)


def signed(a: Array) -> Array:
    return a.view(f"i{a.itemsize}")


def unsigned(a: Array) -> Array:
    return a.view(f"u{a.itemsize}")


def wide(a: Array) -> Array:
    return a.astype({"i": np.int64, "u": np.uint64}.get(a.dtype.kind, np.float64))


def shift(count: Array, a: Array) -> Array:
    """The bits of `count` that a shift of `a` uses, in `a`'s type."""
    return np.asarray(count & 8 * a.itemsize - 1).astype(a.dtype, copy=False)


def field(a: Array, offset: Array, width: Array) -> Array:
    """Bits of `a`, extended as its type says."""
    spare = (8 * a.itemsize - np.minimum(width, 8 * a.itemsize)).astype(a.dtype)
    return np.where(width == 0, 0, a >> shift(offset, a) << spare >> spare)


def lowest_one(a: Array) -> Array:
    return np.where(a == 0, -1, np.bitwise_count((a & -a) - 1).astype(np.int32))


def leading_zeros(a: Array) -> Array:
    """Counts copies of the sign bit for a signed type. It is -1 where all bits are alike."""
    bits = 8 * a.itemsize
    a = unsigned(np.where(a < 0, ~a, a))
    for step in (1, 2, 4, 8, 16, 32):
        a = a | a >> step
    return np.where(a == 0, -1, bits - np.bitwise_count(a).astype(np.int32))


def _reverse(a: Array) -> Array:
    bits = np.unpackbits(a.byteswap().view(np.uint8), axis=1)
    return np.packbits(bits, axis=1, bitorder="little").view(a.dtype)


def _low24(a: Array) -> Array:
    return wide(a << 8 >> 8)


def with_carry(total: Array) -> tuple[Array, Array]:
    return total, total >> 32 != 0


def _saturating_add(a: Array, b: Array) -> Array:
    return np.asarray(np.clip(wide(a) + b, np.iinfo(a.dtype).min, np.iinfo(a.dtype).max))


def _mad64(a: Array, b: Array, c: Array) -> tuple[Array, Array]:
    product = wide(a) * b
    total = product + c
    carry = unsigned(total) < unsigned(c)
    return total, carry ^ (product < 0) ^ (c < 0)  # Bit 64 of the sum.


def _permute_bytes(a: Array, b: Array, selector: Array) -> Array:
    both = wide(a) << 32 | b
    result = np.zeros((1, 1), np.uint64)
    for place in (0, 8, 16, 24):
        choice = selector >> place & 0xFF
        byte = both >> 8 * choice & 0xFF
        if (choice > 7).any():
            sign = (both >> 16 * (choice & 3) + 15 & 1) * 0xFF
            byte = np.select([choice < 8, choice < 12, choice == 12], [byte, sign, np.uint64(0)], 0xFF)
        result = result | byte << place
    return result


def pack(low: Array, high: Array) -> Array:
    return np.asarray(unsigned(high).astype(np.uint32) << 16 | unsigned(low) & 0xFFFF)


def _dot(element: Any, total: Any) -> Function:
    def dot(a: Array, b: Array, c: Array) -> Array:
        x, y = (np.ascontiguousarray(word)[..., None].view(element).astype(total) for word in (a, b))
        return np.asarray((x * y).sum(axis=2) + c)

    return dot


def fma(a: Array, b: Array, c: Array) -> Array:
    """A product of narrower floats is exact in float64."""
    return np.asarray(wide(a) * b + c)


def flush(a: Array) -> Array:
    return np.where(np.abs(a) < 2.0**-126, a * 0, a) if a.dtype == np.float32 else a


def _approximate(function: Function) -> Function:
    """The transcendental unit is good to one unit in the last place, and has no f32 denormals."""
    return lambda a: flush(function(wide(flush(a))).astype(a.dtype))


def larger(a: Array, b: Array) -> Array:
    """A NaN loses to a number, and -0 to +0."""
    return np.where(a == b, (unsigned(a) & unsigned(b)).view(a.dtype), np.where((a > b) | (b != b), a, b))


def smaller(a: Array, b: Array) -> Array:
    return np.where(a == b, (unsigned(a) | unsigned(b)).view(a.dtype), np.where((a < b) | (b != b), a, b))


def _median(a: Array, b: Array, c: Array) -> Array:
    low = smaller(a, b)
    return np.where((a != a) | (b != b) | (c != c), smaller(low, c), larger(low, smaller(larger(a, b), c)))


def _to_integer(type: Any) -> Function:
    return lambda a: np.clip(np.nan_to_num(np.trunc(wide(a))), np.iinfo(type).min, np.iinfo(type).max)


def _toward_zero(a: Array) -> Array:
    nearest = a.astype(np.float16)
    return np.asarray(unsigned(nearest) - (np.abs(nearest) > np.abs(a)))


def _is_class(a: Array, classes: Array) -> Array:
    info = np.finfo(a.dtype)
    size = (a != 0).astype(np.uint32) + (np.abs(a) >= info.smallest_normal) + np.isinf(a)
    number = np.where(np.signbit(a), 5 - size, 6 + size)
    return np.asarray(classes >> np.where(a != a, unsigned(a) >> info.nmant - 1 & 1, number) & 1 != 0)


def _exponent(a: Array) -> Array:
    return np.asarray(signed(a) >> 23 & 0xFF)


def _divide_scale(a: Array, below: Array, above: Array) -> tuple[Array, Array]:
    """Scales one side of `above / below`, or both, so that the steps of a division meet no denormal."""
    tiny = 2.0**-126
    huge_divisor, tiny_quotient = np.abs(below) > 1 / tiny, np.abs(wide(above) / below) < tiny
    cases = [
        (_exponent(above) - _exponent(below) >= 96, 64 * (a == below), True),
        (np.abs(below) < tiny, 64, False),
        (huge_divisor & tiny_quotient, -64 * (a == below), True),
        (huge_divisor, -64, False),
        (tiny_quotient, 64 * (a == above), True),
        (_exponent(above) <= 23, 64, False),
    ]
    conditions, powers, uneven = zip(*cases, strict=True)
    scaled = np.where((above == 0) | (below == 0), np.nan, np.ldexp(a, np.select(conditions, powers, 0)))
    return scaled, np.select(conditions, uneven, False)


def _divide_fixup(quotient: Array, below: Array, above: Array) -> Array:
    exact = (wide(above) / below).astype(above.dtype)
    special = ~np.isfinite(exact) | (exact == 0)
    return np.where(special, exact, np.copysign(quotient, exact))


INTEGERS, BITS, FLOATS = "u16 i16 u32 i32 u64 i64", "b16 b32 b64", "f16 bf16 f32 f64"
_BINARY, _TERNARY = "T T -> T", "T T T -> T"

define("mov_T accvgpr_read_T accvgpr_write_T accvgpr_mov_T", "T -> T", lambda a: a, BITS)
define("cndmask_T", "T T mask -> T", lambda a, b, on: np.where(on, b, a), BITS)
define("not_T", "T -> T", np.invert, BITS)
define("and_T", _BINARY, np.bitwise_and, BITS)
define("or_T", _BINARY, np.bitwise_or, BITS)
define("xor_T", _BINARY, np.bitwise_xor, BITS)
define("xnor_T", _BINARY, lambda a, b: ~(a ^ b), BITS)
define("or3_b32", "u32 u32 u32 -> u32", lambda a, b, c: a | b | c)
define("xor3_b32", "u32 u32 u32 -> u32", lambda a, b, c: a ^ b ^ c)
define("and_or_b32", "u32 u32 u32 -> u32", lambda a, b, c: a & b | c)
define("bfi_b32", "u32 u32 u32 -> u32", lambda a, b, c: a & b | ~a & c)
define("bfe_T", "T u32 u32 -> T", lambda a, offset, width: field(a, offset, width & 31), "u32 i32")
define("bfm_b32", "u32 u32 -> u32", lambda width, offset: (1 << (width & 31)) - 1 << (offset & 31))
define("bfrev_T brev_T", "T -> T", _reverse, "b32 b64")
define("bcnt_u32_b32", "u32 u32 -> u32", lambda a, b: np.bitwise_count(a) + b)
define("ffbl_T ctz_i32_T ff1_i32_T", "T -> i32", lowest_one, "b32 b64")
define("ffbh_T clz_i32_T flbit_i32_T", "T -> i32", leading_zeros, "u32 b32 u64 b64")
define("ffbh_i32 cls_i32 flbit_i32", "i32 -> i32", leading_zeros)
define("perm_b32", "u32 u32 u32 -> u32", _permute_bytes)
define("alignbit_b32", "u32 u32 u32 -> u32", lambda a, b, c: (wide(a) << 32 | b) >> (c & 31))
define("alignbyte_b32", "u32 u32 u32 -> u32", lambda a, b, c: (wide(a) << 32 | b) >> 8 * (c & 3))
for _count, _bits, _signed in (("u16", "b16", "i16"), ("u32", "b32 b64", "i32 i64")):
    define("lshlrev_T", f"{_count} T -> T", lambda n, a: a << shift(n, a), _bits)
    define("lshrrev_T ashrrev_T", f"{_count} T -> T", lambda n, a: a >> shift(n, a), f"{_bits} {_signed}")
define("lshl_or_b32", "u32 u32 u32 -> u32", lambda a, n, c: a << (n & 31) | c)
define("lshl_add_u32", "u32 u32 u32 -> u32", lambda a, n, c: (a << (n & 31)) + c)
define("lshl_add_u64", "u64 u32 u64 -> u64", lambda a, n, c: (a << (n & 7)) + c)
define("add_lshl_u32", "u32 u32 u32 -> u32", lambda a, b, n: a + b << (n & 31))

define("add_T add_nc_T", _BINARY, np.add, f"{INTEGERS} {FLOATS}")
define("sub_T sub_nc_T", _BINARY, np.subtract, f"{INTEGERS} {FLOATS}")
define("subrev_T subrev_nc_T", _BINARY, lambda a, b: b - a, f"{INTEGERS} {FLOATS}")
define("mul_T mul_lo_T", _BINARY, np.multiply, f"{INTEGERS} {FLOATS}")
define("add3_u32", "u32 u32 u32 -> u32", lambda a, b, c: a + b + c)
define("xad_u32", "u32 u32 u32 -> u32", lambda a, b, c: (a ^ b) + c)
define("sad_u32", "u32 u32 u32 -> u32", lambda a, b, c: np.maximum(a, b) - np.minimum(a, b) + c)
define("add_co_u32", "u32 u32 -> u32 mask", lambda a, b: with_carry(wide(a) + b))
define("sub_co_u32", "u32 u32 -> u32 mask", lambda a, b: with_carry(wide(a) - b))
define("subrev_co_u32", "u32 u32 -> u32 mask", lambda a, b: with_carry(wide(b) - a))
define("addc_co_u32 add_co_ci_u32", "u32 u32 mask -> u32 mask", lambda a, b, c: with_carry(wide(a) + b + c))
define("subb_co_u32 sub_co_ci_u32", "u32 u32 mask -> u32 mask", lambda a, b, c: with_carry(wide(a) - b - c))
define("subbrev_co_u32 subrev_co_ci_u32", "u32 u32 mask -> u32 mask", lambda a, b, c: with_carry(wide(b) - a - c))
define("mul_hi_T", _BINARY, lambda a, b: wide(a) * b >> 32, "u32 i32")
define("mad_T mad_legacy_T", _TERNARY, lambda a, b, c: a * b + c, "u16 i16 u32")
define("add_max_T", _TERNARY, lambda a, b, c: np.maximum(_saturating_add(a, b), c), "u16 i16 u32 i32")
define("add_min_T", _TERNARY, lambda a, b, c: np.minimum(_saturating_add(a, b), c), "u16 i16 u32 i32")
for _sign in "ui":
    _type = f"{_sign}32"
    define(f"mul_T_{_sign}24", _BINARY, lambda a, b: _low24(a) * _low24(b), _type)
    define(f"mul_hi_T_{_sign}24", _BINARY, lambda a, b: _low24(a) * _low24(b) >> 32, _type)
    define(f"mad_T_{_sign}24", _TERNARY, lambda a, b, c: _low24(a) * _low24(b) + c, _type)
    define(f"mad_T_{_sign}16", f"{_sign}16 {_sign}16 T -> T", lambda a, b, c: wide(a) * b + c, _type)
    define(f"mad_{_sign}64_T mad_co_{_sign}64_T", f"T T {_sign}64 -> {_sign}64 mask", _mad64, _type)
    define(f"mad_nc_{_sign}64_T", f"T T {_sign}64 -> {_sign}64", lambda a, b, c: wide(a) * b + c, _type)
    define(f"dot4_T_{_sign}8 dot4c_T_{_sign}8", "u32 u32 T -> T", _dot(f"{_sign}1", np.int64), _type)

for _types, _max, _min in ((INTEGERS, np.maximum, np.minimum), (FLOATS, larger, smaller)):
    for _name, _pick, _other, _then in (("max", _max, "min", _min), ("min", _min, "max", _max)):
        define(f"{_name}_T {_name}_num_T", _BINARY, _pick, _types)
        define(f"{_name}3_T {_name}3_num_T", _TERNARY, lambda a, b, c, f=_pick: f(f(a, b), c), _types)
        _both = f"{_name}{_other}_T {_name}{_other}_num_T"
        define(_both, _TERNARY, lambda a, b, c, f=_pick, g=_then: g(f(a, b), c), _types)
for _name, _pick in (("maximum", larger), ("minimum", smaller)):  # These let a NaN win.
    define(f"{_name}_T", _BINARY, lambda a, b, f=_pick: np.where((a != a) | (b != b), a + b, f(a, b)), FLOATS)
    _pick = MEANINGS[f"{_name}_f32"].function
    define(f"{_name}3_T", _TERNARY, lambda a, b, c, f=_pick: f(f(a, b), c), FLOATS)
define("med3_T med3_num_T", _TERNARY, _median, f"{INTEGERS} {FLOATS}")

define("fma_T fmac_T fmaak_T fmamk_T", _TERNARY, fma, "f16 bf16 f32")
define("mad_f32 mac_f32 madak_f32 madmk_f32", "f32 f32 f32 -> f32", lambda a, b, c: flush(flush(a * b) + flush(c)))
define("dot2_f32_f16 dot2c_f32_f16 dot2acc_f32_f16", "u32 u32 f32 -> f32", _dot(np.float16, np.float64))
define("ldexp_f32", "f32 i32 -> f32", np.ldexp)
define("ldexp_f16", "f16 i16 -> f16", np.ldexp)
define("frexp_mant_f32", "f32 -> f32", lambda a: np.frexp(a)[0])
define("frexp_exp_i32_f32", "f32 -> i32", lambda a: np.where(np.isfinite(a), np.frexp(a)[1], 0))
define("fract_T", "T -> T", lambda a: np.minimum(a - np.floor(a), 1 - np.finfo(a.dtype).epsneg), FLOATS)
for _name, _round in {"floor": np.floor, "ceil": np.ceil, "trunc": np.trunc, "rndne": np.rint}.items():
    define(f"{_name}_T", "T -> T", _round, FLOATS)
_TRANSCENDENTAL: dict[str, Function] = {
    "exp": np.exp2,
    "log": np.log2,
    "sqrt": np.sqrt,
    "rcp": np.reciprocal,
    "rcp_iflag": np.reciprocal,
    "rsq": lambda a: 1 / np.sqrt(a),
    "sin": lambda turns: np.sin(2 * np.pi * (turns - np.rint(turns))),
    "cos": lambda turns: np.cos(2 * np.pi * (turns - np.rint(turns))),
}
for _name, _function in _TRANSCENDENTAL.items():
    define(f"{_name}_T s_{_name}_T", "T -> T", _approximate(_function), "f16 bf16 f32")
define("div_scale_f32", "f32 f32 f32 -> f32 mask", _divide_scale)
define(  # It undoes an uneven `div_scale`: `c` is the quotient so far, and its size tells which way that went.
    "div_fmas_f32",
    "f32 f32 f32 mask -> f32",
    lambda a, b, c, uneven: np.ldexp(fma(a, b, c), uneven * np.where(_exponent(c) > 127, 64, -64)),
)
define("div_fixup_T", _TERNARY, _divide_fixup, "f16 f32")

for _pair in ("f32_i32", "f32_u32", "f32_f16", "f16_f32", "f16_i16", "f16_u16", "f64_f32", "f32_f64", "f64_i32",
              "f64_u32", "u32_u16", "i32_i16"):  # fmt: skip
    define(f"cvt_{_pair}", " -> ".join(reversed(_pair.split("_"))), lambda a: a)
for _type, _dtype in {"i32": np.int32, "u32": np.uint32, "i16": np.int16, "u16": np.uint16}.items():
    define(f"cvt_{_type}_T", f"T -> {_type}", _to_integer(_dtype), FLOATS)
for _byte in range(4):
    define(f"cvt_f32_ubyte{_byte}", "u32 -> f32", lambda a, n=8 * _byte: a >> n & 0xFF)
define("cvt_f32_bf16", "bf16 -> f32", lambda a: a)
define("cvt_hi_f32_f16", "u32 -> f32", lambda a: (a >> 16).astype(np.uint16).view(np.float16))
define("cvt_pk_bf16_f32", "f32 f32 -> u32", lambda a, b: pack(a.astype("bfloat16"), b.astype("bfloat16")))
define("cvt_pk_f16_f32", "f32 f32 -> u32", lambda a, b: pack(a.astype(np.float16), b.astype(np.float16)))
define("cvt_pkrtz_f16_f32 cvt_pk_rtz_f16_f32", "f32 f32 -> u32", lambda a, b: pack(_toward_zero(a), _toward_zero(b)))
define("cvt_pk_i16_i32", "i32 i32 -> u32", lambda a, b: pack(a.clip(-0x8000, 0x7FFF), b.clip(-0x8000, 0x7FFF)))
define("cvt_pk_u16_u32", "u32 u32 -> u32", lambda a, b: pack(a.clip(0, 0xFFFF), b.clip(0, 0xFFFF)))
define("pack_b32_f16", "f16 f16 -> u32", pack)
define("dot2_f32_bf16 dot2c_f32_bf16 dot2acc_f32_bf16", "u32 u32 f32 -> f32", _dot("bfloat16", np.float64))

_ORDERS: dict[str, Function] = {name: getattr(operator, name) for name in ("lt", "le", "gt", "ge", "eq", "ne")}
_ORDERS |= {"lg": lambda a, b: (a < b) | (a > b), "o": lambda a, b: (a == a) & (b == b)}
for _name, _function in _ORDERS.items():
    define(f"cmp_{_name}_T", "T T -> mask", _function, f"{INTEGERS} {FLOATS}")
    define(f"cmp_{'u' if _name == 'o' else 'n' + _name}_T", "T T -> mask", lambda a, b, f=_function: ~f(a, b), FLOATS)
define("cmp_class_f32", "f32 u32 -> mask", _is_class)
define("cmp_class_f16", "f16 u16 -> mask", _is_class)
