from random import Random

import numpy as np
import pytest

from holdem.equity.holdings import STARTING_HAND_OF, STARTING_HANDS, index_of
from holdem.equity.ranges import parse_range
from holdem.errors import InvalidInput
from tests.holdem.helpers import cards


@pytest.mark.parametrize(
    ("text", "hands"),
    [
        ("QQ+", "AA KK QQ"),
        ("AJs+", "AKs AQs AJs"),
        ("KJ+", "KQs KJs KQo KJo"),
        ("QJs+", "QJs KQs AKs"),
        ("T8s+", "T8s T9s"),
        ("T9s-76s", "T9s 98s 87s 76s"),
        ("J9o-97o", "J9o T8o 97o"),
        ("A5s-A3s", "A5s A4s A3s"),
        ("22-44", "22 33 44"),
        ("AK, AKs:0", "AKo"),
        ("AK, QJs, KQs, Kxs:0", "AKo QJs"),
        ("top 1.4%", "AA KK QQ"),
        ("Top1% 22", "AA KK 22"),
    ],
)
def test_a_range_names_these_hands(text, hands):
    named = np.isin(STARTING_HAND_OF, [STARTING_HANDS.index(hand) for hand in hands.split()])
    assert np.array_equal(parse_range(text), named)


@pytest.mark.parametrize(
    "text",
    [
        "22+,ajs+,kqO,t9S-65s,asKD:0.5",
        "  22 + , AJs+ ,K Q o,  T9s - 65s, As Kd : .5 , ",
        "22+ AJs+ KQo T9s-65s AsKd:50%",
        "AA-22; JAs+\nQKo\r\n\t56s\N{EN DASH}910s,, K♦A♠:5e-1",
        "22+:1, AJs+:1.0, KQo, 109s-65s, KdAs:0.500",
        "{ 22+, AJs+, KQo, T9s-65s, AsKd:0.5 }\n",
        '"22+, AJs+, KQo, T9s-65s, [50]AsKd[/50]"',
    ],
)
def test_it_is_read_however_it_was_typed(text):
    assert np.array_equal(parse_range(text), parse_range("22+, AJs+, KQo, T9s-65s, AsKd:0.5"))


@pytest.mark.parametrize(
    ("pasted", "meant"),
    [
        ("KK,[35%]QJs[/35%]", "KK, QJs:0.35"),
        ("[35.0]QJs,AsKd[/35.0],KK,[12,5]JJ[/12,5]", "KK, QJs:0.35, AsKd:0.35, JJ:0.125"),
        ("QQ+, [50]AKs, A Ko[/50], [22]75,88[/22]", "QQ+, AK:0.5, 75:0.22, 88:0.22"),
        ("100: KK, QQ, 40: JTs", "KK, QQ, JTs:0.4"),
        ("100: KK, 75: 88, 99, 22: 76s", "KK, 88:0.75, 99:0.75, 76s:0.22"),
        ("75: 22+\r\n12.5%:\r\nAKs, 76:0.5", "22+:0.75, AKs:0.125, 76:0.5"),
        ("100: KK 40: JTs", "KK, JTs:0.4"),
        ("JJ, KTs+; Weights: KTs:30%", "JJ, KQs, KJs, KTs:0.3"),
        ("JJ, 88\nWeights: 88:30%, JJ:5%", "JJ:0.05, 88:0.3"),
        ("JhTh-9h8h", "JhTh, Th9h, 9h8h"),
        ("AhQd-AhTd:0.5, 4s4h-2h2s", "AhQd:0.5, AhJd:0.5, AhTd:0.5, 4s4h, 3s3h, 2s2h"),
        ("AhJh+, KsQd+, KcKd+", "AhJh, AhQh, AhKh, KsQd, AsKd, KcKd, AcAd"),
        ("2d2c: 1,2h2c: 0.5,AsAh: 0", "2d2c, 2h2c:0.5"),
        ("AA@50, KK @ 5%", "AA:0.5, KK:0.05"),
        ("Ahxh", "AhKh-Ah2h"),
        ("Axs", "A2s+"),
        ("kx", "AK, K2+"),
        ("22+ Kx+ Q9s+", "22+, Ax, Kx, Q9s+"),
        ("\ufeffAA, KK:1e-300", "AA"),
    ],
)
def test_the_spellings_of_other_tools(pasted, meant):
    assert parse_range(pasted) == pytest.approx(parse_range(meant))


def test_weights_add_up_to_the_combinations():
    assert parse_range("22+, AJs+, KQo, T9s-65s, AsKd:0.5").sum() == 78 + 12 + 12 + 20 + 0.5
    assert parse_range("1010, 10h9h").sum() == 7
    assert parse_range("Any").sum() == 1326


def test_the_last_weight_of_a_holding_stands():
    weights = parse_range("AA:0.25, AsAh")
    assert (weights[index_of(cards("AsAh"))], weights.sum()) == (1, 2.25)


@pytest.mark.parametrize("text", ["AA:0,75", "AA:0,25,KK", "QQ+; AKs: 0,33; AQs", "AA:0,5"])
def test_a_decimal_comma_is_not_taken_for_a_weight_of_0_and_a_hand(text):
    with pytest.raises(InvalidInput, match="with a point"):
        parse_range(text)


@pytest.mark.parametrize(("text", "size"), [("AA:0, 75", 16), ("AA:0,75s", 4), ("AA:0,22:1", 6)])
def test_but_a_hand_may_follow_a_weight_of_0(text, size):
    assert parse_range(text).sum() == size


def test_the_board_takes_its_cards_out():
    assert parse_range("AA, AKs", cards("As Kd 2c")).sum() == 3 + 2


@pytest.mark.parametrize(
    "part",
    [
        *["AZ", "A", "AKx", "AAs", "AsAs", "AsK", "AhKh-QsJs", "AKs++", "AKQ", "11"],
        *["15%", "top101%", "top"],
        *["AKs-", "-22", "AKs-22", "AKs-QJo", "A9s-K2s", "AA-A2", "22-44-66"],
        *["AA:", "AA:2", "AA:-1", "AA:nan", "AA:1e999", "AA:101%", "AA:0.5:1", ":1"],
        *["88:75", "88:", "AA@200", "200:AA", "40:AZ"],
    ],
)
def test_the_part_at_fault_is_quoted(part):
    with pytest.raises(InvalidInput) as refused:
        parse_range(f"KK, {part}, QQ", field="ranges.1")
    assert repr(part) in str(refused.value)
    assert refused.value.field == "ranges.1"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" , ", "is empty"),
        ("KK:0", "'KK:0' has a weight above 0"),
        ("AA", "no hand in the range 'AA'"),
    ],
)
def test_an_empty_range_is_refused(text, words):
    with pytest.raises(InvalidInput, match=words):
        parse_range(text, cards("As Ah Ad"))


def test_noise_is_read_or_refused_in_a_short_message():
    random, read = Random(0), 0
    pieces = [*"AKT92so+-:, .%c[]/@x♠\0", "10", "0.5", "AK", "99", "7" * 5000]
    for _ in range(3000):
        try:
            weights = parse_range("".join(random.choices(pieces, k=random.randint(1, 6))))
        except InvalidInput as refusal:
            message = str(refusal)
        else:
            message, read = "", read + 1
            assert 0 <= weights.min() <= weights.max() <= 1
        assert len(message) < 250
    assert read > 50
