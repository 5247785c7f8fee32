import pytest

from wavesmith.catalog import load
from wavesmith.errors import WavesmithError

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}x]\n" for n in range(1, 12))
HUNDRED = str(list(range(1, 101)))


def refusal(root, *arguments):
    with pytest.raises(WavesmithError) as caught:
        load(root, *arguments)
    return str(caught.value)


@pytest.mark.parametrize(
    ("config", "says"),
    [
        ("wide: {heads: 1, head_dims: 4}", "//dsa/indexer:wide has no parameter 'head_dims'. Did you mean 'head_dim'?"),
        ("a: {Heads: 1}", "Did you mean 'heads'?"),
        ("a: {heads:1}", "Put a space after the colon."),
        ("a: {heads: 1, tile: {k: 1}}", "no parameter 'tile.k'. Choose from: m, n."),
        ("a: {heads: 1, heads: 2}", "duplicate key 'heads'"),
        ("good: {heads: 2}", "duplicate key 'good'; it is already set at line 2."),
        ("a: {}", "//dsa/indexer:a must set 'heads'"),
        ("a: {heads: '64'}", "must be an integer, not '64'. Remove the quotes."),
        ("a: {heads: 1.0}", "must be an integer, not 1.0."),
        ("a: {heads: true}", "must be an integer, not true."),
        ("a: {heads: }", "must be an integer, not nothing."),
        ("a: {heads: [1, 2]}", "use 'each'"),
        ("a: {heads: {cdna: 1}}", "use {select: {...}}"),
        ("a: {heads: 99999999999999999999999}", "fits 64 bits"),
        (f"a: {{heads: 1{'0' * 5000}}}", "must be an integer, not a number too large to hold."),
        ("a: {heads: 1, prefer: {rnak: 2}}", "prefer has no key 'rnak'. Did you mean 'rank'?"),
        ("a: {heads: 1, prefer: {select: {sm_90a: high, default: 1}}}", "must be an integer from -1000 to 1000"),
        ("a: {heads: 1, prefer: {when: m <}}", "is not an expression"),
        ("a: {heads:\xa016}", "holds a no-break space (U+00A0)"),
        ("a: {heads: 1,\xa0eps: 2}", "holds a no-break space (U+00A0)"),
        ("a: {heads: 16\xa0}", "which holds a no-break space (U+00A0)"),
        ("a:\u2003{heads: 1}", "an em space (U+2003)"),
        ("a: {heads: 1, eps: 1e999}", "a finite number"),
        ("a: {heads: 1, causal: yes}", "must be true or false, not 'yes'."),
        ("a: {heads: 1, dtype: BF16}", "one of bf16, f16, fp8, not 'BF16'. Did you mean 'bf16'?"),
        ("a: {heads: 1, tile: {m: 0}}", "'tile.m' must be at least 1, not 0."),
        ("a: {heads: 1, tile: {m: 24}}", "//dsa/indexer:a: tile.m is 24, which 16 does not divide."),
        ("a: {heads: 1, tile: 64}", "must be a mapping of m, n"),
        ("a: {heads: 1, head_dim: 48}", "a power of two"),
        ("a: {heads: 1, tile: {n: 6}}", "'tile.n' must be a multiple of 4, not 6."),
        ("a: 7", "must be a mapping, not 7."),
        ("a: {heads: 1, matrix: {arch: [gfx924]}}", "unknown arch 'gfx924'. Did you mean 'gfx942'?"),
        ("a: {heads: 1, matrix: {archs: [gfx942]}}", "Did you mean 'arch'?"),
        ("a: {heads: 1, matrix: {arch: []}}", "at least one item"),
        ("a: {heads: 1, matrix: {arch: [[x]]}}", "unknown arch"),
        ("a: {heads: 1, matrix: {llvm: [21]}}", "unknown LLVM version 21. Choose from: 20, 22, 23."),
        ("a: {heads: {select: {cnda: 1, default: 2}}}", "Did you mean 'cdna'?"),
        ("a: {heads: {select: {cdna: 1}}}", "no branch of this 'select' matches gfx1151."),
        ("a: {heads: {select: {cdna: 1, new: 2, default: 3}}}", "'cdna' and 'new' match gfx950"),
        ("a: {heads: {select: {sm_90a: x, default: 1}}, matrix: {arch: cdna}}", "must be an integer"),
        ("a: {heads: 1, tune: {head_dims: [1]}}", "Did you mean 'head_dim'?"),
        ("a: {each: {heads: [1, 2]}}", "two configs are named 'a'. Put every key of 'each' in the name."),
        ("h{head}: {each: {heads: [1]}}", "Did you mean 'heads'?"),
        ("h{heads}: {heads: 1, each: {heads: [2]}}", "both under 'each' and beside it"),
        ("h{heads}: {each: {heads: []}}", "at least one item"),
        ("e{eps}: {heads: 1, each: {eps: [0.5]}}", "'e0.5' is not a plain identifier"),
        ("../escape: {heads: 1}", "not a plain identifier"),
        ("größe: {heads: 1}", "not a plain identifier"),
        ('"a\\n": {heads: 1}', "not a plain identifier"),
        ("{dtype}_x: {heads: 1}", "Quote a name that starts with '{'."),
        ("a: {heads: 1\n  b: {heads: 2}", "broken YAML"),
        ("a: !!python/object/apply:os.system [true]", "YAML tags are not allowed"),
        ("a: &self {tile: *self}", "no anchor &self is complete"),
        ("a: " + "[" * 99 + "]" * 99, "limit of 32 levels"),
        (f"a: {{each: {{heads: {HUNDRED}, window: {HUNDRED}, eps: {HUNDRED}}}}}", "expands to 18,000,000 cells"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_config_is_refused_at_its_line(project, config, says):
    message = refusal(project(f"configs:\n  good: {{heads: 1}}\n  {config}\n"))
    assert message.startswith("catalog/dsa/indexer/family.yaml:3: ")
    assert says in message


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        (b"", 1, "needs 'configs'"),
        (b"- a\n", 1, "must be a mapping, not a list"),
        (b"doc: x\nconfig: {}\n", 2, "Did you mean 'configs'?"),
        (b"novelty: 1\nformat: 2\n", 2, "It reads format 1."),
        (b"configs:\n\ta: {}\n", 2, "indented with a tab. Indent with spaces"),
        (b"configs:\n  a:\n    heads: 1\n\teps: 2\n", 4, "indented with a tab"),
        (b"doc: x\n\tconfigs: {}\n", 2, "indented with a tab"),
        (b"configs:\n  a: {heads: 1}\n  \tb: {}\n", 3, "indented with a tab"),
        (b"configs:\n\xc2\xa0\xc2\xa0a: {}\n", 2, "no-break space"),
        (b"doc:\xc2\xa0x\nconfigs: {}\n", 1, "no-break space"),
        (b"doc:\xc2\xa0x\n\n# A remark.\nconfigs: {}\n", 1, "no-break space"),
        (b"format: 1\ndoc:\xc2\xa0Long,\n  and longer,\n  and done.\nconfigs: {}\n", 2, "no-break space"),
        (b"configs:\xc2\xa0\n  a: {}\n", 1, "no-break space"),
        (b"doc: x\n\xc2\xa0\nconfigs: {}\n", 2, "no-break space"),
        (b"doc: One,\xc2\xa0two\nconfigs: {a: ]}\n", 2, "did not find expected node content"),
        (b"format: 1\ndoc:\xc2\xa0x\nconfigs: {}\n", 2, "no-break space"),
        (b"```yaml\nformat: 1\n", 1, "Remove the Markdown fence"),
        (b"doc: x\ndoc2: \xff\n", 2, "not UTF-8"),
        (b"configs: {a: {heads: 1}}\n---\nconfigs: {}\n", 2, "a second YAML document"),
        (b"defaults:\n  heads: 0\nconfigs: {a: {}}\n", 2, "at least 1"),
        (b"matrix: {arch: cdna}\nconfigs:\n  a: {matrix: {arch: sm_90a}}\n", 3, "can only be narrowed"),
        (
            b"defaults: {tile: {m: 8}}\nconfigs:\n  a: {heads: 1}\n",
            3,
            "'tile.m' is set at catalog/dsa/indexer/family.yaml:1",
        ),
        (BOMB.encode(), 7, "limit of 500,000 YAML nodes"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_file_is_refused_at_its_line(project, text, line, says):
    message = refusal(project(text))
    assert message.startswith(f"catalog/dsa/indexer/family.yaml:{line}: ")
    assert says in message


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ([["//dsa/indexer:smal"]], "Did you mean 'small'?"),
        ([["//dsa/indexr:small"]], "Did you mean '//dsa/indexer'?"),
        ([["//das/..."]], "Did you mean '//dsa/...'?"),
        ([["//dsa"]], "Did you mean '//dsa/...'?"),
        ([["dsa/indexer"]], "Did you mean '//dsa/indexer'?"),
        ([["//../.."]], "is not a label"),
        ([[], ["GFX942"]], "Did you mean 'gfx942'?"),
        ([[], [], ["x"]], "unknown LLVM version 'x'"),
    ],
)
def test_a_bad_request_gets_a_suggestion(project, arguments, says):
    assert says in refusal(project("configs: {small: {heads: 1}}"), *arguments)


@pytest.mark.parametrize(("code", "says"), [("def f(:", "SyntaxError"), ("import absent", "No module named 'absent'")])
def test_broken_python_is_reported_at_its_line(project, code, says):
    root = project("configs: {a: {heads: 1}}")
    (root / "catalog/dsa/indexer/kernel.py").write_text(f"\n{code}\n")
    message = refusal(root)
    assert message.startswith("catalog/dsa/indexer/kernel.py:2: ")
    assert says in message


def test_a_family_at_the_wrong_depth_is_not_ignored(project):
    assert "would be ignored" in refusal(project("configs: {a: {heads: 1}}", "indexer"))
