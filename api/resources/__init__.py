"""The routes, a blueprint for each resource."""

from api.resources import (
    actions,
    clubs,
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
    seasons,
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
        clubs,
        seasons,
        coach,
        imports,
        study,
        drills,
        odds,
        service,
    )
]
