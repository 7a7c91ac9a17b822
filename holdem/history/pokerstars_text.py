"""The text of a PokerStars play-money cash game, which trackers and replayers import."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import TypeAlias
from zoneinfo import ZoneInfo

from holdem.cards import RANKS, Card
from holdem.hand.actions import Action
from holdem.hand.record import HandSeat
from holdem.hand.view import HandView
from holdem.history.caveats import caveats
from holdem.history.facts import (
    hand_id,
    last_street_played,
    result_of,
    start_of,
    streets,
    winnings,
)
from holdem.history.pokerstars_names import quoted_table_name, screen_names
from holdem.ranking import ROYAL_FLUSH, BestHand

Names: TypeAlias = dict[int, str]  # by seat

_LIMITS = {"no_limit": "No Limit", "pot_limit": "Pot Limit", "fixed_limit": "Limit"}
_POSTS = {"ante": "the ante", "small_blind": "small blind", "big_blind": "big blind"}
_ALL_IN = {True: " and is all-in", False: ""}
_RANK_WORDS = "Deuce Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace"
_RANK_NAMES = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))
_DESCRIPTIONS = {  # the best five cards' ranks, by their place
    "high_card": "high card {0}",
    "pair": "a pair of {0}s",
    "two_pair": "two pair, {0}s and {2}s",
    "three_of_a_kind": "three of a kind, {0}s",
    "straight": "a straight, {4} to {0}",
    "flush": "a flush, {0} high",
    "full_house": "a full house, {0}s full of {3}s",
    "four_of_a_kind": "four of a kind, {0}s",
    "straight_flush": "a straight flush, {4} to {0}",
}


def pokerstars(hand: HandView, table_name: str, size: int) -> str:
    names = screen_names(hand.seats)
    lines = [
        *_header(hand, table_name, size),
        *_deal(hand, names),
        *_play(hand, names),
        *_showdown(hand, names),
        # The format has no comments, but it has chat, which readers pass over.
        *(f'Dealer [observer] said, "{caveat}"' for caveat in caveats(hand)),
        *_summary(hand, names),
    ]
    return "\n".join(lines) + "\n\n\n\n"


def _header(hand: HandView, table_name: str, size: int) -> Iterator[str]:
    low, high = hand.small_blind, hand.big_blind
    if hand.structure == "fixed_limit":  # named for its bets, not its blinds
        low, high = high, 2 * high
    game = f"Hold'em {_LIMITS[hand.structure]} ({low}/{high})"
    yield f"PokerStars Hand #{hand_id(hand)}:  {game} - {_time(start_of(hand))}"
    table = f"Table {quoted_table_name(table_name)} {size}-max (Play Money)"
    yield f"{table} Seat #{hand.button + 1} is the button"


def _time(utc: datetime) -> str:
    """FPDB reads the last time on the line as US Eastern, whatever zone is written after it."""
    eastern = utc.astimezone(ZoneInfo("America/New_York"))  # from tzdata, if the system has none
    return f"{utc:%Y/%m/%d %H:%M:%S} UTC [{eastern:%Y/%m/%d %H:%M:%S} ET]"


def _deal(hand: HandView, names: Names) -> Iterator[str]:
    for seat in hand.seats:
        yield f"Seat {seat.seat + 1}: {names[seat.seat]} ({seat.starting_stack} in chips)"
    for post in hand.posts:
        yield f"{names[post.seat]}: posts {_POSTS[post.kind]} {post.amount}{_ALL_IN[post.all_in]}"
    yield "*** HOLE CARDS ***"
    if hand.you:
        yield f"Dealt to {names[hand.you.seat]} {_cards(hand.you.cards)}"


def _play(hand: HandView, names: Names) -> Iterator[str]:
    returned = result_of(hand).returned
    bet = max((post.amount for post in hand.posts if post.live), default=0)
    board: tuple[Card, ...] = ()
    for street, cards, actions in streets(hand):
        if cards:
            so_far = f"{_cards(board)} " if board else ""
            yield f"*** {street.upper()} *** {so_far}{_cards(cards)}"
            board, bet = board + cards, 0
        for action in actions:
            yield f"{names[action.seat]}: {_action(action, bet)}{_ALL_IN[action.all_in]}"
            bet = max(bet, action.to)
        if returned and street == last_street_played(hand):
            yield f"Uncalled bet ({returned.amount}) returned to {names[returned.seat]}"


def _action(action: Action, bet: int) -> str:
    if action.type == "raise":
        return f"raises {action.to - bet} to {action.to}"
    return f"{action.type}s {action.amount}" if action.amount else f"{action.type}s"


def _showdown(hand: HandView, names: Names) -> Iterator[str]:
    result = result_of(hand)
    if result.showdown:
        yield "*** SHOW DOWN ***"
    for shown in result.showdown:
        yield f"{names[shown.seat]}: shows {_cards(shown.cards)} ({_describe(shown.best_hand)})"
    for pot_name, pot in reversed(list(zip(_pot_names(hand), result.pots, strict=True))):
        for share in pot.winners:
            yield f"{names[share.seat]} collected {share.amount} from {pot_name}"


def _pot_names(hand: HandView) -> list[str]:
    count = len(hand.pots)
    if count == 1:
        return ["pot"]
    if count == 2:
        return ["main pot", "side pot"]
    return ["main pot", *(f"side pot-{n}" for n in range(1, count))]


def _summary(hand: HandView, names: Names) -> Iterator[str]:
    yield "*** SUMMARY ***"
    pots = zip(_pot_names(hand), hand.pots, strict=True)
    parts = "".join(f" {name.capitalize()} {pot.amount}." for name, pot in pots)
    yield f"Total pot {hand.pot}{parts if len(hand.pots) > 1 else ''} | Rake 0"
    if hand.board:
        yield f"Board {_cards(hand.board)}"
    won = winnings(hand)
    for seat in hand.seats:
        fate = _fate(hand, seat, won[seat.seat])
        yield f"Seat {seat.seat + 1}: {names[seat.seat]}{_roles(hand, seat)} {fate}"


def _roles(hand: HandView, seat: HandSeat) -> str:
    if seat.position == "button" and len(hand.seats) == 2:
        return " (button) (small blind)"
    if seat.position in ("button", "small_blind", "big_blind"):
        return f" ({seat.position.replace('_', ' ')})"
    return ""


def _fate(hand: HandView, seat: HandSeat, won: int) -> str:
    for shown in result_of(hand).showdown:
        if shown.seat == seat.seat:
            outcome = f"won ({won})" if won else "lost"
            return f"showed {_cards(shown.cards)} and {outcome} with {_describe(shown.best_hand)}"
    if seat.status != "folded":
        return f"collected ({won})"
    street = next(a.street for a in reversed(hand.actions) if a.seat == seat.seat)
    if street != "preflop":
        return f"folded on the {street.capitalize()}"
    return "folded before Flop" + ("" if seat.committed > hand.ante else " (didn't bet)")


def _describe(best: BestHand) -> str:
    if best.rank == ROYAL_FLUSH:
        return "a Royal Flush"
    ranks = [_RANK_NAMES[card[0]] for card in best.cards]
    return _DESCRIPTIONS[best.category].format(*ranks).replace("Sixs", "Sixes")


def _cards(cards: Sequence[Card]) -> str:
    return f"[{' '.join(cards)}]"
