"""Manifests written by hand, and a device that only records, so that the runtime is tested without a compiler."""

import hashlib
import json
import zipfile
from pathlib import Path

import numpy as np

from wavesmith.dtypes import numpy_dtype
from wavesmith.interface.expressions import parse
from wavesmith.runtime.devices.host import Host

ROOT = Path(__file__).parents[2]


def c_example():
    return (ROOT / "docs/launching.md").read_text().partition("```c\n")[2].partition("```")[0]


def tensor(name, shape, access="in", dtype="f16", align=2):
    return {
        "kind": "tensor",
        "name": name,
        "access": access,
        "dtype": dtype,
        "shape": shape,
        "align": align,
        "dense": 1,
    }


def size(name, multiple=1):
    return {"kind": "size", "name": name, "tile": 64, "multiple": multiple, "minimum": 0, "maximum": 2**31 - 1}


def passed(value, dtype="i32"):
    return {"kind": "scalar", "dtype": dtype, "value": value}


def gemm(config="any", arch="gfx942", flavor=22, dtype="f16", align=2, activation="none", bias=False, **fields):
    """With an alignment of 16 it also needs k in eights, and with `bias` it takes a fourth tensor."""
    tensors = [
        tensor("a", ["m", "k"], dtype=dtype, align=align),
        tensor("b", ["n", "k"], dtype=dtype, align=align),
        tensor("c", ["m", "n"], "out"),
        *[tensor("bias", ["n"])] * bias,
    ]
    scalars = [
        {"kind": "scalar", "name": "alpha", "dtype": "f32", "default": 1.0},
        {"kind": "scalar", "name": "shift", "dtype": "i32", "default": 0},
    ]
    args = [passed("alpha", "f32"), *({"kind": "tensor", "name": each["name"]} for each in tensors)]
    args += [passed("m"), passed("a.stride0", "i64"), passed("b.stride0"), passed("shift")]
    grid = [["cdiv", "m", 64], ["cdiv", "n", 64], 1]
    return {
        "format": 1,
        "label": f"//gemm/made:{config}",
        "arch": arch,
        "flavor": flavor,
        "spec": {"dtype": dtype, "align": align, "activation": activation, "bias": bias},
        "tuning": ["align"],
        "must_name": [] if activation == "none" else ["activation"],
        "args": [*tensors, *scalars, size("m"), size("n"), size("k", 8 if align == 16 else 1)],
        "constraints": [{"holds": ["<", ["*", "a.stride0", 128], 2**31], "says": "A tile of a must span under 2 GiB."}],
        "workspace": [],
        "launches": [{"symbol": config, "block": [256, 1, 1], "grid": grid, "dynamic_lds": 0, "args": args}],
    } | fields


def split(config="split", **fields):
    """Two launches that share a workspace, the first through a tensor map where the arch has them."""
    manifest = gemm(config, align=16, **fields)
    manifest["workspace"] = [
        {"name": "partial", "dtype": "f32", "shape": ["device.units", "m", "n"], "zeroed": False},
        {"name": "counter", "dtype": "i32", "shape": [3], "zeroed": True},
    ]
    first = manifest["launches"][0]
    first["dynamic_lds"] = 60_000
    first["args"] += [{"kind": "tensor", "name": "partial"}, {"kind": "tensor", "name": "counter"}]
    if manifest["arch"] == "sm_90a":
        first["args"].append({"kind": "tensor_map", "name": "a", "box": [64, 32], "swizzle": 64})
    args = [{"kind": "tensor", "name": "partial"}, passed("partial.stride0", "i64"), {"kind": "tensor", "name": "c"}]
    manifest["launches"].append(
        {"symbol": "add", "block": [64, 1, 1], "grid": ["m", 1, 1], "dynamic_lds": 0, "args": args}
    )
    manifest["launches"][1]["waits"] = manifest["arch"] == "sm_90a"
    return manifest


def variant(name, estimate=None, make=gemm, **fields):
    """`name` is `config.variant`, or a config's own."""
    manifest = make(name.replace(".", "_"), **fields) | {"format": 2, "label": f"//gemm/made:{name}"}
    return manifest | ({"estimate": parse(estimate)} if estimate else {})


def shifted(config, shift, turned=False, **fields):
    """With a parameter whose default is 0. If it is `turned`, b is [k, n]."""
    manifest = gemm(config, non_default=["shift"] * bool(shift), **fields)
    manifest["spec"]["shift"] = shift
    manifest["args"][1]["shape"] = ["k", "n"] if turned else ["n", "k"]
    return manifest


def rows(config="rows", arch="gfx942", align=2):
    """y may be x, and there is a number for each row."""
    tensors = [
        tensor("x", ["m", "n"], align=align),
        tensor("y", ["m", "n"], "out", align=align) | {"in_place": ["x"]},
        tensor("scale", ["m"], "out", "f32"),
    ]
    tensors = [each | {"leading": True} for each in tensors]
    args = [{"kind": "tensor", "name": each["name"]} for each in tensors]
    args += [passed(f"{each['name']}.{part}", "i64") for each in tensors for part in ("stride0", "inner", "gap")]
    launch = {"symbol": config, "block": [64, 1, 1], "grid": ["m", 1, 1], "dynamic_lds": 0, "args": args}
    fields = {"format": 2, "args": [*tensors, size("m"), size("n")], "constraints": [], "launches": [launch]}
    return gemm(config, arch, align=align, **fields)


