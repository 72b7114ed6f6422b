"""What an outside program inherits from the executable."""

import ctypes
import json
import os
import sys

import pytest

from game.headless.launching import launch

REPORT = """
import ctypes, json, os, sys
found = ctypes.create_unicode_buffer(999)
if sys.platform == "win32":
    ctypes.windll.kernel32.GetDllDirectoryW(999, found)
print(json.dumps({**os.environ, "DLL directory": found.value}))
"""


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    (tmp_path / "_MEI1").mkdir()
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path / "_MEI1"), raising=False)
    return sys._MEIPASS


@pytest.fixture
def inherited(tmp_path):
    def ask():
        (script := tmp_path / "report.py").write_text(REPORT)
        with launch(f'"{sys.executable}" "{script}"') as program:
            return json.loads(program.communicate(timeout=60)[0])

    return ask


@pytest.mark.parametrize("own", [None, "mine"])
def test_it_gets_the_players_variables_and_not_the_executables(bundle, inherited, monkeypatch, own):
    path = os.pathsep.join([bundle + "0", os.environ["PATH"]])
    monkeypatch.setenv("PATH", os.pathsep.join([bundle + os.sep + "pygame", path]))
    monkeypatch.setenv("_PYI_APPLICATION_HOME_DIR", bundle)
    monkeypatch.setenv("DYLD_LIBRARY_PATH", bundle)
    monkeypatch.setenv("LD_LIBRARY_PATH", os.pathsep.join(filter(None, [bundle, own])))
    if own:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", own)
    found = inherited()
    assert found["PATH"].endswith(path) and bundle + os.sep not in found["PATH"]
    assert found.get("LD_LIBRARY_PATH") == own
    assert not {"_PYI_APPLICATION_HOME_DIR", "DYLD_LIBRARY_PATH", "LD_LIBRARY_PATH_ORIG"} & {*found}


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has it")
def test_the_dll_directory_is_not_passed_on_and_is_kept(bundle, inherited):
    kernel, kept = ctypes.windll.kernel32, ctypes.create_unicode_buffer(999)
    kernel.SetDllDirectoryW(bundle)
    try:
        assert inherited()["DLL directory"] == ""
        kernel.GetDllDirectoryW(999, kept)
        assert kept.value == bundle
    finally:
        kernel.SetDllDirectoryW(None)
