"""Before the flop: a range for each seat until somebody raises, and then equity against theirs."""

from collections.abc import Collection
from math import sqrt

from holdem.bots.mix import Mix, PerHolding, chance_above, either
from holdem.bots.ranges import opening_range, preflop_ranges
from holdem.bots.spot import Spot
from holdem.bots.styles import Profile
from holdem.equity.starting_hands import StartingHand, equity_against

SHORT_STACK = 12  # big blinds; with no more, a raise is all-in
RAISE_SIZES = (0.6, 1.0)  # pots
FOLD_EQUITY = 1.15  # what it adds to an all-in that the raiser can still fold to it
BIG_FAVOURITE = 0.65  # with this equity against the best range, more callers only add to the prize
BARGAIN = 0.15  # a price that big antes or many limpers can offer

_ALL_IN = (1000.0, 1000.0)  # pots


def mix(profile: Profile, spot: Spot, hand: StartingHand) -> Mix:
    is_short = spot.depth <= SHORT_STACK * spot.blind.amount and spot.view.structure == "no_limit"
    if spot.prizes and is_short:
        found = Mix(_pushes(profile, spot, hand), False, _ALL_IN)
    elif spot.wagers:
        found = _answer_raise(profile, spot, hand)
    else:
        found = _enter(profile, spot, hand, is_short)
    # The estimates are rough in multiway pots and near the prizes, and nothing is ahead of aces.
    return found._replace(stays=found.stays | (hand.name == "AA"))


def _enter(profile: Profile, spot: Spot, hand: StartingHand, is_short: bool) -> Mix:
    playable = _widen(opening_range(spot, spot.own.seat), profile.looseness * _urgency(spot))
    raisable = playable if is_short else playable * profile.initiative
    raises = 1 - chance_above(hand.percentile, raisable, 0.1 * raisable)
    stays = hand.percentile <= playable * (not is_short and profile.initiative < 1)

    # Outside its range, a hand may still complete the small blind or take a bargain.
    if spot.to_call < spot.blind.amount or spot.price < BARGAIN or not spot.play_left:
        equity = _equity(spot, hand, _in_for_a_call(spot))
        stays |= spot.worth_calling(equity, 0.8 * _optimism(profile, spot))
    return Mix(raises, stays, _ALL_IN if is_short else RAISE_SIZES)


def _pushes(profile: Profile, spot: Spot, hand: StartingHand) -> PerHolding:
    """A short stack in a tournament. There is little room for style, and no rebuy."""
    own, ranges = spot.own, preflop_ranges(spot)
    if not spot.wagers and spot.play_left:
        # Whoever has more to fear from an all-in must fold more, so the other may push more.
        threat = max(spot.opponents, key=lambda seat: seat.starting_stack)
        fear = spot.bubble_factor(own, threat, own.starting_stack)
        pressure = spot.bubble_factor(threat, own, own.starting_stack) / fear
        urgency = _urgency(spot) * pressure * profile.looseness**0.25 / (1 + len(ranges) / 2)
        return hand.percentile <= _widen(opening_range(spot, own.seat), urgency)

    rival = max(spot.opponents, key=lambda seat: seat.bet)
    all_in = min(spot.depth, rival.bet + rival.stack)
    winnings = spot.view.pot_for(own, spot.to_call) + max(all_in - rival.bet, 0)
    may_fold = rival.bet < all_in / 3
    equity = _equity(spot, hand, ranges.values()) * (FOLD_EQUITY if may_fold else 1)
    return equity >= spot.price_of(max(all_in - own.bet, 0), winnings)


def _in_for_a_call(spot: Spot) -> list[float]:
    """The ranges that a limp meets. Whoever posted a missed big blind is in with any two cards."""
    ranges = preflop_ranges(spot)
    posters = {post.seat for post in spot.view.posts if post.kind == "missed_big_blind"}
    unread = [seat for seat in spot.opponents if seat.seat in posters and seat.seat not in ranges]
    return (list(ranges.values()) or [1.0]) + [1.0] * len(unread)


def _urgency(spot: Spot) -> float:
    """Antes and a short stack both make waiting dearer."""
    view, big_blinds = spot.view, spot.depth / spot.blind.amount
    chips = view.ante * len(view.seats) if view.ante_by == "everyone" else 0
    chips += sum(
        [post.amount for post in view.posts if post.dead or post.kind == "missed_big_blind"]
    )
    antes = chips / spot.blind.amount  # missed blinds sweeten the pot in the same way
    return (1 + min(antes, 4) / 3) * sqrt(max(SHORT_STACK / big_blinds, 1))


def _widen(share: float, by: float) -> float:
    """A power widens a range without ever passing all hands."""
    return 1 - float((1 - share) ** by)


def _answer_raise(profile: Profile, spot: Spot, hand: StartingHand) -> Mix:
    ranges = preflop_ranges(spot).values()
    heads_up = equity_against(hand, min(ranges, default=1))
    equity = either(heads_up >= BIG_FAVOURITE, heads_up, _equity(spot, hand, ranges))
    worth_calling = spot.worth_calling(equity, _optimism(profile, spot))
    needed = profile.reraise_equity + 0.025 * min(spot.wagers - 1, 3)
    # With little left behind nobody will fold to a raise, so the hand has to be worth a call too.
    may_raise = worth_calling | (spot.play_left > 0.8)
    return Mix(may_raise * chance_above(heads_up, needed, 0.02), worth_calling, RAISE_SIZES)


def _equity(spot: Spot, hand: StartingHand, ranges: Collection[float]) -> PerHolding:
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
