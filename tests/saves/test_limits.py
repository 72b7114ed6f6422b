import pytest

from saves import files
from saves.envelope import seal, unseal
from saves.errors import DamagedSaveError, SaveError
from saves.limits import MAX_BYTES, MAX_DEPTH, MAX_VALUES, unpack


def nested(depth):
    return b"\x91" * depth + b"\x00"


def test_nesting_is_read_up_to_the_limit():
    assert unpack(nested(MAX_DEPTH), "it")
    for depth in (MAX_DEPTH + 1, 100_000):
        with pytest.raises(DamagedSaveError, match="limit is 64 levels"):
            unpack(nested(depth), "it")


@pytest.mark.parametrize("filling", [0, []])
def test_a_flood_of_values_is_refused(filling):
    with pytest.raises(DamagedSaveError, match="limit is 500,000 values"):
        unseal(seal([[filling] * 1000] * (MAX_VALUES // 1000 + 1)), "it")


def test_a_list_that_claims_four_billion_items_is_refused():
    with pytest.raises(DamagedSaveError):
        unpack(b"\xdd\xff\xff\xff\xff", "it")


def test_a_huge_file_is_refused(tmp_path):
    with (tmp_path / "huge.saga").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(DamagedSaveError, match="limit is 16 MiB"):
        files.read(tmp_path / "huge.saga")


@pytest.mark.parametrize("data", [{1: "an integer key"}, [0] * (MAX_VALUES + 1)])
def test_what_could_not_be_read_again_is_not_written(tmp_path, data):
    path = tmp_path / "game.saga"
    files.write(path, "old")
    with pytest.raises(SaveError, match="would not open again"):
        files.write(path, data)
    assert files.read(path) == "old"
