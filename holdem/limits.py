"""What a setting may be, as its type says: a `Literal`, or a number with a `Between`."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args, get_origin, get_type_hints

from holdem.errors import InvalidInput


class Between(NamedTuple):
    least: int
    most: int


class Limits(NamedTuple):
    ranges: dict[str, Between]
    choices: dict[str, tuple[str, ...]]

    @classmethod
    def of(cls, options: type) -> Self:
        types = get_type_hints(options, include_extras=True).items()
        return cls(
            {name: get_args(kind)[1] for name, kind in types if get_origin(kind) is Annotated},
            {name: get_args(kind) for name, kind in types if get_origin(kind) is Literal},
        )

    def check(self, given: Mapping[str, Any]) -> None:
        for field, value in given.items():
            if field in self.choices:
                require_one_of(field, value, self.choices[field])
            elif field in self.ranges and value is not None:
                least, most = self.ranges[field]
                if not (type(value) is int and least <= value <= most):
                    raise InvalidInput(field, f"Give a whole number from {least} to {most}.")


def require_one_of(field: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise InvalidInput(field, f"Use one of {', '.join(choices)}, not {value!r}.")
