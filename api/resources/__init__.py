"""The routes, a blueprint for each resource."""

from api.resources import (
    actions,
    coach,
    entries,
    events,
    hands,
    messages,
    odds,
    players,
    records,
    seats,
    service,
    tables,
    tournaments,
)

BLUEPRINTS = [
    module.blp
    for module in (
        players,
        tables,
        seats,
        hands,
        actions,
        events,
        messages,
        records,
        tournaments,
        entries,
        coach,
        odds,
        service,
    )
]
