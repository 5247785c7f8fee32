"""A transformer block trains under torch.compile, with torch's gradients. ci/models builds the kernels."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
GRADIENTS = ["qkv", "out", "up", "down", "rms_gamma", "gamma", "beta", "x"]


def train(arguments=""):
    command = [sys.executable, "docs/examples/training.py", *arguments.split()]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode == 0, done.stdout[-6000:]
    assert "step 1:" in done.stdout
    return [line.split()[0] for line in done.stdout.splitlines() if " passed " in line]


@pytest.mark.torch
def test_a_block_trains_on_the_emulator():
    small = "--batch 1 --length 24 --hidden 64 --heads 2 --steps 1"
    assert train(f"--device emulator --arch gfx942 --backend aot_eager {small}") == GRADIENTS


@pytest.mark.gpu
def test_a_block_trains_on_the_gpu():
    assert train() == GRADIENTS
