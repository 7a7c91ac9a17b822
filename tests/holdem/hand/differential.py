"""Play random hands in our engine and in PokerKit, and compare them at every step.

python -m tests.holdem.hand.differential --hands 100000
"""

import argparse
from collections import Counter
from random import Random

from holdem.hand.actions import Call, Move, Wager
from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.positions import blinds_after, clockwise
from holdem.hand.posts import antes_and_blinds
from holdem.hand.structures import STRUCTURES, Stakes
from holdem.players import Player
from tests.holdem.hand.referee import DIFFERENCES, Offer, Referee

BLINDS = [(5, 10), (5, 10), (1, 2), (2, 5), (10, 15), (10, 10), (1, 1), (50, 100)]
# Random cards seldom tie, and odd chips need a tie.
BOARDS = [()] * 4 + [("Ah", "Kd", "Qc", "Js", "Th"), ("9c", "9d", "9h", "9s", "Qd")]


def random_start(random):
    small_blind, big_blind = random.choice(BLINDS)
    ante = random.choice([0, 0, 1, random.randint(1, 2 * big_blind)])
    stakes = Stakes(random.choice(list(STRUCTURES)), small_blind, big_blind, ante)
    seats = sorted(random.sample(range(10), random.randint(2, 10)))
    # Most corners lie within a few big blinds, so those depths come up most.
    depths = random.choice([(1, 2, 4, 10, 200), (2, 3, 4, 50), (10, 30, 200)])
    stacks = {seat: random.randint(1, random.choice(depths) * big_blind + ante) for seat in seats}
    deal = Deal.shuffled(seats, random, board=random.choice(BOARDS))
    return stakes, stacks, random.choice(seats), deal


def random_move(legal_actions, random):
    stay, wager = legal_actions[1], legal_actions[-1]
    roll = random.random()
    if roll < (0.15 if isinstance(stay, Call) else 0.03):
        return Move("fold")
    if isinstance(wager, Wager) and roll > (0.35 if wager.min == wager.presets.all_in else 0.75):
        sizes = [wager.min, wager.min, wager.max, random.randint(wager.min, wager.max)]
        return Move(wager.type, random.choice(sizes))
    return Move(stay.type)


def offer_of(hand):
    if hand.to_act is None:
        return None
    stay, wager = hand.legal_actions()[1], hand.legal_actions()[-1]
    return Offer(
        hand.to_act,
        stay.amount if isinstance(stay, Call) else 0,
        (wager.min, wager.max) if isinstance(wager, Wager) else None,
    )


def compare(stakes, stacks, button, deal, choose):
    """Play one hand in both. Returns the differences that it met, and its number of actions."""
    players = {seat: Player(str(seat), str(seat), None) for seat in stacks}
    blinds = blinds_after(stacks, button)
    hand = Hand.start(
        stakes, players, stacks, blinds, antes_and_blinds(stakes, stacks, blinds), deal
    )
    referee = Referee(stakes, clockwise(stacks, button), stacks, deal)
    play_in_step(hand, referee, choose)
    return referee.excused, len(hand.record.actions)


def play_in_step(hand, referee, choose):
    record, actions = hand.record, hand.record.actions

    def agree(ours, theirs):
        assert ours == theirs, f"{ours} != {theirs} in {_story(record)}"

    while hand.to_act is not None:
        agree(offer_of(hand), referee.offer())
        hand.act(choose(hand.legal_actions()))
        referee.play(actions[-1].type, actions[-1].to)
    agree(None, referee.offer())
    agree({n: seat.stack for n, seat in hand.record.seats.items()}, referee.final_stacks())


def _story(record):
    stacks = {number: seat.starting_stack for number, seat in record.seats.items()}
    posts = [(post.seat, post.kind, post.amount) for post in record.posts]
    actions = [(action.seat, action.type, action.to) for action in record.actions]
    return f"{record.stakes!r}, {stacks}, button={record.button}, {posts}, {actions}"


def compare_random_hand(random):
    """Returns the differences that it met, and whatever else is to be counted."""
    excused, actions = compare(*random_start(random), lambda legal: random_move(legal, random))
    return excused, Counter(actions=actions)


def compare_random_hands(numbers, compare_one=compare_random_hand):
    """Each hand is seeded by its number, so a failure can be played again alone."""
    counts = Counter()
    for number in numbers:
        try:
            excused, counted = compare_one(Random(number))
        except Exception as failure:
            failure.add_note(f"Play it again with --first {number} --hands 1")
            raise
        counts.update(excused, hands=1, **counted, alike=int(not excused))
    return counts


def main(compare_one=compare_random_hand, differences=DIFFERENCES):
    parser = argparse.ArgumentParser(description="Compare the engine with PokerKit.")
    parser.add_argument("--hands", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first hand")
    args = parser.parse_args()
    counts = compare_random_hands(range(args.first, args.first + args.hands), compare_one)
    print(f"{counts['hands']:,} hands and {counts['actions']:,} actions, with no other difference:")
    print(f"{counts['alike']:>9,}  hands were alike throughout")
    for name, difference in differences.items():
        print(f"{counts[name]:>9,}  PokerKit {difference}")
    for rule in sorted(name for name in counts if name.startswith("had ")):
        print(f"{counts[rule]:>9,}  hands {rule}")


if __name__ == "__main__":
    main()
