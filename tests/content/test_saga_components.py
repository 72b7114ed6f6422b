from collections import Counter

import pytest

import assets
from game.content.saga import FILE, components, parse_components
from game.core.errors import ContentError
from game.saga.pieces import Power

TEXT = assets.read(FILE).decode()


def test_every_set_has_twelve_knights_worth_thirty():
    sets = components().sets.values()
    assert [(len(each), sum(k.strength for k in each)) for each in sets] == [(12, 30)] * 5


def test_the_first_game_uses_exactly_the_castle_set():
    box = components()
    used = Counter(knight for pair in box.first_game.values() for knight in pair)
    assert used == Counter(box.sets["castle"])


def test_every_power_is_on_exactly_one_side():
    faces = [face for land in components().lands.values() for face in land.values()]
    assert sorted(power for face in faces for power in face.powers) == sorted(Power)


def test_a_file_saved_on_windows_reads_the_same():
    assert parse_components(TEXT.replace("\n", "\r\n").encode("utf-8-sig")) == components()


@pytest.mark.parametrize(
    ("right", "wrong", "reason"),
    [
        ('"p4", "p4", "p1"', '"p4", "p5", "p1"', "p5"),
        ('"p4", "p4", "p1",', '"p4", "p4",', "two knights for each land"),
        ('["walls"]', '["hide"]', "hide is blue's, not red's"),
        ("red.back", "# red.back", "red land has no back side"),
        ("income = 2", "income = -2", "income"),
        ("income = 2", "incme = 2", "incme"),
        ("[lands]", "[lands", "TOML"),
        ('red = ["r3", "p1"]', 'red = ["p1", "r3"]', "a red defender"),
    ],
)
def test_a_mistake_names_the_file_and_the_cause(right, wrong, reason):
    with pytest.raises(ContentError, match=f"components.toml.*{reason}"):
        parse_components(TEXT.replace(right, wrong).encode())
