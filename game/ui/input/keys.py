"""Which key gives which command. A chord is a key's name, after any `Ctrl+`, `Alt+` or `Shift+`."""

from collections.abc import Mapping

import pygame

from game.ui.input.inputs import Command

# The commands that a player may bind, with their usual keys.
USUAL = {
    Command.UP: "Up",
    Command.DOWN: "Down",
    Command.LEFT: "Left",
    Command.RIGHT: "Right",
    Command.CONFIRM: "Return",
    Command.PROCEED: "Space",
    Command.BACK: "Escape",
    Command.HELP: "F1",
    Command.HINT: "H",
    Command.UNDO: "U",
    Command.REDO: "R",
    Command.TRACKER: "T",
    Command.JOURNAL: "J",
    Command.EARLIER: "PageUp",
    Command.LATER: "PageDown",
    Command.FULLSCREEN: "F11",
}
# These work too, unless they are bound to something else, so no binding locks the player out.
_SPARE = {
    **{USUAL[c]: c for c in (Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT, Command.BACK)},
    "Return": Command.CONFIRM,
    "Keypad Enter": Command.CONFIRM,
    "Tab": Command.NEXT,
    "Shift+Tab": Command.PREVIOUS,
    "Backspace": Command.ERASE,
    "Ctrl+Z": Command.UNDO,
    "Ctrl+Y": Command.REDO,
    "Ctrl+Shift+Z": Command.REDO,
    "Alt+Return": Command.FULLSCREEN,
}
_MODIFIERS = {
    "Ctrl+": pygame.KMOD_CTRL | pygame.KMOD_GUI,
    "Alt+": pygame.KMOD_ALT,
    "Shift+": pygame.KMOD_SHIFT,
}
_MODIFIER_KEYS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_US_LETTERS = {pygame.KSCAN_A + index: pygame.K_a + index for index in range(26)}
_US_DIGITS = {pygame.KSCAN_1 + index: digit for index, digit in enumerate("1234567890")}
_OTHER_SCRIPTS = range(0x370, 0x1E00)  # from Greek on
_SCANCODES = 512
_SHORT = {"Return": "Enter", "Escape": "Esc", "PageUp": "PgUp", "PageDown": "PgDn"}


def chord_of(key: int, modifiers: int) -> str | None:
    """`None` for a modifier by itself, and for a key with no name."""
    name = pygame.key.name(key, use_compat=False)
    if key in _MODIFIER_KEYS or not name:
        return None
    return "".join(word for word, mask in _MODIFIERS.items() if modifiers & mask) + name


def latin_key(key: int, scancode: int) -> int:
    """Under a layout without Latin letters, a key in a letter's US place is that letter."""
    if scancode in _US_LETTERS and (key in _OTHER_SCRIPTS or not _layout_is_latin()):
        return _US_LETTERS[scancode]
    return key


def _layout_is_latin() -> bool:
    """One key cannot tell: Greek and Hebrew have punctuation in Q's place, and so has Dvorak."""
    # pygame's one way to ask which scancode a key has. It is 0 for a key that the layout lacks.
    scancodes = pygame.key.ScancodeWrapper(map(bool, range(_SCANCODES)))
    return any(scancodes[letter] for letter in _US_LETTERS.values())


def character(chord: str, scancode: int) -> str | None:
    """What the key stands for, if it types text. The top row is digits under any layout."""
    key = chord.removeprefix("Shift+").removeprefix("Keypad ")
    key = " " if key == "Space" else key
    return _US_DIGITS.get(scancode, key) if len(key) == 1 else None


class Keymap:
    """`changed` is what the settings hold: the chords that are not the usual ones, by command."""

    def __init__(self, changed: Mapping[str, str]) -> None:
        self._chords = {command: changed.get(command, usual) for command, usual in USUAL.items()}
        self._commands = _SPARE | {chord: command for command, chord in self._chords.items()}

    def chord(self, key: int, scancode: int, modifiers: int) -> str | None:
        """By the key's Latin name, unless the settings bind it by its own."""
        own = chord_of(key, modifiers)
        return own if own and self.command(own) else chord_of(latin_key(key, scancode), modifiers)

    def command(self, chord: str) -> Command | None:
        return self._commands.get(chord) or self._commands.get(chord.removeprefix("Shift+"))

    def name(self, command: Command) -> str:
        chord = self._chords[command]
        return _SHORT.get(chord, chord)

    def rebound(self, command: Command, chord: str) -> dict[str, str]:
        """The new `changed`. A command that had the chord gets this one's in exchange."""
        old = self._chords[command]
        chords = {each: old if its == chord else its for each, its in self._chords.items()}
        chords[command] = chord
        return {each.value: its for each, its in chords.items() if its != USUAL[each]}
