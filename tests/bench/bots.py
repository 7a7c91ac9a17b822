"""How long a computer player takes to decide."""

from time import process_time, thread_time_ns

from holdem import Options, Script, Table
from holdem.arena.entrants import StatelessEntrant
from holdem.arena.match import Match
from holdem.bots.strategy import decide
from holdem.hand.view import view_hand
from holdem.players import STYLES

HANDS = 5_000


def decision_microseconds():
    """At an ordinary table, with the system's random source, as the server plays."""
    table = Table.open("host", "Host", Options(bot_styles=(*STYLES, STYLES[0]), sandbox=True))
    reads = {seat.seat: seat.tally for seat in table.seating.seats}
    microseconds = []
    for _ in range(HANDS):
        table.deal("host", Script(stacks=[1000] * 6))
        while seat := table.to_act:
            view = view_hand(table.hand, seat.player_id)
            random = table.random_source("decision")
            start = thread_time_ns()
            move = decide(seat.style or "loose_passive", view, reads, random)
            microseconds.append((thread_time_ns() - start) / 1000)
            table.act(seat.player_id, move)
        table.seating.outbox.clear()
    return microseconds


def thinking_times(style, others, hands=120):
    """The milliseconds of each decision of an expert or a shark, and the hands in a second."""
    milliseconds, began = [], process_time()

    def timed(view, reads, random):
        start = process_time()
        move = decide(style, view, reads, random)
        milliseconds.append((process_time() - start) * 1e3)
        return move

    for session in Match((StatelessEntrant(style, timed), *others), hands, seed=1).sessions:
        session.run()
    return milliseconds, hands / (process_time() - began)
