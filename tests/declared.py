"""A catalog's kernels as dispatch sees them. Their bodies are not traced, so each takes milliseconds and cannot run."""

import json
from types import SimpleNamespace
from unittest import mock

from runtime.made import Recorder
from wavesmith.build import jobs
from wavesmith.build.manifest import manifest
from wavesmith.catalog import load
from wavesmith.runtime import DeviceArray, Family, Kernel, Manifest
from wavesmith.runtime.tensors import Layout, dense_strides

FACTS = json.dumps({"resources": {"scratch_bytes": 0, "vgprs": 0}}).encode()


def kernels(root, label, arch):
    """The configs alone, without their variants."""
    found = []
    with mock.patch("wavesmith.tile.tracing.run_schedule", lambda *_: {"shared": 0, "threads": 64}):
        for cell in load(root, [label], [arch], [22]).cells:
            if not cell.config.is_variant:
                interface = jobs.trace(cell.family.root, cell.family, cell.values, arch, cell.config.symbol)[2]
                built = Manifest.parse(manifest(cell, interface, b"", FACTS)[0], str(cell))
                found.append(Kernel(SimpleNamespace(manifest=built), Recorder(arch)))
    return found


def family(root, label, arch="gfx942", **spec):
    return Family(label, kernels(root, label, arch), spec)


def stand_ins(*described):
    """Dense tensors with no memory behind them, each from its type and shape."""
    return [
        DeviceArray(None, place + 1 << 44, Layout(dtype, tuple(shape), dense_strides(shape), "cpu"))
        for place, (dtype, shape) in enumerate(described)
    ]
