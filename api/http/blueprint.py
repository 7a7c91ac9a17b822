"""One decorator that states a route's contract, and holds its requests to it."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, Literal, TypeVar

import flask_smorest
from flask import Request, Response, g, request
from marshmallow import Schema, ValidationError
from webargs.flaskparser import FlaskParser

from api import contract
from api.errors import InvalidRequest
from api.http import bodies, caller, replies
from api.http.paths import read_path, require_found
from api.schemas.outputs import Reply
from holdem import Refusal

View = TypeVar("View", bound=Callable[..., Any])
Drawing = Callable[[dict[str, Any]], str]


class Parser(FlaskParser):
    def load_json(self, req: Request, schema: Schema) -> Any:
        g.body = bodies.read(req)
        if req.query_string and (misplaced := req.args.keys() & schema.fields):
            cure = "Send this in the body, and not in the URL."
            raise InvalidRequest({name: [cure] for name in sorted(misplaced)})
        return g.body

    def load_querystring(self, req: Request, schema: Schema) -> Any:
        return req.args

    def parse(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().parse(*args, **kwargs)
        except Refusal:
            require_found()  # a 404 wins over a bad body, and only a bad body pays for looking
            raise

    def handle_error(self, error: ValidationError, *args: Any, **kwargs: Any) -> Any:
        (faults,) = error.messages_dict.values()  # webargs files them under the location
        raise InvalidRequest(dict(faults))


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()

    def operation(
        self,
        route: str,
        *,
        token: caller.Token = "required",
        body: type[Schema] | None = None,
        query: type[Schema] | None = None,
        reply: type[Reply] | None = None,
        status: Literal[200, 201, 204] = 200,
        drawing: Drawing | None = None,
        refusals: Sequence[str] = (),
        doc: dict[str, Any] | None = None,
    ) -> Callable[[View], View]:
        """Route "METHOD /path" to a view, which takes the loaded body or query, then the path's
        parts. Its name is the operationId and its docstring the summary and description.

        `drawing` draws the reply for a terminal. `refusals` are the codes particular to the route.
        """
        method, path = route.split()

        def decorate(view: View) -> View:
            call: Any = _replying(view, reply, status, drawing)
            call = self.response(status, reply)(call)
            if body:
                needed = any(field.required for field in body().fields.values())
                call = self.arguments(body(), required=needed)(call)
            if query:
                call = self.arguments(query(), location="query")(call)
            described = contract.describe(
                view.__name__, route, token, bool(body or query), refusals
            )
            success = contract.success(view.__name__, route, reply, drawn=bool(drawing))
            described["responses"][status] = success
            call = self.doc(**flask_smorest.utils.deepupdate(described, doc or {}))(call)
            self.route(path, methods=[method], parameters=contract.path_parameters(path))(
                _admitting(call, token)
            )
            return view

        return decorate


def _admitting(view: Callable[..., Any], token: caller.Token) -> Callable[..., Any]:
    @wraps(view)
    def admit(**path: str) -> Any:
        caller.admit(token)
        return view(**read_path(path))

    return admit


def _replying(
    view: Callable[..., Any], reply: type[Reply] | None, status: int, drawing: Drawing | None
) -> Callable[..., Response]:
    schema = reply() if reply else None

    @wraps(view)
    def respond(*args: Any, **kwargs: Any) -> Response:
        result = view(*args, **kwargs)
        if isinstance(result, Response):
            return result
        if schema is None:
            response = Response()
            del response.headers["Content-Type"]
        elif drawing and replies.wants_text():
            response = replies.text(drawing(schema.dump(result)))
        else:
            response = replies.json(schema.dump(result))
        response.status_code = status
        if location := g.get("location"):
            response.headers["Location"] = request.script_root + location
        if g.get("repeated"):
            response.headers["Idempotent-Replayed"] = "true"
        return response

    return respond
