"""Other sites' hands become our events, with the right net for each player."""

import re
from collections import Counter
from datetime import UTC, datetime
from itertools import pairwise

import pytest
from msgspec.structs import replace

from holdem.formats import FORMATS
from holdem.formats.files import Skipped, read_hands
from holdem.hand.record import replay
from holdem.hand.view import view_hand
from tests.holdem.formats.playing import random_house_tables, random_tables, seen_by
from tests.holdem.formats.samples import (
    GG,
    GG_NETS,
    PHH,
    PHH_NETS,
    POKER_NOW_ENTRIES,
    STARS,
    STARS_NETS,
    hero_of,
    nets,
    poker_now,
    read,
)
from tests.holdem.helpers import real_histories


def test_pokerstars_with_a_side_pot_rake_and_names_that_look_like_actions():
    [hand] = read(STARS)
    record = replay(hand.events)
    assert nets(hand) == STARS_NETS
    assert (hand.site_id, hand.currency, hand.decimals, hand.rake) == ("101", "EUR", 2, 110)
    assert hand.played_at == datetime(2024, 7, 1, 12, 0, 5, tzinfo=UTC)
    assert hero_of(hand) == ("René", ("Ah", "Kh"))
    assert [(pot.amount, pot.seats) for pot in record.pots] == [(1305, (0, 1, 3)), (1050, (0, 3))]
    assert [(post.kind, post.amount) for post in record.posts[2:]] == [
        ("missed_big_blind", 10),
        ("missed_small_blind", 5),
    ]


def test_an_older_file_has_no_line_for_an_uncalled_bet():
    old = STARS.replace("Uncalled bet (€0.50) returned to René\n", "").replace("Hand #", "Game #")
    old = re.sub(r"2024/07/01 14.*", "2006/07/01 - 08:00:05 (ET)", old)
    [hand] = read(old)
    assert nets(hand) == STARS_NETS
    assert hand.played_at == datetime(2006, 7, 1, 12, 0, 5, tzinfo=UTC)
    assert nets(*read(old.replace("collected €10.50", "collected €11"))) == STARS_NETS


def test_a_pokerstars_cash_out_is_paid_in_place_of_the_pot():
    cashed = "René cashed out the hand for €9.90 | Cash Out Fee €0.10"
    [hand] = read(STARS.replace("René collected €10.50 from side pot", cashed))
    assert nets(hand) == STARS_NETS | {"René": -10}


@pytest.mark.parametrize(
    "game",
    [
        "Tournament #55, $4.40+$0.60 USD Hold'em No Limit - Level XIV (500/1000)",
        "Tournament #55, Daily $5.25 Hold'em No Limit - Level14(500/1,000(100))",
        "Tournament #55, Freeroll  Hold'em No Limit - Match Round I, Level XIV (500/1000)",
    ],
)
def test_a_tournament_hand_is_in_chips_and_deals_in_those_who_sit_out(game):
    [hand] = read(f"""\
PokerStars Hand #9: {game} - 2020/01/01 10:00:00 ET
Table '55 3' 9-max Seat #2 is the button
Seat 1: New (5,000 in chips) out of hand (moved from another table into small blind)
Seat 2: A (12,000 in chips, $1.50 bounty)
Seat 3: B (60 in chips, $1 bounty) is sitting out
Seat 4: C (9000 in chips, $1 bounty)
A: posts the ante 100
B: posts the ante 60 and is all-in
C: posts the ante 100
C: posts big blind 1,000
*** HOLE CARDS ***
A: folds
Uncalled bet (1,000) returned to C
*** FLOP *** [2c 3c 9d]
*** TURN *** [2c 3c 9d] [Jh]
*** RIVER *** [2c 3c 9d Jh] [Qs]
*** SHOW DOWN ***
C: shows [4d 8s] (high card Queen)
C collected 80 from side pot
B: shows [Ac 5d] (high card Ace)
B collected 180 from main pot
*** SUMMARY ***
Total pot 260 Main pot 180. Side pot 80. | Rake 0
""")
    stakes = replay(hand.events).stakes
    assert nets(hand) == {"A": -100, "B": 120, "C": -20}
    assert (hand.tournament, hand.decimals, hand.hero) == ("55", 0, None)
    assert (stakes.big_blind, stakes.ante, stakes.level) == (1000, 100, 14)


