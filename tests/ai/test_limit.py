from itertools import count

import pytest

from ai.limit import Budget, Limit


def spent(budget):
    while budget.spend():
        pass
    return budget.nodes


def ticking_milliseconds():
    ticks = count()
    return lambda: next(ticks) / 1000


def test_the_first_cap_met_stops_the_search():
    assert spent(Budget(Limit(ms=10, nodes=99), clock=ticking_milliseconds())) == 9
    assert spent(Budget(Limit(ms=10, nodes=4), clock=ticking_milliseconds())) == 4


def test_without_ms_no_clock_is_read():
    assert spent(Budget(Limit(nodes=7), clock=lambda: pytest.fail("read the clock"))) == 7


def test_huge_caps_do_not_overflow():
    assert Budget(Limit(ms=10**400, nodes=10**400)).spend()


def test_cancelling_is_noticed_soon():
    budget = Budget(Limit(nodes=10_000), cancelled=lambda: budget.nodes >= 100)
    assert 100 <= spent(budget) <= 150


def test_a_portion_is_a_share_of_the_nodes_that_are_left():
    budget = Budget(Limit(nodes=110))
    budget.grant(10)
    with budget.portion(0.25):
        assert budget.grant(1000) == 25 and budget.is_spent
    assert not budget.is_spent and budget.grant(1000) == 75


def test_a_portion_is_a_share_of_the_time_that_is_left():
    now = [0.0]
    budget = Budget(Limit(ms=1000), clock=lambda: now[0])
    with budget.portion(0.5):
        now[0] = 0.4
        assert budget.spend()
        now[0] = 0.6
        assert not budget.spend()
    assert budget.spend()
