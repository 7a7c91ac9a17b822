"""One decorator that states a route's contract, and holds its requests to it."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import wraps
from typing import Any, Literal, TypeVar

import flask_smorest
from flask import Response, request
from marshmallow import Schema, ValidationError

from api import contract
from api.contract import Drawing, Operation, Token
from api.errors import InvalidRequest
from api.http import replies
from api.http.caller import Caller, address, admit
from api.http.context import limits
from api.http.intake import bodies, forms, idempotency, strays
from api.http.paths import read_path, require_found
from api.http.replies import Answer
from api.schemas.parts.outputs import Reply
from api.schemas.parts.requests import Request
from api.server.event_loop import serving
from holdem import Refusal

View = TypeVar("View", bound=Callable[..., Any])


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    def operation(
        self,
        route: str,
        *,
        token: Token = "required",
        body: type[Request] | None = None,
        query: type[Schema] | None = None,
        idempotent: bool = False,
        long_read: bool = False,
        status: Literal[200, 201, 204] = 200,
        reply: type[Reply] | None = None,
        drawing: Drawing | None = None,
        refusals: Sequence[str] = (),
        headers: Sequence[str] = (),
        links: Sequence[str] = (),
        doc: dict[str, Any] | None = None,
    ) -> Callable[[View], View]:
        """Route "METHOD /path" to a view. `Operation` says what the options mean.

        The view takes the `Caller` if the route reads a token, then the loaded body and query,
        then the path's parts by name. It returns the reply's value, an `Answer` or a `Response`.
        Its name is the operationId, and its docstring the summary and description.
        """
        method, path = route.split()

        def decorate(view: View) -> View:
            operation = Operation(
                name=view.__name__,
                token=token,
                body=body() if body else None,
                query=query() if query else None,
                idempotent=idempotent,
                long_read=long_read,
                status=status,
                reply=reply() if reply else None,
                drawing=drawing,
                refusals=refusals,
                headers=headers,
                links=links,
                doc=doc or {},
            )

            @wraps(contract.describe(self, operation, view))
            def serve(**parts: str) -> Response:
                with serving():
                    return _serve(operation, view, parts)

            self.route(path, methods=[method], parameters=contract.path_parameters(path))(serve)
            return view

        return decorate


def _serve(operation: Operation, view: Callable[..., Any], parts: dict[str, str]) -> Response:
    """A request from start to finish."""
    request.args = forms.from_url(request.query_string)
    caller = Caller(admit(operation.token), address(), request.script_root)
    path = read_path(parts)
    inputs: list[Any] = []
    body: bodies.Body = {}
    try:
        if operation.body:
            body = bodies.read(request, operation.body.MAX_BYTES)
        strays.refuse(operation)
        if operation.body:
            inputs.append(_load(operation.body, body))
        if operation.query:
            inputs.append(_load(operation.query, request.args))
        if operation.idempotent:
            query = inputs[-1] if operation.query else {}
            caller = replace(caller, claim=idempotency.claim(caller.me.id, body, query))
    except Refusal:
        # A 404 wins over bad input, and only bad input pays for looking.
        require_found(caller, path, body.get("invite") or request.args.get("invite"))
        raise
    with limits().long_reads.turn(caller.identity) if operation.long_read else nullcontext():
        result = view(caller, *inputs, **path) if operation.reads_token else view(*inputs, **path)
        if isinstance(result, Response):
            return result
        return _respond(operation, result if isinstance(result, Answer) else Answer(result))


def _load(schema: Schema, data: Any) -> Any:
    try:
        return schema.load(data)
    except ValidationError as error:
        raise InvalidRequest(error.messages_dict) from None


def _respond(operation: Operation, answer: Answer) -> Response:
    if operation.reply is None:
        response = Response()
        del response.headers["Content-Type"]
    elif operation.drawing and replies.wants_text():
        response = replies.text(operation.drawing(operation.reply.dump(answer.value)))
    else:
        response = replies.json(operation.reply.dump(answer.value))
    response.status_code = operation.status
    if answer.location:
        response.headers["Location"] = request.script_root + answer.location
    if answer.repeated:
        response.headers["Idempotent-Replayed"] = "true"
    return response
