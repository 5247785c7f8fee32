"""Real Dask clusters on loopback. Their processes start in an empty folder, away from the project."""

import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress

import pytest

from wavesmith.catalog.digests import ENGINE


class Farm:
    def __init__(self, folder, stack, environment):
        self.folder, self.stack, self.environment = folder, stack, environment
        protocol = "tls" if environment else "tcp"
        file = folder / "scheduler.json"
        scheduler = self.start("scheduler", "--port=0", f"--protocol={protocol}", f"--scheduler-file={file}")
        self.address = None
        while not self.address:
            with pytest.raises(subprocess.TimeoutExpired):
                scheduler.wait(0.1)
            with suppress(OSError, ValueError):
                self.address = json.loads(file.read_text())["address"]

    def start(self, *arguments, engine=ENGINE.parent, **settings):
        loopback = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
        environment = os.environ | self.environment | {"PYTHONPATH": str(engine)}
        command = [sys.executable, "-m", "dask", *arguments, *loopback]
        process = subprocess.Popen(command, cwd=self.folder, env=environment, start_new_session=True, **settings)
        self.stack.enter_context(process)
        self.stack.callback(kill, process.pid)
        return process

    def add_workers(self, *engines):
        options = ["--no-nanny", "--nthreads=1", f"--local-directory={self.folder}"]
        workers = [self.start("worker", self.address, *options, engine=e, stderr=subprocess.PIPE) for e in engines]
        for worker in workers:
            assert any(b"Registered to" in line for line in worker.stderr)


def kill(group):
    with suppress(ProcessLookupError):
        os.killpg(group, signal.SIGKILL)


@pytest.fixture
def farm(tmp_path_factory):
    with ExitStack() as stack:
        yield lambda **environment: Farm(tmp_path_factory.mktemp("farm"), stack, environment)


def test_a_cluster_builds_the_same_bytes_though_a_worker_is_killed_and_runs_the_gates(built, fresh, hold, farm):
    cluster = farm()
    cluster.add_workers(ENGINE.parent, ENGINE.parent)
    for project in (built, fresh):
        project.add(f"  slow: {{trouble: {hold.path}, matrix: {{arch: gfx942}}}}")
    process = fresh.start(f"remote={cluster.address}")
    kill(hold.reached(process))
    hold.path.unlink()
    assert fresh.finish(process).endswith("5 cells: 5 built, 0 up to date.\n")
    built.scons()
    assert fresh.outputs() == built.outputs()

    # This reference is right only away from the project, so the gate passes only on the worker.
    fresh.add(f"assert not __file__.startswith({str(fresh.root)!r})", "catalog/toy/box/reference.py")
    fresh.scons("numerics", "tier=simulator", "//toy/box:one", "arch=gfx942", f"remote={cluster.address}")


def test_a_worker_with_another_engine_is_refused_and_tls_admits_only_members(fresh, built, farm, tmp_path):
    pem = tmp_path / "cluster.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=wavesmith -keyout - -out -"
    pem.write_bytes(subprocess.run(request.split(), check=True, capture_output=True).stdout)
    names = ("CA_FILE", "SCHEDULER__CERT", "WORKER__CERT", "CLIENT__CERT")
    tls = {f"DASK_DISTRIBUTED__COMM__TLS__{name}": str(pem) for name in names}
    cluster = farm(**tls, DASK_DISTRIBUTED__COMM__REQUIRE_ENCRYPTION="True")
    built.own_engine()
    built.add("VALUE = 1", "engine/wavesmith/lower/__init__.py")
    cluster.add_workers(built.root / "engine")
    assert "is refused: its engine is" in fresh.scons(f"remote={cluster.address}", status=2, env=tls)
    assert "cannot be reached" in fresh.scons(f"remote={cluster.address}", status=2)
    assert not fresh.outputs()


def test_an_unreachable_cluster_is_a_clear_error(fresh):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        assert fresh.scons(f"remote={address}", status=2).startswith(f"the cluster at {address} cannot be reached")
