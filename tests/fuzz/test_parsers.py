import pytest

from tests.fuzz.cases import WEIGHTS
from tests.fuzz.run import application, trials

pytestmark = pytest.mark.long


def test_no_input_ends_in_a_fault_or_is_misread(database_url, database_kind):
    with application(database_url) as app:
        tried = list(trials(app, seed=database_kind, count=1000))

    assert [trial for trial in tried if trial.fault] == []
    # Or it would be testing only the first refusal on the way.
    every_kind = {kind.__name__ for kind in WEIGHTS}
    assert {trial.kind for trial in tried if trial.status < 300} == every_kind
    assert {trial.status for trial in tried} >= {400, 401, 404, 409, 415, 422}
