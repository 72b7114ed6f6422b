"""Takes the built-in figures through their clips, for the strips and the tests."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.decks import shelf
from game.scenes.spellsaga.cards import gallery
from game.spellsaga.cards.faces import faces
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
    cast = {
        face.picture or face.id: face
        for card in deck.cards
        for face in faces(card)
        if face.kind in _FACING
    }
    return [
        Role(f"{deck_name}/{name}", gallery.figure(deck, face), _FACING[face.kind])
        for name, face in sorted(cast.items())
        if only in ("", name)
    ]


def acts(role: Role) -> list[Act]:
    """All that it can do. A manner that would look like an earlier one is left out."""
    acting, seen = role.figure.rig.acting, []
    found = [Act("idle", seconds=2.4), Act("enter", (Clip.ENTER,))]
    for manner in (acting.manner, *Manner):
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
