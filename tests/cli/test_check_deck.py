import os
import shutil
import subprocess
import sys

import pytest

from game.cli.main import main
from tests.paths import EXAMPLE


@pytest.fixture
def cards(home):
    return shutil.copytree(EXAMPLE, home / "decks" / "mine") / "more-cards.toml"


def test_a_sound_deck_gets_one_line(capsys, home):
    assert main(["check-deck", str(EXAMPLE)]) == 0
    assert capsys.readouterr() == (
        "Gull Point has no problems. Its 20 cards: "
        "1 hero, 2 items, 5 places, 1 folk, 4 songs, 3 story cards, 4 enemies. "
        "Its kits: keepers-round, signals.\n",
        "",
    )
    assert not home.exists()


def test_each_problem_gets_a_line(cards, capsys):
    cards.write_bytes(cards.read_bytes().replace(b"heal", b"hael"))
    assert main(["check-deck", "mine"]) == 1
    out, error = capsys.readouterr()
    assert out == ""
    assert [line.partition(":")[0] for line in error.splitlines()] == [
        "more-cards.toml, card 'hauling-song', do[1].choose[1].do[1]",
        "more-cards.toml, card 'lamp-room', trigger[1].do[1]",
    ]


def test_a_deck_that_is_not_there_gets_one_sentence(capsys):
    assert main(["check-deck", "nowhere"]) == 1
    error = capsys.readouterr().err
    assert error.startswith("saga: There is no deck or folder 'nowhere'") and error.count("\n") == 1


def test_rules_text_is_printed_on_any_console_and_without_pygame(cards):
    cards.write_bytes(cards.read_bytes().replace(b"Oilskin", "Ciré".encode()))
    program = (
        "import sys; from game.cli.main import main\n"
        "sys.exit(main(['check-deck', 'mine', '--cards']) or 'pygame' in sys.modules)"
    )
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    out = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert "Then Cir\\xe9 (item)\n  Button up: Block 2.\n" in out
    assert "Wrack Crab (wrack-crab-2, enemy, cost 1, attack 1, armor 1)" in out
