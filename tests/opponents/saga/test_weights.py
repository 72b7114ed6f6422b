import pytest

import assets
from game.core.errors import ContentError

native = pytest.importorskip("ai.saga.native")
from game.opponents.saga import weights  # noqa: E402

TWO, THREE = (assets.read(weights.file_name(players)) for players in (2, 3))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (THREE, "players = 3, and this search needs 2"),
        (TWO.replace(native.feature_fingerprint(2).encode(), b"older"), "feature layout = 'older'"),
        (TWO.replace(b"[257,64]", b"[64,257]"), "network shape"),
        (TWO.partition(b"\n")[2], "damaged"),
        (TWO[:-1], "damaged"),
        (TWO[:-2], "damaged"),
        (b"", "damaged"),
    ],
    ids=["players", "features", "shape", "no header", "odd length", "short", "empty"],
)
def test_a_file_that_does_not_fit_is_refused(data, message, monkeypatch):
    monkeypatch.setattr(assets, "read", lambda _: data)
    with pytest.raises(ContentError, match=message):
        weights.network.__wrapped__(2)