def test_ggpoker_with_a_cash_drop_a_cash_out_and_a_jackpot():
    [hand] = read(GG)
    assert nets(hand) == GG_NETS
    assert (hand.site, hand.site_id, hand.rake) == ("ggpoker", "RC7", 250)
    assert "cash drop" in hand.why_no_review()


def test_ggpoker_insurance_is_paid_for_and_pays_out():
    insured = GG.replace("Chooses to EV Cashout", "pay premium of all-in insurance ($1.5)").replace(
        "Receives Cashout", "get main compensation of all-in insurance"
    )
    assert nets(*read(insured)) == GG_NETS | {"Hero": 2410 - 150}


def three_handed(*lines, first="PokerStars Hand #5: Hold'em No Limit (10/20)", short=500):
    seats = [
        "Seat 1: A (500 in chips)",
        "Seat 2: B (500 in chips)",
        f"Seat 3: C ({short} in chips)",
    ]
    blinds = ["B: posts small blind 10", f"C: posts big blind {min(short, 20)}"]
    ending = ["*** SUMMARY ***", "Total pot 0 | Rake 0"]
    first += " - 2012/02/16 22:26:13 ET"
    return "\n".join([first, "Table 'T' Seat #1 is the button", *seats, *blinds, *lines, *ending])


DEALT = "Dealt to A [Ah Kh]"
WALK = DEALT, "A: folds", "B: folds", "Uncalled bet (10) returned to C", "C collected 20 from pot"
ODDITIES = {
    "a short blind who sits out is folded": (
        three_handed(
            DEALT,
            "A: raises 40 to 60",
            "B: folds",
            "C: folds",
            "Uncalled bet (45) returned to A",
            "A collected 40 from pot",
            short=15,
        ),
        (25, -10, -15),
    ),
    "and the others play on": (
        three_handed(
            DEALT,
            "A: raises 40 to 60",
            "B: calls 50",
            "C: folds",
            "*** FLOP *** [2c 3d 9s]",
            "B: checks",
            "A: bets 20",
            "B: folds",
            "A collected 135 from pot",
            short=15,
        ),
        (75, -60, -15),
    ),
    "a straddle is raised by its owner": (
        three_handed(
            "A: straddle 40", "A: straddle 500", DEALT, "B: folds", "C: folds", "A collected 50"
        ),
        (30, -10, -20),
    ),
    "a straddle is called a big blind": (
        three_handed("A: posts big blind 40", DEALT, "B: folds", "C: folds", "A collected 50"),
        (30, -10, -20),
    ),
    "the whole blind is returned after a walk": (
        three_handed(*WALK[:3], "Uncalled bet (20) returned to C", "C collected 10 from pot"),
        (0, -10, 10),
    ),
    "a player who is cut off counts as all-in": (
        three_handed(
            DEALT,
            "A: folds",
            "B: calls 10",
            "C: checks",
            "*** FLOP *** [2c 3d 9s]",
            "B: bets 40",
            "C has timed out while disconnected",
            "C is being treated as all-in",
            "*** TURN *** [2c 3d 9s] [Jd]",
            "*** RIVER *** [2c 3d 9s Jd] [Qc]",
            "B: shows [4h 4d]",
            "C: shows [5h 5d]",
            "C collected 40 from pot",
        ),
        (0, -20, 20),
    ),
    "one card is shown": (three_handed(*WALK, "C: shows [XX Qs] ()"), (0, -10, 10)),
    "another name for PokerStars": (
        three_handed(*WALK, first="Betfair Hand #5: Hold'em No Limit (10/20)"),
        (0, -10, 10),
    ),
    "no limit after the flop": (
        three_handed(
            DEALT,
            "A: folds",
            "B: calls 10",
            "C: checks",
            "*** FLOP *** [2c 3d 9s]",
            "B: bets 400",
            "C: folds",
            "B collected 40 from pot",
            first="PokerStars Hand #5: Hold'em Pot Limit Pre-Flop, No Limit Post-Flop (10/20)",
        ),
        (0, 20, -20),
    ),
}


@pytest.mark.parametrize(("text", "won"), ODDITIES.values(), ids=ODDITIES)
def test_an_oddity_of_real_files_is_read_and_can_be_reviewed(text, won):
    [hand] = read(text)
    assert tuple(nets(hand).values()) == won
    assert hand.why_no_review() is None


def assert_comes_back(hand):
    for form in FORMATS.values():
        text = form.write(hand.view(), "Table", 10, None, hand)
        [again] = read(text)
        assert list(nets(again).values()) == list(nets(hand).values()), text
        assert (again.key, again.cash_drop) == (hand.key, hand.cash_drop)


