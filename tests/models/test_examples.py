"""The model examples agree with transformers, from the shipped machine code. ci/models builds it and runs these."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MODELS = ("llama", "qwen3", "deepseek_v32", "glm5", "qwen3_next", "gpt_oss")


def check(*arguments):
    command = [sys.executable, "docs/examples/models/check.py", *arguments]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode == 0, done.stdout[-6000:]
    return [line.split()[0] for line in done.stdout.splitlines() if " passed " in line]


@pytest.mark.torch
@pytest.mark.parametrize("arch", ["gfx942", "gfx1201"])
def test_each_model_on_the_emulator(arch):
    assert check("--device", "emulator", "--arch", arch) == list(MODELS)


@pytest.mark.gpu
def test_each_model_on_the_gpu():
    assert check() == list(MODELS)
