"""The pytest plug-in that turns a plan of checks into tests, and tells the command what came of each."""

import functools
import gc
import json
import pickle
import zlib
from collections.abc import Generator, Iterator
from dataclasses import astuple
from pathlib import Path
from typing import Any

import pytest

from wavesmith.build.remote import Cluster
from wavesmith.gates.checks import Check, Job, Outcome, settle

PLAN = "gates.plan"
OUTCOMES = "outcomes.jsonl"
FOUND = "unit-tests-found"
"""Beside the outcomes once any unit test is collected, be it another shard's."""


def in_shard(name: str, shard: tuple[int, int]) -> bool:
    """Going by the name alone, every machine makes the same split without seeing the others' tests."""
    return zlib.crc32(name.encode()) % shard[1] == shard[0] - 1


@functools.cache
def _cluster(config: pytest.Config) -> Cluster | None:
    if not (address := config.getoption("gate_remote")):
        return None
    cluster = Cluster(address)
    config.add_cleanup(cluster.close)
    return cluster


class GateTest(pytest.Item):
    def __init__(self, *, checks: dict[int, Check], **rest: Any) -> None:
        super().__init__(**rest)
        self.checks = checks
        self.outcomes: dict[int, Outcome] = {}

    def runtest(self) -> None:
        failures = []
        for number, check in self.checks.items():
            outcome = self.outcomes[number] = settle(check, self.config.rootpath, _cluster(self.config))
            if outcome.status == "failed":
                failures.append(f"{check}: {outcome.detail}\nRerun: {check.rerun}")
        if failures:
            pytest.fail("\n\n".join(failures), pytrace=False)

    def reportinfo(self) -> tuple[Path, None, str]:
        return self.path, None, self.name


class Plan(pytest.File):
    def collect(self) -> Iterator[GateTest]:
        tests: dict[str, dict[int, Check]] = {}
        for number, check in enumerate(pickle.loads(self.path.read_bytes())):
            if isinstance(check.work, Job):
                tests.setdefault(check.test, {})[number] = check
        for name, checks in tests.items():
            yield GateTest.from_parent(self, name=name, nodeid=f"gates::{name}", checks=checks)


class Recorder:
    """Lives in the controlling process, where the workers' reports arrive."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def _write(self, rows: list[Any]) -> None:
        with self.path.open("a") as file:
            file.writelines(json.dumps(row) + "\n" for row in rows)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.nodeid.startswith("gates::"):
            self._write(getattr(report, "gate_outcomes", []))
        elif report.failed or report.when == "call":
            self._write([[report.nodeid, report.outcome]])

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self._write([[report.nodeid, report.outcome]])


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--gate-outcomes", type=Path, help="File that gets one line for each check and unit test.")
    parser.addoption("--gate-remote", help="The address of a Dask scheduler that runs the checks.")
    parser.addoption("--gate-shard", type=int, nargs=2, default=(1, 1), help="Run part I of N of the unit tests.")


def pytest_configure(config: pytest.Config) -> None:
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(Recorder(config.getoption("gate_outcomes")))


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> Plan | None:
    return Plan.from_parent(parent, path=file_path) if file_path.name == PLAN else None


@pytest.hookimpl(trylast=True)  # After markers have deselected theirs.
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    if not all(isinstance(item, GateTest) for item in items):
        config.getoption("gate_outcomes").with_name(FOUND).touch()
    shard = config.getoption("gate_shard")
    items[:] = [item for item in items if isinstance(item, GateTest) or in_shard(item.nodeid, shard)]


def pytest_collection_finish() -> None:
    # The tests and their plan are millions of objects that last. Simulating and parsing make many more that do not.
    gc.freeze()
    gc.set_threshold(20_000)


def _forbid_skip(report: pytest.TestReport | pytest.CollectReport) -> None:
    if report.skipped:
        reason = report.longrepr[2] if isinstance(report.longrepr, tuple) else "expected to fail"
        report.outcome = "failed"
        report.longrepr = f"A test may not skip ({reason}). Make it run, or deselect it by a marker."
        vars(report).pop("wasxfail", None)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    _forbid_skip(report)
    if isinstance(item, GateTest) and report.when == "call":
        vars(report)["gate_outcomes"] = [[number, *astuple(outcome)] for number, outcome in item.outcomes.items()]
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report() -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
    report = yield
    _forbid_skip(report)
    return report
