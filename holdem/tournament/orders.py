"""Keeps the tables in step with their tournament: its level, holds, pauses and end."""

from holdem.bots.prizes import Prizes
from holdem.hand.positions import MAX_SEATS
from holdem.table.events import HostChanged
from holdem.table.settings import CommonSettings, Settings
from holdem.tournament.levels import level_at
from holdem.tournament.state import Orders, TableInfo, Tournament
from holdem.tournament.table import Busy, TableStore, TournamentTable

TOO_SHORT = 3  # a table with so many fewer players than the fullest waits for more


def table_settings(tournament: Tournament, name: str, seed: int | None) -> Settings:
    own, level = tournament.settings, level_at(tournament.settings.levels, tournament.level)
    is_mixed = own.structure == "mixed"
    common = {each: getattr(own, each) for each in CommonSettings.__struct_fields__}
    common["seed"] = seed
    return Settings(
        **common,
        name=name,
        size=own.table_size,
        bot_styles=(),
        small_blind=level.small_blind,
        big_blind=level.big_blind,
        ante=level.ante,
        starting_stack=own.starting_stack,
        limit_small_blind=2 * level.small_blind if is_mixed else None,
        limit_big_blind=2 * level.big_blind if is_mixed else None,
        bots_give_way=False,
    )


def send(tournament: Tournament, store: TableStore, first: str | None, most: int | None) -> None:
    """To the tables whose orders have changed: `first`, then those with people, up to `most`."""
    fullest = max((info.players for info in tournament.tables), default=0)
    wanted = [(info, _orders_for(tournament, info, fullest)) for info in tournament.tables]
    stale = [(info, orders) for info, orders in wanted if info.orders != orders]
    stale.sort(key=lambda each: (each[0].id != first, not each[0].people))
    for info, orders in stale[:most]:
        try:
            _carry_out(tournament, store.table(info.id), orders)
            info.orders = orders
        except Busy:
            continue
    tournament.unsettled |= any(info.orders != orders for info, orders in stale)


def send_again(tournament: Tournament) -> None:
    """Mark every table as out of date, so that it is sent a new host or invite."""
    for info in tournament.tables:
        info.orders = None


def at_stake(tournament: Tournament, table_id: str) -> Prizes:
    """The prizes and the other tables' stacks, for a table's computer players to go by."""
    elsewhere = None
    if tournament.remaining <= 2 * MAX_SEATS:
        others = [each for each in tournament.entrants if each.table_id not in (None, table_id)]
        elsewhere = tuple(each.stack for each in others)
    chips = tournament.entries * tournament.settings.starting_stack
    payouts = tuple(tournament.percentages[: tournament.remaining])
    return Prizes(payouts, tournament.remaining, chips, elsewhere)


def _orders_for(tournament: Tournament, info: TableInfo, fullest: int) -> Orders:
    if tournament.hand_for_hand:
        waits = info.has_played
    else:
        final_table_is_due = tournament.tables_needed == 1 < len(tournament.tables)
        waits = final_table_is_due or fullest - info.players >= TOO_SHORT
    clocks = tournament.settings.turn_seconds, tournament.settings.auto_deal_seconds
    held = waits or info.players < 2
    return Orders(tournament.level, clocks, tournament.paused, held, tournament.is_over)


def _carry_out(tournament: Tournament, table: TournamentTable, orders: Orders) -> None:
    if table.closed_reason:
        return
    if orders.over:
        table.set_paused(False)
        table.close_after_hand("tournament_over")
        return
    table.level, table.invite = orders.level, tournament.invite
    if table.host_id != tournament.host_id:
        table.host_id = tournament.host_id
        table.emit(HostChanged(table.host_id))
    table.change_settings(table_settings(tournament, table.settings.name, table.settings.seed))
    table.set_paused(orders.paused)
    table.hold(orders.held)
