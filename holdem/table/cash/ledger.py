"""Who is up and who is down. The nets of all who ever sat at a table add up to 0."""

from msgspec import Struct

from holdem.table.seating import Seat
from holdem.table.state import TableState


class Entry(Struct, frozen=True):
    player_id: str
    name: str
    seat: int | None  # None for a player who has left
    bought_in: int
    stack: int
    net: int


def entry(table: TableState, player: Seat) -> Entry:
    """It leaves out the hand in progress. Whatever a player has and did not win, they bought."""
    in_hand = table.live_hand.record.seat_of(player.player_id) if table.live_hand else None
    stack, net = in_hand.starting_stack if in_hand else player.stack, player.tally.net
    seat = player.seat if table.seating.find(player.player_id) else None
    return Entry(player.player_id, player.name, seat, stack - net, stack, net)
