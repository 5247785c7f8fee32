"""The places where a kernel can run, behind one interface."""

import functools
import re

from wavesmith.errors import WavesmithError, did_you_mean
from wavesmith.runtime.devices.base import Blocks, Device, Prepared
from wavesmith.runtime.devices.cuda import Cuda
from wavesmith.runtime.devices.gpu import DeviceArray, Gpu, NoGpuError
from wavesmith.runtime.devices.hip import Hip

__all__ = ["Blocks", "Device", "DeviceArray", "Gpu", "NoGpuError", "Prepared", "find_gpu", "open_device"]

_DRIVERS: dict[str, type[Gpu]] = {"hip": Hip, "cuda": Cuda}


def open_device(device: str | Device) -> Device:
    if isinstance(device, Device):
        return device
    name = str(device)
    if name == "gpu":
        return find_gpu()
    if name in ("simulator", "emulator"):
        from wavesmith.runtime.devices import host  # It brings NumPy in.

        return host.Simulator() if name == "simulator" else host.Emulator()
    if found := re.fullmatch(r"(hip|cuda)(?::(\d{1,3}))?", name):
        return _gpu(found[1], int(found[2]) if found[2] else _DRIVERS[found[1]].current())
    known = ("gpu", "cuda:0", "hip:0", "simulator", "emulator")
    raise WavesmithError(f"there is no device '{name}'. Use {', '.join(known)}.{did_you_mean(name, known)}")


def find_gpu() -> Gpu:
    """The calling thread's current GPU, of whichever vendor is present. Raises NoGpuError with each driver's reason."""
    reasons = []
    for name, driver in _DRIVERS.items():
        try:
            return _gpu(name, driver.current())
        except NoGpuError as error:
            reasons.append(error.cause.rstrip("."))
    raise NoGpuError(f"no GPU was found ({'; '.join(reasons)}).")


@functools.cache
def _gpu(driver: str, ordinal: int) -> Gpu:
    return _DRIVERS[driver](ordinal)
