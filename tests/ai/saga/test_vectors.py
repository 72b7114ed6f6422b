"""The network's loop for each vector width, of which one is chosen as the module loads."""

import sys

import pygame
import pytest

from game.dev.signature import searches, signature

native = pytest.importorskip("ai.saga.native")


def test_the_network_uses_the_widest_vectors_that_sdl_finds():
    found = pygame.system.get_cpu_instruction_sets()
    widest = 256 if found["AVX2"] else 128 if found["SSE2"] else 0
    expected = widest if sys.maxsize > 2**32 else 0
    assert expected == native.VECTOR_BITS


@pytest.mark.parametrize("bits", [0, 128])
def test_a_search_is_the_same_with_narrower_vectors(bits, request):
    if bits >= native.VECTOR_BITS:
        pytest.skip("this processor has no wider ones")
    search, _ = searches()["compiled master"]
    usual = signature(search, 100)
    request.addfinalizer(lambda: native.limit_vectors(native.VECTOR_BITS))
    assert native.limit_vectors(bits) == bits
    assert signature(search, 100) == usual
