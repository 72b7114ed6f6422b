"""The newest story card's deed, which brings the next one to hand."""

from game.spellsaga.cards.effects import Take
from game.spellsaga.cards.faces import Story
from game.spellsaga.cards.terms import Cards
from game.spellsaga.rules import piles
from game.spellsaga.rules.agenda import Advance
from game.spellsaga.rules.events import DeedAdvanced
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.state import Zone


def advance(game: Game, task: Advance) -> None:
    state, story = game.state, game.tale
    if state.deed_done or story.id != task.card:
        return
    way = story.deed[task.way]
    state.progress[task.way] += 1
    state.deed_done = state.progress[task.way] >= way.times
    game.emit(DeedAdvanced(story.id, task.way, state.deed_done))
    if state.deed_done:
        game.resolve((*way.do, reward(story)), story.id)


def reward(story: Story) -> Take:
    return Take(Cards(card=story.next))


def notice(game: Game) -> bool:
    """Does what the deed does by itself, and says whether there was anything."""
    story = game.tale
    if game.state.deed_done:
        return _deliver(game, story.next)
    for index, way in enumerate(story.deed):
        if way.when is None and not way.pay and game.holds(way.needs, story.id):
            game.then(Advance(story.id, index))
            return True
    return False


def _deliver(game: Game, card: str | None) -> bool:
    """No search finds a card in Source or Armor, but a deed does, and another takes its place."""
    state = game.state
    if card is None or card in state.hand or card in state.story:
        return False
    origin = state.zone_of(card)
    game.emit(piles.shift(game, card, origin, Zone.HAND))
    if origin in (Zone.SOURCE, Zone.ARMOR):
        piles.draw(game, 1, origin)
    return True
