"""Works out the statistics of a batch of stored hands, in a child process."""

import time
from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from api.store import batches
from holdem.hand.record import replay
from holdem.hand.view import view_hand
from holdem.statistics.totals import GameKind, StatsGroup, merged
from holdem.statistics.tracker import only_newer, track
from holdem.study.hands import OwnHandStats, Summary
from holdem.table.events import Event

MAX_SECONDS = 0.25  # of CPU, which only a run of all-ins before the flop comes near


def count_hands(
    table_id: str,
    stored: Sequence[bytes],
    recent: list[Event],
    hands: range,
    game: GameKind,
    recounted: int,
) -> tuple[range, dict[str, list[StatsGroup]], dict[str, list[OwnHandStats]], list[int]]:
    """Count the first of these hands, and as many more as there is time for: see `Count`.

    The hands up to `recounted` add only the statistics that release 0.2.0 did not have.
    """
    events = batches.by_hand(batches.unpack(stored) + recent)
    parts, summaries, missing = defaultdict(list), defaultdict(list), []
    stop_at = time.process_time() + MAX_SECONDS
    for number in hands:
        if batches.is_whole(events[number], is_live=False):
            hand = view_hand(record := replay(events[number]), viewer=None)
            tracked = track(hand)
            for seat in hand.seats:
                part = StatsGroup(game, hand.structure, seat.position, tracked[seat.seat])
                if seat.kind == "human":
                    own = Summary.of(
                        view_hand(record, seat.player_id), part, f"{table_id}-{number}"
                    )
                    summaries[seat.player_id].append(OwnHandStats(own, part))
                if number <= recounted:
                    part = replace(part, statistics=only_newer(part.statistics))
                parts[seat.player_id].append(part)
        else:
            missing.append(number)
        if time.process_time() > stop_at:
            break
    by_player = {player_id: merged(each) for player_id, each in parts.items()}
    return range(hands.start, number + 1), by_player, summaries, missing
