"""What the fields of one card, or of a further face, must keep to."""

from collections.abc import Iterator

from game.content.decks.mentions import Mention
from game.content.decks.problem import Problem
from game.spellsaga.cards.faces import Enemy, Face, Hero, Moment, Place, Story
from game.spellsaga.cards.terms import Pile, Tally

# Card text and the game's actions use these words where an id could stand.
RESERVED_IDS = frozenset([*Pile, *Tally, "map", "none", "keep", "leave"])


def face_problems(at: Mention, face: Face) -> Iterator[Problem]:
    if isinstance(face, Enemy) and face.use:
        yield at.problem("an enemy has no use; give it a trigger", "use")
    if isinstance(face, Enemy) and (face.needs or (face.pay and not at.field)):
        message = "an enemy is never played, so this would never be asked for"
        yield at.problem(message, "needs" if face.needs else "pay")
    if at.field:
        yield from _further_face(at, face)
        return
    if face.id in RESERVED_IDS:
        yield at.problem(f"'{face.id}' is one of the game's own words; give another 'id'", "id")
    if face.start and face.aside:
        yield at.problem("a starting card cannot be set aside", "aside")
    if face.start and face.chapter > 1:
        yield at.problem("a starting card cannot be in a later chapter", "chapter")
    if face.start and (face.after or face.unless):
        key = "after" if face.after else "unless"
        yield at.problem("a starting card is there whatever the story's marks", key)
    if face.start and isinstance(face, Hero | Story):  # which never enter play again
        for number, trigger in enumerate(face.trigger, 1):
            if trigger.when is Moment.ENTER:
                message = "a starting card is already in play, so it never hears 'enter'"
                yield at.problem(message, f"trigger[{number}].when")
    match face:
        case Hero():
            yield from _hero(at, face)
        case Place():
            yield from _place(at, face)
        case Story():
            yield from _story(at, face)


def _further_face(at: Mention, face: Face) -> Iterator[Problem]:
    given = {
        "start": face.start,
        "aside": face.aside,
        "chapter": face.chapter > 1,
        "after": face.after,
        "unless": face.unless,
        "cost": face.cost is not None,
        "pay": face.pay,
        "stage": isinstance(face, Enemy) and face.stage,
    }
    for key, is_given in given.items():
        if is_given:
            header = at.field.partition("[")[0]
            yield at.problem(f"it belongs to the card itself; move it above card.{header}", key)


def _hero(at: Mention, hero: Hero) -> Iterator[Problem]:
    if not hero.start:
        for key, is_given in (("hero_limit", hero.hero_limit), ("gauge", hero.gauge)):
            if is_given:
                yield at.problem("only the starting hero has one", key)
        return
    if hero.gauge and hero.gauge.start > hero.gauge.most:
        yield at.problem("it cannot start above its 'most'", "gauge")
    if not hero.hero_limit:
        yield at.problem("it counts the starting hero, so it must be at least 1", "hero_limit")
    if not hero.item_limit:
        yield at.problem("the starting hero holds an item, so it must be at least 1", "item_limit")


def _place(at: Mention, place: Place) -> Iterator[Problem]:
    if place.group and not place.room:
        yield at.problem("a place in a group needs a room number", "room")
    if place.room and not place.group:
        yield at.problem("a room needs the name of its group", "group")
    if place.annex and place.group:
        yield at.problem("an annex joins another place, so it cannot be in a group", "annex")
    if place.annex and place.start:
        yield at.problem("a starting place cannot be an annex", "annex")


def _story(at: Mention, story: Story) -> Iterator[Problem]:
    if story.start and story.finale:
        yield at.problem("the starting story card cannot be a finale", "finale")
    if story.deed and not story.next:
        yield at.problem("a deed needs 'next', the card that it brings to hand", "next")
    if story.next and not story.deed:
        yield at.problem("'next' needs a deed that brings it", "deed")
