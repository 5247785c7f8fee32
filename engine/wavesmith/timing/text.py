"""An estimate as `scons cycles` prints it."""

from collections.abc import Mapping

from wavesmith.timing.cells import Estimate

MOST_LINES = 12


def summary(estimate: Estimate) -> str:
    """With a range where the readings of the unpublished rules differ."""
    cycles = _range(f"{min(estimate.readings.values()):,.0f}", f"{estimate.cycles:,.0f}")
    efficiency = _range(f"{estimate.efficiency:.0%}", f"{estimate.best_efficiency:.0%}")
    matrix = f"MFMA efficiency {efficiency}, " if estimate.matrix_cycles else ""
    return f"estimated {cycles} cycles an iteration, {matrix}{estimate.load_rate:.0f} bytes loaded a cycle"


def describe(estimate: Estimate, lines: Mapping[int, str]) -> str:
    """`lines` gives the source line of each address."""
    shared = f"{estimate.workgroups} workgroup{'s' * (estimate.workgroups > 1)} of {estimate.waves} waves"
    text = [f"  {summary(estimate)}", f"  traced at {estimate.call}, with {shared} on a compute unit"]
    if len(estimate.readings) > 1:
        text.append("  Estimated cycles under each reading of the rules that AMD has not published:")
        text += [_row(cycles, name) for name, cycles in estimate.readings.items()]
    what = "with the matrix unit idle" if estimate.matrix_cycles else "of one wave"
    if estimate.stalls:
        text.append(f"  Estimated cycles {what}, by cause{', in the slowest reading' * (len(estimate.readings) > 1)}:")
        text += [_row(cycles, cause) for cause, cycles in estimate.by_cause().items() if cycles >= 0.5]
        text.append("  By source line:")
        for line, causes in list(estimate.grouped(lines).items())[:MOST_LINES]:
            if (cycles := sum(causes.values())) >= 0.5:
                text.append(_row(cycles, f"{line or 'no single line'}: {', '.join(list(causes)[:3])}"))
    return "\n".join(text)


def _row(cycles: float, text: str) -> str:
    return f"  {cycles:8,.0f}  {text}"


def _range(low: str, high: str) -> str:
    return low if low == high else f"{low} to {high}"
