"""A match's options, with their defaults and limits, checked and turned into a `Match`."""

import secrets
from collections.abc import Sequence
from typing import get_args

from msgspec import Struct

from holdem.arena.entrants import Entrant
from holdem.arena.external.acpc_protocol import MAX_CHIPS, as_allowed
from holdem.arena.external.process import Timeouts
from holdem.arena.match import SESSION_DEALS, Match, require_player_count
from holdem.arena.player_names import Named, entrant_for, speaks_acpc
from holdem.errors import InvalidInput
from holdem.hand.positions import MAX_SEATS
from holdem.hand.structures import Stakes, Structure
from holdem.limits import require_one_of

SIMULATED_HANDS = 20_000
COMPARED_HANDS = 200_000
MOVE_SECONDS = 10.0
START_SECONDS = 10.0

MAX_HANDS = 100_000_000
MAX_STACK = 1_000_000  # big blinds
MAX_BLIND = 1_000_000
MAX_SECONDS = 86_400
MAX_WORKERS = 1024


class MatchOptions(Struct, frozen=True, kw_only=True):
    structure: Structure = "no_limit"
    stack: int = 100
    blinds: tuple[int, int] = (5, 10)
    seed: int | None = None
    session_deals: int = SESSION_DEALS
    move_seconds: float = MOVE_SECONDS
    start_seconds: float = START_SECONDS
    strict: bool = False

    def __post_init__(self) -> None:
        require_one_of("structure", self.structure, get_args(Structure))
        require_whole("stack", self.stack, 1, MAX_STACK)
        require_whole("session_deals", self.session_deals, 1, MAX_HANDS)
        if not isinstance(self.blinds, Sequence) or len(self.blinds) != 2:
            raise InvalidInput("blinds", "Give a small blind and a big one, such as (5, 10).")
        require_whole("the big blind", self.blinds[1], 1, MAX_BLIND)
        require_whole("the small blind", self.blinds[0], 1, self.blinds[1])
        for field in ("move_seconds", "start_seconds"):
            seconds = getattr(self, field)
            if not (isinstance(seconds, int | float) and 0 < seconds <= MAX_SECONDS):
                raise InvalidInput(field, f"Give {field} above 0, and {MAX_SECONDS:,} at most.")

    def match(self, players: Sequence[Named], hands: int) -> Match:
        require_whole("hands", hands, 1, MAX_HANDS)
        if isinstance(players, str):
            raise InvalidInput("players", "Give the players in a list.")
        require_player_count(len(players))
        (match,) = self._matches([[self.entrant(player) for player in players]], hands)
        return match

    def matches_to_compare(
        self, new: Named, old: Named, against: Sequence[Named], most_hands: int
    ) -> list[Match]:
        if isinstance(against, str):
            raise InvalidInput("against", "Give the opponents in a list.")
        if len(against) >= MAX_SEATS:
            raise InvalidInput("against", f"Name {MAX_SEATS - 1} opponents at most.")
        tables, seats = (2, len(against) + 1) if against else (1, 2)
        require_whole("hands", most_hands, tables * seats, MAX_HANDS)
        first, second, *others = map(self.entrant, [new, old, *against])
        line_ups = [[first, *others], [second, *others]] if against else [[first, second]]
        return self._matches(line_ups, most_hands // (tables * seats) * seats)

    def entrant(self, player: Named) -> Entrant:
        return entrant_for(player, Timeouts(self.move_seconds, self.start_seconds))

    def _matches(self, line_ups: list[list[Entrant]], hands: int) -> list[Match]:
        everyone = [entrant for line_up in line_ups for entrant in line_up]
        has_acpc = any(map(speaks_acpc, everyone))
        if has_acpc and self.structure == "pot_limit":
            raise InvalidInput("structure", "ACPC has no pot-limit.")
        if has_acpc and self.stack * self.blinds[1] > MAX_CHIPS:
            raise InvalidInput("stack", f"An ACPC stack has {MAX_CHIPS:,} chips at most.")
        seed = self.seed
        if seed is None:  # short enough to type, unless a bot might try them all against its cards
            all_ours = all(isinstance(entrant, str) for entrant in everyone)
            seed = secrets.randbelow(10**6 if all_ours else 10**15)
        stakes, amend = Stakes(self.structure, *self.blinds), as_allowed if has_acpc else None
        shared = hands, seed, stakes, self.stack, self.session_deals, self.strict, amend
        return [Match(tuple(line_up), *shared) for line_up in line_ups]


def require_whole(field: str, value: object, least: int, most: int) -> None:
    if not (type(value) is int and least <= value <= most):
        raise InvalidInput(field, f"For {field}, give a whole number from {least:,} to {most:,}.")
