"""One function's disassembly, with what a banned form asks of it: registers, and what may run next."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

Registers = frozenset[int]
"""Vector registers by number. Accumulator registers follow the 1,024 others."""

_REGISTER = re.compile(r"(?<!\w)([va])(?:(\d+)|\[(\d+):(\d+)\])")
_BRANCH = re.compile(r"s_(branch|cbranch_\w+) (\d+)")
_CARRIES = re.compile(r"v_\w*(_co_|div_scale)")
"""These have a scalar result after the vector one."""


class Listing:
    def __init__(self, instructions: Sequence[tuple[int, int, str]], kernel: bool) -> None:
        """Each instruction is an address, a size and its text."""
        self.kernel = kernel
        self.addresses = [address for address, _, _ in instructions]
        self.texts = [text for _, _, text in instructions]

    def find(self, pattern: str) -> list[int]:
        """The instructions that begin with `pattern`."""
        match = re.compile(pattern).match
        return [index for index, text in enumerate(self.texts) if match(text)]

    def name(self, index: int) -> str:
        return self.texts[index].partition(" ")[0]

    def operands(self, index: int) -> list[list[Registers]]:
        """The registers of each operand, result first. A dual instruction has two such lists, and any other has one."""
        halves = []
        for half in self.texts[index].split(" :: "):
            parts = half.partition(" ")[2].split(", ")
            if _CARRIES.match(half):
                del parts[1]
            elif half.startswith("v_cmpx"):
                parts.insert(0, "exec")
            banks = [self._banks[index] >> shift & 3 for shift in (6, 0, 2, 4)]
            halves.append([_registers(part, bank) for part, bank in zip(parts, banks, strict=False)])
        return halves

    def after(self, index: int, gap: int, length: Callable[[str], int]) -> Iterator[int]:
        """The instructions that some path reaches from `index`, when those between add up to less than `gap`."""
        least: dict[int, int] = {}
        pending = [(following, 0) for following in self._successors(index)]
        while pending:
            at, passed = pending.pop()
            if passed < least.get(at, gap):
                least[at] = passed
                pending += [(following, passed + length(self.texts[at])) for following in self._successors(at)]
        return iter(sorted(least))

    def _successors(self, index: int) -> list[int]:
        ends = self.name(index) in ("s_branch", "s_endpgm", "s_setpc_b64") or index + 1 == len(self.texts)
        following = [] if ends else [index + 1]
        if branch := _BRANCH.match(self.texts[index]):
            words = (int(branch[2]) ^ 0x8000) - 0x8000
            following.append(self._indices[self.addresses[index] + 4 + 4 * words])
        return following

    @cached_property
    def _indices(self) -> dict[int, int]:
        return {address: index for index, address in enumerate(self.addresses)}

    @cached_property
    def _banks(self) -> list[int]:
        """What `s_set_vgpr_msb` last set. LLVM sets it back before a block ends, so no path need be followed."""
        banks = [0]
        for text in self.texts:
            banks.append(int(text.split()[1], 0) if text.startswith("s_set_vgpr_msb") else banks[-1])
        return banks


def _registers(operand: str, bank: int) -> Registers:
    if not (found := _REGISTER.search(operand)):
        return frozenset()
    base = 1024 if found[1] == "a" else 256 * bank
    return frozenset(range(base + int(found[2] or found[3]), base + int(found[2] or found[4]) + 1))
