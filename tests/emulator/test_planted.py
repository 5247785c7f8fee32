"""Faults that enter after the IR. The simulator cannot see them, and the gate's emulator tier must."""

import hashlib
import json
import re
import shutil

import pytest

from emulator.kernels import FLAVORS, find, without
from wavesmith.errors import WavesmithError
from wavesmith.gates.numerics import check
from wavesmith.toolchain import Toolchain, compile_llvm

GEMM, INDEXER = "gemm/dense/bf16_aligned/gfx942-llvm22", "dsa/indexer/glm_hi32/gfx942-llvm22"
DIRECT, MX = "gemm/dense/bf16_aligned/gfx950-llvm22", "gemm/mx/mxfp8/gfx1250-llvm23"
WRONG_VALUES = r"elements are wrong"


@pytest.fixture
def gate(built, request):
    """Runs the gate on a copy of a built cell, with other code in it."""

    def run(cell, code, device="emulator"):
        config, _, name = cell.rpartition("/")
        folder = built / "planted" / request.node.originalname / config
        shutil.copytree(built / "build" / config, folder, dirs_exist_ok=True)
        manifest = folder / f"{name}.json"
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
    "swapped WMMA scales": (MX, r"(i32 %\S+)(, i32 0, i32 0, )(i32 %\S+)(, i1 false)", r"\3\2\1\4", WRONG_VALUES),
    "a wrong WMMA format": (MX, r"(f8f6f4\(i32) 0", r"\1 1", WRONG_VALUES),
    "a copy's wait one short": (MX, r"(wait\.asynccnt\(i16) 8", r"\1 9", "is loading, before a wait"),
    "masked copies that write no zeros": (MX, r"store <4 x i32> zeroinitializer, .*\.rest.*", "", WRONG_VALUES),
}


@pytest.mark.parametrize(("cell", "pattern", "replacement", "says"), FAULTS.values(), ids=FAULTS)
def test_a_fault_in_the_lowering_passes_the_simulator_and_fails_the_emulator(
    built, gate, cell, pattern, replacement, says
):
    assert gate(cell, (built / "build" / f"{cell}.hsaco").read_bytes()) == "1 shape"
    faulty, places = re.subn(pattern, replacement, (built / "build" / f"{cell}.ll").read_text())
    assert places
    arch, llvm = cell.rpartition("/")[2].split("-llvm")
    code = compile_llvm(faulty, arch, Toolchain.from_entry(int(llvm), FLAVORS[int(llvm)])).code
    assert gate(cell, code, "simulator") == "1 shape"
    with pytest.raises(WavesmithError, match=says):
        gate(cell, code)


@pytest.mark.parametrize(
    ("cell", "wait", "says"),
    [
        (GEMM, "s_waitcnt vmcnt", "uses a register.*before a wait covers that load"),
        (GEMM, "s_waitcnt lgkmcnt", "uses a register.*before a wait covers that load"),
        (DIRECT, r"s_waitcnt vmcnt\(4\)", "LDS.*before a wait covers that load"),
        (MX, "s_wait_kmcnt", "uses a register.*before a wait covers that load"),
        (MX, "s_wait_asynccnt 0x8", "LDS.*before a wait covers that load"),
        (MX, "s_wait_xcnt", "overwrites a register.*before a wait on XCNT"),
    ],
)
def test_a_code_object_with_one_wait_removed_fails(built, gate, cell, wait, says):
    code = (built / "build" / f"{cell}.hsaco").read_bytes()
    with pytest.raises(WavesmithError, match=f"at 0x.*{says}"):
        gate(cell, without(code, find(code, wait)[0][0]))
