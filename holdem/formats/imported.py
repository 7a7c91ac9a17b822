"""Turns another site's hand into our own events.

The betting is not judged, since sites have their own rules, but the chips have to add up.
"""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from hashlib import sha256
from random import Random

from msgspec import Struct

from holdem.cards import Card, parse_cards
from holdem.errors import NotYourTurn, Refusal
from holdem.formats import transcript
from holdem.formats.transcript import CUT_OFF, MAX_NAME, Transcript, Unreadable, printable
from holdem.hand import events, pots
from holdem.hand.actions import BOARD_SIZES, STREETS, WAGERS, Action, Move, Street
from holdem.hand.positions import Blinds, blinds_after, clockwise, positions
from holdem.hand.posts import Post
from holdem.hand.pots import AwardedPot, Share
from holdem.hand.record import HandRecord, replay
from holdem.hand.replay import resume, views
from holdem.hand.view import HandView, view_hand
from holdem.ranking import best_of

_UNSEEN_WINNER = 10**6  # ranks above any hand


class ImportedHand(Struct, frozen=True):
    """Amounts are whole numbers of the file's smallest unit: cents, if `decimals` is 2.

    It is stored, so a new field needs a default.
    """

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
    cash_drop: int = 0  # put in the pot by the site

    @property
    def unit(self) -> str:
        """What its amounts count: `chips`, `cents` of no named currency, `USD_cents` or `USD`."""
        return "_".join(filter(None, [self.currency, "cents" * bool(self.decimals)])) or "chips"

    def view(self, turn: int | None = None) -> HandView:
        """As the file's owner saw it."""
        return view_hand(replay(self.events, turn), self.hero)

    def why_no_review(self) -> str | None:
        """What keeps the coach from following the owner's play, if anything."""
        view = self.view()
        if not (view.you and view.you.cards):
            return "The file does not give your cards."
        if self.caveat:
            return self.caveat
        if self.cash_drop:
            return "The site added a cash drop to the pot."
        try:
            _play_by_our_rules(view)
        except Refusal:
            return "Its betting follows a rule of the site's that is not played here."
        return None


def to_hand(parsed: Transcript) -> ImportedHand:
    hand = _EventBuilder(parsed)
    hand.play()
    rake = hand.finish()
    for number, event in enumerate(hand.events, 1):
        event.id, event.hand, event.at = number, 1, parsed.played_at
    stacks = [seat.starting_stack for seat in hand.record.seats.values()]
    return ImportedHand(
        key=parsed.key or sha256(f"{parsed.identity} {stacks}".encode()).hexdigest()[:32],
        site=parsed.site,
        site_id=printable(parsed.site_id[:MAX_NAME]),
        played_at=parsed.played_at,
        tournament=parsed.tournament and parsed.tournament[:MAX_NAME],
        currency=parsed.currency,
        decimals=parsed.decimals,
        rake=rake,
        hero=next((_player_id(n) for n, name in hand.names.items() if name == parsed.hero), None),
        caveat=parsed.caveat,
        events=hand.events,
        cash_drop=parsed.cash_drop,
    )


def _play_by_our_rules(view: HandView) -> None:
    hand = None
    for before, action in views(view):
        if action.out_of_turn:
            hand = None  # to be taken up again after it
            continue
        hand = hand or resume(before, Random(0))
        if (hand.to_act, hand.record.street) != (action.seat, action.street):
            raise NotYourTurn
        hand.act(Move(action.type, action.to if action.type in WAGERS else None))


def _player_id(seat: int) -> str:
    return f"seat-{seat}"


