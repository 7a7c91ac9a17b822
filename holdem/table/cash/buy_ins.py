"""Where a cash table's players sit down, and where their chips come from."""

from collections.abc import Collection
from random import Random

from holdem import errors
from holdem.bots.styles import require_playable
from holdem.players import STYLES, Style, new_bot
from holdem.table import blinds
from holdem.table.seating import Seat
from holdem.table.state import TableState


def seat_person(
    table: TableState, player_id: str, name: str, number: int | None, buy_in: int | None
) -> None:
    seating, before = table.seating, table.seating.former.get(player_id)
    _require_on_table(table, number)
    if seated := seating.find(player_id):
        until = ", until this hand is over" if seated.leaving else ""
        raise errors.AlreadySeated(f"You already have seat {seated.seat}{until}.")
    stack = _stack_on_return(table, before, buy_in) if before else _first_stack(table, buy_in)
    available = seating.free
    if not available and table.settings.bots_give_way and not table.live_hand:
        available = [n for n, seat in seating.by_number.items() if seat.kind == "bot"]
    seat = Seat(player_id, name, None, _pick(number, available), stack)
    if seat.seat not in seating.free:
        seating.vacate(seating.at(seat.seat), "gave_way")
    if before:
        seat.tally, seat.bank_spent = before.tally, before.bank_spent
        seat.adjusted, seat.big_blinds = before.adjusted, before.big_blinds
        missed_nothing = (before.seat, before.left_after) == (seat.seat, table.hands_dealt)
        if table.settings.missed_blinds:
            seat.missed = before.missed if missed_nothing else "both_blinds"
    start = before.namesake if before and before.name == name else 1
    seat.namesake = seating.namesake_number(player_id, name, start)
    seating.sit(seat)


def move(table: TableState, seat: Seat, number: int) -> None:
    _require_on_table(table, number)
    if number not in table.seating.free:
        raise errors.SeatTaken(f"Seat {number} is taken. The free ones are {table.seating.free}.")
    table.require_between_hands()
    if table.hand:
        blinds.note_move(table.hand.record, table.seating.seats, seat, number)
    table.seating.move(seat, number, table.id)


def seat_bot(table: TableState, style: Style, number: int | None, buy_in: int | None) -> None:
    _require_on_table(table, number)
    require_playable(style, "style")
    stack, number = _first_stack(table, buy_in), _pick(number, table.seating.free)
    _sit_bot(table, style, number, stack, table.random_source(f"bot {number}"))


def replace_bot(table: TableState, bot: Seat) -> None:
    random = table.random_source(f"replacement {bot.seat}")
    table.seating.vacate(bot, "out_of_chips")
    if bot.style and bot.uses_solver:  # it was asked for by name
        style = bot.style
    else:
        style = random.choice([style for style in STYLES if style != bot.style])
    _sit_bot(table, style, bot.seat, table.settings.starting_stack, random, but=[bot.name])


def rebuy(table: TableState, seat: Seat, amount: int | None) -> None:
    """Add chips now or, during a hand, once it is over."""
    if amount is not None and (type(amount) is not int or amount < 1):
        raise errors.InvalidInput("amount", "Give a whole number of chips, 1 or more.")
    if amount is not None and amount > (most := table.max_rebuy(seat)):
        raise errors.RebuyNotAllowed(f"You may add {most} at most, up to the `max_buy_in`.")
    seat.rebuy_amount = amount
    if not table.live_hand:
        add_chips(table, seat)
    elif not seat.rebuy_pending:
        seat.rebuy_pending = True
        table.seating.announce(seat, "rebuy_pending")


def add_chips(table: TableState, seat: Seat) -> None:
    """Carry a rebuy out. A player who has won since they asked gets fewer chips, or none."""
    settings, amount = table.settings, seat.rebuy_amount
    goal = (
        settings.starting_stack if amount is None else min(seat.stack + amount, settings.max_buy_in)
    )
    is_short = seat.stack < goal
    seat.stack, seat.rebuy_pending, seat.rebuy_amount = max(seat.stack, goal), False, None
    table.seating.announce(seat, "rebuy" if is_short else "rebuy_lapsed")


def _sit_bot(
    table: TableState,
    style: Style,
    number: int,
    stack: int,
    random: Random,
    but: Collection[str] = (),
) -> None:
    bot = new_bot(style, {seat.name for seat in table.seating.seats}.union(but), random)
    table.seating.sit(Seat(bot.player_id, bot.name, style, number, stack))


def _first_stack(table: TableState, buy_in: int | None) -> int:
    least, most = table.settings.min_buy_in, table.settings.max_buy_in
    if buy_in is not None and not (type(buy_in) is int and least <= buy_in <= most):
        span = f"exactly {least}" if least == most else f"from {least} to {most}"
        raise errors.InvalidInput("buy_in", f"The buy-in at this table is {span}.")
    return buy_in or table.settings.starting_stack


def _stack_on_return(table: TableState, before: Seat, buy_in: int | None) -> int:
    """Never less than they left with, or leaving would be a way to pocket winnings."""
    if buy_in is None or buy_in <= before.stack or not table.settings.rebuys:
        return before.stack
    return _first_stack(table, buy_in)


def _require_on_table(table: TableState, number: int | None) -> None:
    if number is not None and not 0 <= number < table.seating.size:
        raise errors.InvalidInput("seat", f"This table's seats are 0 to {table.seating.size - 1}.")


def _pick(number: int | None, available: list[int]) -> int:
    if not available:
        raise errors.TableFull(
            "Every seat is taken. Wait for someone to leave or, where computer players give way, "
            "for the hand to end."
        )
    if number is not None and number not in available:
        raise errors.SeatTaken(f"Seat {number} is taken. Choose from {available}.")
    return available[0] if number is None else number
