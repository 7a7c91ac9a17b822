"""A hand as another site's file tells it, and the events that it comes to.

Each reader fills in a `Transcript`, and `to_hand` does the rest. The betting is not judged, since
sites have their own rules, but the chips have to add up.
"""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from hashlib import sha256
from typing import NamedTuple

from msgspec import Struct, field

from holdem.cards import Card, parse_cards
from holdem.hand import events, pots
from holdem.hand.actions import BOARD_SIZES, STREETS, Action, ActionType, Street
from holdem.hand.positions import MAX_SEATS, Blinds, blinds_after, clockwise, positions
from holdem.hand.posts import Post, PostKind
from holdem.hand.pots import AwardedPot, Share
from holdem.hand.record import HandRecord
from holdem.hand.structures import Structure
from holdem.ranking import best_of

NUMBER = r"\d{1,15}(?:,\d{1,3}){0,5}(?:\.\d{1,9})?"
MAX_CHIPS = 10**15
MAX_LINES = 3000  # of one hand
MAX_NAME = 100
CUT_OFF = "The hand is cut off before its end."
_STREET_WITH = {size: street for street, size in BOARD_SIZES.items()}
_UNSEEN_WINNER = 10**6  # ranks above any hand


class Unreadable(ValueError):
    """Why a hand is skipped, in words for the file's owner."""


class ImportedHand(Struct, frozen=True):
    """Amounts are whole numbers of the file's smallest unit: cents, if `decimals` is 2."""

    key: str  # the same for one hand in any file
    site: str
    site_id: str
    played_at: datetime | None
    tournament: str | None
    currency: str | None
    decimals: int
    rake: int  # with jackpots and other fees
    hero: str | None  # the `player_id` in the events of the file's owner, if they were dealt in
    caveat: str | None  # a rule of the site that the events leave out, and that changes the play
    events: list[events.HandEvent]


class Move(NamedTuple):
    name: str
    street: Street
    type: ActionType
    amount: int | None
    to: int | None


class Transcript(Struct):
    """Players go by the names that the file uses. Seats count from 0."""

    site: str
    site_id: str
    identity: str  # with the stacks, it tells this hand from every other
    structure: Structure
    decimals: int
    played_at: datetime | None = None
    tournament: str | None = None
    level: int | None = None
    currency: str | None = None
    caveat: str | None = None
    small_blind: int = 0
    big_blind: int = 0
    button: int | None = None
    hero: str | None = None
    seats: dict[str, int] = {}
    stacks: dict[str, int] = {}
    aliases: dict[str, str] = {}  # the names to show, where they differ
    posts: list[tuple[str, PostKind, int]] = []
    moves: list[Move] = []
    board: tuple[Card, ...] = ()
    second_board: tuple[Card, ...] = ()
    dealt: dict[str, tuple[Card, ...]] = {}
    showdown: dict[str, tuple[Card, ...]] = {}  # in turn, with no cards for a muck
    shown_later: dict[str, tuple[Card, ...]] = {}
    returned: list[tuple[str, int]] = []
    won: Counter[str] = field(default_factory=Counter)  # if empty, the best hand takes each pot
    final_stacks: dict[str, int] = {}  # for a file that gives these in place of `won`
    cash_outs: Counter[str] = field(default_factory=Counter)  # paid by the site, not the pot
    cash_drop: int = 0  # put in the pot by the site
    rake: int | None = None  # None if the file does not say

    def chips(self, text: str) -> int:
        """Read 1,500 and 0.25, and also 0,25."""
        plain = re.sub(r",(?=\d{3})", "", text).replace(",", ".") if "," in text else text
        if not re.fullmatch(r"\d{1,20}(\.\d{1,20})?", plain):
            raise Unreadable(f"{text[:20]!r} is not an amount of chips.")
        chips = Decimal(plain).scaleb(self.decimals)
        if chips > MAX_CHIPS or chips % 1:
            raise Unreadable(f"The amount {text} is too large, or is not in whole chips or cents.")
        return int(chips)

    def sit(self, name: str, number: int, stack: int) -> None:
        """`number` counts from 1, as files do."""
        if not 1 <= number <= MAX_SEATS or len(name) > MAX_NAME:
            raise Unreadable(f"Seats go from 1 to {MAX_SEATS}, and names to {MAX_NAME} characters.")
        if name in self.seats or number - 1 in self.seats.values():
            raise Unreadable(f"Seat {number} or its player is listed twice.")
        self.seats[name], self.stacks[name] = number - 1, stack

    def seat(self, name: str) -> int:
        if name not in self.seats:
            raise Unreadable(f"{name[:MAX_NAME]} plays in the hand, but is in no seat.")
        return self.seats[name]

    def top_up(self, name: str, kind: PostKind, total: int) -> None:
        """A post that is given as the player's total, with any blind that they have in already."""
        blinds = ("small_blind", "big_blind")
        paid = sum(chips for who, what, chips in self.posts if who == name and what in blinds)
        self.posts.append((name, kind, total - paid))

    def deal(self, street: Street, board: tuple[Card, ...], second: bool) -> None:
        if len(board) != BOARD_SIZES[street]:
            raise Unreadable(f"The board has {len(board)} cards on the {street}.")
        if second:
            self.second_board = board
        else:
            self.board = board

    def move(
        self, name: str, kind: ActionType, amount: int | None = None, to: int | None = None
    ) -> None:
        """With neither `amount` nor `to`, a call is of whatever is owed, and may be a check."""
        if len(self.board) not in _STREET_WITH:
            raise Unreadable(f"There is betting on a board of {len(self.board)} cards.")
        self.moves.append(Move(name, _STREET_WITH[len(self.board)], kind, amount, to))

    def show(self, name: str, cards: tuple[Card, ...]) -> None:
        if len(cards) == 2 and self.showdown.setdefault(name, cards):
            return
        self.shown_later[name] = tuple(dict.fromkeys(self.shown_later.get(name, ()) + cards))


