"""A network that does not fit the search."""

import pytest

import assets
from ai.limit import never
from ai.saga import is_compiled
from game.content.rivals import rivals
from game.core.errors import ContentError
from game.drive.driver import at_the_menu
from game.match import saga
from game.opponents.asking import HINT, Question
from game.opponents.saga import levels
from game.opponents.saga.backends import are_weights_refused
from game.opponents.saga.bots import REFUSED
from game.saga.deal import Setup
from game.scenes.saga.table.scene import open_table
from game.ui.drawing.canvas import Canvas

pytestmark = pytest.mark.skipif(not is_compiled(), reason="only the compiled search has a network")


@pytest.fixture(autouse=True)
def truncated(monkeypatch):
    from game.opponents.saga.weights import network

    read = assets.read
    monkeypatch.setattr(assets, "read", lambda n: read(n)[: -2 if n.endswith("weights") else None])
    network.cache_clear()
    are_weights_refused.cache_clear()
    yield
    are_weights_refused.cache_clear()


def test_the_ladder_is_short_and_the_player_is_told_why(home, monkeypatch):
    shown = []
    with at_the_menu(home, (800, 450)) as driver:
        driver.press("Ladder")
        monkeypatch.setattr(Canvas, "paragraph", lambda _, words, *more: shown.append(words) or 0)
        driver.press(rivals()[-1].name)
        assert not driver.client.stack.top.controls["Challenge"].enabled()
        assert any("data is damaged" in words for words in shown)
        monkeypatch.setattr(driver.client, "tell", lambda sentence, _: shown.append(sentence))
        for _ in range(2):
            open_table(driver.client, saga.start(Setup()))
        assert shown.count(REFUSED) == 1


def test_the_window_gets_the_python_searches_and_a_program_gets_the_refusal(monkeypatch):
    monkeypatch.setitem(levels.COUNSELS, HINT, levels.Limit(nodes=50))
    view, bots = saga.start(Setup()).view(0), saga.KIND.bots
    move, hint = (bots.ponder(Question(bots, 0, view, ask, 0), never) for ask in ("rank1", HINT))
    assert {move, bots.line(hint)[0]} <= {*bots.choices(view)}
    with pytest.raises(ContentError, match="damaged"):
        levels.think(view, "master", nodes=1)
