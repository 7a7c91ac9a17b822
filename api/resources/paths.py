"""The paths that many routes start with."""

TABLE = "/v1/tables/<table_id>"
SEAT = f"{TABLE}/seats/<seat>"
HAND = f"{TABLE}/hands/<hand>"
TOURNAMENT = "/v1/tournaments/<tournament_id>"
CLUB = "/v1/clubs/<club_id>"

# For the `headers` of `@blp.response`. It is described in openapi/components.yaml.
LOCATION = {"Location": "Location"}
