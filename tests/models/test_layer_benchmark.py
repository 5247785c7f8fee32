"""The layer benchmark loads the examples, and its torch side agrees with them. ci/models builds the kernels."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MODELS = ["llama", "deepseek_v32", "qwen3_next", "gpt_oss"]
"""One for each example."""


@pytest.mark.torch
def test_both_sides_agree_on_the_emulator():
    options = ["--device", "emulator", "--arch", "gfx942", "--cases", "verify1", "--models", *MODELS]
    command = [sys.executable, "tests/benchmarks/model_layers", *options]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode == 0, done.stdout[-6000:]
    compared = [line.split()[0] for line in done.stdout.splitlines() if " errors " in line]
    assert list(dict.fromkeys(compared)) == MODELS
