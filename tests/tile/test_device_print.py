"""device_print, from a kernel's source to the simulator's text."""

import numpy as np
import pytest

from wavesmith import simulator
from wavesmith import tile as t
from wavesmith.dtypes import numpy_dtype
from wavesmith.errors import WavesmithError
from wavesmith.targets import ARCHS


@pytest.fixture
def printed(capsys):
    def run(body, values=None, dtype="i32", arch="gfx90a", threads=64):
        """What `body(x)` prints, where the tensor `x` holds `values`."""
        array = np.zeros(1, np.int32) if values is None else values

        def kernel(spec):
            x = t.reads("x", dtype, *array.shape, dense=array.ndim)
            t.launch(1, threads=threads)(lambda: body(x))

        simulator.run(t.trace(kernel, t.BaseSpec(), ARCHS[arch], "k", ".").module, "k", (1, 1, 1), [array])
        return capsys.readouterr().out

    return run


def once(*parts, **settings):
    t.device_print(*parts, when=t.thread_id() == 0, **settings)


def test_text_comes_out_as_typed(printed):
    text = "%d 100% %% {0} \"a\" 'b' \\n \\ ; é 波 🌊\t"
    assert printed(lambda x: once(text)) == text + "\n"
    assert printed(lambda x: once(text, end="%")) == text + "%"


def test_each_thread_prints_unless_its_predicate_is_false(printed):
    assert printed(lambda x: t.device_print(t.thread_id(), end=" ")).split() == [str(n) for n in range(64)]
    assert printed(lambda x: t.device_print("a", when=False)) == ""


@pytest.mark.parametrize(
    ("number", "dtype", "style", "want"),
    [
        (True, "bool", "", "t"),
        (-2, "i8", "", "-2"),
        (-2, "i8", "u", "254"),
        (-2, "i16", "x", "fffe"),
        (-2, "i32", "u", "4294967294"),
        (42, "i32", "5d", "   42"),
        (-(2**63), "i64", "", "-9223372036854775808"),
        (255, "i64", "016x", "00000000000000ff"),
        (0.1, "f32", "", "0.100000001"),
        (0.1, "f16", "", "0.0999755859"),
        (0.1, "bf16", ".3f", "0.100"),
        (1.0, "bf16", "x", "3f80"),
        (1.0, "f8e4m3fnuz", "x", "40"),
        (200, "u8", "", "200"),
        (-3, "i4", "", "-3"),
        (-3, "i4", "x", "d"),
        (-1.5, "f4e2m1", "", "-1.5"),
        (0.25, "f8e8m0", "", "0.25"),
        (-float("inf"), "f32", "e", "-inf"),
    ],
)
def test_a_value_is_shown_in_its_style(printed, number, dtype, style, want):
    assert printed(lambda x: once(t.styled(t.constant(number, dtype), style), end="")) == want
    assert printed(lambda x: once(t.styled(t.constant(number, dtype, 2), style), end="")) == f"[{want}, {want}]"


def test_python_numbers_and_pointers_are_printed(printed):
    def body(x):
        t.shared_array("i32", 8)
        once(True, " ", 2**40, " ", 1.5, " ", t.shared_array("i32", 1), " ", x, " ", x.pointer(1))

    *known, first, second = printed(body).split()
    assert known == ["t", "1099511627776", "1.5", "0x20"]
    assert int(second, 16) - int(first, 16) == 4


@pytest.mark.parametrize("dtype", ["f8e4m3", "f8e4m3fnuz"])
def test_all_256_fp8_codes_are_printed_exactly_on_an_arch_that_has_no_fp8(printed, dtype):
    codes = np.arange(256, dtype=np.uint8).view(numpy_dtype(dtype))
    lines = printed(lambda x: t.device_print(x[t.thread_id()]), codes, dtype, threads=256)
    assert lines.split() == [f"{float(code):.9g}" for code in codes]


@pytest.mark.parametrize("arch", ["gfx942", "gfx1201"])
@pytest.mark.parametrize("shape", [(2, 4), (32, 16)], ids=["copies in threads", "several registers"])
def test_a_tile_prints_each_element_once_with_its_coordinates(printed, shape, arch):
    values = np.arange(shape[0] * shape[1], dtype=np.int32).reshape(shape)
    lines = printed(lambda x: t.device_print("x", x.window(0, 0, shape=shape).load().T, "!"), values, arch=arch)
    assert sorted(lines.splitlines()) == sorted(f"x[{c}, {r}] = {values[r, c]}!" for r, c in np.ndindex(shape))


def test_a_tile_may_choose_which_elements_print_and_have_others_beside_it(printed):
    def body(x):
        tile = x.window(0, 0, shape=(32, 16)).load()
        t.device_print(tile, " in row ", t.indices(tile, 0), when=tile == 100)

    assert printed(body, np.arange(512, dtype=np.int32).reshape(32, 16)) == "[6, 4] = 100 in row 6\n"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (lambda x: once("a\0"), "may not hold a NUL"),
        (lambda x: once("\ud800"), "not UTF-8"),
        (lambda x: once(t.constant(1, "i32", 64)), "limited to 32 values, and this has 64"),
        (lambda x: once([1, 2]), "cannot print a list"),
        (lambda x: once(x.window(0, shape=(4,))), "cannot print a Window"),
        (lambda x: once(t.private_array("f32", 1)), "cannot print a ptr.private"),
        (lambda x: once(t.styled(1, ".3f")), "'.3f' is not a style for i32"),
        (lambda x: once(t.styled(1.0, "d")), "'d' is not a style for f32"),
        (lambda x: once(t.styled(1, "d%s")), "'d%s' is not a style"),
        (lambda x: t.device_print("a", when=t.thread_id()), "operand 0 of print must be bool"),
        (lambda x: t.device_print(x.window(0, shape=(8192,)).load()), "limited to 4096 elements"),
    ],
)
def test_a_bad_record_is_refused_in_the_kernels_source(printed, body, words):
    with pytest.raises(WavesmithError, match=rf"test_device_print\.py:\d+: .*{words}"):
        printed(body)