@pytest.mark.parametrize(
    "text",
    [
        GG,
        GG.replace("Hero: Receives Cashout", "9f8e: Pays Cashout Risk"),
        GG.replace("9f8e collected $48 from pot", "9f8e cashed out the hand for $3"),
        STARS,
        *(text for text, _ in ODDITIES.values()),
    ],
    ids=lambda _: "",
)
def test_an_imported_hand_comes_back_from_its_export_with_its_key_and_results(text):
    assert_comes_back(*read(text))


@pytest.mark.long
@pytest.mark.parametrize("site", ["ggpoker", "pokernow"])
def test_real_hands_come_back_from_their_exports(site):
    hands = [hand for path in real_histories(site) for hand in read_path(path)]
    for hand in hands:
        if not isinstance(hand, Skipped):
            assert_comes_back(hand)


def test_poker_now_finds_its_owner_by_the_cards_shown_and_follows_a_change_of_name():
    last, omaha, first = read(poker_now())
    assert [s.stack for s in replay(first.events).seats.values()] == [1900, 1175, 475]
    assert hero_of(first) == ("Bø, Jr", ("Ts", "Th"))
    assert hero_of(last) == ("Bo", ("3s", "2h"))
    assert omaha == Skipped("file", 12, "The hand is of Omaha, not Texas Hold'em.")


def test_poker_now_needs_a_hero_when_the_owner_never_shows():
    log = poker_now([entry for entry in POKER_NOW_ENTRIES if " shows " not in entry])
    assert read(log)[0].hero is None
    assert hero_of(read(log, hero="bo")[0]) == ("Bo", ("3s", "2h"))


def test_poker_now_counts_a_bounty_once_and_outside_the_pot():
    bounty = [
        '"Bo @ b2" paid 0.50 for the 7-2 bounty to "Ann @ a1"',
        '"Ann @ a1" collected 0.50 from the 7-2 bounty',
    ]
    log = poker_now(POKER_NOW_ENTRIES[19:] + bounty)
    [hand] = read(log)
    assert nets(hand) == {"Ann": 60, "Bo": -60}
    assert_comes_back(hand)
    assert "more than they have" in read(log.replace("paid 0.50", "paid 50"))[0].reason


def test_phh_with_no_result_is_settled_by_the_cards():
    [hand] = read(PHH, hero="Cy")
    assert nets(hand) == PHH_NETS
    assert hero_of(hand) == ("Cy", ("Ac", "Kc"))
    assert nets(*read(PHH + "winnings = [0, 98.5, 0]")) == {"Ada": -100, "Bø": 4850, "Cy": -5000}
    assert nets(*read(PHH + "finishing_stacks = [199, 99, 150]")) == PHH_NETS | {"Bø": 49}


def test_phh_with_unknown_cards_at_the_showdown_is_won_by_those_that_are_shown():
    assert nets(*read(PHH.replace("p3 sm -", "p3 sm ????"))) == PHH_NETS
    assert nets(*read(PHH.replace('"p3 sm -"', '"p2 sm ????", "p3 sm ????"'))) == PHH_NETS


def test_phh_with_a_small_blind_out_of_place_does_not_count_it_toward_a_call():
    [hand] = read(PHH.replace("[1, 2, 0]", "[1, 2, -1]"))
    assert nets(hand) == {"Ada": -1, "Bø": 52, "Cy": -51}


