"""Reads the manual's pages, and runs one page's examples when it is itself run as a script.

A comment on the line above a fenced block says what to do with it:

    <!-- not run: REASON -->   leave it; Python must still parse
    <!-- file: PATH -->        write it to PATH
    <!-- append: PATH -->      add it to the end of PATH
    <!-- from: PATH -->        it is an excerpt of PATH

With no comment, `sh` and `python` blocks are run in order. They share a folder, and the Python blocks a namespace.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = sorted(str(path.relative_to(ROOT)) for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
FENCE = re.compile(r"^(?: *<!-- ([\w ]+): (.*?) -->\n)?( *)```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


class Block(NamedTuple):
    line: int
    action: str
    argument: str
    language: str
    text: str


def blocks(page):
    text = (ROOT / page).read_text()
    for found in FENCE.finditer(text):
        action, argument, margin, language, body = found.groups("")
        default = "run" if language in ("sh", "python") else "show"
        yield Block(
            text.count("\n", 0, found.start(5)),
            action or default,
            argument,
            language,
            re.sub(f"(?m)^{margin}", "", body),
        )


def prose(page):
    return FENCE.sub("", (ROOT / page).read_text())


def run(page):
    namespace = {"__name__": "__main__"}
    for block in list(blocks(page)):
        print(f"--- {page}:{block.line}: {block.action}", flush=True)
        if block.action in ("file", "append"):
            Path(block.argument).parent.mkdir(parents=True, exist_ok=True)
            with Path(block.argument).open("w" if block.action == "file" else "a") as file:
                file.write(block.text)
        elif block.action == "run" and block.language == "python":
            exec(compile("\n" * block.line + block.text, str(ROOT / page), "exec"), namespace)
        elif block.action == "run":
            with tempfile.NamedTemporaryFile("r") as folder:
                subprocess.run(["bash", "-e", "-o", "pipefail", "-c", f"{block.text}\npwd > {folder.name}"], check=True)
                os.chdir(folder.read().strip())


if __name__ == "__main__":
    run(sys.argv[1])
