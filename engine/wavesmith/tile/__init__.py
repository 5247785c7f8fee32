"""What kernels are written in. The names here are the public ones."""

from wavesmith.spec import BaseSpec, SpecError, param
from wavesmith.targets import Arch
from wavesmith.tile.algorithms.bounds import capped, within
from wavesmith.tile.algorithms.epilogue import Epilogue
from wavesmith.tile.algorithms.extremes import argmax, argmin
from wavesmith.tile.algorithms.order import Tiling
from wavesmith.tile.algorithms.prefixes import scan
from wavesmith.tile.algorithms.printing import device_print, styled
from wavesmith.tile.algorithms.quantized import Interleaving, dequantize
from wavesmith.tile.algorithms.reductions import fold, reduce
from wavesmith.tile.algorithms.rows import Kept, RowSweep
from wavesmith.tile.algorithms.scans import bitmask, exclusive_sum, striped
from wavesmith.tile.algorithms.scheduler import SchedulerSpec, TileScheduler, Work, gathered_ids
from wavesmith.tile.algorithms.sequences import Pages, Segments, Span, segment_blocks, segment_of
from wavesmith.tile.algorithms.shares import Piece, Shares
from wavesmith.tile.algorithms.streaming import RowStream
from wavesmith.tile.algorithms.trigonometry import cos, sin
from wavesmith.tile.core.context import target
from wavesmith.tile.core.control import (
    Var,
    ballot,
    barrier,
    block_id,
    loop,
    otherwise,
    shuffle,
    swap,
    thread_id,
    uniform,
    when,
)
from wavesmith.tile.core.custom import custom_op
from wavesmith.tile.core.functions import (
    ACTIVATIONS,
    LOG2_E,
    cdiv,
    clamp,
    exp,
    exp2,
    fma,
    gelu,
    log,
    log2,
    maximum,
    minimum,
    rcp,
    relu,
    rint,
    rsqrt,
    sigmoid,
    silu,
    sqrt,
    tanh,
    where,
)
from wavesmith.tile.core.kinds import Kind
from wavesmith.tile.core.operations import operation
from wavesmith.tile.core.ordering import fence, wait_until
from wavesmith.tile.core.sizes import UNITS, Size, require
from wavesmith.tile.core.values import Index, Val, assume_multiple, constant, vector
from wavesmith.tile.cost import Cost
from wavesmith.tile.layout.layouts import blocked
from wavesmith.tile.layout.tiles import Lookahead, Tile, TileVar, full, indices, variable
from wavesmith.tile.memory.atomics import atomic
from wavesmith.tile.memory.queues import work_queue
from wavesmith.tile.memory.rearranging import rearrange
from wavesmith.tile.memory.reshaping import bitcast, join, reshape, split
from wavesmith.tile.memory.shared import SharedTile, private_array, publish, shared_array, shared_tile
from wavesmith.tile.memory.strided import quotient, quotient_and_remainder
from wavesmith.tile.memory.tensors import Tensor, reads, scalar, size, updates, workspace, writes
from wavesmith.tile.memory.windows import Source, Window
from wavesmith.tile.mma.products import Accumulator, Product
from wavesmith.tile.schedules import cluster_barrier, cluster_id, cluster_rank, cluster_size, pipeline
from wavesmith.tile.schedules.roles import Channel, Role, roles
from wavesmith.tile.tracing import PipelineSpec, launch, trace

__all__ = [
    "ACTIVATIONS",
    "LOG2_E",
    "UNITS",
    "Accumulator",
    "Arch",
    "BaseSpec",
    "Channel",
    "Cost",
    "Epilogue",
    "Index",
    "Interleaving",
    "Kept",
    "Kind",
    "Lookahead",
    "Pages",
    "Piece",
    "PipelineSpec",
    "Product",
    "Role",
    "RowStream",
    "RowSweep",
    "SchedulerSpec",
    "Segments",
    "SharedTile",
    "Shares",
    "Size",
    "Source",
    "Span",
    "SpecError",
    "Tensor",
    "Tile",
    "TileScheduler",
    "TileVar",
    "Tiling",
    "Val",
    "Var",
    "Window",
    "Work",
    "argmax",
    "argmin",
    "assume_multiple",
    "atomic",
    "ballot",
    "barrier",
    "bitcast",
    "bitmask",
    "block_id",
    "blocked",
    "capped",
    "cdiv",
    "clamp",
    "cluster_barrier",
    "cluster_id",
    "cluster_rank",
    "cluster_size",
    "constant",
    "cos",
    "custom_op",
    "dequantize",
    "device_print",
    "exclusive_sum",
    "exp",
    "exp2",
    "fence",
    "fma",
    "fold",
    "full",
    "gathered_ids",
    "gelu",
    "indices",
    "join",
    "launch",
    "log",
    "log2",
    "loop",
    "maximum",
    "minimum",
    "operation",
    "otherwise",
    "param",
    "pipeline",
    "private_array",
    "publish",
    "quotient",
    "quotient_and_remainder",
    "rcp",
    "reads",
    "rearrange",
    "reduce",
    "relu",
    "require",
    "reshape",
    "rint",
    "roles",
    "rsqrt",
    "scalar",
    "scan",
    "segment_blocks",
    "segment_of",
    "shared_array",
    "shared_tile",
    "shuffle",
    "sigmoid",
    "silu",
    "sin",
    "size",
    "split",
    "sqrt",
    "striped",
    "styled",
    "swap",
    "tanh",
    "target",
    "thread_id",
    "trace",
    "uniform",
    "updates",
    "variable",
    "vector",
    "wait_until",
    "when",
    "where",
    "within",
    "work_queue",
    "workspace",
    "writes",
]
