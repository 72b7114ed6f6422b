"""What each hero has in hand: the items that they carry and could use, as the cards show them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame
from pygame import Surface

from game.content.wieldings import Wielding, wieldings
from game.scenes.spellsaga.battle.fighter import Fighter
from game.scenes.spellsaga.battle.sprites import Sprite
from game.scenes.spellsaga.cards import gallery
from game.spellsaga.cards.faces import Item, Look
from game.spellsaga.cards.terms import Right
from game.spellsaga.rules import events
from game.spellsaga.rules.agenda import Resolve
from game.spellsaga.rules.secrecy import View
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas
from game.ui.rigs.puppet import Puppet
from game.ui.rigs.rig import SQUARE, WORN, Anchor, Manner

_GENERIC = {
    Look.BLADE: ("spell/fx-sword", Wielding(150, manner="swing")),
    Look.BLUNT: ("spell/fx-maul", Wielding(125, manner="swing")),
}
_SOLID = 64  # the alpha from which a pixel counts towards an item's length
_LEAST_MISSILE = 34  # a pebble would be lost against the scenery

Hands = dict[Anchor, str]


class Prop(NamedTuple):
    picture: Surface  # pointing right, with its grip in the middle
    loaded: Surface | None  # while a shot is aimed
    how: Wielding


@dataclass(frozen=True)
class _Thrown(Sprite):
    picture: Surface = field(kw_only=True, compare=False)

    def surface(self, canvas: Canvas, width: float, turn: float = 0) -> Surface:
        zoom = canvas.pixels(width) / max(self.picture.size)
        return pygame.transform.rotozoom(self.picture, -turn, zoom)


def prop_of(view: View, card: str, *, strikes: bool = False) -> Prop | None:
    """An item with no `look` may be a pot or a cloak, so it is a sword only if it `strikes`."""
    face = view.face(card)
    if not isinstance(face, Item):
        return None
    if picture := gallery.held(view.deck, face):
        loaded = gallery.held(view.deck, face, gallery.LOADED)
        return Prop(picture, loaded, wieldings()[face.picture or face.id])
    if (look := face.look or (Look.BLADE if strikes else None)) in _GENERIC:
        name, how = _GENERIC[look]
        return Prop(pictures.original(name), None, how)
    return None


def hands_of(view: View, hero: str, in_use: str = "") -> Hands:
    """Using an item flips it, but it stays in hand until it has struck or blocked."""
    state = view.state
    strikes = [blow.card for blow in state.strikes]
    resolving = [task.card for task in state.agenda if isinstance(task, Resolve)]
    chosen = [*(blow.card for blow in state.guards), *strikes, *resolving, in_use]
    carried, may_use = view.items_of(hero), view.may(Right.USE_ITEMS)
    ready = [
        card
        for card in carried
        if card not in state.flipped and (may_use or not view.face(card).use)
    ]
    ready.sort(key=lambda card: not view.face(card).use)
    hands: Hands = {}
    for card in [*(card for card in reversed(chosen) if card in carried), *ready]:
        if prop := prop_of(view, card, strikes=card in strikes):
            hands.setdefault(Anchor(prop.how.on), card)
    for card in carried:  # nobody takes off a hat because it is spent
        if (prop := prop_of(view, card)) and prop.how.on in WORN:
            hands.setdefault(Anchor(prop.how.on), card)
    return hands


def put(puppet: Puppet, prop: Prop, anchor: Anchor, *, is_aiming: bool = False) -> None:
    zoom = max(prop.picture.get_bounding_rect(_SOLID).size) / prop.how.length
    picture = (is_aiming and prop.loaded) or prop.picture
    puppet.outfit.hold(picture, picture.width / zoom, anchor, upright=prop.how.upright)
    if prop.how.unslung:
        puppet.outfit.unsling()


def own_missile(puppet: Puppet) -> tuple[Sprite, float] | None:
    """The weapon that a figure lets go of as it strikes in its own manner, and how large it is."""
    joints, _ = puppet.player.foresee(puppet.rig.acting.manner)
    for piece in puppet.pieces():
        if puppet.rig.bones[piece.bone].role == "weapon" and not joints[piece.bone].is_shown:
            size = max(_LEAST_MISSILE, max(piece.picture.size) * piece.scale)
            return _Thrown("weapon", picture=piece.picture), size
    return None


class Armoury:
    """Keeps the heroes' hands in step with the battle."""

    def __init__(self, view: View) -> None:
        self._view, self._in_use = view, ""
        self._shown: dict[str, tuple[Puppet, Hands, str]] = {}

    def in_hands(self, hero: Fighter) -> Hands:
        return self._shown[hero.card][1] if hero.card in self._shown else {}

    def notice(self, event: events.Event) -> None:
        """No view tells an item that is flipped by its use from one that an enemy flips."""
        if isinstance(event, events.Fired) and event.card in self._view.state.items:
            self._in_use = event.card
        elif isinstance(event, events.Waited | events.Clashed):
            self._in_use = ""

    def follow(self, view: View, fighters: Iterable[Fighter]) -> None:
        self._view = view
        for hero in fighters:
            if hero.card in view.state.heroes:
                self._show(hero, hands_of(view, hero.card, self._in_use))

    def pose(self, heroes: Iterable[Fighter], *, is_threatened: bool) -> None:
        """For a scene: with the weapon that each has just used, or else whatever is ready."""
        view = self._view
        for hero in heroes:
            spent = (card for card in view.items_of(hero.card) if card in view.state.flipped)
            used = next((c for c in spent if any(use.is_martial for use in view.face(c).use)), "")
            if used or is_threatened:
                self._show(hero, hands_of(view, hero.card, used))

    def take_up(self, actor: Fighter, card: str) -> Manner | None:
        """For the blow of this card. Returns how its item strikes, if it is one."""
        worn = {at: each for at, each in self.in_hands(actor).items() if at in WORN}
        if not (prop := prop_of(self._view, card, strikes=True)):
            self._show(actor, worn)  # which gives a hero their own weapon back
            return None
        manner, guard = Manner(prop.how.manner), self.in_hands(actor).get(Anchor.OFF_HAND, card)
        if prop.how.on in WORN:
            hands = self.in_hands(actor) | {Anchor(prop.how.on): card}
        elif manner is Manner.SHOOT:
            hands = {Anchor.OFF_HAND: card}
        else:  # only the main arm strikes, so a shield changes hands
            hands = {Anchor.HAND: card} | ({} if guard == card else {Anchor.OFF_HAND: guard})
        self._show(actor, worn | hands, card if prop.loaded else "")
        return manner

    def parry(self, bearer: Fighter, card: str) -> Anchor | None:
        """For the block of this card. Returns where its item is, if it is one that shows."""
        if not (prop := prop_of(self._view, card)):
            return None
        anchor = Anchor(prop.how.on)
        others = {at: each for at, each in self.in_hands(bearer).items() if each != card}
        self._show(bearer, others | {anchor: card})
        return anchor

    def loose(self, actor: Fighter, card: str, usual: Sprite, size: float) -> tuple[Sprite, float]:
        """As a missile leaves the hand. Returns what flies, and how large."""
        prop, hands = prop_of(self._view, card), self.in_hands(actor)
        if not (prop and prop.how.thrown):
            self._show(actor, hands)
            return usual, (prop and prop.how.shot) or size
        self._show(actor, {anchor: each for anchor, each in hands.items() if each != card})
        body = prop.picture.subsurface(prop.picture.get_bounding_rect(_SOLID))
        return _Thrown(card, picture=body), prop.how.length * actor.puppet.size / SQUARE

    def _show(self, actor: Fighter, hands: Hands, aimed: str = "") -> None:
        shown = actor.puppet, hands, aimed
        if self._shown.get(actor.card) == shown:  # holding afresh would forget the turned pictures
            return
        self._shown[actor.card] = shown
        actor.puppet.outfit.let_go()
        for anchor, card in hands.items():
            if prop := prop_of(self._view, card, strikes=True):
                put(actor.puppet, prop, anchor, is_aiming=card == aimed)
