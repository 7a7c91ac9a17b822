"""Who posts what in the next hand.

The big blind leads, and the small blind and the button follow it. So however people come and go,
nobody pays it twice running, and nobody who keeps playing skips it.
"""

from collections.abc import Iterable, Mapping

from holdem.hand.positions import Blinds, blinds_after, clockwise
from holdem.hand.posts import Post, antes_and_blinds
from holdem.hand.record import HandRecord
from holdem.hand.structures import Stakes
from holdem.table.seating import Seat
from holdem.table.settings import Settings

Seats = Mapping[int, Seat]


def following(last: HandRecord, playing: Seats, waiting: Seats, size: int) -> Blinds:
    """The blinds of the hand after `last`. Of those `waiting`, only a big blind is dealt in."""
    poster, everyone = last.big_blind, {**playing, **waiting}
    in_line = [n for n, seat in everyone.items() if seat.player_id != poster.player_id]
    big = clockwise(in_line, after=poster.seat)[0]
    dealt_in = {*playing, big}
    if len(dealt_in) == 2:
        return blinds_after(dealt_in, button=min(dealt_in - {big}))
    stayed = poster.seat in playing and playing[poster.seat].player_id == poster.player_id
    # At a full table, whoever has taken the poster's seat takes over its turn.
    taken_over = len(dealt_in) == size and big == (poster.seat + 1) % size
    small = poster.seat if stayed or taken_over else None
    return Blinds(clockwise(dealt_in - {small, big}, after=big)[-1], small, big)


def behind(button: int, playing: Seats, waiting: Seats) -> Blinds:
    """The blinds left of a given button: in a table's first hand, or a scripted one."""
    small = clockwise(playing, after=button)[0]
    big = clockwise({*playing, *waiting}, after=small)[0]
    return Blinds(button, small, big) if big in waiting else blinds_after(playing, button)


def note_missed(last: HandRecord, big: int, absent: Iterable[Seat]) -> None:
    """Charge those who are not dealt in as the big blind moves on to `big`."""
    poster = last.big_blind
    for seat in absent:
        if seat.seat != poster.seat and clockwise({seat.seat, big}, poster.seat)[0] == seat.seat:
            seat.missed = "both_blinds"
        elif seat.player_id == poster.player_id:
            seat.missed = seat.missed or "small_blind"


def note_move(last: HandRecord, everyone: Iterable[Seat], seat: Seat, to: int) -> None:
    """Charge a player who is about to change seats for any blind that it puts off."""
    poster = last.big_blind
    others = {s.seat for s in everyone if s.player_id not in (seat.player_id, poster.player_id)}
    now, then = (clockwise({*others, n}, after=poster.seat).index(n) for n in (seat.seat, to))
    if seat.player_id == poster.player_id:
        seat.missed, seat.has_moved = seat.missed or "small_blind", True
    elif then > now:
        seat.missed, seat.has_moved = "both_blinds", True


def debts(seat: Seat, stakes: Stakes) -> list[Post]:
    """What a seat owes for the blinds that it has missed."""
    big = Post(seat.seat, "missed_big_blind", stakes.big_blind)
    small = Post(seat.seat, "missed_small_blind", stakes.small_blind, dead=True)
    return {"both_blinds": [big, small], "small_blind": [small], None: []}[seat.missed]


def posts(settings: Settings, stakes: Stakes, players: Seats, blinds: Blinds) -> list[Post]:
    due = antes_and_blinds(stakes, players, blinds)
    order = [players[n] for n in clockwise(players, after=blinds.big)]
    for seat in order:
        due += debts(seat, stakes) if seat.missed else ()
    if settings.straddles and len(players) > 2 and _straddles(order[0], stakes):
        due.append(Post(order[0].seat, "straddle", 2 * stakes.big_blind))
    return due


def _straddles(seat: Seat, stakes: Stakes) -> bool:
    chips = seat.stack - (stakes.ante if stakes.ante_by == "everyone" else 0)
    allowed = stakes.structure != "fixed_limit" and not seat.missed
    return seat.choices.straddle and allowed and chips > 2 * stakes.big_blind
