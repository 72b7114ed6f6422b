import json
import re
import subprocess
import sys

import pytest

from game.headless.protocol import Conversation
from tests.paths import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_protocols_example_plays_a_whole_game():
    page = (ROOT / "docs" / "protocol.md").read_text("utf-8")
    example = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    printed = subprocess.check_output([sys.executable, "-c", example], text=True)
    assert re.fullmatch(r"\[-?\d+, -?\d+, -?\d+\]\n", printed)


def test_the_protocols_example_asks_for_a_hint_and_for_cards(home, capsys):
    page, conversation = (ROOT / "docs" / "protocol.md").read_text("utf-8"), Conversation()
    example = re.findall(r"```python\n(.*?)```", page, re.DOTALL)[1]
    exec(example, {"ask": lambda **request: conversation.answer(json.dumps(request).encode())})
    assert capsys.readouterr().out.startswith("Visit ")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_source_file_that_is_named_exists(page):
    paths = re.findall(r"`((?:ai|game|tests)/[\w/.]*)`", page.read_text("utf-8"))
    assert [path for path in paths if not (ROOT / path).exists()] == []
