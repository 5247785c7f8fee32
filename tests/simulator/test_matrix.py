"""Matrix instructions give exact products, and wgmma's rules are enforced."""

import numpy as np
import pytest

from programs import reports, simulate, without
from wavesmith import ir, simulator
from wavesmith.dtypes import PACKED, numpy_dtype, pack
from wavesmith.errors import WavesmithError
from wavesmith.ir.types import BOOL, GLOBAL, I32, Type
from wavesmith.targets import ARCHS
from wavesmith.targets.matrix import MATRIX_INSTRUCTIONS


def registers(tile, layout):
    rows = [[tile[t[0] ^ r[0], t[1] ^ r[1]] for r in layout.register_coordinates] for t in layout.thread_coordinates]
    return np.array(rows, tile.dtype)


class Bench:
    """Builds a kernel whose operands are arrays with a row for each thread."""

    def __init__(self, record):
        self.record, self.arrays, self.shared = record, [], 0
        self.arch = next(arch.name for arch in ARCHS.values() if arch.features >= set(record.needs.split()))
        self.builder = ir.Builder(self.arch)
        rng = np.random.default_rng(0)
        self.a, self.b, self.c = (
            rng.integers(-7, 8, operand.layout.shape).astype(numpy_dtype(operand.dtype))
            for operand in (record.a, record.b, record.c)
        )

    def offsets(self, array):
        builder = self.builder
        row = builder.value("arith.mul", builder.value("thread.id"), builder.constant(array.strides[0], I32))
        return [builder.value("arith.add", row, builder.constant(at, I32)) for at in range(0, *array.strides)]

    def pointers(self, array):
        self.arrays.append(array)
        base = self.builder.parameter(f"p{len(self.arrays)}", GLOBAL)
        return [self.builder.value("global.offset", base, offset) for offset in self.offsets(array)]

    def scalars(self, array, element):
        return [self.builder.value("global.load", at, type=Type(element), hint="keep") for at in self.pointers(array)]

    def vector(self, array, element):
        if element in PACKED:
            return self.builder.value("cast.bits", self.vector(pack(array), "u8"), type=Type(element, array.shape[1]))
        if array.shape[1] == 1:
            return self.scalars(array, element)[0]
        return self.builder.value("vec.pack", *self.scalars(array, element), type=Type(element, array.shape[1]))

    def descriptor(self, tile, swizzle, transposed):
        """Lays a tile out by the PTX ISA's table of canonical layouts, with gaps so that both offsets matter."""
        t, (row, k), wide = 16 // tile.itemsize, np.indices(tile.shape), max(swizzle // 16, 1)
        leading, stride = (4096, 1024) if transposed and swizzle else (256, 1024)
        lbo, sbo = leading // tile.itemsize, stride // tile.itemsize
        if not transposed:
            elements = row % 8 * wide * t + row // 8 * sbo + k % t + k // t * (t if swizzle else lbo)
        elif swizzle:
            elements = row % (wide * t) + row // (wide * t) * lbo + k % 8 * wide * t + k // 8 * sbo
        else:
            elements = row % t + row // t * sbo + k % 8 * t + k // 8 * lbo
        addresses = elements * tile.itemsize
        addresses ^= (addresses >> 7) % wide << 4
        image = np.zeros(-(-(addresses.max() + 1) // 1024) * 1024 // tile.itemsize, tile.dtype)
        image[addresses // tile.itemsize] = tile
        words = image.view(np.int64).reshape(128, -1)
        buffer = self.builder.value("shared.buffer", offset=self.shared, size=image.nbytes)
        self.shared += image.nbytes
        for offset, word in zip(self.offsets(words), self.scalars(words, "i64"), strict=True):
            self.builder.effect("shared.store", buffer, offset, word)
        fields = {0: 0, 128: 1, 64: -2, 32: -1}[swizzle] << 62 | stride >> 4 << 32 | leading >> 4 << 16
        return self.builder.value("wgmma.describe", buffer, self.builder.constant(0, I32), fields=fields)

    def operand(self, tile, operand):
        return self.vector(registers(tile, operand.layout), operand.dtype)

    def check(self, result):
        record, builder = self.record, self.builder
        want = registers(self.c + self.a.astype(np.float64) @ self.b.astype(np.float64).T, record.c.layout)
        got = np.zeros(want.shape, self.c.dtype)
        for lane, pointer in enumerate(self.pointers(got)):
            builder.effect("global.store", pointer, builder.value("vec.extract", result, lane=lane), hint="keep")
        module = ir.Module(self.arch, [builder.finish("k", threads=record.threads, shared=self.shared)])
        simulator.run(module, "k", (1, 1, 1), self.arrays)
        assert (got == want).all()


def multiply_registers(record, spoil=lambda a: None):
    bench = Bench(record)
    a = registers(bench.a, record.a.layout)
    spoil(a)
    operands = [bench.vector(a, record.a.dtype), bench.operand(bench.b, record.b), bench.operand(bench.c, record.c)]
    if record.scales:
        scales = 2.0 ** np.random.default_rng(1).integers(-2, 3, (2, *record.scales.layout.shape))
        operands += [bench.operand(each.astype(numpy_dtype("f8e8m0")), record.scales) for each in scales]
        bench.a, bench.b = np.array([bench.a.astype("f8"), bench.b.astype("f8")]) * scales.repeat(32, axis=2)
    bench.check(bench.builder.value(f"mma.{record.name}", *operands))


@pytest.mark.parametrize("name", [name for name, record in MATRIX_INSTRUCTIONS.items() if not record.b.shared])
def test_an_instruction_on_registers_gives_the_exact_product(name):
    multiply_registers(MATRIX_INSTRUCTIONS[name])


def test_halves_of_a_wave_that_must_agree_and_do_not_are_reported():
    with pytest.raises(WavesmithError, match="same elements of operand a hold different ones"):
        multiply_registers(MATRIX_INSTRUCTIONS["wmma_replicated_16x16x16_f16"], lambda a: a[16:].fill(0))


@pytest.mark.parametrize("swizzle", [0, 32, 64, 128])
@pytest.mark.parametrize(
    ("name", "transposed"),
    [
        ("64x16x16_bf16_shared", 0),
        ("64x128x16_f16_shared", 1),
        ("64x32x16_bf16_registers", 1),
        ("64x8x32_i8_shared", 0),
        ("64x8x32_f8e4m3_f8e5m2_shared", 0),
        ("64x32x32_f8e4m3_registers", 0),
    ],
)
def test_wgmma_reads_each_canonical_layout(name, transposed, swizzle):
    record = MATRIX_INSTRUCTIONS[f"wgmma_{name}"]
    bench = Bench(record)
    builder = bench.builder
    a = bench.descriptor(bench.a, swizzle, transposed) if record.a.shared else bench.operand(bench.a, record.a)
    b = bench.descriptor(bench.b, swizzle, transposed)
    c = bench.operand(bench.c, record.c)
    builder.effect("async.fence")
    builder.effect("barrier", memory="shared")
    builder.effect("wgmma.fence")
    transposes = dict.fromkeys(ir.OPS[f"mma.{record.name}"].attributes, transposed)
    result = builder.value(f"mma.{record.name}", a, b, c, builder.constant(True, BOOL), **transposes)
    builder.effect("wgmma.commit")
    builder.effect("wgmma.wait", pending=0)
    bench.check(builder.value("wgmma.tie", result))


FIELDS = 16 << 32 | 8 << 16
ONES = f"""
    %ones = vec.splat %c16843009 lanes=4 : i32x4
    shared.store %s, %t16, %ones
    async.fence
    barrier memory=shared ; written
    %d = wgmma.describe %s, %c0 fields={FIELDS} : i64
    %blank = wgmma.blank : i32x4
    %sum = for %c0, %c3, %c1, %blank unroll=never : i32x4 (%i: i32, %acc: i32x4) {{
      %later = arith.cmp %i, %c0 test=sgt : bool
      wgmma.fence
      ; Room for a fault.
      %next = mma.wgmma_64x8x32_i8_shared %d, %d, %acc, %later : i32x4
      wgmma.commit
      wgmma.wait pending=1
      yield %next
    }}
    %chosen = if %below128 : i32x4 {{
      yield %sum
    }} else {{
      yield %sum
    }}
    wgmma.wait pending=0
    %tied = wgmma.tie %chosen : i32x4
    barrier memory=shared ; read
    shared.store %s, %t16, %ones
    global.store %x16, %tied hint=keep
"""
HOPPER = {"arch": "sm_90a", "threads": 256, "shared": 4096}


@pytest.mark.parametrize("teams", [1, 2])
def test_an_accumulator_in_flight_may_be_carried(teams):
    assert (simulate(ONES, **HOPPER, teams=teams) == 96).all()


def test_warpgroups_of_one_team_may_multiply_on_their_own():
    body = ONES.replace("%c0, %c3, %c1", "%c0, %trips, %c1")
    body = body.replace("%blank = ", "%trips = arith.select %below128, %c1, %c3 : i32\n    %blank = ")
    assert simulate(body, **HOPPER).tolist() == [32] * 512 + [96] * 512


def with_line(line):
    return ONES.replace("; Room for a fault.", line)


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        (without(ONES, "async.fence"), 11, "written at k:2, with no async.fence"),
        (without(ONES, "; written"), 11, "wgmma reads.*no barrier between"),
        (without(ONES, "shared.store"), 11, "uninitialised"),
        (without(ONES, "wgmma.fence"), 11, "wgmma.fence must come before the first"),
        (without(ONES, "pending=0"), 24, "at k:11 may still be reading"),
        (without(ONES, "wgmma.commit"), 24, "may still be reading"),
        (without(ONES, "; read"), 24, "a race"),
        (ONES.replace("%x16, %tied", "%x16, %chosen"), 25, "wgmma at k:11, which is in flight"),
        (ONES.replace("wgmma.tie %chosen", "arith.add %chosen, %ones"), 22, "in flight"),
        (ONES.replace("wgmma.tie %chosen", "vec.pick %chosen lanes=[0, 1, 2, 3]"), 22, "in flight"),
        (
            without(without(ONES, "pending=0"), "store %s, %t16, %ones\n    global"),
            11,
            "in flight when the kernel ends",
        ),
        (ONES.replace("%acc, %later", "%acc, %true"), 11, "uninitialised: it comes from wgmma.blank"),
        (ONES.replace("%acc, %later", "%acc, %below5"), 11, "flag of a wgmma must be equal across 128"),
        (
            with_line("%new = arith.add %ones, %ones : i32x4").replace("%acc, %l", "%new, %l"),
            11,
            "at k:10 wrote its reg",
        ),
        (with_line("%made = const bits=0 : i64").replace("%d, %d", "%d, %made"), 11, "not come from wgmma.describe"),
        (ONES.replace("%s, %c0 fields", "%s, %c3072 fields"), 11, "operand a spans bytes 3,072 to 5,119"),
        (ONES.replace("%s, %c0 fields", "%s, %c8 fields"), 5, "misaligned"),
        (ONES.replace("%s, %c0 fields", "%s, %t16 fields"), 11, "descriptor of operand a must be equal"),
        (ONES.replace(str(FIELDS), str(FIELDS | 1 << 49)), 11, "base offset"),
        (
            with_line("if %below64 {\nwgmma.commit\nyield\n} else {\nyield\n}"),
            11,
            "64 of the 128 threads of warpgroup 0",
        ),
    ],
    ids=lambda each: each if len(str(each)) < 70 else "",
)
def test_a_misuse_of_wgmma_is_reported(body, line, words):
    reports(line, words, body, **HOPPER)


def test_a_tie_before_the_wait_does_not_release_a_result():
    body = without(ONES, "pending=0").replace(
        "barrier memory=shared ; read", "wgmma.wait pending=0\nbarrier memory=shared"
    )
    reports(26, "in flight", body, **HOPPER)
