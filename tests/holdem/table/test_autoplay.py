from holdem import Options, Script, Table, play_bots
from tests.holdem.helpers import cards, most


def answer_to_a_shove(shoves_before):
    table = Table.open(
        "Ada", "Ada", Options(size=2, bot_styles=("tight_aggressive",), sandbox=True)
    )
    for bots_cards in ["7c2d"] * shoves_before + ["Ac9d"]:
        hole_cards = [cards("KsKd"), cards(bots_cards)]
        table.deal("Ada", Script(button=0, stacks=[1000, 1000], hole_cards=hole_cards))
        table.act("Ada", most(table.hand))
        play_bots(table)
    return table.hand.record.actions[1].type


def test_a_computer_player_goes_by_what_it_has_seen_at_the_table():
    assert (answer_to_a_shove(0), answer_to_a_shove(30)) == ("fold", "call")
