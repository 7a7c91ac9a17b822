"""What one complete hand adds to the statistics of each player in it."""

from holdem.equity.all_ins import expected_winnings
from holdem.hand.replay import turns
from holdem.hand.view import HandView
from holdem.statistics.counts import count
from holdem.statistics.totals import Statistics

# The sums that release 0.2.0 did not keep.
_NEWER = (
    "hands_counted",
    "unasked",
    "steal_chances",
    "steals",
    "fold_to_steal_chances",
    "folds_to_steals",
    "fold_to_three_bet_chances",
    "folds_to_three_bets",
    "four_bet_chances",
    "four_bets",
    "check_raise_chances",
    "check_raises",
)


def track(hand: HandView) -> dict[int, Statistics]:
    """By seat, from what a spectator sees. An all-in before the flop takes tens of milliseconds."""
    assert hand.result is not None
    seats = {seat.seat: seat for seat in hand.seats}
    tracked = {number: Statistics(hands_counted=1) for number in seats}
    count(seats, list(turns(hand)), tracked)
    folded = {a.seat for a in hand.actions if a.street == "preflop" and a.type == "fold"}
    winners = {share.seat for pot in hand.result.pots for share in pot.winners if share.amount}
    for number, own in tracked.items():
        own.big_blinds = own.net / hand.big_blind
        own.big_blinds_squared = own.big_blinds**2
        own.flops = int(bool(hand.board) and number not in folded)
        if hand.result.showdown and seats[number].status != "folded":
            own.showdowns, own.showdowns_won = 1, int(number in winners)
    # Only the showdown's cards: with any other card gone, the figure would tell of it.
    shown = {each.seat: each.cards for each in hand.result.showdown}
    for number, expected in expected_winnings(hand, shown).items():
        own = tracked[number]
        own.all_ins, own.luck = 1, own.net + seats[number].committed - expected
    return tracked


def only_newer(tracked: Statistics) -> Statistics:
    """What a hand adds to sums that release 0.2.0 has already counted it in."""
    return Statistics(**{name: getattr(tracked, name) for name in _NEWER})
