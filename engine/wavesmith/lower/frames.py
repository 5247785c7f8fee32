"""The LLVM text around a kernel's body, for each back end. It is data, which the native engine shares."""

from dataclasses import dataclass, replace

from wavesmith.targets import Arch


@dataclass(frozen=True)
class Frame:
    header: str
    shared: str
    """Declares `{lds}`, for a kernel that has shared memory."""
    define: str
    occupancy: str
    """Follows `define` when the kernel has an occupancy hint. `{blocks}` is the hint in workgroups."""
    cluster: str
    """Follows that when the kernel runs in clusters."""
    footer: str


METADATA = """\
!0 = !{{i32 1}}
!1 = !{{!"{llvm.fence_tag}", !"local"}}
!2 = !{{!"shared"}}
!3 = !{{!"reads", !2}}
!4 = !{{!"asynchronous writes", !2}}
!5 = !{{!3}}
!6 = !{{!4}}
!7 = !{{}}
!8 = !{{!"llvm.loop.unroll.disable"}}
!9 = !{{!"llvm.loop.unroll.full"}}"""
"""Templates name these nodes by number. Loops number their own from `FIRST_LOOP_NODE`."""

UNROLL_NODES = {"never": "!8", "full": "!9"}
FIRST_LOOP_NODE = 11
TENSOR_MAP_PARAMETER = 'ptr byval([128 x i8]) align 64 "nvvm.grid_constant"'

_FRAMES = {
    "amdgcn": Frame(
        header='target datalayout = "{llvm.amdgcn_layout}"\ntarget triple = "amdgcn-amd-amdhsa"',
        shared="{lds} = internal addrspace(3) global [{shared} x i8] poison, align 1024",
        define='define amdgpu_kernel void @{name}({parameters}) nounwind "uniform-work-group-size"="true" '
        '"amdgpu-flat-work-group-size"="{threads},{threads}"',
        occupancy=' "amdgpu-waves-per-eu"="{waves_per_eu}"',
        cluster="",
        footer='!10 = !{{i32 1, !"amdhsa_code_object_version", i32 VERSION00}}\n!llvm.module.flags = !{{!10}}',
    ),
    "nvptx": Frame(
        header='target datalayout = "{llvm.nvptx_layout}"\ntarget triple = "nvptx64-nvidia-cuda"',
        shared="{lds} = external addrspace(3) global [0 x i8], align 1024",
        define='define ptx_kernel void @{name}({parameters}) nounwind "nvvm.reqntid"="{threads}"',
        occupancy=' "nvvm.minctasm"="{blocks}"',
        cluster=' "nvvm.cluster_dim"="{cluster},1,1"',
        footer="!10 = !{{}}",
    ),
}


def frame_of(arch: Arch) -> Frame:
    frame = _FRAMES[arch.backend]
    return replace(frame, footer=frame.footer.replace("VERSION", str(arch.code_object_version)))
