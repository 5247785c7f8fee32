import subprocess
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from elftools.elf.elffile import ELFFile

from native.building import build, library, lowering
from wavesmith.errors import WavesmithError
from wavesmith.gates.parity import compare
from wavesmith.gates.samples import sample_module
from wavesmith.ir import OPS, format_module, parse_module
from wavesmith.ir.parser import MAX_BYTES, MAX_LINE_BYTES
from wavesmith.ir.table import SAME, Effects, Form, Pattern, integer, op
from wavesmith.lower import lower
from wavesmith.native.build import SOURCES, Compiler
from wavesmith.native.engine import NativeEngine
from wavesmith.toolchain import Toolchain, assembly, compile_llvm
from wavesmith.toolchain.compiler import zig

HEAD = "wavesmith-ir 1\narch {}\nkernel @k(%n: i32, %d: i64) threads=128 teams=1 shared=0 waves_per_eu=0 {{\n"


@pytest.fixture(scope="module")
def engine():
    return NativeEngine(lowering())


@pytest.fixture(scope="module")
def sample():
    return format_module(sample_module("gfx942", ["global.load", "approx.exp2", "wave.swap"]))


def test_an_op_added_in_one_place_is_lowered_by_both_engines(engine, tmp_path, request):
    request.addfinalizer(lambda: OPS.pop("arith.rotate"))
    op(
        "arith.rotate", (Pattern(("i32",)),), SAME, effects=Effects.PURE, doc="Rotates left.",
        attributes={"by": integer(1, 31)}, rules={"{by} != 13": "that is unlucky"}, numpy=np.roll,
        llvm=[Form("{r} = call {r.type} @llvm.fshl({0.arg}, {0.arg}, i32 {by})", lanewise=True)],
    )  # fmt: skip
    text = format_module(sample_module("gfx942", ["arith.rotate"]))
    with pytest.raises(WavesmithError, match=r"there is no op 'arith\.rotate'"):
        engine.verify(text.encode())

    rebuilt = NativeEngine(build(tmp_path))
    lowered = rebuilt.lower(text.encode(), 22).decode()
    assert lowered == lower(parse_module(text), 22)
    assert "v_alignbit_b32" in assembly(compile_llvm(lowered, "gfx942", Toolchain(22)).code, "gfx942")
    assert ["unlucky" in error.cause for error in compare(rebuilt, text.replace("by=1", "by=13"), 22)] == [True, True]


def test_the_c_program_in_the_docs_lowers_a_file_with_no_python(sample, tmp_path):
    program, ir = tmp_path / "lower", tmp_path / "k.ir"
    flags = ["-std=c99", "-O2", "-Wall", "-Werror", f"-I{SOURCES}", f"-Wl,-rpath,{library().parent}"]
    subprocess.run([zig(), "cc", *flags, SOURCES / "examples/lower.c", library(), "-o", program], check=True)

    ir.write_text(sample)
    done = subprocess.run([program, ir, "20"], capture_output=True, text=True, env={}, check=True)
    assert done.stdout == lower(parse_module(sample), 20)

    ir.write_text(sample.replace("arch gfx942", "arch gfx9"))
    done = subprocess.run([program, ir, "20"], capture_output=True, text=True, env={})
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith(f"{ir}:2: there is no arch 'gfx9'.")


def test_the_library_needs_only_libc_and_shows_only_its_c_api():
    with library().open("rb") as file:
        elf = ELFFile(file)
        needed = {tag.needed.split(".")[0] for tag in elf.get_section_by_name(".dynamic").iter_tags("DT_NEEDED")}
        shown = [s.name for s in elf.get_section_by_name(".dynsym").iter_symbols() if s["st_shndx"] != "SHN_UNDEF"]
    assert {name for name in needed if not name.startswith("ld-")} <= {"libc", "libm", "libdl", "libpthread"}
    assert "wavesmith_lower" in shown
    assert [name for name in shown if not name.startswith("wavesmith_")] == []


def test_ir_for_another_arch_or_a_newer_llvm_is_refused(engine, sample):
    assert engine.lower(sample.encode(), 22, arch="gfx942")
    with pytest.raises(WavesmithError, match="<ir>:2: this IR is for gfx942, not 'gfx950'"):
        engine.lower(sample.encode(), 22, arch="gfx950")
    errors = compare(engine, HEAD.format("gfx1250") + "}", 22)
    assert list(map(str, errors)) == ["<ir>:2: gfx1250 needs LLVM 23 or later, not 22."] * 2


def test_threads_share_the_engine(engine, sample):
    def attempt(text):
        try:
            return engine.lower(text.encode(), 22)
        except WavesmithError as error:
            return str(error)

    texts = [sample, sample.replace("i32", "i33")]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(attempt, texts * 50)) == list(map(attempt, texts)) * 50


def test_the_limits_on_size_are_exact(engine):
    longest = ";".ljust(MAX_LINE_BYTES, "x")
    text = (HEAD.format("gfx942") + "}" + f"\n{longest}" * (MAX_BYTES // MAX_LINE_BYTES))[:MAX_BYTES]
    assert [error.where for error in compare(engine, text.replace("x\n", "é\n", 1)[:-1], 22)] == ["<ir>:5"] * 2
    assert compare(engine, text, 22) == []
    assert ["IR text is limited" in error.cause for error in compare(engine, text + "x", 22)] == [True, True]


def test_a_small_file_cannot_ask_for_gigabytes_of_text(engine):
    line = "%{} = mma.wgmma_64x256x32_i8_shared %d, %d, %c, %b : i32x128\n"
    text = HEAD.format("sm_90a") + "%c = wgmma.blank : i32x128\n%b = const bits=1 : bool\n"
    with pytest.raises(WavesmithError, match="<ir>:2: LLVM text is limited"):
        engine.lower((text + "".join(map(line.format, range(10_000))) + "}").encode(), 22)


@pytest.mark.parametrize("junk", [b"\xff", b"\0", b'"\xc3\\A9"', b'"\xf4\x90\x80\x80"'])
def test_bytes_that_are_not_text_give_a_printable_error(engine, junk):
    text = HEAD.format("gfx942").encode() + b"barrier memory=" + junk + b"\n}"
    python, native = compare(engine, text.decode(errors="surrogateescape"), 22)
    assert python.where == "<ir>:4" and native.cause.isascii() and native.cause.isprintable()


@pytest.mark.parametrize(
    ("cxx", "says"), [("/bin/false", "status 1"), ("/bin/true", "no output"), ("/absent", "No such")]
)
def test_a_compiler_that_makes_nothing_fails_the_build_and_says_why(cxx, says, tmp_path):
    with pytest.raises(WavesmithError, match=f"The native engine did not build: .*{cxx}.*{says}"):
        Compiler.named(cxx).compile(SOURCES / "lowering/api.cpp", tmp_path / "api.o")
