"""The hint's panel, on the map and in battle."""

import pytest

from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import crowded
from game.match.match import Match, Seat
from game.profile.settings import Speed, TextSize
from game.scenes.menu.opening import open_match
from game.ui import theme
from tests.proofreader import Proofreader
from tests.spell_tables import enemy, table
from tests.thinkers import Absent


def battle():
    position = table(enemy(attack=2, armor=2), action="wolf", source=1)
    return Match(position.engine, position.state, [Seat("Player")], 0)


@pytest.mark.parametrize("stage", [crowded, battle])
def test_the_reason_is_shown_whole_and_clear_of_its_mark(driver, stage):
    client = driver.client
    client.thinker = Absent()
    client.change(text_size=TextSize.LARGEST, explains=False)
    client.set_speed(Speed.INSTANT)
    open_match(client, stage())
    player = SpellPlayer(driver)
    player.await_decision()
    driver.press("Hint")
    driver.until(lambda: player.session.hint, "a hint")
    driver.frame()
    panel, page = player.board.guidance.hint_panel, Proofreader(client.window.canvas.surface)
    panel.draw(page)
    assert " ".join(words for words, _ in page.lines) == f"{panel.title} {panel.reason}"
    assert page.faults == [] and all(panel.rect.contains(rect) for _, rect in page.lines)
    assert theme.STAGE.contains(panel.rect) and not panel.rect.colliderect(player.board.hinted())
