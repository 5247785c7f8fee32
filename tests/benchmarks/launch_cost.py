"""The host time of a launch from Python, beside Triton's with the same arguments. It needs a GPU.

Usage: python tests/benchmarks/launch_cost.py [a build folder or bundle that has //gemm/dense and //norm/rmsnorm]
"""

import itertools
import statistics
import sys
import time

import torch
import triton

import wavesmith

BATCH = 200
"""Few enough that the driver's queue never fills, so the GPU's own time stays out of the figure."""


@triton.jit
def nothing(a, b, c, m, n, k, a_stride, b_stride, c_stride):
    pass


def with_triton(a, b, c):
    (m, k), n = a.shape, b.shape[0]
    nothing[((m + 63) // 64, (n + 63) // 64)](a, b, c, m, n, k, a.stride(0), b.stride(0), c.stride(0))


def microseconds(launch, operands):
    torch.cuda.synchronize()
    start = time.perf_counter()
    for a, b, c in itertools.islice(operands, BATCH):
        launch(a, b, c)
    return (time.perf_counter() - start) / BATCH * 1e6


def compare(family, pool, growing):
    kernel = family.choose(*pool[0])
    maps = sum(arg["kind"] == "tensor_map" for launch in kernel.manifest.raw["launches"] for arg in launch["args"])
    print(f"{kernel.manifest.label}, one of {len(family.kernels)}, with {maps} tensor maps (Triton's kernel has none)")
    launchers = {"Triton": with_triton, "kernel": kernel, "family": family}
    for title, operands in (("the same calls", pool[:16]), ("ever new addresses", pool), ("ever new sizes", growing)):
        # They take turns from one sequence, so that none finds what another has just prepared.
        turns = itertools.cycle(operands)
        rounds = [{name: microseconds(launchers[name], turns) for name in launchers} for _ in range(21)]
        medians = {name: statistics.median(each[name] for each in rounds[1:]) for name in launchers}
        print(f"  {title}:", ", ".join(f"{n} {t:.1f} us ({t / medians['Triton']:.2f}x)" for n, t in medians.items()))


def main():
    kernels = wavesmith.open(sys.argv[1] if sys.argv[1:] else "build")
    print(f"{torch.cuda.get_device_name()}, beside Triton {triton.__version__}")
    # A kernel remembers about a thousand calls, so with the whole pool every call packs its arguments anew.
    pool = [part.unbind() for part in torch.randn(4096, 3, 64, 64, dtype=torch.bfloat16, device="cuda")]
    a, b, c = torch.randn(3, 8192, 64, dtype=torch.bfloat16, device="cuda")
    growing = [(a[:rows], b[:64], c[:rows]) for rows in range(2, 8192)]
    compare(kernels.family("//gemm/dense"), pool, growing)
    compare(kernels.family("//norm/rmsnorm"), *([(x, w[0], y) for x, w, y in each] for each in (pool, growing)))


if __name__ == "__main__":
    main()
