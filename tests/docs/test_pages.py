"""The manual is true: its examples run, and what it names exists. pages.py says how a block is marked."""

import ast
import functools
import os
import re
import shutil
import subprocess
import sys

import pytest

from docs.pages import PAGES, ROOT, blocks, prose
from wavesmith.catalog import load
from wavesmith.catalog.labels import Label
from wavesmith.report.reference import FOLDER, pages

FOLDERS = ("engine", "catalog", "docs", "tests", "site_scons", "ci", ".ci", "goldens")
SOURCES = [name for name in FOLDERS if (ROOT / name).is_dir()]


@functools.cache
def catalog():
    return load(ROOT)


def made_by(page):
    return [block.argument for block in blocks(page) if block.action == "file"]


def anchors(path):
    titles = re.findall(r"^#+ (.*)", prose(path), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES)
def test_a_page_names_only_what_exists(page):
    text, missing = prose(page), []
    for target, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`\n]*`", "", text)):
        path = (ROOT / page).parent / target if target else ROOT / page
        if not path.exists() or (anchor and anchor not in anchors(path)):
            missing.append(f"{target}#{anchor}")
    own = "\n".join([*made_by(page), *(block.text for block in blocks(page) if block.action != "run")])
    for span in re.findall(r"`([^`\n]+)`", text):
        for word in (word for word in span.split() if not re.search(r"[<{…]", word)):
            if "/" in word and word.split("/")[0] in SOURCES:
                path = word.split(":")[0].rstrip("/")
                if not any(ROOT.glob(path)) and path not in own:
                    missing.append(word)
            elif re.fullmatch(r"//\w+/\w+(:\w+)?", word) and not word.startswith("//group/"):
                label = Label.parse(word)
                known = (c for c in catalog().configs if label.covers(c.family.name) and label.config in (None, c.name))
                if not any(known) and (label.config or label.family) not in own:
                    missing.append(word)
    assert not missing, f"{page} names what does not exist: {', '.join(missing)}"


@pytest.mark.parametrize("page", PAGES)
def test_blocks_that_are_not_run_parse_and_excerpts_are_faithful(page):
    for block in blocks(page):
        where = f"{page}:{block.line}"
        assert block.action in ("run", "show", "not run", "file", "append", "from"), where
        assert block.action != "show" or block.language not in ("bash", "shell", "console", "py"), f"{where}: use sh"
        if block.action == "from":
            excerpt, source = (" ".join(text.split()) for text in (block.text, (ROOT / block.argument).read_text()))
            assert excerpt in source, f"{where} is no longer in {block.argument}"
        elif block.language == "python" and block.action != "append":
            ast.parse(block.text, where)


@pytest.mark.parametrize("page", [page for page in PAGES if any(block.action == "run" for block in blocks(page))])
def test_the_examples_of_a_page_run(page, tmp_path):
    project, programs = tmp_path / "wavesmith", tmp_path / "bin"
    for name in SOURCES:
        shutil.copytree(ROOT / name, project / name)
    shutil.rmtree(project / "engine/native")
    (project / "engine/native").symlink_to(ROOT / "engine/native")  # zig's cache goes by a source's path.
    for name in ("SConstruct", "pyproject.toml", "README.md"):
        if (ROOT / name).is_file():
            shutil.copy(ROOT / name, project)
    # These stand for an installation, which has tests of its own.
    programs.mkdir()
    commands = {"scons": "-m SCons", "python": "", "wavesmith": "-c 'import wavesmith.cli as c; exit(c.main())'"}
    for path, arguments in {project / "sconsw": "-m SCons", **{programs / n: a for n, a in commands.items()}}.items():
        path.write_text(f'#!/bin/sh\nexec "{sys.executable}" {arguments} "$@"\n')
        path.chmod(0o755)
    environment = os.environ | {
        "PATH": f"{programs}:{os.environ['PATH']}",
        "PYTHONPATH": f"{project}/engine:{project}/site_scons",
    }
    command = [sys.executable, ROOT / "tests/docs/pages.py", page]
    done = subprocess.run(
        command, cwd=project, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=900
    )
    assert done.returncode == 0, done.stdout[-6000:]


def test_the_generated_reference_is_current():
    kept = {str(path.relative_to(ROOT / FOLDER)): path.read_text() for path in (ROOT / FOLDER).rglob("*.md")}
    fresh = pages(catalog(), catalog().families)
    stale = sorted(name for name in kept.keys() | fresh.keys() if kept.get(name) != fresh.get(name))
    assert not stale, f"'scons docs' refreshes {', '.join(stale)}"
