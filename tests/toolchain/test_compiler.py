import os
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

import wavesmith
from wavesmith.errors import WavesmithError
from wavesmith.toolchain import Toolchain, assembly, compile_llvm, data_layout, disassembler, read_code_object
from wavesmith.toolchain.packages import DISASSEMBLER, library_folders


def kernel(body="", name="k", convention="amdgpu_kernel"):
    return f"define {convention} void @{name}(ptr addrspace(1) %p, i32 %i) {{\n{body}\nret void\n}}\n"


STORE = kernel("store i32 %i, ptr addrspace(1) %p")
PTX = kernel("store i32 %i, ptr addrspace(1) %p", convention="ptx_kernel")
PRINTS = "declare i64 @__ockl_printf_begin(i64)\n" + kernel("call i64 @__ockl_printf_begin(i64 0)")


def in_new_process(script, folder, given=None):
    environment = dict(os.environ, PYTHONPATH=str(Path(wavesmith.__file__).parents[1]))
    command = [sys.executable, "-W", "error", "-c", "import pickle, sys\nfrom wavesmith.toolchain import *\n" + script]
    done = subprocess.run(command, cwd=folder, env=environment, input=pickle.dumps(given), capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout


def test_each_flavor_is_compiled_by_the_llvm_that_it_names(toolchain):
    compiled = compile_llvm(STORE, "gfx942", toolchain)
    assert compiled.version.startswith(f"{toolchain.major}.")
    assert compiled.target["features"] == {"xnack": "any", "sramecc": "any"}
    assert read_code_object(compiled.code).arch == "gfx942"
    assert "global_store_dword" in assembly(compiled.code, "gfx942")


def test_the_code_object_version_is_read_from_the_object(toolchain):
    for version in (5, 6):
        flag = f'!llvm.module.flags = !{{!0}}\n!0 = !{{i32 1, !"amdhsa_code_object_version", i32 {version}00}}'
        assert compile_llvm(STORE + flag, "gfx1201", toolchain).target["code_object_version"] == version


def test_resources_are_the_largest_among_the_kernels(toolchain):
    shared = kernel("%a = getelementptr i32, ptr addrspace(3) @s, i32 %i\nstore volatile i32 1, ptr addrspace(3) %a")
    private = kernel(
        "%b = alloca [999 x i32], addrspace(5)\n%a = getelementptr i32, ptr addrspace(5) %b, i32 %i\n"
        "store volatile i32 1, ptr addrspace(5) %a",
        name="other",
    )
    resources = compile_llvm(
        "@s = addrspace(3) global [64 x i32] poison\n" + shared + private, "gfx942", toolchain
    ).resources
    assert resources["lds_bytes"] == 256
    assert 3996 <= resources["scratch_bytes"] <= 4016
    assert resources["vgprs"] > 0 and resources["sgprs"] > 0


def test_bytes_depend_on_neither_the_folder_nor_earlier_compiles(toolchain, tmp_path):
    compile_llvm(PRINTS, "gfx942", toolchain)
    script = "sys.stdout.buffer.write(compile_llvm(*pickle.load(sys.stdin.buffer)).code)"
    assert (
        in_new_process(script, tmp_path, (STORE, "gfx942", toolchain)) == compile_llvm(STORE, "gfx942", toolchain).code
    )


def test_ptx_needs_no_linker_fetch_or_elf_reader(tmp_path):
    script = (
        "sys.modules.update(dict.fromkeys(['ziglang', 'rattler', 'elftools', 'platformdirs', 'numpy', 'llvmlite']))\n"
        "pickle.dump(compile_llvm(pickle.load(sys.stdin.buffer), 'sm_90a', Toolchain(22)), sys.stdout.buffer)"
    )
    compiled = pickle.loads(in_new_process(script, tmp_path, PTX))
    assert ".target sm_90a" in assembly(compiled.code, "sm_90a")
    assert compiled.resources == dict.fromkeys(["vgprs", "sgprs", "lds_bytes", "scratch_bytes"])


def test_the_device_library_is_linked_only_into_a_kernel_that_calls_it(toolchain):
    printing = compile_llvm(PRINTS, "gfx950", toolchain).code
    assert b"hidden_hostcall_buffer" in printing
    assert list(read_code_object(printing).functions) == ["k"]
    silent = compile_llvm("; call i64 @__ockl_printf_begin(i64 0)\n" + STORE, "gfx950", toolchain).code
    assert b"hostcall" not in silent and b"ockl" not in silent


@pytest.mark.parametrize(
    ("text", "arch", "says"),
    [
        ("\n\nnonsense", "gfx942", ":3:1: error"),
        (kernel("%a = add i32 %b, 1\n%b = add i32 %a, 1"), "gfx942", "does not dominate"),
        ("declare void @llvm.amdgcn.misspelt()\n" + kernel("call void @llvm.amdgcn.misspelt()"), "gfx942", "misspelt"),
        ("declare void @missing()\n" + kernel("call void @missing()"), "gfx942", "undefined symbol: missing"),
        ("declare i32 @missing()\n" + kernel("call i32 @missing()", "k", "ptx_kernel"), "sm_90a", "symbol: missing"),
        (kernel("call void @llvm.amdgcn.s.wait.dscnt(i16 0)"), "gfx942", "s.wait.dscnt"),
    ],
    ids=["syntax", "verifier", "misspelt", "undefined", "undefined in ptx", "abort"],
)
def test_a_failure_is_an_error_with_llvms_message_and_the_next_compile_works(toolchain, text, arch, says):
    with pytest.raises(WavesmithError, match=says):
        compile_llvm(text, arch, toolchain)
    assert compile_llvm(STORE, "gfx942", toolchain).code.startswith(b"\x7fELF")


def test_an_unknown_cpu_is_an_error_every_time(toolchains):
    for _ in range(2):
        with pytest.raises(WavesmithError, match="'gfx1250' is not a recognized processor"):
            compile_llvm(kernel(), "gfx1250", toolchains[20])


@pytest.mark.parametrize(("flavor", "neighbour"), [(20, 22), (22, 20), (23, 20)])
def test_a_data_layout_copied_from_a_neighbour_is_refused(toolchains, flavor, neighbour):
    own, copied = (f'target datalayout = "{data_layout("gfx942", toolchains[n])}"\n' for n in (flavor, neighbour))
    compile_llvm(own + STORE, "gfx942", toolchains[flavor])
    with pytest.raises(WavesmithError, match="the compiler's own is"):
        compile_llvm(copied + STORE, "gfx942", toolchains[flavor])


def own_library():
    return next(library_folders([DISASSEMBLER])[-1].glob("libLLVM.so*"))


def test_a_flavor_can_be_a_library_of_the_users_own(toolchains, monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", os.pathsep.join(map(str, library_folders([]))))
    own = Toolchain.from_entry(23, {"library": str(own_library())})
    assert compile_llvm(STORE, "gfx942", own) == compile_llvm(STORE, "gfx942", toolchains[23])


def test_another_llvm_never_stands_in_for_a_flavor(toolchains):
    for toolchain, version in ((Toolchain(24), "22.1"), (Toolchain(21, toolchains[20].packages), "20.1")):
        with pytest.raises(WavesmithError, match=f"LLVM {toolchain.major} is not available.*version {version}"):
            compile_llvm(STORE, "gfx942", toolchain)


def test_a_missing_toolchain_says_how_to_narrow(tmp_path):
    with pytest.raises(WavesmithError, match=r"libLLVM\.so.*`llvm=22`"):
        compile_llvm(STORE, "gfx942", Toolchain(20, library=tmp_path / "libLLVM.so"))


def test_the_disassembler_is_per_cpu_and_marks_what_it_cannot_read():
    end, half = bytes.fromhex("000081bf"), bytes.fromhex("2239147f")
    assert disassembler("gfx942")(end + b"\xff" * 4, 256) == [(256, 4, "s_endpgm"), (260, 4, ".long 0xffffffff")]
    assert disassembler("gfx1201")(end, 0) != [(0, 4, "s_endpgm")]
    assert "v10.h" in disassembler("gfx1201")(half, 0)[0][2]


def test_a_damaged_code_object_is_refused():
    code = compile_llvm(STORE, "gfx942", Toolchain(22)).code
    for damaged in (b"", b"text", code[:64], code[: len(code) // 2], Path(sys.executable).read_bytes()):
        with pytest.raises(WavesmithError, match="not a whole AMDGPU code object"):
            read_code_object(damaged)


PAIRS = kernel("""
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr <4 x float>, ptr addrspace(1) %p, i32 %t
  %x = load <4 x float>, ptr addrspace(1) %at
  %y = fmul <4 x float> %x, %x
  store <4 x float> %y, ptr addrspace(1) %at""")


@pytest.mark.parametrize("text", [PAIRS, PAIRS + PRINTS.replace("@k", "@prints")], ids=["plain", "printing"])
def test_an_erratums_setting_holds_for_its_archs_and_no_other(toolchain, text):
    order = ["gfx1201", "gfx1100", "gfx1201", "gfx1151", "gfx942", "gfx950", "gfx942"]
    codes = [compile_llvm(text, arch, toolchain).code for arch in order]
    paired = [bool(re.search("v_dual|v_pk_mul_f32", assembly(*each))) for each in zip(codes, order, strict=True)]
    assert paired == [True, False, True, False, True, False, True]
    assert (codes[0], codes[4]) == (codes[2], codes[6])
