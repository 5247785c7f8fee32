from typing import Any

import ml_dtypes
import numpy as np

CODES = [0x00, 0x01, 0x38, 0x7E, 0x7F, 0x80, 0xC4, 0xFF]


def defaults(spec: Any) -> dict[str, Any]:
    return {"count": -3}


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    return {"codes": np.array(CODES, np.uint8).view(np.int8)}


def listed(values: Any) -> str:
    return f"[{', '.join(f'{float(value):.9g}' for value in values)}]"


def printed(spec: Any, args: dict[str, Any]) -> str:
    x, count, codes = args["x"], args["count"], args["codes"].astype(np.int8)
    value = np.float32(x[0, 0])
    lines = [
        'text: 100% "quoted" back\\slash, naïve π',
        "thread 0 odd=f even=t",
        "thread 1 odd=t even=f",
        "thread 2 odd=f even=t",
        f"i32 {count} u32 {count % 2**32} hex {count % 2**32:08x} i64 {count * 2**40}",
        f"f32 {float(value):.9g} f16 {float(np.float16(value)):.9g} bf16 {float(ml_dtypes.bfloat16(value)):.9g}"
        f" fixed {float(value):.3f} bits {value.view(np.uint32):08x}",
        f"row {listed(x[0])} over zero {listed((x[0] - x[0, 0]) / 0.0)}",
        f"ocp {listed(codes.view(ml_dtypes.float8_e4m3fn))} fnuz {listed(codes.view(ml_dtypes.float8_e4m3fnuz))}",
        "global <address> shared <address>",
        *(f"x[{row}, {column}] = {x[row, column]:.2e}" for row, column in np.ndindex(x.shape)),
    ]
    return "".join(f"{line}\n" for line in lines)
