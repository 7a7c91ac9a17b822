"""The routes, a blueprint for each resource."""

from api.resources import (
    actions,
    coach,
    drills,
    entries,
    events,
    hands,
    imports,
    messages,
    odds,
    players,
    records,
    seats,
    service,
    study,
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
        imports,
        study,
        drills,
        odds,
        service,
    )
]
