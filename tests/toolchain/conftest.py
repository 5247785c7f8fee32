from pathlib import Path

import pytest
import yaml

from wavesmith.toolchain import Toolchain

MATRIX = yaml.safe_load((Path(__file__).parents[2] / "catalog/matrix.yaml").read_text())


@pytest.fixture(scope="session")
def toolchains():
    return {major: Toolchain.from_entry(major, entry) for major, entry in MATRIX["llvm"].items()}


@pytest.fixture(params=MATRIX["llvm"], ids="llvm{}".format)
def toolchain(request, toolchains):
    return toolchains[request.param]
