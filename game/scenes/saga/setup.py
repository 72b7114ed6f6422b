"""The screen on which a game of Saga is set up."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from ai.saga import is_compiled
from game.content.rivals import rivals
from game.content.saga import components
from game.core.errors import SetupError
from game.match import saga
from game.match.match import MAX_NAME
from game.opponents.saga.levels import RANKS
from game.saga.deal import MAX_PLAYERS, MIN_PLAYERS, TROOP_LIMITS
from game.saga.pieces import COLOURS, Colour, Side
from game.saga.state import Land
from game.scenes.client import Client
from game.scenes.menu.dialog import Confirm
from game.scenes.menu.seed import seed_field
from game.scenes.saga import faces, words
from game.scenes.saga.ladder.dossier import STYLES
from game.scenes.saga.ladder.picker import RivalPicker
from game.scenes.saga.portraits import draw_portrait
from game.scenes.saga.table.scene import open_table
from game.scenes.saga.wishes import Chair, Wishes
from game.ui import theme
from game.ui.drawing import backdrop, text
from game.ui.drawing.canvas import PANEL, Align, Canvas, around
from game.ui.input.inputs import Command, Input, Typed
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Controls, Field, Widget, choices
from game.ui.widgets.tooltip import Illustration, Line, Tooltip

_PLAYERS = FRect(40, 64, 880, 306)
_RULES = FRect(930, 64, 310, 306)
_LANDS = FRect(40, 378, 1200, 268)
_RULE_LABELS = "Neutral defenders", "Largest troop", "Seed for the deal", "The coach, at a blunder"
_UNCOMPILED = (
    "This install has no compiled search, so it lacks the strongest rivals, and hints are weaker. "
    "To mend that, install a C compiler and then the game again."
)


def _chair_row(index: int) -> FRect:
    return FRect(_PLAYERS.x + 22, _PLAYERS.y + 86 + index * 52, _PLAYERS.w - 44, 36)


def _rule_row(index: int) -> FRect:
    return FRect(_RULES.x + 22, _RULES.y + 72 + index * 60, _RULES.w - 44, 32)


@dataclass(eq=False)
class _Crest(Widget):
    wishes: Wishes
    chair: Chair

    def activate(self) -> None:
        self.wishes.cycle_house(self.chair)

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        if lit:
            canvas.picture("ui/glow", around(self.rect.center, 90), theme.GOLD)
        if self.chair.house:
            faces.draw_crest(canvas, self.chair.house, self.rect.center, 40)
        else:
            canvas.picture("ui/icons/dice", around(self.rect.center, 32), theme.CREAM)

    def tooltip(self) -> Tooltip:
        house, advice = self.chair.house, Line("Choose it for another set.")
        if house is None:
            return Tooltip(self.rect, "Any set", [Line("Dealt from the seed."), advice])
        knights: Illustration = faces.token_rows(components().sets[house], 6)
        return Tooltip(self.rect, f"The {house} set", [advice], knights, width=190)


@dataclass(eq=False)
class _RivalButton(Button):
    rank: Callable[[], int]  # 0 while a human has the seat

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        super().draw(canvas, lit, focused)
        if rank := self.rank():
            draw_portrait(
                canvas, rank, around((self.rect.x + 26, self.rect.centery), 46), theme.GOLD
            )
        arrow = around((self.rect.right - 20, self.rect.centery), 16)
        canvas.picture("ui/icons/right", arrow, theme.INK if rank else theme.CREAM)


@dataclass(eq=False)
class _LandCard(Widget):
    wishes: Wishes
    colour: Colour

    def activate(self) -> None:
        self.wishes.flip(self.colour)

    def _land(self) -> Land:
        side = self.wishes.sides[self.colour] if self.wishes.sides else Side.CROWN
        face = components().lands[self.colour][side]
        return Land(self.colour, side, face.income, face.powers, ())

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        land = self._land()
        canvas.halo(self.rect, theme.GOLD if lit else "#000000c0", 9)
        if self.wishes.sides is None:
            canvas.picture(f"saga/lands/{land.colour}-{land.side}", self.rect, "#605a6c")
            x, top = self.rect.midtop
            canvas.picture("ui/icons/dice", around((x, top + 60), 48), theme.CREAM)
            canvas.text(words.LANDS[self.colour], theme.LABEL, (x, top + 124), Align.CENTRE)
            canvas.text("Either side", theme.STRONG, (x, top + 158), Align.CENTRE)
            return
        faces.draw_land(canvas, land, self.rect)
        if land.side is Side.CROWN:
            canvas.picture("saga/crown", FRect(self.rect.x + 10, self.rect.y + 9, 32, 24))

    def tooltip(self) -> Tooltip | None:
        if self.wishes.sides is None:
            return None
        land = self._land()
        title = f"{words.LANDS[self.colour]}: {land.side} side"
        return Tooltip(self.rect, title, faces.power_lines(land), above=True)


class SetupScene(Scene):
    topic = "saga"

    def __init__(self, client: Client) -> None:
        self._client = client
        self.wishes = wishes = Wishes.recalled(client.settings.setups.get(saga.KIND.name))
        self._names = [self._name_field(index) for index in range(MAX_PLAYERS)]
        self._seed = seed_field(_rule_row(2))
        counts = {f"{count} players": count for count in range(MIN_PLAYERS, MAX_PLAYERS + 1)}
        self._tips: dict[Widget, tuple[str, int]] = {}  # the words, and their width
        self.controls = Controls(
            *choices(
                FRect(_PLAYERS.right - 352, _PLAYERS.y + 16, 330, 32),
                counts,
                lambda: wishes.players,
                wishes.set_players,
            ),
            *(widget for index in range(MAX_PLAYERS) for widget in self._chair(index)),
            *self._rules(),
            *self._lands(),
            Button("Back", FRect(40, 656, 200, 50), client.stack.pop, shortcut=Command.BACK),
            Button("Begin", FRect(980, 656, 260, 50), self._begin, primary=True),
        )

    def _name_field(self, index: int) -> Field:
        row = _chair_row(index)
        place = FRect(row.x + 54, row.y, 190, row.h)
        return Field(
            f"Name {index + 1}",
            place,
            lambda: self.wishes.stock_names()[index],
            MAX_NAME,
            value=self.wishes.chairs[index].name,
        )

    def _chair(self, index: int) -> Iterator[Widget]:
        wishes, row = self.wishes, _chair_row(index)
        chair = wishes.chairs[index]
        minds = self._minds(index)

        def choose_starter() -> None:
            wishes.starter = None if wishes.starter == index else index

        starts = Button(
            f"Starts {index + 1}",
            FRect(row.right - 96, row.y, 96, row.h),
            choose_starter,
            caption=lambda: "By lot" if wishes.starter is None else "Starts",
            chosen=lambda: wishes.starter == index,
        )
        self._tips[starts] = "Choose the same player again to draw lots.", 170
        crest = _Crest(f"Set {index + 1}", around((row.x + 21, row.centery), 44, 48), wishes, chair)
        for widget in (crest, self._names[index], *minds, starts):
            widget.visible = lambda: index < wishes.players
            yield widget

    def _minds(self, index: int) -> tuple[Button, Button]:
        client, row, chair = self._client, _chair_row(index), self.wishes.chairs[index]

        def rank() -> int:
            return saga.rank(chair.level or "")

        def seat(rank: int) -> None:
            chair.level = RANKS[rank - 1]

        human = Button(
            f"Human {index + 1}",
            FRect(row.x + 256, row.y, 100, row.h),
            partial(setattr, chair, "level", None),
            caption=lambda: "Human",
            chosen=lambda: chair.level is None,
        )
        return human, _RivalButton(
            f"Rival {index + 1}",
            FRect(row.x + 364, row.y, 362, row.h),
            lambda: client.stack.push(RivalPicker(client, rank() or 1, seat)),
            rank,
            caption=lambda: f"{saga.LADDER.name(rank())}, rank {rank()}" if rank() else "A rival",
            chosen=lambda: chair.level is not None,
        )

    def _rules(self) -> Iterator[Widget]:
        wishes = self.wishes
        yield from choices(
            _rule_row(0),
            {"First game": True, "Shuffled": False},
            lambda: wishes.first_defenders,
            partial(setattr, wishes, "first_defenders"),
        )
        yield from choices(
            _rule_row(1),
            {f"{limit} knights": limit for limit in TROOP_LIMITS},
            lambda: wishes.troop_limit,
            partial(setattr, wishes, "troop_limit"),
        )
        yield self._seed
        yield from choices(
            _rule_row(3),
            {"Silent": False, "Stops me": True},
            lambda: wishes.is_teaching,
            partial(setattr, wishes, "is_teaching"),
        )

    def _lands(self) -> Iterator[Widget]:
        wishes = self.wishes

        def turn_all(sides: dict[Colour, Side] | None) -> None:
            wishes.sides = sides and dict(sides)

        yield from choices(
            FRect(_LANDS.right - 392, _LANDS.y + 16, 370, 32),
            {f"All {side}": dict.fromkeys(COLOURS, side) for side in Side} | {"Random": None},
            lambda: wishes.sides,
            turn_all,
        )
        for colour in COLOURS:
            place = FRect((_LANDS.x + 22 + colour.slot * 197.6, _LANDS.y + 62), faces.LAND_SIZE)
            yield _LandCard(words.LANDS[colour], place, wishes, colour)

    def _read_fields(self) -> None:
        self.wishes.seed = self._seed.value
        for chair, name in zip(self.wishes.chairs, self._names, strict=True):
            chair.name = name.value

    def pause(self) -> None:
        self._read_fields()
        setups = self._client.settings.setups
        if Wishes.recalled(setups.get(saga.KIND.name)).remembered() != self.wishes.remembered():
            self._client.change(setups=setups | {saga.KIND.name: self.wishes.remembered()})

    def _begin(self) -> None:
        self._read_fields()
        try:
            match = self.wishes.start()
        except SetupError as error:
            self._client.say(str(error))
            return
        client = self._client
        unfinished = client.storage.unfinished(match.engine.name).content
        if unfinished and unfinished.log:
            question = (
                f"You have a game in round {unfinished.view(None).round}. "
                "It is kept under Saved games, and Continue will lead to the new game."
            )
            begin = partial(open_table, client, match)
            client.stack.push(Confirm(client, "Start a new game?", question, "Start", begin))
        else:
            open_table(client, match)

    def handle(self, given: Input) -> None:
        if self.controls.handle(given):
            if isinstance(given, Typed) and not text.can_draw(given.text):
                self._client.say(text.MISSING_LETTERS)
        elif given is Command.CONFIRM:
            self._begin()

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw_dim_panorama(canvas)
        canvas.text("A custom game of Saga", theme.TITLE, (theme.STAGE.centerx, 34), Align.CENTRE)
        for title, panel in (("Players", _PLAYERS), ("Rules", _RULES), ("Lands", _LANDS)):
            canvas.skin(PANEL, panel)
            canvas.text(title, theme.HEADING, (panel.x + 22, panel.y + 32))
        row = _chair_row(0)
        for label, x in (("Set", 10), ("Name", 56), ("Played by", 258), ("First turn", 742)):
            canvas.text(label, theme.NOTE, (row.x + x, row.y - 17))
        for index, label in enumerate(_RULE_LABELS):
            canvas.text(label, theme.NOTE, (_rule_row(index).x + 2, _rule_row(index).y - 13))
        advice = "Choose a land to turn it over. The crown sides suit a first game."
        canvas.text(advice, theme.NOTE, (_LANDS.x + 116, _LANDS.y + 33))
        if trouble := saga.KIND.bots.trouble() if is_compiled() else _UNCOMPILED:
            canvas.paragraph(trouble, theme.NOTE.shadowed(), FRect(270, 662, 680, 0), Align.CENTRE)
        else:
            note = theme.NOTE.shadowed()
            canvas.text("A custom game is not rated.", note, (610, 681), Align.CENTRE)
        self.controls.draw(canvas)
        if tooltip := self._tooltip():
            tooltip.draw(canvas)

    def _tooltip(self) -> Tooltip | None:
        widget = self.controls.hovered
        if isinstance(widget, _Crest | _LandCard):
            return widget.tooltip()
        if isinstance(widget, _RivalButton) and (rank := widget.rank()):
            rival = rivals()[rank - 1]
            return Tooltip(widget.rect, STYLES[rival.style], [Line(rival.about)], above=True)
        if widget and (tip := self._tips.get(widget)):
            return Tooltip(widget.rect, "", [Line(tip[0])], above=True, width=tip[1])
        return None
