"""The policy of a tournament's table: everyone plays, and the tournament does the rest."""

from collections.abc import Mapping

from msgspec.structs import replace

from holdem import errors
from holdem.bots.prizes import Prizes
from holdem.hand.positions import clockwise
from holdem.hand.structures import Stakes
from holdem.table import blinds, events
from holdem.table.dealer import Dealer
from holdem.table.script import Script, by_seat
from holdem.table.seating import Seat


class TournamentTable(Dealer, kw_only=True):
    tournament_id: str
    number: int  # in the order that the tournament's tables were opened
    drawn_button: int  # the first goes to this seat, or the next one that is taken
    level: int = 1
    at_stake: Prizes | None = None
    has_news: bool = False  # a hand has ended, and the tournament has yet to hear of it

    @property
    def has_a_hand_to_deal(self) -> bool:
        return not self.has_news and super().has_a_hand_to_deal

    def hold(self, held: bool) -> None:
        if held != self.held:
            self.held = held
            self.tell(events.TableHeld() if held else events.TableReleased())

    def by_next_big_blind(self, seats: list[int]) -> list[int]:
        """Seats, taken or free, in the order that the big blind would come to them."""
        if self.hand:
            return clockwise(seats, after=self.hand.record.big_blind.seat)
        players = self.seating.by_number
        if len(players) < 2:
            return sorted(seats)
        first = blinds.behind(self.first_button(players), players, {})
        return clockwise(seats, after=first.button if first.small is None else first.small)

    # The dealer's questions.

    def require_right_to_deal(self, player_id: str, script: Script | None) -> None:
        if player_id != self.host_id:
            self.require_seat(player_id)
        self.require_right_to_script(player_id, script)
        if self.has_news:
            raise errors.TableWaiting("The tournament has yet to hear of the last hand.")
        if script and self.has_a_hand_to_deal:
            self._require_same_total(script)

    def next_players(self, stacks: Mapping[int, int]) -> dict[int, Seat]:
        return self.seating.by_number

    def makes_a_game(self, players: Mapping[int, Seat]) -> bool:
        return len(players) >= 2

    def first_button(self, players: Mapping[int, Seat]) -> int:
        return clockwise(players, after=self.drawn_button - 1)[0]

    def next_stakes(self) -> Stakes:
        return replace(super().next_stakes(), level=self.level)

    def deals_itself(self) -> bool:
        """The tournament deals at the others, to keep them in step."""
        return bool(self.seating.people)

    def folds_unasked(self, seat: Seat) -> bool:
        return seat.sitting_out

    def prizes(self) -> Prizes | None:
        return self.at_stake

    def belongs_to(self) -> str:
        return self.tournament_id

    def choose(self, player_id: str, seat: int, **choices: bool) -> None:
        if choices.get("wait_for_big_blind"):
            self.own_seat(player_id, seat)
            raise errors.NotACashTable("In a tournament everyone with chips is dealt in.")
        super().choose(player_id, seat, **choices)

    def after_hand(self) -> None:
        if self.closing:
            self.shut("tournament_over")
        else:
            self.has_news = True

    def _require_same_total(self, script: Script) -> None:
        script.check_table(self.settings, self.seating.by_number)
        now = {seat.seat: seat.stack for seat in self.seating.seats}
        then = now | by_seat(script.stacks)
        if not all(then.values()) or sum(then.values()) != sum(now.values()):
            raise errors.InvalidInput(
                "stacks",
                f"Leave everyone some chips, and the table its {sum(now.values())} in all.",
            )
