"""Holds the op table's HIP texts to its LLVM forms: on the emulator for one arch, and through clang for the rest."""

import numpy as np
import pytest

from programs import module
from wavesmith.emulator import Program
from wavesmith.gates import samples
from wavesmith.hip.device import WRITTEN_HERE
from wavesmith.hip.file import kernels
from wavesmith.hip.spelling import symbol
from wavesmith.hip.standin import compile_kernels
from wavesmith.hip.templates import NoHipTextError, form_of
from wavesmith.ir import OPS, Module, Op, Value
from wavesmith.ir.table import INDEX, Effects, op
from wavesmith.lower import lower
from wavesmith.targets import ARCHS
from wavesmith.toolchain import Toolchain, assembly, compile_llvm

RUN, THREADS = "gfx942", 64
AMD = {arch.features: name for name, arch in reversed(ARCHS.items()) if arch.has("amdgcn")}.values()
"""Texts are chosen by features, so one arch stands for all that have the same."""


def compiled(program, *flags):
    source = "\n".join(["#include <hip/hip_runtime.h>", *kernels(program, str, {}), ""])
    return compile_kernels(source, ARCHS[program.arch], *flags)


def texts(definition, arch):
    """Those that an arch needs of an op, each with its uses. It raises where one is missing."""
    found = {}
    for use in samples.uses(definition, arch) if definition not in WRITTEN_HERE else ():
        results = [Value(use.result)] if use.result else []
        form = form_of(Op(definition, list(map(Value, use.operands)), dict(use.attributes), results), arch)
        found.setdefault(form, []).append(use)
    return found


def computes(definition):
    """Whether its result follows from its operands' bits, whatever they are."""
    patterns = (*definition.operands, definition.result)
    if definition.effects & ~Effects.CONVERGES or not definition.operands or not definition.result:
        return False
    handles = {"ptr.global", "ptr.shared", "buffer"}
    return definition.name != "wave.uniform" and not any(handles.issuperset(p.elements or ["tied"]) for p in patterns)


class Apart(samples._Sample):
    """Gives each thread its own operands and results, and only operands for which the op is defined."""

    def address(self):
        value = self.builder.value
        own = value("global.offset", self.base, value("arith.mul", value("thread.id"), self.integer(16)))
        return value("global.offset", own, self.integer(next(self.slots) * 16 * THREADS))

    def use(self, definition):
        value, name = self.builder.value, definition.name

        def limited(operand, by, number):
            constant = self.builder.constant(number, operand.type._replace(lanes=1))
            lanes = operand.type.lanes
            return value(
                by, operand, value("vec.splat", constant, type=operand.type, lanes=lanes) if lanes > 1 else constant
            )

        # Every third use of a text, which takes in narrow and wide elements, and scalars and vectors.
        for use in (use for uses in texts(definition, RUN).values() for use in uses[::3]):
            if use.result.element.startswith("ptr."):
                continue
            operands = [self.make(type) for type in use.operands]
            if name.startswith("arith.sh"):
                operands[1] = limited(operands[1], "arith.and", 7)
            elif name.partition(".")[2] in ("divs", "divu", "rems", "remu"):
                operands[1] = limited(limited(operands[1], "arith.shl", 2), "arith.or", 2)
            elif name == "arith.advance":
                operands = [limited(each, "arith.shrs", 1) for each in operands]
            self.keep(value(name, *operands, type=use.result, **dict(use.attributes)))


