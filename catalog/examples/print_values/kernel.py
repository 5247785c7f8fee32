"""Prints x, and values that are made from it, with device_print."""

from dataclasses import dataclass

from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    """It has no parameters of its own."""


def kernel(spec: Spec) -> None:
    x = t.reads("x", "f32", 2, 4, align=4)
    codes = t.reads("codes", "i8", 8, align=8)
    count = t.scalar("count", "i32", default=-3)

    @t.launch(1, threads=64)
    def print_values() -> None:
        thread, row, eight = t.thread_id(), x.load(0, 0, lanes=4), codes.load(0, lanes=8)
        first, value = thread == 0, row[0]
        t.device_print('text: 100% "quoted" back\\slash, naïve π', when=first)
        t.device_print("thread ", thread, " odd=", thread % 2 == 1, " even=", thread % 2 == 0, when=thread < 3)
        t.device_print("never", when=thread < 0)
        with t.when(first):
            signs = (count, " u32 ", t.styled(count, "u"), " hex ", t.styled(count, "08x"))
            t.device_print("i32 ", *signs, " i64 ", count.to("i64") << 40)
            t.device_print("f32 ", value, " f16 ", value.to("f16"), " bf16 ", value.to("bf16"), end="")
            t.device_print(" fixed ", t.styled(value, ".3f"), " bits ", t.styled(value, "08x"))
            t.device_print("row ", row, " over zero ", (row - value) / 0.0)
            t.device_print("ocp ", eight.bits("f8e4m3"), " fnuz ", eight.bits("f8e4m3fnuz"))
            t.device_print("global ", x, " shared ", t.shared_array("f32", 4))
        t.device_print("x", t.styled(x.window(0, 0, shape=(2, 4)).load(), ".2e"))
