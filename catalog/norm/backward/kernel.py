"""z[m, n]   = (x[m, n] - mean[m]) × r[m], where r[m] = 1 / √(mean over n of (x[m, n] - mean[m])² + eps)
g[m, n]   = dy[m, n] × gamma[n]
dx[m, n]  = r[m] × (g[m, n] - z[m, n] × mean over n of g × z - mean over n of g)
dgamma[n] = sum over m of dy[m, n] × z[m, n]
dbeta[n]  = sum over m of dy[m, n]

That is for a `layer` norm. An `rms` norm takes mean[m] and the mean of g to be 0, and has no dbeta. With `offset`,
gamma stands for gamma_offset + gamma. The statistics are worked out from x, so the forward pass saves none.

Every result is the same on every run. m may be given as any leading dimensions that two strides describe.
A NaN reaches its own row of dx, and dgamma and dbeta. With m = 0, those two are zeros.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, cast

from wavesmith import tile as t

SUMMED = 8192
"""The partial sums that a workgroup of the last launch loads at a time."""


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of every tensor. Arithmetic is in f32.")
    norm: Literal["rms", "layer"] = t.param("rms", doc="A layer norm also writes dbeta, last.")
    offset: bool = t.param(False, doc="Takes the scalar gamma_offset, which is added to every weight.")
    align: int = t.param(
        8, power_of_two=True, maximum=8, tuning=True, doc="Divides n, and every address and stride, in elements."
    )
    threads: int = t.param(
        256, minimum=64, maximum=1024, power_of_two=True, tuning=True, doc="The threads in a workgroup."
    )
    rows: int = t.param(1, power_of_two=True, maximum=64, tuning=True, doc="The rows in one iteration.")
    elements: int = t.param(
        16,
        multiple=8,
        minimum=8,
        maximum=128,
        tuning=True,
        doc="The elements of a row that each thread takes. A row that is longer than they cover is read twice.",
    )
    resident: int = t.param(2, minimum=1, maximum=16, tuning=True, doc="Persistent workgroups for each compute unit.")
    stages: int = t.param(
        0,
        minimum=0,
        maximum=8,
        tuning=True,
        doc="With 2 or more, rows stream through so many stages of shared memory. It takes no longer row than the "
        "threads' `elements` cover, and needs Hopper.",
    )


def _dx(z: t.Kind, g: t.Kind, factor: t.Kind, share: t.Val, products: t.Kind, total: t.Kind | None = None) -> t.Kind:
    """`z` is the normalised x, and `share` is 1 / n. Only a layer norm has the `total` of g."""
    return t.fma(z, products * factor * -share, g if total is None else g - total * share) * factor


def kernel(spec: Spec) -> None:
    layer, height, width = spec.norm == "layer", spec.rows, spec.threads // spec.rows * spec.elements
    m, n = (
        t.size("m", tile=height),
        t.size("n", tile=width // 2, multiple=spec.align, maximum=width)
        if spec.stages
        else t.size("n", tile=width, multiple=spec.align),
    )
    x, gamma = (
        t.reads("x", spec.dtype, m, n, align=spec.align, leading=True),
        t.reads("gamma", spec.dtype, n, align=spec.align),
    )
    dy = t.reads("dy", spec.dtype, m, n, align=spec.align, leading=True)
    dx = t.writes("dx", spec.dtype, m, n, align=spec.align, leading=True)
    summed = [t.writes(name, spec.dtype, n, align=spec.align) for name in ("dgamma", "dbeta")[: 1 + layer]]
    eps = t.scalar("eps", "f32", default=1e-5 if layer else 1e-6)
    offset = t.scalar("gamma_offset", "f32") if spec.offset else None

    def weighted(gradient: t.Kind, weight: t.Kind) -> t.Kind:
        return gradient * (weight if offset is None else weight + offset)

    if spec.stages:
        _add_up(_streamed(spec, x, dy, gamma, dx, eps, weighted), summed, width)
        return

    # A workgroup takes a strip of columns, and every so many `groups` of rows, in a fixed order.
    strips, steps = t.cdiv(n, width), t.cdiv(m, height)
    groups = t.minimum(t.maximum(t.UNITS * spec.resident // t.maximum(strips, 1), 1), steps)
    partials = t.workspace("partials", "f32", len(summed), groups, n, align=min(spec.align, 4))
    # A row of several strips has its sums made first: of the centred x², of the centred x × g, of g, and of x.
    long_rows = (strips > 1) * m
    names = ("squares", "products", "totals", "masses")[: 2 + 2 * layer]
    saved = [t.workspace(name, "f32", long_rows) for name in names]

    @t.launch(long_rows, threads=256, cost=t.Cost(pieces=long_rows, traffic=4 * long_rows * n))
    def statistics() -> None:
        sweep = t.RowSweep(x, t.block_id(), vec=spec.align, elements=16)
        values, gradients = sweep.keep(x), sweep.keep(dy)
        mass = sweep.reduce("sum", lambda value: value, values) if layer else t.constant(0.0)
        mean = mass / n.to("f32") if layer else mass
        terms: list[tuple[Callable[..., t.Val], Sequence[t.Kept | t.Tensor]]] = [
            (lambda value: (value - mean) * (value - mean), [values]),
            (lambda value, *rest: (value - mean) * weighted(*rest), [values, gradients, gamma]),
            (weighted, [gradients, gamma]),
        ]
        found = [sweep.reduce("sum", body, *sources) for body, sources in terms[: 2 + layer]]
        for tensor, each in zip(saved, [*found, mass], strict=False):
            sweep.store_each(tensor, each)

    cost = t.Cost(
        pieces=strips * groups,
        steps=t.cdiv(steps, t.maximum(groups, 1)) + 1,
        # A thread's instructions take their time whether or not its elements exist.
        cycles=(0.16 if layer else 0.12) * height * width,
        traffic=n * (6 * m + 4 * len(summed) * groups),
        resident=spec.resident,
    )

    @t.launch(strips * groups, threads=spec.threads, cost=cost)
    def gradients() -> None:
        group, column = t.block_id() // strips, t.block_id() % strips * width
        like, stride, share = _by_rows(spec, width), groups * height, 1.0 / n.to("f32")

        def load(tensor: t.Tensor, row: t.Index) -> t.Tile:
            return tensor.window(row, column, shape=(height, width)).load(like)

        def row_sums(row: t.Val, kept: Sequence[t.Tensor], pair: t.Tile, by: t.Tile | None = None) -> list[t.TileVar]:
            """Of two tiles, which are joined so that their sums go between the waves together."""
            found = [t.variable(t.full(like, 0.0, shape=(height, 1))) for _ in kept]
            with t.when(strips > 1):
                for each, tensor in zip(found, kept, strict=True):
                    each.assign(tensor.window(row, shape=(height,)).T.load(like))
            with t.otherwise():
                for each, value in zip(found, t.split(t.reduce(pair, "sum", weights=by), 0), strict=True):
                    each.assign(value)
            return found

        ahead = [t.Lookahead(partial(load, tensor), group * height) for tensor in (x, dy)]
        weights = t.shared_tile(spec.dtype, (1, width))  # Registers have no room for them beside the sums.
        weights.store(gamma.window(column, shape=(width,)).load(like))
        t.barrier()
        totals = [t.variable(t.full(like, 0.0)) for _ in summed]
        for row in t.loop(group * height, m, stride):
            values, gradient = (each.advance(row + stride).to("f32") for each in ahead)
            g = weighted(gradient, weights.load(like).to("f32"))
            if layer:
                total, mass = row_sums(row, saved[2:], t.join(g, values, 0))
                values = t.where(t.indices(like, 1, column) & -spec.align < n, values - mass / n.to("f32"), 0.0)
            squares, products = row_sums(row, saved[:2], t.join(values, g, 0), t.join(values, values, 0))
            factor = t.where(t.indices(like, 0, row) < m, t.rsqrt(t.fma(squares, share, eps)), 0.0)
            z = values * factor
            result = _dx(z, g, factor, share, products, total if layer else None)
            dx.window(row, column, shape=(height, width)).store(result)
            totals[0].assign(t.fma(gradient, z, totals[0]))
            if layer:
                totals[1].assign(totals[1] + gradient)
        for index, total in enumerate(totals):
            partials.window(index, group, column, shape=(1, 1, width)).store(t.reduce(total, "sum", 0))

    _add_up(partials, summed, width)


def _streamed(
    spec: Spec, x: t.Tensor, dy: t.Tensor, gamma: t.Tensor, dx: t.Tensor, eps: t.Val, weighted: Callable[..., t.Val]
) -> t.Tensor:
    """Writes dx, and gives each workgroup's sums for dgamma and dbeta."""
    layer, (m, n) = spec.norm == "layer", cast("Sequence[t.Size]", x.shape)
    shape = {name: getattr(spec, name) for name in ("threads", "elements", "rows", "stages", "resident")}
    stream = t.RowStream([x, dy], [gamma], dx, **shape)
    partials = t.workspace("partials", "f32", 1 + layer, stream.blocks, n, align=4)
    cost = t.Cost(
        pieces=stream.blocks,
        steps=stream.share,
        # A thread skips the chunks of 8 elements that lie past the end of a row. At the end, the warps add up their
        # sums through shared memory.
        outside=stream.share * t.cdiv(n, 8 * spec.threads // spec.rows) * (52 * spec.threads)
        + 25 * (1 + layer) * stream.longest * (min(spec.rows, 4) - 1),
        traffic=n * (6 * m + 4 * (1 + layer) * stream.blocks),
        resident=spec.resident,
    )

    def differentiate(sweep: t.RowSweep) -> None:
        centred, g, share = sweep.keep(x), sweep.keep(dy, gamma, body=weighted), 1.0 / n.to("f32")
        if layer:
            mean = sweep.reduce("sum", lambda value: value, x) / n.to("f32")
            centred = sweep.keep(x, body=lambda value: value - mean)
        bodies: list[Callable[..., Any]] = [
            lambda value, _: (value, value),
            lambda value, g: (value, g),
            lambda _, g: g,
        ]
        squares, products, *total = sweep.sums(bodies[: 2 + layer], centred, g)
        factor = t.rsqrt(t.fma(squares, share, eps))

        def results(value: t.Val, gradient: t.Val, g: t.Val) -> list[t.Val]:
            z = value * factor
            return [_dx(z, g, factor, share, products, *total), gradient * z, gradient][: 2 + layer]

        sweep.store(results, centred, dy, g, into=dx)

    @t.launch(stream.blocks, threads=spec.threads, cost=cost)
    def gradients() -> None:
        for sweep in stream.summing(partials):
            differentiate(sweep)

    return partials


def _add_up(partials: t.Tensor, summed: Sequence[t.Tensor], width: int) -> None:
    _, groups, n = partials.shape
    columns = 16 if width < 4096 else 32  # Short rows have more partial sums, and few columns to share out.
    box = SUMMED // columns, columns

    @t.launch((t.cdiv(n, columns), len(summed)), threads=256)
    def totals() -> None:
        column, total = t.block_id(0) * columns, t.variable(t.full(t.blocked(box, 4), 0.0))
        for group in t.loop(0, groups, box[0]):
            total.assign(total + partials.window(t.block_id(1), group, column, shape=(1, *box)).load(total))
        result = t.reduce(total, "sum", 0)
        for index, tensor in enumerate(summed):
            tensor.window(column, shape=box[1:]).only_if(t.block_id(1) == index).store(result)


def _by_rows(spec: Spec, width: int) -> t.Tile:
    """A tile in which each thread's elements all lie in one row."""
    rows, chunk = spec.rows, spec.threads // spec.rows * spec.align
    stacked = t.blocked((rows * width // chunk, chunk), spec.align)
    return t.full(stacked.mapped((rows, width), lambda at: (at[0] % rows, at[1] + at[0] // rows * chunk)), 0.0)
