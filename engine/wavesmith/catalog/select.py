"""`select`, and laying one mapping over another."""

from wavesmith.catalog.document import Node
from wavesmith.catalog.matrix import Matrix
from wavesmith.targets import ARCHS


def merge(under: Node, over: Node) -> Node:
    """Mappings merge key by key, at every level. Anything else is replaced."""
    if not (isinstance(under.value, dict) and isinstance(over.value, dict)):
        return over
    laid = {key: merge(under.value[key], node) if key in under.value else node for key, node in over.value.items()}
    return Node(under.value | laid, over.where)


def choose(node: Node, arch: str, matrix: Matrix) -> Node:
    """Replaces every `select` by its branch for `arch`, which is laid over the keys beside the `select`."""
    if not node.selects:
        return node
    if isinstance(node.value, list):
        return Node([choose(item, arch, matrix) for item in node.value], node.where)
    if not isinstance(node.value, dict):
        return node
    rest = Node({key: choose(item, arch, matrix) for key, item in node.value.items() if key != "select"}, node.where)
    if "select" not in node.value:
        return rest
    branch = choose(_branch(node.value["select"], arch, matrix), arch, matrix)
    return merge(rest, Node(branch.mapping("this branch"), branch.where)) if rest.value else branch


def _branch(select: Node, arch: str, matrix: Matrix) -> Node:
    branches = select.mapping("'select'")
    members = {key: set(matrix.members(key, node.where)) for key, node in branches.items() if key != "default"}
    # An arch goes with its model, unless some branch has the one without the other.
    model = ARCHS[arch].like
    chooser = model if model and all(model in archs for archs in members.values() if arch in archs) else arch
    matches = [key for key in members if chooser in members[key]]
    if chooser in matches:
        return branches[chooser]
    for key in matches:
        if all(members[key] < members[other] for other in matches if other != key):
            return branches[key]
    if matches:
        names = " and ".join(map(repr, matches))
        raise select.error(f"{names} match {arch}, and none is the most specific. Add a branch for {arch}.")
    if "default" not in branches:
        raise select.error(f"no branch of this 'select' matches {arch}. Add 'default', or narrow 'matrix'.")
    return branches["default"]
