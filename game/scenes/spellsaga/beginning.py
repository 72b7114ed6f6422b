"""What free play and the campaign share in beginning a game."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content import campaign as content
from game.content.decks import shelf
from game.match.spellsaga import SpellMatch
from game.scenes.client import Client
from game.scenes.menu.dialog import Confirm
from game.scenes.spellsaga.kits import KitChoice
from game.spellsaga.cards.deck import Deck
from game.spellsaga.engine import SpellSaga
from game.ui.widgets.controls import Button, choices

Opener = Callable[[SpellMatch], None]


def begin(client: Client, match: SpellMatch, open_game: Opener) -> None:
    unfinished = client.storage.unfinished(SpellSaga.name).content
    if not (unfinished and unfinished.log):
        open_game(match)
        return
    question = (
        f"You have a story at turn {unfinished.view(0).state.turn}. "
        "It is kept under Saved games, and Continue will lead to the new one."
    )
    start = partial(open_game, match)
    client.stack.push(Confirm(client, "Start a new story?", question, "Start", start))


def choose_kit(client: Client, deck: Deck, then: Callable[[str | None], None]) -> None:
    """Asks only if the deck offers a choice. The choice is remembered for the campaign's decks."""
    progress = client.storage.campaign

    def set_out(kit: str) -> None:
        if deck.origin in shelf.BUILT_IN:
            progress.change(lambda campaign: campaign.with_kit(deck.origin, kit))
        then(kit)

    if len(deck.kits) < 2:
        then(None)
        return
    won = progress.content.kits_won.get(deck.origin, ())
    client.stack.push(KitChoice(client, deck, progress.content.kit(deck), won, set_out))


def difficulties(
    rect: FRect, current: Callable[[], str], choose: Callable[[str], None]
) -> list[Button]:
    return choices(
        rect, {each.name: each.id for each in content.plan().difficulty}, current, choose
    )
