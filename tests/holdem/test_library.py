import re

import pytest

import holdem
from tests.holdem.helpers import CHECKOUT

PAGE = (CHECKOUT / "docs" / "library.md").read_text()
EXAMPLES = re.findall(r"```python\n(.*?)```\s+```text\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize("number", range(PAGE.count("```python")))
def test_each_example_prints_what_the_page_says(number, capsys):
    code, printed = EXAMPLES[number]
    exec(code, {})
    assert capsys.readouterr().out == printed


def test_the_page_lists_exactly_the_promised_names():
    first_column = re.findall(r"^\| (`.*?`) \|", PAGE, re.MULTILINE)
    assert sorted(re.findall(r"\w+", " ".join(first_column))) == sorted(holdem.__all__)
