"""A view as the plain data of the JSON protocol."""

from typing import Any

from game.spellsaga.cards.moves import Move
from game.spellsaga.rules import battle, moves
from game.spellsaga.rules.felling import Foe
from game.spellsaga.rules.secrecy import View, is_known
from game.spellsaga.rules.state import FACE_DOWN, Zone
from game.spellsaga.text import prompts
from game.spellsaga.text.moves import kind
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
        "enemies": [_enemy(view, foe) for foe in odds.foes],
        "heroes_first": odds.heroes_first,
        "damage": odds.damage,
        "block": odds.block,
    }


def _enemy(view: View, foe: Foe) -> dict[str, Any]:
    """The keys of moves and packs are there only where they say something."""
    found: dict[str, Any] = {"card": foe.card, "attack": foe.attack, "armor": foe.armor}
    extras = {"behind": list(foe.behind), "spare": foe.may_be_spared, "immune": foe.is_immune}
    found |= {key: value for key, value in extras.items() if value}
    if move := moves.present(view, foe.card):
        words, coming = Wording(view.deck, view.face(foe.card)), moves.coming(view, foe.card)
        found["move"] = describe_move(move, words) | {"answered": foe.is_answered}
        found["next"] = describe_move(coming[0], words) if coming else None
    return found


def describe_move(move: Move, words: Wording) -> dict[str, Any]:
    answer = kind(move.answer).lower() if move.answer else None
    return {"name": move.name, "text": words.moves.whole(move), "answer": answer}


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
