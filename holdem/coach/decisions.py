"""One decision: the move to recommend, and the grade of any other.

Each function takes the view of the player to act, with their legal actions.
"""

from collections import defaultdict
from math import log

from msgspec.structs import asdict, replace

from holdem.bots.analysis.analyse import Analysis, Option, analyse
from holdem.bots.analysis.limit import COACH, Limit
from holdem.bots.analysis.opponents import NOBODY, labelled
from holdem.bots.prizes import Prizes
from holdem.coach import explanations, labels, notes
from holdem.coach.answers import (
    Against,
    AssumedRange,
    Choice,
    Grade,
    Method,
    RangeMove,
    RangeStrategy,
    Recommendation,
    ReviewedAction,
    ScenarioAnswer,
    Verdict,
)
from holdem.coach.facts import Facts
from holdem.equity.charting import chart, grid
from holdem.hand.actions import WAGERS, Action, Move, Street
from holdem.hand.view import HandView

# How far the gap between two moves' EVs may be out, as a share of the pot. By our EVs, some 19 in
# 20 of another solver's moves lose less: see `python -m tests.bench.trust pokerbench`.
ERRORS: dict[Street, float] = {"preflop": 0.05, "flop": 0.08, "turn": 0.08, "river": 0.06}
MULTIWAY_BLEND = 2  # times as much, since its tree leaves out much of the betting to come
ALIKE = 1.4  # a wager within this factor of one that was weighed is graded as that one
AS_GOOD = 0.01  # of the pot
SIZE_ERROR = 0.15  # of the best EV: what a good hand wins one way or another is less sure
SIZE_BLINDS = 0.3  # and by at least this much more
# A blunder loses half the pot, but at least the first of these in big blinds; or else the second.
BLUNDER_POTS, BLUNDER_BLINDS = 0.5, (1.5, 10)


def recommend(
    view: HandView,
    prizes: Prizes | None = None,
    against: Against | None = None,
    limit: Limit = COACH,
) -> Recommendation:
    """By default it is against `labels` if a player of one of the four styles is in the hand."""
    return _Lesson(view, prizes, against, limit).recommendation()


def review(
    view: HandView,
    played: Action,
    prizes: Prizes | None = None,
    against: Against | None = None,
    limit: Limit = COACH,
) -> Verdict:
    """The view is from just before the action."""
    return _Lesson(view, prizes, against, limit).verdict(played)


def range_strategy(
    view: HandView,
    prizes: Prizes | None = None,
    against: Against | None = None,
    limit: Limit = COACH,
) -> RangeStrategy:
    """What to do with every hand that the player may have here, whatever their own cards."""
    assert view.you is not None
    view = replace(view, you=replace(view.you, cards=()))
    return _range_strategy(view, _analyse(view, prizes, against, limit))


def _range_strategy(view: HandView, analysis: Analysis) -> RangeStrategy:
    assert view.to_act is not None
    held = analysis.ranges[view.to_act]
    # A range rules nothing out, but a chart has no use for the hands that are all but impossible.
    held = held * (held >= 0.02 * held.max())
    return RangeStrategy(
        turn=view.turn,
        seat=view.to_act,
        against=_against(analysis),
        method=_method(analysis),
        ranges=_charts(view, analysis),
        strategy=[
            RangeMove(move.type, move.to, _tidy(often @ held / held.sum(), 4), grid(often, held))
            for move, often in zip(analysis.moves, analysis.strategy, strict=True)
        ],
    )


def answer(
    view: HandView, played: Action | None, prizes: Prizes | None, against: Against | None
) -> ScenarioAnswer:
    """The whole range's strategy and, if the view has cards, the advice for them."""
    assert view.you is not None
    advice, whole_range = None, None
    if view.you.cards:
        decisions = _Lesson(view, prizes, against, COACH)
        advice = decisions.verdict(played) if played else decisions.recommendation()
        if advice.method != "best_reply":  # which values the player's own cards alone
            whole_range = _range_strategy(view, decisions.analysis)
    return ScenarioAnswer(
        **asdict(whole_range or range_strategy(view, prizes, against)),
        position=view.seat(view.you.seat).position,
        street=view.street,
        board=view.board,
        cards=view.you.cards or None,
        pot=view.pot,
        legal_actions=view.legal_actions,
        advice=advice,
    )


def likeliest(options: list[Option]) -> Option:
    """Folding is weighed against all ways of going on, and a call against all sizes of raise."""
    often = defaultdict[str, float](float)
    for option in options:
        often[option.move.type] += option.frequency
    often["fold"] = float(often["fold"] > 0.5)
    return max(options, key=lambda option: (often[option.move.type], option.frequency))


