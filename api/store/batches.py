"""What a stored batch of events holds. It needs no SQL, so a child process starts quickly."""

from collections import defaultdict
from collections.abc import Iterable
from operator import attrgetter

from api.store.codec import Codec
from holdem.hand.events import HandCompleted, HandStarted, PlayerActed
from holdem.table.events import Event

EVENTS = Codec(list[Event])


def unpack(stored: Iterable[bytes]) -> list[Event]:
    return [event for batch in stored for event in EVENTS.unpack(batch)]


def by_hand(events: Iterable[Event]) -> defaultdict[int | None, list[Event]]:
    hands = defaultdict(list)
    for event in sorted(events, key=attrgetter("id")):
        hands[event.hand].append(event)
    return hands


def is_whole(hand: list[Event], is_live: bool) -> bool:
    kinds = set(map(type, hand))
    turns = [event.action.turn for event in hand if isinstance(event, PlayerActed)]
    has_ends = HandStarted in kinds and (is_live or HandCompleted in kinds)
    return has_ends and turns == list(range(len(turns)))
