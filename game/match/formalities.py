"""The stops of a Spell Saga turn at which the player has nothing to decide."""

from collections.abc import Hashable

from msgspec.structs import replace

from game.spellsaga.cards import effects as fx
from game.spellsaga.cards import wants
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Enemy, Hero, Item, Moment, Place, Song, Use, faces
from game.spellsaga.cards.terms import Cannot, Pile, Right, Stat
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.legality import legal_actions
from game.spellsaga.rules.prospects import would_find
from game.spellsaga.rules.secrecy import View, is_known
from game.spellsaga.rules.state import Phase


def formality(view: View, closing: View | None = None) -> Action | None:
    """`closing` is where the player ended the last turn, if no card has shown since."""
    state = view.state
    if not state.choice and (state.action or state.phase not in (Phase.SHARE, Phase.CLOSE)):
        return None
    legal = legal_actions(view)
    if state.phase is Phase.SHARE and not state.choice:
        legal = [each for each in legal if not _can_wait(view, each)]
        if closing and len(closing.state.source) == len(state.source):
            offered = legal_actions(closing)
            legal = [e for e in legal if not (e in offered and _is_timeless(view, closing, e))]
    if state.choice and len({_likeness(view, each.subject) for each in legal}) == 1:
        return legal[0]
    return legal[0] if len(legal) == 1 else None


def _likeness(view: View, answer: str) -> Hashable:
    """The same for copies of a card with which nothing different has happened."""
    state, deck = view.state, view.deck
    is_copy = answer in deck.originals or answer in deck.copied
    is_tied = answer in state.host.values() or any(each.card == answer for each in state.edicts)
    if not is_copy or is_tied or answer in state.places:
        return answer
    tallies = state.at, state.host, state.counters, state.wounds, state.turned
    groups = (*state.open_piles, state.flipped, state.heeded, state.staying, state.held)
    return (
        deck.originals.get(answer, answer),
        *(tally.get(answer) for tally in tallies),
        *(answer in group for group in groups),
        tuple(use for card, use in state.used if card == answer),
        tuple(replace(each, card="") for each in state.stances if each.card == answer),
    )


def is_idle(view: View, use: Use) -> bool:
    """Whether a legal use would only heal the unhurt, fill what is full or seek in vain."""

    def does_nothing(effect: fx.Effect) -> bool:
        match effect:
            case fx.Heal():
                return len(view.state.armor) >= view.armor_limit
            case fx.Draw(to=fx.Into.SOURCE):
                return not view.source_room and not any(isinstance(c, fx.Spend) for c in use.pay)
            case fx.Gauge(int(amount)) if amount > 0:
                return view.state.gauge >= view.gauge_limit
            case fx.Mend():
                return not view.state.wounds
        return would_find(view, effect, "") is False

    gains = [each for each in use.do if not _uses_itself_up(each)]
    return bool(gains) and all(map(does_nothing, gains))


def is_wasted(view: View, card: str) -> bool:
    """Whether it is a song that would do nothing if it were played now."""
    song = view.face(card)
    if not isinstance(song, Song) or song.use or song.trigger or song.lasting:
        return False
    # Its price leaves room in Source.
    price = (fx.Spend(view.price(card)),) if view.price(card) else ()
    return is_idle(view, Use(name=song.name, do=song.do, pay=song.pay + price))


def _uses_itself_up(effect: fx.Effect) -> bool:
    return isinstance(effect, fx.Cycle | fx.Banish) and effect.cards.pile is Pile.THIS


def _can_wait(view: View, step: Action) -> bool:
    """Whether a free step at step 5 would do as well once the Action cards have been drawn.

    One that spends Source never can, as it makes room for the drawn card.
    """
    if step.verb in (Verb.PASS, Verb.SWAP):
        return True
    if step.verb is Verb.USE:
        use = view.face(step.subject).use[int(step.target) - 1]
        if is_idle(view, use):
            return not any(isinstance(cost, fx.Spend) for cost in use.pay)
        effects, is_locked = use.pay + use.do, step.subject in view.state.items
    elif step.verb is Verb.PLAY and isinstance(song := view.deck[step.subject], Song):
        if song.use or song.trigger or song.lasting:
            return False
        effects, is_locked = song.pay + song.do, False
    else:
        return False
    return not _could_serve_the_deed(view) and all(
        _keeps(view, each, is_locked=is_locked) for each in fx.unfolded(effects)
    )


def _is_timeless(view: View, closing: View, step: Action) -> bool:
    """Whether it is a purchase that would have done all that it does now as the last turn closed.

    It would have made the same room in Source, so the player has only just turned it down.
    """
    if step.verb is not Verb.PLAY:
        return False
    card = view.deck[step.subject]
    grows_the_band = isinstance(card, Hero) and len(view.state.heroes) < view.hero_limit
    acts_at_once = any(each.when is Moment.ENTER for each in card.trigger)
    return (
        isinstance(card, Item | Place | Hero)
        and view.price(card.id) == closing.price(card.id)
        and not (grows_the_band or acts_at_once or _could_serve_the_deed(view))
    )


def _could_serve_the_deed(view: View) -> bool:
    """A deed brings a story card, and with that more room in Source."""
    story = view.tale
    return not view.state.deed_done and any(
        (way.pay or way.when in (Moment.PLAY, Moment.DRIFT)) and view.holds(way.needs, story.id)
        for way in story.deed
    )


def _keeps(view: View, effect: fx.Effect, *, is_locked: bool) -> bool:
    """`is_locked` if Item Lock would put it off until after a battle."""
    match effect:
        case fx.Heal():  # it takes the top cards, which matters if the player knows them
            coming = view.state.deck[: view.figure(Stat.ACTIONS, len(view.state.heroes)) + 1]
            return not (any(map(is_known, coming)) or _may_forbid_healing(view.deck))
        case fx.Mend():
            return not (is_locked and view.state.wounds)
    return _uses_itself_up(effect) or isinstance(effect, fx.Drift | fx.If | fx.Choose)


def _may_forbid_healing(deck: Deck) -> bool:
    """Whether an enemy could, until the turn is over. Its lasting rules end with the battle."""
    enemies = (face for card in deck.cards for face in faces(card) if isinstance(face, Enemy))
    return any(
        isinstance(effect, fx.Enact)
        and isinstance(effect.rule, Cannot)
        and effect.rule.right is Right.HEAL
        for enemy in enemies
        for _, effects in wants.texts(enemy)
        for effect in fx.unfolded(effects)
    )
