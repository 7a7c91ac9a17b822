"""Line charts, as SVG."""

import sys
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

import pygal
from pygal.style import Style

from holdem.study.hands import Winnings

# pygal adds an import hook for its maps, of an old kind that makes every failed import warn.
sys.meta_path[:] = [hook for hook in sys.meta_path if type(hook).__module__ != "pygal"]

# Okabe and Ito's, which the colour-blind can tell apart, and then four more.
_COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"]
_COLOURS += ["#000000", "#7f3c8d", "#8c6d31", "#888888"]


class Line(NamedTuple):
    """It starts from the origin."""

    name: str
    points: Sequence[tuple[float, float]]
    band: Sequence[tuple[float, float, float]] = ()  # shaded: x, low, high


def line_chart(title: str, lines: Sequence[Line], *, x_title: str, y_title: str) -> str:
    colours = _COLOURS[: len(lines)] * 2  # the lines', and then the bands'
    style = Style(colors=colours, opacity=0.15, font_family="sans-serif", guide_stroke_color="#ccc")
    chart = pygal.XY(
        title=_printable(title),
        x_title=x_title,
        y_title=y_title,
        style=style,
        show_dots=False,
        legend_at_bottom=True,
        legend_at_bottom_columns=1,
        truncate_legend=-1,
        value_formatter="{:,.10g}".format,
        x_value_formatter="{:,.10g}".format,
        js=[],
    )
    for line in lines:
        chart.add(_printable(line.name), [(0, 0), *line.points])
    for line in lines:
        outline = [(x, low) for x, low, _ in line.band]
        outline += [(x, high) for x, _, high in reversed(line.band)]
        chart.add(None, outline + outline[:1], fill=True)
    chart.uuid = "holdem"  # or it is random
    chart.add_xml_filter(_without_script)
    return str(chart.render(is_unicode=True))


def plot_winnings(winnings: Winnings) -> str:
    """In big blinds, unless all the hands have the same unit."""
    unit, names = winnings.unit.replace("_", " "), ("net", "expected_net")
    if winnings.hands_in_unit < winnings.hands:
        unit, names = "big blinds", ("big_blinds", "expected_big_blinds")
    lines = [
        Line(label, [(point.hands, getattr(point, name)) for point in winnings.points])
        for label, name in zip(("Result", "Without all-in luck"), names, strict=True)
    ]
    return line_chart(
        f"{winnings.hands:,} hands", lines, x_title="Hands", y_title=f"Won, in {unit}"
    )


def _without_script(svg: Element) -> Element:
    """pygal leaves its settings in one, for tooltips."""
    for defs in svg.findall("defs"):
        defs[:] = [each for each in defs if each.tag != "script"]
    return svg


def _printable(text: str) -> str:
    """XML has no way to write most control characters."""
    return "".join(filter(str.isprintable, text))
