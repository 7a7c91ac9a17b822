"""A whole body or query, from JSON or from form fields."""

from collections.abc import Mapping
from typing import Any, ClassVar

from marshmallow import RAISE, Schema, ValidationError, missing, pre_load
from werkzeug.datastructures import MultiDict

from api.schemas.parts.inputs import Flag
from api.schemas.parts.spelling import names_of, plain, quote, resembling

MAX_BYTES = 16_384
MAX_BYTES_FOR_A_FIELD = 65_536  # of a body that may list a thousand entrants, or holdings
MAX_ERRORS = 10  # in one refusal


class Form(MultiDict[str, str]):
    """The fields of a form or a URL."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.bare: set[str] = set()  # the names that came with no `=`


class Request(Schema):
    """A body or a query. Null, or an empty form field, is the same as leaving a field out."""

    MAX_BYTES: ClassVar[int] = MAX_BYTES
    # What people write for a field, and what to tell them.
    MISTAKES: ClassVar[dict[str, str]] = {}
    # The fields where null is a value of its own, as JSON would give it.
    NULL_MEANS: ClassVar[dict[str, Any]] = {}

    @pre_load
    def _prepare(self, data: Mapping[str, Any], **kwargs: Any) -> dict[str, Any]:
        known = {field.data_key or name: field for name, field in self.load_fields.items()}
        if isinstance(data, Form):
            data = self._from_text(data, known)
        # What a URL may carry beside its own parameters is for `api.http.intake.strays` to say.
        if self.unknown == RAISE and (unknown := [name for name in data if name not in known]):
            raise ValidationError(
                {quote(name).strip('"'): [self._suggest(name)] for name in unknown[:MAX_ERRORS]}
            )
        meant = {n: self.NULL_MEANS.get(n, missing) if v is None else v for n, v in data.items()}
        return {name: value for name, value in meant.items() if value is not missing}

    def _from_text(self, form: Form, known: dict[str, Any]) -> dict[str, Any]:
        texts: dict[str, list[str]] = {}
        for given, values in form.lists():
            name = names_of(type(self)).get(plain(given.removesuffix("[]")), given)
            # Some clients write null that way, and people mean true.
            if given in form.bare and isinstance(known.get(name), Flag):
                raise ValidationError({name: [f"Give it a value: {name}=true or {name}=false."]})
            texts.setdefault(name, []).extend(values)
        data = {}
        for name, values in texts.items():
            try:
                data[name] = known[name].from_texts(values) if name in known else values
            except ValidationError as error:
                raise ValidationError({name: error.messages}) from None
        return data

    def _suggest(self, name: str) -> str:
        names = names_of(type(self))
        if name in self.MISTAKES:
            return f"There is no such field. {self.MISTAKES[name]}"
        if meant := resembling(name, names, likeness=0.6):
            return f"There is no such field. Did you mean `{meant}`?"
        return f"There is no such field. This request takes {', '.join(names.values()) or 'none'}."
