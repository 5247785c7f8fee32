import pytest

from wavesmith.build.signatures import meaning
from wavesmith.catalog.digests import ENGINE, STAGES, engine_files
from wavesmith.catalog.modules import imported_names


def test_comments_docstrings_and_layout_have_no_meaning():
    plain = meaning(b"def f(a):\n    return a + 1\n")
    assert meaning(b'"""Doc."""\n# Why.\ndef f(\n    a,\n):\n    """More."""\n    return (a + 1)  # So.\n') == plain
    assert meaning(b"def f(a):\n    return a + 2\n") != plain
    assert meaning(b"x = '# one'") != meaning(b"x = '# two'")


@pytest.mark.parametrize(
    ("stage", "first"),
    [("trace", "tile"), ("lower", "lower"), ("compile", "toolchain"), ("manifest", "interface")],
)
def test_a_stage_covers_all_of_the_engine_that_its_code_imports(stage, first):
    covered = {file for part in STAGES[stage] for file in engine_files(part)}
    seen, waiting = set(), set(engine_files(first))
    while waiting:
        seen.add(file := waiting.pop())
        assert file in covered
        for name in imported_names(ENGINE / file, f"wavesmith.{file[:-3].replace('/', '.')}"):
            if name.startswith("wavesmith."):
                whole = name.removeprefix("wavesmith.").replace(".", "/")
                stems = (whole, whole.rpartition("/")[0])
                waiting |= {f"{stem}{end}" for stem in stems for end in (".py", "/__init__.py")} & engine_files(
                    ""
                ).keys()
        waiting -= seen
    assert "errors.py" in seen
