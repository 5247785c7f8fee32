import pytest

from runtime import standin


@pytest.fixture(scope="session")
def cuda_standin(tmp_path_factory):
    return standin.build(tmp_path_factory.mktemp("driver"))
