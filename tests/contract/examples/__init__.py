"""Records the contract's examples from a real server: `python -m tests.contract.examples`.

Replies come from people at a sandbox with scripted deals, so no change to a bot alters them.
The first request offered for an operation is the one that Swagger UI fills in.
"""

import tempfile
from pathlib import Path

from tests.contract.examples.accounts import account, sign_up
from tests.contract.examples.calculators import calculators
from tests.contract.examples.clubs import club
from tests.contract.examples.coach import coach, without_numba
from tests.contract.examples.play import afterwards, first_game, game_night, seating, showdown
from tests.contract.examples.records import records
from tests.contract.examples.refusals import LIMIT, bad_requests, conflicts
from tests.contract.examples.service import service
from tests.contract.examples.study import MAX_HANDS, study
from tests.contract.examples.tournaments import tournament
from tests.contract.recorder import Recorder
from tests.support.server import Server

HEADING = "# Recorded from a real server by `make openapi`. Edit tests/contract/examples/.\n"


def record():
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder) / "holdem.db"
        settings = {
            "max_tables": LIMIT,
            "max_streams": LIMIT,
            "max_imported_hands": MAX_HANDS,
            "solver_effort": 1,
        }
        with Server(f"sqlite:///{database}", **settings) as server:
            api = Recorder(server.url)
            first_game(api)
            ada = api.call("createPlayer", None, {"name": "Ada"}, keep="A new player")
            ben = api.call("createPlayer", None, {"name": "Ben"})
            table = seating(api, ada, ben)
            showdown(api, ada, ben, table)
            records(api, ada, table)
            afterwards(api, ada, ben, table)
            game_night(api, ada, ben)
            coach(api, ada, ben)
            study(api)
            tournament(api, ada, ben)
            club(api)
            conflicts(api, ada, ben)
            bad_requests(api, ada, table)
            calculators(api)
            account(api)
            sign_up(api, folder)
            without_numba(api, folder)
            service(api, ada, table, database)
            return api.finished()
