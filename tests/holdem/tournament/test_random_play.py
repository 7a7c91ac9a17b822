from collections import Counter

import pytest

from tests.holdem.tournament.random_play import play


@pytest.mark.long
def test_every_tournament_ends_with_its_chips_seats_places_and_prizes_in_order():
    seen = sum((play(seed, most_entrants=40) for seed in range(40)), Counter())
    assert min(seen[each] for each in ("player_moved", "hand_for_hand_changed", "re-entries")) > 5
