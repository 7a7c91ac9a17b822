import yaml

from tests.contract.examples import record
from tests.support.server import ROOT


def test_the_examples_are_what_the_server_says_today():
    committed = yaml.safe_load((ROOT / "openapi/examples.yaml").read_text(encoding="utf-8"))

    assert record() == committed, "Run `make openapi`, and commit what it writes."
