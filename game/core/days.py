"""Days as they are stored, and runs of them."""

from collections.abc import Collection
from typing import Annotated

from msgspec import Meta

Day = Annotated[int, Meta(ge=1, le=3_652_059)]  # the ordinal of a date, up to the year 9999

WEEKDAYS = "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"


def streak(days: Collection[int], today: int) -> int:
    """Days in a row. Today does not break it until it is over."""
    last = today - (today not in days)
    return next(count for count in range(len(days) + 1) if last - count not in days)
