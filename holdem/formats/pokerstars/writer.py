"""Writes a hand as from a PokerStars play-money game."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import TypeAlias
from zoneinfo import ZoneInfo

from holdem.cards import RANKS, Card
from holdem.formats.caveats import caveats
from holdem.formats.common import (
    TournamentInfo,
    cash_outs,
    hand_id,
    last_street_played,
    posted,
    result_of,
    showdown,
    shown_by_choice,
    start_of,
    streets,
    winnings,
)
from holdem.formats.imported import ImportedHand
from holdem.formats.pokerstars.names import quoted_table_name, screen_names
from holdem.hand.actions import BOARD_SIZES, STREETS, Action, Street
from holdem.hand.record import HandSeat, ShownHand
from holdem.hand.replay import turns
from holdem.hand.view import HandView
from holdem.ranking import ROYAL_FLUSH, BestHand

Names: TypeAlias = dict[int, str]  # by seat

_LIMITS = {"no_limit": "No Limit", "pot_limit": "Pot Limit", "fixed_limit": "Limit"}
_NUMERALS = {"C": 100, "XC": 90, "L": 50, "XL": 40, "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}
_ORDINALS = {1: "st", 2: "nd", 3: "rd"}
_POSTS = {
    "ante": "the ante",
    "small_blind": "small blind",
    "big_blind": "big blind",
    "straddle": "straddle",
    "missed_big_blind": "big blind",
    "missed_small_blind": "small blind",
}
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


def write(
    hand: HandView,
    table_name: str,
    size: int,
    tournament: TournamentInfo | None = None,
    imported: ImportedHand | None = None,
) -> str:
    names = screen_names(hand.seats)
    drop, rake = (imported.cash_drop, imported.rake) if imported else (0, 0)
    notes = caveats(hand) + ([f"Imported as {imported.key}"] if imported else [])
    lines = [
        *_header(hand, table_name, size, tournament),
        *_deal(hand, names, drop),
        *_play(hand, names),
        *_run_twice(hand),
        *_showdown(hand, names),
        *_cash_outs(hand, names),
        *(_finishes(tournament, names) if tournament else ()),
        # The format has no comments, but it has chat, which readers pass over.
        *(f'Dealer [observer] said, "{note}"' for note in notes),
        *_summary(hand, names, drop, rake),
    ]
    return "\n".join(lines) + "\n\n\n\n"


def _header(
    hand: HandView, table_name: str, size: int, tournament: TournamentInfo | None
) -> Iterator[str]:
    low, high = hand.small_blind, hand.big_blind
    if hand.structure == "fixed_limit":  # named for its bets, not its blinds
        low, high = high, 2 * high
    game = f"Hold'em {_LIMITS[hand.structure]}"
    if tournament:
        price = f"{tournament.buy_in}+0" if tournament.buy_in else "Freeroll "
        game = f"Tournament #{tournament.number}, {price} {game} - Level {_roman(hand.level or 1)}"
        table = f"'{tournament.number} {tournament.table_number}' {size}-max"
    else:
        game, table = f" {game}", f"{quoted_table_name(table_name)} {size}-max (Play Money)"
    yield f"PokerStars Hand #{hand_id(hand)}: {game} ({low}/{high}) - {_time(start_of(hand))}"
    yield f"Table {table} Seat #{hand.button + 1} is the button"


def _roman(number: int) -> str:
    text = ""
    for numeral, value in _NUMERALS.items():
        times, number = divmod(number, value)
        text += numeral * times
    return text


def _time(utc: datetime) -> str:
    """PokerStars ends the line with US Eastern time, and trackers read that one."""
    eastern = utc.astimezone(ZoneInfo("America/New_York"))  # from tzdata, if the system has none
    return f"{utc:%Y/%m/%d %H:%M:%S} UTC [{eastern:%Y/%m/%d %H:%M:%S} ET]"


def _deal(hand: HandView, names: Names, cash_drop: int) -> Iterator[str]:
    for seat in hand.seats:
        yield f"Seat {seat.seat + 1}: {names[seat.seat]} ({seat.starting_stack} in chips)"
    if cash_drop:
        yield f"Cash Drop to Pot : total {cash_drop}"  # in GGPoker's words
    posts = list(_posts(hand))
    last_line = {seat: line for line, (seat, _) in enumerate(posts)}
    all_in = {last_line.get(post.seat) for post in hand.posts if post.all_in}
    for line, (number, words) in enumerate(posts):
        yield f"{names[number]}: posts {words}{_ALL_IN[line in all_in]}"
    yield "*** HOLE CARDS ***"
    if hand.you and hand.you.cards:  # an imported hand may lack them
        yield f"Dealt to {names[hand.you.seat]} {_cards(hand.you.cards)}"


def _posts(hand: HandView) -> Iterator[tuple[int, str]]:
    """Each line's seat, and what follows "posts". Antes come first, a big blind's too."""
    both = hand.small_blind + hand.big_blind
    for post in sorted(hand.posts, key=lambda post: post.kind != "ante"):
        seat = hand.seat(post.seat)
        missed = posted(hand, "missed_small_blind", seat) + posted(hand, "missed_big_blind", seat)
        if missed < both or not post.kind.startswith("missed"):
            yield post.seat, f"{_POSTS[post.kind]} {post.amount}"
        elif post.kind == "missed_big_blind":
            yield post.seat, f"small & big blinds {both}"


def _play(hand: HandView, names: Names) -> Iterator[str]:
    returned = result_of(hand).returned
    bets = {turn.action: turn.bet for turn in turns(hand)}
    for street, cards, actions in streets(hand):
        if hand.second_board and street in _run_out(hand):
            break
        if cards:
            yield _street(street, hand.board)
        for action in actions:
            yield f"{names[action.seat]}: {_action(action, bets[action])}{_ALL_IN[action.all_in]}"
        if returned and street == last_street_played(hand):
            yield f"Uncalled bet ({returned.amount}) returned to {names[returned.seat]}"


def _run_twice(hand: HandView) -> Iterator[str]:
    if hand.second_board:
        for run, board in _boards(hand):
            yield from (_street(street, board, run) for street in _run_out(hand))


def _run_out(hand: HandView) -> Sequence[Street]:
    return STREETS[STREETS.index(last_street_played(hand)) + 1 :]


def _boards(hand: HandView) -> list[tuple[str, Sequence[Card]]]:
    """Each board, after the word that marks its lines."""
    if hand.second_board:
        return [("FIRST ", hand.board), ("SECOND ", hand.second_board)]
    return [("", hand.board)]


def _street(street: Street, board: Sequence[Card], run: str = "") -> str:
    *before, last = board[: BOARD_SIZES[street]]
    cards = _cards([*before, last]) if street == "flop" else f"{_cards(before)} {_cards([last])}"
    return f"*** {run}{street.upper()} *** {cards}"


def _action(action: Action, bet: int) -> str:
    if action.type == "raise":
        return f"raises {action.to - bet} to {action.to}"
    return f"{action.type}s {action.amount}" if action.amount else f"{action.type}s"


def _showdown(hand: HandView, names: Names) -> Iterator[str]:
    result, pot_names = result_of(hand), _pot_names(hand)
    for board, (run, _) in enumerate(_boards(hand), 1):
        if result.showdown:
            yield f"*** {run}SHOW DOWN ***"
        for seat, shown in showdown(hand):
            if shown:
                yield f"{names[seat]}: shows {_cards(shown.cards)} ({_made(shown)[board - 1]})"
            else:
                yield f"{names[seat]}: mucks hand"
        for pot in reversed([pot for pot in result.pots if pot.board == board]):
            for share in pot.winners:
                yield f"{names[share.seat]} collected {share.amount} from {pot_names[pot.seats]}"
    for player in shown_by_choice(hand):
        # With no description, which would make it part of the showdown to PokerKit.
        yield f"{names[player.seat]}: shows {_cards(player.shown)}"


def _cash_outs(hand: HandView, names: Names) -> Iterator[str]:
    for seat, chips in cash_outs(hand).items():
        if chips > 0:
            yield f"{names[seat]} cashed out the hand for {chips}"
        else:
            yield f"{names[seat]}: Pays Cashout Risk ({-chips})"


def _finishes(tournament: TournamentInfo, names: Names) -> Iterator[str]:
    by_place = sorted(tournament.finishes.items(), key=lambda each: each[1], reverse=True)
    for seat, (place, prize) in by_place:
        if place == 1:
            yield f"{names[seat]} wins the tournament and receives {prize} - congratulations!"
        else:
            ending = "th" if 11 <= place % 100 <= 13 else _ORDINALS.get(place % 10, "th")
            paid = f" and received {prize}." if prize else ""
            yield f"{names[seat]} finished the tournament in {place}{ending} place{paid}"


def _pot_names(hand: HandView) -> dict[tuple[int, ...], str]:
    """By the seats that could win each. A big blind who gets a walk with no small one has none."""
    count = len(hand.pots)
    sides = ["side pot"] if count == 2 else [f"side pot-{n}" for n in range(1, count)]
    names = ["main pot", *sides] if sides else ["pot"] * count
    return {pot.seats: name for pot, name in zip(hand.pots, names, strict=True)}


def _summary(hand: HandView, names: Names, cash_drop: int, rake: int) -> Iterator[str]:
    yield "*** SUMMARY ***"
    pot_names = _pot_names(hand)
    parts = "".join(f" {pot_names[pot.seats].capitalize()} {pot.amount}." for pot in hand.pots)
    yield f"Total pot {hand.pot + cash_drop}{parts if len(hand.pots) > 1 else ''} | Rake {rake}"
    if hand.second_board:
        yield "Hand was run twice"
    yield from (f"{run}Board {_cards(board)}" for run, board in _boards(hand) if board)
    for seat in hand.seats:
        yield f"Seat {seat.seat + 1}: {names[seat.seat]}{_roles(hand, seat)} {_fate(hand, seat)}"


def _roles(hand: HandView, seat: HandSeat) -> str:
    if seat.position == "button" and len(hand.seats) == 2:
        return " (button) (small blind)"
    if seat.position in ("button", "small_blind", "big_blind"):
        return f" ({seat.position.replace('_', ' ')})"
    return ""


def _fate(hand: HandView, seat: HandSeat) -> str:
    result = result_of(hand)
    for shown in result.showdown:
        if shown.seat == seat.seat:
            return f"showed {_cards(shown.cards)} {', '.join(_outcomes(hand, shown))}"
    if seat.seat in result.mucked:
        return f"mucked {_cards(seat.cards)}" if seat.cards else "mucked"
    if seat.status != "folded":
        return f"collected ({winnings(hand)[seat.seat]})"
    street = next(a.street for a in reversed(hand.actions) if a.seat == seat.seat)
    if street != "preflop":
        return f"folded on the {street.capitalize()}"
    has_bet = seat.committed > posted(hand, "ante", seat)
    return "folded before Flop" + ("" if has_bet else " (didn't bet)")


def _outcomes(hand: HandView, shown: ShownHand) -> Iterator[str]:
    for board, made in enumerate(_made(shown), 1):
        won = winnings(hand, board)[shown.seat]
        yield f"and won ({won}) with {made}" if won else f"and lost with {made}"


def _made(shown: ShownHand) -> list[str]:
    """What the cards made on each board."""
    return [_describe(best) for best in (shown.best_hand, shown.second_best_hand) if best]


def _describe(best: BestHand) -> str:
    if best.rank == ROYAL_FLUSH:
        return "a Royal Flush"
    ranks = [_RANK_NAMES[card[0]] for card in best.cards]
    return _DESCRIPTIONS[best.category].format(*ranks).replace("Sixs", "Sixes")


def _cards(cards: Sequence[Card]) -> str:
    return f"[{' '.join(cards)}]"
