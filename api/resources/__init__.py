"""The routes, a blueprint for each resource."""

from api.resources import (
    actions,
    events,
    hands,
    messages,
    odds,
    players,
    records,
    seats,
    service,
    tables,
)

BLUEPRINTS = [
    module.blp
    for module in (players, tables, seats, hands, actions, events, messages, records, odds, service)
]
