"""Which powers matter to the player now, for explaining each one the first time."""

from collections.abc import Iterator

from game.scenes.saga import words
from game.scenes.saga.table import steering
from game.scenes.saga.table.layout import Layout
from game.scenes.teaching.tutor import Explanation


def explanations(table: Layout) -> Iterator[Explanation]:
    """Of the lands that the player holds, then those that they attack or a rival holds."""
    view = table.view
    attacked = {troop.land for troop in view.troops if troop.owner == view.seat}
    for land in sorted(view.lands, key=lambda land: land.owner != view.seat):
        if land.powers and (land.owner is not None or land.colour in attacked):
            names = " and ".join(map(words.power_name, land.powers))
            lead = "You hold" if land.owner == view.seat else "This is the power of"
            about = " ".join(words.POWERS[power].full for power in land.powers)
            yield Explanation(
                tuple(power.value for power in land.powers),
                names,
                f"{lead} {words.LANDS[land.colour]}. {about}",
                steering.area(table, land.colour),
            )