class _Lesson:
    def __init__(
        self, view: HandView, prizes: Prizes | None, against: Against | None, limit: Limit
    ) -> None:
        self._view, self._terms = view, (prizes, against, limit)
        self.analysis = _analyse(view, *self._terms)
        self._facts = facts = Facts(view, self.analysis.ranges, prizes)
        self._options = self.analysis.options(facts.holding)
        self._advised = likeliest(self._options)
        self._margin = ERRORS[view.street] * facts.matched_pot
        if view.board and facts.is_multiway:
            self._margin *= MULTIWAY_BLEND

    def recommendation(self) -> Recommendation:
        view, facts, analysis, move = self._view, self._facts, self.analysis, self._advised.move
        explanation = explanations.explain(facts, move)
        if analysis.sound:
            explanation += labels.explain(facts, move, analysis.sound.options(facts.holding))
        return Recommendation(
            turn=view.turn,
            seat=facts.own.seat,
            action=move,
            options=[
                Choice(each.move.type, each.move.to, _tidy(each.frequency, 4), _tidy(each.ev))
                for each in self._options
            ],
            against=_against(analysis),
            method=_method(analysis),
            exploitability=analysis.exploitability,
            margin=_tidy(self._margin / view.big_blind),
            range_equity=round(facts.equity, 4),
            ranges=_charts(view, analysis),
            explanation=explanation,
        )

    def verdict(self, action: Action) -> Verdict:
        view, facts = self._view, self._facts
        move = Move(action.type, action.to if action.type in WAGERS else None)
        played = self._as_option(move)
        loss = max(each.ev for each in (*self._options, played)) - played.ev
        grade = self._grade(played, loss)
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
            played=move,
            played_ev=_tidy(played.ev),
            ev_loss=_tidy(loss / view.big_blind),
            grade=grade,
            note=notes.note(facts, played, self._advised.move, grade, loss),
        )

    def _as_option(self, move: Move) -> Option:
        """A move that is unlike those that were weighed is solved for."""
        chips = self._facts.chips_for  # two wagers that both cover the opponents are the same

        def apart(option: Option) -> float:
            return abs(log(max(chips(option.move), 1) / max(chips(move), 1)))

        same_kind = [option for option in self._options if option.move.type == move.type]
        if same_kind and apart(nearest := min(same_kind, key=apart)) <= log(ALIKE):
            return Option(move, 0, nearest.ev) if apart(nearest) else nearest
        if move.type == "fold":
            return Option(move, 0, 0)
        tried = _analyse(self._view, *self._terms, trying=move)
        evs = {option.move: option.ev for option in tried.options(self._facts.holding)}
        # Two solves may share a range's winnings differently among its holdings. So the second
        # gives only the gap to the advised move, if it has that move.
        shift = self._advised.ev - evs.get(self._advised.move, self._advised.ev)
        return Option(move, 0, evs[move] + shift)

    def _grade(self, played: Option, loss: float) -> Grade:
        facts, blind = self._facts, self._view.big_blind
        if played.move.type == "fold" and not played.frequency and facts.has_the_nuts:
            return "blunder"  # however small the pot
        is_usual = any(o.frequency and o.move.type == played.move.type for o in self._options)
        allowed = self._margin if played is self._advised else AS_GOOD * facts.matched_pot
        if is_usual and loss <= allowed:
            return "best"
        ends_the_hand = self._view.street == "river" and played.move.type == "check"
        is_alike = is_usual or (played.ev > 0 and not ends_the_hand)
        unsure = SIZE_ERROR * (played.ev + loss) + max(2 * self._margin, SIZE_BLINDS * blind)
        if loss <= self._margin or played.frequency or (is_alike and loss <= unsure):
            return "close"
        least, most = (blinds * blind for blinds in BLUNDER_BLINDS)
        return "blunder" if loss >= min(max(BLUNDER_POTS * facts.pot, least), most) else "mistake"


def _analyse(
    view: HandView,
    prizes: Prizes | None,
    against: Against | None,
    limit: Limit,
    trying: Move | None = None,
) -> Analysis:
    opponents = NOBODY if against == "equilibrium" else labelled(view)
    return analyse(view, limit, prizes=prizes, opponents=opponents, trying=trying)


def _against(analysis: Analysis) -> Against:
    return "labels" if analysis.sound else "equilibrium"


def _method(analysis: Analysis) -> Method:
    return "best_reply" if analysis.sound else "push_fold" if analysis.is_push_or_fold else "solved"


def _charts(view: HandView, analysis: Analysis) -> list[AssumedRange]:
    return [
        AssumedRange(**asdict(chart(held, view.board)), seat=n, position=view.seat(n).position)
        for n, held in sorted(analysis.ranges.items())
    ]


def _tidy(figure: float, digits: int = 3) -> float:
    return round(float(figure), digits) + 0.0  # and never -0.0
