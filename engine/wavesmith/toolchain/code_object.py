"""Reading an HSACO: its metadata, its kernels, and the memory image that a loader would make of it."""

import io
from dataclasses import dataclass
from typing import Any

from wavesmith.errors import WavesmithError

RESOURCES = {
    "vgprs": ".vgpr_count",
    "sgprs": ".sgpr_count",
    "lds_bytes": ".group_segment_fixed_size",
    "scratch_bytes": ".private_segment_fixed_size",
}
IMAGE_LIMIT = 1 << 28

# From "ELF Code Object" in LLVM's AMDGPUUsage: two bits of e_flags for each feature, where 0 is "unsupported".
_FEATURE_SHIFTS = {"xnack": 8, "sramecc": 10}
_FEATURE_STATES = {1: "any", 2: "off", 3: "on"}
_METADATA_NOTE = 32


@dataclass(frozen=True)
class CodeObjectKernel:
    metadata: dict[str, Any]
    """Its entry under `amdhsa.kernels`, with keys such as `.args`."""
    descriptor: bytes
    address: int
    """Of its first instruction, in the image."""
    code: bytes


@dataclass(frozen=True)
class CodeObject:
    arch: str
    version: int
    features: dict[str, str]
    kernels: dict[str, CodeObjectKernel]
    functions: dict[str, range]
    """The addresses of every function, kernel or not."""
    image: bytes

    @property
    def resources(self) -> dict[str, int]:
        """Each figure's largest value among the kernels."""
        kernels = self.kernels.values()
        return {name: max((kernel.metadata[key] for kernel in kernels), default=0) for name, key in RESOURCES.items()}


def read_code_object(code: bytes) -> CodeObject:
    from elftools.common.exceptions import ELFError

    try:
        return _read(code)
    except (ELFError, LookupError, ValueError, TypeError, AttributeError, OverflowError) as error:
        raise WavesmithError(f"This is not a whole AMDGPU code object: {error}") from None


def _read(code: bytes) -> CodeObject:
    import msgpack
    from elftools.elf.elffile import ELFFile

    elf: Any = ELFFile(io.BytesIO(code))
    if elf["e_machine"] != "EM_AMDGPU":
        raise ValueError(f"it is for {elf['e_machine']}")
    image = bytearray()
    for segment in elf.iter_segments("PT_LOAD"):
        start, data = segment["p_vaddr"], segment.data()
        if start + segment["p_memsz"] > IMAGE_LIMIT:
            raise ValueError(f"its image is larger than {IMAGE_LIMIT:,} bytes")
        image.extend(bytes(max(0, start + segment["p_memsz"] - len(image))))
        image[start : start + len(data)] = data

    notes = elf.get_section_by_name(".note").iter_notes()
    (metadata,) = (msgpack.unpackb(note["n_descdata"]) for note in notes if note["n_type"] == _METADATA_NOTE)
    symbols, functions = {}, {}
    for symbol in elf.get_section_by_name(".symtab").iter_symbols():
        symbols[symbol.name] = range(symbol["st_value"], symbol["st_value"] + symbol["st_size"])
        if symbol["st_info"]["type"] == "STT_FUNC":
            functions[symbol.name] = symbols[symbol.name]

    def contents(name: str) -> bytes:
        return bytes(image[symbols[name].start : symbols[name].stop])

    states = {name: elf["e_flags"] >> shift & 3 for name, shift in _FEATURE_SHIFTS.items()}
    return CodeObject(
        arch=metadata["amdhsa.target"].split(":")[0].split("-", 4)[4],
        version=elf["e_ident"]["EI_ABIVERSION"] + 2,
        features={name: _FEATURE_STATES[state] for name, state in states.items() if state},
        kernels={
            k[".name"]: CodeObjectKernel(k, contents(k[".symbol"]), symbols[k[".name"]].start, contents(k[".name"]))
            for k in metadata["amdhsa.kernels"]
        },
        functions=functions,
        image=bytes(image),
    )
