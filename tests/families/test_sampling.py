"""What the numerics gate cannot say about sampling, whose reference shares its design with the kernel."""

import numpy as np
import pytest

from catalog.sample.tokens.reference import philox
from wavesmith.gates.testing import build


@pytest.fixture(scope="module")
def sample():
    kernel = build("//sample/tokens:f32", "gfx942", "emulator", longest=1 << 16, threads=256).kernel

    def run(logits, seeds, offsets, temperature=1, top_k=0, top_p=1, min_p=0):
        settings = [(temperature, "f4"), (top_k, "i4"), (top_p, "f4"), (min_p, "f4"), (seeds, "i8"), (offsets, "i4")]
        return kernel(logits.astype("f4"), *(np.full(len(logits), *each) for each in settings))

    return run


def test_the_generator_gives_the_known_answer_of_philox():
    assert philox(0, 0) == 0x6627E8D5  # Random123's vector for a key and a counter of zeros.


def test_successive_offsets_follow_the_filtered_distribution(sample):
    """At this temperature the probabilities are as 16 : 8 : 4 : 3 : 1. top_k drops the 1, and then top_p the 3."""
    columns, draws = [150, 3, 64, 65, 199], 168
    row = np.full(200, -np.inf)
    row[columns] = 2 * np.log([16, 8, 4, 3, 1])
    tokens = sample(np.tile(row, (draws, 1)), 7, np.arange(draws), temperature=2, top_k=4, top_p=0.89)
    counts, expected = np.bincount(tokens, minlength=200)[columns[:3]], draws * np.array([4, 2, 1]) / 7
    assert counts.sum() == draws
    assert ((counts - expected) ** 2 / expected).sum() < 13.8  # χ² with two degrees of freedom, at 0.1%.


def test_a_request_gets_the_same_token_in_any_batch(sample):
    logits, seeds = np.random.default_rng(0).standard_normal((5, 300)), np.arange(5)
    together = sample(logits, seeds, 3, top_p=0.9)
    assert sample(logits[:1:-1], seeds[:1:-1], 3, top_p=0.9).tolist() == together[:1:-1].tolist()
    assert (sample(logits, seeds, 4, top_p=0.9) != together).any()
