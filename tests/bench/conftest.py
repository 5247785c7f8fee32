import functools
import shutil

import pytest

from bench import fakes
from gates import toy
from wavesmith import runtime
from wavesmith.bench import commands, sweep, tune, worker
from wavesmith.runtime import open_kernel
from wavesmith_rules.commands import COMMANDS, OPTIONS
from wavesmith_rules.request import parse


@pytest.fixture(scope="session")
def original(tmp_path_factory):
    root = toy.create(tmp_path_factory.mktemp("timed"))
    for name, text in {"family.yaml": fakes.FAMILY, "kernel.py": fakes.KERNEL, "peers.py": fakes.PEERS}.items():
        (root / "catalog/toy/scale" / name).write_text(text)
    return toy.built(root).root


@pytest.fixture
def scons(original, tmp_path, monkeypatch, capsys):
    """Runs a command line on a built project, in this process and on the fakes, and gives what it printed."""
    root, gpu = shutil.copytree(original, tmp_path / "project"), fakes.Gpu(fakes.Machine())
    for module in (runtime, commands, sweep, tune):
        monkeypatch.setattr(module, "find_gpu", lambda: gpu)
    monkeypatch.setattr(worker, "machine", functools.cache(lambda: gpu.machine))
    monkeypatch.setattr(worker, "open_kernel", lambda path: open_kernel(path, gpu))
    monkeypatch.setattr(worker.Worker, "call", lambda _, *call: worker._guarded(*call))

    def run(line, status=0):
        words = line.split()
        settings = [tuple(word.split("=", 1)) for word in words if "=" in word]
        named, request = parse(root, [word for word in words if "=" not in word], settings, 1, COMMANDS, OPTIONS)
        found, printed = named[words[0]].run(request), capsys.readouterr().out
        assert found == status, printed
        return printed

    run.root, run.gpu = root, gpu
    return run