def nibbles(dtype="f4e2m1", arch="gfx942"):
    """4-bit rows with their scales, and a 4-bit workspace."""
    tensors = [
        tensor("w", ["n", "k"], dtype=dtype, align=4) | {"leading": True},
        tensor("scales", ["n", ["cdiv", "k", 32]], dtype="f8e8m0", align=1) | {"leading": True},
        tensor("y", ["n", "k"], "out", dtype, align=16 if arch == "sm_90a" else 1),
    ]
    args = [{"kind": "tensor", "name": name} for name in ("w", "scales", "y", "spare")]
    args += [passed(name, "i64") for name in ("k", "w.stride0", "w.stride1", "w.inner", "w.gap", "spare.stride0")]
    args += [{"kind": "tensor_map", "name": "y", "box": [8, 32], "swizzle": 32}] * (arch == "sm_90a")
    launch = {"symbol": dtype, "block": [64, 1, 1], "grid": ["n", 1, 1], "dynamic_lds": 0, "args": args}
    workspace = [{"name": "spare", "dtype": dtype, "shape": ["n", "k"], "zeroed": True}]
    fields = {"args": [*tensors, size("n"), size("k")], "constraints": [], "launches": [launch]}
    return gemm(dtype, arch, dtype=dtype, format=2, workspace=workspace, **fields)


def near_rows(**fields):
    """It is preferred to `rows()`, and takes no stride or gap of 2²⁸ in x or y."""
    limited = [f"{name}.{part}" for name in "xy" for part in ("stride0", "gap")]
    constraints = [{"holds": ["<", name, 2**28], "says": "Rows must be near."} for name in limited]
    return rows("near", **fields) | {"constraints": constraints, "prefer": {"rank": 1}}


def write(build, *manifests):
    """Lays the cells out as a build does. In place of code, each has its symbols and their arguments' sizes."""
    paths = []
    for manifest in manifests:
        folder = build / manifest["label"][2:].replace(":", "/")
        folder.mkdir(parents=True, exist_ok=True)
        sizes = {"tensor": 8, "tensor_map": 128, "im2col_map": 128, "i64": 8, "i32": 4, "f32": 4}
        code = "".join(
            f"\n{launch['symbol']}:"
            + "".join(f" {sizes[arg.get('dtype', arg['kind'])]}" for arg in launch["args"])
            + ";"
            for launch in manifest["launches"]
        )
        code += f"\nflavor {manifest['flavor']}"
        paths.append(path := folder / f"{manifest['arch']}-llvm{manifest['flavor']}.json")
        path.write_text(json.dumps(manifest | {"sha256": hashlib.sha256(code.encode()).hexdigest()}))
        path.with_suffix(".ptx" if manifest["arch"] == "sm_90a" else ".hsaco").write_text(code)
        for suffix in ("ir", "lines"):
            (folder / f"{manifest['arch']}.{suffix}").write_text(suffix)
    return paths


def array(*shape, dtype="f16", offset=0):
    """Zeros, `offset` bytes past a multiple of 64."""
    dtype = numpy_dtype(dtype)
    memory = np.zeros(int(np.prod(shape)) * dtype.itemsize + 128, np.uint8)
    return np.ndarray(shape, dtype, memory, -memory.ctypes.data % 64 + offset)


def operands(m=3, n=5, k=8, dtype="f16"):
    return array(m, k, dtype=dtype), array(n, k, dtype=dtype), array(m, n)


class Foreign:
    """A tensor that speaks only DLPack, optionally as producers did before version 1."""

    __dlpack__ = None

    def __init__(self, tensor, old=False):
        self.__dlpack_device__ = tensor.__dlpack_device__
        self.__dlpack__ = (lambda stream: tensor.__dlpack__()) if old else tensor.__dlpack__


class Recorder(Host):
    name = "recorder"

    def __init__(self, arch="gfx942", llvm=None, action=None):
        super().__init__()
        self.arch, self.llvm, self.action = arch, llvm, action
        self.loaded, self.launched = [], []

    def cannot_run(self, arch):
        return None if arch == self.arch else f"this device is {self.arch}"

    def decode(self, cell):
        self.loaded.append(cell.code())

    def execute(self, program, launch, addresses, arrays, blocks):
        self.launched.append(launch)
        return self.action and self.action(launch, arrays)


def repacked(change, compression=zipfile.ZIP_STORED):
    def damage(path):
        with zipfile.ZipFile(path) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        with zipfile.ZipFile(path, "w", compression) as archive:
            for name, data in (files | change(files)).items():
                if data is not None:
                    archive.writestr(name, data)

    return damage


_IR = "gemm/made/any/gfx942.ir"
DAMAGE = {
    "truncated": lambda path: path.write_bytes(path.read_bytes()[:-100]),
    "is not a bundle": lambda path: path.write_bytes(b""),
    f"{_IR} does not match": repacked(lambda files: {_IR: b"other"}),
    f"{_IR} is missing": repacked(lambda files: {_IR: None}),
    "extra.json is not in its index": repacked(lambda files: {"extra.json": b"{}"}),
    "has no bundle.json": repacked(lambda files: {"bundle.json": None}),
    "is compressed": repacked(lambda files: {}, zipfile.ZIP_DEFLATED),
    "has format 2": repacked(lambda files: {"bundle.json": b'{"format": 2}'}),
}
"""Ways to spoil a bundle of `gemm()`, by what the refusal must say."""
