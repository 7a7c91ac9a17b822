"""Who is up and who is down. The nets of all who ever sat at a table add up to 0."""

from msgspec import Struct

from holdem.table.seating import Seat
from holdem.table.state import TableState


class Entry(Struct, frozen=True):
    player_id: str
    name: str
    display_name: str
    seat: int | None  # None for a player who has left
    bought_in: int
    adjusted: int  # the part of that which the host added
    stack: int
    net: int


def entry(table: TableState, player: Seat, display_name: str | None = None) -> Entry:
    """It leaves out the hand in progress. Whatever a player has and did not win, they bought."""
    in_hand = table.live_hand.record.seat_of(player.player_id) if table.live_hand else None
    stack, net = in_hand.starting_stack if in_hand else player.stack, player.tally.net
    seat = player.seat if table.seating.find(player.player_id) else None
    who = player.player_id, player.name, display_name or player.name
    return Entry(*who, seat, stack - net, player.adjusted, stack, net)
