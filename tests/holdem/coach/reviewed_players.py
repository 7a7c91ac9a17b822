"""Players of each style, whose every decision the coach reviews."""

from random import Random

from holdem import Move, Options, Script, Table, play_bots
from holdem.bots.strategy import decide
from holdem.coach.decisions import recommend, review
from holdem.hand.actions import Wager
from holdem.hand.view import view_hand


def move_of(style, view, random):
    if style == "coached":
        return recommend(view).action
    if style != "random":
        return decide(style, view, {}, random)
    legal = random.choice(view.legal_actions)
    return Move(legal.type, random.randint(legal.min, legal.max) if type(legal) is Wager else None)


def hands_of(style, hands, seed=1, **options):
    """Each hand's record and the pupil's decisions, as (view, action). Each has a new table."""
    random = Random(seed)
    for number in range(hands):
        table = Table.open("Ada", "Ada", Options(sandbox=True, seed=seed << 20 | number, **options))
        table.deal("Ada", Script(button=number % table.settings.size))
        play_bots(table)
        decisions = []
        while table.to_act:
            view = view_hand(table.hand, "Ada")
            table.act("Ada", move_of(style, view, random))
            decisions.append((view, table.hand.record.actions[view.turn]))
            play_bots(table)
        yield table, decisions


def verdicts_of(style, hands, seed=1, **options):
    """A list for each hand."""
    for _, decisions in hands_of(style, hands, seed, **options):
        yield [review(*decision) for decision in decisions]
