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
