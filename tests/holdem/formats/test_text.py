"""What the files say, line by line."""

import re
import tomllib
import zoneinfo
from datetime import datetime

import pytest
from msgspec.structs import replace

from holdem import best_hand
from holdem.formats import FORMATS, phh, pokerstars
from holdem.formats.common import hand_id
from tests.holdem.formats.playing import AWKWARD_NAMES, random_tables, scripted, seen_by

each_format = pytest.mark.parametrize("write", [f.write for f in FORMATS.values()], ids=FORMATS)


def side_pot(**options):
    return scripted(
        [500, 61, 201, 500],
        "fold, raise 30, raise 60, call, call, check, bet 300, call",
        cards="KhQh AsAd 6c6d 7s2d",
        board="Kd 9c 4h Qs 3c",
        ante=1,
        **options,
    )


def walk(**options):
    return scripted([100, 100], "fold", cards="7s2d AsAd", **options)


def test_pokerstars_text_has_antes_side_pots_and_the_uncalled_bet_in_their_places():
    assert pokerstars.write(side_pot(), "Quiet Attic", 6) == (
        f"""\
PokerStars Hand #{hand_id(side_pot())}:  Hold'em No Limit (5/10) - \
2026/07/01 02:30:05 UTC [2026/06/30 22:30:05 ET]
Table 'Quiet_Attic' 6-max (Play Money) Seat #1 is the button
Seat 1: Ada (500 in chips)
Seat 2: Bo (61 in chips)
Seat 3: Cy (201 in chips)
Seat 4: Di (500 in chips)
Bo: posts the ante 1
Cy: posts the ante 1
Di: posts the ante 1
Ada: posts the ante 1
Bo: posts small blind 5
Cy: posts big blind 10
*** HOLE CARDS ***
Dealt to Ada [Kh Qh]
Di: folds
Ada: raises 20 to 30
Bo: raises 30 to 60 and is all-in
Cy: calls 50
Ada: calls 30
*** FLOP *** [Kd 9c 4h]
Cy: checks
Ada: bets 300
Cy: calls 140 and is all-in
Uncalled bet (160) returned to Ada
*** TURN *** [Kd 9c 4h] [Qs]
*** RIVER *** [Kd 9c 4h Qs] [3c]
*** SHOW DOWN ***
Ada: shows [Kh Qh] (two pair, Kings and Queens)
Bo: shows [As Ad] (a pair of Aces)
Cy: shows [6c 6d] (a pair of Sixes)
Ada collected 280 from side pot
Ada collected 184 from main pot
*** SUMMARY ***
Total pot 464 Main pot 184. Side pot 280. | Rake 0
Board [Kd 9c 4h Qs 3c]
Seat 1: Ada (button) showed [Kh Qh] and won (464) with two pair, Kings and Queens
Seat 2: Bo (small blind) showed [As Ad] and lost with a pair of Aces
Seat 3: Cy (big blind) showed [6c 6d] and lost with a pair of Sixes
Seat 4: Di folded before Flop (didn't bet)



"""
    )


def test_a_walk_heads_up_ends_without_a_board_or_a_showdown():
    assert pokerstars.write(walk(), "Attic", 2).rstrip().splitlines()[8:] == [
        "Ada: folds",
        "Uncalled bet (5) returned to Bo",
        "Bo collected 10 from pot",
        "*** SUMMARY ***",
        "Total pot 10 | Rake 0",
        "Seat 1: Ada (button) (small blind) folded before Flop",
        "Seat 2: Bo (big blind) collected (10)",
    ]


def test_several_side_pots_are_numbered():
    hand = scripted([50, 100, 200, 200], "raise 200, call, call, call")
    total = "Total pot 550 Main pot 200. Side pot-1 150. Side pot-2 200. | Rake 0"
    assert total in pokerstars.write(hand, "Attic", 4).splitlines()


