"""Encodes batches of events and imported hands. It has no SQL, so child processes can load it."""

from collections import defaultdict
from collections.abc import Iterable
from operator import attrgetter

from msgspec import Struct

from api.store.codec import Codec
from holdem.formats.imported import ImportedHand
from holdem.hand.events import HandCompleted, HandStarted, PlayerActed
from holdem.study.hands import OwnHandStats
from holdem.table.events import Event

EVENTS, IMPORTED = Codec(list[Event]), Codec(ImportedHand)


class Entry(Struct, frozen=True):
    """A hand of an imported file. Only its id is kept unless the file's owner was dealt in."""

    id: str
    hero: str | None
    own: OwnHandStats | None
    packed: bytes | None
    played_here: bool = False  # at one of the importer's own tables, and exported since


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
