from types import SimpleNamespace

from flask import Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from api.error_codes import KINDS
from api.errors import Unavailable
from api.http.blueprint import Blueprint
from api.http.context import service
from api.schemas import service as schemas
from api.server import metrics
from api.text.lists import draw_fields
from holdem.errors import NotFound

blp = Blueprint("Service", __name__, description="Health, metrics, and what each error means.")

_METRICS = {
    "responses": {
        200: {
            "description": "In Prometheus's text format.",
            "content": {"text/plain": {"schema": {"type": "string"}}},
        }
    }
}


@blp.operation("GET /healthz", token="unmetered", reply=schemas.Health)
def check_health() -> SimpleNamespace:
    """Check that the process is alive"""
    return SimpleNamespace(status="ok")


@blp.operation("GET /readyz", token="unmetered", reply=schemas.Health, refusals=["unavailable"])
def check_readiness() -> SimpleNamespace:
    """Check that the process can serve

    It can while its database answers and takes writes, and it is not stopping.
    """
    if service().stopping.is_set():
        raise Unavailable("This process is stopping.")
    if service().heartbeat.has_stopped:
        raise Unavailable("The database takes no writes. It may be away, locked or full.")
    with service().database.read() as connection:
        connection.exec_driver_sql("SELECT version_num FROM alembic_version").all()
    return SimpleNamespace(status="ok")


@blp.operation("GET /metrics", token="unmetered", doc=_METRICS)
def get_metrics() -> Response:
    """Read the metrics

    Summed over the workers of this server.
    """
    return Response(metrics.exposition(), content_type=CONTENT_TYPE_PLAIN_0_0_4)


@blp.operation(
    "GET /problems/<code>",
    token="unmetered",
    reply=schemas.ProblemExplanation,
    drawing=draw_fields,
    refusals=["not_found"],
)
def explain_problem(code: str) -> SimpleNamespace:
    """Explain an error

    Every error's `type` leads here.
    """
    if code not in KINDS:
        raise NotFound("No error has that code.")
    return SimpleNamespace(code=code, **KINDS[code]._asdict())
