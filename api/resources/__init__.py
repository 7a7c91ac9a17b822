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
    tokens,
    tournaments,
)

BLUEPRINTS = [
    module.blp
    for module in (
        players,
        tokens,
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
