import numpy as np
import pytest

native = pytest.importorskip("ai.saga.native")
from game.core.rng import Rng  # noqa: E402
from game.dev.training import run  # noqa: E402
from game.dev.training.learner import Learner  # noqa: E402


def test_the_same_seed_trains_the_same_weights(monkeypatch):
    monkeypatch.setattr(run, "_GAMES", 3)
    monkeypatch.setattr(run, "_REPLAY_CAPACITY", 100)
    first, again, other = (run.train(run.Run(3, 2, seed), lambda _: None) for seed in (1, 1, 2))
    assert np.array_equal(first, again) and not np.array_equal(first, other)


@pytest.mark.slow
def test_learning_lowers_the_losses_and_the_compiled_network_agrees():
    learner, rng = Learner(2, np.random.default_rng(0)), Rng(0)
    openings = [run._opening(2, rng) for _ in range(3)]
    played = native.self_play(openings, learner.network(), run._PARAMS, 32, 0)
    examples = np.frombuffer(played, np.uint8).reshape(-1, native.EXAMPLE_BYTES)
    before, *_, after = [learner.step(examples, 3e-3) for _ in range(80)]
    assert after[0] < before[0] / 10 and after[1] < before[1]
    target = np.frombuffer(played, np.float32, 2)  # the first example's chances
    search = native.MonteCarlo(openings[:1], learner.network(), run._PARAMS, 0)
    assert search.move_infos()[0].chances == pytest.approx(target, abs=0.05)
