from random import Random

import pytest
from pokerkit import calculate_icm

from holdem.equity.icm import exact
from holdem.errors import InvalidInput
from holdem.tournament import icm as model
from holdem.tournament.icm import icm


def test_four_stacks_and_three_prizes():
    worth = icm([5000, 3000, 1500, 500], [500, 300, 200], Random())
    assert [round(each, 2) for each in worth.equities] == [377.78, 312.89, 225.60, 83.73]
    assert (worth.exact, worth.standard_error) == (True, 0)


@pytest.mark.parametrize("seed", range(20))
def test_it_agrees_with_pokerkit(seed):
    random = Random(seed)
    stacks = [random.randint(1, 10 ** random.randint(1, 9)) for _ in range(random.randint(2, 7))]
    payouts = sorted(random.sample(range(1000), random.randint(1, len(stacks))), reverse=True)
    assert exact(stacks, payouts) == pytest.approx(calculate_icm(payouts, stacks), rel=1e-6)


def test_a_final_table_with_every_place_paid_is_exact():
    worth = icm(range(1, 11), range(10, 0, -1), Random())
    assert worth.exact
    assert sum(worth.equities) == pytest.approx(55)


def test_the_largest_exact_field_with_two_prizes_shares_them_equally():
    worth = icm([1000] * 547, [70, 30], Random())
    assert (worth.exact, worth.equities) == (True, pytest.approx([100 / 547] * 547))


def test_a_sample_is_within_its_stated_error(monkeypatch):
    stacks, payouts = range(100, 1300, 100), [50, 30, 20]
    monkeypatch.setattr(model, "MAX_EXACT_STEPS", 0)
    worth = icm(stacks, payouts, Random(0))
    misses = [abs(a - b) for a, b in zip(worth.equities, exact(stacks, payouts), strict=True)]
    assert not worth.exact
    assert worth.standard_error / 4 < max(misses) < 4 * worth.standard_error


def test_a_field_of_a_thousand_is_sampled_and_adds_up():
    worth = icm(range(1, 1001), [1000] * 150, Random(0))
    assert (worth.exact, sum(worth.equities)) == (False, pytest.approx(150_000))


def test_players_with_no_chips_share_the_last_places():
    assert icm([0, 10, 0], [50, 30, 20, 5], Random()).equities == [25, 50, 25]
    with pytest.raises(InvalidInput):
        icm([0, 0], [1], Random())
