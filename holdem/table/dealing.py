"""Starts a table's next hand."""

from holdem import errors
from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.positions import Blinds
from holdem.hand.showdown import Wishes
from holdem.table import blinds, shows
from holdem.table.script import Script, by_seat
from holdem.table.seating import Seat
from holdem.table.state import TableState


def start_hand(table: TableState, script: Script) -> Hand:
    seating, settings, stacks = table.seating, table.settings, by_seat(script.stacks)
    script.check_table(settings, seating.by_number)
    # Before any seat changes, so that a refusal changes nothing, and a computer player who
    # replaces another posts what that one would have.
    dealt_in, places = _line_up(table, script)
    script.check_players(dealt_in)
    for number, seat in seating.by_number.items():
        if number in stacks:
            seat.stack = stacks[number]
            seating.announce(seat, "scripted")
        else:
            table.before_deal(seat)
    players = {number: seating.at(number) for number in dealt_in}
    _settle_debts(table, players, places, is_scripted=script.button is not None)
    stakes = table.next_stakes()
    posts = blinds.posts(settings, stakes, players, places)
    for seat in players.values():
        seat.dealt_in()
    spare = script.second_board if settings.run_it_twice else None
    cards = by_seat(script.hole_cards), script.board, spare
    table.last_holdings = shows.holdings(table.hand.record) if table.hand else {}
    table.rotation.count_hand(settings, len(players))
    table.hand = Hand.start(
        stakes,
        players,
        {number: seat.stack for number, seat in players.items()},
        places,
        posts,
        Deal.shuffled(list(players), table.random_source("deck"), *cards),
        table.hands_dealt + 1,
        wishes(table),
    )
    return table.hand


def wishes(table: TableState) -> Wishes:
    rules, seats = table.rules, table.seating.seats
    return Wishes(
        muck=tuple(seat.seat for seat in seats if rules.mucking and seat.choices.muck),
        run_it_twice=tuple(s.seat for s in seats if rules.run_it_twice and s.choices.run_it_twice),
    )


def _line_up(table: TableState, script: Script) -> tuple[list[int], Blinds]:
    """The seats that are dealt in, and where the button and the blinds are."""
    ready = table.next_players(by_seat(script.stacks))
    playing = {n: seat for n, seat in ready.items() if not seat.choices.wait_for_big_blind}
    if not table.has_enough_players(playing):
        playing = ready
    script.check_button(playing)
    if not table.has_enough_players(playing):
        script.check_players(playing)
        raise errors.NotEnoughPlayers(
            "A hand needs two players who have chips and are not sitting out, one of them a person."
        )
    waiting = {n: seat for n, seat in ready.items() if n not in playing}
    if script.button is not None:
        places = blinds.behind(script.button, playing, waiting)
    elif table.hand:
        places = blinds.following(table.hand.record, playing, waiting, table.seating.size)
    else:
        places = blinds.behind(table.first_button(playing), playing, waiting)
    return [n for n in ready if n in playing or n == places.big], places


def _settle_debts(
    table: TableState, players: dict[int, Seat], places: Blinds, is_scripted: bool
) -> None:
    """Charge those whom the big blind passes, and forgive those who need not pay."""
    if is_scripted or len(players) == 2:
        forgiven = list(players.values())
    else:
        forgiven = [players[n] for n in (places.small, places.big) if n is not None]
        # Moving to the small blind's seat does not pay for the big blind that it put off.
        forgiven = [s for s in forgiven if s.seat == places.big or not s.skipped_big_blind]
    if not table.settings.missed_blinds:
        forgiven += [seat for seat in table.seating.seats if not seat.has_moved]
    if table.hand and not is_scripted:
        absent = [seat for seat in table.seating.seats if seat.seat not in players]
        blinds.note_missed(table.hand.record, places.big, absent)
    for seat in forgiven:
        seat.missed = None
