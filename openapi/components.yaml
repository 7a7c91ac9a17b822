# The parts of the contract that no route or schema states. `make openapi` adds the rest.
securitySchemes:
  token:
    type: http
    scheme: bearer
    description: The `token` from `POST /v1/players`.
  streamKey:
    type: apiKey
    in: query
    name: key
    description: The key in a `stream_url`. It only reads that one stream.

# Swagger UI fills in a parameter's example, so a value that can't be guessed has none.
parameters:
  table_id: &id
    name: table_id
    in: path
    required: true
    description: The table's `id`.
    schema: {type: string}
  tournament_id: {<<: *id, name: tournament_id, description: The tournament's `id`.}
  club_id: {<<: *id, name: club_id, description: The club's `id`.}
  season_id: {<<: *id, name: season_id, description: The season's `id`.}
  player_id: {<<: *id, name: player_id, description: The player's `id`.}
  token_id: {<<: *id, name: token_id, description: The token's `id`.}
  import_id: {<<: *id, name: import_id, description: The import's `id`.}
  hand_id: {<<: *id, name: hand_id, description: The `id` of one of your hands.}
  drill_id: {<<: *id, name: drill_id, description: The drill's `id`.}
  code: {<<: *id, name: code, description: The error's `code`., example: not_your_turn}
  seat:
    <<: *id
    name: seat
    description: The seat's number, or `me` for your own.
    schema:
      oneOf:
        - {type: string, const: me, default: me}
        - {type: integer, minimum: 0, maximum: 9}
    example: me
  hand:
    <<: *id
    name: hand
    description: The hand's number, or `current` for the latest, complete or not.
    schema:
      oneOf:
        - {type: string, const: current, default: current}
        - {type: integer, format: int64, minimum: 1, maximum: 9007199254740991}
    example: current
  Idempotency-Key:
    name: Idempotency-Key
    in: header
    description: >-
      A new value for each request, such as a UUID. For a day, a request that succeeded can be sent
      again with the same key: it gets the first reply, and changes nothing.
    schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
  If-None-Match:
    name: If-None-Match
    in: header
    description: The `ETag` of the reply that you have, to get a 304 if it has not changed.
    schema: {type: string}
  X-Request-ID:
    name: X-Request-ID
    in: header
    description: >-
      Names the request in the server's log. It is ignored unless it has up to 64 letters, digits
      and `_.=-`.
    schema: {type: string}

headers:
  Content-Disposition:
    description: A name for the file.
    required: true
    schema: {type: string}
  ETag:
    description: Names this reply to you, and changes whenever it does. Send it as `If-None-Match`.
    required: true
    schema: {type: string}
  Idempotent-Replayed:
    description: It is `true` if this is the first reply again, to a repeated `Idempotency-Key`.
    required: false
    schema: {type: string, const: 'true'}
  Location:
    description: The path of what was created.
    required: true
    schema: {type: string, format: uri-reference}
  Retry-After:
    description: Seconds to wait before trying again.
    required: true
    schema: {type: integer, minimum: 1}
  WWW-Authenticate:
    description: >-
      A `Bearer` challenge, as in RFC 6750. It has `error="invalid_token"` if a token or stream key
      was sent.
    required: true
    schema: {type: string}
  X-Request-ID:
    description: >-
      Names the request in the server's log. It is the one that you sent, if that was valid. A
      request that is not valid HTTP may get none.
    required: false
    schema: {type: string}
