from collections.abc import Callable
from itertools import islice
from types import SimpleNamespace
from typing import Any, NamedTuple

from flask import url_for
from msgspec.structs import replace
from sqlalchemy import Connection

from api.errors import IdempotencyKeyReused, NoMistakes
from api.http.caller import Caller, service
from api.http.routes import Blueprint, drawn, idempotent, refuses, token_required
from api.http.slow_requests import calculate_each
from api.jobs import coaching
from api.jobs.pool import job
from api.jobs.reviewing import own_hand
from api.play import idempotency
from api.play.idempotency import DRILL_PREFIX
from api.resources.paths import LOCATION
from api.schemas import drills as schemas
from api.store import receipts
from api.store.codec import Codec
from api.store.study import drills, reviews
from api.store.study.hands import Selection
from api.text.study import draw_drill
from api.wall_clock import now
from holdem import solver
from holdem.coach.answers import Verdict
from holdem.errors import StaleTurn
from holdem.randomness import new_id
from holdem.study.drills import Drill, Spot, Topic

WORST_HANDS = 100  # whose mistakes come back


class DrillState(NamedTuple):
    """A drill after a request, as the request's receipt stores it."""

    drill: Drill
    verdict: Verdict | None = None


_STATE = Codec(DrillState)

blp = Blueprint("Drills", __name__, description="Spots to decide, each graded by the coach.")


@blp.post("/v1/drills")
@token_required
@blp.arguments(schemas.DrillRequest)
@idempotent
@drawn(draw_drill)
@blp.response(201, schemas.Drill, headers=LOCATION)
@refuses("no_mistakes", "solver_unavailable")
def start_drill(caller: Caller, body: dict[str, Any]) -> tuple[Drill, dict[str, str]]:
    """Start a drill

    Close decisions come more often than obvious ones. `mistakes` brings back your own, the worst
    first, from the hands that have been reviewed. Your latest 50 drills are kept.
    """

    def start() -> DrillState:
        drill_id, topic, seed = new_id(), body["topic"], body.get("seed")
        if not (spot := _spot(caller, drill_id, topic, seed, 0)):
            raise NoMistakes("No mistake of yours has been found yet. Ask for GET /v1/me/leaks.")
        return DrillState(Drill(drill_id, topic, seed, now(), spot))

    drill, _ = _once(caller, start, drills.add)
    return drill, {"Location": url_for(".get_drill", drill_id=drill.id)}


@blp.get("/v1/drills/<drill_id>")
@token_required
@drawn(draw_drill)
@blp.response(200, schemas.Drill)
def get_drill(caller: Caller, drill_id: str) -> Drill:
    """See a drill"""
    return _find(caller, drill_id)


@blp.post("/v1/drills/<drill_id>/answers")
@token_required
@blp.arguments(schemas.DrillAnswerRequest)
@idempotent
@drawn(draw_drill)
@blp.response(200, schemas.DrillAnswer)
@refuses("illegal_action", "amount_out_of_range", "stale_turn", "solver_unavailable")
def answer_drill(caller: Caller, body: dict[str, Any], drill_id: str) -> SimpleNamespace:
    """Decide a drill's spot

    Send an action, as at a table. The reply has its grade, and the next spot.
    """

    def answer() -> DrillState:
        drill = _find(caller, drill_id)
        asked, view = drill.question, drill.spot
        if body["number"] not in (None, view.number) or body["turn"] not in (None, view.turn):
            raise StaleTurn(f"The drill is at `number` {view.number}, `turn` {view.turn}.")
        action = asked.action_for(body["move"])
        review = job("holdem.coach.decisions:review", view, action, asked.prizes)
        (verdict,) = calculate_each(caller, lambda: iter([review]), key=drill_id)
        spot = _spot(caller, drill_id, drill.topic, drill.seed, view.number) or asked
        score = drill.score.after(verdict)
        return DrillState(replace(drill, dealt_at=now(), question=spot, score=score), verdict)

    drill, verdict = _once(caller, answer, drills.advance)
    shown = {name: getattr(drill, name) for name in ("id", "topic", "score", "spot")}
    return SimpleNamespace(**shown, verdict=verdict)


def _find(caller: Caller, drill_id: str) -> Drill:
    with service().database.read() as connection:
        return drills.find(connection, caller.me.id, drill_id)


def _spot(caller: Caller, key: str, topic: Topic, seed: int | None, number: int) -> Spot | None:
    if topic != "mistakes":
        work = job("holdem.study.dealing:deal", topic, seed, number)
        spots: list[Spot] = calculate_each(caller, lambda: iter([work]), key)
        return spots[0]
    database = service().database
    worst = islice(reviews.with_mistakes(database, Selection(caller.me.id)), WORST_HANDS)
    if not (turns := [(hand.id, each.turn) for hand, mistakes in worst for each in mistakes]):
        return None
    hand_id, turn = turns[number % len(turns)]
    hand = own_hand(database, caller.me.id, hand_id)
    return Spot.of(view := hand.view(turn), coaching.prizes_at(database, hand.table, view))


def _once(
    caller: Caller, work: Callable[[], DrillState], store: Callable[[Connection, str, Drill], None]
) -> DrillState:
    database, claim = service().database, caller.claim
    try:
        with database.read() as connection:
            if claim and receipts.find(connection, claim):  # first, since the work is slow
                raise IdempotencyKeyReused
        solver.require()
        state = work()
        with database.write() as connection:
            if claim:
                receipts.add(connection, claim, DRILL_PREFIX + _STATE.pack(state), now())
            store(connection, caller.me.id, state.drill)
    except (IdempotencyKeyReused, StaleTurn) as refusal:
        return _STATE.unpack(idempotency.find(database, claim, refusal).removeprefix(DRILL_PREFIX))
    return state
