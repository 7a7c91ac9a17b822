from collections.abc import Callable
from random import Random
from typing import Any, cast

from api.http.caller import Caller
from api.http.routes import Blueprint, drawn, no_token, refuses, token_required
from api.http.slow_requests import calculate
from api.http.table_access import read, read_hand
from api.jobs.pool import job
from api.resources.paths import HAND
from api.schemas import hands, odds, tournaments
from api.text.odds import draw_advice, draw_best_hand, draw_equities, draw_icm
from holdem import BestHand, best_hand
from holdem.coach.answers import RangedAdvice
from holdem.equity.results import Equities, PrizeEquities
from holdem.randomness import random_source

blp = Blueprint(
    "Odds", __name__, description="The numbers behind a decision, and three calculators."
)


@blp.get(f"{HAND}/advice")
@token_required
@blp.arguments(hands.TurnQuery, location="query")
@drawn(draw_advice)
@blp.response(200, odds.Advice)
@refuses("forbidden")
def get_advice(
    caller: Caller, query: dict[str, Any], table_id: str, hand: int | None
) -> RangedAdvice:
    """Get advice for your seat

    Pot odds, draws and equity, worked out only from what you may see. With `turn`, from what you
    could see then.
    """

    def prepare() -> Callable[[], RangedAdvice]:
        saved = read(caller, table_id)
        view = read_hand(caller, saved, hand, query.get("turn"))
        seed = saved.table.settings.seed
        random = Random() if seed is None else random_source(seed, view.number, view.turn, "equity")
        return job("holdem.coach.advice:ranged_advice", view, random)

    return calculate(caller, prepare)


@blp.post("/v1/evaluations")
@no_token
@blp.arguments(odds.EvaluationRequest)
@drawn(draw_best_hand)
@blp.response(200, hands.BestHand)
def evaluate_cards(caller: Caller, body: dict[str, Any]) -> BestHand:
    """Find the best five cards"""
    return best_hand(body["cards"])


@blp.post("/v1/equities")
@no_token
@blp.arguments(odds.EquityRequest)
@drawn(draw_equities)
@blp.response(200, odds.Equities)
def calculate_equities(caller: Caller, body: dict[str, Any]) -> Equities:
    """Work out equities

    Of hands, or of ranges. Exact where the runouts are few enough to count, and otherwise sampled.
    """
    board = body.get("board", [])
    if "ranges" in body:
        work = job("holdem.equity.equity:range_equities", body["ranges"], board, Random())
    else:
        work = job("holdem.equity.equity:equities", body["hands"], board, Random())
    return cast(Equities, calculate(None, lambda: work))


@blp.post("/v1/icm")
@no_token
@blp.arguments(tournaments.IcmRequest)
@drawn(draw_icm)
@blp.response(200, tournaments.PrizeEquities)
def calculate_icm(caller: Caller, body: dict[str, Any]) -> PrizeEquities:
    """Work out what stacks are worth in prizes

    Exact for a final table, and sampled for a field that is too large. Players with no chips share
    the last places.
    """
    work = job("holdem.tournament.icm:icm", body["stacks"], body["payouts"], Random())
    return cast(PrizeEquities, calculate(None, lambda: work))
