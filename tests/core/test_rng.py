from collections import Counter

from game.core.rng import Rng


def test_the_generator_is_splitmix64():
    rng = Rng(0)
    rng._state = 1234567
    assert [rng.below(2**64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]


def test_streams_of_one_seed_differ():
    assert Rng(1, "deal").random() != Rng(1, "visuals").random()


def test_every_order_of_a_shuffle_is_about_as_likely():
    rng = Rng(3)
    orders = Counter(tuple(rng.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())
