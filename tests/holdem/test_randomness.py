import re
from collections import Counter
from random import Random, SystemRandom, getstate

import msgspec
import pytest

from holdem import Options, Table, play_bots, randomness
from holdem.cards import DECK
from holdem.hand.deal import Deal
from tests.holdem.helpers import NOON, cards, fold_round, most, play, table_of

SEATS = range(10)
PLACES = 2 * len(SEATS) + 5
DEALS = 10_000
# A fair deck gives 25 x 51 = 1,275 on average, with a standard deviation of 51. This is seven of
# those above, which chance reaches less than once in a billion runs.
CHI_SQUARE_LIMIT = 1632


def chi_square(random):
    """How far each card strays from coming equally often to each place of a full deal."""
    seen = Counter()
    for _ in range(DEALS):
        deal = Deal.shuffled(SEATS, random)
        seen.update(enumerate(sum(deal.hole_cards.values(), deal.board)))
    expected = DEALS / len(DECK)
    counts = [seen[place, card] for place in range(PLACES) for card in DECK]
    return sum((count - expected) ** 2 / expected for count in counts)


class SwapWithAny(Random):
    """The classic faulty shuffle: each card is swapped with any other, not with a later one."""

    def sample(self, population, k):
        deck = list(population)
        for place in range(len(deck)):
            other = int(self.random() * len(deck))
            deck[place], deck[other] = deck[other], deck[place]
        return deck[:k]


def test_the_real_shuffle_puts_each_card_in_each_place_equally_often():
    assert chi_square(table_of("Ada Ben", sandbox=False).random_source("deck")) < CHI_SQUARE_LIMIT


def test_the_same_measure_catches_a_biased_shuffle():
    assert chi_square(SwapWithAny(0)) > CHI_SQUARE_LIMIT


def play_until_a_bot_is_replaced(**options):
    """By then a table has made every kind of draw. Ada moves all-in at every turn."""
    table = Table.open("Ada", "Ada", Options(rebuys=True, starting_stack=30, **options))
    while table.hands_dealt < 5 or not table.seating.former:
        table.deal("Ada")
        play_bots(table)
        while table.to_act:
            table.act("Ada", most(table.hand))
            play_bots(table)
        if table.can_rebuy(table.seating.at(0)):
            table.rebuy("Ada", 0)
    return table


def story(table):
    """Everything that happened, but for ids."""
    told = msgspec.json.encode([table.settings, table.publish(NOON)]).decode()
    return re.sub(r'"player_id":"\w+"', "", told)


@pytest.mark.parametrize("sandbox", [False, True])
def test_a_table_without_a_seed_draws_only_from_the_operating_system(monkeypatch, sandbox):
    def forbidden(*_):
        raise AssertionError("a seeded source was made")

    assert isinstance(randomness.random_source(None, 1, 0, "deck"), SystemRandom)
    monkeypatch.setattr(randomness, "Random", forbidden)
    global_state = getstate()
    play_until_a_bot_is_replaced(sandbox=sandbox)
    assert getstate() == global_state
    with pytest.raises(AssertionError, match="seeded"):
        play_until_a_bot_is_replaced(sandbox=True, seed=1)


@pytest.mark.parametrize("seed", [0, 7])
def test_a_seed_repeats_the_names_styles_cards_and_choices(seed):
    first, again, other = (
        story(play_until_a_bot_is_replaced(sandbox=True, seed=each))
        for each in (seed, seed, seed + 1)
    )
    assert first == again != other


def test_each_hand_of_a_seeded_table_has_a_fresh_deck():
    table = table_of("Ada Ben", seed=1)
    boards = set()
    for _ in range(5):
        table.deal("Ada")
        boards.add(table.hand.deal.board)
        fold_round(table)
    assert len(boards) == 5


def test_each_turn_of_a_seeded_hand_has_its_own_dice():
    table = table_of("Ada Ben", seed=1)
    table.deal("Ada")
    rolls = set()
    for move in ("Ada call", "Ben check", "Ben check"):
        rolls |= {
            table.random_source("decision").random(),
            table.random_source("decision").random(),
        }
        play(table, move)
    assert len(rolls) == 3


def test_given_cards_are_dealt_where_asked_and_nowhere_else():
    random = Random(0)
    for _ in range(100):
        deal = Deal.shuffled(SEATS, random, {3: cards("AsAd")}, cards("Kc Kd"))
        assert (deal.hole_cards[3], deal.board[:2]) == (cards("AsAd"), cards("Kc Kd"))
        assert len(set(sum(deal.hole_cards.values(), deal.board))) == PLACES
