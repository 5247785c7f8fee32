#!/usr/bin/env bash
# Builds a Llama's kernels for gfx942, installs torch and transformers into .venv, and runs chat.py on the emulator.
set -euo pipefail
cd "$(dirname "$0")/../../.."

./sconsw //sample/... //norm/rmsnorm //gemm/dense //cache/append //attention/paged //attention/prefill \
  arch=gfx942 llvm=22
.venv/bin/python -m pip install --quiet --constraint ci/constraints.txt --editable ".[models]"
exec .venv/bin/python docs/examples/models/chat.py --device emulator --arch gfx942 "$@"
