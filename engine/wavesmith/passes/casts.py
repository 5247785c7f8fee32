"""Reads f32 back from beside a private buffer that it was rounded into, in place of widening the rounded value."""

from collections import defaultdict
from typing import NamedTuple

from wavesmith.ir import OPS, Block, Kernel, Op, Type, Value
from wavesmith.ir.ops.control import FOR
from wavesmith.passes.dead_code import remove_dead_code

_NARROW_BYTES, _WIDE_BYTES = 2, 4


class _Write(NamedTuple):
    done: Op
    """The store, or the loop around it: once this has run, `elements` hold truncated values."""
    elements: range


def remove_redundant_casts(kernel: Kernel) -> None:
    """Changes rounding, so it runs only for a config that sets `keep_wide`."""
    program = _Program(kernel.body)
    added: dict[Op, Op] = {}
    widened: dict[Value, Value] = {}
    buffers = []
    for alloc in [op for op in kernel.body.ops if op.name == "private.alloc"]:
        if not (loads := program.redundant_loads(alloc)):
            continue
        buffers.append(alloc.results[0])
        stores = program.users(alloc, "private.store")
        if not (wide := program.twin(alloc)):
            wide = added[alloc] = _like(alloc, [], alloc.results[0].type)
            wide.attributes = {"size": _length(alloc) * _WIDE_BYTES}
            added |= {store: _like(store, [wide.results[0], store.operands[1], _source(store)]) for store in stores}
        for load in loads:
            added[load] = _like(load, [wide.results[0], load.operands[1]], Type("f32", load.results[0].type.lanes))
            widened |= {cast.results[0]: added[load].results[0] for cast in program.users(load, "cast.extf")}
    if not buffers:
        return
    for block in program.blocks:
        block.ops = [each for op in block.ops for each in (op, added.get(op)) if each]
    kernel.body.substitute(widened)
    remove_dead_code(kernel)
    unread = set(buffers) - {op.operands[0] for op in kernel.body.walk() if op.name == "private.load"}
    for block in program.blocks:
        block.ops = [op for op in block.ops if op.name != "private.store" or op.operands[0] not in unread]
    remove_dead_code(kernel)


def _like(model: Op, operands: list[Value], type: Type | None = None) -> Op:
    op = Op(model.definition, operands, {}, line=model.line)
    op.results = [Value(type, op)] if type else []
    return op


def _length(alloc: Op, element_bytes: int = _NARROW_BYTES) -> int:
    return int(str(alloc.attributes["size"])) // element_bytes


def _constant(value: Value) -> int | None:
    return int(str(value.op.attributes["bits"])) if value.op and value.op.name == "const" else None


def _source(store: Op) -> Value:
    """What a truncating store's value was before it was truncated."""
    cast = store.operands[2].op
    assert cast
    return cast.operands[0]


class _Program:
    def __init__(self, body: Block) -> None:
        self.blocks: list[Block] = []
        self.uses: dict[Value, list[Op]] = defaultdict(list)
        self.order: dict[Op, int] = {}
        self.owners: dict[Op, Op | None] = {}
        self.nesting: dict[Op, tuple[Block, ...]] = {}
        """The blocks around each op, outermost first."""
        self._visit((body,), None)

    def _visit(self, nesting: tuple[Block, ...], owner: Op | None) -> None:
        self.blocks.append(nesting[-1])
        for op in nesting[-1].ops:
            self.owners[op], self.nesting[op] = owner, nesting
            for operand in op.operands:
                self.uses[operand].append(op)
            for region in op.regions:
                self._visit((*nesting, region), op)
            # Numbered as they end, so that a loop comes after all that is inside it.
            self.order[op] = len(self.order)

    def users(self, op: Op, name: str) -> list[Op]:
        return [user for user in self.uses[op.results[0]] if user.name == name]

    def escapes(self, alloc: Op) -> bool:
        return any(user.name not in ("private.load", "private.store") for user in self.uses[alloc.results[0]])

    def dominates(self, first: Op, second: Op) -> bool:
        """Whether `first` has ended on every path to `second`."""
        return self.order[first] < self.order[second] and self.nesting[first][-1] in self.nesting[second]

    def write(self, store: Op, length: int, alone: bool) -> _Write | None:
        """What a store is proved to write. A store in a loop must be the buffer's only one, and fill it."""
        _, index, value = store.operands
        loop, lanes = self.owners[store], value.type.lanes
        if not value.op or value.op.name != "cast.truncf":
            return None
        if (first := _constant(index)) is not None:
            return _Write(store, range(first, first + lanes))
        if not alone or not loop or loop.definition is not FOR or index is not loop.regions[0].arguments[0]:
            return None
        fills = [_constant(bound) for bound in loop.operands[:3]] == [0, length, lanes] and length % lanes == 0
        return _Write(loop, range(length)) if fills else None

    def redundant_loads(self, alloc: Op) -> list[Op]:
        """The loads that are widened again, and whose every element is proved to come from a truncating store."""
        stores, length = self.users(alloc, "private.store"), _length(alloc)
        elements = {store.operands[2].type.element for store in stores}
        writes = [write for store in stores if (write := self.write(store, length, len(stores) == 1))]
        fits = OPS["private.alloc"].attributes["size"].admits(length * _WIDE_BYTES)
        if self.escapes(alloc) or len(writes) < len(stores) or len(elements) != 1 or not fits:
            return []
        loads = [load for load in self.users(alloc, "private.load") if load.results[0].type.element in elements]
        return [load for load in loads if self.users(load, "cast.extf") and self.covered(load, writes, length)]

    def covered(self, load: Op, writes: list[_Write], length: int) -> bool:
        first = _constant(load.operands[1])
        read = set(range(length) if first is None else range(first, first + load.results[0].type.lanes))
        earlier = [write for write in writes if self.order[write.done] < self.order[load]]
        sources = [write for write in earlier if not read.isdisjoint(write.elements)]
        certain = all(self.dominates(write.done, load) for write in sources)
        return certain and not read.difference(*(write.elements for write in sources))

    def twin(self, alloc: Op) -> Op | None:
        """A buffer that already holds, wherever `alloc` is read, just what `alloc` held before it was truncated."""
        stores = self.users(alloc, "private.store")
        for user in self.uses[_source(stores[0])]:
            other = user.operands[0].op if user.name == "private.store" else None
            if not other or other.name != "private.alloc" or self.escapes(other):
                continue
            twins = self.users(other, "private.store")
            accesses = sorted([*self.uses[alloc.results[0]], *twins], key=self.order.__getitem__)
            places = {access: place for place, access in enumerate(accesses)}
            if (
                len(twins) == len(stores)
                and _length(other, _WIDE_BYTES) >= _length(alloc)
                and all(
                    abs(places[store] - places[twin]) == 1 and self.mirrors(store, twin)
                    for store, twin in zip(stores, twins, strict=True)
                )
            ):
                return other
        return None

    def mirrors(self, store: Op, twin: Op) -> bool:
        first, second = store.operands[1], twin.operands[1]
        same_index = first is second or _constant(first) == _constant(second) is not None
        return same_index and twin.operands[2] is _source(store) and self.nesting[store] == self.nesting[twin]
