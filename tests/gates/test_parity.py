import itertools
import shutil

import pytest

from native.building import lowering
from wavesmith.errors import WavesmithError
from wavesmith.gates import parity
from wavesmith.gates.mutations import mutations
from wavesmith.gates.samples import sample_module
from wavesmith.ir import format_module, parse_module, verifier
from wavesmith.lower import lower, writer
from wavesmith.native import LOWERING
from wavesmith.native.engine import NativeEngine


@pytest.fixture
def root(tmp_path):
    (tmp_path / LOWERING).parent.mkdir(parents=True)
    shutil.copy(lowering(), tmp_path / LOWERING)
    return tmp_path


def check(root, mutate=False):
    module = sample_module("gfx950", ["shared.load", "buffer.make"])
    (root / "k.ir").write_text(format_module(module))
    (root / "k.ll").write_text(lower(module, 22))
    parity.check(root, "k.ir", [(22, "k.ll")], mutate)


def test_equal_engines_pass(root):
    check(root, mutate=True)
    parity.check_invalid(root)


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_text("not a library")])
def test_a_library_that_does_not_load_fails_the_gate(root, damage):
    damage(root / LOWERING)
    with pytest.raises(WavesmithError, match="The native engine does not load"):
        check(root)


def test_a_change_to_one_lowerer_shows_the_first_line_that_differs(root, monkeypatch):
    monkeypatch.setattr(writer, "METADATA", writer.METADATA.replace("i32 1", "i32 2"))
    with pytest.raises(WavesmithError, match=r"native engine's.* line \d+:\n- !0 = !{i32 2}\n\+ !0 = !{i32 1}"):
        check(root)


def test_a_check_dropped_from_one_verifier_fails_the_gate(root, monkeypatch):
    monkeypatch.setattr(verifier, "_check_header", lambda *_: None)
    with pytest.raises(WavesmithError, match="Python: accepted\nnative: <ir>:3"):
        parity.check_invalid(root)


def test_mutations_are_seeded_and_reach_the_parser_the_verifier_and_the_lowerer():
    text = format_module(sample_module("gfx950", ["buffer.make"]))
    drawn = list(itertools.islice(mutations(text, 1), 300))
    assert drawn == list(itertools.islice(mutations(text, 1), 300))
    engine = NativeEngine(lowering())
    errors = {mutated: parity.compare(engine, mutated, 22) for mutated in drawn}
    causes = [each[0].cause for each in errors.values() if each]
    assert sum(cause.startswith("expected") for cause in causes) > 20
    assert sum("must be" in cause for cause in causes) > 20
    assert sum(format_module(parse_module(mutated)) != text for mutated, each in errors.items() if not each) > 5
