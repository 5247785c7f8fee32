import pytest

from report import project
from wavesmith.report.page import gather


@pytest.fixture(scope="session")
def catalog(tmp_path_factory):
    return project.create(tmp_path_factory.mktemp("report"))


@pytest.fixture(scope="session")
def gathered(catalog):
    return gather(catalog, compiles=True)
