"""A tournament whose experts are played by someone else, later, as the service has it."""

from holdem.table.autoplay import next_decision, play_quick_bots
from holdem.tournament.levels import Level
from tests.holdem.tournament.in_memory import InMemoryTournament


def deserted(play=None):
    game = InMemoryTournament(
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
    game.director.play = play or game.director.play
    game.director.withdraw("Ada", "Ada")
    game.wait()
    return game


def test_with_nobody_there_it_has_one_hand_going_and_ends_as_if_they_had_played_in_line():
    game = deserted(play_quick_bots)
    assert len(game.open_tables()) == 3
    while not game.tournament.is_over:
        (table,) = [table for table in game.open_tables() if table.live_hand]
        table.act(table.solver_bot.player_id, next_decision(table).make())
        play_quick_bots(table)
        if table.has_news:
            game.director.process_table(table)
        game.wait()
    in_line = deserted()
    assert game.finishes() == in_line.finishes()
    assert [event.type for event in game.told] == [event.type for event in in_line.told]
