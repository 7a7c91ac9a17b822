"""A tournament whose experts are played by someone else, later, as the service has it."""

from holdem.table.autoplay import next_decision, play_quick_bots
from holdem.tournament.levels import Level
from tests.holdem.tournament.hall import Hall


def deserted(play=None):
    hall = Hall(
        "Ada",
        size=9,
        table_size=3,
        bots=None,
        bot_styles=("expert", "loose_aggressive") * 4,
        starting_stack=50,
        levels=(Level(5, 10), Level(10, 20)),
        level_hands=2,
        turn_seconds=600,
    )
    hall.director.play = play or hall.director.play
    hall.director.withdraw("Ada", "Ada")
    hall.wait()
    return hall


def test_with_nobody_there_it_has_one_hand_going_and_ends_as_if_they_had_played_in_line():
    hall = deserted(play_quick_bots)
    assert len(hall.open_tables()) == 3
    while not hall.tournament.is_over:
        (table,) = [table for table in hall.open_tables() if table.live_hand]
        table.act(table.thinker.player_id, next_decision(table).make())
        play_quick_bots(table)
        if table.has_news:
            hall.director.hear_from(table)
        hall.wait()
    in_line = deserted()
    assert hall.finishes() == in_line.finishes()
    assert [event.type for event in hall.told] == [event.type for event in in_line.told]
