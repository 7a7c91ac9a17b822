"""Each player's latest drills."""

from sqlalchemy import Connection, delete, insert, select, update

from api.store.codec import Codec
from api.store.schema import drills
from holdem.errors import NotFound, StaleTurn
from holdem.study.drills import Drill

KEPT = 50  # for each player

_DRILL, _ROW = Codec(Drill), drills.c


def add(connection: Connection, player_id: str, drill: Drill) -> None:
    row = {"player_id": player_id, "id": drill.id, "answered": 0, "drill": _DRILL.pack(drill)}
    connection.execute(insert(drills), row)
    own = select(_ROW.key).where(_ROW.player_id == player_id).order_by(_ROW.key.desc())
    connection.execute(delete(drills).where(_ROW.key.in_(own.offset(KEPT))))


def find(connection: Connection, player_id: str, drill_id: str) -> Drill:
    one = select(_ROW.drill).where(_ROW.player_id == player_id, _ROW.id == drill_id)
    if not (stored := drill_id.isalnum() and connection.scalar(one)):
        raise NotFound(f"You have no such drill. Only your latest {KEPT} are kept.")
    return _DRILL.unpack(stored)


def advance(connection: Connection, player_id: str, drill: Drill) -> None:
    answered = drill.score.answered
    before = _ROW.player_id == player_id, _ROW.id == drill.id, _ROW.answered == answered - 1
    changes = {"answered": answered, "drill": _DRILL.pack(drill)}
    if not connection.execute(update(drills).where(*before).values(changes)).rowcount:
        raise StaleTurn("That spot has just been answered. Read the drill again.")
