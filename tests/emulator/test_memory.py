"""Global, buffer, LDS and private memory, and what is refused in each."""

import numpy as np
import pytest

from emulator.kernels import BARRIER, GENERATIONS, build, find, launch
from wavesmith.emulator import EmulatorError

COPY = "%x = load i32, AT(i32, %in, %thread)\nstore i32 %x, AT(i32, %out, %thread)"
LDS = "@lds = addrspace(3) global [64 x i32] poison"


def resource(pointer, size, flags):
    return f"call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(GLOBAL {pointer}, i16 0, i64 {size}, i32 {flags})"


def through_buffers(arch, flags=None):
    flags = flags if flags is not None else {"gfx942": 0x27000, "gfx1250": 0}.get(arch, 0x31027000)
    body = f"""
      %from = {resource("%in", 40, flags)}
      %to = {resource("%out", 56, flags)}
      %near = mul i32 %thread, 16
      %masked = icmp eq i32 %thread, 1
      %offset = select i1 %masked, i32 -2147483648, i32 %near
      %x = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %from, i32 %offset, i32 0, i32 0)
      call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %x, ptr addrspace(8) %to, i32 %near, i32 0, i32 0)"""
    return build(body, arch)


@pytest.mark.parametrize("arch", GENERATIONS)
def test_a_buffer_checks_each_word_and_gives_zeros_or_drops_the_store(arch):
    out = np.full(16, -1, np.int32)
    counts = launch(through_buffers(arch), np.arange(1, 11, dtype=np.int32), out).summary()
    lost = arch == "gfx1250"  # There an access that crosses the end also loses the last word before it.
    assert out.tolist() == [1, 2, 3, 4, 0, 0, 0, 0, 9, 0 if lost else 10, 0, 0, 0, -1 if lost else 0, -1, -1]
    assert (counts["global_read_bytes"], counts["global_written_bytes"]) == (24 - 4 * lost, 56 - 4 * lost)


@pytest.mark.parametrize(("arch", "flags"), [("gfx942", 0), ("gfx1201", 0x27000), ("gfx1250", 1)])
def test_a_resource_with_the_wrong_flags_is_refused(arch, flags):
    with pytest.raises(EmulatorError, match="not a range-checked raw buffer"):
        launch(through_buffers(arch, flags), np.zeros(10, np.int32), np.zeros(16, np.int32))


@pytest.mark.parametrize("arch", GENERATIONS)
def test_a_read_one_element_past_the_end_names_the_instruction_and_its_address(arch):
    code = build(COPY, arch)
    ((address, _, text),) = find(code, "global_load")
    with pytest.raises(
        EmulatorError, match=r"reads 4 bytes outside .* byte 252 from the start of int32\[63\]"
    ) as error:
        launch(code, np.zeros(100, np.int32)[:63], np.zeros(64, np.int32))
    assert str(error.value).startswith(f"kernel at {address:#x}: `{text}`")


def test_the_gaps_of_a_strided_view_are_outside_it():
    whole = np.zeros((8, 9), np.int32)
    with pytest.raises(EmulatorError, match=r"writes 4 bytes outside .* byte 32 from"):
        launch(build(COPY, "gfx942"), np.ones(64, np.int32), whole[:, :8])
    assert not whole[:, 8].any()


def test_interleaved_and_reversed_views_together_cover_their_array():
    whole, values = np.zeros((32, 2), np.int32), np.arange(64, dtype=np.int32)
    code = build(COPY, "gfx942", parameters="GLOBAL %in, GLOBAL %out, GLOBAL %unused")
    launch(code, values, whole[:, 0], whole[::-1, 1])
    assert whole.ravel().tolist() == values.tolist()


def test_a_store_to_a_read_only_buffer_is_refused():
    with pytest.raises(EmulatorError, match="read-only buffer"):
        launch(build(COPY, "gfx942"), np.ones(64, np.int32), np.frombuffer(bytes(256), np.int32))


def test_lds_ends_at_what_the_kernel_and_the_launch_declare():
    body = f"store i32 %thread, AT(i32, @lds, %thread)\n{BARRIER}\n%other = xor i32 %thread, 64\n"
    code = build(
        body + "%x = load i32, AT(i32, @lds, %other)\nstore i32 %x, AT(i32, %out, %thread)", "gfx942", before=LDS
    )
    out = np.zeros(128, np.int32)
    launch(code, out, out, threads=128, lds=256)
    assert (out == np.arange(128) ^ 64).all()
    with pytest.raises(EmulatorError, match="4 bytes at LDS address 508, and the launch has 508 bytes"):
        launch(code, out, out, threads=128, lds=252)


@pytest.mark.parametrize("arch", ["gfx90a", *GENERATIONS])
def test_private_memory_belongs_to_one_lane(arch):
    body = """
      %own = alloca [100 x i32], addrspace(5)
      %index = load i32, AT(i32, %in, %thread)
      %slot = getelementptr i32, ptr addrspace(5) %own, i32 %index
      store volatile i32 %thread, ptr addrspace(5) %slot
      %x = load volatile i32, ptr addrspace(5) %slot
      store i32 %x, AT(i32, %out, %thread)"""
    out = np.zeros(128, np.int32)
    assert launch(build(body, arch), np.full(128, 99, np.int32), out, threads=128).summary()["global_read_bytes"] == 512
    assert out.tolist() == list(range(128))
    with pytest.raises(EmulatorError, match="private bytes"):
        launch(build(body, arch), np.full(128, 200, np.int32), out)


UPDATES = {
    "add": lambda old, x: old + x,
    "sub": lambda old, x: old - x,
    "min": min,
    "max": max,
    "umin": lambda old, x: min(old, x, key=lambda value: value % 2**32),
    "umax": lambda old, x: max(old, x, key=lambda value: value % 2**32),
    "and": lambda old, x: old & x,
    "or": lambda old, x: old | x,
    "xchg": lambda old, x: x,
    "cmpxchg": lambda old, x: x if old == 5 else old,
}


@pytest.mark.parametrize("arch", GENERATIONS)
@pytest.mark.parametrize("target", ["%out", "@lds"])
def test_lanes_that_share_an_address_take_turns_at_an_atomic(arch, target):
    lines = ["%x = load i32, AT(i32, %in, %thread)", "%bin = and i32 %thread, 3"]
    lines += ["store i32 5, AT(i32, @lds, %thread)", BARRIER]
    for index, update in enumerate(UPDATES):
        place, scope = f"AT(i32, {target}, %b{index})", 'syncscope("agent") monotonic'
        lines += [f"%b{index} = add i32 %bin, {4 * index}", f"%o{index} = add i32 %thread, {64 * index + 64}"]
        if update == "cmpxchg":
            lines.append(f"%pair = cmpxchg {place}, i32 5, i32 %x {scope} monotonic")
            lines.append(f"%old{index} = extractvalue {{i32, i1}} %pair, 0")
        else:
            lines.append(
                f"%old{index} = atomicrmw {update} {place}, i32 %x {scope}, !amdgpu.no.fine.grained.memory !{{}}"
            )
        lines.append(f"store i32 %old{index}, AT(i32, %out, %o{index})")
    values, out = np.random.default_rng(0).integers(-99, 99, 64, np.int32), np.full((11, 64), 5, np.int32)
    launch(build("\n".join(lines), arch, before=LDS), values, out)
    for found, update in zip(out[1:], UPDATES.values(), strict=True):
        want = [5] * 4
        for value in values[:-4].tolist():
            want.append(update(want[-4], value))
        assert found.tolist() == want
