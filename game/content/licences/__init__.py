"""The licence notices of the software that the game runs on."""

import sys
from functools import cache

import msgspec

import assets
from game.content.licences.notice import Notice

GATHERED = "notices.json"  # among the executable's assets, where its build puts it


@cache
def notices() -> list[Notice]:
    """By name. Of all that the executable carries, or else of Python and the installed packages."""
    if getattr(sys, "frozen", False):
        found = msgspec.json.decode(assets.read(GATHERED), type=list[Notice])
    else:
        from game.content.licences import installed  # late, to keep start-up quick

        found = [installed.of_python(), *map(installed.of_package, installed.dependencies())]
    return sorted(found, key=lambda notice: notice.name.casefold())
