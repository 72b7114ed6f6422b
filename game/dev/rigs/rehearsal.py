"""Takes the built-in figures through their clips, for the strips and the tests."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.content.decks import shelf
from game.scenes.spellsaga.battle.attacks import ATTACKS, look_of
from game.scenes.spellsaga.battle.attacks.attack import own_manner
from game.scenes.spellsaga.cards import gallery
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card, faces
from game.spellsaga.cards.terms import CardType
from game.ui.motion.tween import smooth
from game.ui.rigs.clips import Clip, keys_of
from game.ui.rigs.figure import Figure
from game.ui.rigs.puppet import Puppet
from game.ui.rigs.rig import Manner, Plan

_FACING = {CardType.HERO: 1, CardType.ENEMY: -1}


class Role(NamedTuple):
    name: str  # DECK/FIGURE
    figure: Figure
    facing: int
    manners: tuple[Manner, ...] = tuple(Manner)  # in which a battle may have it strike


class Act(NamedTuple):
    """Clips one after another; or else so many seconds in which the figure goes so far."""

    name: str
    clips: tuple[Clip, ...] = ()
    manner: Manner | None = None
    seconds: float = 0
    distance: float = 0


def company(deck_name: str, only: str = "") -> list[Role]:
    """A deck's heroes and enemies, or the one with that picture."""
    deck = shelf.load(deck_name)
    cast: defaultdict[str, list[Card]] = defaultdict(list)
    for face in (face for card in deck.cards for face in faces(card) if face.kind in _FACING):
        cast[face.picture or face.id].append(face)
    return [_role(deck_name, deck, name, cast[name]) for name in sorted(cast) if only in ("", name)]


def _role(deck_name: str, deck: Deck, name: str, shown_on: Sequence[Card]) -> Role:
    """A hero strikes as any card that it bears may ask, and an enemy only as its own does."""
    figure, facing = gallery.figure(deck, shown_on[-1]), _FACING[shown_on[-1].kind]
    acting = figure.rig.acting
    own = (own_manner(acting, ATTACKS[look_of(face)].manner) for face in shown_on)
    manners = (acting.manner, *Manner) if facing > 0 else tuple(own)
    return Role(f"{deck_name}/{name}", figure, facing, manners)


def acts(role: Role) -> list[Act]:
    """All that it can do. A manner that would look like an earlier one is left out."""
    acting, seen = role.figure.rig.acting, []
    found = [Act("idle", seconds=2.4), Act("enter", (Clip.ENTER,))]
    for manner in role.manners:
        if (keys := keys_of(acting, Clip.STRIKE, manner)) not in seen:
            seen.append(keys)
            found.append(Act(manner, (Clip.WIND_UP, Clip.STRIKE), manner))
    found.append(Act("leap", seconds=0.7, distance=300 * (acting.plan is not Plan.ROOTED)))
    own = (Clip.SING, Clip.REJOICE) if role.facing > 0 else (Clip.SHUDDER,)
    return found + [Act(clip, (clip,)) for clip in (Clip.GUARD, Clip.REEL, Clip.FALL, *own)]


def rehearse(puppet: Puppet, act: Act, step: float = 1 / 100) -> Iterator[tuple[float, float]]:
    """Yields the time and how far the puppet has gone, at each step and at each key."""
    now = 0.0
    yield now, 0
    for clip in act.clips:
        puppet.play(clip, act.manner)
        for key in [now + time for time in puppet.player.key_times]:
            while now < key:
                then, now = now, min(now + step, key)
                puppet.update(now - then)
                yield now, 0
    while now < act.seconds:
        now += step
        gone = act.distance * puppet.size / 300 * smooth(min(1, now / act.seconds / 0.6))
        puppet.update(step, (puppet.facing * gone, 0))
        yield now, puppet.facing * gone
