"""What one piece of software asks to have shown with it."""

import re

from msgspec import Struct

_RULE = re.compile(r"[-=*~_ ]*")
# The start of a list's item, of a copyright line or of a table's row.
_OWN_LINE = re.compile(r"Copyright (\(|©|\d)|(\(?[0-9a-z]{1,2}[.)]|[-*o]) |.*\S {4,}\S")


class Notice(Struct, frozen=True):
    name: str
    text: str  # empty if the package came without one
    version: str = ""

    def paragraphs(self) -> list[list[str]]:
        """Each as its lines, without the breaks that only kept the file narrow."""
        found: list[list[str]] = [[]]
        for line in map(str.strip, self.text.expandtabs().splitlines()):
            if _RULE.fullmatch(line):
                found.append([])
            elif found[-1] and not _OWN_LINE.match(line):
                found[-1][-1] += f" {line}"
            else:
                found[-1].append(line)
        return list(filter(None, found))
