"""One decision: the move to recommend, and the grade of any other."""

from msgspec.structs import asdict, replace

from holdem.bots import expert
from holdem.bots.prizes import Prizes
from holdem.coach import explanations, notes
from holdem.coach.answers import (
    AssumedRange,
    Choice,
    Grade,
    Recommendation,
    ReviewedAction,
    Verdict,
)
from holdem.coach.facts import Facts
from holdem.coach.table_reading import as_the_river_began, likely_ranges
from holdem.coach.values import Values
from holdem.equity.charting import chart
from holdem.equity.holdings import index_of
from holdem.hand.actions import WAGERS, Action, Move
from holdem.hand.view import HandView
from holdem.solver.blueprint.situations import betting_now
from holdem.solver.endgame.river import solve_river
from holdem.solver.estimate import estimate
from holdem.solver.plans import Plan

_REMNANT = 0.04  # a rarer move is left over from training, and no part of the strategy
AS_GOOD = 0.01  # of the pot
# A blunder loses half the pot, but at least the first of these in big blinds; or else the second.
BLUNDER_POTS, BLUNDER_BLINDS = 0.5, (1.5, 10)
# How far equity may be from the price before a plan that goes the other way is not believed.
_DOUBT, _DOUBT_WITH_BETS_TO_COME = 0.07, 0.2


class Lesson:
    def __init__(self, view: HandView, prizes: Prizes | None = None) -> None:
        assert view.you is not None
        plan = expert.plan(view, prizes)
        if plan.method == "solved" and view.street == "river":
            river = solve_river(view, as_the_river_began(view))
            plan = replace(
                river.plan(index_of(view.you.cards)), exploitability=river.exploitability
            )
            ranges = river.ranges
        else:
            ranges = likely_ranges(view)
        self._facts = facts = Facts(view, ranges, prizes)
        if _defies_the_odds(plan := _without_remnants(plan), facts):
            plan = estimate(view, betting_now(view), ranges, facts.risk_premium(facts.call))
        self._plan, self._values = plan, Values(facts, plan)

    def recommendation(self) -> Recommendation:
        facts, plan, values, view = self._facts, self._plan, self._values, self._facts.view
        is_estimate = plan.method == "estimate" or facts.is_multiway
        return Recommendation(
            turn=view.turn,
            seat=facts.own.seat,
            action=values.best,
            options=[
                Choice(o.move.type, o.move.to, round(o.frequency, 4), _tidy(values.of(o.move).ev))
                for o in plan.options
            ],
            method="estimate" if is_estimate else plan.method,
            exploitability=None if is_estimate else plan.exploitability,
            margin=_tidy(values.margin / view.big_blind),
            range_equity=round(facts.equity, 4),
            ranges=[
                AssumedRange(
                    **asdict(chart(held, view.board)), seat=seat, position=view.seat(seat).position
                )
                for seat, held in sorted(facts.ranges.items())
            ],
            explanation=explanations.explain(facts, values.best, is_estimate),
        )

    def verdict(self, action: Action) -> Verdict:
        facts, values, view = self._facts, self._values, self._facts.view
        played = Move(action.type, action.to if action.type in WAGERS else None)
        value = values.of(played)
        grade, loss = self._grade(played, values.most - value.ev), values.most - value.ev
        as_option = values.as_option(played)
        often = sum(option.frequency for option in self._plan.options if option.move == as_option)
        since = max((a.turn + 1 for a in view.actions if a.seat == action.seat), default=0)
        return Verdict(
            **asdict(self.recommendation()),
            street=view.street,
            cards=facts.cards,
            board=view.board,
            pot=view.pot,
            actions=[
                ReviewedAction(**asdict(each), position=view.seat(each.seat).position)
                for each in (*view.actions[since:], action)
            ],
            played=played,
            played_ev=_tidy(value.ev),
            ev_loss=_tidy(loss / view.big_blind),
            grade=grade,
            note=notes.note(facts, as_option, values.best, grade, loss, often, value.is_estimate),
        )

    def _grade(self, played: Move, loss: float) -> Grade:
        facts = self._facts
        kinds = {option.move.type for option in self._plan.options if option.frequency}
        if played.type in kinds and loss <= AS_GOOD * facts.pot:
            return "best"
        if played.type == "fold" and "fold" not in kinds and facts.has_the_nuts:
            return "blunder"  # however small the pot
        if loss <= self._values.margin or self._values.is_mixed(played):
            return "close"
        least, most = (blinds * facts.view.big_blind for blinds in BLUNDER_BLINDS)
        return "blunder" if loss >= min(max(BLUNDER_POTS * facts.pot, least), most) else "mistake"


def _without_remnants(plan: Plan) -> Plan:
    kept = [option.frequency * (option.frequency >= _REMNANT) for option in plan.options]
    options = (replace(o, frequency=f / sum(kept)) for o, f in zip(plan.options, kept, strict=True))
    return replace(plan, options=tuple(options))


def _defies_the_odds(plan: Plan, facts: Facts) -> bool:
    """A blueprint lumps holdings together, so now and then it is plainly wrong for one of them."""
    if plan.method != "blueprint" or not facts.call:
        return False
    played = {option.move.type for option in plan.options if option.frequency}
    edge = facts.equity - facts.price
    if "fold" in played:
        doubt = _DOUBT if facts.ends_the_betting else _DOUBT_WITH_BETS_TO_COME
        if facts.has_the_nuts or (edge > doubt and (facts.view.board or facts.is_last_bet)):
            return True
    may_gain = facts.has_implied_odds or (facts.is_last_bet and facts.behind)
    doubt = _DOUBT_WITH_BETS_TO_COME if may_gain else _DOUBT
    return "call" in played and edge < -doubt and bool(facts.wagers)


def _tidy(figure: float) -> float:
    return round(figure, 3) + 0.0  # and never -0.0