def test_phh_may_give_only_a_symbol_for_its_currency_and_letters_for_its_zone():
    dated = PHH + 'year = 2020\ntime = 10:00:00\ntime_zone_abbreviation = "ET"\n'
    [hand] = read(dated + 'currency_symbol = "$"')
    assert (hand.unit, nets(hand)["Bø"]) == ("USD_cents", 5100)
    assert hand.played_at == datetime(2020, 1, 1, 15, tzinfo=UTC)
    assert read(dated + 'time_zone = "Europe/Rome"')[0].played_at.hour == 9


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (STARS.partition("*** SUMMARY")[0], "cut off"),
        (STARS.replace("Hold'em No Limit", "Omaha Pot Limit"), "Omaha"),
        (STARS.replace("Hold'em No Limit", "6+ Hold'em No Limit"), "6+ Hold'em"),
        (STARS.replace("Rake €1.10", "Rake €1"), "don't add up"),
        (STARS.replace("calls €5.50", "calls €7.50"), "can't put in that much"),
        (STARS.replace("Qs Qd", "Qs Kd"), "Kd is given twice"),
        (STARS.replace("Late: checks", "Other: checks"), "in no seat"),
        (PHH.replace('"NT"', '"PO"'), "variant PO"),
        (PHH.replace('"p3 sm -", "p2 sm 7h6h", "d db 2c", "d db 2d",', ""), "cut off"),
        (PHH[:200], "cut off"),
        (PHH.replace("sm -", "sm ????").replace("sm 7h6h", "sm ????"), "does not say who won"),
        (poker_now([]), "no hands"),
        (poker_now(POKER_NOW_ENTRIES[:10]), "cut off"),
        (poker_now(POKER_NOW_ENTRIES[5:17]), "start is cut off"),
        (poker_now(POKER_NOW_ENTRIES[:17]).encode("cp1252", "replace"), "suits were lost"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_a_hand_is_skipped_with_its_reason(text, reason):
    [skipped] = read(text)
    assert reason in skipped.reason


def test_a_broken_hand_loses_no_other_and_gives_its_line():
    cut = STARS.partition("*** FLOP")[0]
    first, skipped, last = read(GG + cut + STARS)
    assert (nets(first), nets(last)) == (GG_NETS, STARS_NETS)
    assert skipped.line == GG.count("\n") + 1


def comparable(view):
    """A file does not give ids, styles or turn numbers, or say that a fold was out of turn."""
    seats = [
        (s.seat, s.starting_stack, s.stack, s.status, {*(s.cards or s.shown)}) for s in view.seats
    ]
    actions = [replace(action, out_of_turn=False) for action in view.actions]
    posts = Counter((post.seat, post.kind, post.amount, post.dead) for post in view.posts)
    game = view.structure, view.big_blind, view.board, view.second_board
    return game, seats, posts, actions, view.pots, view.result


@pytest.mark.parametrize("name", FORMATS)
def test_our_own_exports_come_back_as_they_were_played(name):
    plain = random_tables(150, 5, ["no_limit", "pot_limit", "fixed_limit"], [0, 0, 2])
    for table in (*plain, *random_house_tables(300, 6)):
        viewer = next(iter(table.hand.record.seats.values())).player_id
        played = seen_by(table, viewer)
        text = FORMATS[name].write(played, "Table", 10, None)
        [hand] = read(text)
        assert not isinstance(hand, Skipped), (hand, text)
        assert comparable(view_hand(replay(hand.events), hand.hero)) == comparable(played), text


def test_one_hand_has_one_key_in_either_export():
    tables = list(random_tables(20, 7, ["no_limit"], [0]))
    views = [seen_by(table, None) for table in tables]
    phh, stars = (
        [hand.key for hand in read("".join(f.write(view, "T", 10, None) for view in views))]
        for f in FORMATS.values()
    )
    assert phh == stars
    assert len(set(phh)) == 20


def read_path(path):
    with path.open("rb") as file:
        return list(read_hands(file, path.name))


@pytest.mark.long
def test_real_ggpoker_nets_and_fees_add_up():
    hands = [hand for path in real_histories("ggpoker") for hand in read_path(path)]
    unbalanced = [hand for hand in hands if sum(nets(hand).values()) + hand.rake]
    texts = [t for path in real_histories("ggpoker") for t in path.read_text().split("Hand #")[1:]]
    with_the_sites_money = {t[:12] for t in texts if "Cash Drop" in t or "Cashout" in t}
    assert len(hands) == len(texts)
    assert {hand.site_id for hand in unbalanced} == with_the_sites_money
    assert all(hero_of(hand)[0] == "Hero" for hand in hands)


@pytest.mark.long
def test_real_poker_now_stacks_are_those_that_the_next_hand_starts_with():
    same = Counter()
    for path in real_histories("pokernow"):
        items = read_path(path)[::-1]
        assert all("Omaha" in item.reason for item in items if isinstance(item, Skipped))
        for pair in pairwise(items):
            if not any(isinstance(item, Skipped) for item in pair):
                before, after = (replay(hand.events).seats for hand in pair)
                stayed = [n for n in before.keys() & after.keys() if before[n].stack]
                same.update(before[n].stack == after[n].starting_stack for n in stayed)
    # The logs have 29 lines in which a stack is changed between hands.
    assert same[True] > 8000
    assert same[False] <= 29
