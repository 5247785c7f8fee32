import pytest

from wavesmith.build.signatures import meaning
from wavesmith.catalog.digests import ENGINE, STAGES, engine_files
from wavesmith.catalog.modules import imported_names


def test_comments_docstrings_and_layout_have_no_meaning():
    plain = meaning(b"def f(a):\n    return a + 1\n")
    assert meaning(b'"""Doc."""\n# Why.\ndef f(\n    a,\n):\n    """More."""\n    return (a + 1)  # So.\n') == plain
    assert meaning(b"def f(a):\n    return a + 2\n") != plain
    assert meaning(b"x = '# one'") != meaning(b"x = '# two'")


@pytest.mark.parametrize(("stage", "package"), [("trace", "tile"), ("lower", "lower")])
def test_a_stage_covers_all_of_the_engine_that_its_package_imports(stage, package):
    covered, waiting = set(), {package}
    while waiting:
        covered.add(part := waiting.pop())
        assert part in STAGES[stage]
        for file in engine_files(part):
            for name in imported_names(ENGINE / file, f"wavesmith.{file[:-3].replace('/', '.')}"):
                if name.startswith("wavesmith."):
                    top = name.split(".")[1]
                    waiting |= {top if (ENGINE / top).is_dir() else f"{top}.py"} - covered
    assert "ir" in covered
