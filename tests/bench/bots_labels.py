"""The figures behind the labels: HOLDEM_BOT_HANDS=20000 python -m tests.bench.bots_labels"""

from holdem.players import STYLES
from tests.holdem.bots.trials import by_style, mixed_table, real_table


def row(title, cells):
    print(f"{title:40}", *(f"{cell:>17}" for cell in cells))


def main():
    scores, observer = mixed_table()
    row("", STYLES)
    for table, tallies in {"reset": by_style(scores), "drifting": real_table(1_500)}.items():
        for statistic in ("vpip", "pfr", "aggression_factor"):
            figures = [getattr(tallies[style], statistic) for style in STYLES]
            row(f"{statistic}, stacks {table}", [f"{figure:.3f}" for figure in figures])
    for what in sorted(observer.chances[STYLES[0]]):
        row(what, [f"{observer.taken[s][what]} of {observer.chances[s][what]}" for s in STYLES])


if __name__ == "__main__":
    main()
