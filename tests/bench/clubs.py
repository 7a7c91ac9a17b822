"""What a club's standings cost, after few games and after many."""

from contextlib import closing
from random import Random
from statistics import median

from api.store import standings as store
from api.store.database import connect
from api.wall_clock import now
from holdem.randomness import new_id
from tests.bench.report import compare, interleaved
from tests.bench.wire import Connection
from tests.support.client import Client
from tests.support.clubs import club_of, id_of
from tests.support.server import Server

MEMBERS, AT_A_TABLE, REQUESTS = 20, 6, 30
SEASON = {"name": "All", "starts_at": "2020-01-01", "ends_at": "2999-01-01"}


async def standings(databases):
    for kind in databases.kinds:
        with Server(databases.new(kind)) as small, Server(databases.new(kind)) as large:
            measures = [*_after(large, 10_000), *_after(small, 100)]
            times = await interleaved(*measures)
        for span, many, few in zip(("All-time", "A season's"), times[:2], times[2:], strict=True):
            work = f"{span} standings after 10,000 games, against 100: {kind}"
            compare(work, many, few, "ms", at_most=3)


def _after(server, games):
    """The results are stored as the end of a game stores them, but no hand is played."""
    club, members = club_of(Client(server.url), *(f"Player {n}" for n in range(MEMBERS)))
    season, random = members[0].post(f"{club}/seasons", SEASON)["id"], Random(0)
    with closing(connect(server.database_url)) as database:
        for _ in range(games // 100):
            with database.write() as connection:
                for _ in range(100):
                    results = [
                        store.Result(player_id=each.id, games=1, hands=100, net=50 * (-1) ** seat)
                        for seat, each in enumerate(random.sample(members, AT_A_TABLE))
                    ]
                    store.record(connection, id_of(club), new_id(), now(), results)

    def reading(query):
        async def measure():
            client = await Connection.to(server.url, members[0].token)
            for _ in range(REQUESTS):
                page = await client.send("GET", f"{club}/standings{query}")
            client.close()
            assert sum(row["games"] for row in page["items"]) == games * AT_A_TABLE
            return median(client.seconds) * 1e3

        return measure

    return reading(""), reading(f"?season={season}")
