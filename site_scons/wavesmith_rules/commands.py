"""The table of commands and options. A command imports what it needs when it runs, so a build imports none of it."""

from wavesmith_rules import showing
from wavesmith_rules.lint import lint
from wavesmith_rules.request import Command, Option

COMMANDS = {
    "query": Command("One line per cell: label, arch, flavor, and why it is left out.", showing.query, needs=None),
    "asm": Command("Shows assembly and resource figures.", showing.asm, needs="compile", needs_label=True),
    "lint": Command("Checks the YAML, and runs the linters that pyproject.toml configures.", lint, needs=None),
}

OPTIONS = {
    "arch": Option("NAME,...", "Only these archs or groups.", r"[^,]+(,[^,]+)*"),
    "llvm": Option("N,...", "Only these LLVM flavors.", r"[^,]+(,[^,]+)*"),
    "cache": Option("DIR", "Shares outputs with other checkouts through this folder."),
    "remote": Option("ADDRESS", "Runs the jobs on the Dask cluster whose scheduler is there."),
    "format": Option("text|json", "The form of the output.", "text|json", ("query",)),
    "CXX": Option("PROGRAM", "The C++ compiler for the native engine, in place of the ziglang wheel's."),
}
