"""Philox4x32-10, the counter-based generator of cuRAND, rocRAND and Triton."""

from wavesmith import tile as t

MULTIPLIERS = (0xD2511F53, 0xCD9E8D57)
KEY_STEPS = (0x9E3779B9, 0xBB67AE85)
ROUNDS = 10


def high_product(a: t.Val, b: t.Val) -> t.Val:
    """The upper half of the product of two i32s, read as unsigned."""
    return ((a.to("i64") & 0xFFFFFFFF) * (b.to("i64") & 0xFFFFFFFF) >> 32).to("i32")


def random_word(seed: t.Val, counter: t.Val) -> t.Val:
    """The first word of the block (counter, 0, 0, 0), under an i64 key."""
    key, words = [seed.to("i32"), (seed >> 32).to("i32")], [counter, *[t.constant(0)] * 3]
    first, second = map(t.constant, MULTIPLIERS)
    for _ in range(ROUNDS):
        a, b, c, d = words
        words = [high_product(second, c) ^ b ^ key[0], second * c, high_product(first, a) ^ d ^ key[1], first * a]
        key = [each + step for each, step in zip(key, KEY_STEPS, strict=True)]
    return words[0]
