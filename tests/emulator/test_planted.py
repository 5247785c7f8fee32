"""Faults that enter after the IR. The simulator cannot see them, and the gate's emulator tier must."""

import hashlib
import json
import re
import shutil

import pytest

from emulator.kernels import find, without
from wavesmith.errors import WavesmithError
from wavesmith.gates.numerics import check
from wavesmith.toolchain import Toolchain, compile_llvm

GEMM, INDEXER = "gemm/dense/bf16_aligned", "dsa/indexer/glm_hi32"
WRONG_VALUES = r"elements are wrong"


@pytest.fixture
def gate(built, request):
    """Runs the gate on a copy of a built cell, with other code in it."""

    def run(config, arch, code, device="emulator"):
        folder = built / "planted" / request.node.originalname / config
        shutil.copytree(built / "build" / config, folder, dirs_exist_ok=True)
        manifest = folder / f"{arch}-llvm22.json"
        manifest.with_suffix(".hsaco").write_bytes(code)
        manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"sha256": hashlib.sha256(code).hexdigest()}))
        return check(built, str(manifest), config.rpartition("/")[0], device, shapes=1, seed=0)

    return run


def truncate(match):
    result, lanes, operand = match.groups()
    return f"""{result}.bits = bitcast <{lanes} x float> {operand} to <{lanes} x i32>
      {result}.high = lshr <{lanes} x i32> {result}.bits, splat (i32 16)
      {result}.short = trunc <{lanes} x i32> {result}.high to <{lanes} x i16>
      {result} = bitcast <{lanes} x i16> {result}.short to <{lanes} x bfloat>"""


FAULTS = {
    "swapped MFMA operands": (GEMM, r"(@llvm\.amdgcn\.mfma\S+\()([^,]+), ([^,]+),", r"\1\3, \2,", WRONG_VALUES),
    "truncated bf16": (GEMM, r"(\S+) = fptrunc <(\d+) x float> (\S+) to <\d+ x bfloat>", truncate, WRONG_VALUES),
    "an extra argument": (GEMM, r"(amdgpu_kernel void @\w+\()", r"\1i64 %extra, ", r"takes \d+ bytes of arguments"),
    "a shifted argument": (GEMM, r"(i32 %arg\.n), (i32 %arg\.k)", r"\2, \1", f"{WRONG_VALUES}|outside the launch's"),
    "a wrong shuffle lane": (INDEXER, r"(\.other = xor i32 \S+), 128", r"\1, 64", WRONG_VALUES),
}


@pytest.mark.parametrize(("config", "pattern", "replacement", "says"), FAULTS.values(), ids=FAULTS)
def test_a_fault_in_the_lowering_passes_the_simulator_and_fails_the_emulator(
    built, gate, config, pattern, replacement, says
):
    text = (built / "build" / config / "gfx942-llvm22.ll").read_text()
    assert gate(config, "gfx942", (built / "build" / config / "gfx942-llvm22.hsaco").read_bytes()) == "1 shape"
    faulty, places = re.subn(pattern, replacement, text)
    assert places
    code = compile_llvm(faulty, "gfx942", Toolchain(22)).code
    assert gate(config, "gfx942", code, "simulator") == "1 shape"
    with pytest.raises(WavesmithError, match=says):
        gate(config, "gfx942", code)


@pytest.mark.parametrize(
    ("arch", "counter", "says"),
    [
        ("gfx942", "vmcnt", "uses a register"),
        ("gfx942", "lgkmcnt", "uses a register"),
        ("gfx950", r"vmcnt\(4\)", "LDS"),
    ],
)
def test_a_code_object_with_one_wait_removed_fails(built, gate, arch, counter, says):
    code = (built / "build" / GEMM / f"{arch}-llvm22.hsaco").read_bytes()
    address = find(code, f"s_waitcnt {counter}")[0][0]
    with pytest.raises(WavesmithError, match=f"at 0x.*{says}.*before a wait covers that load"):
        gate(GEMM, arch, without(code, address))
