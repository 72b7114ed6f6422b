"""A view as the plain data of the JSON protocol."""

from typing import Any

from game.spellsaga.rules import battle
from game.spellsaga.rules.secrecy import View, is_known
from game.spellsaga.rules.state import FACE_DOWN, Zone
from game.spellsaga.text import prompts
from game.spellsaga.text.wording import Wording

_LISTED = (Zone.HAND, Zone.ACTION, Zone.STORY, Zone.SONG, Zone.FALLEN, Zone.ASIDE)


def describe(view: View) -> dict[str, Any]:
    state, meter = view.state, view.deck.hero.gauge
    return {
        "turn": state.turn,
        "phase": state.phase.value,
        "result": state.result and state.result.value,
        "piles": {zone.value: len(state.pile(zone)) for zone in Zone},
        "cards": {zone.value: state.pile(zone) for zone in _LISTED}
        | {
            zone.value: [card if is_known(card) else None for card in state.pile(zone)]
            for zone in FACE_DOWN
        },
        "circle": [list(slot) for slot in state.circle],
        "here": state.here,
        "heroes": [
            {
                "card": hero,
                "at": state.at[hero],
                "items": view.items_of(hero),
                "item_limit": view.item_limit(hero),
                "wounds": state.wounds.get(hero, 0),
            }
            for hero in state.heroes
        ],
        "attached": {card: state.host[card] for card in state.attached},
        "roaming": {card: state.at[card] for card in state.roaming},
        "flipped": state.flipped,
        "counters": dict(sorted(state.counters.items())),
        "faces": {card: view.face(card).id for card in sorted(state.turned)},
        "limits": {
            "sight": view.sight,
            "source": view.source_limit,
            "armor": view.armor_limit,
            "heroes": view.hero_limit,
        },
        "deed": _deed(view),
        "marks": state.marks,
        "gauge": meter and {"name": meter.name, "value": state.gauge, "most": meter.most},
        "battle": _battle(view),
        "choice": _choice(view),
    }


def _deed(view: View) -> dict[str, Any]:
    words = Wording(view.deck, view.tale)
    ways = [
        {"name": way.name, "text": words.way(way), "progress": done, "times": way.times}
        for way, done in zip(view.tale.deed, view.state.progress, strict=True)
    ]
    return {"done": view.state.deed_done, "ways": ways}


def _battle(view: View) -> dict[str, Any] | None:
    odds = battle.forecast(view)
    if not odds.foes:
        return None
    return {
        "enemies": [foe._asdict() for foe in odds.foes],
        "heroes_first": odds.heroes_first,
        "damage": odds.damage,
        "block": odds.block,
    }


def _choice(view: View) -> dict[str, Any] | None:
    choice = view.state.choice
    if choice is None:
        return None
    return {
        "question": choice.question.value,
        "card": choice.card,
        "text": prompts.prompt(view),
        "options": {option: prompts.label(view, option) for option in choice.options},
    }
