"""PokerKit reads exported hands, plays them by its own rules, and must arrive where we did."""

from collections import Counter
from functools import cache
from random import Random

import pokerkit
import pytest
from pokerkit import HandHistory

from holdem.hand.positions import clockwise
from holdem.history import phh, pokerstars
from holdem.history.caveats import caveats
from holdem.history.pokerstars_names import quoted_table_name, screen_names
from tests.holdem.history.playing import random_tables, scripted, seen_by

pytestmark = [
    pytest.mark.filterwarnings("ignore:There is no reason for this player to fold"),
    # PokerKit's own PokerStars reader fills in this field, and then does not know it.
    pytest.mark.filterwarnings("ignore:The field 'time_zone_abbreviation'"),
]


@pytest.fixture(autouse=True)
def _remember_pokerkits_rankings(monkeypatch):
    """It ranks the same seven cards over and over, which would take most of these tests' time."""
    rank = cache(pokerkit.StandardHighHand.from_game)
    monkeypatch.setattr(
        pokerkit.StandardHighHand, "from_game", lambda hole, board: rank(tuple(hole), tuple(board))
    )


def from_the_buttons_left(hand):
    return clockwise([seat.seat for seat in hand.seats], hand.button)


def as_played(hand):
    """The actions with their chips, the board and the final stacks."""
    order = from_the_buttons_left(hand)
    actions = []
    for action in hand.actions:
        kind = {"check": "call", "bet": "raise"}.get(action.type, action.type)
        actions.append(
            (order.index(action.seat), kind, action.to if kind == "raise" else action.amount)
        )
    return actions, list(hand.board), [hand.seat(seat).stack for seat in order]


def as_read(history):
    """The same from PokerKit's replay, since it inserts folds and ignores `finishing_stacks`."""
    *_, state = history
    assert not state.status
    actions = []
    for operation in state.operations:
        match operation:
            case pokerkit.Folding():
                actions.append((operation.player_index, "fold", 0))
            case pokerkit.CheckingOrCalling():
                actions.append((operation.player_index, "call", operation.amount))
            case pokerkit.CompletionBettingOrRaisingTo():
                actions.append((operation.player_index, "raise", operation.amount))
    return actions, [repr(card) for card in state.get_board_cards(0)], state.stacks


def assert_same(history, hand):
    actions, *ending = as_played(hand)
    read, *read_ending = as_read(history)
    # PokerKit may ask the last player with chips for a check, and supplies it itself.
    if sum(seat.status == "active" for seat in hand.seats) == 1 and len(read) > len(actions):
        assert read.pop()[1:] == ("call", 0)
    assert (read, read_ending) == (actions, ending)


def features(hand):
    present = {
        hand.structure: True,
        "side pot": len(hand.pots) > 1,
        "split pot": any(len(pot.winners) > 1 for pot in hand.result.pots),
        "uncalled bet": hand.result.returned,
        "ante": hand.ante,
        "heads-up": len(hand.seats) == 2,
        "no showdown": not hand.result.showdown,
        "spectator": not hand.you,
    }
    return [feature for feature, is_present in present.items() if is_present]


def thousand_hands(seed, structures, antes):
    """A thousand hands without a caveat, each from some point of view, with their settings."""
    random, hands = Random(seed), []
    for table in random_tables(1250, seed, structures, antes):
        hand = seen_by(table, random.choice(["0", "1", None]))
        if not caveats(hand):
            hands.append((hand, table.settings.name, table.settings.size))
        if len(hands) == 1000:
            return hands
    pytest.fail("Too many hands have a caveat.")


def test_pokerkit_reads_back_a_thousand_hands_of_phh():
    hands = thousand_hands(1, ["no_limit", "pot_limit", "fixed_limit"], antes=[0, 0, 1, 7])
    histories = HandHistory.loads_all("".join(phh(*each) for each in hands))

    for history, (hand, table_name, size) in zip(histories, hands, strict=True):
        assert_same(history, hand)
        seats = [hand.seat(seat) for seat in from_the_buttons_left(hand)]
        assert history.players == [seat.name for seat in seats]
        assert history.finishing_stacks == [seat.stack for seat in seats]
        assert (history.table, history.seat_count) == (table_name, size)
    seen = Counter(feature for hand, *_ in hands for feature in features(hand))
    assert len(seen) == 10
    assert min(seen.values()) >= 20


def test_pokerkit_reads_back_a_thousand_hands_of_pokerstars_text():
    # Its reader takes only no-limit, and drops antes.
    hands = thousand_hands(2, ["no_limit"], antes=[0])
    text = "".join(pokerstars(*each) for each in hands)
    histories = HandHistory.from_pokerstars(text, error_status=True)

    for history, (hand, table_name, size) in zip(histories, hands, strict=True):
        assert_same(history, hand)
        order, names = from_the_buttons_left(hand), screen_names(hand.seats)
        assert history.players == [names[seat] for seat in order]
        assert history.seats == [seat + 1 for seat in order]
        assert (f"'{history.table}'", history.seat_count) == (quoted_table_name(table_name), size)
    seen = Counter(feature for hand, *_ in hands for feature in features(hand))
    assert len(seen) == 7
    assert min(seen.values()) >= 20


CHECKED_DOWN = ", check" * 9
DISPUTED = {
    "big blind was short": scripted([100, 100, 4], "call, call" + ", check" * 6),
    "blinds are equal": scripted([100, 100], "raise 30, fold", small_blind=10, big_blind=10),
    "short all-in": scripted(
        [100, 100, 24],
        "call, call, check, bet 10, raise 14, raise 20, fold",
        structure="fixed_limit",
    ),
    "odd chips": scripted(
        [100] * 4,
        "call, call, fold, check" + CHECKED_DOWN,
        cards="2c2d 3c3d 4c4d 5c5d",
        board="As Ks Qs Js Ts",
    ),
}


@pytest.mark.parametrize(("ruling", "hand"), DISPUTED.items(), ids=DISPUTED)
def test_a_hand_that_pokerkit_rules_differently_is_written_with_a_caveat(ruling, hand):
    [caveat] = caveats(hand)
    text = phh(hand, "Attic", 6)
    [history] = HandHistory.loads_all(text)

    assert ruling in caveat
    assert f"\n# {caveat}\n" in text
    assert f'said, "{caveat}"\n' in pokerstars(hand, "Attic", 6)
    with pytest.raises((AssertionError, ValueError)):
        assert_same(history, hand)
