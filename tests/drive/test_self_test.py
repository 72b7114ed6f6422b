import pygame
import pytest

from game.cli.main import main


@pytest.mark.slow
def test_the_self_test_passes_and_photographs_every_screen(tmp_path, home):
    assert main(["self-test", "--shots", str(tmp_path / "shots"), "--size", "1024x600"]) == 0
    shots = {path.stem: pygame.image.load(path) for path in (tmp_path / "shots").iterdir()}
    assert {"menu", "saga-setup", "saga-table", "saga-conquest", "saga-results", "review"} <= set(
        shots
    )
    assert {
        "spell-map",
        "spell-hand",
        "spell-battle",
        "spell-victory",
        "spell-defeat",
        "saves",
    } <= set(shots)
    assert {"spell-boss", "spell-fall", "spell-scene", "spell-line"} <= set(shots)
    assert {"campaign", "gallery", "saga-puzzle", "lessons", "strategy-mistake"} <= set(shots)
    assert {"daily", "campaign-remaining", "credits", "licence"} <= set(shots)
    assert {shot.size for shot in shots.values()} == {(1024, 600)}
    assert len({pygame.image.tobytes(shot, "RGB") for shot in shots.values()}) == len(shots)
    assert not home.exists()
