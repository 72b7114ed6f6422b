import re
import tomllib
from pathlib import Path

from game.content.licences import installed, notices
from game.content.licences.notice import Notice


def test_the_required_packages_are_the_projects():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    named = {re.split("[<>=;]", need)[0] for need in project["project"]["dependencies"]}
    assert set(installed.REQUIRED) == named


def test_an_install_lists_python_the_fonts_and_its_packages_but_no_tools():
    texts = {notice.name: notice.text for notice in notices()}
    assert "PYTHON SOFTWARE FOUNDATION" in texts["Python"]
    assert "OPEN FONT LICENSE" in texts["Cinzel"] and "OPEN FONT LICENSE" in texts["Fira Sans"]
    assert "GNU LESSER" in texts["pygame-ce"] and texts["pygame-ce"].startswith("Source: https://")
    assert "cffi" in texts  # which only pymunk names
    assert not {"pytest", "pillow", "numpy"} & set(texts)


def test_a_notice_flows_but_keeps_its_lists_and_copyright_lines():
    text = """Title
=====
Copyright (c) 2001 One
Copyright 2002 Two,
   and Three

You may, if you keep the
Copyright notice:
 1. use it
    freely;
 * share it.
"""
    assert Notice("x", text).paragraphs() == [
        ["Title"],
        ["Copyright (c) 2001 One", "Copyright 2002 Two, and Three"],
        ["You may, if you keep the Copyright notice:", "1. use it freely;", "* share it."],
    ]
