import pytest

from game.content.decks.decoding import decode
from game.content.decks.problem import DeckError

TEXTS = [
    "",
    "# x",
    "# ──────────\n",
    '[[card]]\nname = "🐀🐀 ★☆♥♦"\n',
    "# 测试卡片 测试卡片 测试卡片\n",
    "# coding: cp1252\nname = 'Müller'\n",
    "#Жанна идёт\n" * 400,
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_is_read_however_short_or_odd_the_text(encoding):
    for mark in ["\ufeff"] if "32" in encoding else ["\ufeff", ""]:
        assert [decode("x", (mark + text).encode(encoding)) for text in TEXTS] == TEXTS


@pytest.mark.parametrize("text", ["# —", "# ……\n", "\u00a0name = '“It’s”'", "# “”\n\n"])
def test_windows_punctuation_is_read(text):
    assert decode("x", text.encode("cp1252")) == text


@pytest.mark.parametrize("end", ["", "\n"])  # an even number of bytes might be UTF-16
@pytest.mark.parametrize(
    ("word", "encoding"),
    [("café", "cp1252"), ("Łódź", "cp1250"), ("Жанна", "cp1251"), ("ねこ、", "shift_jis")],
)
def test_a_code_pages_letters_are_never_guessed(word, encoding, end):
    with pytest.raises(DeckError, match="x, line 2: this is not UTF-8 but probably Windows-1252"):
        decode("x", f"[[card]]\nname = '{word}'{end}".encode(encoding))


def test_one_stray_byte_in_utf_8_is_found():
    with pytest.raises(DeckError, match="line 3"):
        decode("x", "# é\n\n# ".encode() + b"\xe9\n")
