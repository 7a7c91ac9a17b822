"""Before the flop: a range for each seat until somebody raises, and then equity against theirs."""

from collections.abc import Collection
from math import sqrt
from random import Random

from holdem.analysis.starting_hands import StartingHand, equity_against, starting_hand
from holdem.bots.ranges import opening_range, preflop_ranges
from holdem.bots.spot import Spot
from holdem.bots.styles import Profile
from holdem.hand.actions import Move

SHORT_STACK = 12  # big blinds; with no more, a raise is all-in
RAISE_SIZES = (0.6, 1.0)  # pots
BARGAIN = 0.15  # a price that big antes or a crowd of limpers can offer


def play(profile: Profile, spot: Spot, random: Random) -> Move:
    hand = starting_hand(spot.cards)
    return (_answer_raise if spot.wagers else _enter)(profile, spot, hand, random)


def _enter(profile: Profile, spot: Spot, hand: StartingHand, random: Random) -> Move:
    view = spot.view
    big_blinds = spot.depth / spot.blind.amount
    playable = _playable(profile, spot, big_blinds) * random.uniform(0.9, 1.1)
    if hand.percentile <= playable:
        if big_blinds <= SHORT_STACK and view.structure == "no_limit":
            return spot.shove()
        if hand.percentile <= playable * profile.initiative:
            return spot.wager(random.uniform(*RAISE_SIZES))
        return spot.stay()

    # Outside its range, a hand may still complete the small blind or take a bargain.
    cheap = spot.to_call < spot.blind.amount or spot.price < BARGAIN or not spot.play_left
    if cheap and spot.worth_calling(
        _equity(spot, hand, _in_for_a_call(spot)), 0.8 * _optimism(profile, spot)
    ):
        return spot.stay()
    return spot.give_up()


def _in_for_a_call(spot: Spot) -> list[float]:
    """The ranges that a limp meets. Whoever posted a missed big blind is in with any two cards."""
    ranges = preflop_ranges(spot)
    posters = {post.seat for post in spot.view.posts if post.kind == "missed_big_blind"}
    unread = [seat for seat in spot.opponents if seat.seat in posters and seat.seat not in ranges]
    return (list(ranges.values()) or [1.0]) + [1.0] * len(unread)


def _playable(profile: Profile, spot: Spot, big_blinds: float) -> float:
    """The share of hands to enter with. Antes and a short stack both make waiting dearer."""
    view = spot.view
    chips = view.ante * len(view.seats) if view.ante_by == "everyone" else 0
    chips += sum(
        [post.amount for post in view.posts if post.dead or post.kind == "missed_big_blind"]
    )
    antes = chips / spot.blind.amount  # missed blinds sweeten the pot in the same way
    urgency = (1 + min(antes, 4) / 3) * sqrt(max(SHORT_STACK / big_blinds, 1))
    # A power widens a range without ever passing all hands.
    return 1 - float((1 - opening_range(spot, spot.own.seat)) ** (profile.looseness * urgency))


def _answer_raise(profile: Profile, spot: Spot, hand: StartingHand, random: Random) -> Move:
    ranges = preflop_ranges(spot).values()
    worth_calling = spot.worth_calling(_equity(spot, hand, ranges), _optimism(profile, spot))
    needed = profile.reraise_equity + 0.025 * min(spot.wagers - 1, 3) + random.uniform(-0.02, 0.02)
    worth_raising = equity_against(hand, min(ranges, default=1)) >= needed
    # With little left behind nobody will fold to a raise, so the hand has to be worth a call too.
    if worth_raising and (worth_calling or spot.play_left > 0.8):
        return spot.wager(random.uniform(*RAISE_SIZES))
    return spot.stay() if worth_calling else spot.give_up()


def _equity(spot: Spot, hand: StartingHand, ranges: Collection[float]) -> float:
    """Against all who have come in or, if nobody has, the big blind's two random cards."""
    ranges = ranges or [1.0]
    # The odds against a hand add up over its opponents, near enough.
    odds_against = sum([1 / equity_against(hand, width) - 1 for width in ranges])
    # Anyone yet to be heard from may wake up with a better hand.
    return 0.99 ** (len(spot.opponents) - len(ranges)) / (1 + odds_against)


def _optimism(profile: Profile, spot: Spot) -> float:
    """The blinds play the rest of the hand out of position, as does a straddle off the button."""
    own = spot.own
    straddles = own.seat == spot.blind.seat and own.position != "button"
    in_the_blinds = straddles or own.position in ("small_blind", "big_blind")
    return profile.curiosity * (0.85 if in_the_blinds else 1)