def to_hand(told: Transcript) -> ImportedHand:
    hand = _Rebuild(told)
    hand.play()
    rake = hand.finish()
    for number, event in enumerate(hand.events, 1):
        event.id, event.hand, event.at = number, 1, told.played_at
    stacks = [seat.starting_stack for seat in hand.record.seats.values()]
    return ImportedHand(
        key=sha256(f"{told.identity} {stacks}".encode()).hexdigest()[:32],
        site=told.site,
        site_id=told.site_id[:MAX_NAME],
        played_at=told.played_at,
        tournament=told.tournament and told.tournament[:MAX_NAME],
        currency=told.currency,
        decimals=told.decimals,
        rake=rake,
        hero=next((_player_id(n) for n, name in hand.names.items() if name == told.hero), None),
        caveat=told.caveat,
        events=hand.events,
    )


def _player_id(seat: int) -> str:
    return f"seat-{seat}"


class _Rebuild:
    """Gives the events in the order that a hand at one of our tables would."""

    def __init__(self, told: Transcript) -> None:
        self.told = told
        # A file also lists people who sit out.
        playing = [name for name, _, _ in told.posts] + [move.name for move in told.moves]
        playing += [*told.dealt, *told.won]
        self.names = dict(sorted({told.seat(name): name for name in playing}.items()))
        if len(self.names) < 2:
            raise Unreadable("Fewer than two players were dealt in.")
        started = self._start()
        self.record = HandRecord.start(started)
        self.events: list[events.HandEvent] = [started]

    def _emit(self, event: events.HandEvent) -> None:
        self.record.apply(event)
        self.events.append(event)

    def _start(self) -> events.HandStarted:
        told, blinds = self.told, self._blinds()
        position = positions(self.names, blinds)
        seats = [
            events.StartingSeat(
                _player_id(n), told.aliases.get(name, name), None, n, position[n], told.stacks[name]
            )
            for n, name in self.names.items()
        ]
        antes = [chips for _, kind, chips in told.posts if kind == "ante"]
        ante = max(antes, default=0)
        if not (big_blind := told.big_blind or ante):
            raise Unreadable("The hand has no blinds or antes.")
        return events.HandStarted(
            blinds.button,
            told.structure,
            told.small_blind or max(big_blind // 2, 1),
            big_blind,
            ante,
            seats,
            "big_blind" if len(antes) == 1 else "everyone",
            told.level,
        )

    def _blinds(self) -> Blinds:
        told = self.told
        posted = {kind: told.seats[name] for name, kind, _ in reversed(told.posts)}
        small, big, button = posted.get("small_blind"), posted.get("big_blind"), told.button
        if big is None:
            return blinds_after(self.names, max(self.names) if button is None else button)
        others = [seat for seat in clockwise(self.names, big) if seat not in (small, big)]
        if button is None or button == big or (button == small and others):
            button = others[-1] if others else clockwise(self.names, big)[0]
        return Blinds(button, None if small == big else small, big)

    def _hole_cards(self) -> dict[int, tuple[Card, ...]]:
        told, known = self.told, {}
        for seat, name in self.names.items():
            seen = (*told.dealt.get(name, ()), *told.showdown.get(name, ()))
            known[seat] = tuple(dict.fromkeys(seen + told.shown_later.get(name, ())))
            if len(known[seat]) > 2:
                raise Unreadable(f"{name} has more than two cards, so this is not Hold'em.")
        out = parse_cards([*told.board, *(card for cards in known.values() for card in cards)])
        shared = zip(told.second_board, told.board, strict=False)
        parse_cards([card for card, first in shared if card != first], taken=out)
        return known

    def _pay_in(self, seat: int, chips: int) -> bool:
        """Check that the seat has the chips, and say whether they are its last."""
        stack = self.record.seats[seat].stack
        if not 0 <= chips <= stack:
            raise Unreadable(f"The chips don't add up: {self.names[seat]} can't put in that much.")
        return chips == stack

    def play(self) -> None:
        told, record = self.told, self.record
        for name, kind, chips in told.posts:
            seat = told.seats[name]
            lone_ante = kind == "ante" and record.stakes.ante_by == "big_blind"
            dead = lone_ante or kind == "missed_small_blind"
            self._emit(
                events.ForcedBetPosted(Post(seat, kind, chips, self._pay_in(seat, chips), dead))
            )
        known = self._hole_cards()
        for seat in clockwise(self.names, record.button):
            cards = known[seat] if len(known[seat]) == 2 else None
            self._emit(events.HoleCardsDealt(seat, _player_id(seat), cards))
        for move in told.moves:
            self._deal_to(move.street)
            self._act(move)

    def _deal_to(self, last: Street) -> None:
        record, board = self.record, self.told.board
        for street in STREETS[STREETS.index(record.street) + 1 : STREETS.index(last) + 1]:
            if len(board) < BOARD_SIZES[street]:
                raise Unreadable(CUT_OFF)
            cards = board[len(record.board) : BOARD_SIZES[street]]
            self._emit(events.BoardDealt(street, cards, record.gathered()))

    def _act(self, move: Move) -> None:
        record, kind = self.record, move.type
        seat = record.seats[self.told.seats[move.name]]
        live = [record.seats[n] for n in record.live()]
        if seat.status != "active" or len(live) == 1:
            if kind in ("fold", "check"):  # some sites write one for a player who leaves
                return
            raise Unreadable(f"{move.name} bets after their part in the hand is over.")
        bet = max(other.bet for other in live)
        if move.to is not None:
            chips = move.to - seat.bet
        elif move.amount is not None or kind != "call":
            chips = move.amount or 0
        else:
            if record.street == "preflop" and len(record.active(after=0)) > 1:
                bet = max(bet, self.told.big_blind)  # even if the blind could not cover it
            chips = min(bet - seat.bet, seat.stack)
        if kind == "call" and not chips:
            kind = "check"
        elif kind in ("bet", "raise"):
            kind = "raise" if bet else "bet"
        all_in = self._pay_in(seat.seat, chips)
        turn, to = len(record.actions), seat.bet + chips
        action = Action(turn, seat.seat, record.street, kind, chips, to, all_in)
        self._emit(events.PlayerActed(action, timed_out=False))

    def finish(self) -> int:
        """Show the hands and pay the pots. It returns the rake."""
        told, record = self.told, self.record
        for share in self._uncalled():
            self._emit(events.BetReturned(share.seat, share.amount))
        if len(record.live()) > 1:
            self._show_down()
        stacks = {n: seat.stack for n, seat in record.seats.items()}
        paid = 0
        for pot in self._awards():
            self._emit(events.PotAwarded(pot.amount, pot.seats, pot.winners, pot.board))
            paid += pot.amount
            for share in pot.winners:
                stacks[share.seat] += share.amount
        left = record.pot + told.cash_drop - paid
        # The site keeps what a player who cashed out would have won.
        if left < (told.rake or 0) or (told.rake not in (None, left) and not told.cash_outs):
            raise Unreadable("The chips don't add up: the pot is not what was won plus the rake.")
        finals = [events.FinalStack(n, stacks[n] + told.cash_outs[self.names[n]]) for n in stacks]
        self._emit(events.HandCompleted(finals))
        for seat, name in self.names.items():
            by_choice = () if seat in self._ranks() else told.showdown.get(name, ())
            if cards := by_choice or told.shown_later.get(name):
                self._emit(events.CardsShown(seat, _player_id(seat), cards))
        return left if told.rake is None else told.rake

    def _uncalled(self) -> list[Share]:
        told, record = self.told, self.record
        if told.returned:
            shares = [Share(told.seat(name), chips) for name, chips in told.returned]
            staked = record.staked()
            if len(shares) > 1 or shares[0].amount > staked.get(shares[0].seat, -1):
                raise Unreadable("The chips don't add up: more is returned than was bet.")
            return shares
        # Older files have no line for it, and some count it in what was won.
        excess = pots.uncalled(record.staked())
        if not excess:
            return []
        if (counted := told.won.total() + (told.rake or 0)) == record.pot + told.cash_drop:
            told.won[self.names[excess.seat]] -= min(excess.amount, counted)
        return [excess]

    def _show_down(self) -> None:
        told, record = self.told, self.record
        in_turn = [*map(told.seat, told.showdown), *clockwise(self.names, record.button)]
        order = [seat for seat in dict.fromkeys(in_turn) if seat in record.live()]
        hands = {seat: told.showdown.get(self.names[seat]) for seat in order}
        if record.street != "river":
            for seat, cards in hands.items():
                if cards:
                    self._emit(events.CardsTabled(seat, cards))
        self._deal_to("river")
        second = told.second_board if len(told.second_board) == 5 else ()
        for before, street in zip(STREETS, STREETS[1:] if second else (), strict=False):
            start, end = BOARD_SIZES[before], BOARD_SIZES[street]
            if second[:end] != told.board[:end]:
                self._emit(events.SecondBoardDealt(street, second[start:end]))
        for seat, cards in hands.items():
            if cards:
                again = best_of(second + cards) if second else None
                self._emit(events.HandShown(seat, cards, best_of(record.board + cards), again))
            elif not told.won[self.names[seat]]:
                self._emit(events.HandMucked(seat))

    def _ranks(self, board: int = 1) -> dict[int, int]:
        """Of the hands that were shown down."""
        shown = self.record.result.showdown if self.record.result else []
        best = {s.seat: s.best_hand if board == 1 else s.second_best_hand for s in shown}
        return {seat: hand.rank for seat, hand in best.items() if hand}

    def _awards(self) -> Iterator[AwardedPot]:
        """The pots as we would pay them, with each winner's shares scaled to what the file says."""
        told, record = self.told, self.record
        won = Counter({told.seat(name): chips for name, chips in told.won.items()})
        if told.final_stacks:
            finals = {n: told.final_stacks[name] for n, name in self.names.items()}
            won = Counter({n: finals[n] - seat.stack for n, seat in record.seats.items()})
        if any(chips < 0 or seat not in self.names for seat, chips in won.items()):
            raise Unreadable("The chips don't add up: a player's winnings are impossible.")
        live = clockwise(record.live(), record.button)
        if len(live) > 1 and not won and not self._ranks():
            raise Unreadable(CUT_OFF)
        unseen = {seat: _UNSEEN_WINNER if won[seat] else 0 for seat in live}
        boards = [unseen | self._ranks(board) for board in (1, 2)[: 1 + bool(record.second_board)]]
        ours = pots.pay(record.gathered(), boards)
        if not won and not told.cash_outs:
            yield from ours
            return
        due = Counter[int]()
        for pot in ours:
            due.update({share.seat: share.amount for share in pot.winners})
        for pot in ours:
            shares = []
            for share in pot.winners:
                chips = share.amount and won[share.seat] * share.amount // due[share.seat]
                if chips or not share.amount:  # a pot of one chip may have two winners
                    shares.append(Share(share.seat, chips))
                won[share.seat] -= chips
                due[share.seat] -= share.amount
            if total := sum(share.amount for share in shares):
                yield AwardedPot(total, pot.seats, tuple(shares), pot.board)
        for seat, chips in (+won).items():  # won by a rule of the site's own, or on a third board
            yield AwardedPot(chips, tuple(record.live()), (Share(seat, chips),))
