"""Files that tests in several folders read."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "docs" / "example-deck"
FORMATS = ROOT / "tests" / "profile" / "formats"
CAMPAIGNS = ROOT / "tests" / "profile" / "campaigns.json"
