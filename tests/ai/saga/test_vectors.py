"""The network's loop for each vector width, of which one is chosen as the module loads."""

import platform

import pygame
import pytest

from game.dev.signature import searches, signature

native = pytest.importorskip("ai.saga.native")


def test_the_network_uses_avx2_wherever_sdl_finds_it():
    is_64_bit = platform.architecture()[0] == "64bit"
    has_avx2 = pygame.system.get_cpu_instruction_sets()["AVX2"]
    assert native.uses_wide_vectors() == (is_64_bit and has_avx2)


def test_a_search_is_the_same_without_wide_vectors(request):
    search, _ = searches()["compiled master"]
    usual = signature(search, 100)
    request.addfinalizer(lambda: native.allow_wide_vectors(True))
    native.allow_wide_vectors(False)
    assert not native.uses_wide_vectors()
    assert signature(search, 100) == usual
