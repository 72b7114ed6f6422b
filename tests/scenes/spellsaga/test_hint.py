"""The hint's panel, on the map and in battle."""

import pytest

from game.dev import clicks
from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import crowded
from game.match.match import Match, Seat
from game.opponents.spellsaga.reasons.claims import Hint
from game.profile.settings import Speed, TextSize
from game.scenes.menu.dialog import Confirm
from game.scenes.menu.opening import open_match
from game.scenes.spellsaga.story.lines import Line
from game.spellsaga.rules.actions import END, Verb
from game.spellsaga.rules.state import Phase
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


def test_a_line_of_the_story_makes_way_for_a_hint(driver):
    open_match(driver.client, crowded())
    player = SpellPlayer(driver)
    lines = player.presenter.narrator.lines
    lines.add(Line(player.view.deck, "The wolf has come a long way to stand in yours."))
    player.session.take_hint(Hint(END))
    driver.wait(0.2)
    panel = player.board.guidance.hint_panel
    panel.rect.center = lines.rect.center
    driver.frame()
    assert not lines.rect.colliderect(panel.rect)


def each_kind_of_action():
    """A position of the recorded games for each verb in and out of battle, and each question."""
    found = {}
    for game in clicks.recorded():
        for move in game.moves:
            choice, is_battle = move.before.choice, move.before.phase is Phase.BATTLE
            legal = game.engine.legal_actions(move.before)
            for action in legal if len(legal) > 1 else ():
                kind = choice.question if choice else (action.verb, is_battle)
                found.setdefault(kind, (Match(game.engine, move.before, game.seats, 0), action))
    return found.values()


def test_clicking_what_a_hint_marks_takes_the_advised_action(driver):
    driver.client.window.resize((800, 450))
    followed = set()
    for match, action in each_kind_of_action():
        open_match(driver.client, match)
        player = SpellPlayer(driver)
        if match.log:
            continue  # the session took a formality
        player.session.take_hint(Hint(action))
        if action.verb is Verb.END:
            driver.until(player.board.has_had_a_look, "the end of the turn")
        for _ in range(4):
            if not match.log and player.await_decision():
                marked = player.board.spots()[0]
                assert marked.rect == player.board.hinted()
                driver.click(player.board.aim(marked))
            if driver.shows(Confirm):
                driver.click(driver.client.stack.top.controls.widgets[-1].rect.center)
        assert match.log[:1] == [str(action)]
        followed.add(action.verb)
    assert followed >= set(Verb) - {Verb.PROCEED}
