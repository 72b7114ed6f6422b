"""Days as they are stored, and runs of them."""

from collections.abc import Collection
from datetime import date
from typing import Annotated

from msgspec import Meta

Day = Annotated[int, Meta(ge=1, le=date.max.toordinal())]  # an ordinal

WEEKDAYS = "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"


def streak(days: Collection[int], today: date) -> int:
    """Days in a row. Today does not break it until it is over."""
    last = today.toordinal() - (today.toordinal() not in days)
    return next(count for count in range(len(days) + 1) if last - count not in days)
