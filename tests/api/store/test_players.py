"""A token opens one account, and replacing it touches no other."""

import pytest
from sqlalchemy import select

from api.store import schema
from api.store.accounts import players, tokens
from api.store.accounts.players import Account
from tests.api.store.saving import read, write
from tests.holdem.helpers import NOON

ADA, BEN = Account("ada", "Ada", "a", b"ada's"), Account("ben", "Ben", "b", b"ben's")


@pytest.fixture(autouse=True)
def accounts(service):
    for account in (ADA, BEN):
        write(service, players.add, account.id, account.name, NOON)
        write(service, tokens.add, account.id, account.token_id, "", account.token_hash, NOON)


def owners(service, *token_hashes):
    found = [read(service, tokens.by_hash, token_hash) for token_hash in token_hashes]
    return [account and account.name for account in found]


def test_an_account_is_found_only_by_its_token_or_that_tokens_id(service):
    assert [read(service, tokens.by_id, who) for who in "abc"] == [ADA, BEN, None]
    assert owners(service, b"ada's", b"ben's", b"cy's") == ["Ada", "Ben", None]


def test_both_tokens_work_until_the_new_one_is_adopted(service):
    assert write(service, tokens.set_next_hash, ADA, b"ada's next")
    assert write(service, tokens.set_next_hash, BEN, b"ben's next")
    assert owners(service, b"ada's", b"ada's next") == ["Ada", "Ada"]
    write(service, tokens.activate_next_hash, b"ada's next")
    assert owners(service, b"ada's", b"ada's next") == [None, "Ada"]
    assert owners(service, b"ben's", b"ben's next") == ["Ben", "Ben"]


def test_a_token_that_has_been_replaced_meanwhile_gets_no_successor(service):
    write(service, tokens.set_next_hash, ADA, b"second")
    write(service, tokens.activate_next_hash, b"second")
    assert not write(service, tokens.set_next_hash, ADA, b"third")
    assert owners(service, b"second", b"third") == ["Ada", None]


@pytest.mark.parametrize("database_kind", ["postgresql"])
def test_a_lock_holds_one_player_until_its_transaction_ends(service):
    def free(connection):
        return list(
            connection.scalars(select(schema.players.c.id).with_for_update(skip_locked=True))
        )

    with service.database.write() as holder:
        players.lock(holder, "ada")
        assert write(service, free) == ["ben"]
    assert sorted(write(service, free)) == ["ada", "ben"]
