import pygame
import pytest

from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Canvas
from game.ui.input.inputs import Typed
from game.ui.motion.physics import Pit
from game.ui.motion.tween import Timeline
from game.ui.widgets.controls import Field


@pytest.mark.parametrize("size", [(1024, 600), (1280, 720), (2560, 1080), (900, 1200)])
def test_the_whole_stage_fits_any_window_and_points_map_back(size):
    canvas = Canvas(pygame.Surface(size))
    window = canvas.surface.get_rect().inflate(2, 2)
    for corner in (theme.STAGE.topleft, theme.STAGE.bottomright):
        assert window.collidepoint(canvas.to_pixels(corner))
        assert canvas.to_stage(canvas.to_pixels(corner)) == pytest.approx(corner, abs=1)


def test_wrapping_loses_no_letter_and_overflows_no_line():
    words = "Could not write /a/path/that/is/far/wider/than/the/whole/line/could/be today."
    lines = text.wrap(words, theme.BODY, 120)
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")
    assert max(text.width(line, theme.BODY) for line in lines) <= 120


def test_the_fonts_know_their_limits():
    assert text.can_draw("Zoë Жанна")
    assert not text.can_draw("测试")


def test_a_timeline_waits_between_steps_unless_it_is_hurried():
    done = []

    def script():
        for step in range(3):
            done.append(step)
            yield 1.0

    timeline = Timeline()
    timeline.add(script())
    timeline.update(1.5)
    assert done == [0, 1]
    timeline.finish()
    assert (done, timeline.busy) == ([0, 1, 2], False)


def test_coins_fall_pile_up_inside_their_tray_and_come_to_rest():
    tray = pygame.FRect(0, 0, 40, 60)
    pit = Pit(tray, bounce=0.5)
    coins = [pit.add_disc((10 + 4 * index, -20 * index), 6) for index in range(6)]
    for _ in range(600):
        pit.update(1 / 60)
    assert pit.at_rest
    assert all(tray.collidepoint(coin.at) for coin in coins)
    assert min(coin.at[1] for coin in coins) < tray.bottom - 12


@pytest.mark.parametrize("style", [theme.BODY, theme.TITLE])
def test_a_joiner_is_not_drawn_and_takes_no_room(style):
    plain, joined = (text.render(words, style, 1) for words in ("Cook", "Co\u200d\u200cok"))
    assert pygame.image.tobytes(plain, "RGBA") == pygame.image.tobytes(joined, "RGBA")
    assert [text.render(unseen, style, 1).width for unseen in "\u200d\ufe0f"] == [0, 0]
    word = "ab\u200c" * 30
    assert "".join(text.wrap(word, style, 90)) == word


def test_a_typed_name_cannot_be_made_of_joiners():
    field = Field("Name", pygame.FRect(), str, 20)
    field.edit(Typed("\u200d\u200c"))
    assert field.value == ""
