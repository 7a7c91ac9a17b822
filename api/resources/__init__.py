"""The routes, a blueprint for each resource."""

from api.resources import actions, events, hands, history, odds, players, seats, service, tables

BLUEPRINTS = [
    module.blp
    for module in (players, tables, seats, hands, actions, events, history, odds, service)
]
