"""Global memory: the launch's own arrays at their host addresses, and nothing between them."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.lib.stride_tricks import as_strided

from wavesmith.emulator.instruction import Array, Fault


class Bytes:
    """Bytes that many lanes read or write at once, each at its own offset."""

    def __init__(self, data: Array) -> None:
        self.data = data
        self._windows: dict[int, Array] = {}

    def _window(self, size: int) -> Array:
        """One item of `size` bytes starting at every byte, so that an access is one indexing, aligned or not."""
        if size not in self._windows:
            count = max(len(self.data) - size + 1, 0)
            self._windows[size] = np.ndarray((count,), f"V{size}", self.data.data, strides=(1,))
        return self._windows[size]

    def read(self, offsets: Array, size: int) -> Array:
        return self._window(size)[offsets].view(np.uint8).reshape(-1, size)

    def write(self, offsets: Array, rows: Array) -> None:
        size = rows.shape[1]
        self._window(size)[offsets] = np.ascontiguousarray(rows).view(f"V{size}").reshape(-1)


class _Region(Bytes):
    def __init__(self, array: Array) -> None:
        self.start, self.end = np.lib.array_utils.byte_bounds(array)
        lowest = np.atleast_1d(array)
        lowest = lowest[tuple(slice(-1, None) if stride < 0 else slice(1) for stride in lowest.strides)]
        super().__init__(as_strided(lowest.reshape(1).view(np.uint8), (self.end - self.start,), (1,)))
        self.writeable = array.flags.writeable
        self.name = f"{array.dtype}{list(array.shape)}"
        # An array is runs of contiguous bytes, repeated along its other axes.
        self.run = array.itemsize
        self.axes = sorted((abs(s), n) for s, n in zip(array.strides, array.shape, strict=True) if s and n > 1)
        while self.axes and self.axes[0][0] <= self.run:
            stride, extent = self.axes.pop(0)
            self.run += stride * (extent - 1)

    def holds(self, addresses: Array, size: int) -> Array:
        offsets = addresses - self.start
        inside = offsets >= 0
        for stride, extent in reversed(self.axes):
            offsets = offsets - np.minimum(offsets // stride, extent - 1) * stride
        return np.asarray(inside & (offsets <= self.run - size))


class Memory:
    def __init__(self, arrays: Iterable[Array]) -> None:
        self._regions = [_Region(array) for array in arrays if array.size]
        self.changed: bool | None = None
        """Once a wave has slept: whether a write has changed a byte since the sleepers were last woken."""

    def read(self, addresses: Array, size: int) -> Array:
        """A row of `size` bytes for each address."""
        rows = np.empty((len(addresses), size), np.uint8)
        for region, lanes in self._find(addresses, size, writing=False):
            rows[lanes] = region.read(addresses[lanes] - region.start, size)
        return rows

    def write(self, addresses: Array, rows: Array) -> None:
        for region, lanes in self._find(addresses, rows.shape[1], writing=True):
            if self.changed is False:
                self.changed = bool((region.read(addresses[lanes] - region.start, rows.shape[1]) != rows[lanes]).any())
            region.write(addresses[lanes] - region.start, rows[lanes])

    def _find(self, addresses: Array, size: int, writing: bool) -> Iterator[tuple[_Region, slice | Array]]:
        if not len(addresses):
            return
        low, high = int(addresses.min()), int(addresses.max()) + size
        near = [r for r in self._regions if low < r.end and r.start < high and (r.writeable or not writing)]
        if near and not near[0].axes and near[0].start <= low and high <= near[0].end:
            yield near[0], slice(None)
            return
        stray = np.ones(len(addresses), np.bool_)
        for region in near:
            lanes = stray & region.holds(addresses, size)
            stray &= ~lanes
            yield region, lanes
        if stray.any():
            address = int(addresses[stray][0])
            raise Fault(f"it {'writes' if writing else 'reads'} {size} bytes {self._place(address, size)}")

    def _place(self, address: int, size: int) -> str:
        region = min(self._regions, key=lambda region: max(region.start - address, address + 1 - region.end))
        offset = address - region.start
        if region.holds(np.array(address), size):
            return f"at byte {offset:,} of the read-only buffer {region.name}"
        return f"outside the launch's buffers, at {address:#x}: byte {offset:,} from the start of {region.name}"