@pytest.mark.parametrize(
    ("structure", "game"),
    [("pot_limit", "Hold'em Pot Limit (5/10)"), ("fixed_limit", "Hold'em Limit (10/20)")],
)
def test_the_header_names_the_structure_and_its_stakes(structure, game):
    assert f":  {game} - " in pokerstars.write(walk(structure=structure), "Attic", 2)


def test_limit_stakes_that_pokerstars_does_not_offer_are_written_as_they_were_played():
    text = pokerstars.write(walk(structure="fixed_limit", small_blind=3, big_blind=7), "Attic", 2)
    assert ":  Hold'em Limit (7/14) - " in text
    assert "Ada: posts small blind 3\nBo: posts big blind 7\n" in text


@pytest.fixture(params=[None, []], ids=["the system's zones", "a system without zones"])
def _any_system(request):
    zoneinfo.reset_tzpath(request.param)
    zoneinfo.ZoneInfo.clear_cache()
    yield
    zoneinfo.reset_tzpath()


@pytest.mark.usefixtures("_any_system")
@pytest.mark.parametrize(
    ("start", "written"),
    [
        ("2027-01-01T04:59:59Z", "2027/01/01 04:59:59 UTC [2026/12/31 23:59:59 ET]"),
        ("2026-03-08T06:59:59Z", "2026/03/08 06:59:59 UTC [2026/03/08 01:59:59 ET]"),
        ("2026-03-08T07:00:00Z", "2026/03/08 07:00:00 UTC [2026/03/08 03:00:00 ET]"),
        ("2026-11-01T06:00:00Z", "2026/11/01 06:00:00 UTC [2026/11/01 01:00:00 ET]"),
        ("2026-07-01T21:00:00+09:00", "2026/07/01 12:00:00 UTC [2026/07/01 08:00:00 ET]"),
    ],
)
def test_the_header_ends_in_eastern_time(start, written):
    hand = replace(walk(), started_at=datetime.fromisoformat(start))
    assert pokerstars.write(hand, "Attic", 2).splitlines()[0].endswith(f" - {written}")


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("Ah Jd 9c 4s 2h", "high card Ace"),
        ("2h 2d 2c 4s 9h", "three of a kind, Deuces"),
        ("Ah 2d 3c 4s 5h", "a straight, Ace to Five"),
        ("Kh Jh 9h 4h 2h", "a flush, King high"),
        ("6h 6d 6c Ts Th", "a full house, Sixes full of Tens"),
        ("7h 7d 7c 7s Th", "four of a kind, Sevens"),
        ("5h 6h 7h 8h 9h", "a straight flush, Five to Nine"),
        ("Ah Kh Qh Jh Th", "a Royal Flush"),
    ],
)
def test_hands_are_described_in_pokerstars_words(cards, words):
    assert pokerstars.writer._describe(best_hand(cards.split())) == words


def test_phh_says_when_a_hand_was_pot_limit():
    text = phh.write(walk(structure="pot_limit"), "Attic", 2)
    [section] = tomllib.loads(text).values()

    assert "\n# This hand was pot-limit hold'em" in text
    assert (section["variant"], section["_structure"]) == ("NT", "pot_limit")
    assert "#" not in phh.write(walk(), "Attic", 2)


def test_phh_has_the_viewers_cards_the_winnings_and_the_time():
    [section] = tomllib.loads(phh.write(walk(), "Attic", 2)).values()

    assert section["actions"] == ["d dh p1 ????", "d dh p2 7s2d", "p2 f"]
    assert (section["seats"], section["winnings"]) == ([2, 1], [10, 0])
    assert "{year}-{month}-{day} {time} {time_zone}".format(**section) == "2026-7-1 02:30:05 UTC"


