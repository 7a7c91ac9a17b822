"""A receipt belongs to one key of one player, for a day."""

import pytest

from api.errors import IdempotencyKeyReused
from api.store import receipts
from api.store.accounts import players
from api.store.receipts import Claim, Receipt
from tests.api.store.saving import read, write
from tests.holdem.helpers import NOON, after

DAY = 24 * 3600


@pytest.fixture(autouse=True)
def accounts(service):
    for name in ("Ada", "Ben"):
        write(service, players.add, name, name, NOON)


def add(service, claim, kept=b"", now=NOON):
    write(service, receipts.add, claim, kept, now)


def test_the_first_request_to_use_a_key_keeps_it(service):
    second = Claim("Ada", "key", b"call")
    add(service, Claim("Ada", "key", b"fold"), b"the table")
    with pytest.raises(IdempotencyKeyReused):
        add(service, second)
    assert read(service, receipts.find, second) == Receipt(b"fold", b"the table")


def test_a_receipt_is_not_found_by_another_player_or_with_another_key(service):
    add(service, Claim("Ada", "key", b"fold"))
    for claim in (Claim("Ben", "key", b"fold"), Claim("Ada", "other", b"fold")):
        assert read(service, receipts.find, claim) is None
        add(service, claim)
        assert read(service, receipts.find, claim)


def test_receipts_are_swept_a_few_at_a_time_once_they_have_had_their_day(service):
    for key in "abc":
        add(service, Claim("Ada", key, b"fold"))
    add(service, young := Claim("Ben", "a", b"fold"), now=after(2))
    assert write(service, receipts.sweep, after(DAY), 2) == 0
    assert [write(service, receipts.sweep, after(DAY + 1), 2) for _ in range(3)] == [2, 1, 0]
    assert read(service, receipts.find, young)
