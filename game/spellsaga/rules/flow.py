"""Carries out an action, and works through the agenda until the player must decide again."""

from game.spellsaga.rules import battle, deeds, entering, moves, piles, turn
from game.spellsaga.rules.actions import FREE_STEPS, Action, Verb
from game.spellsaga.rules.agenda import (
    Advance,
    Claim,
    Dispose,
    Enter,
    Hand,
    Resolve,
    Run,
    Stage,
    Task,
)
from game.spellsaga.rules.events import Fired, Flipped, GameEnded, LoopStopped, Waited
from game.spellsaga.rules.game import Game, Undecided
from game.spellsaga.rules.legality import ways_on
from game.spellsaga.rules.resolve import resolve
from game.spellsaga.rules.state import MAX_ACTIONS, Phase, Zone

MAX_EFFECTS = 1000  # in a row, with no decision between them

# What a free step or a deed may have changed, by when it was taken.
_SECOND_LOOK = {
    Phase.SHARE: (),
    Phase.ACKNOWLEDGE: (Stage.OFFER_STORY,),
    Phase.BATTLE: (Stage.ACKNOWLEDGE, Stage.WATCH),
    Phase.CLOSE: (Stage.ACKNOWLEDGE, Stage.SETTLE),
}


def perform(game: Game, action: Action) -> None:
    """The action must be legal."""
    state = game.state
    state.actions += 1
    if state.choice:
        game.recall((*state.choice.answers, action.subject))
        state.choice = None
    else:
        _begin(game, action)
        game.finish_task()
    run(game)
    state.reprieve &= state.choice is not None and state.dusk
    if game.steps is not None:
        game.emit(GameEnded(state.result) if state.result else Waited(state.phase))


def run(game: Game) -> None:
    state, effects = game.state, 0
    while not state.result:
        if state.agenda:
            task = state.agenda.pop()
            if type(task) is Resolve and (effects := effects + 1) >= MAX_EFFECTS:
                if effects == MAX_EFFECTS:
                    _stop_loop(game, task.card)
                    continue
                if effects >= 2 * MAX_EFFECTS:  # the turn's steps have started it again
                    continue
            try:
                _work(game, task)
            except Undecided as undecided:
                state.agenda.append(task)
                state.choice = undecided.choice
                game.finish_task()
                return
            game.finish_task()
        elif deeds.notice(game):
            game.then(*_SECOND_LOOK.get(state.phase, ()))
            game.finish_task()
        elif state.actions >= MAX_ACTIONS and state.phase is not Phase.MOVE:
            _begin(game, ways_on(game)[0])
            game.finish_task()
        else:
            return
    state.agenda = []


def _stop_loop(game: Game, card: str) -> None:
    state = game.state
    earned = Resolve(deeds.reward(game.tale), game.tale.id)  # or the story could never go on
    state.agenda = [t for t in state.agenda if t == earned or not isinstance(t, Resolve | Enter)]
    if game.steps:
        del game.steps[:-1]  # nobody wants to watch it
    message = f"The text of {game.deck[card].name} set itself off without end, so it was stopped."
    game.emit(LoopStopped(card, message))


def _work(game: Game, task: Task) -> None:
    if type(task) is Run:
        turn.STAGES[task.stage](game)
    elif type(task) is Resolve:
        resolve(game, task)
    elif type(task) is Enter:
        entering.enter(game, task)
    elif type(task) is Dispose:
        battle.dispose(game, task)
    elif type(task) is Advance:
        deeds.advance(game, task)
    elif type(task) is Hand:
        entering.hand_over(game, task)
    elif type(task) is Claim:
        entering.claim(game, task)


def _begin(game: Game, action: Action) -> None:
    if action.verb in FREE_STEPS:
        _free_step(game, action)
        game.then(*_SECOND_LOOK[game.state.phase])
        return
    match action.verb:
        case Verb.END:
            turn.end(game)
        case Verb.FIGHT:
            game.then(Stage.EXCHANGE)
        case Verb.SOURCE:
            turn.share(game, int(action.subject))
        case Verb.MOVE:
            turn.move(game, action.subject)
        case Verb.HOLD:
            game.state.held.append(action.subject)
        case Verb.BANK:
            turn.place_drawn(game, action.subject, Zone.SOURCE)
        case Verb.KEEP:
            turn.place_drawn(game, action.subject, Zone.HAND)
        case Verb.PROCEED:
            game.then(Stage.ACKNOWLEDGE, Stage.SETTLE)


def _free_step(game: Game, action: Action) -> None:
    state, card = game.state, action.subject
    match action.verb:
        case Verb.PLAY:
            piles.spend(game, game.price(card))
            game.resolve(game.deck[card].pay, card)
            game.then(Enter(card, action.target))
        case Verb.USE:
            _use(game, card, int(action.target) - 1)
        case Verb.DEED:
            story, index = game.tale, int(action.subject) - 1
            game.resolve(story.deed[index].pay, story.id)
            game.then(Advance(story.id, index))
        case Verb.ANSWER:
            moves.pay(game, card)
        case Verb.PASS:
            state.passed = True
            game.then(Hand(card, action.target))
        case Verb.SWAP:
            state.passed = True
            game.then(Hand(card, state.host[action.target]), Hand(action.target, state.host[card]))


def _use(game: Game, card: str, index: int) -> None:
    state, use = game.state, game.face(card).use[index]
    is_item = card in state.items
    if is_item and game.foes:
        state.armed.append(state.host[card])
    game.emit(Fired(card))
    if is_item and use.flips:
        state.flipped.append(card)
        game.emit(Flipped(card, face_down=True))
    else:
        state.used.append((card, index))
    game.resolve(use.pay + use.do, card)
