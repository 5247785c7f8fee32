from typing import Any


def cases(spec: Any) -> list[dict[str, Any]]:
    """More matrices than the second or third dimension of a grid can count."""
    return [{"batch": 70_000, "m": 3, "n": 5, "gpu_only": True}]


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return {"y": args["x"].transpose(0, 2, 1)}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> int:
    return 0