def test_a_text_gives_the_bits_that_the_llvm_form_gives():
    functions, sizes = [], []
    for name, definition in OPS.items():
        if computes(definition) and texts(definition, RUN):
            (sample := Apart(RUN)).use(definition)
            functions.append(sample.builder.finish(name.replace(".", "_"), threads=THREADS, shared=0, waves_per_eu=0))
            sizes.append(next(sample.slots) * 16 * THREADS)
    assert {"arith_divs", "cast_integer", "vec_pick", "wave_swap", "mma_mfma_16x16x16_f16"} <= {
        f.name for f in functions
    }
    whole = Module(RUN, functions)
    stock, ours = Program(compile_llvm(lower(whole, 22), RUN, Toolchain(22)).code), Program(compiled(whole, "-O1"))
    wrong = []
    for function, size in zip(functions, sizes, strict=True):
        rng = np.random.default_rng(0)
        # Few values, so that operands are often equal, and zeros, infinities and NaNs come up.
        given = np.where(rng.random(size) < 0.5, rng.integers(0, 256, size), rng.choice([0, 0x7F, 0x80, 0xFF], size))
        given = np.where(np.arange(size) // 16 % 4, given, 0x40).astype(np.uint8)
        want, got = given.copy(), given.copy()
        for program, name, data in ((stock, function.name, want), (ours, symbol(function.name, RUN), got)):
            program.launch(name, (1, 1, 1), (THREADS, 1, 1), 0, np.uint64(data.ctypes.data).tobytes(), [data])
        assert (want != given).any()
        wrong += [function.name] * bool((got != want).any())
    assert wrong == []


def test_every_op_has_a_text_on_every_amd_arch_and_the_rest_compile():
    seen = {(each, form) for each in OPS.values() if computes(each) for form in texts(each, RUN)}
    for arch in AMD:
        needed = {(each, form) for each in OPS.values() for form in texts(each, arch)}
        names = sorted({each.name for each, _ in needed - seen})
        seen |= needed
        if names:
            listing = assembly(compiled(samples.sample_module(arch, names), "-O1"), arch)
            assert listing.count("v_mfma") + listing.count("v_wmma") >= sum(name.startswith("mma.") for name in names)


def test_an_op_with_no_text_is_told_what_to_add(request):
    request.addfinalizer(lambda: OPS.pop("nap"))
    op("nap", (INDEX,), None, effects=Effects.ORDERS, doc="", numpy=None, llvm="call void @llvm.amdgcn.s.sleep(i32 2)")
    with pytest.raises(NoHipTextError, match=r"k:1: nap has no HIP text for gfx942\. Add hip= to its declaration"):
        kernels(module("nap %t"), str, {})


def test_carried_values_change_as_if_at_once_and_constants_keep_their_bits():
    body = """
        %nan = const bits=2143289347 : f32
        %tiny = const bits=-32767 : bf16
        %pair = vec.splat %tiny lanes=2 : bf16x2
        %first = cast.bits %nan : i32
        %second = cast.bits %pair : i32
        %a, %b, %d = for %c-2, %c2, %c1, %first, %second, %c-2147483648 unroll=never : i32, i32, i32 (%i: i32, %p: i32, %q: i32, %r: i32) {
          yield %q, %r, %p
        }
        %go, %n = while %true, %t : bool, i32 (%on: bool, %m: i32) {
          %less = arith.sub %m, %c5 : i32
          %more = arith.cmp %less, %c-3 test=sgt : bool
          yield %more, %less
        }
        %all = vec.pack %a, %b, %d, %n : i32x4
        global.store %x16, %all hint=keep
    """  # noqa: E501
    got = np.zeros((THREADS, 4), np.int32)
    address = np.uint64(got.ctypes.data).tobytes()
    Program(compiled(module(body))).launch("k_gfx942", (1, 1, 1), (THREADS, 1, 1), 0, address, [got])
    assert got.view(np.uint32)[0, :3].tolist() == [0x80018001, 0x80000000, 2143289347]
    assert got[:9, 3].tolist() == [-5, -4, -3, -7, -6, -5, -4, -3, -7]


@pytest.mark.parametrize("arch", ["gfx942", "gfx1201"])
def test_atomics_leave_what_the_llvm_forms_leave(arch):
    steps = [
        f"global.atomic %x4, %c1101004800 kind={kind} : i32" for kind in OPS["global.atomic"].attributes["kind"].words
    ]
    steps += [f"global.atomicf %x4, %f kind={kind} : f32" for kind in ("add", "min", "max")]
    steps += [f"global.atomic_pair %x4, %{name} : {name}x2" for name in ("f16", "bf16")]
    body = "%f = cast.float %t : f32\n%f16 = cast.bits %f : f16x2\n%bf16 = cast.bits %f : bf16x2\n"
    for place, step in enumerate(steps):
        body += f"%at{place} = global.offset %x4, %c{256 * place} : ptr.global\n"
        body += f"%old{place} = {step.replace('%x4', f'%at{place}')}\nfence scope=device order=acq_rel\n"
    body += "%word = global.atomic_load %at0 : i32\nsleep\nglobal.atomic_store %at6, %word"
    program = module(body, arch=arch)
    given = np.random.default_rng(0).normal(0, 30, (len(steps), THREADS)).astype(np.float32).round()
    want, got = given.copy(), given.copy()
    stock = compile_llvm(lower(program, 22), arch, Toolchain(22)).code
    for code, name, data in ((stock, "k", want), (compiled(program), symbol("k", arch), got)):
        Program(code).launch(name, (1, 1, 1), (THREADS, 1, 1), 0, np.uint64(data.ctypes.data).tobytes(), [data])
    assert got.tobytes() == want.tobytes() and (got != given).any(axis=1).all()
