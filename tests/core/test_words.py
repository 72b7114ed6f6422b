"""The English that both games share."""

from game.core.words import tallied


def test_a_name_that_repeats_is_given_once_with_its_number():
    assert tallied(["Wolf", "Crow", "Wolf"]) == "Wolf ×2 and Crow"
    assert tallied(["Wolf"]) == "Wolf"
