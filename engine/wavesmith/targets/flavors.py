"""What differs between LLVM versions. Op templates read these as `{llvm.name}`."""

from dataclasses import dataclass, replace

from wavesmith.errors import WavesmithError


@dataclass(frozen=True)
class Dialect:
    amdgcn_layout: str
    nvptx_layout: str
    buffer_size_type: str
    """The type of a buffer resource's length."""
    fence_tag: str
    """The annotation that narrows an AMD fence to one address space."""


_AMDGCN_LAYOUT = (
    "e-{mangling}p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:{resource}"
    "-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048"
    "-n32:64-S32-A5-G1-ni:7:8:9"
)
_LLVM_20 = Dialect(
    amdgcn_layout=_AMDGCN_LAYOUT.format(mangling="", resource="128:128"),
    nvptx_layout="e-i64:64-i128:128-v16:16-v32:32-n16:32:64",
    buffer_size_type="i32",
    fence_tag="amdgpu-as",
)
_LLVM_22 = replace(
    _LLVM_20,
    amdgcn_layout=_AMDGCN_LAYOUT.format(mangling="m:e-", resource="128:128:128:48"),
    nvptx_layout="e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64",
    buffer_size_type="i64",
    fence_tag="amdgpu-synchronize-as",
)

DIALECTS = {20: _LLVM_20, 22: _LLVM_22}
"""By the first major version that each applies to. A version that changes nothing needs no entry."""


def dialect(llvm: int) -> Dialect:
    known = [major for major in DIALECTS if major <= llvm]
    if not known:
        raise WavesmithError(f"LLVM {llvm} is too old: the oldest that Wavesmith writes for is {min(DIALECTS)}.")
    return DIALECTS[max(known)]
