import io
from datetime import UTC, datetime
from random import Random
from statistics import median

import pytest
from msgspec.structs import replace

from holdem.coach import decisions
from holdem.formats.files import Skipped
from holdem.hand.actions import Move
from holdem.hand.deal import Deal
from holdem.hand.replay import views
from holdem.study import files
from holdem.study.dealing import deal
from holdem.study.hands import MAX_POINTS, winnings
from holdem.study.leaks import findings
from tests.holdem.helpers import real_histories
from tests.support.histories import folds_aces, steals

NOW = datetime(2030, 1, 1, tzinfo=UTC)


def read(text):
    (only,) = files.read(io.BytesIO(text.encode()), "file", None, NOW)
    return only


@pytest.mark.parametrize("count", [0, 1, 1000, 1001, 2000, 2001, 4999])
def test_winnings_are_thinned_evenly_and_end_with_the_latest_hand(count):
    lucky = replace(read(steals(1))[1].summary, luck=4)

    points = winnings([lucky] * count, "cash", "USD_cents").points
    places = [point.hands for point in points]

    assert min(count, MAX_POINTS // 2) <= len(points) <= MAX_POINTS
    assert places[-1:] == [count] * bool(count)
    assert places[:-1] == [places[0] * n for n in range(1, len(places))]
    assert all(
        (p.net, p.expected_net, p.big_blinds) == (10 * p.hands, 6 * p.hands, p.hands)
        for p in points
    )


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (folds_aces(1), "folds_too_much"),
        (
            steals(1).replace("Ad 9c", "3d 2c").replace("0.80", "8.00").replace("0.70", "7.90"),
            "raises_too_much",
        ),
    ],
    ids=["aces", "rags"],
)
def test_a_mistake_is_named_for_what_was_done(text, kind):
    review = [
        decisions.review(*turn) for turn in views(read(text)[0].view()) if turn[0].legal_actions
    ]

    assert [mistake.kind for mistake in findings(review).mistakes] == [kind]


def test_betting_that_our_rules_forbid_is_counted_but_not_reviewed():
    text = steals(1).replace("$0.70 to $0.80 and is all-in", "$0.02 to $0.12")
    hand, own = read(text.replace("($0.70)", "($0.02)"))

    assert own.summary.net == 10
    assert "a rule of the site's" in hand.why_no_review()


def test_a_raise_to_no_more_than_the_bet_is_a_call():
    text = folds_aces(1).replace("Ada: folds", "Ada: raises $0 to $0.10\nBen: folds")
    hand, _ = read(text.partition("Uncalled")[0] + steals(1).partition("to Ada\n")[2])

    assert hand.view().actions[0].type == "call"


@pytest.mark.parametrize(
    "topic", ["opening", "facing_a_raise", "push_or_fold", "flop", "turn", "river"]
)
def test_a_spot_is_of_its_topic_and_can_be_graded(topic):
    for number in range(3):
        spot = deal(topic, 1, number)
        view = spot.view()
        raises = sum(a.type == "raise" and a.street == "preflop" for a in view.actions)

        assert view.street == (topic if topic in ("flop", "turn", "river") else "preflop")
        assert raises == (topic != "opening") or topic == "push_or_fold"
        assert len({*view.you.cards, *view.board}) == 2 + len(view.board)
        passive = spot.action_for(Move(view.legal_actions[1].type))
        assert decisions.review(view, passive).cards == view.you.cards


def test_close_decisions_come_more_often_than_obvious_ones():
    def gap(view):
        folding, *others = decisions.recommend(view).options
        return abs(max(option.ev for option in others) - folding.ev)

    dealt, at_random = [], []
    for number in range(40):
        view = deal("push_or_fold", 2, number).view()
        cards = Deal.shuffled([0], Random(number)).hole_cards[0]
        dealt.append(gap(view))
        at_random.append(gap(replace(view, you=replace(view.you, cards=cards))))

    assert median(dealt) < median(at_random) * 0.6


@pytest.mark.long
@pytest.mark.parametrize("site", ["ggpoker", "pokernow"])
def test_the_coach_follows_real_hands(site):
    owned = []
    for path in real_histories(site):
        with path.open("rb") as file:
            found = files.read(file, path.name, None, NOW)
            owned += [each[0] for each in found if not isinstance(each, Skipped) and each[1]]
    followed = [hand for hand in owned if not hand.why_no_review()]

    assert len(followed) > 0.99 * len(owned)
    for hand in followed[::50]:
        review = [decisions.review(*turn) for turn in views(hand.view()) if turn[0].legal_actions]
        assert findings(review).ev_loss >= 0
