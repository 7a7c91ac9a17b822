"""Who has to act in a betting round, and what they may do."""

from decimal import Decimal

from holdem.hand.actions import WAGERS, Action, Call, Check, Fold, LegalAction, Move, Presets, Wager
from holdem.hand.record import HandRecord, HandSeat
from holdem.hand.structures import STRUCTURES, BettingRound, Limits

# Deep stacks could go on making the least raise for ever. After this many actions, which real play
# never nears, a bet or raise has to be the largest allowed, and the hand soon ends.
LONG_HAND = 500

_FOLD, _CHECK = Fold(), Check()


def first_round(blind: int, waiting: list[int]) -> BettingRound:
    """The big blind or straddle is the first bet, in full even if its owner could not cover it."""
    return BettingRound(waiting, step=blind, bet=blind, full_bet=blind, full_bets=1)


def later_round(record: HandRecord, waiting: list[int]) -> BettingRound:
    structure = STRUCTURES[record.stakes.structure]
    return BettingRound(waiting, structure.opening_step(record.stakes.big_blind, record.street))


def note_action(record: HandRecord, betting: BettingRound, action: Action) -> None:
    if action.type in WAGERS:
        STRUCTURES[record.stakes.structure].count(betting, action.to)
        betting.bet, betting.aggressor = action.to, action.seat
    betting.acted_at[action.seat] = betting.bet


def next_to_act(record: HandRecord, betting: BettingRound) -> int | None:
    """None once the round is over. The last player with chips is asked only if they owe some."""
    if len(betting.waiting) > 1:
        return betting.waiting[0]
    if not betting.waiting:
        return None
    seat = record.seats[betting.waiting[0]]
    return seat.seat if not _last_with_chips(record, seat) or _owed(record, betting, seat) else None


def legal_actions(record: HandRecord, betting: BettingRound, seat: HandSeat) -> list[LegalAction]:
    owed = _owed(record, betting, seat)
    stay: LegalAction = _CHECK
    if owed:
        stay = Call(owed, False) if owed < seat.stack else Call(seat.stack, True)
    wager = _wager(record, betting, seat, owed)
    return [_FOLD, stay, wager] if wager else [_FOLD, stay]


def price(record: HandRecord, betting: BettingRound, seat: HandSeat) -> int:
    """The chips that a call would add as things stand, whoever's turn it is."""
    return min(_owed(record, betting, seat), seat.stack)


def limits(record: HandRecord, betting: BettingRound, seat: HandSeat) -> Limits | None:
    """The least and most that a full bet or raise may go to, or None if the seat may make none."""
    bet, all_in = betting.bet, seat.bet + seat.stack
    if all_in <= bet or not _could_be_called(record, bet, seat):
        return None
    whole_pot = bet + record.pot + bet - seat.bet
    return STRUCTURES[record.stakes.structure].limits(betting, seat.seat, whole_pot, all_in)


def in_chips(move: Move, record: HandRecord, betting: BettingRound, seat: HandSeat) -> Move:
    """A move of so many `pots` or `big_blinds`, as the nearest legal total. It rounds down."""
    owed = _owed(record, betting, seat)
    if move.pots is None:  # as decimals, since 0.29 * 100 is under 29 in floating point
        to = int(Decimal(str(move.big_blinds)) * record.stakes.big_blind)
    else:
        to = betting.bet + int(Decimal(str(move.pots)) * (record.pot + owed))
    wager = _wager(record, betting, seat, owed)
    return Move(move.type, min(max(to, wager.min), wager.max) if wager else to)


def _last_with_chips(record: HandRecord, seat: HandSeat) -> bool:
    for other in record.seats.values():
        if other.status == "active" and other is not seat:
            return False
    return True


def _owed(record: HandRecord, betting: BettingRound, seat: HandSeat) -> int:
    if len(betting.waiting) < 2 and _last_with_chips(record, seat):
        # Only what an opponent really put in, which a short big blind makes less than the bet.
        live = [other.bet for other in record.seats.values() if other.status != "folded"]
        return max(live) - seat.bet
    return betting.bet - seat.bet


def _wager(record: HandRecord, betting: BettingRound, seat: HandSeat, owed: int) -> Wager | None:
    if (allowed := limits(record, betting, seat)) is None:
        return None
    least, most = allowed
    bet, all_in, pot = betting.bet, seat.bet + seat.stack, record.pot + owed
    half_pot, whole_pot = bet + pot // 2, bet + pot
    if all_in < least:  # a stack that is under the least bet or raise may still go in whole
        least = most = all_in
    if len(record.actions) >= LONG_HAND:
        least = most
    presets = Presets(  # each held within the limits
        least if half_pot < least else most if half_pot > most else half_pot,
        least if whole_pot < least else most if whole_pot > most else whole_pot,
        all_in if all_in == most else None,
    )
    return Wager("raise" if bet else "bet", least, most, presets)


def _could_be_called(record: HandRecord, bet: int, seat: HandSeat) -> bool:
    for other in record.seats.values():
        if other.status == "active" and other is not seat and other.bet + other.stack > bet:
            return True
    return False
