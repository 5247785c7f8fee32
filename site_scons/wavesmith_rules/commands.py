"""The table of commands and options. A command imports what it needs when it runs, so a build imports none of it."""

from wavesmith_rules import gating, native, shipping, showing
from wavesmith_rules.layouts import layout
from wavesmith_rules.lint import lint, schema
from wavesmith_rules.request import Command, Option

_NUMERICS = ("test", "numerics")
_TIMING = ("bench", "tune")

COMMANDS = {
    "test": Command(
        "The unit tests and every gate. With labels, only the gates.",
        gating.test,
        checks=True,
        declare=native.declare_lowering,
    ),
    "goldens": Command(
        "Checks that no interface, IR, LLVM text or resource figure changed.", gating.goldens, checks=True
    ),
    "parity": Command(
        "Checks that both engines read and lower the IR alike.",
        gating.parity,
        checks=True,
        declare=native.declare_lowering,
    ),
    "errata": Command(
        "Scans AMD code objects for forms that are known to go wrong on hardware.", gating.errata, checks=True
    ),
    "ptxas": Command("Assembles PTX, and fails on spills and on serialised wgmma.", gating.ptxas, checks=True),
    "numerics": Command(
        "Holds kernels to their references: on the simulator, emulator and GPU.", gating.numerics, checks=True
    ),
    "bless": Command("Rewrites goldens and the generated docs, and says what changed.", gating.bless),
    "bench": Command("Times each config beside its peers, on the GPU here.", shipping.bench, arch=shipping.gpu_arch),
    "tune": Command(
        "Sweeps a family's `tune:` space on the GPU here, or by estimate for an arch= that is not here.",
        shipping.tune,
        needs_label=True,
        arch=shipping.gpu_arch,
    ),
    "bundle": Command("Writes the cells into one file, dist/kernels.zip.", shipping.bundle),
    "hip": Command("Writes each AMD cell as HIP C++, under dist/hip/.", shipping.hip, needs="trace", needs_label=True),
    "report": Command("Writes build/report.html: results, figures and code of each cell.", gating.report),
    "docs": Command("Rewrites docs/reference/ from the tables and the catalog.", gating.docs, needs=None),
    "query": Command(
        "One line per cell: label, arch, LLVM version, and why it is left out.", showing.query, needs=None
    ),
    "asm": Command("Shows assembly and resource figures.", showing.asm, needs="compile", needs_label=True),
    "cycles": Command(
        "Estimates the main loop's cycles, MFMA efficiency and stalls, for gfx942 and gfx950.",
        showing.cycles,
        needs_label=True,
    ),
    "layout": Command("Draws which thread holds which element, of a kernel's tiles or an instruction.", layout, None),
    "native": Command("Builds the native engine, a C library.", native.announce, needs=None, declare=native.declare),
    "lint": Command("Checks the YAML, and runs the linters that pyproject.toml configures.", lint, needs=None),
    "schema": Command("Writes each family's JSON Schema, for editors, into docs/schemas/.", schema, needs=None),
}

OPTIONS = {
    "arch": Option("NAME,...", "Only these archs or groups.", r"[^,]+(,[^,]+)*"),
    "llvm": Option("N,...", "Only these LLVM versions.", r"[^,]+(,[^,]+)*"),
    "full": Option("1", "Numerics on every cell at every shape, as with labels.", "[01]", _NUMERICS),
    "require": Option("gpu", "Fails when there is no GPU to run numerics on.", "gpu", _NUMERICS),
    "tier": Option(
        "simulator|emulator|hip|gpu,...", "Only these tiers.", r"((simulator|emulator|hip|gpu)(,(?!$)|$))+", _NUMERICS
    ),
    "seed": Option("N", "Draws other test inputs, or other shapes.", "[0-9]{1,18}", (*_NUMERICS, *_TIMING)),
    "shard": Option(
        "I/N",
        "Only part I of N of the tests.",
        "[0-9]{1,6}/[0-9]{1,6}",
        (*_NUMERICS, "goldens", "parity", "errata", "ptxas"),
    ),
    "shape": Option("NAME,...", "Only these shapes of peers.py.", r"[^,]+(,[^,]+)*", _TIMING),
    "sizes": Option(
        "NAME=VALUE,...",
        "A shape of your own. '/' parts several.",
        r"\w+=[\w.+-]+([,/]\w+=[\w.+-]+)*",
        (*_TIMING, "cycles"),
    ),
    "sweep": Option("N", "N random shapes for each computation.", "[1-9][0-9]{0,4}", _TIMING, widens=True),
    "spread": Option("1", "Deals a sweep's N shapes out among a family's computations.", "[01]", _TIMING),
    "save": Option("1", "Keeps the winners in the family's tuned.yaml.", "1", ("tune",), widens=True),
    "peers": Option("0", "Leaves the peers out.", "[01]", ("bench",)),
    "out": Option("FILE", "Where the result is written.", commands=("bench", "bundle", "hip", "layout")),
    "tile": Option("NAME,...", "Draws the tiles in these variables of the kernel.", r"[^,]+(,[^,]+)*", ("layout",)),
    "instruction": Option("NAME", "Draws the operands of this matrix instruction.", commands=("layout",)),
    "cache": Option("DIR", "Shares outputs with other checkouts through this folder."),
    "remote": Option("ADDRESS", "Runs the jobs on the Dask cluster whose scheduler is there."),
    "format": Option("text|json", "The form of the output.", "text|json", ("query",)),
    "CXX": Option("PROGRAM", "The C++ compiler for the native engine, in place of the ziglang wheel's."),
}
