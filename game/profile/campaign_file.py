"""Reads the campaign's file, and checks it against the decks."""

import msgspec

from game.content import campaign as content
from game.content.decks import shelf
from game.core.errors import GameError, cause
from game.profile.campaign import Campaign
from game.spellsaga.cards.deck import MAX_MARKS
from game.spellsaga.cards.faces import Story
from game.spellsaga.cards.terms import Id
from saves.errors import DamagedSaveError


def decode(data: object, name: str) -> Campaign:
    try:
        campaign = msgspec.convert(data, Campaign)
        _check(campaign)
    except msgspec.ValidationError as error:
        raise DamagedSaveError(f"{name} is damaged: {cause(error)}.") from error
    except GameError as error:
        raise DamagedSaveError(f"{name} is damaged: {error}.") from error
    return campaign


def _check(campaign: Campaign) -> None:
    if campaign.difficulty not in (each.id for each in content.plan().difficulty):
        raise GameError("its difficulty is not one of the game's")
    decks = [at.deck for at in campaign.checkpoints]
    if not decks or decks != [leg.deck for leg in content.plan().leg[: len(decks)]]:
        raise GameError("its checkpoints are not the campaign's decks in order")
    for at in campaign.checkpoints:
        if len(msgspec.convert(at.marks, list[Id])) > MAX_MARKS or at.defeats < 0:
            raise GameError("a checkpoint holds a figure that is out of range")
        for chapter in at.journal:
            if not isinstance(shelf.load(at.deck).by_id.get(chapter.story), Story):
                raise GameError("its journal names a story card that its deck does not have")