class _EventBuilder:
    """Gives the events in the order that a hand at one of our tables would."""

    def __init__(self, parsed: Transcript) -> None:
        self.parsed = parsed
        # A file also lists people who sit out.
        playing = [name for name, _, _ in parsed.posts] + [move.name for move in parsed.moves]
        playing += [*parsed.dealt, *parsed.won]
        self.names = dict(sorted({parsed.seat(name): name for name in playing}.items()))
        if len(self.names) < 2:
            raise Unreadable("Fewer than two players were dealt in.")
        started = self._start()
        self.record = HandRecord.start(started)
        self.events: list[events.HandEvent] = [started]

    def _emit(self, event: events.HandEvent) -> None:
        self.record.apply(event)
        self.events.append(event)

    def _start(self) -> events.HandStarted:
        parsed, blinds = self.parsed, self._blinds()
        position = positions(self.names, blinds)
        seats = [
            events.StartingSeat(
                _player_id(n),
                printable(parsed.aliases.get(name, name)),
                None,
                n,
                position[n],
                parsed.stacks[name],
            )
            for n, name in self.names.items()
        ]
        antes = [chips for _, kind, chips in parsed.posts if kind == "ante"]
        ante = max(antes, default=0)
        if not (big_blind := parsed.big_blind or ante):
            raise Unreadable("The hand has no blinds or antes.")
        return events.HandStarted(
            blinds.button,
            parsed.structure,
            parsed.small_blind or max(big_blind // 2, 1),
            big_blind,
            ante,
            seats,
            "big_blind" if len(antes) == 1 else "everyone",
            parsed.level,
        )

    def _blinds(self) -> Blinds:
        parsed = self.parsed
        posted = {kind: parsed.seats[name] for name, kind, _ in reversed(parsed.posts)}
        small, big, button = posted.get("small_blind"), posted.get("big_blind"), parsed.button
        if big is None:
            return blinds_after(self.names, max(self.names) if button is None else button)
        others = [seat for seat in clockwise(self.names, big) if seat not in (small, big)]
        if button is None or button == big or (button == small and others):
            button = others[-1] if others else clockwise(self.names, big)[0]
        return Blinds(button, None if small == big else small, big)

    def _hole_cards(self) -> dict[int, tuple[Card, ...]]:
        parsed, known = self.parsed, {}
        for seat, name in self.names.items():
            seen = (*parsed.dealt.get(name, ()), *parsed.showdown.get(name, ()))
            known[seat] = tuple(dict.fromkeys(seen + parsed.shown_later.get(name, ())))
            if len(known[seat]) > 2:
                raise Unreadable(f"{name} has more than two cards, so this is not Hold'em.")
        out = parse_cards([*parsed.board, *(card for cards in known.values() for card in cards)])
        shared = zip(parsed.second_board, parsed.board, strict=False)
        parse_cards([card for card, first in shared if card != first], taken=out)
        return known

    def _pay_in(self, seat: int, chips: int) -> bool:
        """Check that the seat has the chips, and say whether they are its last."""
        stack = self.record.seats[seat].stack
        if not 0 <= chips <= stack:
            raise Unreadable(f"The chips don't add up: {self.names[seat]} can't put in that much.")
        return chips == stack

    def play(self) -> None:
        parsed, record = self.parsed, self.record
        for name, kind, chips in parsed.posts:
            seat = parsed.seats[name]
            lone_ante = kind == "ante" and record.stakes.ante_by == "big_blind"
            dead = lone_ante or kind == "missed_small_blind"
            self._emit(
                events.ForcedBetPosted(Post(seat, kind, chips, self._pay_in(seat, chips), dead))
            )
        known = self._hole_cards()
        for seat in clockwise(self.names, record.button):
            cards = known[seat] if len(known[seat]) == 2 else None
            self._emit(events.HoleCardsDealt(seat, _player_id(seat), cards))
        for move in parsed.moves:
            self._deal_to(move.street)
            self._act(move)

    def _deal_to(self, last: Street) -> None:
        record, board = self.record, self.parsed.board
        for street in STREETS[STREETS.index(record.street) + 1 : STREETS.index(last) + 1]:
            if len(board) < BOARD_SIZES[street]:
                raise Unreadable(CUT_OFF)
            cards = board[len(record.board) : BOARD_SIZES[street]]
            self._emit(events.BoardDealt(street, cards, record.gathered()))

    def _act(self, move: transcript.Move) -> None:
        record, kind = self.record, move.type
        seat = record.seats[self.parsed.seats[move.name]]
        live = [record.seats[n] for n in record.live()]
        # PokerStars folds a player who sits out, even when a blind has put them all-in.
        is_forfeit = kind == "fold" and seat.status == "all_in" and not self._plays_on(move.name)
        if len(live) == 1 or not (seat.status == "active" or is_forfeit):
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
                bet = max(bet, self.parsed.big_blind)  # even if the blind could not cover it
            chips = min(bet - seat.bet, seat.stack)
        if kind == "raise" and seat.bet + chips <= bet:  # Poker Now writes some calls so
            kind = "call"
        if kind == "call" and not chips:
            kind = "check"
        elif kind in ("bet", "raise"):
            kind = "raise" if bet else "bet"
        all_in = self._pay_in(seat.seat, chips) and not is_forfeit
        turn, to = len(record.actions), seat.bet + chips
        action = Action(turn, seat.seat, record.street, kind, chips, to, all_in, is_forfeit)
        self._emit(events.PlayerActed(action, timed_out=False))

    def _plays_on(self, name: str) -> bool:
        return bool(self.parsed.won[name] or self.parsed.showdown.get(name))

    def finish(self) -> int:
        """Show the hands and pay the pots. It returns the rake."""
        parsed, record = self.parsed, self.record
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
        left = record.pot + parsed.cash_drop - paid
        # The site keeps what a player who cashed out would have won.
        if left < (parsed.rake or 0) or (parsed.rake not in (None, left) and not parsed.cash_outs):
            raise Unreadable("The chips don't add up: the pot is not what was won plus the rake.")
        finals = [events.FinalStack(n, stacks[n] + parsed.cash_outs[self.names[n]]) for n in stacks]
        if any(final.stack < 0 for final in finals):
            raise Unreadable("The chips don't add up: a player pays more than they have.")
        self._emit(events.HandCompleted(finals))
        for seat, name in self.names.items():
            by_choice = () if seat in self._ranks() else parsed.showdown.get(name, ())
            if cards := by_choice or parsed.shown_later.get(name):
                self._emit(events.CardsShown(seat, _player_id(seat), cards))
        return left if parsed.rake is None else parsed.rake

    def _uncalled(self) -> list[Share]:
        parsed, record = self.parsed, self.record
        excess = pots.uncalled(record.staked())
        if parsed.returned:
            name, chips = parsed.returned[0]
            seat = parsed.seat(name)
            if len(parsed.returned) > 1 or chips > record.staked().get(seat, -1):
                raise Unreadable("The chips don't add up: more is returned than was bet.")
            if excess and excess.seat == seat and chips > excess.amount:  # a converter's slip
                parsed.won[name] += chips - excess.amount
                return [excess]
            return [Share(seat, chips)]
        # Older files have no line for it, and some count it in what was won.
        if not excess:
            return []
        if (counted := parsed.won.total() + (parsed.rake or 0)) == record.pot + parsed.cash_drop:
            parsed.won[self.names[excess.seat]] -= min(excess.amount, counted)
        return [excess]

    def _show_down(self) -> None:
        parsed, record = self.parsed, self.record
        in_turn = [*map(parsed.seat, parsed.showdown), *clockwise(self.names, record.button)]
        order = [seat for seat in dict.fromkeys(in_turn) if seat in record.live()]
        hands = {seat: parsed.showdown.get(self.names[seat]) for seat in order}
        if record.street != "river":
            for seat, cards in hands.items():
                if cards:
                    self._emit(events.CardsTabled(seat, cards))
        self._deal_to("river")
        second = parsed.second_board if len(parsed.second_board) == 5 else ()
        for before, street in zip(STREETS, STREETS[1:] if second else (), strict=False):
            start, end = BOARD_SIZES[before], BOARD_SIZES[street]
            if second[:end] != parsed.board[:end]:
                self._emit(events.SecondBoardDealt(street, second[start:end]))
        for seat, cards in hands.items():
            if cards:
                again = best_of(second + cards) if second else None
                self._emit(events.HandShown(seat, cards, best_of(record.board + cards), again))
            elif not parsed.won[self.names[seat]]:
                self._emit(events.HandMucked(seat))

    def _ranks(self, board: int = 1) -> dict[int, int]:
        """Of the hands that were shown down."""
        shown = self.record.result.showdown if self.record.result else []
        best = {s.seat: s.best_hand if board == 1 else s.second_best_hand for s in shown}
        return {seat: hand.rank for seat, hand in best.items() if hand}

    def _awards(self) -> Iterator[AwardedPot]:
        """The pots as we would pay them, with each winner's shares scaled to what the file says."""
        parsed, record = self.parsed, self.record
        won = Counter({parsed.seat(name): chips for name, chips in parsed.won.items()})
        if parsed.final_stacks:
            finals = {n: parsed.final_stacks[name] for n, name in self.names.items()}
            won = Counter({n: finals[n] - seat.stack for n, seat in record.seats.items()})
        if any(chips < 0 or seat not in self.names for seat, chips in won.items()):
            raise Unreadable("The chips don't add up: a player's winnings are impossible.")
        live = clockwise(record.live(), record.button)
        if len(live) > 1 and not won and not self._ranks():
            raise Unreadable("The hand does not say who won.")
        unseen = {seat: _UNSEEN_WINNER if won[seat] else 0 for seat in live}
        boards = [unseen | self._ranks(board) for board in (1, 2)[: 1 + bool(record.second_board)]]
        ours = pots.pay(record.gathered(), boards)
        if not won and not parsed.cash_outs:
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
