"""A hand that is set up for study, away from any table."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec import Struct

from holdem.cards import Card, parse_cards
from holdem.errors import InvalidInput
from holdem.hand.actions import Action, IllegalAction, Move
from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.positions import blinds_after
from holdem.hand.posts import antes_and_blinds
from holdem.hand.structures import Stakes
from holdem.hand.view import HandView, view_hand
from holdem.players import Player, Style


def set_up(
    stakes: Stakes,
    stacks: Sequence[int],
    button: int = 0,
    deal: Deal | None = None,
    styles: Mapping[int, Style | None] | None = None,
) -> Hand:
    """With the usual blinds and antes posted. Each player's id is the number of their seat."""
    seats = range(len(stacks))
    players = {n: Player(str(n), f"Seat {n}", (styles or {}).get(n)) for n in seats}
    blinds = blinds_after(seats, button)
    posts = antes_and_blinds(stakes, seats, blinds)
    deal = deal or Deal.shuffled(seats, Random(0))
    return Hand.start(stakes, players, dict(enumerate(stacks)), blinds, posts, deal)


class Scenario(Struct, frozen=True):
    """A hand as a player tells it, up to a decision."""

    stakes: Stakes
    stacks: Sequence[int]
    button: int = 0
    styles: Sequence[Style | None] = ()
    actions: Sequence[Move] = ()
    board: Sequence[Card] = ()
    cards: Sequence[Card] = ()  # of the player to act
    played: Move | None = None

    def decision(self) -> tuple[HandView, Action | None]:
        """What the player to act sees, and what they then played."""
        self._check()
        deal = Deal.shuffled(range(len(self.stacks)), Random(0), board=self.board)
        hand = set_up(self.stakes, self.stacks, self.button, deal, dict(enumerate(self.styles)))
        for index, move in enumerate(self.actions):
            _act(hand, move, "actions", f"At index {index}: ")
        record = hand.record
        if record.to_act is None:
            raise InvalidInput("actions", "Nobody is left to act. Stop before a player's turn.")
        if len(self.board) != len(record.board):
            raise InvalidInput(
                "board",
                f"After these `actions` seat {record.to_act} is to act in the {record.street} "
                f"round, which has {len(record.board)} cards on the board, not {len(self.board)}.",
            )
        own = record.seats[record.to_act]
        own.cards = tuple(self.cards)
        view = view_hand(hand, own.player_id)
        return view, _act(hand.fork(), self.played, "played") if self.played else None

    def _check(self) -> None:
        players = len(self.stacks)
        if self.button >= players:
            raise InvalidInput("button", f"With {players} stacks, seats are 0 to {players - 1}.")
        if self.styles and len(self.styles) != players:
            raise InvalidInput("styles", f"Give one for each of the {players} stacks, or none.")
        if self.played and not self.cards:
            raise InvalidInput("cards", "To have `played` graded, give the cards that played it.")
        parse_cards(self.cards, "cards", taken=parse_cards(self.board, "board"))


def _act(hand: Hand, move: Move, field: str, place: str = "") -> Action:
    if hand.to_act is None:
        raise InvalidInput(field, f"{place}The betting is already over.")
    try:
        hand.act(move)
    except IllegalAction as refusal:
        turn = f"It is seat {hand.to_act}'s turn in the {hand.record.street} round."
        raise InvalidInput(field, f"{place}{turn} {refusal}") from None
    return hand.record.actions[-1]
