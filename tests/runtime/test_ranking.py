"""A table of orders agrees with estimating each call in turn."""

import pytest

from runtime.made import variant
from wavesmith.interface.expressions import UNITS
from wavesmith.runtime import ArgumentError, Manifest, evaluate
from wavesmith.runtime.ranking import RUN, UNTABULATED, Ranking

ORDINARY = [
    "cdiv(cdiv(m, 64) * cdiv(n, 64), 132) * k + 900",
    "max(cdiv(m, 128) * n / 100, 7) * min(k, 60) + m % 128",
    "1 + (m > 300 and m % 3 == 0) * 9000 + (m < 50 or n == 8) * 700 + (5 - m) / 7 % 2000",
    "1500",
    "1500",
]


def plainly(manifests, values):
    def time(manifest):
        try:
            return evaluate(manifest.estimate, values) or 2**63
        except ArgumentError:
            return 2**63

    return sorted(range(len(manifests)), key=lambda place: time(manifests[place]))


@pytest.mark.parametrize(
    ("odd", "tabulated"),
    [
        (None, True),
        ("m % 5 * 1000", True),
        ("9223372036854775807 * (m % 2)", True),
        ("m * 4611686018427387 / 4611686018427387", False),
        ("100000 / (m - 1000)", False),
    ],
)
def test_the_order_is_the_same_with_a_table_or_without(odd, tabulated, monkeypatch):
    estimates = [odd, *ORDINARY]
    manifests = [Manifest(variant(f"any.v{i}", each, sha256="")) for i, each in enumerate(estimates)]
    ranking, orders = Ranking(manifests, [0] * len(manifests), 132), set()

    def check(m, n=640, k=72):
        values = {"m": m, "n": n, "k": k, UNITS: 132}
        order = ranking.order(tuple(values[name] for _, name in ranking.names))
        assert order == plainly(manifests, values), values
        orders.add(tuple(order))

    for m in [*range(0, 2 * RUN, 9), 1, 1000, RUN, RUN + 1, 2**31 - 1]:
        check(m)
        check(m, n=8 + m % 2)
    assert len(orders) > 5
    calls = []
    monkeypatch.setattr(ranking, "_traced", lambda point, traced=ranking._traced: calls.append(point) or traced(point))
    check(UNTABULATED + 500)
    assert bool(calls) != tabulated
