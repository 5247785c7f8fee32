"""What only a real GPU can show. Choose these with `-m gpu`; they need torch."""

import importlib
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import wavesmith
from runtime.made import ROOT, Foreign, c_example
from wavesmith.runtime import ArgumentError, find_gpu

pytestmark = pytest.mark.gpu


def scons(*words):
    subprocess.run([sys.executable, "-m", "SCons", *words], cwd=ROOT, check=True)


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    path = tmp_path_factory.mktemp("gpu") / "kernels.zip"
    labels = "//gemm/dense", "//norm/rmsnorm", "//pointwise/transpose"
    scons("bundle", *labels, f"arch={find_gpu().arch}", f"out={path}")
    return path


@pytest.fixture(scope="module")
def gemm(bundle):
    return wavesmith.open(bundle).family("//gemm/dense")


@pytest.fixture(scope="module")
def torch():
    return importlib.import_module("torch")


@pytest.fixture
def operands(torch):
    """Small integers, so that every sum is exact."""
    a, b = (torch.randint(-3, 4, (rows, 136), device="cuda").half() for rows in (200, 264))
    return a, b, torch.full((200, 264), torch.nan, dtype=a.dtype, device="cuda")


def right(a, b, c):
    return bool((c.float() == a.float() @ b.float().T).all())


@pytest.mark.parametrize("start", [8, 3])
def test_slices_are_used_in_place(gemm, operands, start):
    a, b, c = operands
    parts = a[5:, start:], b[:-start, start:], c[5:, start:]
    gemm(*parts)
    assert right(*parts) and c[:5].isnan().all() and c[:, :start].isnan().all()


@pytest.mark.parametrize("compiled", [False, True])
def test_some_heads_of_a_projection_are_normalised_in_place(bundle, torch, compiled):
    norm = wavesmith.open(bundle).family("//norm/rmsnorm").register(f"wavesmith_test::norm{int(compiled)}")
    qkv, gamma = torch.randn(19, 8, 128, device="cuda").bfloat16(), torch.randn(128, device="cuda").bfloat16()
    want = qkv.clone()
    want[:, :4] = torch.nn.functional.rms_norm(qkv[:, :4].float(), [128], gamma.float(), 1e-6)

    def layer(qkv):
        queries = qkv[:, :4]
        norm(queries, gamma, queries)

    (torch.compile(layer, fullgraph=True) if compiled else layer)(qkv)
    torch.testing.assert_close(qkv, want)


@pytest.mark.parametrize(("rows", "apart"), [(16, 114_000_000), (8, 2**30 + 8)], ids=["2-D copies", "row by row"])
def test_far_rows_are_packed_in_a_graph(bundle, torch, rows, apart):
    transpose = wavesmith.open(bundle).kernel("//pointwise/transpose:f16_aligned")
    memory = torch.zeros(rows, apart, dtype=torch.float16, device="cuda")
    x, y = memory[:, :rows].normal_(), memory[:, 64 : 64 + rows]
    assert transpose.plan(x, y).packed == ("x", "y")
    transpose(x, y)
    assert (y == x.T).all()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        transpose(x, y)
    x.neg_()
    graph.replay()
    assert (y == x.T).all() and (memory[:, 64 + rows : 256] == 0).all()


def test_empty_sizes_work(gemm, operands):
    a, b, c = operands
    gemm(a[:0], b, c[:0])
    gemm(a[:, :0], b[:, :0], c)
    assert (c == 0).all()


def test_a_tensor_on_the_cpu_is_refused(gemm, operands):
    with pytest.raises(ArgumentError, match="a is on cpu"):
        gemm(operands[0].cpu(), *operands[1:])


@pytest.mark.parametrize("how", ["current", "named", "dlpack"])
def test_the_launch_follows_earlier_work_on_the_callers_stream(gemm, torch, operands, how):
    a, b, c = operands
    gemm(a, b, c)
    stream = torch.cuda.Stream()
    torch.cuda.synchronize()
    with torch.cuda.stream(stream):
        # On any other stream, the launch would run during this pause and see the old a.
        torch.cuda._sleep(100_000_000)
        a.neg_()
        if how == "current":
            gemm(a, b, c)
    if how != "current":
        gemm(*(map(Foreign, operands) if how == "dlpack" else operands), stream=stream)
    stream.synchronize()
    assert right(a, b, c)


@pytest.mark.parametrize("named", [False, True])
def test_a_captured_graph_replays(gemm, torch, operands, named):
    a, b, c = operands
    gemm(a, b, torch.empty_like(c))
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        gemm(a, b, c, stream=torch.cuda.current_stream() if named else None)
    assert c.isnan().all()
    for _ in range(2):
        a.neg_()
        graph.replay()
        assert right(a, b, c)


def test_threads_with_no_context_can_launch(gemm, torch, operands):
    a, b, c = operands
    outputs = [c.clone() for _ in range(8)]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda output: gemm(a, b, output), outputs))
    assert all(right(a, b, output) for output in outputs)


def test_the_operator_works_under_torch_compile(gemm, torch, operands):
    gemm.register("tested::gemm")

    @torch.compile(fullgraph=True, dynamic=True)
    def layer(a, b):
        c = a.new_empty(a.shape[0], b.shape[0])
        torch.ops.tested.gemm(a * 2, b, c)
        return c / 2

    a, b, _ = operands
    assert all(right(a[:rows], b, layer(a[:rows], b)) for rows in (200, 77))


def test_the_c_example_matches_its_reference(bundle, tmp_path):
    scons("native", f"CXX={shutil.which('c++')}")
    native, amd = ROOT / "build/native", find_gpu().name.startswith("hip")
    (tmp_path / "gemm.c").write_text(c_example())
    hip = ["-D__HIP_PLATFORM_AMD__", "-I/opt/rocm/include", "-L/opt/rocm/lib", "-lamdhip64"]
    flags = [f"-I{native}", f"-L{native}", "-lwavesmith", *(hip if amd else [])]
    subprocess.run(["cc" if amd else "nvcc", "gemm.c", *flags, "-o", "gemm"], cwd=tmp_path, check=True)
    paths = os.pathsep.join([str(native), os.environ.get("LD_LIBRARY_PATH", "/opt/rocm/lib")])
    printed = subprocess.check_output([tmp_path / "gemm", bundle], env=os.environ | {"LD_LIBRARY_PATH": paths})
    assert printed == b"0 of 3500 wrong\n"
