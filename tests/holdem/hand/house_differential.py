"""Play random hands with house rules in our engine and in PokerKit, and compare every step.

python -m tests.holdem.hand.house_differential --hands 30000
"""

from collections import Counter

from holdem.hand.positions import clockwise
from tests.holdem.hand import differential
from tests.holdem.hand.house_deals import random_deal
from tests.holdem.hand.house_referee import HOUSE_DIFFERENCES, House, HouseReferee


def compare(table, missed, choose):
    """Play a hand that was just dealt in both. Returns the differences that it met."""
    hand, settings, seats = table.hand, table.settings, table.seating.seats
    record = hand.record
    stacks = {number: seat.starting_stack for number, seat in record.seats.items()}
    small = {seat.position: number for number, seat in record.seats.items()}.get("small_blind")
    house = House(
        small_blind=record.button if len(stacks) == 2 else small,
        big_blind=record.big_blind.seat,
        missed=missed,
        straddle={s.seat for s in seats if settings.straddles and s.choices.straddle},
        run_it_twice={s.seat for s in seats if settings.run_it_twice and s.choices.run_it_twice},
    )
    order = clockwise(stacks, record.button)
    referee = HouseReferee(record.stakes, order, stacks, hand.deal, house)
    differential.play_in_step(hand, referee, choose)
    boards = [
        tuple(map(repr, referee.state.get_board_cards(n))) for n in referee.state.board_indices
    ]
    ours = [record.board, *filter(None, [record.second_board])]
    assert ours == boards, f"{ours} != {boards}"
    return referee.excused


def rules_met(record):
    kinds = {post.kind for post in record.posts}
    met = {
        "a straddle": "straddle" in kinds,
        "a big-blind ante": any(post.kind == "ante" and post.dead for post in record.posts),
        "two boards": record.second_board,
        "no small blind": len(record.seats) > 2
        and all(seat.position != "small_blind" for seat in record.seats.values()),
        "a missed blind": kinds & {"missed_big_blind", "missed_small_blind"},
    }
    return [rule for rule, is_met in met.items() if is_met]


def compare_random_hand(random):
    table, missed = random_deal(random)
    excused = compare(table, missed, lambda legal: differential.random_move(legal, random))
    record = table.hand.record
    return excused, Counter(
        [f"had {rule}" for rule in rules_met(record)], actions=len(record.actions)
    )


def compare_random_hands(numbers):
    return differential.compare_random_hands(numbers, compare_random_hand)


if __name__ == "__main__":
    differential.main(compare_random_hand, HOUSE_DIFFERENCES)
