"""PokerKit reads exported hands, plays them by its own rules, and must arrive where we did."""

import os
from collections import Counter
from functools import cache
from random import Random

import pokerkit
import pytest
from pokerkit import HandHistory

from holdem.formats import phh, pokerstars
from holdem.formats.caveats import caveats
from holdem.formats.pokerstars.names import quoted_table_name, screen_names
from holdem.hand.betting import LONG_HAND
from holdem.hand.positions import clockwise
from tests.holdem.formats.playing import (
    house_hand,
    random_house_tables,
    random_tables,
    scripted,
    seen_by,
)
from tests.holdem.hand.house_differential import rules_met

HOUSE_HANDS = int(os.environ.get("HOLDEM_HISTORY_HANDS", 600))

pytestmark = [
    pytest.mark.long,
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
    histories = HandHistory.loads_all("".join(phh.write(*each) for each in hands))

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
    text = "".join(pokerstars.write(*each) for each in hands)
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


def house_hands(count, seed, **options):
    """Each from some point of view, with the house rules that it met."""
    random = Random(seed)
    for table in random_house_tables(count, seed, **options):
        record = table.hand.record
        shown = {f"{len(seat.shown)} shown" for seat in record.seats.values() if seat.shown}
        met = [*rules_met(record), *shown, *["a muck"] * bool(record.result.mucked)]
        yield seen_by(table, random.choice(["0", "1", None])), met


def test_pokerkit_reads_back_phh_with_any_house_rules_unless_it_has_a_caveat():
    seen = Counter()
    for hand, met in house_hands(HOUSE_HANDS, 7):
        text = phh.write(hand, "Attic", 10)
        [history] = HandHistory.loads_all(text)
        assert history.finishing_stacks == as_played(hand)[2]
        if "may not replay" not in text:
            assert_same(history, hand)
            seen.update(["hands", *met])
    print(dict(seen))
    assert seen.pop("hands") > HOUSE_HANDS / 2
    assert len(seen) == 7
    assert min(seen.values()) >= 20


def test_pokerkit_reads_back_the_house_rules_that_its_pokerstars_reader_knows():
    unknown = {"ante": 0, "straddles": False, "missed_blinds": False, "run_it_twice": False}
    seen = Counter()
    for hand, met in house_hands(HOUSE_HANDS // 3, 9, structure="no_limit", **unknown):
        if not caveats(hand):
            [history] = HandHistory.from_pokerstars(
                pokerstars.write(hand, "x", 10), error_status=True
            )
            assert_same(history, hand)
            seen.update(["hands", *met])
    print(dict(seen))
    assert seen.pop("hands") > HOUSE_HANDS / 6
    assert seen.keys() == {"no small blind", "a muck", "1 shown", "2 shown"}
    assert min(seen.values()) >= 10


def test_a_hand_so_long_that_its_raises_are_forced_needs_no_caveat():
    least_raises = "".join(f"raise {10 * turn + 20}," for turn in range(LONG_HAND))
    hand = scripted([10**6] * 2, f"{least_raises} raise {10**6}, call")
    assert not caveats(hand)
    assert_same(*HandHistory.loads_all(phh.write(hand, "Attic", 2)), hand)
    assert_same(*HandHistory.from_pokerstars(pokerstars.write(hand, "Attic", 2)), hand)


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
    "had its option": house_hand([8, 5, 10, 100], "check, call", missed={3: "both_blinds"}),
    "out of turn": house_hand([100, 100], "leave 1"),
}


@pytest.mark.parametrize(("ruling", "hand"), DISPUTED.items(), ids=DISPUTED)
def test_a_hand_that_pokerkit_rules_differently_is_written_with_a_caveat(ruling, hand):
    [caveat] = caveats(hand)
    text = phh.write(hand, "Attic", 6)
    [history] = HandHistory.loads_all(text)

    assert ruling in caveat
    assert f"\n# {caveat}\n" in text
    assert f'said, "{caveat}"\n' in pokerstars.write(hand, "Attic", 6)
    with pytest.raises((AssertionError, ValueError)):
        assert_same(history, hand)


BEYOND_PHH = {
    "run twice": house_hand([50, 50], "raise 50, call", run_it_twice=True, second_board="Kh 2d 5h"),
    "short ante": house_hand(
        [2, 100, 100, 100], "raise 30, fold, fold", ante=5, missed={3: "small_blind"}
    ),
}


@pytest.mark.parametrize(("loss", "hand"), BEYOND_PHH.items(), ids=BEYOND_PHH)
def test_what_only_phh_cannot_hold_has_a_caveat_there_and_the_same_actions(loss, hand):
    text = phh.write(hand, "Attic", 6)
    [history] = HandHistory.loads_all(text)
    *played, stacks = as_played(hand)
    *read, read_stacks = as_read(history)

    assert any(loss in line and "may not replay" in line for line in text.splitlines())
    assert "may not replay" not in pokerstars.write(hand, "Attic", 6)
    assert read == played
    assert read_stacks != stacks == history.finishing_stacks
