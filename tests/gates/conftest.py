import shutil

import pytest

from gates import toy


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    yield toy.built(toy.create(tmp_path_factory.mktemp("toy"))).root
    toy.POOL.close()


@pytest.fixture
def root(built_once, tmp_path):
    """The toy project, built."""
    return shutil.copytree(built_once, tmp_path / "project")
