"""The game installed, and at home, under a name that the locale may not be able to spell."""

import os
import shutil
import subprocess
import sys

import fontpkg_cinzel
import fontpkg_fira_sans
import pytest

from tests.paths import ROOT

PLAY = """
import game, fontpkg_cinzel
from game.content.decks import shelf
from game.drive.driver import at_the_menu
from game.match import saga, spellsaga
from game.saga.deal import Setup
from game.scenes.menu.opening import open_match
from saves.home import decks_folder, home

assert all(each.__file__.startswith(str(home())) for each in (game, fontpkg_cinzel))
decks = shelf.load("highlands"), shelf.load("mine", decks_folder())
with at_the_menu(home(), (800, 450)) as driver:
    client = driver.client
    for match in (saga.start(Setup()), *(spellsaga.start(deck, 1) for deck in decks)):
        match.apply(match.engine.legal_actions(match.state)[0])
        open_match(client, match)
        driver.frame()
        assert client.storage.unfinished(match.engine.name).content.log == match.log
    client.say(f"Could not write {home()}.")
    driver.frame()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere file names are always Unicode")
@pytest.mark.parametrize("utf8", ["", "0"], ids=["as it comes", "without Python's UTF-8 mode"])
def test_both_games_are_drawn_and_saved_in_the_c_locale(home, utf8):
    shutil.copytree(ROOT / "docs" / "example-deck", home / "decks" / "mine")
    (install := home / "install").mkdir()
    for package in ("ai", "assets", "game", "saves"):
        (install / package).symlink_to(ROOT / package)
    for fonts in (fontpkg_cinzel, fontpkg_fira_sans):
        shutil.copytree(fonts.ROOT, install / fonts.__name__)
    setting = {"LC_ALL": "C", "PYTHONUTF8": utf8, "HOME": str(home), "PYTHONPATH": str(install)}
    done = subprocess.run(
        [sys.executable, "-c", PLAY], cwd=install, env=os.environ | setting, capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode(errors="replace")
