"""The native engine lowers a project's own op from its IR text, and refuses the same text as Python does."""

import pytest

from native.building import library
from tile.test_custom_ops import UNQUOTED, limited
from tracing import trace
from wavesmith.gates.parity import compare
from wavesmith.ir import format_module
from wavesmith.native.engine import NativeEngine


@pytest.mark.parametrize(("arch", "old", "new"), UNQUOTED)
def test_both_engines_lower_an_op_alike_and_keep_its_text_inside_its_call(arch, old, new):
    engine, text = NativeEngine(library()), format_module(trace(limited, arch).module)
    assert compare(engine, text, 22) == []
    errors = compare(engine, text.replace(old, new), 22)
    assert [f"attribute '{old.partition('=')[0]}'" in error.cause for error in errors] == [True, True]
