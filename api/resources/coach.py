from collections.abc import Callable, Iterator
from typing import Any

from api.http.caller import Caller, limits, service
from api.http.routes import Blueprint, drawn, refuses, token_required
from api.http.slow_requests import calculate, calculate_each, solve
from api.http.table_access import read, read_hand
from api.jobs import coaching
from api.jobs.pool import job
from api.resources.paths import HAND
from api.schemas import coach as schemas
from api.schemas.pages import Page
from api.schemas.scenarios import Question, RecommendationRequest, SpotRecommendation
from api.schemas.solutions import Solution, SolutionRequest
from api.text.coach import draw_recommendation, draw_review, draw_spot
from api.text.solutions import draw_solution
from holdem import solver
from holdem.coach.answers import Recommendation, ScenarioAnswer, Verdict
from holdem.solver.request import SolvedSpot, SolveRequest

blp = Blueprint("Coach", __name__, description="What to do, why, and where your chips went.")


@blp.get(f"{HAND}/recommendation")
@token_required
@blp.arguments(schemas.RecommendationQuery, location="query")
@drawn(draw_recommendation)
@blp.response(200, schemas.Recommendation)
@refuses("forbidden", "not_your_turn", "hand_complete", "solver_unavailable")
def get_recommendation(
    caller: Caller, query: dict[str, Any], table_id: str, hand: int | None
) -> Recommendation:
    """Ask the coach what to do

    For your present turn or, with `turn`, an earlier one. One turn always gets the same answer.
    Against other people it is `forbidden` until the hand is complete, unless the table has
    `live_coach` on or is a sandbox.
    """

    def prepare() -> Callable[[], Recommendation]:
        saved = read(caller, table_id)
        view = read_hand(caller, saved, hand)
        asked = query.get("turn"), query.get("against")
        return coaching.recommendation(service().database, saved.table, view, *asked)

    return calculate(caller, prepare, key=table_id)


@blp.get(f"{HAND}/review")
@token_required
@blp.arguments(schemas.ReviewQuery, location="query")
@drawn(draw_review)
@blp.response(200, schemas.Review)
@refuses("forbidden", "hand_in_progress", "solver_unavailable")
def get_review(caller: Caller, query: dict[str, Any], table_id: str, hand: int | None) -> Page:
    """Review your play of a hand

    Each decision is graded by the chips that it stood to lose, from what you could see then. How
    the hand came out plays no part.
    """

    def prepare() -> Iterator[Callable[[], Verdict]]:
        saved = read(caller, table_id)
        view = read_hand(caller, saved, hand)
        return coaching.review(service().database, saved.table, view, query.get("against"))

    return Page(calculate_each(caller, prepare, key=table_id), None)


@blp.post("/v1/recommendations")
@token_required
@blp.arguments(RecommendationRequest)
@drawn(draw_spot)
@blp.response(200, SpotRecommendation)
@refuses("solver_unavailable")
def recommend(caller: Caller, question: Question) -> ScenarioAnswer:
    """Ask the coach about any spot

    Without `cards`, it is a chart for any seat, depth and action. It reads no table, so a table's
    `live_coach` has no say over it. Nothing is stored, and one request always gets one answer.
    """
    solver.require()
    scenario, prizes, against = question
    work = job("holdem.coach.decisions:answer", *scenario.decision(), prizes, against)
    key = scenario.stakes, *scenario.stacks  # other turns of the hand reuse its solves
    found: ScenarioAnswer = calculate(caller, lambda: work, key)
    return found


@blp.post("/v1/solutions")
@token_required
@blp.arguments(SolutionRequest)
@drawn(draw_solution)
@blp.response(200, Solution)
@refuses("solver_unavailable")
def solve_endgame(caller: Caller, spot: SolveRequest) -> SolvedSpot:
    """Solve a flop, turn or river

    It takes from milliseconds to about half a minute. A flop that is too large to solve exactly is
    sampled, and a spot that is too large for that is refused at once. Nothing is stored, but
    another `line` of a street that was just solved is answered from a cache.
    """
    limits().solutions.require_room(caller.identity)  # or a flood would be checked for nothing
    calculate(caller, lambda: job("holdem.solver.library:check", spot))
    solved: SolvedSpot = solve(caller, job("holdem.solver.library:answer", spot))
    return solved
