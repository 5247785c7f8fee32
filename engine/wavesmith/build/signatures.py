"""What the engine contributes to a step's signature: the meaning of its code, without comments or layout."""

import ast

from wavesmith.catalog.digests import STAGES, Store, digest, engine_digest, engine_files


def _is_text(node: object) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def meaning(source: bytes, name: str = "<text>") -> str:
    tree = ast.parse(source, name)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = [statement for statement in node.body if not _is_text(statement)]
    return ast.dump(tree)


def stage_signature(stage: str, store: Store) -> str:
    """Parsing the engine is slow, so the result for each part is kept beside the digest of that part's bytes."""
    meanings = []
    for part in STAGES[stage]:
        raw = engine_digest(part)
        kept_for, _, found = (store.get(part) or b"").decode().partition(" ")
        if kept_for != raw:
            found = digest(*(item for name, text in engine_files(part).items() for item in (name, meaning(text, name))))
            store[part] = f"{raw} {found}".encode()
        meanings.append(found)
    return digest(*meanings)
