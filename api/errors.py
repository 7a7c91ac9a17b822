"""The service's errors. Those of the game are in `holdem.errors`."""

from holdem.errors import Refusal


class StartupError(Exception):
    """The service can't start, or a command can't be done. The message is one line long."""


class CorruptData(Exception):
    """Stored data is corrupt. It gives a 500, unlike a `Refusal`."""


class BadRequest(Refusal):
    """What was sent can't be read, or has a value that it can't have."""


class MalformedBody(BadRequest):
    code = "malformed_body"


class BodyTooLarge(BadRequest):
    code = "body_too_large"


class UnsupportedMediaType(BadRequest):
    code = "unsupported_media_type"


class Unauthenticated(Refusal):
    code = "unauthenticated"


class NoToken(Unauthenticated):
    def __init__(self) -> None:
        super().__init__(
            "Send the header `Authorization: Bearer TOKEN`, with a token from POST /v1/players."
        )


class TokenEnded(Unauthenticated):
    def __init__(self) -> None:
        super().__init__(
            "This token is unknown, or has been replaced or revoked. Get one from POST /v1/players."
        )


class Banned(Unauthenticated):
    def __init__(self) -> None:
        super().__init__("This player has been banned by the server's operator.")


class SignupClosed(Refusal):
    code = "signup_closed"


class WrongSignupCode(Refusal):
    code = "wrong_signup_code"


class WrongPairingCode(Refusal):
    code = "wrong_pairing_code"

    def __init__(self) -> None:
        super().__init__("This code is mistyped, used or too old. Check it, or get another.")


class TooManyTokens(Refusal):
    code = "too_many_tokens"


class TooManyTables(Refusal):
    code = "too_many_tables"


class AlreadyMember(Refusal):
    code = "already_member"


class ClubLimit(Refusal):
    code = "club_limit"


class ImportLimit(Refusal):
    code = "import_limit"


class NoMistakes(Refusal):
    code = "no_mistakes"


class IdempotencyKeyReused(Refusal):
    code = "idempotency_key_reused"

    def __init__(self) -> None:
        super().__init__(
            "This Idempotency-Key was used for a different request. Use a new key for each request."
        )


class InvalidRequest(BadRequest):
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
