"""The time, as the service reads and stores it."""

from datetime import UTC, datetime, timedelta

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MILLISECOND = timedelta(milliseconds=1)


def now() -> datetime:
    """To the millisecond, which is what is stored."""
    moment = datetime.now(UTC)
    return moment.replace(microsecond=moment.microsecond // 1000 * 1000)


def milliseconds(moment: datetime) -> int:
    """Since 1970, which both databases store alike."""
    return (moment - EPOCH) // MILLISECOND


def from_milliseconds(stored: int) -> datetime:
    return EPOCH + stored * MILLISECOND
