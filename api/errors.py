"""The service's own refusals, beside the game's."""

from holdem.errors import Refusal


class StartupError(Exception):
    """The service can't start. The message is one line for the operator."""


class Damaged(Exception):
    """What is stored is not what was written. It is a fault, and not a refusal."""


class MalformedBody(Refusal):
    code = "malformed_body"


class BodyTooLarge(Refusal):
    code = "body_too_large"


class UnsupportedMediaType(Refusal):
    code = "unsupported_media_type"


class Unauthenticated(Refusal):
    code = "unauthenticated"


class TooManyTables(Refusal):
    code = "too_many_tables"


class IdempotencyKeyReused(Refusal):
    code = "idempotency_key_reused"

    def __init__(self) -> None:
        super().__init__(
            "This Idempotency-Key was used for a different request. Use a new key for each request."
        )


class InvalidRequest(Refusal):
    code = "invalid_request"

    def __init__(self, errors: dict[str, list[str]]) -> None:
        super().__init__(" ".join(f"{name}: {faults[0]}" for name, faults in errors.items()))
        self.errors = errors


class TryLater(Refusal):
    def __init__(self, message: str, retry_after: int = 1) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class RateLimited(TryLater):
    code = "rate_limited"


class Unavailable(TryLater):
    code = "unavailable"
