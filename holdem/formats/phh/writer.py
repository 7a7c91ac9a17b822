"""Writes a hand as one section of a .phhs file.

Players are listed from the button's left, and actions call them p1, p2 and so on, so a name
appears only once, as a string.
"""

from collections.abc import Iterator

import tomli_w

from holdem.formats.common import (
    TournamentInfo,
    cash_outs,
    hand_id,
    last_street_played,
    posted,
    showdown,
    shown_by_choice,
    start_of,
    streets,
    winnings,
)
from holdem.formats.imported import ImportedHand
from holdem.formats.phh.notes import phh_notes, trims_antes
from holdem.hand.actions import WAGERS
from holdem.hand.positions import clockwise
from holdem.hand.record import HandSeat
from holdem.hand.view import HandView

_CODES = {"fold": "f", "check": "cc", "call": "cc", "bet": "cbr", "raise": "cbr"}


def write(
    hand: HandView,
    table_name: str,
    size: int,
    tournament: TournamentInfo | None = None,
    imported: ImportedHand | None = None,
) -> str:
    players = [hand.seat(n) for n in clockwise([seat.seat for seat in hand.seats], hand.button)]
    started, won = start_of(hand), winnings(hand)
    ante = hand.ante if hand.ante_by == "everyone" else 0
    fields: dict[str, object] = {
        **_game(hand),
        "ante_trimming_status": trims_antes(hand),
        # Dead chips are given as they were posted, since a reader takes antes before blinds.
        "antes": _as_listed([ante + player.dead for player in players]),
        "blinds_or_straddles": _as_listed([_blind(hand, player) for player in players]),
        "starting_stacks": [player.starting_stack for player in players],
        "actions": list(_actions(hand, players)),
        "time": started.time().replace(microsecond=0),
        "time_zone": "UTC",
        "day": started.day,
        "month": started.month,
        "year": started.year,
        "hand": hand.number,
        **({"event": tournament.name, "level": hand.level or 1} if tournament else {}),
        "table": table_name,
        "seat_count": size,
        "seats": [player.seat + 1 for player in players],
        "players": [player.name for player in players],
        "finishing_stacks": [player.stack for player in players],
        "winnings": [won[player.seat] for player in players],
        # An underscore marks a field of our own.
        "_structure": hand.structure,
        "_player_ids": [player.player_id for player in players],
        **({"_hero": players.index(hand.seat(hand.you.seat)) + 1} if hand.you else {}),
        **(_tournament(tournament, players) if tournament else {}),
        **_house_rules(hand),
        **(_of_another_site(hand, imported, players) if imported else {}),
    }
    comments = "".join(f"# {note}\n" for note in phh_notes(hand))
    return f"[{hand_id(hand)}]\n{comments}{tomli_w.dumps(fields)}\n"


def _game(hand: HandView) -> dict[str, object]:
    if hand.structure == "fixed_limit":
        return {"variant": "FT", "small_bet": hand.big_blind, "big_bet": 2 * hand.big_blind}
    return {"variant": "NT", "min_bet": hand.big_blind}


def _tournament(tournament: TournamentInfo, players: list[HandSeat]) -> dict[str, object]:
    fields: dict[str, object] = {"_tournament_id": tournament.id}
    if tournament.finishes:  # TOML has no null, so a player who plays on has place 0
        finishes = [tournament.finishes.get(player.seat, (0, 0)) for player in players]
        fields["_places"] = [place for place, _ in finishes]
        fields["_prizes"] = [prize for _, prize in finishes]
    return fields


def _house_rules(hand: HandView) -> dict[str, object]:
    fields: dict[str, object] = {}
    if hand.ante and hand.ante_by == "big_blind":
        fields["_big_blind_ante"] = hand.ante  # in full, where `antes` has what was paid
    if hand.second_board:
        fields["_second_board"] = "".join(hand.second_board)
    return fields


def _of_another_site(
    hand: HandView, imported: ImportedHand, players: list[HandSeat]
) -> dict[str, object]:
    fields: dict[str, object] = {"_imported_as": imported.key}
    if imported.cash_drop:
        fields["_cash_drop"] = imported.cash_drop
    if paid := cash_outs(hand):
        fields["_cash_outs"] = [paid.get(player.seat, 0) for player in players]
    return fields


def _actions(hand: HandView, players: list[HandSeat]) -> Iterator[str]:
    label = {player.seat: f"p{place}" for place, player in enumerate(players, 1)}
    for player in players:
        known = "".join(player.cards or player.shown)
        yield f"d dh {label[player.seat]} {known.ljust(4, '?')}"
    for street, cards, actions in streets(hand):
        if cards:
            yield f"d db {''.join(cards)}"
        for action in actions:
            amount = f" {action.to}" if action.type in WAGERS else ""
            aside = " # out of turn" if action.out_of_turn else ""
            yield f"{label[action.seat]} {_CODES[action.type]}{amount}{aside}"
        if street == last_street_played(hand):  # all-in hands are shown before the board runs out
            for seat, shown in showdown(hand):
                yield f"{label[seat]} sm {''.join(shown.cards)}" if shown else f"{label[seat]} sm"
    for player in shown_by_choice(hand):
        # PokerKit takes a show after the hand only from its winner, and only of both cards.
        won = player.status != "folded" and not showdown(hand)
        who, what = label[player.seat], "".join(player.shown)
        yield f"{who} sm {what}" if won and len(player.shown) == 2 else f"# {who} shows {what}"


def _blind(hand: HandView, player: HandSeat) -> int:
    if player.position == "big_blind":
        return hand.big_blind
    if player.position == "small_blind" or len(hand.seats) == 2:
        return hand.small_blind
    # A positive post would be read as a straddle, and move the first turn to its left.
    return posted(hand, "straddle", player) - posted(hand, "missed_big_blind", player)


def _as_listed(chips: list[int]) -> list[int]:
    """The small blind comes first even heads-up, where it is the second player who posts it."""
    return chips[::-1] if len(chips) == 2 else chips
