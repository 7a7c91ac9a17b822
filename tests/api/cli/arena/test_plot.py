import json
import re
from importlib.util import find_spec
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from api.cli import main


def drawn(tmp_path, arguments):
    file = tmp_path / "wins.svg"
    options = ["--plot", str(file), "--json", "--seed", "1", "--workers", "1"]
    result = CliRunner().invoke(main, [*arguments.split(), *options], catch_exceptions=False)
    return json.loads(result.stdout), ElementTree.parse(file).getroot()


def heights(svg):
    """The points of each line, and then of each shade, in big blinds as read off the axis."""
    guides = svg.findall(".//{*}g[@class='axis y always_show']/{*}g")
    (y0, low), (y1, high) = (
        (ys(each.find("{*}path"))[0], float(each.find("{*}text").text.replace(",", "")))
        for each in (guides[0], guides[-1])
    )
    paths = [each for each in svg.findall(".//{*}path") if "reactive" in each.get("class")]
    return [[low + (y - y0) * (high - low) / (y1 - y0) for y in ys(path)] for path in paths]


def ys(path):
    return [float(number) for number in re.findall(r"[-\d.]+", path.get("d"))[1::2]]


def assert_ends_at(line, band, rate, interval, hands):
    ends = [line[-1], *band[len(band) // 2 - 1 :][:2]]
    expected = [each * hands / 100 for each in (rate, *interval)]
    assert ends == pytest.approx(expected, abs=(max(band) - min(band)) / 100)


def test_each_players_line_and_shade_end_where_the_report_does(tmp_path):
    report, svg = drawn(tmp_path, "simulate always_pot random --hands 100")
    shapes = heights(svg)[:2], heights(svg)[2:]
    for player, line, band in zip(report["players"], *shapes, strict=True):
        assert_ends_at(line, band, player["adjusted_bb_per_100"], player["adjusted_interval"], 100)


def test_a_comparison_has_one_line_for_the_lead(tmp_path):
    report, svg = drawn(tmp_path, "compare always_pot random --against always_call --hands 80")
    line, band = heights(svg)
    assert_ends_at(line, band, report["difference"], report["interval"], 40)


def test_one_deal_with_nothing_won_and_a_name_full_of_markup_can_be_drawn(tmp_path):
    (bot := tmp_path / "<&>.py").write_text("from tests.holdem.arena.external.bots import *")
    _, svg = drawn(tmp_path, f"simulate {bot}:calls always_call --hands 1")
    assert heights(svg) == [pytest.approx([0, 0], abs=0.01)] * 2
    assert svg.find(".//{*}script") is None
    assert f"{bot}:calls: +0.0 bb/100" in svg.itertext()


def test_plotting_leaves_no_import_hook_that_warns(tmp_path):
    drawn(tmp_path, "simulate random random --hands 2")
    assert find_spec("no_such_module") is None
