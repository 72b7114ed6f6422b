"""Reads a drawing's marks: its bones, and the runs of art that each one carries."""

import cmath
import math
import re
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from game.dev.art.kit import rigging
from game.ui.rigs.rig import Acting, Anchor

Matrix = NDArray[np.float64]

_DEFINITIONS = {"defs", "filter", "clipPath", "mask", "pattern", "linearGradient", "radialGradient"}
_NAME = re.compile(r"(?P<role>[a-z-]+)(?P<twin>#\d+)?(?:\.(?P<link>\d+))?")


class Knot(NamedTuple):
    at: complex
    radius: float = 0


class Name(NamedTuple):
    """Of a bone, as seen from inside a member, or from outside any as member 0."""

    member: int
    written: str

    def __str__(self) -> str:
        return f"{self.member}/{self.written}" if self.member else self.written


class Draft(NamedTuple):
    """A bone whose parent is still only a name."""

    role: str
    parent: Name
    pivot: complex
    tip: complex
    link: int = 1
    lag: int = 0
    mark: rigging.Part = rigging.Part("", "")


class Claim(NamedTuple):
    """The bones among which some art is shared, each from its knot to the next."""

    bones: list[Name]
    knots: list[Knot]
    within: list[complex]


@dataclass
class Sheet:
    """Art that lies at one depth. Each carver takes its polygon, and the owner has the rest."""

    owner: Claim
    carvers: tuple[Claim, ...]
    leaves: list[Element] = field(default_factory=list)


class Pin(NamedTuple):
    bone: Name
    at: complex
    sheets: int  # behind it


class _Scope(NamedTuple):
    matrix: Matrix
    member: int
    owner: Claim
    carvers: tuple[Claim, ...] = ()

    def point(self, x: float, y: float) -> complex:
        return complex(*(self.matrix @ (x, y, 1))[:2])

    def knots(self, course: str) -> list[Knot]:
        scale = math.sqrt(abs(np.linalg.det(self.matrix)))
        rows = ([*map(float, knot.split()), 0] for knot in course.split(",") if knot)
        return [Knot(self.point(x, y), radius * scale) for x, y, radius, *_ in rows]

    def bone(self, written: str) -> Name:
        return Name(self.member, written) if written else self.owner.bones[-1]


def _matrix(transform: str) -> Matrix:
    whole = np.eye(3)
    for kind, arguments in re.findall(r"(\w+)\(([^)]*)\)", transform):
        n = [float(number) for number in arguments.replace(",", " ").split()]
        if kind == "translate":
            n = [1, 0, 0, 1, *n, 0][:6]
        elif kind == "scale":
            n = [n[0], 0, 0, n[-1], 0, 0]
        elif kind == "rotate":
            turn = cmath.rect(1, math.radians(n[0]))
            shift = complex(*n[1:]) * (1 - turn)
            n = [turn.real, turn.imag, -turn.imag, turn.real, shift.real, shift.imag]
        elif kind != "matrix":
            slant = math.tan(math.radians(n[0]))
            n = [1, slant * (kind == "skewY"), slant * (kind == "skewX"), 1, 0, 0]
        whole = whole @ np.array([n[::2], n[1::2], [0, 0, 1]])
    return whole


def _whole(bone: Name) -> Claim:
    return Claim([bone], [], [])


class Reading:
    def __init__(self, body: str) -> None:
        body = re.sub(r"<card>.*?</card>|</?battle>", "", body, flags=re.DOTALL)
        self.tree = ElementTree.fromstring(f"<g>{body}</g>")
        self.acting = Acting()
        self.drafts: dict[Name, Draft] = {}
        self.sheets: list[Sheet] = []
        self.sockets: dict[Anchor, Pin] = {}
        self.cords: list[tuple[rigging.Twine, list[Pin]]] = []
        self._is_open = False  # whether the last sheet may take more
        self._visit(self.tree, _Scope(np.eye(3), 0, _whole(Name(0, "body"))))

    def _visit(self, element: Element, scope: _Scope) -> None:
        if element.tag in _DEFINITIONS:
            return
        if element.tag == "mark":
            scope = self._obey(rigging.read_mark(element.attrib.pop("data")), scope)
            element.tag = "g"
        elif element.find(".//mark") is None:
            self._add(element, scope)
            return
        scope = scope._replace(matrix=scope.matrix @ _matrix(element.get("transform", "")))
        for child in element:
            self._visit(child, scope)

    def _add(self, leaf: Element, scope: _Scope) -> None:
        last = self.sheets[-1] if self._is_open else None
        if not last or (last.owner, last.carvers) != (scope.owner, scope.carvers):
            self.sheets.append(Sheet(scope.owner, scope.carvers))
        self.sheets[-1].leaves.append(leaf)
        self._is_open = True

    def _pin(self, bone: Name, at: complex) -> Pin:
        return Pin(bone, at, len(self.sheets))

    def _obey(self, mark: rigging.Mark, scope: _Scope) -> _Scope:
        match mark:
            case rigging.Rigged():
                self.acting = mark.acting
                self._body(0, scope.knots(mark.hips)[0].at)
            case rigging.Member():
                name = self._body(mark.number, scope.knots(mark.hips)[0].at)
                return _Scope(scope.matrix, mark.number, _whole(name))
            case rigging.Part():
                claim = self._part(mark, scope)
                if claim.within:
                    return scope._replace(carvers=(*scope.carvers, claim))
                return scope._replace(owner=claim, carvers=())
            case rigging.Onto():
                return scope._replace(owner=_whole(scope.bone(mark.name)), carvers=())
            case rigging.Place() if scope.member <= 1:  # the first of a group speaks for it
                self.sockets[mark.anchor] = self._pin(
                    scope.bone(mark.on), scope.knots(mark.at)[0].at
                )
                self._is_open &= mark.anchor not in (Anchor.HAND, Anchor.OFF_HAND)
            case rigging.Twine():
                pins = [self._pin(scope.bone(on), scope.point(x, y)) for on, x, y in mark.pins]
                self.cords.append((mark, pins))
                self._is_open = False
        return scope

    def _declare(self, name: Name, draft: Draft) -> None:
        if name in self.drafts:
            raise ValueError(f"{name} is marked twice: use onto() for more of it, or #2 for a twin")
        self.drafts[name] = draft

    def _body(self, member: int, hips: complex) -> Name:
        name = Name(member, "body")
        self._declare(name, Draft("body", Name(0, "root"), hips, hips, lag=max(0, member - 1)))
        return name

    def _part(self, mark: rigging.Part, scope: _Scope) -> Claim:
        if not (found := _NAME.fullmatch(mark.name)):
            raise ValueError(f"{mark.name!r} is not a name such as arm, arm.2, leg#2 or leg#2.2")
        role, twin, first = found["role"], found["twin"] or "", int(found["link"] or 1)
        lag = max(0, scope.member - 1) + int(twin[1:] or 1) - 1

        def named(link: int) -> Name:
            return Name(scope.member, role + twin + f".{link}" * (link > 1))

        knots = scope.knots(mark.course)
        count = len(knots) - 1 if mark.is_chain else 1
        for step in range(count):
            link, tip = first + step, knots[min(step + 1, len(knots) - 1)]
            parent = named(link - 1) if link > 1 else scope.bone(mark.on)
            self._declare(named(link), Draft(role, parent, knots[step].at, tip.at, link, lag, mark))
        within = [knot.at for knot in scope.knots(mark.within)]
        return Claim([named(first + step) for step in range(count)], knots, within)
