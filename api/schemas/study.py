"""Your own hands, your winnings and your leaks."""

from typing import get_args

from api.schemas import coach, inputs, terms
from api.schemas.events import EVENT
from api.schemas.outputs import (
    Reply,
    balance,
    boolean,
    cards,
    chips,
    integer,
    many,
    number,
    string,
    term,
    timestamp,
)
from api.schemas.pages import PageQuery, PageReply, PeriodQuery, page_of
from api.schemas.statistics import GAME, UNIT, sources, unit_input
from api.store.study.hands import Sort
from holdem.statistics.totals import GameKind
from holdem.study.hands import MAX_POINTS, Source
from holdem.study.leaks import HANDS_SHOWN, LeakKind


class LeaksQuery(inputs.Query):
    source = sources("all")
    game = inputs.Choice("Only these hands.", GAME)


class WinningsQuery(LeaksQuery):
    unit = unit_input()


class MyHandsQuery(PageQuery, PeriodQuery, WinningsQuery):
    position = inputs.Choice("Only hands from this position.", terms.POSITION)
    sort = inputs.Choice(
        "`net` compares the amounts as they are, so add `game` or `unit` if yours differ. By "
        "`ev_loss`, a hand with no review counts as the lowest.",
        terms.closed_enum("MyHandsSort", get_args(Sort), "What your hands are ordered by."),
        load_default="date",
    )
    order = inputs.Choice(
        "`desc` starts with the latest, or the highest.",
        terms.closed_enum("SortOrder", ("asc", "desc"), "Ascending, or descending."),
        load_default="desc",
    )


class MyHand(Reply):
    """A complete hand of yours, in brief."""

    id = string()
    source = term(terms.open_enum("HandSource", get_args(Source), "Where a hand of yours is from."))
    site_id = string("For an imported hand, the site's number for it as written.", null=True)
    played_at = timestamp("If its file gives no time, when it was imported.")
    game = term(terms.open_enum("GameKind", get_args(GameKind), "The kind of game."))
    unit = string(UNIT)
    cards = cards("Yours. Null if the file does not give them.", null=True)
    position = term(terms.POSITION)
    big_blind = chips()
    pot = chips("Before any rake.")
    net = balance("What you won less what you put in, after any rake.")
    ev_loss = number("What your decisions lost, in big blinds. Null until reviewed.", null=True)


class MyHandEvents(PageReply):
    """All the events of a hand, oldest first, as you may see them."""

    items = many(EVENT)


class MyReview(coach.Review):
    """Your decisions in a hand, oldest first, or why it has no review."""

    reason = string("Why the coach can't follow this hand. `items` is then empty.", null=True)


class WinningsPoint(Reply):
    """Your result after so many hands."""

    hands = integer()
    played_at = timestamp("Of the last of them.")
    net = balance("Over those in the reply's `unit`.")
    expected_net = number("`net`, had each all-in pot been shared by equity.")
    big_blinds = number("Over them all, each hand at its own blinds.")
    expected_big_blinds = number("`big_blinds`, had each all-in pot been shared by equity.")


class Winnings(Reply):
    """Your running result, with and without the luck of all-ins."""

    hands = integer()
    unit = string(f"Of `net`: by default the one that most of your cash hands are in. {UNIT}")
    hands_in_unit = integer("The hands that `net` adds up. A tournament's need `game`.")
    points = many(WinningsPoint, f"Evenly spaced, ending with the latest. {MAX_POINTS:,} at most.")
    up_to_date = boolean("False while some of your hands have yet to be counted. Ask again.")


class Leak(Reply):
    """The mistakes of one kind that you made on one street, from one position."""

    street = term(terms.STREET)
    position = term(terms.POSITION)
    kind = term(terms.open_enum("LeakKind", get_args(LeakKind), "A kind of error."))
    mistakes = integer("The decisions graded `mistake` or `blunder`.")
    ev_loss = number("What they lost in all, in big blinds.")
    bb_per_100 = number("The same for each 100 of all your `hands`. It grows as more are reviewed.")
    sentence = string("In English. Its wording may change.")
    hands = many(string(), f"The ids of the {HANDS_SHOWN} costliest.")


class Leaks(Reply):
    """Where you lose most, as far as your hands have been reviewed."""

    hands = integer()
    reviewed = integer()
    pending = integer("Those that wait for a review. The coach can't follow the rest.")
    bb_per_100 = number("Over all the `leaks`.")
    leaks = many(Leak, "The costliest first.")
    worst = many(MyHand, f"The {HANDS_SHOWN} hands with a mistake that lost most.")


MyHandPage = page_of(MyHand, "your hands")
