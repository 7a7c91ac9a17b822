"""The headers of replies."""

from typing import Any

from api.contract.references import reference


def _header(description: str, required: bool = True, **schema: Any) -> dict[str, Any]:
    schema = {"type": "string", **schema}
    return {"description": description, "required": required, "schema": schema}


HEADERS = {
    "Content-Disposition": _header("A name for the file."),
    "Idempotent-Replayed": _header(
        "`true` if this is the first reply again, to a repeated `Idempotency-Key`.",
        required=False,
        const="true",
    ),
    "Location": _header("The path of what was made.", format="uri-reference"),
    "Retry-After": _header("Seconds to wait before trying again.", type="integer", minimum=1),
    "WWW-Authenticate": _header("The scheme to use: `Bearer`."),
    "X-Request-ID": _header(
        "Names the request in the server's log. Send one, of up to 64 letters, digits and `_.=-`, "
        "to choose it. A request that is not valid HTTP may get none.",
        required=False,
    ),
}

_BY_OPERATION = {
    "createTable": ["Location"],
    "dealHand": ["Location"],
    "exportHistory": ["Content-Disposition"],
}
_BY_STATUS = {401: ["WWW-Authenticate"], 429: ["Retry-After"], 503: ["Retry-After"]}


def of_success(operation_id: str, idempotent: bool) -> dict[str, Any]:
    replayed = ["Idempotent-Replayed"] if idempotent else []
    return _references(*_BY_OPERATION.get(operation_id, ()), *replayed)


def of_error(status: int) -> dict[str, Any]:
    return _references(*_BY_STATUS.get(status, ()))


def _references(*names: str) -> dict[str, Any]:
    return {name: reference("headers", name) for name in (*names, "X-Request-ID")}
