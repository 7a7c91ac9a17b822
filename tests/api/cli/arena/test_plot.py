import json
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from api.cli import main


def drawn(tmp_path, arguments):
    file = tmp_path / "wins.svg"
    options = ["--plot", str(file), "--json", "--seed", "1", "--workers", "1"]
    result = CliRunner().invoke(main, [*arguments.split(), *options], catch_exceptions=False)
    return json.loads(result.stdout), ElementTree.parse(file).getroot()


def heights(svg, shape):
    """For each such shape, its points in big blinds, as read off the axis."""
    ticks = [text for text in svg.findall("{*}text") if text.get("dy")]
    (y0, low), (y1, high) = ((float(t.get("y")), int(t.text.replace(",", ""))) for t in ticks[:2])
    return [
        [low + (float(point.split(",")[1]) - y0) * (high - low) / (y1 - y0) for point in points]
        for points in (each.get("points").split() for each in svg.findall("{*}" + shape))
    ]


def assert_ends_at(line, band, rate, interval, hands):
    ends = [line[-1], *band[len(band) // 2 - 1 :][:2]]
    expected = [each * hands / 100 for each in (rate, *interval)]
    assert ends == pytest.approx(expected, abs=(max(band) - min(band)) / 100)


def test_each_players_line_and_shade_end_where_the_report_does(tmp_path):
    report, svg = drawn(tmp_path, "simulate always_pot random --hands 100")
    shapes = heights(svg, "polyline"), heights(svg, "polygon")
    for player, line, band in zip(report["players"], *shapes, strict=True):
        assert_ends_at(line, band, player["adjusted_bb_per_100"], player["adjusted_interval"], 100)


def test_a_comparison_has_one_line_for_the_lead(tmp_path):
    report, svg = drawn(tmp_path, "compare always_pot random --against always_call --hands 80")
    (line,), (band,) = heights(svg, "polyline"), heights(svg, "polygon")
    assert_ends_at(line, band, report["difference"], report["interval"], 40)


def test_one_deal_with_nothing_won_and_a_name_full_of_markup_can_be_drawn(tmp_path):
    (bot := tmp_path / "<&>.py").write_text("from tests.holdem.arena.outside.bots import *")
    _, svg = drawn(tmp_path, f"simulate {bot}:calls always_call --hands 1")
    assert heights(svg, "polyline") == [[0, 0], [0, 0]]
    assert f"{bot}:calls: +0.0 bb/100" in svg.itertext()
