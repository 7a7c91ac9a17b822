from types import SimpleNamespace

from flask import Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from api.error_codes import ERROR_CODES
from api.errors import Unavailable
from api.http.caller import service
from api.http.routes import TEXT, Blueprint, drawn, refuses
from api.schemas import service as schemas
from api.server import metrics
from api.text.lists import draw_fields
from holdem.errors import NotFound

blp = Blueprint("Service", __name__, description="Health, metrics, and what each error means.")


@blp.get("/healthz")
@blp.response(200, schemas.Health)
def check_health() -> SimpleNamespace:
    """Check that the process is alive"""
    return SimpleNamespace(status="ok")


@blp.get("/readyz")
@blp.response(200, schemas.Health)
@refuses("unavailable")
def check_readiness() -> SimpleNamespace:
    """Check that the process can serve

    It is ready while its database takes reads and writes, and it is not shutting down.
    """
    if service().stopping.is_set():
        raise Unavailable("This process is stopping.")
    if service().heartbeat.has_stopped:
        raise Unavailable("The database takes no writes. It may be away, locked or full.")
    with service().database.read() as connection:
        connection.exec_driver_sql("SELECT version_num FROM alembic_version").all()
    return SimpleNamespace(status="ok")


@blp.get("/metrics")
@blp.response(200, TEXT, content_type="text/plain", description="Metrics in Prometheus's format.")
def get_metrics() -> Response:
    """Read the metrics

    Summed over the workers of this server.
    """
    return Response(metrics.exposition(), content_type=CONTENT_TYPE_PLAIN_0_0_4)


@blp.get("/problems/<code>")
@drawn(draw_fields)
@blp.response(200, schemas.ProblemExplanation)
def explain_problem(code: str) -> SimpleNamespace:
    """Explain an error

    Every error's `type` leads here.
    """
    if code not in ERROR_CODES:
        raise NotFound("No error has that code.")
    return SimpleNamespace(code=code, **ERROR_CODES[code]._asdict())
