"""The newest story card's deed, which brings the next one to hand."""

from game.spellsaga.agenda import Advance
from game.spellsaga.cards import Story
from game.spellsaga.effects import Take
from game.spellsaga.events import DeedAdvanced
from game.spellsaga.game import Game
from game.spellsaga.terms import Cards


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
    """Starts a way that asks only for something to be so, if it is. Says whether there was one."""
    if not game.state.deed_done:
        story = game.tale
        for index, way in enumerate(story.deed):
            if way.when is None and not way.pay and game.holds(way.needs, story.id):
                game.then(Advance(story.id, index))
                return True
    return False
