from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from api.http.blueprint import Blueprint
from api.http.caller import Caller
from api.http.costly import calculate
from api.http.paths import HAND
from api.http.table_access import READING, read, read_hand
from api.schemas import hands, odds, tournaments
from api.text.odds import draw_advice, draw_best_hand, draw_equities, draw_icm
from holdem import BestHand, best_hand
from holdem.chance import chance
from holdem.coach.answers import RangedAdvice
from holdem.coach.questions import advise, range_equities
from holdem.equity.equity import Equities, equities
from holdem.tournament.icm import PrizeEquities, icm

blp = Blueprint(
    "Odds", __name__, description="The numbers behind a decision, and three calculators."
)


@blp.operation(
    f"GET {HAND}/advice",
    query=hands.TurnQuery,
    reply=odds.Advice,
    drawing=draw_advice,
    refusals=[*READING, "forbidden"],
)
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
        random = Random() if seed is None else chance(seed, view.number, view.turn, "equity")
        return partial(advise, view, random)

    return calculate(caller, prepare)


@blp.operation(
    "POST /v1/evaluations",
    token="none",
    body=odds.EvaluationRequest,
    reply=hands.BestHand,
    drawing=draw_best_hand,
)
def evaluate_cards(body: dict[str, Any]) -> BestHand:
    """Find the best five cards"""
    return best_hand(body["cards"])


@blp.operation(
    "POST /v1/equities",
    token="none",
    body=odds.EquityRequest,
    reply=odds.Equities,
    drawing=draw_equities,
)
def calculate_equities(body: dict[str, Any]) -> Equities:
    """Work out equities

    Of hands, or of ranges. Exact where the runouts are few enough to count, and otherwise sampled.
    """
    board = body.get("board", [])
    if "ranges" in body:
        work = partial(range_equities, body["ranges"], board, Random())
    else:
        work = partial(equities, body["hands"], board, Random())
    return calculate(None, lambda: work)


@blp.operation(
    "POST /v1/icm",
    token="none",
    body=tournaments.IcmRequest,
    reply=tournaments.PrizeEquities,
    drawing=draw_icm,
)
def calculate_icm(body: dict[str, Any]) -> PrizeEquities:
    """Work out what stacks are worth in prizes

    Exact for a final table, and sampled for a field that is too large. Players with no chips share
    the last places.
    """
    return calculate(None, lambda: partial(icm, body["stacks"], body["payouts"], Random()))