@each_format
def test_the_only_cards_written_are_the_board_those_shown_and_the_viewers_own(write):
    for table in random_tables(150, 3, ["no_limit", "fixed_limit"], antes=[0, 1]):
        record, dealt = table.hand.record, table.hand.deal.hole_cards
        public = {*record.board, *(card for s in record.result.showdown for card in s.cards)}
        for viewer, own in [(None, ()), *((str(seat), cards) for seat, cards in dealt.items())]:
            hand = seen_by(table, viewer)
            hand = replace(hand, seats=[replace(seat, name="x") for seat in hand.seats])
            written = re.findall("[2-9TJQKA][cdhs](?![a-z])", write(hand, "x", 10))
            assert set(written) == public | set(own)


@pytest.mark.parametrize("name", [*AWKWARD_NAMES, "a\nb", "\x7f", ""])
def test_a_name_changes_nothing_but_the_name(name):
    hand = side_pot(names=(name, "Bo", "Cy", "Di"))
    [section] = tomllib.loads(phh.write(hand, name, 6)).values()
    assert (section["players"][-1], section["table"]) == (name, name)

    # One word, with none of the format's punctuation, wherever the plain name stood.
    plain = re.escape(pokerstars.write(side_pot(), "Attic", 6))
    word = r'[^\s:()\[\]#*"]+'
    pattern = plain.replace("Attic", rf"(?!\S*'\S*'){word}").replace("Ada", word)
    assert re.fullmatch(pattern, pokerstars.write(hand, name, 6))


def written_names(*names):
    hand = scripted([100] * len(names), ", fold" * (len(names) - 1), names=names)
    return re.findall(r"Seat \d+: (.+) \(\d+ in chips\)", pokerstars.write(hand, "Attic", 10))


def test_namesakes_get_their_seat_numbers_and_nobody_can_pose_as_one():
    names = written_names("Ada", "ada", "Ada~1", "Zoë O'Neil")
    assert names == ["Ada~1", "ada~2", "Ada\N{FULLWIDTH TILDE}1", "Zoë_O'Neil"]


def test_nobody_can_pose_as_the_dealer():
    assert written_names("Dealer", "Bo") == ["_Dealer", "Bo"]


def test_a_name_is_shortened_only_past_32_bytes():
    assert written_names("a" * 32, "a" * 33, "я" * 16, "я" * 17) == [
        "a" * 32,
        "a" * 25 + "~852785",
        "я" * 16,
        "я" * 12 + "~0905c6",
    ]


# One to four bytes each, and what grows when it is escaped.
each_script = pytest.mark.parametrize("letters", ["a", "я", "龍", "🂡", "aя龍🂡", ":", "folds"])


@each_script
def test_the_names_in_a_hand_differ_within_32_bytes(letters):
    for length in range(1, 41):
        name = (letters * 40)[:length]
        for names in ([name] * 10, [name[:39] + str(n) for n in range(10)]):
            written = written_names(*names)
            assert len(set(written)) == 10
            assert max(len(each.encode()) for each in written) <= 32


@each_script
def test_a_long_name_is_its_owners_alone_in_every_hand_and_seat(letters):
    ada, bo = ((letters * 40)[:39] + last for last in "12")
    first, second = written_names(ada, bo)
    assert written_names("Cy", ada)[1] == first != second == written_names(bo, "Cy")[0]


@each_script
def test_table_names_differ_within_50_bytes(letters):
    texts = [pokerstars.write(walk(), (letters * 40)[:39] + last, 2) for last in "1'"]
    first, second = (re.search("Table '(.+)' 2-max", text)[1].encode() for text in texts)
    assert first != second
    assert max(len(first), len(second)) <= 50


def test_hand_ids_count_up_at_a_table_and_differ_between_tables():
    hand = walk()
    ids = [
        hand_id(replace(hand, table_id=f"{table:020x}", number=number))
        for table in range(1000)
        for number in (1, 2)
    ]
    assert ids[1] == ids[0] + 1
    assert len(set(ids)) == len(ids)
    assert max(ids) < 2**63


@each_format
def test_a_hand_in_progress_has_no_history(write):
    with pytest.raises(ValueError, match="not over"):
        write(scripted([100, 100], "call"), "Attic", 2)
