openapi: 3.1.0
info:
  title: Hold'em API
  version: 0.3.0
  description: |
    Texas Hold'em over HTTP. The server deals, judges every action and shows each player only their own
    cards, so a client needs no poker rules.

    <details>
    <summary>A first hand, and what holds for every route</summary>

    ```sh
    API=http://localhost:8000
    TOKEN=$(curl -s $API/v1/players -d '{"name": "Ada"}' | jq -r .token)
    TABLE=$(curl -s $API/v1/tables --oauth2-bearer $TOKEN -d '{}' | jq -r .id)
    curl $API/v1/tables/$TABLE/hands --oauth2-bearer $TOKEN -X POST
    curl $API/v1/tables/$TABLE/hands/current/actions --oauth2-bearer $TOKEN -d '{"type": "call"}'
    ```

    - **Tokens.** Send the `token` as `Authorization: Bearer TOKEN`, or paste it under **Authorize**. A
      private table answers 404 to anyone who never sat at it and has no `invite`.
    - **Play.** Deal when `you.can_deal`. Post one of the hand's `legal_actions`, adding `to` for a bet
      or raise. If there are none, wait for events: poll `…/events?after=ID&wait=30`, or open
      `you.stream_url` with an EventSource. `/v1/me/stream` tells of your turns in all your games.
    - **Bodies.** Send JSON or form fields, up to 16 KB (64 KB for a tournament or a calculation; 50 MB
      for an import). Null is the same as leaving a field out, except in a `PATCH` of settings, where it
      switches off one that can be off, and brings back a tournament's default `levels` or `payouts`.
      An empty parameter is the same as none.
    - **Lists** come as `{items, next}`. Send `next` as `cursor` until it is null.
    - **Polling.** Send a reply's `ETag` as `If-None-Match`, and get an empty 304 until it changes.
    - **Text.** `Accept: text/plain` draws a reply for a terminal.
    - **Errors** are `application/problem+json`: act on `code`, and show `detail`. Where several apply,
      the first of these wins: 401, 404, a bad body, 403, `table_closed`, `stale_turn`, `hand_complete`,
      `not_your_turn`, `illegal_action`, `amount_out_of_range`.
    - **Retries.** A 4xx changed nothing. After a 5xx or no reply, retry with the same
      `Idempotency-Key`. A 429 has `Retry-After`: the operator sets the limits.
    - **Compatibility.** v1 only grows. Ignore fields and event types that you don't know, and expect
      new values where a schema has `x-extensible-enum`. Today's values are in an enum of their own,
      such as `KnownProblemCode`.

    </details>
servers:
- {url: /, description: The server that gave you this contract.}
tags:
- {name: Players, description: A player is a name and a bearer token.}
- name: Tokens
  description: A token for each device or program, all for the same player.
- {name: Tables, description: A table is saved after every change.}
- {name: Seats, description: 'Joining, sitting out, rebuying and leaving.'}
- name: Hands
  description: A hand is always shown as the caller may see it.
- {name: Actions, description: 'Fold, check, call, bet and raise.'}
- name: Events
  description: Events say what happened. The table that comes with them is the current state.
- {name: Chat, description: Messages also arrive among a game's events.}
- name: History
  description: Statistics, the ledger, and hand histories as files.
- name: Tournaments
  description: From a sit-and-go to a field of a thousand. Play goes on at ordinary tables.
- name: Entries
  description: Who is in a tournament, and where they stand.
- name: Clubs
  description: People who play together. To anyone else a club is a 404.
- {name: Seasons, description: A club's leaderboards.}
- {name: Coach, description: 'What to do, why, and where your chips went.'}
- name: Imports
  description: Hands that you played elsewhere, from files.
- name: Study
  description: Your own hands, played here or imported, and what they show.
- {name: Drills, description: 'Spots to decide, each graded by the coach.'}
- name: Odds
  description: The numbers behind a decision, and three calculators.
- name: Service
  description: Health, metrics, and what each error means.
paths:
  /v1/players:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: createPlayer
      summary: Become a player
      description: |-
        Keep the token: it is shown only here, and it is your way back to your seats. A server's
        operator may close sign-up, or ask for a `code`.
      tags: [Players]
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PlayerRequest'}
            examples:
              a_name:
                summary: A name
                value: {name: Ada}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/PlayerForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/PlayerMultipartForm'}
      responses:
        '201':
          description: A new player, with their token.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NewPlayer'}
              examples:
                a_new_player: {$ref: '#/components/examples/createPlayer.a_new_player'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '403': {$ref: '#/components/responses/SignupClosedOrWrongSignupCode'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: getMe
      summary: See who you are
      description: Returns a person who plays.
      tags: [Players]
      security:
      - token: []
      responses:
        '200':
          description: A person who plays.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Player'}
              examples:
                a_player: {$ref: '#/components/examples/getMe.a_player'}
            text/plain:
              schema: {type: string}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    patch:
      operationId: changeMe
      summary: Change your name
      description: |-
        It changes at once at your open tables and in your tournaments. Hands that have been dealt, and
        messages, keep the name that they had.
      tags: [Players]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PlayerChangeRequest'}
            examples:
              a_new_name:
                summary: A new name
                value: {name: Evelyn}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/PlayerChangeForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/PlayerChangeMultipartForm'}
      responses:
        '200':
          description: A person who plays.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Player'}
              examples:
                a_new_name: {$ref: '#/components/examples/changeMe.a_new_name'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/changeMe.in_a_terminal'}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: deleteMe
      summary: Delete yourself, for good
      description: |-
        You leave your games and clubs, and all your tokens end. Everywhere, your name becomes
        `Deleted player` and your messages `(deleted)`. Your cards, bets and results in clubs stay,
        under your `player_id`. It finishes even if the request is cut off. A repeat gets 401.
      tags: [Players]
      security:
      - token: []
      parameters:
      - in: query
        name: confirm
        description: Your `id`. With any other value nothing is deleted, so a tool that fills in every
          parameter can't delete you. Schemathesis has to send it.
        schema: {type: string, pattern: '^[0-9A-Za-z_]{1,64}$', example: YOUR_ID}
        required: false
        allowEmptyValue: true
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/export:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: exportMyHands
      summary: Export all your hands
      description: |-
        Every complete hand that you were dealt into, as you may see it, as PHH or as PokerStars text.
        It comes a table at a time, in the order that you first sat at them, and then your imported
        hands, with their amounts as whole chips. Your results in clubs are at `GET /v1/me/results`.
      tags: [Players]
      security:
      - token: []
      parameters:
      - in: query
        name: since
        description: Only games created, or hands dealt, at this time or later. A date, such as 2030-01-31,
          is its start in UTC.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: string
            anyOf:
            - {format: date-time}
            - {format: date}
        required: false
        allowEmptyValue: true
      - in: query
        name: until
        description: Only games created, or hands dealt, before this time. A date, such as 2030-01-31,
          is its start in UTC.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: string
            anyOf:
            - {format: date-time}
            - {format: date}
        required: false
        allowEmptyValue: true
      - in: query
        name: format
        description: The file's format.
        schema: {default: phh, $ref: '#/components/schemas/HistoryFormat'}
        required: false
        allowEmptyValue: true
      - in: query
        name: source
        description: Only these hands.
        schema: {default: all, $ref: '#/components/schemas/SourceInput'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: The hands.
          headers:
            Content-Disposition: {$ref: '#/components/headers/Content-Disposition'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            text/plain:
              schema: {type: string}
              examples:
                one_hand_with_a_player_who_has_since_been_deleted:
                  $ref: '#/components/examples/exportMyHands.one_hand_with_a_player_who_has_since_been_deleted'
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/tables:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: listMyTables
      summary: List your tables
      description: The tables where you sit or sat, most recently joined first.
      tags: [Players]
      security:
      - token: []
      parameters:
      - in: query
        name: since
        description: Only games created, or hands dealt, at this time or later. A date, such as 2030-01-31,
          is its start in UTC.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: string
            anyOf:
            - {format: date-time}
            - {format: date}
        required: false
        allowEmptyValue: true
      - in: query
        name: until
        description: Only games created, or hands dealt, before this time. A date, such as 2030-01-31,
          is its start in UTC.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: string
            anyOf:
            - {format: date-time}
            - {format: date}
        required: false
        allowEmptyValue: true
      - in: query
        name: limit
        description: The most items to return.
        schema: {default: 20, type: integer, minimum: 1, maximum: 100}
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[0-9]{1,15}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: status
        description: Only tables with this status.
        schema: {$ref: '#/components/schemas/TableStatus'}
        required: false
        allowEmptyValue: true
      - in: query
        name: your_turn
        description: True for those where it is your turn, and false for the others.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: boolean}
        required: false
        allowEmptyValue: true
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: A page of tables.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TablePage'}
              examples:
                one_table: {$ref: '#/components/examples/listMyTables.one_table'}
            text/plain:
              schema: {type: string}
          links:
            firstTable: {$ref: '#/components/links/firstTable'}
            listMyTablesNext: {$ref: '#/components/links/listMyTablesNext'}
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '304':
          description: The reply would be the one whose `ETag` you sent.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/tokens:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: createToken
      summary: Get another token
      description: It has the same rights as this one, and works even after this one is revoked.
      tags: [Tokens]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TokenRequest'}
            examples:
              a_spare:
                summary: A spare
                value: {name: Spare}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/TokenForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/TokenMultipartForm'}
      responses:
        '201':
          description: An additional token for a player.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NewToken'}
              examples:
                a_spare: {$ref: '#/components/examples/createToken.a_spare'}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            revoke: {$ref: '#/components/links/revoke'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '409':
          description: '- `too_many_tokens`: You have as many tokens as one player may. Revoke one.'
          x-codes: [too_many_tokens]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_many_tokens: {$ref: '#/components/examples/too_many_tokens'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: listTokens
      summary: List your tokens
      description: The oldest first. They all fit on one page.
      tags: [Tokens]
      security:
      - token: []
      responses:
        '200':
          description: All of a player's tokens.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TokenList'}
              examples:
                three_tokens: {$ref: '#/components/examples/listTokens.three_tokens'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/listTokens.in_a_terminal'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/token:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: renewToken
      summary: Replace this token
      description: |-
        The old token, and the stream keys that came with it, work until the new one is first used.
        It keeps its `id` and `name`, and your other tokens are left alone.
      tags: [Tokens]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EmptyRequest'}
            examples:
              no_fields:
                summary: No fields
                value: {}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/EmptyForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/EmptyMultipartForm'}
      responses:
        '200':
          description: A player's new token.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Token'}
              examples:
                a_new_token: {$ref: '#/components/examples/renewToken.a_new_token'}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/tokens/{token_id}:
    parameters:
    - {$ref: '#/components/parameters/token_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    delete:
      operationId: revokeToken
      summary: Revoke a token
      description: |-
        Its stream keys, open streams and pairing code stop working too. You may
        revoke the one that you are using. If that is your last, only the operator can give you another.
      tags: [Tokens]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      responses:
        '204':
          description: No Content
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/pairings:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: createPairing
      summary: Get a code to pair another device
      description: |-
        The other device sends it to `POST /v1/tokens`. It works once, within five minutes. Asking again
        replaces it, so this takes no `Idempotency-Key`.
      tags: [Tokens]
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EmptyRequest'}
            examples:
              no_fields:
                summary: No fields
                value: {}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/EmptyForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/EmptyMultipartForm'}
      responses:
        '201':
          description: A code that gives one device a token.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Pairing'}
              examples:
                a_code: {$ref: '#/components/examples/createPairing.a_code'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/createPairing.in_a_terminal'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '409':
          description: '- `too_many_tokens`: You have as many tokens as one player may. Revoke one.'
          x-codes: [too_many_tokens]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_many_tokens: {$ref: '#/components/examples/too_many_tokens'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tokens:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: pairDevice
      summary: Trade a pairing code for a token
      description: The new token belongs to the player who asked for the code.
      tags: [Tokens]
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PairingRequest'}
            examples:
              from_a_phone:
                summary: From a phone
                value: {code: 7KQ2-M9XD-4HTB, name: Phone}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/PairingForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/PairingMultipartForm'}
      responses:
        '201':
          description: A paired device's token, and whose it is.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PairedToken'}
              examples:
                the_phone_s_token: {$ref: '#/components/examples/pairDevice.the_phone_s_token'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '403': {$ref: '#/components/responses/WrongPairingCode'}
        '409':
          description: '- `too_many_tokens`: You have as many tokens as one player may. Revoke one.'
          x-codes: [too_many_tokens]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_many_tokens: {$ref: '#/components/examples/too_many_tokens'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: createTable
      summary: Open a table
      description: |-
        You are its host, in seat 0. With no settings it is private, 5/10 no-limit, with five
        computer players.
      tags: [Tables]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableRequest'}
            examples:
              against_two_computer_players:
                summary: Against two computer players
                value: {size: 3}
              for_friends_with_a_clock:
                summary: For friends with a clock
                value:
                  bots: 0
                  structure: pot_limit
                  turn_seconds: 600
                  auto_deal_seconds: 5
              against_an_expert_and_a_shark:
                summary: Against an expert and a shark
                value:
                  size: 3
                  bot_styles: [expert, shark]
              a_sandbox:
                summary: A sandbox
                value:
                  name: Friday game
                  size: 3
                  bots: 0
                  rebuys: true
                  sandbox: true
                  seed: 7
                  visibility: public
              with_house_rules:
                summary: With house rules
                value:
                  name: Friday game
                  size: 3
                  bots: 0
                  rebuys: true
                  sandbox: true
                  seed: 7
                  mucking: true
                  run_it_twice: true
                  min_buy_in: 400
                  max_buy_in: 2000
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/TableForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/TableMultipartForm'}
      responses:
        '201':
          description: Everything needed to draw the screen, as you may see it.
          headers:
            Location: {$ref: '#/components/headers/Location'}
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Table'}
              examples:
                a_new_sandbox: {$ref: '#/components/examples/createTable.a_new_sandbox'}
            text/plain:
              schema: {type: string}
          links:
            table: {$ref: '#/components/links/table'}
            deal: {$ref: '#/components/links/deal'}
            hands: {$ref: '#/components/links/hands'}
            currentHand: {$ref: '#/components/links/currentHand'}
            actNow: {$ref: '#/components/links/actNow'}
            events: {$ref: '#/components/links/events'}
            stream: {$ref: '#/components/links/stream'}
            stats: {$ref: '#/components/links/stats'}
            ledger: {$ref: '#/components/links/ledger'}
            history: {$ref: '#/components/links/history'}
            join: {$ref: '#/components/links/join'}
            sitOut: {$ref: '#/components/links/sitOut'}
            rebuy: {$ref: '#/components/links/rebuy'}
            adjust: {$ref: '#/components/links/adjust'}
            leave: {$ref: '#/components/links/leave'}
            close: {$ref: '#/components/links/close'}
            change: {$ref: '#/components/links/change'}
            messages: {$ref: '#/components/links/messages'}
            say: {$ref: '#/components/links/say'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: '- `too_many_tables`: You have as many open tables and tournaments as one player
            may. Leave or end one.'
          x-codes: [too_many_tables]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_many_tables: {$ref: '#/components/examples/too_many_tables'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: listTables
      summary: List the lobby
      description: The open public tables, newest first.
      tags: [Tables]
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: limit
        description: The most items to return.
        schema: {default: 20, type: integer, minimum: 1, maximum: 100}
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[0-9]{1,15}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: structure
        description: Only tables with this structure.
        schema: {$ref: '#/components/schemas/TableStructureInput'}
        required: false
        allowEmptyValue: true
      - in: query
        name: min_big_blind
        description: Only those with at least this big blind.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: integer
            format: int64
            minimum: 0
            maximum: 9007199254740991
        required: false
        allowEmptyValue: true
      - in: query
        name: max_big_blind
        description: Only those with at most this big blind.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: integer
            format: int64
            minimum: 0
            maximum: 9007199254740991
        required: false
        allowEmptyValue: true
      - in: query
        name: joinable
        description: True for tables with `open_seats`, and false for full ones.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: boolean}
        required: false
        allowEmptyValue: true
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: A page of tables.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TablePage'}
              examples:
                one_open_table: {$ref: '#/components/examples/listTables.one_open_table'}
            text/plain:
              schema: {type: string}
          links:
            firstTable: {$ref: '#/components/links/firstTable'}
            listTablesNext: {$ref: '#/components/links/listTablesNext'}
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '304':
          description: The reply would be the one whose `ETag` you sent.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: getTable
      summary: See a table
      description: |-
        Everything needed to draw the screen. Anyone may watch a public table. A private one is for
        those who sit or sat at it, have its invite, or are in its club.
      tags: [Tables]
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: invite
        description: The invite of a private table or tournament.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        required: false
        allowEmptyValue: true
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Everything needed to draw the screen, as you may see it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Table'}
              examples:
                facing_a_bet_on_the_flop: {$ref: '#/components/examples/getTable.facing_a_bet_on_the_flop'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/getTable.in_a_terminal'}
          links:
            table: {$ref: '#/components/links/table'}
            deal: {$ref: '#/components/links/deal'}
            hands: {$ref: '#/components/links/hands'}
            currentHand: {$ref: '#/components/links/currentHand'}
            actNow: {$ref: '#/components/links/actNow'}
            events: {$ref: '#/components/links/events'}
            stream: {$ref: '#/components/links/stream'}
            stats: {$ref: '#/components/links/stats'}
            ledger: {$ref: '#/components/links/ledger'}
            history: {$ref: '#/components/links/history'}
            join: {$ref: '#/components/links/join'}
            sitOut: {$ref: '#/components/links/sitOut'}
            rebuy: {$ref: '#/components/links/rebuy'}
            adjust: {$ref: '#/components/links/adjust'}
            leave: {$ref: '#/components/links/leave'}
            close: {$ref: '#/components/links/close'}
            change: {$ref: '#/components/links/change'}
            messages: {$ref: '#/components/links/messages'}
            say: {$ref: '#/components/links/say'}
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '304':
          description: The reply would be the one whose `ETag` you sent.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    patch:
      operationId: changeTable
      summary: Change settings, pause, or choose a new host
      description: |-
        For the host. Rules, stakes and clocks change from the next hand. Once a pause has lasted 15
        minutes, anyone seated may end it.
      tags: [Tables]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableChangeRequest'}
            examples:
              raise_the_blinds:
                summary: Raise the blinds
                value: {small_blind: 10, big_blind: 20, chat: false}
              pause:
                summary: Pause
                value: {paused: true}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/TableChangeForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/TableChangeMultipartForm'}
      responses:
        '200':
          description: Everything needed to draw the screen, as you may see it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Table'}
              examples:
                higher_blinds: {$ref: '#/components/examples/changeTable.higher_blinds'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            table: {$ref: '#/components/links/table'}
            deal: {$ref: '#/components/links/deal'}
            hands: {$ref: '#/components/links/hands'}
            currentHand: {$ref: '#/components/links/currentHand'}
            actNow: {$ref: '#/components/links/actNow'}
            events: {$ref: '#/components/links/events'}
            stream: {$ref: '#/components/links/stream'}
            stats: {$ref: '#/components/links/stats'}
            ledger: {$ref: '#/components/links/ledger'}
            history: {$ref: '#/components/links/history'}
            join: {$ref: '#/components/links/join'}
            sitOut: {$ref: '#/components/links/sitOut'}
            rebuy: {$ref: '#/components/links/rebuy'}
            adjust: {$ref: '#/components/links/adjust'}
            leave: {$ref: '#/components/links/leave'}
            close: {$ref: '#/components/links/close'}
            change: {$ref: '#/components/links/change'}
            messages: {$ref: '#/components/links/messages'}
            say: {$ref: '#/components/links/say'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `tournament_table`: Only a cash table allows this. A tournament controls its tables' seats and settings.
            - `table_closed`: A closed table can be read but not played. Its `closed_reason` says why it closed.
          x-codes: [tournament_table, table_closed]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                tournament_table: {$ref: '#/components/examples/tournament_table'}
                table_closed: {$ref: '#/components/examples/table_closed'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/close:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: closeTable
      summary: Close a table
      description: For the host, between hands or with `after_hand`. A closed table can still be read.
      tags: [Tables]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CloseRequest'}
            examples:
              no_fields:
                summary: No fields
                value: {}
              after_the_hand:
                summary: After the hand
                value: {after_hand: true}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/CloseForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/CloseMultipartForm'}
      responses:
        '200':
          description: Everything needed to draw the screen, as you may see it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Table'}
              examples:
                closed_by_its_host: {$ref: '#/components/examples/closeTable.closed_by_its_host'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            table: {$ref: '#/components/links/table'}
            deal: {$ref: '#/components/links/deal'}
            hands: {$ref: '#/components/links/hands'}
            currentHand: {$ref: '#/components/links/currentHand'}
            actNow: {$ref: '#/components/links/actNow'}
            events: {$ref: '#/components/links/events'}
            stream: {$ref: '#/components/links/stream'}
            stats: {$ref: '#/components/links/stats'}
            ledger: {$ref: '#/components/links/ledger'}
            history: {$ref: '#/components/links/history'}
            join: {$ref: '#/components/links/join'}
            sitOut: {$ref: '#/components/links/sitOut'}
            rebuy: {$ref: '#/components/links/rebuy'}
            adjust: {$ref: '#/components/links/adjust'}
            leave: {$ref: '#/components/links/leave'}
            close: {$ref: '#/components/links/close'}
            change: {$ref: '#/components/links/change'}
            messages: {$ref: '#/components/links/messages'}
            say: {$ref: '#/components/links/say'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `hand_in_progress`: This can only be done between hands. Finish the hand first.
            - `tournament_table`: Only a cash table allows this. A tournament controls its tables' seats and settings.
            - `table_closed`: A closed table can be read but not played. Its `closed_reason` says why it closed.
          x-codes: [hand_in_progress, tournament_table, table_closed]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                hand_in_progress: {$ref: '#/components/examples/hand_in_progress'}
                tournament_table: {$ref: '#/components/examples/tournament_table'}
                table_closed: {$ref: '#/components/examples/table_closed'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/invite:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: replaceInvite
      summary: Replace the invite
      description: For the host. The old one stops working, for those who are watching with it too.
      tags: [Tables]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EmptyRequest'}
            examples:
              no_fields:
                summary: No fields
                value: {}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/EmptyForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/EmptyMultipartForm'}
      responses:
        '200':
          description: Everything needed to draw the screen, as you may see it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Table'}
              examples:
                a_new_invite: {$ref: '#/components/examples/replaceInvite.a_new_invite'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            table: {$ref: '#/components/links/table'}
            deal: {$ref: '#/components/links/deal'}
            hands: {$ref: '#/components/links/hands'}
            currentHand: {$ref: '#/components/links/currentHand'}
            actNow: {$ref: '#/components/links/actNow'}
            events: {$ref: '#/components/links/events'}
            stream: {$ref: '#/components/links/stream'}
            stats: {$ref: '#/components/links/stats'}
            ledger: {$ref: '#/components/links/ledger'}
            history: {$ref: '#/components/links/history'}
            join: {$ref: '#/components/links/join'}
            sitOut: {$ref: '#/components/links/sitOut'}
            rebuy: {$ref: '#/components/links/rebuy'}
            adjust: {$ref: '#/components/links/adjust'}
            leave: {$ref: '#/components/links/leave'}
            close: {$ref: '#/components/links/close'}
            change: {$ref: '#/components/links/change'}
            messages: {$ref: '#/components/links/messages'}
            say: {$ref: '#/components/links/say'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `tournament_table`: Only a cash table allows this. A tournament controls its tables' seats and settings.
            - `table_closed`: A closed table can be read but not played. Its `closed_reason` says why it closed.
          x-codes: [tournament_table, table_closed]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                tournament_table: {$ref: '#/components/examples/tournament_table'}
                table_closed: {$ref: '#/components/examples/table_closed'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/seats:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: takeSeat
      summary: Take a seat
      description: |-
        You are dealt into the next hand. A private table needs its `invite`. At a full table with
        `bots_give_way`, a computer player gives up its seat, between hands. The host may send `bot`, to
        fill a free seat with a computer player.
      tags: [Seats]
      security:
      - token: []
      parameters:
      - in: query
        name: invite
        description: As in the body.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        allowEmptyValue: true
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SeatRequest'}
            examples:
              at_a_public_table:
                summary: At a public table
                value: {}
              with_a_buy_in:
                summary: With a buy-in
                value: {invite: 4b227777d4dd1fc61c6f, buy_in: 500}
              add_a_computer_player:
                summary: Add a computer player
                value: {bot: tight_passive}
              add_an_expert:
                summary: Add an expert
                value: {bot: expert}
              with_an_invite:
                summary: With an invite
                value: {invite: ef2d127de37b942baad0}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/SeatForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/SeatMultipartForm'}
      responses:
        '201':
          description: Everything needed to draw the screen, as you may see it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Table'}
              examples:
                the_second_player: {$ref: '#/components/examples/takeSeat.the_second_player'}
                with_an_expert: {$ref: '#/components/examples/takeSeat.with_an_expert'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            table: {$ref: '#/components/links/table'}
            deal: {$ref: '#/components/links/deal'}
            hands: {$ref: '#/components/links/hands'}
            currentHand: {$ref: '#/components/links/currentHand'}
            actNow: {$ref: '#/components/links/actNow'}
            events: {$ref: '#/components/links/events'}
            stream: {$ref: '#/components/links/stream'}
            stats: {$ref: '#/components/links/stats'}
            ledger: {$ref: '#/components/links/ledger'}
            history: {$ref: '#/components/links/history'}
            join: {$ref: '#/components/links/join'}
            sitOut: {$ref: '#/components/links/sitOut'}
            rebuy: {$ref: '#/components/links/rebuy'}
            adjust: {$ref: '#/components/links/adjust'}
            leave: {$ref: '#/components/links/leave'}
            close: {$ref: '#/components/links/close'}
            change: {$ref: '#/components/links/change'}
            messages: {$ref: '#/components/links/messages'}
            say: {$ref: '#/components/links/say'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `table_full`: No seat is free. Where computer players give way, they do so only between hands.
            - `seat_taken`: Someone has that seat. Leave `seat` out to get the lowest free one.
            - `already_seated`: You have a seat at this table, and a player has only one.
            - `too_many_tables`: You have as many open tables and tournaments as one player may. Leave or end one.
            - `tournament_table`: Only a cash table allows this. A tournament controls its tables' seats and settings.
            - `table_closed`: A closed table can be read but not played. Its `closed_reason` says why it closed.
          x-codes:
          - table_full
          - seat_taken
          - already_seated
          - too_many_tables
          - tournament_table
          - table_closed
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                table_full: {$ref: '#/components/examples/table_full'}
                seat_taken: {$ref: '#/components/examples/seat_taken'}
                already_seated: {$ref: '#/components/examples/already_seated'}
                too_many_tables: {$ref: '#/components/examples/too_many_tables'}
                tournament_table: {$ref: '#/components/examples/tournament_table'}
                table_closed: {$ref: '#/components/examples/table_closed'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/seats/{seat}:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/seat'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    patch:
      operationId: changeSeat
      summary: Sit out, move, or set your seat's options
      description: |-
        `muck` and `run_it_twice` apply to the current hand too, and the rest from the next deal.
        The host may sit anyone out, and a computer player back in.
      tags: [Seats]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SeatChangeRequest'}
            examples:
              sit_out:
                summary: Sit out
                value: {sitting_out: true}
              come_back_in:
                summary: Come back in
                value: {sitting_out: false}
              always_show_down:
                summary: Always show down
                value: {muck: false}
              move_to_another_seat:
                summary: Move to another seat
                value: {seat: 2}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/SeatChangeForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/SeatChangeMultipartForm'}
      responses:
        '200':
          description: Everything needed to draw the screen, as you may see it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Table'}
              examples:
                sitting_out: {$ref: '#/components/examples/changeSeat.sitting_out'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            table: {$ref: '#/components/links/table'}
            deal: {$ref: '#/components/links/deal'}
            hands: {$ref: '#/components/links/hands'}
            currentHand: {$ref: '#/components/links/currentHand'}
            actNow: {$ref: '#/components/links/actNow'}
            events: {$ref: '#/components/links/events'}
            stream: {$ref: '#/components/links/stream'}
            stats: {$ref: '#/components/links/stats'}
            ledger: {$ref: '#/components/links/ledger'}
            history: {$ref: '#/components/links/history'}
            join: {$ref: '#/components/links/join'}
            sitOut: {$ref: '#/components/links/sitOut'}
            rebuy: {$ref: '#/components/links/rebuy'}
            adjust: {$ref: '#/components/links/adjust'}
            leave: {$ref: '#/components/links/leave'}
            close: {$ref: '#/components/links/close'}
            change: {$ref: '#/components/links/change'}
            messages: {$ref: '#/components/links/messages'}
            say: {$ref: '#/components/links/say'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `hand_in_progress`: This can only be done between hands. Finish the hand first.
            - `seat_taken`: Someone has that seat. Leave `seat` out to get the lowest free one.
            - `tournament_table`: Only a cash table allows this. A tournament controls its tables' seats and settings.
            - `table_closed`: A closed table can be read but not played. Its `closed_reason` says why it closed.
          x-codes: [hand_in_progress, seat_taken, tournament_table, table_closed]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                hand_in_progress: {$ref: '#/components/examples/hand_in_progress'}
                seat_taken: {$ref: '#/components/examples/seat_taken'}
                tournament_table: {$ref: '#/components/examples/tournament_table'}
                table_closed: {$ref: '#/components/examples/table_closed'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: leaveSeat
      summary: Leave, or remove a player
      description: |-
        If you leave during a hand, you fold when your turn comes, or at once if that ends the hand.
        The seat is free once the hand is over.

        The host may remove anyone. That player finishes the hand, unless they take over a minute to
        act. With no clock, any seated player may remove one who has held up the hand for five minutes,
        or the host after one minute.
      tags: [Seats]
      security:
      - token: []
      parameters:
      - in: query
        name: ban
        description: 'Host only: also ban the player. They can''t sit here again, or see a private table
          once their seat is free. The invite is replaced.'
        schema: {default: false, type: boolean}
        required: false
        allowEmptyValue: true
      - {$ref: '#/components/parameters/Idempotency-Key'}
      responses:
        '204':
          description: No Content
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `tournament_table`: Only a cash table allows this. A tournament controls its tables' seats and settings.
            - `table_closed`: A closed table can be read but not played. Its `closed_reason` says why it closed.
          x-codes: [tournament_table, table_closed]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                tournament_table: {$ref: '#/components/examples/tournament_table'}
                table_closed: {$ref: '#/components/examples/table_closed'}
            text/plain:
              schema: {type: string}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/seats/{seat}/rebuys:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/seat'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: rebuy
      summary: Rebuy
      description: |-
        Adds the `amount`, or else tops your stack up to the starting stack. During a hand, the chips
        are added when it ends, as far as `max_buy_in` then allows.
      tags: [Seats]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RebuyRequest'}
            examples:
              no_fields:
                summary: No fields
                value: {}
              so_many_chips:
                summary: So many chips
                value: {amount: 300}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/RebuyForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/RebuyMultipartForm'}
      responses:
        '200':
          description: Everything needed to draw the screen, as you may see it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Table'}
              examples:
                topped_up: {$ref: '#/components/examples/rebuy.topped_up'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            table: {$ref: '#/components/links/table'}
            deal: {$ref: '#/components/links/deal'}
            hands: {$ref: '#/components/links/hands'}
            currentHand: {$ref: '#/components/links/currentHand'}
            actNow: {$ref: '#/components/links/actNow'}
            events: {$ref: '#/components/links/events'}
            stream: {$ref: '#/components/links/stream'}
            stats: {$ref: '#/components/links/stats'}
            ledger: {$ref: '#/components/links/ledger'}
            history: {$ref: '#/components/links/history'}
            join: {$ref: '#/components/links/join'}
            sitOut: {$ref: '#/components/links/sitOut'}
            rebuy: {$ref: '#/components/links/rebuy'}
            adjust: {$ref: '#/components/links/adjust'}
            leave: {$ref: '#/components/links/leave'}
            close: {$ref: '#/components/links/close'}
            change: {$ref: '#/components/links/change'}
            messages: {$ref: '#/components/links/messages'}
            say: {$ref: '#/components/links/say'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `rebuy_not_allowed`: The table has no `rebuys`, or you have too many chips for this one.
            - `tournament_table`: Only a cash table allows this. A tournament controls its tables' seats and settings.
            - `table_closed`: A closed table can be read but not played. Its `closed_reason` says why it closed.
          x-codes: [rebuy_not_allowed, tournament_table, table_closed]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                rebuy_not_allowed: {$ref: '#/components/examples/rebuy_not_allowed'}
                tournament_table: {$ref: '#/components/examples/tournament_table'}
                table_closed: {$ref: '#/components/examples/table_closed'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/seats/{seat}/adjustments:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/seat'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: adjustStack
      summary: Mend a wrong buy-in
      description: |-
        For the host, between hands. It changes the stack and the ledger's `bought_in` alike, and never
        the `net`. Everyone sees it, as a `seat_changed` event and in the ledger's `adjusted`.
      tags: [Seats]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AdjustmentRequest'}
            examples:
              he_meant_to_buy_200:
                summary: He meant to buy 200
                value: {amount: -100}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/AdjustmentForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/AdjustmentMultipartForm'}
      responses:
        '200':
          description: Everything needed to draw the screen, as you may see it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Table'}
              examples:
                a_mended_stack: {$ref: '#/components/examples/adjustStack.a_mended_stack'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            table: {$ref: '#/components/links/table'}
            deal: {$ref: '#/components/links/deal'}
            hands: {$ref: '#/components/links/hands'}
            currentHand: {$ref: '#/components/links/currentHand'}
            actNow: {$ref: '#/components/links/actNow'}
            events: {$ref: '#/components/links/events'}
            stream: {$ref: '#/components/links/stream'}
            stats: {$ref: '#/components/links/stats'}
            ledger: {$ref: '#/components/links/ledger'}
            history: {$ref: '#/components/links/history'}
            join: {$ref: '#/components/links/join'}
            sitOut: {$ref: '#/components/links/sitOut'}
            rebuy: {$ref: '#/components/links/rebuy'}
            adjust: {$ref: '#/components/links/adjust'}
            leave: {$ref: '#/components/links/leave'}
            close: {$ref: '#/components/links/close'}
            change: {$ref: '#/components/links/change'}
            messages: {$ref: '#/components/links/messages'}
            say: {$ref: '#/components/links/say'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `hand_in_progress`: This can only be done between hands. Finish the hand first.
            - `tournament_table`: Only a cash table allows this. A tournament controls its tables' seats and settings.
            - `table_closed`: A closed table can be read but not played. Its `closed_reason` says why it closed.
          x-codes: [hand_in_progress, tournament_table, table_closed]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                hand_in_progress: {$ref: '#/components/examples/hand_in_progress'}
                tournament_table: {$ref: '#/components/examples/tournament_table'}
                table_closed: {$ref: '#/components/examples/table_closed'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/hands:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: dealHand
      summary: Deal the next hand
      description: |-
        Any seated player may deal, and so may a tournament's host. Computer players act within this
        request, as they do after an action. A sandbox's host may script the button, stacks and cards.
      tags: [Hands]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DealRequest'}
            examples:
              the_next_hand:
                summary: The next hand
                value: {}
              scripted_at_a_sandbox:
                summary: Scripted at a sandbox
                value:
                  button: 0
                  hole_cards:
                  - [Kh, Qh]
                  - [7s, 7d]
                  board: [Ah, 7h, 2c, 9s, 4h]
              only_if_it_is_the_second:
                summary: Only if it is the second
                value: {number: 2}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/DealForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/DealMultipartForm'}
      responses:
        '201':
          description: One deal, from the blinds to the result, as you may see it.
          headers:
            Location: {$ref: '#/components/headers/Location'}
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hand'}
              examples:
                your_turn: {$ref: '#/components/examples/dealHand.your_turn'}
            text/plain:
              schema: {type: string}
          links:
            hand: {$ref: '#/components/links/hand'}
            act: {$ref: '#/components/links/act'}
            call: {$ref: '#/components/links/call'}
            fold: {$ref: '#/components/links/fold'}
            intend: {$ref: '#/components/links/intend'}
            dropIntent: {$ref: '#/components/links/dropIntent'}
            show: {$ref: '#/components/links/show'}
            actions: {$ref: '#/components/links/actions'}
            advice: {$ref: '#/components/links/advice'}
            recommendation: {$ref: '#/components/links/recommendation'}
            review: {$ref: '#/components/links/review'}
            nextHand: {$ref: '#/components/links/nextHand'}
            tableOfHand: {$ref: '#/components/links/tableOfHand'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `stale_turn`: The game has moved past the `turn`, `street` or `number` sent. Read the table again.
            - `hand_in_progress`: This can only be done between hands. Finish the hand first.
            - `not_enough_players`: A deal needs two players who have chips and are not sitting out, one of them a person.
            - `table_paused`: Nothing is dealt during a pause. The host may resume, or anyone seated after 15 minutes.
            - `table_waiting`: The table is waiting for its tournament. Deal when `you.can_deal`. You may be moved.
            - `table_closed`: A closed table can be read but not played. Its `closed_reason` says why it closed.
          x-codes:
          - stale_turn
          - hand_in_progress
          - not_enough_players
          - table_paused
          - table_waiting
          - table_closed
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                stale_turn: {$ref: '#/components/examples/stale_turn'}
                hand_in_progress: {$ref: '#/components/examples/hand_in_progress'}
                not_enough_players: {$ref: '#/components/examples/not_enough_players'}
                table_paused: {$ref: '#/components/examples/table_paused'}
                table_waiting: {$ref: '#/components/examples/table_waiting'}
                table_closed: {$ref: '#/components/examples/table_closed'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: listHands
      summary: List a table's hands
      description: |-
        Newest first, beginning with the current one. A page of very long hands may stop short of its
        `limit`.
      tags: [Hands]
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: invite
        description: The invite of a private table or tournament.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: limit
        description: The most items to return.
        schema: {default: 20, type: integer, minimum: 1, maximum: 100}
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[0-9]{1,15}$'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: A page of hands.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/HandPage'}
              examples:
                a_win_by_fold: {$ref: '#/components/examples/listHands.a_win_by_fold'}
            text/plain:
              schema: {type: string}
          links:
            firstHand: {$ref: '#/components/links/firstHand'}
            listHandsNext: {$ref: '#/components/links/listHandsNext'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/hands/{hand}:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/hand'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: getHand
      summary: See a hand
      description: With `turn`, you get the hand as it stood then, without later cards or `legal_actions`.
      tags: [Hands]
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: invite
        description: The invite of a private table or tournament.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: turn
        description: Use the hand as it stood after this many actions.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: integer
            format: int64
            minimum: 0
            maximum: 9007199254740991
        required: false
        allowEmptyValue: true
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: One deal, from the blinds to the result, as you may see it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hand'}
              examples:
                as_a_spectator_saw_the_flop: {$ref: '#/components/examples/getHand.as_a_spectator_saw_the_flop'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/getHand.in_a_terminal'}
          links:
            hand: {$ref: '#/components/links/hand'}
            act: {$ref: '#/components/links/act'}
            call: {$ref: '#/components/links/call'}
            fold: {$ref: '#/components/links/fold'}
            intend: {$ref: '#/components/links/intend'}
            dropIntent: {$ref: '#/components/links/dropIntent'}
            show: {$ref: '#/components/links/show'}
            actions: {$ref: '#/components/links/actions'}
            advice: {$ref: '#/components/links/advice'}
            recommendation: {$ref: '#/components/links/recommendation'}
            review: {$ref: '#/components/links/review'}
            nextHand: {$ref: '#/components/links/nextHand'}
            tableOfHand: {$ref: '#/components/links/tableOfHand'}
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '304':
          description: The reply would be the one whose `ETag` you sent.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/hands/{hand}/shows:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/hand'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: showCards
      summary: Show your cards
      description: |-
        Show one or both, after their hand ends and before the next one does. Put the hand's number in
        the path, since `current` may already be the next hand.
      tags: [Hands]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ShowRequest'}
            examples:
              one_card:
                summary: One card
                value:
                  cards: [Kh]
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/ShowForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/ShowMultipartForm'}
      responses:
        '200':
          description: One deal, from the blinds to the result, as you may see it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hand'}
              examples:
                one_card_shown: {$ref: '#/components/examples/showCards.one_card_shown'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            hand: {$ref: '#/components/links/hand'}
            act: {$ref: '#/components/links/act'}
            call: {$ref: '#/components/links/call'}
            fold: {$ref: '#/components/links/fold'}
            intend: {$ref: '#/components/links/intend'}
            dropIntent: {$ref: '#/components/links/dropIntent'}
            show: {$ref: '#/components/links/show'}
            actions: {$ref: '#/components/links/actions'}
            advice: {$ref: '#/components/links/advice'}
            recommendation: {$ref: '#/components/links/recommendation'}
            review: {$ref: '#/components/links/review'}
            nextHand: {$ref: '#/components/links/nextHand'}
            tableOfHand: {$ref: '#/components/links/tableOfHand'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `hand_in_progress`: This can only be done between hands. Finish the hand first.
            - `too_late_to_show`: Cards can be shown from the end of their hand until the end of the next.
            - `table_closed`: A closed table can be read but not played. Its `closed_reason` says why it closed.
          x-codes: [hand_in_progress, too_late_to_show, table_closed]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                hand_in_progress: {$ref: '#/components/examples/hand_in_progress'}
                too_late_to_show: {$ref: '#/components/examples/too_late_to_show'}
                table_closed: {$ref: '#/components/examples/table_closed'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/hands/{hand}/actions:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/hand'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: act
      summary: Act
      description: |-
        Computer players act within this request, so in the reply it is a person's turn or the hand
        is complete. If an `expert` or a `shark` thinks for over 5 seconds, the reply shows it `to_act`,
        and its move comes as an event.

        To act only on what you saw, put the hand's number in the path, in place of `current`, and send
        its `turn`. If play has moved on, you get `stale_turn`.
      tags: [Actions]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ActionRequest'}
            examples:
              call:
                summary: Call
                value: {type: call}
              raise_to_an_amount:
                summary: Raise to an amount
                value: {type: raise, to: 30}
              only_at_this_turn:
                summary: Only at this turn
                value: {type: call, turn: 1}
              bet_half_the_pot:
                summary: Bet half the pot
                value: {type: bet, size: half_pot}
              check:
                summary: Check
                value: {type: check}
              raise_to_big_blinds:
                summary: Raise to big blinds
                value: {type: raise, big_blinds: 2.5}
              raise_by_a_share_of_the_pot:
                summary: Raise by a share of the pot
                value: {type: raise, pots: 0.75}
              fold:
                summary: Fold
                value: {type: fold}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/ActionForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/ActionMultipartForm'}
      responses:
        '200':
          description: One deal, from the blinds to the result, as you may see it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hand'}
              examples:
                waiting_for_the_other_player: {$ref: '#/components/examples/act.waiting_for_the_other_player'}
                a_showdown: {$ref: '#/components/examples/act.a_showdown'}
                run_twice: {$ref: '#/components/examples/act.run_twice'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            hand: {$ref: '#/components/links/hand'}
            act: {$ref: '#/components/links/act'}
            call: {$ref: '#/components/links/call'}
            fold: {$ref: '#/components/links/fold'}
            intend: {$ref: '#/components/links/intend'}
            dropIntent: {$ref: '#/components/links/dropIntent'}
            show: {$ref: '#/components/links/show'}
            actions: {$ref: '#/components/links/actions'}
            advice: {$ref: '#/components/links/advice'}
            recommendation: {$ref: '#/components/links/recommendation'}
            review: {$ref: '#/components/links/review'}
            nextHand: {$ref: '#/components/links/nextHand'}
            tableOfHand: {$ref: '#/components/links/tableOfHand'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `not_your_turn`: It is another seat's turn. Act when `legal_actions` is not empty.
            - `stale_turn`: The game has moved past the `turn`, `street` or `number` sent. Read the table again.
            - `illegal_action`: That action is not open to you now. `legal_actions` lists those that are.
            - `amount_out_of_range`: The bet or raise is not between the `min` and `max` in `legal_actions`.
            - `hand_complete`: That hand is over. Deal the next one, or act in the current one.
            - `price_changed`: The price of a call is no longer the one that you saw. Read the hand again.
            - `table_closed`: A closed table can be read but not played. Its `closed_reason` says why it closed.
          x-codes:
          - not_your_turn
          - stale_turn
          - illegal_action
          - amount_out_of_range
          - hand_complete
          - price_changed
          - table_closed
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_your_turn: {$ref: '#/components/examples/not_your_turn'}
                stale_turn: {$ref: '#/components/examples/stale_turn'}
                illegal_action: {$ref: '#/components/examples/illegal_action'}
                amount_out_of_range: {$ref: '#/components/examples/amount_out_of_range'}
                hand_complete: {$ref: '#/components/examples/hand_complete'}
                price_changed: {$ref: '#/components/examples/price_changed'}
                table_closed: {$ref: '#/components/examples/table_closed'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: listActions
      summary: List a hand's actions
      description: Returns a hand's actions, oldest first. They all fit on one page.
      tags: [Actions]
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: invite
        description: The invite of a private table or tournament.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: turn
        description: Use the hand as it stood after this many actions.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: integer
            format: int64
            minimum: 0
            maximum: 9007199254740991
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: A hand's actions, oldest first. They all fit on one page.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ActionList'}
              examples:
                a_whole_hand: {$ref: '#/components/examples/listActions.a_whole_hand'}
            text/plain:
              schema: {type: string}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/hands/{hand}/intent:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/hand'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    put:
      operationId: setIntent
      summary: Choose an action in advance
      description: |-
        This intent is played when your turn comes, or at once if it has. It is dropped when the betting
        round ends, and a `check` or `call` also when the price changes. Nobody else can see it.
      tags: [Actions]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/IntentRequest'}
            examples:
              check_or_fold:
                summary: Check or fold
                value: {type: check_fold}
              call_any_bet:
                summary: Call any bet
                value: {type: call_any}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/IntentForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/IntentMultipartForm'}
      responses:
        '200':
          description: One deal, from the blinds to the result, as you may see it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hand'}
              examples:
                waiting: {$ref: '#/components/examples/setIntent.waiting'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            hand: {$ref: '#/components/links/hand'}
            act: {$ref: '#/components/links/act'}
            call: {$ref: '#/components/links/call'}
            fold: {$ref: '#/components/links/fold'}
            intend: {$ref: '#/components/links/intend'}
            dropIntent: {$ref: '#/components/links/dropIntent'}
            show: {$ref: '#/components/links/show'}
            actions: {$ref: '#/components/links/actions'}
            advice: {$ref: '#/components/links/advice'}
            recommendation: {$ref: '#/components/links/recommendation'}
            review: {$ref: '#/components/links/review'}
            nextHand: {$ref: '#/components/links/nextHand'}
            tableOfHand: {$ref: '#/components/links/tableOfHand'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `stale_turn`: The game has moved past the `turn`, `street` or `number` sent. Read the table again.
            - `illegal_action`: That action is not open to you now. `legal_actions` lists those that are.
            - `hand_complete`: That hand is over. Deal the next one, or act in the current one.
            - `price_changed`: The price of a call is no longer the one that you saw. Read the hand again.
            - `table_closed`: A closed table can be read but not played. Its `closed_reason` says why it closed.
          x-codes:
          - stale_turn
          - illegal_action
          - hand_complete
          - price_changed
          - table_closed
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                stale_turn: {$ref: '#/components/examples/stale_turn'}
                illegal_action: {$ref: '#/components/examples/illegal_action'}
                hand_complete: {$ref: '#/components/examples/hand_complete'}
                price_changed: {$ref: '#/components/examples/price_changed'}
                table_closed: {$ref: '#/components/examples/table_closed'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: dropIntent
      summary: Cancel your intent
      description: If it has already been played, the action stands.
      tags: [Actions]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      responses:
        '204':
          description: No Content
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `hand_complete`: That hand is over. Deal the next one, or act in the current one.
            - `table_closed`: A closed table can be read but not played. Its `closed_reason` says why it closed.
          x-codes: [hand_complete, table_closed]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                hand_complete: {$ref: '#/components/examples/hand_complete'}
                table_closed: {$ref: '#/components/examples/table_closed'}
            text/plain:
              schema: {type: string}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/events:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: listEvents
      summary: Read or wait for events
      description: |-
        With `wait` this is a long poll: it answers as soon as there is an event after `after`, and
        with no items when the time is up. With `hand` it is a whole replay of that hand.
      tags: [Events]
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: invite
        description: The invite of a private table or tournament.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: after
        description: Return the events after this id.
        schema:
          default: 0
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        required: false
        allowEmptyValue: true
      - in: query
        name: wait
        description: If there are none, wait this many seconds for one. Set your client's timeout above
          it.
        schema: {default: 0, type: number, minimum: 0, maximum: 60}
        required: false
        allowEmptyValue: true
      - in: query
        name: limit
        description: The most events to return.
        schema: {default: 200, type: integer, minimum: 1, maximum: 1000}
        required: false
        allowEmptyValue: true
      - in: query
        name: hand
        description: 'Only the events of this hand: all of them unless you give a `limit`, and with no
          wait.'
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: integer
            format: int64
            minimum: 1
            maximum: 9007199254740991
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: Events, oldest first, and the table that they happened at.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EventBatch'}
              examples:
                from_the_first_event_to_a_showdown: {$ref: '#/components/examples/listEvents.from_the_first_event_to_a_showdown'}
                one_hand_for_a_spectator: {$ref: '#/components/examples/listEvents.one_hand_for_a_spectator'}
            text/plain:
              schema: {type: string}
          links:
            moreEvents: {$ref: '#/components/links/moreEvents'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/stream:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: streamEvents
      summary: Stream events
      description: |-
        Each event comes with its `id` and no event name, so `onmessage` gets them all. Whenever the
        stream has caught up it sends a `snapshot` of the table, which has an id only if it opens the
        stream. Comments keep the connection alive. The stream ends once the table has closed.
      tags: [Events]
      security:
      - token: []
      - streamKey: []
      - {}
      parameters:
      - in: header
        name: Last-Event-ID
        description: Resume after this id, as an EventSource does. It wins over `after`.
        schema:
          anyOf:
          - {type: string, maxLength: 0, default: ''}
          - {type: string, pattern: '^[0-9]{0,16}$'}
        required: false
      - in: query
        name: invite
        description: The invite of a private table or tournament.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: until
        description: End the stream once it has caught up, for a tool that shows a reply only at its end.
        schema: {$ref: '#/components/schemas/StreamEnd'}
        required: false
        allowEmptyValue: true
      - in: query
        name: after
        description: Start after this id. By default the stream starts from now.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: integer
            format: int64
            minimum: 0
            maximum: 9007199254740991
        required: false
        allowEmptyValue: true
      - in: query
        name: lastEventId
        description: For a client that can't send `Last-Event-ID`.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: integer
            format: int64
            minimum: 0
            maximum: 9007199254740991
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: Server-sent events. Each one's `data` is a `StreamMessage`.
          content:
            text/event-stream:
              schema:
                anyOf:
                - {type: string}
                - {$ref: '#/components/schemas/ServerSentEvent'}
                - {$ref: '#/components/schemas/StreamMessage'}
              examples:
                until_the_table_closes: {$ref: '#/components/examples/streamEvents.until_the_table_closes'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '204':
          description: The table is closed and `Last-Event-ID` is its last event.
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{tournament_id}/events:
    parameters:
    - {$ref: '#/components/parameters/tournament_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: listTournamentEvents
      summary: Read or wait for a tournament's events
      description: 'As for a table: its entries, levels, moves, eliminations and end. Its hands are at
        its tables.'
      tags: [Events]
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: invite
        description: The invite of a private table or tournament.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: after
        description: Return the events after this id.
        schema:
          default: 0
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        required: false
        allowEmptyValue: true
      - in: query
        name: wait
        description: If there are none, wait this many seconds for one. Set your client's timeout above
          it.
        schema: {default: 0, type: number, minimum: 0, maximum: 60}
        required: false
        allowEmptyValue: true
      - in: query
        name: limit
        description: The most events to return.
        schema: {default: 200, type: integer, minimum: 1, maximum: 1000}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: Events, oldest first, and the tournament that they happened in.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentEventBatch'}
              examples:
                from_the_first_entry_to_the_end:
                  $ref: '#/components/examples/listTournamentEvents.from_the_first_entry_to_the_end'
            text/plain:
              schema: {type: string}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{tournament_id}/stream:
    parameters:
    - {$ref: '#/components/parameters/tournament_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: streamTournamentEvents
      summary: Stream a tournament's events
      description: |-
        As for a table, but it sends at most once a second: any new events, and a `snapshot` of the
        tournament if that has changed, as its `leaders` do. The stream ends once it is over.
      tags: [Events]
      security:
      - token: []
      - streamKey: []
      - {}
      parameters:
      - in: header
        name: Last-Event-ID
        description: Resume after this id, as an EventSource does. It wins over `after`.
        schema:
          anyOf:
          - {type: string, maxLength: 0, default: ''}
          - {type: string, pattern: '^[0-9]{0,16}$'}
        required: false
      - in: query
        name: invite
        description: The invite of a private table or tournament.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: until
        description: End the stream once it has caught up, for a tool that shows a reply only at its end.
        schema: {$ref: '#/components/schemas/StreamEnd'}
        required: false
        allowEmptyValue: true
      - in: query
        name: after
        description: Start after this id. By default the stream starts from now.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: integer
            format: int64
            minimum: 0
            maximum: 9007199254740991
        required: false
        allowEmptyValue: true
      - in: query
        name: lastEventId
        description: For a client that can't send `Last-Event-ID`.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: integer
            format: int64
            minimum: 0
            maximum: 9007199254740991
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: Server-sent events. Each one's `data` is a `TournamentStreamMessage`.
          content:
            text/event-stream:
              schema:
                anyOf:
                - {type: string}
                - {$ref: '#/components/schemas/TournamentServerSentEvent'}
                - {$ref: '#/components/schemas/TournamentStreamMessage'}
              examples:
                until_it_ends: {$ref: '#/components/examples/streamTournamentEvents.until_it_ends'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '204':
          description: The tournament is over and `Last-Event-ID` is its last event.
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/stream:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: streamMyGames
      summary: Stream your games
      description: |-
        It opens with each table where you sit and each tournament that you host or entered, and then
        `caught_up`. After that a game comes when your turn begins or ends, and when you join it, move
        or leave, or it starts or ends. Messages have no ids: each connection opens afresh.
      tags: [Events]
      security:
      - token: []
      - streamKey: []
      parameters:
      - in: query
        name: until
        description: End the stream once it has caught up, for a tool that shows a reply only at its end.
        schema: {$ref: '#/components/schemas/StreamEnd'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: Server-sent events. Each one's `data` is a `MyStreamMessage`.
          content:
            text/event-stream:
              schema:
                anyOf:
                - {type: string}
                - {$ref: '#/components/schemas/MyServerSentEvent'}
                - {$ref: '#/components/schemas/MyStreamMessage'}
              examples:
                it_is_your_turn_at_one_table: {$ref: '#/components/examples/streamMyGames.it_is_your_turn_at_one_table'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/messages:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: postMessage
      summary: Say something
      description: For seated players. Whoever may see the table can read it, as a `message_posted` event.
      tags: [Chat]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MessageRequest'}
            examples:
              a_message:
                summary: A message
                value: {text: Good luck!}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/MessageForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/MessageMultipartForm'}
      responses:
        '201':
          description: A player said something.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MessagePostedEvent'}
              examples:
                a_message: {$ref: '#/components/examples/postMessage.a_message'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `chat_off`: The table has `chat` off. Its host can turn it on.
            - `table_closed`: A closed table can be read but not played. Its `closed_reason` says why it closed.
          x-codes: [chat_off, table_closed]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                chat_off: {$ref: '#/components/examples/chat_off'}
                table_closed: {$ref: '#/components/examples/table_closed'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: listMessages
      summary: Read a table's chat
      description: Newest first.
      tags: [Chat]
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: invite
        description: The invite of a private table or tournament.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: limit
        description: The most items to return.
        schema: {default: 20, type: integer, minimum: 1, maximum: 100}
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[0-9]{1,15}$'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: A page of a table's messages.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MessagePage'}
              examples:
                one_message: {$ref: '#/components/examples/listMessages.one_message'}
            text/plain:
              schema: {type: string}
          links:
            listMessagesNext: {$ref: '#/components/links/listMessagesNext'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{tournament_id}/messages:
    parameters:
    - {$ref: '#/components/parameters/tournament_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: postTournamentMessage
      summary: Say something to a whole tournament
      description: For its host and entrants, from before the start until the end. Whoever may see it
        can read it.
      tags: [Chat]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MessageRequest'}
            examples:
              a_message:
                summary: A message
                value: {text: We start at eight.}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/MessageForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/MessageMultipartForm'}
      responses:
        '201':
          description: The host or an entrant said something to the whole tournament.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentMessagePostedEvent'}
              examples:
                a_message: {$ref: '#/components/examples/postTournamentMessage.a_message'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `chat_off`: The table has `chat` off. Its host can turn it on.
            - `tournament_over`: A tournament that has finished or been cancelled can only be read.
          x-codes: [chat_off, tournament_over]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                chat_off: {$ref: '#/components/examples/chat_off'}
                tournament_over: {$ref: '#/components/examples/tournament_over'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: listTournamentMessages
      summary: Read a tournament's chat
      description: Newest first. Each of its tables has a chat of its own.
      tags: [Chat]
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: invite
        description: The invite of a private table or tournament.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: limit
        description: The most items to return.
        schema: {default: 20, type: integer, minimum: 1, maximum: 100}
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[0-9]{1,15}$'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: A page of a tournament's messages.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentMessagePage'}
              examples:
                from_before_the_start: {$ref: '#/components/examples/listTournamentMessages.from_before_the_start'}
            text/plain:
              schema: {type: string}
          links:
            listTournamentMessagesNext: {$ref: '#/components/links/listTournamentMessagesNext'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/stats:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: listStats
      summary: See how each player has played here
      description: |-
        Those who are seated come first, then those who have left. The figures use only what a
        spectator can see.
      tags: [History]
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: invite
        description: The invite of a private table or tournament.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: limit
        description: The most items to return.
        schema: {default: 20, type: integer, minimum: 1, maximum: 100}
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[0-9]{1,15}$'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: A page of players' statistics.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StatsPage'}
              examples:
                after_one_hand: {$ref: '#/components/examples/listStats.after_one_hand'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/listStats.in_a_terminal'}
          links:
            listStatsNext: {$ref: '#/components/links/listStatsNext'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/ledger:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: listLedger
      summary: See who is up and who is down
      description: |-
        Everyone who ever sat here, seated players first. The hand in progress is not counted. With
        `Accept: text/csv` it is a file for a spreadsheet.
      tags: [History]
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: invite
        description: The invite of a private table or tournament.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: limit
        description: The most items to return.
        schema: {default: 20, type: integer, minimum: 1, maximum: 100}
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[0-9]{1,15}$'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: A page of a table's ledger.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LedgerPage'}
              examples:
                after_two_hands: {$ref: '#/components/examples/listLedger.after_two_hands'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/listLedger.in_a_terminal'}
            text/csv:
              schema:
                type: string
                description: All the items, whatever the `limit`. Its columns are seat, player_id, name,
                  display_name, bought_in, adjusted, stack, net.
              examples:
                for_a_spreadsheet: {$ref: '#/components/examples/listLedger.for_a_spreadsheet'}
          links:
            listLedgerNext: {$ref: '#/components/links/listLedgerNext'}
          headers:
            Content-Disposition:
              description: A name for the file.
              required: false
              schema: {type: string}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/history:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: exportHistory
      summary: Export hand histories
      description: |-
        The complete hands as you may see them, as PHH or as PokerStars text. A hand that the format
        can't hold is marked with a comment, and never dropped.
      tags: [History]
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: invite
        description: The invite of a private table or tournament.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: format
        description: The file's format.
        schema: {default: phh, $ref: '#/components/schemas/HistoryFormat'}
        required: false
        allowEmptyValue: true
      - in: query
        name: from
        description: The first hand's number.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: integer
            format: int64
            minimum: 1
            maximum: 9007199254740991
        required: false
        allowEmptyValue: true
      - in: query
        name: to
        description: The last hand's number.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: integer
            format: int64
            minimum: 1
            maximum: 9007199254740991
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: The hands.
          headers:
            Content-Disposition: {$ref: '#/components/headers/Content-Disposition'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            text/plain:
              schema: {type: string}
              examples:
                phh: {$ref: '#/components/examples/exportHistory.phh'}
                pokerstars: {$ref: '#/components/examples/exportHistory.pokerstars'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{tournament_id}/history:
    parameters:
    - {$ref: '#/components/parameters/tournament_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: exportTournamentHistory
      summary: Export a tournament's hand histories
      description: |-
        The complete hands of all its tables as you may see them, a table at a time. Once entry has
        closed, a player's last hand gives their place and prize.
      tags: [History]
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: invite
        description: The invite of a private table or tournament.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: format
        description: The file's format.
        schema: {default: phh, $ref: '#/components/schemas/HistoryFormat'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: The hands.
          headers:
            Content-Disposition: {$ref: '#/components/headers/Content-Disposition'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            text/plain:
              schema: {type: string}
              examples:
                with_places_and_prizes: {$ref: '#/components/examples/exportTournamentHistory.with_places_and_prizes'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: createTournament
      summary: Hold a tournament
      description: |-
        You are its host and, unless `play` is false, its first entrant. With no settings it starts at
        once, with eight computer players: deal and act at `you.table_id`.
      tags: [Tournaments]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TournamentRequest'}
            examples:
              a_sit_and_go_against_eight_computer_players:
                summary: A sit-and-go against eight computer players
                value: {}
              for_others_to_play_in:
                summary: For others to play in
                value: {play: false, bots: 0, size: 18}
              scheduled:
                summary: Scheduled
                value:
                  name: Sunday final
                  size: 3
                  bots: 0
                  table_size: 2
                  levels:
                  - {small_blind: 10, big_blind: 20}
                  - {small_blind: 25, big_blind: 50, ante: 50}
                  starts_at: '2999-01-01T20:00:00Z'
                  visibility: public
                  sandbox: true
                  seed: 7
                  turn_seconds: 600
                  auto_deal_seconds: 600
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/TournamentForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/TournamentMultipartForm'}
      responses:
        '201':
          description: A tournament as you may see it. Its hands are played at its tables.
          headers:
            Location: {$ref: '#/components/headers/Location'}
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                registering: {$ref: '#/components/examples/createTournament.registering'}
            text/plain:
              schema: {type: string}
          links:
            tournament: {$ref: '#/components/links/tournament'}
            myTable: {$ref: '#/components/links/myTable'}
            dealAtMyTable: {$ref: '#/components/links/dealAtMyTable'}
            standings: {$ref: '#/components/links/standings'}
            tournamentEvents: {$ref: '#/components/links/tournamentEvents'}
            tournamentStream: {$ref: '#/components/links/tournamentStream'}
            enter: {$ref: '#/components/links/enter'}
            withdraw: {$ref: '#/components/links/withdraw'}
            start: {$ref: '#/components/links/start'}
            takeBreak: {$ref: '#/components/links/takeBreak'}
            newInvite: {$ref: '#/components/links/newInvite'}
            tournamentHistory: {$ref: '#/components/links/tournamentHistory'}
            tournamentChat: {$ref: '#/components/links/tournamentChat'}
            sayToAll: {$ref: '#/components/links/sayToAll'}
            cancel: {$ref: '#/components/links/cancel'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: '- `too_many_tables`: You have as many open tables and tournaments as one player
            may. Leave or end one.'
          x-codes: [too_many_tables]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_many_tables: {$ref: '#/components/examples/too_many_tables'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: listTournaments
      summary: List the public tournaments
      description: Those that are not over, newest first.
      tags: [Tournaments]
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: limit
        description: The most items to return.
        schema: {default: 20, type: integer, minimum: 1, maximum: 100}
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[0-9]{1,15}$'}
        required: false
        allowEmptyValue: true
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: A page of tournaments.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentPage'}
              examples:
                one_that_is_registering: {$ref: '#/components/examples/listTournaments.one_that_is_registering'}
            text/plain:
              schema: {type: string}
          links:
            listTournamentsNext: {$ref: '#/components/links/listTournamentsNext'}
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '304':
          description: The reply would be the one whose `ETag` you sent.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/tournaments:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: listMyTournaments
      summary: List your tournaments
      description: Those that you host or have entered, the latest first.
      tags: [Tournaments]
      security:
      - token: []
      parameters:
      - in: query
        name: since
        description: Only games created, or hands dealt, at this time or later. A date, such as 2030-01-31,
          is its start in UTC.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: string
            anyOf:
            - {format: date-time}
            - {format: date}
        required: false
        allowEmptyValue: true
      - in: query
        name: until
        description: Only games created, or hands dealt, before this time. A date, such as 2030-01-31,
          is its start in UTC.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: string
            anyOf:
            - {format: date-time}
            - {format: date}
        required: false
        allowEmptyValue: true
      - in: query
        name: limit
        description: The most items to return.
        schema: {default: 20, type: integer, minimum: 1, maximum: 100}
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[0-9]{1,15}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: status
        description: Only tournaments with this status.
        schema: {$ref: '#/components/schemas/TournamentStatusInput'}
        required: false
        allowEmptyValue: true
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: A page of tournaments.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentPage'}
              examples:
                one_tournament: {$ref: '#/components/examples/listMyTournaments.one_tournament'}
            text/plain:
              schema: {type: string}
          links:
            listMyTournamentsNext: {$ref: '#/components/links/listMyTournamentsNext'}
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '304':
          description: The reply would be the one whose `ETag` you sent.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{tournament_id}:
    parameters:
    - {$ref: '#/components/parameters/tournament_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: getTournament
      summary: See a tournament
      description: |-
        A private one is for its host, its entrants, its club and whoever has its invite. They may watch
        its tables too.
      tags: [Tournaments]
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: invite
        description: The invite of a private table or tournament.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        required: false
        allowEmptyValue: true
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: A tournament as you may see it. Its hands are played at its tables.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                at_the_first_level: {$ref: '#/components/examples/getTournament.at_the_first_level'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/getTournament.in_a_terminal'}
          links:
            tournament: {$ref: '#/components/links/tournament'}
            myTable: {$ref: '#/components/links/myTable'}
            dealAtMyTable: {$ref: '#/components/links/dealAtMyTable'}
            standings: {$ref: '#/components/links/standings'}
            tournamentEvents: {$ref: '#/components/links/tournamentEvents'}
            tournamentStream: {$ref: '#/components/links/tournamentStream'}
            enter: {$ref: '#/components/links/enter'}
            withdraw: {$ref: '#/components/links/withdraw'}
            start: {$ref: '#/components/links/start'}
            takeBreak: {$ref: '#/components/links/takeBreak'}
            newInvite: {$ref: '#/components/links/newInvite'}
            tournamentHistory: {$ref: '#/components/links/tournamentHistory'}
            tournamentChat: {$ref: '#/components/links/tournamentChat'}
            sayToAll: {$ref: '#/components/links/sayToAll'}
            cancel: {$ref: '#/components/links/cancel'}
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '304':
          description: The reply would be the one whose `ETag` you sent.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    patch:
      operationId: changeTournament
      summary: Change settings, or take a break
      description: |-
        For the host. Any setting can be changed before the start, and a tournament that is then full
        starts. After the start it can be paused, and after 15 minutes any entrant may resume.
      tags: [Tournaments]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TournamentChangeRequest'}
            examples:
              change_a_setting_before_the_start:
                summary: Change a setting before the start
                value: {buy_in: 50}
              take_a_break:
                summary: Take a break
                value: {paused: true}
              resume:
                summary: Resume
                value: {paused: false}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/TournamentChangeForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/TournamentChangeMultipartForm'}
      responses:
        '200':
          description: A tournament as you may see it. Its hands are played at its tables.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                paused: {$ref: '#/components/examples/changeTournament.paused'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            tournament: {$ref: '#/components/links/tournament'}
            myTable: {$ref: '#/components/links/myTable'}
            dealAtMyTable: {$ref: '#/components/links/dealAtMyTable'}
            standings: {$ref: '#/components/links/standings'}
            tournamentEvents: {$ref: '#/components/links/tournamentEvents'}
            tournamentStream: {$ref: '#/components/links/tournamentStream'}
            enter: {$ref: '#/components/links/enter'}
            withdraw: {$ref: '#/components/links/withdraw'}
            start: {$ref: '#/components/links/start'}
            takeBreak: {$ref: '#/components/links/takeBreak'}
            newInvite: {$ref: '#/components/links/newInvite'}
            tournamentHistory: {$ref: '#/components/links/tournamentHistory'}
            tournamentChat: {$ref: '#/components/links/tournamentChat'}
            sayToAll: {$ref: '#/components/links/sayToAll'}
            cancel: {$ref: '#/components/links/cancel'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `tournament_started`: It has started already.
            - `tournament_not_started`: It is still registering. Its host may start it.
            - `tournament_over`: A tournament that has finished or been cancelled can only be read.
          x-codes: [tournament_started, tournament_not_started, tournament_over]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                tournament_started: {$ref: '#/components/examples/tournament_started'}
                tournament_not_started: {$ref: '#/components/examples/tournament_not_started'}
                tournament_over: {$ref: '#/components/examples/tournament_over'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{tournament_id}/invite:
    parameters:
    - {$ref: '#/components/parameters/tournament_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: replaceTournamentInvite
      summary: Replace the invite
      description: For the host. The old one stops working, at its tables and for those who are watching
        too.
      tags: [Tournaments]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EmptyRequest'}
            examples:
              no_fields:
                summary: No fields
                value: {}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/EmptyForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/EmptyMultipartForm'}
      responses:
        '200':
          description: A tournament as you may see it. Its hands are played at its tables.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                a_new_invite: {$ref: '#/components/examples/replaceTournamentInvite.a_new_invite'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            tournament: {$ref: '#/components/links/tournament'}
            myTable: {$ref: '#/components/links/myTable'}
            dealAtMyTable: {$ref: '#/components/links/dealAtMyTable'}
            standings: {$ref: '#/components/links/standings'}
            tournamentEvents: {$ref: '#/components/links/tournamentEvents'}
            tournamentStream: {$ref: '#/components/links/tournamentStream'}
            enter: {$ref: '#/components/links/enter'}
            withdraw: {$ref: '#/components/links/withdraw'}
            start: {$ref: '#/components/links/start'}
            takeBreak: {$ref: '#/components/links/takeBreak'}
            newInvite: {$ref: '#/components/links/newInvite'}
            tournamentHistory: {$ref: '#/components/links/tournamentHistory'}
            tournamentChat: {$ref: '#/components/links/tournamentChat'}
            sayToAll: {$ref: '#/components/links/sayToAll'}
            cancel: {$ref: '#/components/links/cancel'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: '- `tournament_over`: A tournament that has finished or been cancelled can only
            be read.'
          x-codes: [tournament_over]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                tournament_over: {$ref: '#/components/examples/tournament_over'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{tournament_id}/start:
    parameters:
    - {$ref: '#/components/parameters/tournament_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: startTournament
      summary: Start now
      description: For the host, with two entrants or more.
      tags: [Tournaments]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EmptyRequest'}
            examples:
              no_fields:
                summary: No fields
                value: {}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/EmptyForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/EmptyMultipartForm'}
      responses:
        '200':
          description: A tournament as you may see it. Its hands are played at its tables.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                running: {$ref: '#/components/examples/startTournament.running'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            tournament: {$ref: '#/components/links/tournament'}
            myTable: {$ref: '#/components/links/myTable'}
            dealAtMyTable: {$ref: '#/components/links/dealAtMyTable'}
            standings: {$ref: '#/components/links/standings'}
            tournamentEvents: {$ref: '#/components/links/tournamentEvents'}
            tournamentStream: {$ref: '#/components/links/tournamentStream'}
            enter: {$ref: '#/components/links/enter'}
            withdraw: {$ref: '#/components/links/withdraw'}
            start: {$ref: '#/components/links/start'}
            takeBreak: {$ref: '#/components/links/takeBreak'}
            newInvite: {$ref: '#/components/links/newInvite'}
            tournamentHistory: {$ref: '#/components/links/tournamentHistory'}
            tournamentChat: {$ref: '#/components/links/tournamentChat'}
            sayToAll: {$ref: '#/components/links/sayToAll'}
            cancel: {$ref: '#/components/links/cancel'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `not_enough_players`: A deal needs two players who have chips and are not sitting out, one of them a person.
            - `tournament_started`: It has started already.
            - `tournament_over`: A tournament that has finished or been cancelled can only be read.
          x-codes: [not_enough_players, tournament_started, tournament_over]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_enough_players: {$ref: '#/components/examples/not_enough_players'}
                tournament_started: {$ref: '#/components/examples/tournament_started'}
                tournament_over: {$ref: '#/components/examples/tournament_over'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{tournament_id}/cancel:
    parameters:
    - {$ref: '#/components/parameters/tournament_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: cancelTournament
      summary: Call a tournament off
      description: |-
        For the host. It pays nothing, and each table closes once any hand in progress ends. Once a
        `counted` one has started, only an admin of its club who is not in it may do this.
      tags: [Tournaments]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EmptyRequest'}
            examples:
              no_fields:
                summary: No fields
                value: {}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/EmptyForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/EmptyMultipartForm'}
      responses:
        '200':
          description: A tournament as you may see it. Its hands are played at its tables.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                cancelled: {$ref: '#/components/examples/cancelTournament.cancelled'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            tournament: {$ref: '#/components/links/tournament'}
            myTable: {$ref: '#/components/links/myTable'}
            dealAtMyTable: {$ref: '#/components/links/dealAtMyTable'}
            standings: {$ref: '#/components/links/standings'}
            tournamentEvents: {$ref: '#/components/links/tournamentEvents'}
            tournamentStream: {$ref: '#/components/links/tournamentStream'}
            enter: {$ref: '#/components/links/enter'}
            withdraw: {$ref: '#/components/links/withdraw'}
            start: {$ref: '#/components/links/start'}
            takeBreak: {$ref: '#/components/links/takeBreak'}
            newInvite: {$ref: '#/components/links/newInvite'}
            tournamentHistory: {$ref: '#/components/links/tournamentHistory'}
            tournamentChat: {$ref: '#/components/links/tournamentChat'}
            sayToAll: {$ref: '#/components/links/sayToAll'}
            cancel: {$ref: '#/components/links/cancel'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: '- `tournament_over`: A tournament that has finished or been cancelled can only
            be read.'
          x-codes: [tournament_over]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                tournament_over: {$ref: '#/components/examples/tournament_over'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{tournament_id}/entries:
    parameters:
    - {$ref: '#/components/parameters/tournament_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: enterTournament
      summary: Enter, or re-enter
      description: A private tournament needs its `invite`, the first time. A late entrant gets the full
        stack.
      tags: [Entries]
      security:
      - token: []
      parameters:
      - in: query
        name: invite
        description: As in the body.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        allowEmptyValue: true
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EntryRequest'}
            examples:
              a_public_tournament:
                summary: A public tournament
                value: {}
              with_an_invite:
                summary: With an invite
                value: {invite: e7f6c011776e8db7cd33}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/EntryForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/EntryMultipartForm'}
      responses:
        '201':
          description: A tournament as you may see it. Its hands are played at its tables.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                the_second_entrant: {$ref: '#/components/examples/enterTournament.the_second_entrant'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            tournament: {$ref: '#/components/links/tournament'}
            myTable: {$ref: '#/components/links/myTable'}
            dealAtMyTable: {$ref: '#/components/links/dealAtMyTable'}
            standings: {$ref: '#/components/links/standings'}
            tournamentEvents: {$ref: '#/components/links/tournamentEvents'}
            tournamentStream: {$ref: '#/components/links/tournamentStream'}
            enter: {$ref: '#/components/links/enter'}
            withdraw: {$ref: '#/components/links/withdraw'}
            start: {$ref: '#/components/links/start'}
            takeBreak: {$ref: '#/components/links/takeBreak'}
            newInvite: {$ref: '#/components/links/newInvite'}
            tournamentHistory: {$ref: '#/components/links/tournamentHistory'}
            tournamentChat: {$ref: '#/components/links/tournamentChat'}
            sayToAll: {$ref: '#/components/links/sayToAll'}
            cancel: {$ref: '#/components/links/cancel'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `too_many_tables`: You have as many open tables and tournaments as one player may. Leave or end one.
            - `already_entered`: You are in this tournament, and can enter again only once you are out.
            - `entry_closed`: Late registration is over, or you have used your `reentries`.
            - `tournament_full`: It has `size` players, and none of them is a computer player who could give way.
            - `tournament_over`: A tournament that has finished or been cancelled can only be read.
          x-codes:
          - too_many_tables
          - already_entered
          - entry_closed
          - tournament_full
          - tournament_over
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_many_tables: {$ref: '#/components/examples/too_many_tables'}
                already_entered: {$ref: '#/components/examples/already_entered'}
                entry_closed: {$ref: '#/components/examples/entry_closed'}
                tournament_full: {$ref: '#/components/examples/tournament_full'}
                tournament_over: {$ref: '#/components/examples/tournament_over'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{tournament_id}/entries/{player_id}:
    parameters:
    - {$ref: '#/components/parameters/tournament_id'}
    - {$ref: '#/components/parameters/player_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    delete:
      operationId: withdrawEntry
      summary: Withdraw, or remove a player
      description: |-
        After the start this only sits the player out, and they may sit in again at their table. Who
        may remove whom, and when, is as at a cash table. One whom another entrant removes is still
        asked to act, until they let a turn run out.

        If the host withdraws before the start, the person who entered first becomes the host. If there
        is nobody, the tournament is cancelled.
      tags: [Entries]
      security:
      - token: []
      parameters:
      - in: query
        name: ban
        description: 'Host only: they can''t enter or sit in again, or see a private tournament. Their
          chips are blinded away, and the invite is replaced.'
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: boolean}
        required: false
        allowEmptyValue: true
      - {$ref: '#/components/parameters/Idempotency-Key'}
      responses:
        '204':
          description: No Content
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: '- `tournament_over`: A tournament that has finished or been cancelled can only
            be read.'
          x-codes: [tournament_over]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                tournament_over: {$ref: '#/components/examples/tournament_over'}
            text/plain:
              schema: {type: string}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{tournament_id}/standings:
    parameters:
    - {$ref: '#/components/parameters/tournament_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: listStandings
      summary: See the standings
      description: The leaders first, and then those who are out. They change as hands end, between pages
        too.
      tags: [Entries]
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: invite
        description: The invite of a private table or tournament.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: limit
        description: The most items to return.
        schema: {default: 20, type: integer, minimum: 1, maximum: 100}
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[0-9]{1,15}$'}
        required: false
        allowEmptyValue: true
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: A page of standings.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StandingsPage'}
              examples:
                at_the_end: {$ref: '#/components/examples/listStandings.at_the_end'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/listStandings.in_a_terminal'}
          links:
            listStandingsNext: {$ref: '#/components/links/listStandingsNext'}
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '304':
          description: The reply would be the one whose `ETag` you sent.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/clubs:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: createClub
      summary: Start a club
      description: You are its owner. A player can be in 50 clubs.
      tags: [Clubs]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ClubRequest'}
            examples:
              a_name:
                summary: A name
                value: {name: Fridays}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/ClubForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/ClubMultipartForm'}
      responses:
        '201':
          description: People who share a list of games and a leaderboard.
          headers:
            Location: {$ref: '#/components/headers/Location'}
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Club'}
              examples:
                a_new_club: {$ref: '#/components/examples/createClub.a_new_club'}
            text/plain:
              schema: {type: string}
          links:
            club: {$ref: '#/components/links/club'}
            renameClub: {$ref: '#/components/links/renameClub'}
            newClubInvite: {$ref: '#/components/links/newClubInvite'}
            joinClub: {$ref: '#/components/links/joinClub'}
            members: {$ref: '#/components/links/members'}
            clubGames: {$ref: '#/components/links/clubGames'}
            newSeason: {$ref: '#/components/links/newSeason'}
            seasons: {$ref: '#/components/links/seasons'}
            clubStandings: {$ref: '#/components/links/clubStandings'}
            endClub: {$ref: '#/components/links/endClub'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '409':
          description: '- `club_limit`: The club has as many members or seasons as it may, or you are
            in as many clubs.'
          x-codes: [club_limit]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                club_limit: {$ref: '#/components/examples/club_limit'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/clubs:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: listMyClubs
      summary: List your clubs
      description: In the order that you joined them.
      tags: [Clubs]
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: The most items to return.
        schema: {default: 20, type: integer, minimum: 1, maximum: 100}
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[0-9]{1,15}$'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: A page of clubs.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClubPage'}
              examples:
                after_one_game: {$ref: '#/components/examples/listMyClubs.after_one_game'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/listMyClubs.in_a_terminal'}
          links:
            listMyClubsNext: {$ref: '#/components/links/listMyClubsNext'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/clubs/{club_id}:
    parameters:
    - {$ref: '#/components/parameters/club_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: getClub
      summary: See a club
      description: Returns people who share a list of games and a leaderboard.
      tags: [Clubs]
      security:
      - token: []
      responses:
        '200':
          description: People who share a list of games and a leaderboard.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Club'}
              examples:
                after_one_game: {$ref: '#/components/examples/getClub.after_one_game'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/getClub.in_a_terminal'}
          links:
            club: {$ref: '#/components/links/club'}
            renameClub: {$ref: '#/components/links/renameClub'}
            newClubInvite: {$ref: '#/components/links/newClubInvite'}
            joinClub: {$ref: '#/components/links/joinClub'}
            members: {$ref: '#/components/links/members'}
            clubGames: {$ref: '#/components/links/clubGames'}
            newSeason: {$ref: '#/components/links/newSeason'}
            seasons: {$ref: '#/components/links/seasons'}
            clubStandings: {$ref: '#/components/links/clubStandings'}
            endClub: {$ref: '#/components/links/endClub'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    patch:
      operationId: changeClub
      summary: Rename a club
      description: For its owner and admins.
      tags: [Clubs]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ClubChangeRequest'}
            examples:
              a_name:
                summary: A name
                value: {name: Friday night}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/ClubChangeForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/ClubChangeMultipartForm'}
      responses:
        '200':
          description: People who share a list of games and a leaderboard.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Club'}
              examples:
                renamed: {$ref: '#/components/examples/changeClub.renamed'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            club: {$ref: '#/components/links/club'}
            renameClub: {$ref: '#/components/links/renameClub'}
            newClubInvite: {$ref: '#/components/links/newClubInvite'}
            joinClub: {$ref: '#/components/links/joinClub'}
            members: {$ref: '#/components/links/members'}
            clubGames: {$ref: '#/components/links/clubGames'}
            newSeason: {$ref: '#/components/links/newSeason'}
            seasons: {$ref: '#/components/links/seasons'}
            clubStandings: {$ref: '#/components/links/clubStandings'}
            endClub: {$ref: '#/components/links/endClub'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: deleteClub
      summary: End a club, for good
      description: For its owner. Its seasons and results go with it. Its games stay with those who played
        in them.
      tags: [Clubs]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      responses:
        '204':
          description: No Content
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/clubs/{club_id}/invite:
    parameters:
    - {$ref: '#/components/parameters/club_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: replaceClubInvite
      summary: Replace a club's invite
      description: For its owner and admins. The old one stops working.
      tags: [Clubs]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EmptyRequest'}
            examples:
              no_fields:
                summary: No fields
                value: {}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/EmptyForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/EmptyMultipartForm'}
      responses:
        '200':
          description: People who share a list of games and a leaderboard.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Club'}
              examples:
                a_new_invite: {$ref: '#/components/examples/replaceClubInvite.a_new_invite'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            club: {$ref: '#/components/links/club'}
            renameClub: {$ref: '#/components/links/renameClub'}
            newClubInvite: {$ref: '#/components/links/newClubInvite'}
            joinClub: {$ref: '#/components/links/joinClub'}
            members: {$ref: '#/components/links/members'}
            clubGames: {$ref: '#/components/links/clubGames'}
            newSeason: {$ref: '#/components/links/newSeason'}
            seasons: {$ref: '#/components/links/seasons'}
            clubStandings: {$ref: '#/components/links/clubStandings'}
            endClub: {$ref: '#/components/links/endClub'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/clubs/{club_id}/members:
    parameters:
    - {$ref: '#/components/parameters/club_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: joinClub
      summary: Join a club
      description: It can have 1,000 members.
      tags: [Clubs]
      security:
      - token: []
      parameters:
      - in: query
        name: invite
        description: As in the body.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        allowEmptyValue: true
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JoinRequest'}
            examples:
              with_the_invite:
                summary: With the invite
                value: {invite: 7902699be42c8a8e46fb}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/JoinForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/JoinMultipartForm'}
      responses:
        '201':
          description: People who share a list of games and a leaderboard.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Club'}
              examples:
                a_second_member: {$ref: '#/components/examples/joinClub.a_second_member'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            club: {$ref: '#/components/links/club'}
            renameClub: {$ref: '#/components/links/renameClub'}
            newClubInvite: {$ref: '#/components/links/newClubInvite'}
            joinClub: {$ref: '#/components/links/joinClub'}
            members: {$ref: '#/components/links/members'}
            clubGames: {$ref: '#/components/links/clubGames'}
            newSeason: {$ref: '#/components/links/newSeason'}
            seasons: {$ref: '#/components/links/seasons'}
            clubStandings: {$ref: '#/components/links/clubStandings'}
            endClub: {$ref: '#/components/links/endClub'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `already_member`: You are in this club.
            - `club_limit`: The club has as many members or seasons as it may, or you are in as many clubs.
          x-codes: [already_member, club_limit]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                already_member: {$ref: '#/components/examples/already_member'}
                club_limit: {$ref: '#/components/examples/club_limit'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: listMembers
      summary: List a club's members
      description: The earliest first.
      tags: [Clubs]
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: The most items to return.
        schema: {default: 20, type: integer, minimum: 1, maximum: 100}
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[0-9]{1,15}$'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: A page of members.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MemberPage'}
              examples:
                after_one_game: {$ref: '#/components/examples/listMembers.after_one_game'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/listMembers.in_a_terminal'}
          links:
            listMembersNext: {$ref: '#/components/links/listMembersNext'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/clubs/{club_id}/members/{player_id}:
    parameters:
    - {$ref: '#/components/parameters/club_id'}
    - {$ref: '#/components/parameters/player_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    patch:
      operationId: changeMember
      summary: Change a member's role
      description: |-
        For the owner. Admins remove members, manage seasons, and have the host's controls in the club's
        games, but not a sandbox's seed or scripts.
      tags: [Clubs]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RoleRequest'}
            examples:
              an_admin:
                summary: An admin
                value: {role: admin}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/RoleForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/RoleMultipartForm'}
      responses:
        '200':
          description: A player in a club.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Member'}
              examples:
                an_admin: {$ref: '#/components/examples/changeMember.an_admin'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: removeMember
      summary: Leave a club, or remove a member
      description: |-
        An admin may remove a member, and the owner anyone. They leave its games too, and can see none
        that it has had so far. One who is removed finishes a hand in progress. Their results stay.
        A member with chips in a `counted` tournament can't be removed by anyone who entered it.

        When the owner leaves, the earliest admin takes over, or else the earliest member. With nobody
        left, the club ends.
      tags: [Clubs]
      security:
      - token: []
      parameters:
      - in: query
        name: ban
        description: They can't join or be a guest until the ban is lifted. The invite is replaced. This
          works for a past member too.
        schema: {default: false, type: boolean}
        required: false
        allowEmptyValue: true
      - {$ref: '#/components/parameters/Idempotency-Key'}
      responses:
        '204':
          description: No Content
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/clubs/{club_id}/bans/{player_id}:
    parameters:
    - {$ref: '#/components/parameters/club_id'}
    - {$ref: '#/components/parameters/player_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    delete:
      operationId: liftClubBan
      summary: Lift a ban
      description: For the owner and admins. The player can then join with the invite. The standings have
        their id.
      tags: [Clubs]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      responses:
        '204':
          description: No Content
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/clubs/{club_id}/games:
    parameters:
    - {$ref: '#/components/parameters/club_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: listClubGames
      summary: List a club's games
      description: Its tables and tournaments, newest first. Any member may open one, with `club_id`.
      tags: [Clubs]
      security:
      - token: []
      parameters:
      - in: query
        name: since
        description: Only games created, or hands dealt, at this time or later. A date, such as 2030-01-31,
          is its start in UTC.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: string
            anyOf:
            - {format: date-time}
            - {format: date}
        required: false
        allowEmptyValue: true
      - in: query
        name: until
        description: Only games created, or hands dealt, before this time. A date, such as 2030-01-31,
          is its start in UTC.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: string
            anyOf:
            - {format: date-time}
            - {format: date}
        required: false
        allowEmptyValue: true
      - in: query
        name: limit
        description: The most items to return.
        schema: {default: 20, type: integer, minimum: 1, maximum: 100}
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[0-9]{1,15}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: status
        description: Only games at this stage.
        schema: {$ref: '#/components/schemas/GameStage'}
        required: false
        allowEmptyValue: true
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: A page of a club's games.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClubGamePage'}
              examples:
                after_one_game: {$ref: '#/components/examples/listClubGames.after_one_game'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/listClubGames.in_a_terminal'}
          links:
            listClubGamesNext: {$ref: '#/components/links/listClubGamesNext'}
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '304':
          description: The reply would be the one whose `ETag` you sent.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/clubs/{club_id}/seasons:
    parameters:
    - {$ref: '#/components/parameters/club_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: createSeason
      summary: Add a season
      description: |-
        For the owner and admins. It takes in games that have ended already. A club can have 200, and
        they may overlap, as a year and its quarters do.
      tags: [Seasons]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SeasonRequest'}
            examples:
              a_season:
                summary: A season
                value: {name: Spring, starts_at: '2999-03-01', ends_at: '2999-06-01'}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/SeasonForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/SeasonMultipartForm'}
      responses:
        '201':
          description: A named span of time, with standings of its own.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Season'}
              examples:
                a_season: {$ref: '#/components/examples/createSeason.a_season'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            seasonStandings: {$ref: '#/components/links/seasonStandings'}
            changeSeason: {$ref: '#/components/links/changeSeason'}
            deleteSeason: {$ref: '#/components/links/deleteSeason'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: '- `club_limit`: The club has as many members or seasons as it may, or you are
            in as many clubs.'
          x-codes: [club_limit]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                club_limit: {$ref: '#/components/examples/club_limit'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: listSeasons
      summary: List a club's seasons
      description: In the order that they were added.
      tags: [Seasons]
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: The most items to return.
        schema: {default: 20, type: integer, minimum: 1, maximum: 100}
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[0-9]{1,15}$'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: A page of seasons.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeasonPage'}
              examples:
                after_one_game: {$ref: '#/components/examples/listSeasons.after_one_game'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/listSeasons.in_a_terminal'}
          links:
            listSeasonsNext: {$ref: '#/components/links/listSeasonsNext'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/clubs/{club_id}/seasons/{season_id}:
    parameters:
    - {$ref: '#/components/parameters/club_id'}
    - {$ref: '#/components/parameters/season_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    patch:
      operationId: changeSeason
      summary: Rename or move a season
      description: For the owner and admins. Its standings follow.
      tags: [Seasons]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SeasonChangeRequest'}
            examples:
              a_name:
                summary: A name
                value: {name: Spring league}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/SeasonChangeForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/SeasonChangeMultipartForm'}
      responses:
        '200':
          description: A named span of time, with standings of its own.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Season'}
              examples:
                renamed: {$ref: '#/components/examples/changeSeason.renamed'}
            text/plain:
              schema: {type: string}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          links:
            seasonStandings: {$ref: '#/components/links/seasonStandings'}
            changeSeason: {$ref: '#/components/links/changeSeason'}
            deleteSeason: {$ref: '#/components/links/deleteSeason'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: deleteSeason
      summary: Delete a season
      description: For the owner and admins. The results of its games stay.
      tags: [Seasons]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      responses:
        '204':
          description: No Content
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/clubs/{club_id}/standings:
    parameters:
    - {$ref: '#/components/parameters/club_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: listClubStandings
      summary: See a club's standings
      description: |-
        A row for each member, past ones too, by `points` and then `net`. A game is added when it ends,
        if it is `counted`. With `Accept: text/csv` it is a file for a spreadsheet.
      tags: [Seasons]
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: The most items to return.
        schema: {default: 20, type: integer, minimum: 1, maximum: 100}
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[0-9]{1,15}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: season
        description: A season's `id`. All time by default.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[!-~]{1,64}$'}
        required: false
        allowEmptyValue: true
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: A page of a club's standings.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClubStandingsPage'}
              examples:
                after_one_game: {$ref: '#/components/examples/listClubStandings.after_one_game'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/listClubStandings.in_a_terminal'}
            text/csv:
              schema:
                type: string
                description: All the items, whatever the `limit`. Its columns are player_id, name, display_name,
                  games, hands, net, big_blinds, tournaments, wins, prizes, points.
              examples:
                for_a_spreadsheet: {$ref: '#/components/examples/listClubStandings.for_a_spreadsheet'}
          links:
            listClubStandingsNext: {$ref: '#/components/links/listClubStandingsNext'}
          headers:
            Content-Disposition:
              description: A name for the file.
              required: false
              schema: {type: string}
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '304':
          description: The reply would be the one whose `ETag` you sent.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/results:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: listMyResults
      summary: List or export your results in clubs
      description: |-
        The latest first, even where you were a guest or have left. With `Accept: text/csv` it is one
        file of them all.
      tags: [Seasons]
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: The most items to return.
        schema: {default: 20, type: integer, minimum: 1, maximum: 100}
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[0-9]{1,15}$'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: A page of your results.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClubResultPage'}
              examples:
                after_one_game: {$ref: '#/components/examples/listMyResults.after_one_game'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/listMyResults.in_a_terminal'}
            text/csv:
              schema:
                type: string
                description: All the items, whatever the `limit`. Its columns are club_id, club_name,
                  game_id, ended_at, hands, net, big_blinds, place, prizes, points.
          links:
            listMyResultsNext: {$ref: '#/components/links/listMyResultsNext'}
          headers:
            Content-Disposition:
              description: A name for the file.
              required: false
              schema: {type: string}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/hands/{hand}/recommendation:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/hand'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: getRecommendation
      summary: Ask the coach what to do
      description: |-
        For your present turn or, with `turn`, an earlier one. One turn always gets the same answer.
        Against other people it is `forbidden` until the hand is complete, unless the table has
        `live_coach` on or is a sandbox.
      tags: [Coach]
      security:
      - token: []
      parameters:
      - in: query
        name: against
        description: '`labels`, the default, replies to each computer player of the four styles as that
          style plays. `equilibrium` takes everyone to play soundly.'
        schema: {$ref: '#/components/schemas/AgainstInput'}
        required: false
        allowEmptyValue: true
      - in: query
        name: turn
        description: Use the hand as it stood after this many actions.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: integer
            format: int64
            minimum: 0
            maximum: 9007199254740991
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: What to do at one turn and why, from what you could see then.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Recommendation'}
              examples:
                eight_big_blinds_on_the_button:
                  $ref: '#/components/examples/getRecommendation.eight_big_blinds_on_the_button'
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/getRecommendation.in_a_terminal'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `not_your_turn`: It is another seat's turn. Act when `legal_actions` is not empty.
            - `hand_complete`: That hand is over. Deal the next one, or act in the current one.
          x-codes: [not_your_turn, hand_complete]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_your_turn: {$ref: '#/components/examples/not_your_turn'}
                hand_complete: {$ref: '#/components/examples/hand_complete'}
            text/plain:
              schema: {type: string}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/SolverUnavailable'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/hands/{hand}/review:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/hand'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: getReview
      summary: Review your play of a hand
      description: |-
        Each decision is graded by the chips that it stood to lose, from what you could see then. How
        the hand came out plays no part.
      tags: [Coach]
      security:
      - token: []
      parameters:
      - in: query
        name: against
        description: '`labels`, the default, replies to each computer player of the four styles as that
          style plays. `equilibrium` takes everyone to play soundly.'
        schema: {$ref: '#/components/schemas/AgainstInput'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: Your decisions in a hand, oldest first.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Review'}
              examples:
                a_fold_that_cost_chips: {$ref: '#/components/examples/getReview.a_fold_that_cost_chips'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/getReview.in_a_terminal'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: '- `hand_in_progress`: This can only be done between hands. Finish the hand first.'
          x-codes: [hand_in_progress]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                hand_in_progress: {$ref: '#/components/examples/hand_in_progress'}
            text/plain:
              schema: {type: string}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/SolverUnavailable'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/recommendations:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: recommend
      summary: Ask the coach about any spot
      description: |-
        Without `cards`, it is a chart for any seat, depth and action. It reads no table, so a table's
        `live_coach` has no say over it. Nothing is stored, and one request always gets one answer.
      tags: [Coach]
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RecommendationRequest'}
            examples:
              a_chart_for_ten_big_blinds:
                summary: A chart for ten big blinds
                value:
                  stacks: [100, 100]
                  actions: []
              a_fold_to_grade:
                summary: A fold to grade
                value:
                  stacks: [100, 100]
                  actions:
                  - {type: raise, to: 100}
                  cards: [Kh, Jd]
                  played: {type: fold}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/RecommendationForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/RecommendationMultipartForm'}
      responses:
        '200':
          description: |-
            The strategy of the player to act.

            From `cards` to `explanation` it is as a `Recommendation`, and null without `cards`. From
            `played` on it is as a `ReviewedDecision`, and null without `played`.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SpotRecommendation'}
              examples:
                a_chart: {$ref: '#/components/examples/recommend.a_chart'}
                a_grade: {$ref: '#/components/examples/recommend.a_grade'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/recommend.in_a_terminal'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/SolverUnavailable'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/solutions:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: solveEndgame
      summary: Solve a flop, turn or river
      description: |-
        It takes from milliseconds to about half a minute. A flop that is too large to solve exactly is
        sampled, and a spot that is too large for that is refused at once. Nothing is stored, but
        another `line` of a street that was just solved is answered from a cache.
      tags: [Coach]
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SolutionRequest'}
            examples:
              a_set_or_nothing:
                summary: A set or nothing
                value:
                  board: [Kc, 9h, 7d, 3s, 2c]
                  pot: 100
                  stack: 100
                  ranges: ['KK, 54s', QQ]
                  bets: [1]
                  raises: []
              behind_a_set_that_checks:
                summary: Behind a set that checks
                value:
                  board: [Kc, 9h, 7d, 3s, 2c]
                  pot: 100
                  stack: 100
                  ranges: ['KK, 54s', QQ]
                  bets: [1]
                  raises: []
                  line: [check]
                  locks:
                  - line: []
                    ranges: {check: KK}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/SolutionForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/SolutionMultipartForm'}
      responses:
        '200':
          description: A strategy that is near to equilibrium, at the decision that `line` leads to.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Solution'}
              examples:
                a_river: {$ref: '#/components/examples/solveEndgame.a_river'}
                after_a_check: {$ref: '#/components/examples/solveEndgame.after_a_check'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/solveEndgame.in_a_terminal'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/SolverUnavailable'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/imports:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: importHands
      summary: Import a file of hands
      description: |-
        PokerStars or GGPoker text, Poker Now's CSV log, PHH, or a zip of these, up to 50 MB unpacked.
        The reply waits two seconds at most: follow it while `status` is `reading`. A hand is counted
        once however often it is sent, and only you can see it. A repeat by Idempotency-Key gets the
        import as it now stands.
      tags: [Imports]
      security:
      - token: []
      parameters:
      - in: query
        name: hero
        description: Your name in the file, if it does not tell whose it is.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: string
            minLength: 1
            maxLength: 100
            pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        required: false
        allowEmptyValue: true
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        description: The file, as `curl --data-binary @FILE` or `curl -F file=@FILE` sends it.
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
            examples:
              pokerstars_text:
                summary: PokerStars text
                value: |
                  PokerStars Hand #1:  Hold'em No Limit ($0.05/$0.10 USD) - 2024/07/01 08:01:00 ET
                  Table 'Io' 2-max Seat #1 is the button
                  Seat 1: Ada ($0.80 in chips)
                  Seat 2: Ben ($0.80 in chips)
                  Ada: posts small blind $0.05
                  Ben: posts big blind $0.10
                  *** HOLE CARDS ***
                  Dealt to Ada [Ah As]
                  Ada: folds
                  Uncalled bet ($0.05) returned to Ben
                  Ben collected $0.10 from pot
                  *** SUMMARY ***
                  Total pot $0.10 | Rake $0

                  PokerStars Hand #2:  Hold'em No Limit ($0.05/$0.10 USD) - 2024/07/01 08:02:00 ET
                  Table 'Io' 2-max Seat #1 is the button
                  Seat 1: Ada ($0.80 in chips)
                  Seat 2: Ben ($0.80 in chips)
                  Ada: posts small blind $0.05
                  Ben: posts big blind $0.10
                  *** HOLE CARDS ***
                  Dealt to Ada [Ad 9c]
                  Ada: raises $0.70 to $0.80 and is all-in
                  Ben: folds
                  Uncalled bet ($0.70) returned to Ada
                  Ada collected $0.20 from pot
                  *** SUMMARY ***
                  Total pot $0.20 | Rake $0

                  PokerStars Hand #3:  Omaha Pot Limit ($0.05/$0.10 USD)
          multipart/form-data:
            schema:
              type: object
              properties:
                file: {type: string, format: binary}
              required: [file]
      responses:
        '201':
          description: A file of yours, and what came of it.
          headers:
            Location: {$ref: '#/components/headers/Location'}
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Import'}
              examples:
                two_hands_and_one_of_omaha: {$ref: '#/components/examples/importHands.two_hands_and_one_of_omaha'}
            text/plain:
              schema: {type: string}
          links:
            import: {$ref: '#/components/links/import'}
            undoImport: {$ref: '#/components/links/undoImport'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: '- `import_limit`: You have as many imports, or imported hands, as one player may.
            Delete an import.'
          x-codes: [import_limit]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                import_limit: {$ref: '#/components/examples/import_limit'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: listImports
      summary: List your imports
      description: Newest first.
      tags: [Imports]
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: The most items to return.
        schema: {default: 20, type: integer, minimum: 1, maximum: 100}
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[0-9]{1,15}$'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: A page of imports.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ImportPage'}
              examples:
                one_import: {$ref: '#/components/examples/listImports.one_import'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/listImports.in_a_terminal'}
          links:
            listImportsNext: {$ref: '#/components/links/listImportsNext'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/imports/{import_id}:
    parameters:
    - {$ref: '#/components/parameters/import_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: getImport
      summary: Follow an import
      description: Returns a file of yours, and what came of it.
      tags: [Imports]
      security:
      - token: []
      responses:
        '200':
          description: A file of yours, and what came of it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Import'}
              examples:
                two_hands_and_one_of_omaha: {$ref: '#/components/examples/getImport.two_hands_and_one_of_omaha'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/getImport.in_a_terminal'}
          links:
            import: {$ref: '#/components/links/import'}
            undoImport: {$ref: '#/components/links/undoImport'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: deleteImport
      summary: Undo an import
      description: Its hands leave your results, except those that another of your imports also has.
      tags: [Imports]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      responses:
        '204':
          description: No Content
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/hands:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: listMyHands
      summary: List your hands
      description: The complete ones that you played here, except at sandboxes, and those that you imported.
      tags: [Study]
      security:
      - token: []
      parameters:
      - in: query
        name: source
        description: Only these hands.
        schema: {default: all, $ref: '#/components/schemas/SourceInput'}
        required: false
        allowEmptyValue: true
      - in: query
        name: game
        description: Only these hands.
        schema: {$ref: '#/components/schemas/GameKindInput'}
        required: false
        allowEmptyValue: true
      - in: query
        name: unit
        description: Only hands in this `unit`.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^(chips|cents|[A-Z]{3}(_cents)?)$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: since
        description: Only games created, or hands dealt, at this time or later. A date, such as 2030-01-31,
          is its start in UTC.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: string
            anyOf:
            - {format: date-time}
            - {format: date}
        required: false
        allowEmptyValue: true
      - in: query
        name: until
        description: Only games created, or hands dealt, before this time. A date, such as 2030-01-31,
          is its start in UTC.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: string
            anyOf:
            - {format: date-time}
            - {format: date}
        required: false
        allowEmptyValue: true
      - in: query
        name: limit
        description: The most items to return.
        schema: {default: 20, type: integer, minimum: 1, maximum: 100}
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^[0-9]{1,15}$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: position
        description: Only hands from this position.
        schema: {$ref: '#/components/schemas/Position'}
        required: false
        allowEmptyValue: true
      - in: query
        name: sort
        description: '`net` compares the amounts as they are, so add `game` or `unit` if yours differ.
          By `ev_loss`, a hand with no review counts as the lowest.'
        schema: {default: date, $ref: '#/components/schemas/MyHandsSort'}
        required: false
        allowEmptyValue: true
      - in: query
        name: order
        description: '`desc` starts with the latest, or the highest.'
        schema: {default: desc, $ref: '#/components/schemas/SortOrder'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: A page of your hands.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MyHandPage'}
              examples:
                two_imported_hands: {$ref: '#/components/examples/listMyHands.two_imported_hands'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/listMyHands.in_a_terminal'}
          links:
            myHand: {$ref: '#/components/links/myHand'}
            myHandEvents: {$ref: '#/components/links/myHandEvents'}
            myReview: {$ref: '#/components/links/myReview'}
            listMyHandsNext: {$ref: '#/components/links/listMyHandsNext'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/hands/{hand_id}:
    parameters:
    - {$ref: '#/components/parameters/hand_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: getMyHand
      summary: See a hand of yours
      description: As at a table. An imported hand has an empty `table_id`, and its amounts are in its
        `unit`.
      tags: [Study]
      security:
      - token: []
      parameters:
      - in: query
        name: turn
        description: Use the hand as it stood after this many actions.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: integer
            format: int64
            minimum: 0
            maximum: 9007199254740991
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: One deal, from the blinds to the result, as you may see it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hand'}
              examples:
                aces_folded: {$ref: '#/components/examples/getMyHand.aces_folded'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/getMyHand.in_a_terminal'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/hands/{hand_id}/events:
    parameters:
    - {$ref: '#/components/parameters/hand_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: listMyHandEvents
      summary: Replay a hand of yours
      description: Returns all the events of a hand, oldest first, as you may see them.
      tags: [Study]
      security:
      - token: []
      responses:
        '200':
          description: All the events of a hand, oldest first, as you may see them.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MyHandEvents'}
              examples:
                aces_folded: {$ref: '#/components/examples/listMyHandEvents.aces_folded'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/listMyHandEvents.in_a_terminal'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/hands/{hand_id}/review:
    parameters:
    - {$ref: '#/components/parameters/hand_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: reviewMyHand
      summary: Review a hand of yours
      description: |-
        As at a table. Unless you give `against`, the hand then has its `ev_loss`, and is in your
        leaks. An imported tournament hand is valued in chips, since its file gives no prizes.
      tags: [Study]
      security:
      - token: []
      parameters:
      - in: query
        name: against
        description: '`labels`, the default, replies to each computer player of the four styles as that
          style plays. `equilibrium` takes everyone to play soundly.'
        schema: {$ref: '#/components/schemas/AgainstInput'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: Your decisions in a hand, oldest first, or why it has no review.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MyReview'}
              examples:
                aces_folded: {$ref: '#/components/examples/reviewMyHand.aces_folded'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/reviewMyHand.in_a_terminal'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/SolverUnavailable'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/stats:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: getMyStats
      summary: See how you have played
      description: |-
        Over all your tables but sandboxes, or over your imports, and by position. A tournament's chips
        are never added to those of cash games, nor one currency to another: use `game` and `unit`.
        With `since` or `until`, hands that the operator has pruned are left out.
      tags: [Players]
      security:
      - token: []
      parameters:
      - in: query
        name: since
        description: Only games created, or hands dealt, at this time or later. A date, such as 2030-01-31,
          is its start in UTC.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: string
            anyOf:
            - {format: date-time}
            - {format: date}
        required: false
        allowEmptyValue: true
      - in: query
        name: until
        description: Only games created, or hands dealt, before this time. A date, such as 2030-01-31,
          is its start in UTC.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: string
            anyOf:
            - {format: date-time}
            - {format: date}
        required: false
        allowEmptyValue: true
      - in: query
        name: game
        description: Only these hands. Without it, `net`, `expected_net` and `all_ins` are of cash games.
        schema: {$ref: '#/components/schemas/GameKindInput'}
        required: false
        allowEmptyValue: true
      - in: query
        name: source
        description: Only these hands.
        schema: {default: played, $ref: '#/components/schemas/SourceInput'}
        required: false
        allowEmptyValue: true
      - in: query
        name: unit
        description: Only hands in this `unit`.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^(chips|cents|[A-Z]{3}(_cents)?)$'}
        required: false
        allowEmptyValue: true
      - in: query
        name: structure
        description: Only hands of this structure, those of mixed games included.
        schema: {$ref: '#/components/schemas/StructureInput'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: How you have played, in all and by position.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MyStats'}
              examples:
                after_two_hands: {$ref: '#/components/examples/getMyStats.after_two_hands'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/getMyStats.in_a_terminal'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/winnings:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: getMyWinnings
      summary: See your winnings over time
      description: |-
        With `Accept: image/svg+xml` it is a chart: in your `unit` if all the hands have the same one,
        and otherwise in big blinds.
      tags: [Study]
      security:
      - token: []
      parameters:
      - in: query
        name: source
        description: Only these hands.
        schema: {default: all, $ref: '#/components/schemas/SourceInput'}
        required: false
        allowEmptyValue: true
      - in: query
        name: game
        description: Only these hands.
        schema: {$ref: '#/components/schemas/GameKindInput'}
        required: false
        allowEmptyValue: true
      - in: query
        name: unit
        description: Only hands in this `unit`.
        schema:
          anyOf:
          - {const: '', default: ''}
          - {type: string, pattern: '^(chips|cents|[A-Z]{3}(_cents)?)$'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: Your running result, with and without the luck of all-ins.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Winnings'}
              examples:
                two_imported_hands: {$ref: '#/components/examples/getMyWinnings.two_imported_hands'}
            image/svg+xml:
              schema: {type: string}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/getMyWinnings.in_a_terminal'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/leaks:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: getMyLeaks
      summary: Find your leaks
      description: |-
        Asking has your next 1,000 hands reviewed in the background, the largest pots first. Ask again
        while some are `pending`.
      tags: [Study]
      security:
      - token: []
      parameters:
      - in: query
        name: source
        description: Only these hands.
        schema: {default: all, $ref: '#/components/schemas/SourceInput'}
        required: false
        allowEmptyValue: true
      - in: query
        name: game
        description: Only these hands.
        schema: {$ref: '#/components/schemas/GameKindInput'}
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: Where you lose most, as far as your hands have been reviewed.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Leaks'}
              examples:
                two_imported_hands: {$ref: '#/components/examples/getMyLeaks.two_imported_hands'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/getMyLeaks.in_a_terminal'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/SolverUnavailable'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/drills:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: startDrill
      summary: Start a drill
      description: |-
        Close decisions come more often than obvious ones. `mistakes` brings back your own, the worst
        first, from the hands that have been reviewed. Your latest 50 drills are kept.
      tags: [Drills]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DrillRequest'}
            examples:
              opening_the_pot:
                summary: Opening the pot
                value: {topic: opening}
              my_mistakes:
                summary: My mistakes
                value: {topic: mistakes}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/DrillForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/DrillMultipartForm'}
      responses:
        '201':
          description: A drill, and the spot that waits for your answer.
          headers:
            Location: {$ref: '#/components/headers/Location'}
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Drill'}
              examples:
                aces: {$ref: '#/components/examples/startDrill.aces'}
            text/plain:
              schema: {type: string}
          links:
            answer: {$ref: '#/components/links/answer'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '409':
          description: '- `no_mistakes`: No review has found a mistake of yours to drill. GET /v1/me/leaks
            starts the reviews.'
          x-codes: [no_mistakes]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                no_mistakes: {$ref: '#/components/examples/no_mistakes'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/SolverUnavailable'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/drills/{drill_id}:
    parameters:
    - {$ref: '#/components/parameters/drill_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: getDrill
      summary: See a drill
      description: Returns a drill, and the spot that waits for your answer.
      tags: [Drills]
      security:
      - token: []
      responses:
        '200':
          description: A drill, and the spot that waits for your answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Drill'}
              examples:
                aces: {$ref: '#/components/examples/getDrill.aces'}
            text/plain:
              schema: {type: string}
          links:
            answer: {$ref: '#/components/links/answer'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/drills/{drill_id}/answers:
    parameters:
    - {$ref: '#/components/parameters/drill_id'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: answerDrill
      summary: Decide a drill's spot
      description: Send an action, as at a table. The reply has its grade, and the next spot.
      tags: [Drills]
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DrillAnswerRequest'}
            examples:
              fold:
                summary: Fold
                value: {type: fold}
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/DrillAnswerForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/DrillAnswerMultipartForm'}
      responses:
        '200':
          description: The grade of your answer, and the drill with its next spot.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DrillAnswer'}
              examples:
                a_blunder: {$ref: '#/components/examples/answerDrill.a_blunder'}
            text/plain:
              schema: {type: string}
              examples:
                in_a_terminal: {$ref: '#/components/examples/answerDrill.in_a_terminal'}
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: |-
            - `stale_turn`: The game has moved past the `turn`, `street` or `number` sent. Read the table again.
            - `illegal_action`: That action is not open to you now. `legal_actions` lists those that are.
            - `amount_out_of_range`: The bet or raise is not between the `min` and `max` in `legal_actions`.
          x-codes: [stale_turn, illegal_action, amount_out_of_range]
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                stale_turn: {$ref: '#/components/examples/stale_turn'}
                illegal_action: {$ref: '#/components/examples/illegal_action'}
                amount_out_of_range: {$ref: '#/components/examples/amount_out_of_range'}
            text/plain:
              schema: {type: string}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequestOrIdempotencyKeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/SolverUnavailable'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{table_id}/hands/{hand}/advice:
    parameters:
    - {$ref: '#/components/parameters/table_id'}
    - {$ref: '#/components/parameters/hand'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: getAdvice
      summary: Get advice for your seat
      description: |-
        Pot odds, draws and equity, worked out only from what you may see. With `turn`, from what you
        could see then.
      tags: [Odds]
      security:
      - token: []
      parameters:
      - in: query
        name: turn
        description: Use the hand as it stood after this many actions.
        schema:
          anyOf:
          - {const: '', default: ''}
          - type: integer
            format: int64
            minimum: 0
            maximum: 9007199254740991
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: The numbers behind a decision, from what you may see.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Advice'}
              examples:
                a_flush_draw: {$ref: '#/components/examples/getAdvice.a_flush_draw'}
            text/plain:
              schema: {type: string}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/evaluations:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: evaluateCards
      summary: Find the best five cards
      description: Returns the best five of a player's cards and the board.
      tags: [Odds]
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EvaluationRequest'}
            examples:
              seven_cards:
                summary: Seven cards
                value:
                  cards: [Kh, Ks, 7d, 7c, Ah, 2c, 9s]
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/EvaluationForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/EvaluationMultipartForm'}
      responses:
        '200':
          description: The best five of a player's cards and the board.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BestHand'}
              examples:
                two_pair: {$ref: '#/components/examples/evaluateCards.two_pair'}
            text/plain:
              schema: {type: string}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/equities:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: calculateEquities
      summary: Work out equities
      description: Of hands, or of ranges. Exact where the runouts are few enough to count, and otherwise
        sampled.
      tags: [Odds]
      security: []
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EquityRequest'}
            examples:
              a_flush_draw_against_a_set:
                summary: A flush draw against a set
                value:
                  hands:
                  - [Kh, Qh]
                  - [7s, 7d]
                  board: [Ah, 7h, 2c]
              against_any_hand:
                summary: Against any hand
                value:
                  hands:
                  - [As, Ad]
                  - null
              range_against_range:
                summary: Range against range
                value:
                  ranges: [AA, KK]
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/EquityForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/EquityMultipartForm'}
      responses:
        '200':
          description: Each hand's chances at the showdown.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Equities'}
              examples:
                exact: {$ref: '#/components/examples/calculateEquities.exact'}
                two_ranges: {$ref: '#/components/examples/calculateEquities.two_ranges'}
            text/plain:
              schema: {type: string}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/icm:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    post:
      operationId: calculateIcm
      summary: Work out what stacks are worth in prizes
      description: |-
        Exact for a final table, and sampled for a field that is too large. Players with no chips share
        the last places.
      tags: [Odds]
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/IcmRequest'}
            examples:
              four_players_and_three_prizes:
                summary: Four players and three prizes
                value:
                  stacks: [5000, 3000, 1500, 500]
                  payouts: [500, 300, 200]
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/IcmForm'
              required: []
          multipart/form-data:
            schema: {$ref: '#/components/schemas/IcmMultipartForm'}
      responses:
        '200':
          description: What each stack is worth, by the Independent Chip Model of Malmuth and Harville.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PrizeEquities'}
              examples:
                exact: {$ref: '#/components/examples/calculateIcm.exact'}
            text/plain:
              schema: {type: string}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequestOrMalformedBody'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/InvalidRequest'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /healthz:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: checkHealth
      summary: Check that the process is alive
      description: Returns a check that passed.
      tags: [Service]
      security: []
      responses:
        '200':
          description: A check that passed.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
              examples:
                alive: {$ref: '#/components/examples/checkHealth.alive'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '500': {$ref: '#/components/responses/InternalError'}
  /readyz:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: checkReadiness
      summary: Check that the process can serve
      description: It is ready while its database takes reads and writes, and it is not shutting down.
      tags: [Service]
      security: []
      responses:
        '200':
          description: A check that passed.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
              examples:
                ready: {$ref: '#/components/examples/checkReadiness.ready'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /metrics:
    parameters:
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: getMetrics
      summary: Read the metrics
      description: Summed over the workers of this server.
      tags: [Service]
      security: []
      responses:
        '200':
          description: Metrics in Prometheus's format.
          content:
            text/plain:
              schema: {type: string}
              examples:
                one_of_the_metrics: {$ref: '#/components/examples/getMetrics.one_of_the_metrics'}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '500': {$ref: '#/components/responses/InternalError'}
  /problems/{code}:
    parameters:
    - {$ref: '#/components/parameters/code'}
    - {$ref: '#/components/parameters/X-Request-ID'}
    get:
      operationId: explainProblem
      summary: Explain an error
      description: Every error's `type` leads here.
      tags: [Service]
      security: []
      responses:
        '200':
          description: What an error's code means.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ProblemExplanation'}
              examples:
                not_your_turn: {$ref: '#/components/examples/explainProblem.not_your_turn'}
            text/plain:
              schema: {type: string}
          headers:
            X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
        '400': {$ref: '#/components/responses/MalformedRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '500': {$ref: '#/components/responses/InternalError'}
components:
  securitySchemes:
    streamKey:
      type: apiKey
      in: query
      name: key
      description: The key in a `stream_url`. It only reads that one stream.
    token:
      type: http
      scheme: bearer
      description: The `token` from `POST /v1/players`.
  parameters:
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      description: 'A new value for each request, such as a UUID. For a day, a request that succeeded
        can be sent again with the same key: it gets the first reply, and changes nothing.'
      schema:
        anyOf:
        - {type: string, maxLength: 0, default: ''}
        - {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
    If-None-Match:
      name: If-None-Match
      in: header
      description: The `ETag` of the reply that you have, to get a 304 if it has not changed.
      schema:
        anyOf:
        - {type: string, maxLength: 0, default: ''}
        - {type: string}
    X-Request-ID:
      name: X-Request-ID
      in: header
      description: Names the request in the server's log. It is ignored unless it has up to 64 letters,
        digits and `_.=-`.
      schema:
        anyOf:
        - {type: string, maxLength: 0, default: ''}
        - {type: string}
    club_id:
      name: club_id
      in: path
      required: true
      description: The club's `id`.
      schema: {type: string}
    code:
      name: code
      in: path
      required: true
      description: The error's `code`.
      schema: {type: string}
      example: not_your_turn
    drill_id:
      name: drill_id
      in: path
      required: true
      description: The drill's `id`.
      schema: {type: string}
    hand:
      name: hand
      in: path
      required: true
      description: The hand's number, or `current` for the latest, complete or not.
      schema:
        oneOf:
        - {type: string, const: current, default: current}
        - type: integer
          format: int64
          minimum: 1
          maximum: 9007199254740991
      example: current
    hand_id:
      name: hand_id
      in: path
      required: true
      description: The `id` of one of your hands.
      schema: {type: string}
    import_id:
      name: import_id
      in: path
      required: true
      description: The import's `id`.
      schema: {type: string}
    player_id:
      name: player_id
      in: path
      required: true
      description: The player's `id`.
      schema: {type: string}
    season_id:
      name: season_id
      in: path
      required: true
      description: The season's `id`.
      schema: {type: string}
    seat:
      name: seat
      in: path
      required: true
      description: The seat's number, or `me` for your own.
      schema:
        oneOf:
        - {type: string, const: me, default: me}
        - {type: integer, minimum: 0, maximum: 9}
      example: me
    table_id:
      name: table_id
      in: path
      required: true
      description: The table's `id`.
      schema: {type: string}
    token_id:
      name: token_id
      in: path
      required: true
      description: The token's `id`.
      schema: {type: string}
    tournament_id:
      name: tournament_id
      in: path
      required: true
      description: The tournament's `id`.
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
      description: A `Bearer` challenge, as in RFC 6750. It has `error="invalid_token"` if a token or
        stream key was sent.
      required: true
      schema: {type: string}
    X-Request-ID:
      description: Names the request in the server's log. It is the one that you sent, if that was valid.
        A request that is not valid HTTP may get none.
      required: false
      schema: {type: string}
  responses:
    BodyTooLarge:
      description: '- `body_too_large`: The body is larger than any real request needs.'
      x-codes: [body_too_large]
      headers:
        X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            body_too_large: {$ref: '#/components/examples/body_too_large'}
        text/plain:
          schema: {type: string}
    Forbidden:
      description: '- `forbidden`: Only the host, an admin or the player concerned may do this, or it
        is not allowed yet.'
      x-codes: [forbidden]
      headers:
        X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            forbidden: {$ref: '#/components/examples/forbidden'}
        text/plain:
          schema: {type: string}
    InternalError:
      description: '- `internal_error`: The service failed. The outcome is unknown: retry with the same
        Idempotency-Key.'
      x-codes: [internal_error]
      headers:
        X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            internal_error: {$ref: '#/components/examples/internal_error'}
        text/plain:
          schema: {type: string}
    InvalidRequest:
      description: '- `invalid_request`: A field, parameter or header has a value that it can''t have.
        `errors` names each one.'
      x-codes: [invalid_request]
      headers:
        X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            invalid_request: {$ref: '#/components/examples/invalid_request'}
        text/plain:
          schema: {type: string}
    InvalidRequestOrIdempotencyKeyReused:
      description: |-
        - `invalid_request`: A field, parameter or header has a value that it can't have. `errors` names each one.
        - `idempotency_key_reused`: You used this Idempotency-Key for a different request. Make a new key for each request.
      x-codes: [invalid_request, idempotency_key_reused]
      headers:
        X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            invalid_request: {$ref: '#/components/examples/invalid_request'}
            idempotency_key_reused: {$ref: '#/components/examples/idempotency_key_reused'}
        text/plain:
          schema: {type: string}
    MalformedRequest:
      description: '- `malformed_request`: The request is not valid HTTP, or its URL or headers are too
        long.'
      x-codes: [malformed_request]
      headers:
        X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            malformed_request: {$ref: '#/components/examples/malformed_request'}
        text/plain:
          schema: {type: string}
    MalformedRequestOrMalformedBody:
      description: |-
        - `malformed_request`: The request is not valid HTTP, or its URL or headers are too long.
        - `malformed_body`: The body can't be read as a JSON object or as form fields. `detail` names the cause.
      x-codes: [malformed_request, malformed_body]
      headers:
        X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            malformed_request: {$ref: '#/components/examples/malformed_request'}
            malformed_body: {$ref: '#/components/examples/malformed_body'}
        text/plain:
          schema: {type: string}
    NotFound:
      description: '- `not_found`: There is no such route, table, seat, hand, tournament or club, or it
        is private.'
      x-codes: [not_found]
      headers:
        X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            not_found: {$ref: '#/components/examples/not_found'}
        text/plain:
          schema: {type: string}
    RateLimited:
      description: '- `rate_limited`: Too many requests, or too many waiting or open at once. Wait for
        `Retry-After` seconds.'
      x-codes: [rate_limited]
      headers:
        Retry-After: {$ref: '#/components/headers/Retry-After'}
        X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            rate_limited: {$ref: '#/components/examples/rate_limited'}
        text/plain:
          schema: {type: string}
    SignupClosedOrWrongSignupCode:
      description: |-
        - `signup_closed`: This server takes no new players. Its operator can give you a token.
        - `wrong_signup_code`: This server takes a new player only with its `code`. Ask its operator for it.
      x-codes: [signup_closed, wrong_signup_code]
      headers:
        X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            signup_closed: {$ref: '#/components/examples/signup_closed'}
            wrong_signup_code: {$ref: '#/components/examples/wrong_signup_code'}
        text/plain:
          schema: {type: string}
    SolverUnavailable:
      description: '- `solver_unavailable`: The solver and the coach need numba, which this server lacks.
        A retry won''t help.'
      x-codes: [solver_unavailable]
      headers:
        X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            solver_unavailable: {$ref: '#/components/examples/solver_unavailable'}
        text/plain:
          schema: {type: string}
    Unauthenticated:
      description: '- `unauthenticated`: The token or stream key is missing, unknown, replaced or revoked,
        or its player is banned. POST /v1/players gives a token.'
      x-codes: [unauthenticated]
      headers:
        WWW-Authenticate: {$ref: '#/components/headers/WWW-Authenticate'}
        X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            unauthenticated: {$ref: '#/components/examples/unauthenticated'}
        text/plain:
          schema: {type: string}
    Unavailable:
      description: '- `unavailable`: The database is unreachable, or the server is too busy. Wait for
        `Retry-After` seconds, and retry with the same Idempotency-Key.'
      x-codes: [unavailable]
      headers:
        Retry-After: {$ref: '#/components/headers/Retry-After'}
        X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            unavailable: {$ref: '#/components/examples/unavailable'}
        text/plain:
          schema: {type: string}
    UnsupportedMediaType:
      description: '- `unsupported_media_type`: Send JSON or form fields, uncompressed.'
      x-codes: [unsupported_media_type]
      headers:
        X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        text/plain:
          schema: {type: string}
    WrongPairingCode:
      description: '- `wrong_pairing_code`: A pairing code works once, for five minutes. POST /v1/me/pairings
        gives another.'
      x-codes: [wrong_pairing_code]
      headers:
        X-Request-ID: {$ref: '#/components/headers/X-Request-ID'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            wrong_pairing_code: {$ref: '#/components/examples/wrong_pairing_code'}
        text/plain:
          schema: {type: string}
  schemas:
    Action:
      description: What a player did on their turn.
      type: object
      properties:
        turn:
          type: integer
          description: The hand's `turn` when the action was taken, from 0.
        seat: {type: integer}
        street: {$ref: '#/components/schemas/Street'}
        type: {$ref: '#/components/schemas/ActionType'}
        amount:
          type: integer
          description: The chips that the action added.
          format: int64
          minimum: 0
        to:
          type: integer
          description: The player's total for the round.
          format: int64
          minimum: 0
        all_in: {type: boolean}
        out_of_turn:
          type: boolean
          description: True if a player who left was folded early, as that ended the hand.
      required: [turn, seat, street, type, amount, to, all_in, out_of_turn]
    ActionForm:
      description: '`ActionRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        type:
          description: One of your `legal_actions`.
          $ref: '#/components/schemas/ActionType'
        to:
          description: 'For a bet or raise: your total for this betting round.'
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        size:
          description: In place of `to`. Where `min` equals `max`, neither is needed.
          $ref: '#/components/schemas/BetSize'
        pots:
          description: 'In place of `to`: what it adds beyond a call, as a share of the pot after that
            call, so 0.5 is `half_pot`. It is rounded down, and held between `min` and `max`.'
          type: number
          minimum: 0
          maximum: 1000
        big_blinds:
          description: '`to`, in big blinds. It is rounded down, and held between `min` and `max`.'
          type: number
          minimum: 0
          maximum: 1000000000000
        turn:
          description: Act only if the hand is still at this `turn`.
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        amount:
          description: 'For a call: act only if it still adds this many chips.'
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        all_in:
          description: Ignored on a call. To bet or raise all-in, use `size`.
          type: boolean
      required: [type]
      additionalProperties: false
    ActionList:
      description: A hand's actions, oldest first. They all fit on one page.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/Action'}
      required: [next, items]
    ActionMultipartForm:
      description: '`ActionRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        type:
          description: One of your `legal_actions`.
          $ref: '#/components/schemas/ActionType'
        to:
          description: 'For a bet or raise: your total for this betting round.'
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        size:
          description: In place of `to`. Where `min` equals `max`, neither is needed.
          $ref: '#/components/schemas/BetSize'
        pots:
          description: 'In place of `to`: what it adds beyond a call, as a share of the pot after that
            call, so 0.5 is `half_pot`. It is rounded down, and held between `min` and `max`.'
          type: number
          minimum: 0
          maximum: 1000
        big_blinds:
          description: '`to`, in big blinds. It is rounded down, and held between `min` and `max`.'
          type: number
          minimum: 0
          maximum: 1000000000000
        turn:
          description: Act only if the hand is still at this `turn`.
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        amount:
          description: 'For a call: act only if it still adds this many chips.'
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        all_in:
          description: Ignored on a call. To bet or raise all-in, use `size`.
          type: boolean
      required: [type]
      additionalProperties: false
    ActionRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        type:
          description: One of your `legal_actions`.
          $ref: '#/components/schemas/ActionType'
        to:
          description: 'For a bet or raise: your total for this betting round.'
          type: [integer, 'null']
          format: int64
          minimum: 0
          maximum: 9007199254740991
        size:
          description: In place of `to`. Where `min` equals `max`, neither is needed.
          anyOf:
          - {$ref: '#/components/schemas/BetSize'}
          - {type: 'null'}
        pots:
          description: 'In place of `to`: what it adds beyond a call, as a share of the pot after that
            call, so 0.5 is `half_pot`. It is rounded down, and held between `min` and `max`.'
          type: [number, 'null']
          minimum: 0
          maximum: 1000
        big_blinds:
          description: '`to`, in big blinds. It is rounded down, and held between `min` and `max`.'
          type: [number, 'null']
          minimum: 0
          maximum: 1000000000000
        turn:
          description: Act only if the hand is still at this `turn`.
          type: [integer, 'null']
          format: int64
          minimum: 0
          maximum: 9007199254740991
        amount:
          description: 'For a call: act only if it still adds this many chips.'
          type: [integer, 'null']
          format: int64
          minimum: 0
          maximum: 9007199254740991
        all_in:
          description: Ignored on a call. To bet or raise all-in, use `size`.
          type: [boolean, 'null']
        min:
          description: Ignored, so that one of the `legal_actions` can be sent as it is.
        max:
          description: Ignored, so that one of the `legal_actions` can be sent as it is.
        presets:
          description: Ignored, so that one of the `legal_actions` can be sent as it is.
        frequency:
          description: Ignored, so that one of the coach's `options` can be sent as it is.
        ev:
          description: Ignored, so that one of the coach's `options` can be sent as it is.
      required: [type]
      additionalProperties: false
      default: {type: call}
    ActionType:
      description: What a player does on their turn.
      type: string
      enum: [fold, check, call, bet, raise]
    AdjustmentForm:
      description: '`AdjustmentRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        amount:
          description: 'Chips to add or, below 0, to take away: no more than the player has, or has bought.'
          type: integer
          format: int64
          minimum: -1000000000000
          maximum: 1000000000000
      required: [amount]
      additionalProperties: false
    AdjustmentMultipartForm:
      description: '`AdjustmentRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        amount:
          description: 'Chips to add or, below 0, to take away: no more than the player has, or has bought.'
          type: integer
          format: int64
          minimum: -1000000000000
          maximum: 1000000000000
      required: [amount]
      additionalProperties: false
    AdjustmentRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        amount:
          description: 'Chips to add or, below 0, to take away: no more than the player has, or has bought.'
          type: integer
          format: int64
          minimum: -1000000000000
          maximum: 1000000000000
      required: [amount]
      additionalProperties: false
      default: {amount: -100}
    Advice:
      description: The numbers behind a decision, from what you may see.
      type: object
      properties:
        position: {$ref: '#/components/schemas/Position'}
        starting_hand: {$ref: '#/components/schemas/StartingHand'}
        pot_odds:
          description: Null when you owe nothing.
          anyOf:
          - {$ref: '#/components/schemas/PotOdds'}
          - {type: 'null'}
        draws:
          type: array
          items: {$ref: '#/components/schemas/Draw'}
        equity:
          type: number
          description: Your equity against a random hand for each opponent whose cards you can't see,
            even one who has yet to act.
          minimum: 0
          maximum: 1
        equity_exact:
          type: boolean
          description: Whether every runout was counted, and not a sample.
        equity_standard_error:
          type: number
          description: 0 when the equity is exact.
          minimum: 0
          maximum: 1
        range_equity:
          type: number
          description: Your equity against the ranges that the betting suggests. Compare it with `break_even`.
          minimum: 0
          maximum: 1
      required:
      - position
      - starting_hand
      - pot_odds
      - draws
      - equity
      - equity_exact
      - equity_standard_error
      - range_equity
    Against:
      description: How the coach takes opponents to play. One of `labels`, `equilibrium`; more may be
        added.
      type: string
      x-extensible-enum: [labels, equilibrium]
      if: {$ref: '#/components/schemas/KnownAgainst'}
      else: {description: A value that was added after this contract.}
    AgainstInput:
      description: An `Against` to ask for.
      type: string
      enum: [labels, equilibrium]
    AnteBy:
      description: Who pays the ante. One of `everyone`, `big_blind`; more may be added.
      type: string
      x-extensible-enum: [everyone, big_blind]
      if: {$ref: '#/components/schemas/KnownAnteBy'}
      else: {description: A value that was added after this contract.}
    AnteByInput:
      description: The values of `AnteBy` that can be asked for.
      type: string
      enum: [everyone, big_blind]
    AssumedRange:
      description: What the betting suggests that a player holds. Yours is what the others may think.
      type: object
      properties:
        range: {type: string, description: 'As text, which can be sent in `ranges`.'}
        share:
          type: number
          description: Its share of the two-card hands that are possible on this board.
          minimum: 0
          maximum: 1
        grid:
          type: array
          description: The weight of each starting hand. Rows and columns run from ace to deuce, and suited
            hands are above the diagonal.
          items:
            type: array
            items: {type: number, minimum: 0, maximum: 1}
        seat: {type: integer}
        position: {$ref: '#/components/schemas/Position'}
      required: [range, share, grid, seat, position]
    AwardedPot:
      description: A pot, and who won how much of it.
      type: object
      properties:
        amount: {type: integer, format: int64, minimum: 0}
        seats:
          type: array
          description: The seats that can win it.
          items: {type: integer}
        winners:
          type: array
          items: {$ref: '#/components/schemas/Payout'}
        board:
          type: integer
          description: 1, or 2 for the second half of a pot that was run twice.
      required: [amount, seats, winners, board]
    BestHand:
      description: The best five of a player's cards and the board.
      type: object
      properties:
        category: {$ref: '#/components/schemas/HandCategory'}
        description: {type: string, description: 'Such as `Two pair, kings and sevens`.'}
        cards:
          type: array
          description: The five cards that play, with kickers last.
          items: {$ref: '#/components/schemas/Card'}
        rank:
          type: integer
          description: From 1 to 7462. A higher rank wins, and equal ranks tie.
      required: [category, description, cards, rank]
    BetPresets:
      description: Amounts for the buttons beside a slider.
      type: object
      properties:
        half_pot:
          type: integer
          description: The `to` of a half-pot bet or raise, kept within `min` and `max`.
          format: int64
          minimum: 0
        pot:
          type: integer
          description: The `to` of a pot-sized bet or raise, kept within `min` and `max`.
          format: int64
          minimum: 0
        all_in:
          type: [integer, 'null']
          description: The `to` of the whole stack, or null where the limit forbids it.
          format: int64
          minimum: 0
      required: [half_pot, pot, all_in]
    BetReturnedEvent:
      description: An uncalled bet was returned.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: bet_returned}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        after: {$ref: '#/components/schemas/ChipsAfter'}
        seat: {type: integer}
        amount: {type: integer, format: int64, minimum: 0}
      required: [id, type, hand, at, after, seat, amount]
    BetSize:
      description: The `min` of a bet or raise, or one of its `presets`.
      type: string
      enum: [min, half_pot, pot, all_in]
    BlindLevel:
      description: The stakes of one level.
      type: object
      properties:
        small_blind: {type: integer, format: int64, minimum: 0}
        big_blind: {type: integer, format: int64, minimum: 0}
        ante: {type: integer, format: int64, minimum: 0}
      required: [small_blind, big_blind, ante]
    BoardDealtEvent:
      description: The flop, turn or river was dealt.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: board_dealt}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        after: {$ref: '#/components/schemas/ChipsAfter'}
        street: {$ref: '#/components/schemas/Street'}
        cards:
          type: array
          description: The new cards only.
          items: {$ref: '#/components/schemas/Card'}
        pots:
          type: array
          description: The pots gathered so far.
          items: {$ref: '#/components/schemas/Pot'}
      required: [id, type, hand, at, after, street, cards, pots]
    Card:
      description: A rank and a suit, such as `Th`.
      type: string
      pattern: ^[2-9TJQKA][cdhs]$
    CardInput:
      description: 'A card as a request may spell it: `Th`, `10h`, `TH` or `10♥`.'
      type: string
      pattern: ^(10|[2-9TJQKAtjqka])([cdhsCDHS♣♦♥♠♧♢♡♤])️?$
    CardsShownEvent:
      description: A player showed cards from a finished hand. The next hand may have begun.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: cards_shown}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        seat: {type: integer, description: Numbered clockwise from 0.}
        player_id: {type: string}
        cards:
          type: array
          items: {$ref: '#/components/schemas/Card'}
      required: [id, type, hand, at, seat, player_id, cards]
    CardsTabledEvent:
      description: A player's cards were turned face up, because all-ins ended the betting early.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: cards_tabled}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        seat: {type: integer, description: Numbered clockwise from 0.}
        cards:
          type: array
          items: {$ref: '#/components/schemas/Card'}
      required: [id, type, hand, at, seat, cards]
    CaughtUpMessage:
      description: All your `current` games have been sent.
      type: object
      properties:
        type: {type: string, const: caught_up}
      required: [type]
    Chart:
      description: A range.
      type: object
      properties:
        range: {type: string, description: 'As text, which can be sent in `ranges`.'}
        share:
          type: number
          description: Its share of the two-card hands that are possible on this board.
          minimum: 0
          maximum: 1
        grid:
          type: array
          description: The weight of each starting hand. Rows and columns run from ace to deuce, and suited
            hands are above the diagonal.
          items:
            type: array
            items: {type: number, minimum: 0, maximum: 1}
      required: [range, share, grid]
    ChipsAfter:
      description: Where the chips stand once an event has happened.
      type: object
      properties:
        pot:
          type: integer
          description: All that has been put in and not yet paid out, the bets included.
          format: int64
          minimum: 0
        seats:
          type: array
          description: Those that changed. A hand's first forced bet lists them all.
          items: {$ref: '#/components/schemas/SeatChips'}
      required: [pot, seats]
    CloseForm:
      description: '`CloseRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        after_hand:
          default: false
          description: If a hand is in progress, close when it ends.
          type: boolean
      additionalProperties: false
    CloseMultipartForm:
      description: '`CloseRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        after_hand:
          default: false
          description: If a hand is in progress, close when it ends.
          type: boolean
      additionalProperties: false
    CloseRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        after_hand:
          default: false
          description: If a hand is in progress, close when it ends.
          type: [boolean, 'null']
      additionalProperties: false
      default: {}
    ClosedReason:
      description: Why a table closed. One of `out_of_chips`, `everyone_left`, `host`, `broken`, `tournament_over`,
        `operator`; more may be added.
      type: string
      x-extensible-enum:
      - out_of_chips
      - everyone_left
      - host
      - broken
      - tournament_over
      - operator
      if: {$ref: '#/components/schemas/KnownClosedReason'}
      else: {description: A value that was added after this contract.}
    Club:
      description: People who share a list of games and a leaderboard.
      type: object
      properties:
        id:
          type: string
          description: Send it as a new table's or tournament's `club_id`.
        name: {type: string}
        invite: {type: string, description: Lets others join.}
        created_at: {type: string, format: date-time}
        owner_id: {type: string}
        members: {type: integer, description: How many there are.}
        role: {description: Your own., $ref: '#/components/schemas/Role'}
      required: [id, name, invite, created_at, owner_id, members, role]
    ClubChangeForm:
      description: '`ClubChangeRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: In any language. It need not be unique.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
      required: [name]
      additionalProperties: false
    ClubChangeMultipartForm:
      description: '`ClubChangeRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: In any language. It need not be unique.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
      required: [name]
      additionalProperties: false
    ClubChangeRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        name:
          description: In any language. It need not be unique.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        id: {description: 'Ignored, so that a club can be sent as it is.'}
        invite: {description: 'Ignored, so that a club can be sent as it is.'}
        created_at: {description: 'Ignored, so that a club can be sent as it is.'}
        owner_id: {description: 'Ignored, so that a club can be sent as it is.'}
        members: {description: 'Ignored, so that a club can be sent as it is.'}
        role: {description: 'Ignored, so that a club can be sent as it is.'}
      required: [name]
      additionalProperties: false
      default: {name: Friday night}
    ClubForm:
      description: '`ClubRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: In any language. It need not be unique.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
      required: [name]
      additionalProperties: false
    ClubGame:
      description: A cash table or a tournament.
      type: object
      properties:
        type: {$ref: '#/components/schemas/GameType'}
        table:
          anyOf:
          - {$ref: '#/components/schemas/TableSummary'}
          - {type: 'null'}
        tournament:
          anyOf:
          - {$ref: '#/components/schemas/Tournament'}
          - {type: 'null'}
      required: [type, table, tournament]
    ClubGamePage:
      description: A page of a club's games.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/ClubGame'}
      required: [next, items]
    ClubMultipartForm:
      description: '`ClubRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: In any language. It need not be unique.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
      required: [name]
      additionalProperties: false
    ClubPage:
      description: A page of clubs.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/Club'}
      required: [next, items]
    ClubRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        name:
          description: In any language. It need not be unique.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
      required: [name]
      additionalProperties: false
      default: {name: Fridays}
    ClubResult:
      description: What you made of one game that counted for a club.
      type: object
      properties:
        hands: {type: integer, description: At cash tables.}
        net:
          type: integer
          description: The chips won at cash tables.
          format: int64
        big_blinds:
          type: number
          description: '`net`, with each hand in its own big blinds.'
        prizes:
          type: integer
          description: From tournaments, with no buy-in taken off.
          format: int64
          minimum: 0
        points:
          type: integer
          description: For each tournament, 100 times the square root of entrants over place, rounded.
        club_id: {type: string}
        club_name: {type: string}
        game_id:
          type: string
          description: The table's or the tournament's. It may have been pruned.
        ended_at: {type: string, format: date-time}
        place:
          type: [integer, 'null']
          description: Null for a cash table.
      required:
      - hands
      - net
      - big_blinds
      - prizes
      - points
      - club_id
      - club_name
      - game_id
      - ended_at
      - place
    ClubResultPage:
      description: A page of your results.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/ClubResult'}
      required: [next, items]
    ClubStanding:
      description: What one member has made of the games that counted.
      type: object
      properties:
        hands: {type: integer, description: At cash tables.}
        net:
          type: integer
          description: The chips won at cash tables.
          format: int64
        big_blinds:
          type: number
          description: '`net`, with each hand in its own big blinds.'
        prizes:
          type: integer
          description: From tournaments, with no buy-in taken off.
          format: int64
          minimum: 0
        points:
          type: integer
          description: For each tournament, 100 times the square root of entrants over place, rounded.
        player_id: {type: string}
        name: {type: string}
        display_name:
          type: string
          description: 'The `name`, with a number if an earlier member has it: `Finn (2)`.'
        role:
          description: Null for a past member.
          anyOf:
          - {$ref: '#/components/schemas/Role'}
          - {type: 'null'}
        games:
          type: integer
          description: Cash tables where they were dealt in, and tournaments.
        tournaments: {type: integer}
        wins: {type: integer, description: The tournaments that they won.}
      required:
      - hands
      - net
      - big_blinds
      - prizes
      - points
      - player_id
      - name
      - display_name
      - role
      - games
      - tournaments
      - wins
    ClubStandingsPage:
      description: A page of a club's standings.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/ClubStanding'}
      required: [next, items]
    CoachMethod:
      description: Where a recommendation comes from. One of `solved`, `push_fold`, `best_reply`; more
        may be added.
      type: string
      x-extensible-enum: [solved, push_fold, best_reply]
      if: {$ref: '#/components/schemas/KnownCoachMethod'}
      else: {description: A value that was added after this contract.}
    CurrentLevel:
      description: A level, and how long it has left.
      type: object
      properties:
        small_blind: {type: integer, format: int64, minimum: 0}
        big_blind: {type: integer, format: int64, minimum: 0}
        ante: {type: integer, format: int64, minimum: 0}
        number: {type: integer, description: Counts from 1.}
        ends_at:
          description: Null unless this is a timed level that is running now.
          type: [string, 'null']
          format: date-time
        hands_left:
          type: [integer, 'null']
          description: Null unless this level is current and counted in hands.
      required: [small_blind, big_blind, ante, number, ends_at, hands_left]
    DealForm:
      description: '`DealRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        number:
          description: Deal only if this is the next hand's number.
          type: integer
          format: int64
          minimum: 1
          maximum: 9007199254740991
        button:
          description: 'Sandbox only: the button''s seat.'
          type: integer
          minimum: 0
          maximum: 9
        stacks:
          type: array
          description: 'Sandbox only: stacks by seat. Null leaves one as it is.'
          minItems: 0
          maxItems: 10
          items: {type: integer, format: int64, minimum: 0, maximum: 1000000000000}
        hole_cards:
          type: array
          description: 'Sandbox only: two cards by seat. Null leaves a seat to chance.'
          minItems: 0
          maxItems: 10
          items:
            type: string
            pattern: ^(?:(10|[2-9TJQKAtjqka])([cdhsCDHS♣♦♥♠♧♢♡♤])️?){2}$
            examples: [AsKd]
        board:
          type: array
          description: 'Sandbox only: the board, or its first cards.'
          minItems: 0
          maxItems: 5
          items: {$ref: '#/components/schemas/CardInput'}
        second_board:
          type: array
          description: 'Sandbox only: if the hand is run twice, the second board''s cards after the all-in.'
          minItems: 0
          maxItems: 5
          items: {$ref: '#/components/schemas/CardInput'}
      additionalProperties: false
    DealMultipartForm:
      description: '`DealRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        number:
          description: Deal only if this is the next hand's number.
          type: integer
          format: int64
          minimum: 1
          maximum: 9007199254740991
        button:
          description: 'Sandbox only: the button''s seat.'
          type: integer
          minimum: 0
          maximum: 9
        stacks:
          type: array
          description: 'Sandbox only: stacks by seat. Null leaves one as it is.'
          minItems: 0
          maxItems: 10
          items: {type: integer, format: int64, minimum: 0, maximum: 1000000000000}
        hole_cards:
          type: array
          description: 'Sandbox only: two cards by seat. Null leaves a seat to chance.'
          minItems: 0
          maxItems: 10
          items:
            type: string
            pattern: ^(?:(10|[2-9TJQKAtjqka])([cdhsCDHS♣♦♥♠♧♢♡♤])️?){2}$
            examples: [AsKd]
        board:
          type: array
          description: 'Sandbox only: the board, or its first cards.'
          minItems: 0
          maxItems: 5
          items: {$ref: '#/components/schemas/CardInput'}
        second_board:
          type: array
          description: 'Sandbox only: if the hand is run twice, the second board''s cards after the all-in.'
          minItems: 0
          maxItems: 5
          items: {$ref: '#/components/schemas/CardInput'}
      additionalProperties: false
    DealRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        number:
          description: Deal only if this is the next hand's number.
          type: [integer, 'null']
          format: int64
          minimum: 1
          maximum: 9007199254740991
        button:
          description: 'Sandbox only: the button''s seat.'
          type: [integer, 'null']
          minimum: 0
          maximum: 9
        stacks:
          type: [array, 'null']
          description: 'Sandbox only: stacks by seat. Null leaves one as it is.'
          minItems: 0
          maxItems: 10
          items:
            type: [integer, 'null']
            format: int64
            minimum: 0
            maximum: 1000000000000
        hole_cards:
          type: [array, 'null']
          description: 'Sandbox only: two cards by seat. Null leaves a seat to chance.'
          minItems: 0
          maxItems: 10
          items:
            type: [array, 'null']
            minItems: 2
            maxItems: 2
            items: {$ref: '#/components/schemas/CardInput'}
        board:
          type: [array, 'null']
          description: 'Sandbox only: the board, or its first cards.'
          minItems: 0
          maxItems: 5
          items: {$ref: '#/components/schemas/CardInput'}
        second_board:
          type: [array, 'null']
          description: 'Sandbox only: if the hand is run twice, the second board''s cards after the all-in.'
          minItems: 0
          maxItems: 5
          items: {$ref: '#/components/schemas/CardInput'}
      additionalProperties: false
      default: {}
    Draw:
      description: A straight or flush that one more card would make.
      type: object
      properties:
        kind: {$ref: '#/components/schemas/DrawKind'}
        outs:
          type: array
          description: The unseen cards that complete it.
          items: {$ref: '#/components/schemas/Card'}
        next_card:
          type: number
          description: The chance that the next card is an out.
          minimum: 0
          maximum: 1
        by_river:
          type: number
          description: The chance of an out by the river.
          minimum: 0
          maximum: 1
      required: [kind, outs, next_card, by_river]
    DrawKind:
      description: The kind of draw. One of `flush`, `open_ended`, `double_gutshot`, `gutshot`; more may
        be added.
      type: string
      x-extensible-enum: [flush, open_ended, double_gutshot, gutshot]
      if: {$ref: '#/components/schemas/KnownDrawKind'}
      else: {description: A value that was added after this contract.}
    Drill:
      description: A drill, and the spot that waits for your answer.
      type: object
      properties:
        id: {type: string}
        topic: {$ref: '#/components/schemas/DrillTopic'}
        score: {$ref: '#/components/schemas/DrillScore'}
        spot:
          description: At your turn. Its `number` counts the spots, and its `table_id` is empty.
          $ref: '#/components/schemas/Hand'
      required: [id, topic, score, spot]
    DrillAnswer:
      description: The grade of your answer, and the drill with its next spot.
      type: object
      properties:
        id: {type: string}
        topic: {$ref: '#/components/schemas/DrillTopic'}
        score: {$ref: '#/components/schemas/DrillScore'}
        spot:
          description: At your turn. Its `number` counts the spots, and its `table_id` is empty.
          $ref: '#/components/schemas/Hand'
        verdict: {$ref: '#/components/schemas/ReviewedDecision'}
      required: [id, topic, score, spot, verdict]
    DrillAnswerForm:
      description: '`DrillAnswerRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        type:
          description: One of your `legal_actions`.
          $ref: '#/components/schemas/ActionType'
        to:
          description: 'For a bet or raise: your total for this betting round.'
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        size:
          description: In place of `to`. Where `min` equals `max`, neither is needed.
          $ref: '#/components/schemas/BetSize'
        pots:
          description: 'In place of `to`: what it adds beyond a call, as a share of the pot after that
            call, so 0.5 is `half_pot`. It is rounded down, and held between `min` and `max`.'
          type: number
          minimum: 0
          maximum: 1000
        big_blinds:
          description: '`to`, in big blinds. It is rounded down, and held between `min` and `max`.'
          type: number
          minimum: 0
          maximum: 1000000000000
        turn:
          description: Act only if the hand is still at this `turn`.
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        amount:
          description: 'For a call: act only if it still adds this many chips.'
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        all_in:
          description: Ignored on a call. To bet or raise all-in, use `size`.
          type: boolean
        number:
          description: Answer only if the spot still has this `number`.
          type: integer
          format: int64
          minimum: 1
          maximum: 9007199254740991
      required: [type]
      additionalProperties: false
    DrillAnswerMultipartForm:
      description: '`DrillAnswerRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        type:
          description: One of your `legal_actions`.
          $ref: '#/components/schemas/ActionType'
        to:
          description: 'For a bet or raise: your total for this betting round.'
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        size:
          description: In place of `to`. Where `min` equals `max`, neither is needed.
          $ref: '#/components/schemas/BetSize'
        pots:
          description: 'In place of `to`: what it adds beyond a call, as a share of the pot after that
            call, so 0.5 is `half_pot`. It is rounded down, and held between `min` and `max`.'
          type: number
          minimum: 0
          maximum: 1000
        big_blinds:
          description: '`to`, in big blinds. It is rounded down, and held between `min` and `max`.'
          type: number
          minimum: 0
          maximum: 1000000000000
        turn:
          description: Act only if the hand is still at this `turn`.
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        amount:
          description: 'For a call: act only if it still adds this many chips.'
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        all_in:
          description: Ignored on a call. To bet or raise all-in, use `size`.
          type: boolean
        number:
          description: Answer only if the spot still has this `number`.
          type: integer
          format: int64
          minimum: 1
          maximum: 9007199254740991
      required: [type]
      additionalProperties: false
    DrillAnswerRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        type:
          description: One of your `legal_actions`.
          $ref: '#/components/schemas/ActionType'
        to:
          description: 'For a bet or raise: your total for this betting round.'
          type: [integer, 'null']
          format: int64
          minimum: 0
          maximum: 9007199254740991
        size:
          description: In place of `to`. Where `min` equals `max`, neither is needed.
          anyOf:
          - {$ref: '#/components/schemas/BetSize'}
          - {type: 'null'}
        pots:
          description: 'In place of `to`: what it adds beyond a call, as a share of the pot after that
            call, so 0.5 is `half_pot`. It is rounded down, and held between `min` and `max`.'
          type: [number, 'null']
          minimum: 0
          maximum: 1000
        big_blinds:
          description: '`to`, in big blinds. It is rounded down, and held between `min` and `max`.'
          type: [number, 'null']
          minimum: 0
          maximum: 1000000000000
        turn:
          description: Act only if the hand is still at this `turn`.
          type: [integer, 'null']
          format: int64
          minimum: 0
          maximum: 9007199254740991
        amount:
          description: 'For a call: act only if it still adds this many chips.'
          type: [integer, 'null']
          format: int64
          minimum: 0
          maximum: 9007199254740991
        all_in:
          description: Ignored on a call. To bet or raise all-in, use `size`.
          type: [boolean, 'null']
        min:
          description: Ignored, so that one of the `legal_actions` can be sent as it is.
        max:
          description: Ignored, so that one of the `legal_actions` can be sent as it is.
        presets:
          description: Ignored, so that one of the `legal_actions` can be sent as it is.
        frequency:
          description: Ignored, so that one of the coach's `options` can be sent as it is.
        ev:
          description: Ignored, so that one of the coach's `options` can be sent as it is.
        number:
          description: Answer only if the spot still has this `number`.
          type: [integer, 'null']
          format: int64
          minimum: 1
          maximum: 9007199254740991
      required: [type]
      additionalProperties: false
      default: {type: fold}
    DrillForm:
      description: '`DrillRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        topic:
          description: The spots are at a no-limit table of six, except for your own `mistakes`.
          $ref: '#/components/schemas/DrillTopicInput'
        seed:
          description: The same seed gives the same spots, within a release.
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
      required: [topic]
      additionalProperties: false
    DrillMultipartForm:
      description: '`DrillRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        topic:
          description: The spots are at a no-limit table of six, except for your own `mistakes`.
          $ref: '#/components/schemas/DrillTopicInput'
        seed:
          description: The same seed gives the same spots, within a release.
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
      required: [topic]
      additionalProperties: false
    DrillRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        topic:
          description: The spots are at a no-limit table of six, except for your own `mistakes`.
          $ref: '#/components/schemas/DrillTopicInput'
        seed:
          description: The same seed gives the same spots, within a release.
          type: [integer, 'null']
          format: int64
          minimum: 0
          maximum: 9007199254740991
      required: [topic]
      additionalProperties: false
      default: {topic: opening}
    DrillScore:
      description: How many answers got each grade.
      type: object
      properties:
        answered: {type: integer}
        best: {type: integer}
        close: {type: integer}
        mistake: {type: integer}
        blunder: {type: integer}
        ev_loss: {type: number, description: 'What they lost in all, in big blinds.'}
      required: [answered, best, close, mistake, blunder, ev_loss]
    DrillTopic:
      description: What a drill's spots are about. One of `opening`, `facing_a_raise`, `push_or_fold`,
        `flop`, `turn`, `river`, `mistakes`; more may be added.
      type: string
      x-extensible-enum:
      - opening
      - facing_a_raise
      - push_or_fold
      - flop
      - turn
      - river
      - mistakes
      if: {$ref: '#/components/schemas/KnownDrillTopic'}
      else: {description: A value that was added after this contract.}
    DrillTopicInput:
      description: The values of `DrillTopic` that can be asked for.
      type: string
      enum:
      - opening
      - facing_a_raise
      - push_or_fold
      - flop
      - turn
      - river
      - mistakes
    EmptyForm:
      description: '`EmptyRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties: {}
      additionalProperties: false
    EmptyMultipartForm:
      description: '`EmptyRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties: {}
      additionalProperties: false
    EmptyRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties: {}
      additionalProperties: false
      default: {}
    EntryClosedEvent:
      description: Nobody can enter any more, so places and prizes are final.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: entry_closed}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
      required: [id, type, hand, at]
    EntryForm:
      description: '`EntryRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        invite:
          description: The invite of a private table or tournament.
          type: string
          pattern: ^$|^[!-~]{1,64}$
      additionalProperties: false
    EntryMultipartForm:
      description: '`EntryRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        invite:
          description: The invite of a private table or tournament.
          type: string
          pattern: ^$|^[!-~]{1,64}$
      additionalProperties: false
    EntryRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        invite:
          description: The invite of a private table or tournament.
          type: [string, 'null']
          pattern: ^[!-~]{1,64}$
      additionalProperties: false
      default: {}
    Equities:
      description: Each hand's chances at the showdown.
      type: object
      properties:
        exact:
          type: boolean
          description: Whether every runout was counted, and not a sample.
        trials: {type: integer, description: The runouts counted.}
        standard_error:
          type: number
          description: The largest standard error of the equities; 0 when they are exact.
          minimum: 0
          maximum: 1
        hands:
          type: array
          description: In the order given.
          items: {$ref: '#/components/schemas/HandEquity'}
        ranges:
          type: array
          description: The ranges as they were understood; empty if `hands` were given.
          items: {$ref: '#/components/schemas/Chart'}
      required: [exact, trials, standard_error, hands, ranges]
    EquityForm:
      description: '`EquityRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        hands:
          type: array
          description: Two cards for each player, or null for a random hand.
          minItems: 2
          maxItems: 10
          items:
            type: string
            pattern: ^(?:(10|[2-9TJQKAtjqka])([cdhsCDHS♣♦♥♠♧♢♡♤])️?){2}$
            examples: [AsKd]
        ranges:
          type: array
          description: One for each player, in place of `hands`. Each is text, such as `22+, AJs+, KQo,
            T9s-65s, AsKd:0.5`. In a form, repeat the field.
          minItems: 2
          maxItems: 10
          items: {type: string}
        board:
          type: array
          description: The board so far.
          minItems: 0
          maxItems: 5
          items: {$ref: '#/components/schemas/CardInput'}
      additionalProperties: false
      minProperties: 1
    EquityMultipartForm:
      description: '`EquityRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        hands:
          type: array
          description: Two cards for each player, or null for a random hand.
          minItems: 2
          maxItems: 10
          items:
            type: string
            pattern: ^(?:(10|[2-9TJQKAtjqka])([cdhsCDHS♣♦♥♠♧♢♡♤])️?){2}$
            examples: [AsKd]
        ranges:
          type: array
          description: One for each player, in place of `hands`. Each is text, such as `22+, AJs+, KQo,
            T9s-65s, AsKd:0.5`. In a form, repeat the field.
          minItems: 2
          maxItems: 10
          items: {type: string}
        board:
          type: array
          description: The board so far.
          minItems: 0
          maxItems: 5
          items: {$ref: '#/components/schemas/CardInput'}
      additionalProperties: false
      minProperties: 1
    EquityRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        hands:
          type: [array, 'null']
          description: Two cards for each player, or null for a random hand.
          minItems: 2
          maxItems: 10
          items:
            type: [array, 'null']
            minItems: 2
            maxItems: 2
            items: {$ref: '#/components/schemas/CardInput'}
        ranges:
          type: [array, 'null']
          description: One for each player, in place of `hands`. Each is text, such as `22+, AJs+, KQo,
            T9s-65s, AsKd:0.5`. In a form, repeat the field.
          minItems: 2
          maxItems: 10
          items: {type: string}
        board:
          type: [array, 'null']
          description: The board so far.
          minItems: 0
          maxItems: 5
          items: {$ref: '#/components/schemas/CardInput'}
      additionalProperties: false
      minProperties: 1
      default:
        hands:
        - [Kh, Qh]
        - [7s, 7d]
        board: [Ah, 7h, 2c]
    EvaluationForm:
      description: '`EvaluationRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        cards:
          type: array
          description: Five to seven different cards.
          minItems: 5
          maxItems: 7
          items: {$ref: '#/components/schemas/CardInput'}
      required: [cards]
      additionalProperties: false
    EvaluationMultipartForm:
      description: '`EvaluationRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        cards:
          type: array
          description: Five to seven different cards.
          minItems: 5
          maxItems: 7
          items: {$ref: '#/components/schemas/CardInput'}
      required: [cards]
      additionalProperties: false
    EvaluationRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        cards:
          type: array
          description: Five to seven different cards.
          minItems: 5
          maxItems: 7
          items: {$ref: '#/components/schemas/CardInput'}
      required: [cards]
      additionalProperties: false
      default:
        cards: [Kh, Ks, 7d, 7c, Ah, 2c, 9s]
    Event:
      description: Something that happened at a table.
      oneOf:
      - {$ref: '#/components/schemas/PlayerJoinedEvent'}
      - {$ref: '#/components/schemas/PlayerLeftEvent'}
      - {$ref: '#/components/schemas/SeatChangedEvent'}
      - {$ref: '#/components/schemas/HostChangedEvent'}
      - {$ref: '#/components/schemas/TableClosedEvent'}
      - {$ref: '#/components/schemas/HandStartedEvent'}
      - {$ref: '#/components/schemas/ForcedBetPostedEvent'}
      - {$ref: '#/components/schemas/HoleCardsDealtEvent'}
      - {$ref: '#/components/schemas/PlayerActedEvent'}
      - {$ref: '#/components/schemas/BoardDealtEvent'}
      - {$ref: '#/components/schemas/BetReturnedEvent'}
      - {$ref: '#/components/schemas/HandShownEvent'}
      - {$ref: '#/components/schemas/PotAwardedEvent'}
      - {$ref: '#/components/schemas/HandCompletedEvent'}
      - {$ref: '#/components/schemas/TurnStartedEvent'}
      - {$ref: '#/components/schemas/CardsTabledEvent'}
      - {$ref: '#/components/schemas/SecondBoardDealtEvent'}
      - {$ref: '#/components/schemas/HandMuckedEvent'}
      - {$ref: '#/components/schemas/CardsShownEvent'}
      - {$ref: '#/components/schemas/SettingsChangedEvent'}
      - {$ref: '#/components/schemas/TablePausedEvent'}
      - {$ref: '#/components/schemas/TableResumedEvent'}
      - {$ref: '#/components/schemas/TableClosingEvent'}
      - {$ref: '#/components/schemas/MessagePostedEvent'}
      - {$ref: '#/components/schemas/TableHeldEvent'}
      - {$ref: '#/components/schemas/TableReleasedEvent'}
      - {$ref: '#/components/schemas/UnknownEvent'}
      discriminator:
        propertyName: type
        mapping:
          player_joined: '#/components/schemas/PlayerJoinedEvent'
          player_left: '#/components/schemas/PlayerLeftEvent'
          seat_changed: '#/components/schemas/SeatChangedEvent'
          host_changed: '#/components/schemas/HostChangedEvent'
          table_closed: '#/components/schemas/TableClosedEvent'
          hand_started: '#/components/schemas/HandStartedEvent'
          forced_bet_posted: '#/components/schemas/ForcedBetPostedEvent'
          hole_cards_dealt: '#/components/schemas/HoleCardsDealtEvent'
          player_acted: '#/components/schemas/PlayerActedEvent'
          board_dealt: '#/components/schemas/BoardDealtEvent'
          bet_returned: '#/components/schemas/BetReturnedEvent'
          hand_shown: '#/components/schemas/HandShownEvent'
          pot_awarded: '#/components/schemas/PotAwardedEvent'
          hand_completed: '#/components/schemas/HandCompletedEvent'
          turn_started: '#/components/schemas/TurnStartedEvent'
          cards_tabled: '#/components/schemas/CardsTabledEvent'
          second_board_dealt: '#/components/schemas/SecondBoardDealtEvent'
          hand_mucked: '#/components/schemas/HandMuckedEvent'
          cards_shown: '#/components/schemas/CardsShownEvent'
          settings_changed: '#/components/schemas/SettingsChangedEvent'
          table_paused: '#/components/schemas/TablePausedEvent'
          table_resumed: '#/components/schemas/TableResumedEvent'
          table_closing: '#/components/schemas/TableClosingEvent'
          message_posted: '#/components/schemas/MessagePostedEvent'
          table_held: '#/components/schemas/TableHeldEvent'
          table_released: '#/components/schemas/TableReleasedEvent'
          UnknownEvent: '#/components/schemas/UnknownEvent'
    EventBatch:
      description: Events, oldest first, and the table that they happened at.
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Event'}
        last_event_id:
          type: integer
          description: The id of the last event returned, to send as the next `after`.
        table:
          description: Its current state, which is ahead of `items` if `limit` cut them.
          $ref: '#/components/schemas/Table'
      required: [items, last_event_id, table]
    FieldErrors:
      description: Messages, under the name of each field, parameter or header at fault.
      type: object
      additionalProperties:
        type: array
        items: {type: string}
    FinalStack:
      description: A player's chips as a hand ends.
      type: object
      properties:
        seat: {type: integer, description: Numbered clockwise from 0.}
        stack: {type: integer, format: int64, minimum: 0}
      required: [seat, stack]
    FirstAction:
      description: Something that the player may do at this decision.
      type: object
      properties:
        type: {$ref: '#/components/schemas/ActionType'}
        to:
          type: [integer, 'null']
          description: For a bet or raise, your total for the round.
          format: int64
          minimum: 0
        frequency:
          type: number
          description: Over their whole range.
          minimum: 0
          maximum: 1
        grid:
          type: array
          description: How often each starting hand of their range does it. Rows and columns run from
            ace to deuce, and suited hands are above the diagonal.
          items:
            type: array
            items: {type: number, minimum: 0, maximum: 1}
      required: [type, to, frequency, grid]
    ForcedBet:
      description: An ante, a blind or a straddle.
      type: object
      properties:
        seat: {type: integer}
        kind: {$ref: '#/components/schemas/ForcedBetKind'}
        amount: {type: integer, format: int64, minimum: 0}
        all_in: {type: boolean}
        dead:
          type: boolean
          description: 'True for a big-blind ante or a missed small blind, which goes whole into the main
            pot. An ante that everyone pays is false: it is not in `bet` either, but a short one wins
            only as much from each opponent.'
      required: [seat, kind, amount, all_in, dead]
    ForcedBetKind:
      description: Which forced bet was posted. One of `ante`, `small_blind`, `big_blind`, `straddle`,
        `missed_big_blind`, `missed_small_blind`; more may be added.
      type: string
      x-extensible-enum:
      - ante
      - small_blind
      - big_blind
      - straddle
      - missed_big_blind
      - missed_small_blind
      if: {$ref: '#/components/schemas/KnownForcedBetKind'}
      else: {description: A value that was added after this contract.}
    ForcedBetPostedEvent:
      description: An ante, a blind or a straddle went in.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: forced_bet_posted}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        after: {$ref: '#/components/schemas/ChipsAfter'}
        post: {$ref: '#/components/schemas/ForcedBet'}
      required: [id, type, hand, at, after, post]
    GameChange:
      description: 'Why a game is sent: `current` as the stream opens, `opened` for a new one of your
        club, and `left` also when you are knocked out. If several things have happened it names one,
        so go by the game''s own fields. One of `current`, `opened`, `joined`, `started`, `your_turn`,
        `turn_over`, `moved`, `left`, `ended`; more may be added.'
      type: string
      x-extensible-enum:
      - current
      - opened
      - joined
      - started
      - your_turn
      - turn_over
      - moved
      - left
      - ended
      if: {$ref: '#/components/schemas/KnownGameChange'}
      else: {description: A value that was added after this contract.}
    GameGoneMessage:
      description: You can no longer see a game, as after a ban from a private one.
      type: object
      properties:
        type: {type: string, const: game_gone}
        id: {type: string, description: The table's or the tournament's.}
      required: [type, id]
    GameKind:
      description: The kind of game. One of `cash`, `tournament`; more may be added.
      type: string
      x-extensible-enum: [cash, tournament]
      if: {$ref: '#/components/schemas/KnownGameKind'}
      else: {description: A value that was added after this contract.}
    GameKindInput:
      description: Cash games, or tournaments.
      type: string
      enum: [cash, tournament]
    GameStage:
      description: A tournament is `coming` until it starts. A table never is.
      type: string
      enum: [coming, open, past]
    GameType:
      description: Which field has the game. One of `table`, `tournament`; more may be added.
      type: string
      x-extensible-enum: [table, tournament]
      if: {$ref: '#/components/schemas/KnownGameType'}
      else: {description: A value that was added after this contract.}
    Grade:
      description: How a decision compares with the best one. One of `best`, `close`, `mistake`, `blunder`;
        more may be added.
      type: string
      x-extensible-enum: [best, close, mistake, blunder]
      if: {$ref: '#/components/schemas/KnownGrade'}
      else: {description: A value that was added after this contract.}
    Hand:
      description: One deal, from the blinds to the result, as you may see it.
      type: object
      properties:
        table_id: {type: string}
        number: {type: integer, description: Counts from 1 at each table.}
        status: {$ref: '#/components/schemas/HandStatus'}
        structure: {$ref: '#/components/schemas/Structure'}
        small_blind: {type: integer, format: int64, minimum: 0}
        big_blind: {type: integer, format: int64, minimum: 0}
        ante: {type: integer, format: int64, minimum: 0}
        ante_by: {$ref: '#/components/schemas/AnteBy'}
        level:
          type: [integer, 'null']
          description: In a tournament, the number of its level.
        button: {type: integer, description: The button's seat.}
        street: {$ref: '#/components/schemas/Street'}
        board:
          type: array
          items: {$ref: '#/components/schemas/Card'}
        second_board:
          type: [array, 'null']
          description: All five cards, if the hand was run twice.
          items: {$ref: '#/components/schemas/Card'}
        pot:
          type: integer
          description: The total pot, this round's bets included.
          format: int64
          minimum: 0
        pots:
          type: array
          description: The pots from finished betting rounds, the main pot first.
          items: {$ref: '#/components/schemas/Pot'}
        seats:
          type: array
          description: The seats dealt in, in order. Look one up by `seat`, not by index.
          items: {$ref: '#/components/schemas/HandSeat'}
        turn: {type: integer, description: The number of actions so far.}
        to_act:
          type: [integer, 'null']
          description: The seat whose turn it is; null once the hand is complete.
        deadline:
          description: When that player runs out of time; null while no clock runs.
          type: [string, 'null']
          format: date-time
        bank_starts_at:
          description: When their time bank starts to run, if they have one.
          type: [string, 'null']
          format: date-time
        started_at: {type: string, format: date-time}
        last_event_id: {type: integer, description: The id of this hand's latest event.}
        posts:
          type: array
          description: Antes, blinds and any straddle.
          items: {$ref: '#/components/schemas/ForcedBet'}
        actions:
          type: array
          description: The players' actions, oldest first.
          items: {$ref: '#/components/schemas/Action'}
        legal_actions:
          type: array
          description: Empty unless it is your turn. Only these are accepted.
          items: {$ref: '#/components/schemas/LegalAction'}
        you:
          description: Null unless you were dealt in.
          anyOf:
          - {$ref: '#/components/schemas/OwnHand'}
          - {type: 'null'}
        result:
          description: Null until the hand is complete.
          anyOf:
          - {$ref: '#/components/schemas/HandResult'}
          - {type: 'null'}
      required:
      - table_id
      - number
      - status
      - structure
      - small_blind
      - big_blind
      - ante
      - ante_by
      - level
      - button
      - street
      - board
      - second_board
      - pot
      - pots
      - seats
      - turn
      - to_act
      - deadline
      - bank_starts_at
      - started_at
      - last_event_id
      - posts
      - actions
      - legal_actions
      - you
      - result
    HandCategory:
      description: A kind of poker hand, the weakest first.
      type: string
      enum:
      - high_card
      - pair
      - two_pair
      - three_of_a_kind
      - straight
      - flush
      - full_house
      - four_of_a_kind
      - straight_flush
    HandCompletedEvent:
      description: A hand ended.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: hand_completed}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        after: {$ref: '#/components/schemas/ChipsAfter'}
        seats:
          type: array
          items: {$ref: '#/components/schemas/FinalStack'}
      required: [id, type, hand, at, after, seats]
    HandEquity:
      description: One hand's chances at the showdown.
      type: object
      properties:
        win:
          type: number
          description: How often the hand wins alone.
          minimum: 0
          maximum: 1
        tie:
          type: number
          description: How often it ties for the best.
          minimum: 0
          maximum: 1
        equity:
          type: number
          description: Its mean share of the pot.
          minimum: 0
          maximum: 1
      required: [win, tie, equity]
    HandForHandChangedEvent:
      description: Hand-for-hand play began or ended.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: hand_for_hand_changed}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        hand_for_hand: {type: boolean}
      required: [id, type, hand, at, hand_for_hand]
    HandMuckedEvent:
      description: A beaten hand was not shown.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: hand_mucked}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        seat: {type: integer, description: Numbered clockwise from 0.}
      required: [id, type, hand, at, seat]
    HandPage:
      description: A page of hands.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/Hand'}
      required: [next, items]
    HandResult:
      description: How a hand ended.
      type: object
      properties:
        showdown:
          type: array
          description: In showing order, and empty after a win by fold.
          items: {$ref: '#/components/schemas/ShownHand'}
        returned:
          description: An uncalled bet, returned to its player.
          anyOf:
          - {$ref: '#/components/schemas/Payout'}
          - {type: 'null'}
        pots:
          type: array
          description: The main pot first, and the first board's before the second's.
          items: {$ref: '#/components/schemas/AwardedPot'}
        mucked:
          type: array
          description: The seats that were beaten at the showdown, and did not show.
          items: {type: integer}
      required: [showdown, returned, pots, mucked]
    HandSeat:
      description: A player in a hand.
      type: object
      properties:
        seat: {type: integer, description: Numbered clockwise from 0.}
        player_id:
          type: string
          description: The player's `id`. Each computer player has one too.
        name: {type: string}
        kind: {$ref: '#/components/schemas/PlayerKind'}
        style:
          description: Null for a person.
          anyOf:
          - {$ref: '#/components/schemas/Style'}
          - {type: 'null'}
        label:
          type: [string, 'null']
          description: The style in words, such as `Tight aggressive`; null for a person.
        position: {$ref: '#/components/schemas/Position'}
        starting_stack:
          type: integer
          description: Before antes and blinds.
          format: int64
          minimum: 0
        stack:
          type: integer
          description: The chips not yet bet. In a complete hand it includes the winnings.
          format: int64
          minimum: 0
        bet:
          type: integer
          description: The chips put in during this betting round.
          format: int64
          minimum: 0
        committed:
          type: integer
          description: The chips put in during the whole hand, and not returned.
          format: int64
          minimum: 0
        status: {$ref: '#/components/schemas/SeatStatus'}
        shown:
          type: array
          description: The cards that the player chose to show after the hand.
          items: {$ref: '#/components/schemas/Card'}
        cards:
          type: [array, 'null']
          description: Null unless they are yours, or both were shown.
          items: {$ref: '#/components/schemas/Card'}
      required:
      - seat
      - player_id
      - name
      - kind
      - style
      - label
      - position
      - starting_stack
      - stack
      - bet
      - committed
      - status
      - shown
      - cards
    HandShownEvent:
      description: A player turned their cards face up.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: hand_shown}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        seat: {type: integer}
        cards:
          type: array
          items: {$ref: '#/components/schemas/Card'}
        best_hand: {$ref: '#/components/schemas/BestHand'}
        second_best_hand:
          description: On the second board, if there is one.
          anyOf:
          - {$ref: '#/components/schemas/BestHand'}
          - {type: 'null'}
      required: [id, type, hand, at, seat, cards, best_hand, second_best_hand]
    HandSource:
      description: Where a hand of yours is from. One of `played`, `imported`; more may be added.
      type: string
      x-extensible-enum: [played, imported]
      if: {$ref: '#/components/schemas/KnownHandSource'}
      else: {description: A value that was added after this contract.}
    HandStartedEvent:
      description: A hand began.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: hand_started}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        structure: {$ref: '#/components/schemas/Structure'}
        small_blind: {type: integer, format: int64, minimum: 0}
        big_blind: {type: integer, format: int64, minimum: 0}
        ante: {type: integer, format: int64, minimum: 0}
        ante_by: {$ref: '#/components/schemas/AnteBy'}
        level:
          type: [integer, 'null']
          description: In a tournament, the number of its level.
        button: {type: integer}
        seats:
          type: array
          items: {$ref: '#/components/schemas/StartingSeat'}
      required:
      - id
      - type
      - hand
      - at
      - structure
      - small_blind
      - big_blind
      - ante
      - ante_by
      - level
      - button
      - seats
    HandStatus:
      description: Whether a hand is still in play.
      type: string
      enum: [in_progress, complete]
    Health:
      description: A check that passed.
      type: object
      properties:
        status: {type: string, const: ok}
      required: [status]
    HistoryFormat:
      description: Poker Hand History (TOML), or PokerStars text.
      type: string
      enum: [phh, pokerstars]
    HoleCardsDealtEvent:
      description: A player got their two cards.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: hole_cards_dealt}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        seat: {type: integer, description: Numbered clockwise from 0.}
        player_id: {type: string}
        cards:
          type: [array, 'null']
          description: Null unless they are yours.
          items: {$ref: '#/components/schemas/Card'}
      required: [id, type, hand, at, seat, player_id, cards]
    HostChangedEvent:
      description: There is a new host.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: host_changed}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        host_id: {type: string}
      required: [id, type, hand, at, host_id]
    IcmForm:
      description: '`IcmRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        stacks:
          type: array
          description: In chips.
          minItems: 2
          maxItems: 1000
          items:
            type: integer
            format: int64
            minimum: 0
            maximum: 9007199254740991
        payouts:
          type: array
          description: From first place down, in any unit.
          minItems: 1
          maxItems: 1000
          items: {type: number, minimum: 0, maximum: 9007199254740991}
      required: [stacks, payouts]
      additionalProperties: false
    IcmMultipartForm:
      description: '`IcmRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        stacks:
          type: array
          description: In chips.
          minItems: 2
          maxItems: 1000
          items:
            type: integer
            format: int64
            minimum: 0
            maximum: 9007199254740991
        payouts:
          type: array
          description: From first place down, in any unit.
          minItems: 1
          maxItems: 1000
          items: {type: number, minimum: 0, maximum: 9007199254740991}
      required: [stacks, payouts]
      additionalProperties: false
    IcmRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        stacks:
          type: array
          description: In chips.
          minItems: 2
          maxItems: 1000
          items:
            type: integer
            format: int64
            minimum: 0
            maximum: 9007199254740991
        payouts:
          type: array
          description: From first place down, in any unit.
          minItems: 1
          maxItems: 1000
          items: {type: number, minimum: 0, maximum: 9007199254740991}
      required: [stacks, payouts]
      additionalProperties: false
      default:
        stacks: [5000, 3000, 1500, 500]
        payouts: [500, 300, 200]
    Import:
      description: A file of yours, and what came of it.
      type: object
      properties:
        id: {type: string}
        file:
          type: string
          description: Its name, or `upload` if it came without one.
        created_at: {type: string, format: date-time}
        status: {$ref: '#/components/schemas/ImportStatus'}
        hands:
          type: integer
          description: Those read so far, not counting `duplicates`.
        duplicates: {type: integer, description: Those that you had imported already.}
        unowned:
          type: integer
          description: 'Those of `hands` that are in nobody''s results: you were not found in them.'
        skipped_count: {type: integer}
        note:
          type: [string, 'null']
          description: Why it failed, or what to do about `unowned` hands.
        skipped:
          type: array
          description: The first 1,000.
          items: {$ref: '#/components/schemas/Skipped'}
      required:
      - id
      - file
      - created_at
      - status
      - hands
      - duplicates
      - unowned
      - skipped_count
      - note
      - skipped
    ImportPage:
      description: A page of imports.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/ImportSummary'}
      required: [next, items]
    ImportStatus:
      description: How far an import has got.
      type: string
      enum: [reading, done, failed]
    ImportSummary:
      description: A file of yours, and how many hands it gave.
      type: object
      properties:
        id: {type: string}
        file:
          type: string
          description: Its name, or `upload` if it came without one.
        created_at: {type: string, format: date-time}
        status: {$ref: '#/components/schemas/ImportStatus'}
        hands:
          type: integer
          description: Those read so far, not counting `duplicates`.
        duplicates: {type: integer, description: Those that you had imported already.}
        unowned:
          type: integer
          description: 'Those of `hands` that are in nobody''s results: you were not found in them.'
        skipped_count: {type: integer}
        note:
          type: [string, 'null']
          description: Why it failed, or what to do about `unowned` hands.
      required:
      - id
      - file
      - created_at
      - status
      - hands
      - duplicates
      - unowned
      - skipped_count
      - note
    IntentForm:
      description: '`IntentRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        type:
          description: '`check_fold` checks if it can, or else folds.'
          $ref: '#/components/schemas/IntentTypeInput'
        amount:
          description: 'For `call`: its price. It lapses if that changes.'
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        street:
          description: Set it only if the hand is still in this betting round.
          $ref: '#/components/schemas/Street'
      required: [type]
      additionalProperties: false
    IntentMultipartForm:
      description: '`IntentRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        type:
          description: '`check_fold` checks if it can, or else folds.'
          $ref: '#/components/schemas/IntentTypeInput'
        amount:
          description: 'For `call`: its price. It lapses if that changes.'
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        street:
          description: Set it only if the hand is still in this betting round.
          $ref: '#/components/schemas/Street'
      required: [type]
      additionalProperties: false
    IntentRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        type:
          description: '`check_fold` checks if it can, or else folds.'
          $ref: '#/components/schemas/IntentTypeInput'
        amount:
          description: 'For `call`: its price. It lapses if that changes.'
          type: [integer, 'null']
          format: int64
          minimum: 0
          maximum: 9007199254740991
        street:
          description: Set it only if the hand is still in this betting round.
          anyOf:
          - {$ref: '#/components/schemas/Street'}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
      default: {type: check_fold}
    IntentType:
      description: An action chosen in advance. One of `fold`, `check`, `check_fold`, `call`, `call_any`;
        more may be added.
      type: string
      x-extensible-enum: [fold, check, check_fold, call, call_any]
      if: {$ref: '#/components/schemas/KnownIntentType'}
      else: {description: A value that was added after this contract.}
    IntentTypeInput:
      description: The values of `IntentType` that can be asked for.
      type: string
      enum: [fold, check, check_fold, call, call_any]
    JoinForm:
      description: '`JoinRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        invite:
          description: From any member.
          type: string
          pattern: ^[!-~]{1,64}$
      required: [invite]
      additionalProperties: false
    JoinMultipartForm:
      description: '`JoinRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        invite:
          description: From any member.
          type: string
          pattern: ^[!-~]{1,64}$
      required: [invite]
      additionalProperties: false
    JoinRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        invite:
          description: From any member.
          type: string
          pattern: ^[!-~]{1,64}$
      required: [invite]
      additionalProperties: false
      default: {invite: 7902699be42c8a8e46fb}
    KnownAgainst:
      description: The values of `Against` that there are today.
      type: string
      enum: [labels, equilibrium]
    KnownAnteBy:
      description: The values of `AnteBy` that there are today.
      type: string
      enum: [everyone, big_blind]
    KnownClosedReason:
      description: The values of `ClosedReason` that there are today.
      type: string
      enum:
      - out_of_chips
      - everyone_left
      - host
      - broken
      - tournament_over
      - operator
    KnownCoachMethod:
      description: The values of `CoachMethod` that there are today.
      type: string
      enum: [solved, push_fold, best_reply]
    KnownDrawKind:
      description: The values of `DrawKind` that there are today.
      type: string
      enum: [flush, open_ended, double_gutshot, gutshot]
    KnownDrillTopic:
      description: The values of `DrillTopic` that there are today.
      type: string
      enum:
      - opening
      - facing_a_raise
      - push_or_fold
      - flop
      - turn
      - river
      - mistakes
    KnownForcedBetKind:
      description: The values of `ForcedBetKind` that there are today.
      type: string
      enum:
      - ante
      - small_blind
      - big_blind
      - straddle
      - missed_big_blind
      - missed_small_blind
    KnownGameChange:
      description: The values of `GameChange` that there are today.
      type: string
      enum:
      - current
      - opened
      - joined
      - started
      - your_turn
      - turn_over
      - moved
      - left
      - ended
    KnownGameKind:
      description: The values of `GameKind` that there are today.
      type: string
      enum: [cash, tournament]
    KnownGameType:
      description: The values of `GameType` that there are today.
      type: string
      enum: [table, tournament]
    KnownGrade:
      description: The values of `Grade` that there are today.
      type: string
      enum: [best, close, mistake, blunder]
    KnownHandSource:
      description: The values of `HandSource` that there are today.
      type: string
      enum: [played, imported]
    KnownIntentType:
      description: The values of `IntentType` that there are today.
      type: string
      enum: [fold, check, check_fold, call, call_any]
    KnownLeakKind:
      description: The values of `LeakKind` that there are today.
      type: string
      enum:
      - folds_too_much
      - calls_too_much
      - bets_too_much
      - raises_too_much
      - too_passive
      - wrong_size
    KnownLeftReason:
      description: The values of `LeftReason` that there are today.
      type: string
      enum: [left, removed, out_of_chips, gave_way, moved]
    KnownProblemCode:
      description: The values of `ProblemCode` that there are today.
      type: string
      enum:
      - malformed_request
      - malformed_body
      - unauthenticated
      - signup_closed
      - wrong_signup_code
      - wrong_pairing_code
      - forbidden
      - not_found
      - method_not_allowed
      - not_your_turn
      - stale_turn
      - illegal_action
      - amount_out_of_range
      - hand_in_progress
      - hand_complete
      - not_enough_players
      - table_full
      - seat_taken
      - already_seated
      - rebuy_not_allowed
      - too_many_tables
      - too_many_tokens
      - already_member
      - club_limit
      - import_limit
      - no_mistakes
      - table_paused
      - price_changed
      - too_late_to_show
      - chat_off
      - table_waiting
      - tournament_table
      - already_entered
      - entry_closed
      - tournament_full
      - tournament_started
      - tournament_not_started
      - tournament_over
      - table_closed
      - body_too_large
      - unsupported_media_type
      - invalid_request
      - idempotency_key_reused
      - rate_limited
      - internal_error
      - solver_unavailable
      - unavailable
    KnownRole:
      description: The values of `Role` that there are today.
      type: string
      enum: [owner, admin, member]
    KnownSeatChangeReason:
      description: The values of `SeatChangeReason` that there are today.
      type: string
      enum:
      - sat_out
      - sat_in
      - timed_out
      - leaving
      - rebuy_pending
      - rebuy
      - scripted
      - rebuy_lapsed
      - renamed
      - adjusted
    KnownStructure:
      description: The values of `Structure` that there are today.
      type: string
      enum: [no_limit, pot_limit, fixed_limit]
    KnownStyle:
      description: The values of `Style` that there are today.
      type: string
      enum:
      - tight_aggressive
      - tight_passive
      - loose_aggressive
      - loose_passive
      - expert
      - shark
    KnownTableStructure:
      description: The values of `TableStructure` that there are today.
      type: string
      enum: [no_limit, pot_limit, fixed_limit, mixed]
    KnownTournamentStatus:
      description: The values of `TournamentStatus` that there are today.
      type: string
      enum: [registering, running, finished, cancelled]
    Leak:
      description: The mistakes of one kind that you made on one street, from one position.
      type: object
      properties:
        street: {$ref: '#/components/schemas/Street'}
        position: {$ref: '#/components/schemas/Position'}
        kind: {$ref: '#/components/schemas/LeakKind'}
        mistakes:
          type: integer
          description: The decisions graded `mistake` or `blunder`.
        ev_loss: {type: number, description: 'What they lost in all, in big blinds.'}
        bb_per_100:
          type: number
          description: The same for each 100 of all your `hands`. It grows as more are reviewed.
        sentence: {type: string, description: In English. Its wording may change.}
        hands:
          type: array
          description: The ids of the 10 costliest.
          items: {type: string}
      required:
      - street
      - position
      - kind
      - mistakes
      - ev_loss
      - bb_per_100
      - sentence
      - hands
    LeakKind:
      description: A kind of error. One of `folds_too_much`, `calls_too_much`, `bets_too_much`, `raises_too_much`,
        `too_passive`, `wrong_size`; more may be added.
      type: string
      x-extensible-enum:
      - folds_too_much
      - calls_too_much
      - bets_too_much
      - raises_too_much
      - too_passive
      - wrong_size
      if: {$ref: '#/components/schemas/KnownLeakKind'}
      else: {description: A value that was added after this contract.}
    Leaks:
      description: Where you lose most, as far as your hands have been reviewed.
      type: object
      properties:
        hands: {type: integer}
        reviewed: {type: integer}
        pending:
          type: integer
          description: Those that wait for a review. The coach can't follow the rest.
        bb_per_100: {type: number, description: Over all the `leaks`.}
        leaks:
          type: array
          description: The costliest first.
          items: {$ref: '#/components/schemas/Leak'}
        worst:
          type: array
          description: The 10 hands with a mistake that lost most.
          items: {$ref: '#/components/schemas/MyHand'}
      required: [hands, reviewed, pending, bb_per_100, leaks, worst]
    LedgerEntry:
      description: One player's buy-ins, and their profit or loss.
      type: object
      properties:
        player_id: {type: string}
        name: {type: string}
        display_name:
          type: string
          description: 'The `name`, with a number if the game has had another like it: `Finn (2)`.'
        seat:
          type: [integer, 'null']
          description: Null for a player who has left.
        bought_in:
          type: integer
          description: Buy-ins, rebuys, adjustments, and any change that a script made.
          format: int64
        adjusted:
          type: integer
          description: The part of `bought_in` that the host's adjustments come to.
          format: int64
        stack:
          type: integer
          description: Their chips before the current hand, or when they left.
          format: int64
          minimum: 0
        net:
          type: integer
          description: '`stack` less `bought_in`. All players'' nets add up to 0.'
          format: int64
      required:
      - player_id
      - name
      - display_name
      - seat
      - bought_in
      - adjusted
      - stack
      - net
    LedgerPage:
      description: A page of a table's ledger.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/LedgerEntry'}
      required: [next, items]
    LeftReason:
      description: Why a player left. One of `left`, `removed`, `out_of_chips`, `gave_way`, `moved`; more
        may be added.
      type: string
      x-extensible-enum: [left, removed, out_of_chips, gave_way, moved]
      if: {$ref: '#/components/schemas/KnownLeftReason'}
      else: {description: A value that was added after this contract.}
    LegalAction:
      description: Something that you may do now.
      oneOf:
      - {$ref: '#/components/schemas/LegalFold'}
      - {$ref: '#/components/schemas/LegalCheck'}
      - {$ref: '#/components/schemas/LegalCall'}
      - {$ref: '#/components/schemas/LegalBet'}
      - {$ref: '#/components/schemas/LegalRaise'}
      discriminator:
        propertyName: type
        mapping:
          fold: '#/components/schemas/LegalFold'
          check: '#/components/schemas/LegalCheck'
          call: '#/components/schemas/LegalCall'
          bet: '#/components/schemas/LegalBet'
          raise: '#/components/schemas/LegalRaise'
    LegalBet:
      description: You may bet any whole amount from `min` to `max`. Post it with a `to`.
      type: object
      properties:
        type: {type: string, const: bet}
        min:
          type: integer
          description: The least `to`.
          format: int64
          minimum: 0
        max:
          type: integer
          description: The greatest `to`.
          format: int64
          minimum: 0
        presets: {$ref: '#/components/schemas/BetPresets'}
      required: [type, min, max, presets]
    LegalCall:
      description: You may call. It can be posted as it is.
      type: object
      properties:
        type: {type: string, const: call}
        amount:
          type: integer
          description: The chips that a call adds.
          format: int64
          minimum: 0
        all_in: {type: boolean, description: Whether the call takes your whole stack.}
      required: [type, amount, all_in]
    LegalCheck:
      description: You may check.
      type: object
      properties:
        type: {type: string, const: check}
      required: [type]
    LegalFold:
      description: You may fold.
      type: object
      properties:
        type: {type: string, const: fold}
      required: [type]
    LegalRaise:
      description: You may raise to any whole amount from `min` to `max`. Post it with a `to`.
      type: object
      properties:
        type: {type: string, const: raise}
        min:
          type: integer
          description: The least `to`.
          format: int64
          minimum: 0
        max:
          type: integer
          description: The greatest `to`.
          format: int64
          minimum: 0
        presets: {$ref: '#/components/schemas/BetPresets'}
      required: [type, min, max, presets]
    LevelInput:
      description: The blinds of one level, and its ante if it has one.
      type: object
      properties:
        small_blind: {type: integer, format: int64, minimum: 1, maximum: 1000000000000}
        big_blind: {type: integer, format: int64, minimum: 1, maximum: 1000000000000}
        ante: {type: integer, format: int64, minimum: 0, maximum: 1000000000000}
      required: [small_blind, big_blind]
      additionalProperties: false
    LevelStartedEvent:
      description: A level began. It applies from each table's next hand.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: level_started}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        small_blind: {type: integer, format: int64, minimum: 0}
        big_blind: {type: integer, format: int64, minimum: 0}
        ante: {type: integer, format: int64, minimum: 0}
        number: {type: integer}
      required: [id, type, hand, at, small_blind, big_blind, ante, number]
    ListedToken:
      description: A token's details. The token itself is never shown again.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        created_at: {type: string, format: date-time}
        last_used_at:
          description: Null if it has not been used. It can be 30 seconds behind.
          type: [string, 'null']
          format: date-time
        current:
          type: boolean
          description: Whether it is the one that this request came with.
      required: [id, name, created_at, last_used_at, current]
    Member:
      description: A player in a club.
      type: object
      properties:
        player_id: {type: string}
        name: {type: string}
        role: {$ref: '#/components/schemas/Role'}
        joined_at: {type: string, format: date-time}
      required: [player_id, name, role, joined_at]
    MemberPage:
      description: A page of members.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/Member'}
      required: [next, items]
    MessageForm:
      description: '`MessageRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        text:
          description: Plain text, which is returned as sent.
          type: string
          minLength: 1
          maxLength: 500
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
      required: [text]
      additionalProperties: false
    MessageMultipartForm:
      description: '`MessageRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        text:
          description: Plain text, which is returned as sent.
          type: string
          minLength: 1
          maxLength: 500
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
      required: [text]
      additionalProperties: false
    MessagePage:
      description: A page of a table's messages.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/MessagePostedEvent'}
      required: [next, items]
    MessagePostedEvent:
      description: A player said something.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: message_posted}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        seat: {type: integer, description: Numbered clockwise from 0.}
        player_id: {type: string}
        name: {type: string}
        text:
          type: string
          description: As it was sent. Show it as text, never as markup.
      required: [id, type, hand, at, seat, player_id, name, text]
    MessageRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        text:
          description: Plain text, which is returned as sent.
          type: string
          minLength: 1
          maxLength: 500
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
      required: [text]
      additionalProperties: false
      default: {text: Good luck!}
    Move:
      description: An action. It can be posted as it is.
      type: object
      properties:
        type: {$ref: '#/components/schemas/ActionType'}
        to:
          type: [integer, 'null']
          description: For a bet or raise, your total for the round.
          format: int64
          minimum: 0
      required: [type, to]
    MoveInput:
      description: |-
        A bet or raise takes `to`, its total for the round, or `size`.

        Other fields are ignored, so a hand's `actions` can be sent as they are.
      type: object
      properties:
        type: {$ref: '#/components/schemas/ActionType'}
        to:
          type: [integer, 'null']
          format: int64
          minimum: 0
          maximum: 9007199254740991
        size: {$ref: '#/components/schemas/BetSize'}
      required: [type]
    MyHand:
      description: A complete hand of yours, in brief.
      type: object
      properties:
        id: {type: string}
        source: {$ref: '#/components/schemas/HandSource'}
        site_id:
          type: [string, 'null']
          description: For an imported hand, the site's number for it as written.
        played_at:
          description: If its file gives no time, when it was imported.
          type: string
          format: date-time
        game: {$ref: '#/components/schemas/GameKind'}
        unit:
          type: string
          description: 'What amounts count: `chips`, `cents` of no named currency, or such as `USD_cents`.'
        cards:
          type: [array, 'null']
          description: Yours. Null if the file does not give them.
          items: {$ref: '#/components/schemas/Card'}
        position: {$ref: '#/components/schemas/Position'}
        big_blind: {type: integer, format: int64, minimum: 0}
        pot:
          type: integer
          description: Before any rake.
          format: int64
          minimum: 0
        net:
          type: integer
          description: What you won less what you put in, after any rake.
          format: int64
        ev_loss:
          type: [number, 'null']
          description: What your decisions lost, in big blinds. Null until reviewed.
      required:
      - id
      - source
      - site_id
      - played_at
      - game
      - unit
      - cards
      - position
      - big_blind
      - pot
      - net
      - ev_loss
    MyHandEvents:
      description: All the events of a hand, oldest first, as you may see them.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/Event'}
      required: [next, items]
    MyHandPage:
      description: A page of your hands.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/MyHand'}
      required: [next, items]
    MyHandsSort:
      description: What your hands are ordered by.
      type: string
      enum: [date, net, ev_loss]
    MyReview:
      description: Your decisions in a hand, oldest first, or why it has no review.
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/ReviewedDecision'}
        reason:
          type: [string, 'null']
          description: Why the coach can't follow this hand. `items` is then empty.
      required: [items, reason]
    MyServerSentEvent:
      description: One server-sent event, as an SSE parser gives it.
      type: object
      properties:
        id:
          description: 'The event''s `id`. A snapshot has one only if it opens the stream: the id of the
            last event before it.'
          type: string
        data:
          description: A `MyStreamMessage`, as JSON.
          type: string
          contentMediaType: application/json
          contentSchema: {$ref: '#/components/schemas/MyStreamMessage'}
    MyStats:
      description: How you have played, in all and by position.
      type: object
      properties:
        hands:
          type: integer
          description: The complete hands that they were dealt into.
        vpip:
          type: [number, 'null']
          description: Of the hands with a decision before the flop, the share with a call or raise; null
            with none.
          minimum: 0
          maximum: 1
        pfr:
          type: [number, 'null']
          description: Of the hands with a decision before the flop, the share with a raise; null with
            none.
          minimum: 0
          maximum: 1
        aggression_factor:
          type: [number, 'null']
          description: Bets and raises divided by calls, after the flop; null with no such call.
        net:
          type: integer
          description: Chips won less chips lost.
          format: int64
        bb_per_100:
          type: [number, 'null']
          description: Big blinds won in 100 hands, each hand at its own blinds; null with no hand.
        bb_per_100_interval:
          type: [array, 'null']
          description: Its 95% interval, low then high; null under 30 hands.
          items: {type: number}
        expected_net:
          type: number
          description: 'All-in adjusted `net`: each pot of the `all_ins` is shared by equity.'
        all_ins:
          type: integer
          description: Their showdowns where the betting ended before the river.
        steal:
          type: [number, 'null']
          description: How often they raised from the cutoff, button or small blind when first in. Null
            if they never had the chance.
          minimum: 0
          maximum: 1
        steal_chances:
          type: integer
          description: The times that everyone folded to them there.
        fold_to_steal:
          type: [number, 'null']
          description: How often they folded a blind to a steal. Null if they never had the chance.
          minimum: 0
          maximum: 1
        fold_to_steal_chances:
          type: integer
          description: The times that they faced one, not yet called or raised.
        three_bet:
          type: [number, 'null']
          description: How often they re-raised the first raise before the flop. Null if they never had
            the chance.
          minimum: 0
          maximum: 1
        three_bet_chances:
          type: integer
          description: The hands in which they faced it, and could have raised.
        fold_to_three_bet:
          type: [number, 'null']
          description: How often they folded to a 3-bet of their own first raise. Null if they never had
            the chance.
          minimum: 0
          maximum: 1
        fold_to_three_bet_chances:
          type: integer
          description: The times that they faced one, not yet raised.
        four_bet:
          type: [number, 'null']
          description: How often they raised a 3-bet. Null if they never had the chance.
          minimum: 0
          maximum: 1
        four_bet_chances:
          type: integer
          description: The hands in which they faced one, and could have raised.
        continuation_bet:
          type: [number, 'null']
          description: How often they bet the flop as the last to raise before it. Null if they never
            had the chance.
          minimum: 0
          maximum: 1
        continuation_bet_chances:
          type: integer
          description: Such flops on which their turn came before any bet.
        fold_to_continuation_bet:
          type: [number, 'null']
          description: How often they folded to a continuation bet. Null if they never had the chance.
          minimum: 0
          maximum: 1
        fold_to_continuation_bet_chances:
          type: integer
          description: The times that they faced one, not yet raised.
        check_raise:
          type: [number, 'null']
          description: How often they raised after checking, on the flop, turn or river. Null if they
            never had the chance.
          minimum: 0
          maximum: 1
        check_raise_chances:
          type: integer
          description: The streets where they checked, faced a bet and could raise.
        went_to_showdown:
          type: [number, 'null']
          description: How often they reached the showdown, having seen the flop. Null if they never had
            the chance.
          minimum: 0
          maximum: 1
        went_to_showdown_chances: {type: integer, description: 'The flops that they saw, all-in or not.'}
        won_at_showdown:
          type: [number, 'null']
          description: How often they took any chips at the showdown. Null if they never had the chance.
          minimum: 0
          maximum: 1
        won_at_showdown_chances: {type: integer, description: 'Their showdowns, shown or mucked.'}
        up_to_date:
          type: boolean
          description: False while some of your hands have yet to be counted. Ask again.
        by_position:
          type: array
          description: Every position, from `early` to `big_blind`.
          items: {$ref: '#/components/schemas/PositionStats'}
        unit:
          type: string
          description: 'Of `net`, `expected_net` and `all_ins`, which leave out other units. What amounts
            count: `chips`, `cents` of no named currency, or such as `USD_cents`.'
        units:
          type: array
          description: All that you have played in, the most played first.
          items: {type: string}
      required:
      - hands
      - vpip
      - pfr
      - aggression_factor
      - net
      - bb_per_100
      - bb_per_100_interval
      - expected_net
      - all_ins
      - steal
      - steal_chances
      - fold_to_steal
      - fold_to_steal_chances
      - three_bet
      - three_bet_chances
      - fold_to_three_bet
      - fold_to_three_bet_chances
      - four_bet
      - four_bet_chances
      - continuation_bet
      - continuation_bet_chances
      - fold_to_continuation_bet
      - fold_to_continuation_bet_chances
      - check_raise
      - check_raise_chances
      - went_to_showdown
      - went_to_showdown_chances
      - won_at_showdown
      - won_at_showdown_chances
      - up_to_date
      - by_position
      - unit
      - units
    MyStreamMessage:
      description: The `data` of one server-sent event of your games.
      oneOf:
      - {$ref: '#/components/schemas/MyTableMessage'}
      - {$ref: '#/components/schemas/MyTournamentMessage'}
      - {$ref: '#/components/schemas/GameGoneMessage'}
      - {$ref: '#/components/schemas/CaughtUpMessage'}
      - {$ref: '#/components/schemas/UnknownMyMessage'}
      discriminator:
        propertyName: type
        mapping:
          table: '#/components/schemas/MyTableMessage'
          tournament: '#/components/schemas/MyTournamentMessage'
          game_gone: '#/components/schemas/GameGoneMessage'
          caught_up: '#/components/schemas/CaughtUpMessage'
          UnknownMyMessage: '#/components/schemas/UnknownMyMessage'
    MyTableMessage:
      description: Your part at a table has changed. See `you.your_turn`.
      type: object
      properties:
        type: {type: string, const: table}
        change: {$ref: '#/components/schemas/GameChange'}
        table: {$ref: '#/components/schemas/TableSummary'}
      required: [type, change, table]
    MyTournamentMessage:
      description: Your part in a tournament has changed. Your turns come in the messages of its table.
      type: object
      properties:
        type: {type: string, const: tournament}
        change: {$ref: '#/components/schemas/GameChange'}
        tournament: {$ref: '#/components/schemas/Tournament'}
      required: [type, change, tournament]
    NewPlayer:
      description: A new player, with their token.
      type: object
      properties:
        id: {type: string, description: What tables call `player_id` and `host_id`.}
        name: {type: string}
        token:
          type: string
          description: 'A bearer token. It is shown only this once: the server keeps just its hash.'
      required: [id, name, token]
    NewToken:
      description: An additional token for a player.
      type: object
      properties:
        token:
          type: string
          description: 'A bearer token. It is shown only this once: the server keeps just its hash.'
        id:
          type: string
          description: Identifies the token in the list, and to revoke it. It is not secret.
      required: [token, id]
    NextHand:
      description: What the next deal will be.
      type: object
      properties:
        structure: {$ref: '#/components/schemas/Structure'}
        small_blind: {type: integer, format: int64, minimum: 0}
        big_blind: {type: integer, format: int64, minimum: 0}
        ante: {type: integer, format: int64, minimum: 0}
        number: {type: integer}
        deals_at:
          description: When it will be dealt automatically. That stops after 50 hands in which no person
            did anything, until someone deals.
          type: [string, 'null']
          format: date-time
      required: [structure, small_blind, big_blind, ante, number, deals_at]
    Option:
      description: An action that the coach weighed.
      type: object
      properties:
        type: {$ref: '#/components/schemas/ActionType'}
        to:
          type: [integer, 'null']
          description: For a bet or raise, your total for the round.
          format: int64
          minimum: 0
        frequency:
          type: number
          description: How often its strategy does this with your cards.
          minimum: 0
          maximum: 1
        ev:
          type: number
          description: In chips from here on, so a fold is 0. With prizes, the sure chips worth as much.
      required: [type, to, frequency, ev]
    OwnEntry:
      description: Your own part in a tournament.
      type: object
      properties:
        player_id:
          type: string
          description: The player's `id`. Each computer player has one too.
        name: {type: string}
        kind: {$ref: '#/components/schemas/PlayerKind'}
        style:
          description: Null for a person.
          anyOf:
          - {$ref: '#/components/schemas/Style'}
          - {type: 'null'}
        label:
          type: [string, 'null']
          description: The style in words, such as `Tight aggressive`; null for a person.
        display_name:
          type: string
          description: 'The `name`, with a number if the game has had another like it: `Finn (2)`.'
        stack:
          type: integer
          description: As of their last completed hand.
          format: int64
          minimum: 0
        table_id:
          type: [string, 'null']
          description: Null before the start, and once they have finished.
        seat:
          type: [integer, 'null']
          description: Null whenever `table_id` is.
        entries: {type: integer, description: '1, and one more for each re-entry.'}
        place:
          type: [integer, 'null']
          description: Null while they play. It can change until entry has closed.
        prize:
          type: [integer, 'null']
          description: Null whenever `place` is, and 0 for a place that is not paid.
          format: int64
          minimum: 0
        can_reenter: {type: boolean, description: Whether a re-entry would be accepted now.}
        stream_url:
          type: string
          description: For an EventSource on this tournament, as a table's `you.stream_url` is.
      required:
      - player_id
      - name
      - kind
      - style
      - label
      - display_name
      - stack
      - table_id
      - seat
      - entries
      - place
      - prize
      - can_reenter
      - stream_url
    OwnHand:
      description: Your own part in a hand.
      type: object
      properties:
        seat: {type: integer}
        best_hand:
          description: From the flop on.
          anyOf:
          - {$ref: '#/components/schemas/BestHand'}
          - {type: 'null'}
        intent:
          description: Your pending intent, if you have one.
          anyOf:
          - {$ref: '#/components/schemas/OwnIntent'}
          - {type: 'null'}
        intents:
          type: array
          description: The intents that you may set now.
          items: {$ref: '#/components/schemas/OwnIntent'}
      required: [seat, best_hand, intent, intents]
    OwnIntent:
      description: An action chosen in advance, for when your turn comes. It can be sent as it is.
      type: object
      properties:
        type: {$ref: '#/components/schemas/IntentType'}
        amount:
          type: [integer, 'null']
          description: For `call`, the chips that it adds.
          format: int64
          minimum: 0
      required: [type, amount]
    OwnSeat:
      description: Your own place at a table.
      type: object
      properties:
        seat: {type: integer}
        your_turn:
          type: boolean
          description: Whether the hand is waiting for you to act.
        can_deal: {type: boolean, description: Whether a deal would be accepted now.}
        can_rebuy:
          type: boolean
          description: Whether a rebuy with no `amount` would be accepted now.
        max_rebuy:
          type: integer
          description: The largest `amount` of a rebuy, which brings the stack to `max_buy_in`.
          format: int64
          minimum: 0
        straddle:
          type: boolean
          description: Whether you straddle when you can. False at first.
        muck:
          type: boolean
          description: Whether you keep a beaten hand hidden. True at first.
        run_it_twice:
          type: boolean
          description: Whether you agree to two boards. True at first.
        wait_for_big_blind:
          type: boolean
          description: Whether you wait for the big blind to be dealt in.
        stream_url:
          type: string
          description: 'For an EventSource, relative to the API''s origin. Its key only reads this table''s
            stream, and works as long as your token does. Keep it secret: the stream shows your cards
            and the `invite`.'
      required:
      - seat
      - your_turn
      - can_deal
      - can_rebuy
      - max_rebuy
      - straddle
      - muck
      - run_it_twice
      - wait_for_big_blind
      - stream_url
    PairedToken:
      description: A paired device's token, and whose it is.
      type: object
      properties:
        token:
          type: string
          description: 'A bearer token. It is shown only this once: the server keeps just its hash.'
        id:
          type: string
          description: Identifies the token in the list, and to revoke it. It is not secret.
        player: {$ref: '#/components/schemas/Player'}
      required: [token, id, player]
    Pairing:
      description: A code that gives one device a token.
      type: object
      properties:
        code:
          type: string
          description: Twelve letters and digits, in three groups. It is as secret as a token.
        expires_at: {type: string, format: date-time}
      required: [code, expires_at]
    PairingForm:
      description: '`PairingRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        code:
          description: From `POST /v1/me/pairings`. Case, spaces and hyphens don't matter.
          type: string
          pattern: ^[0-9A-Za-z -]{1,40}$
        name:
          default: Paired device
          description: A label for the list of your tokens.
          type: string
          maxLength: 40
          pattern: ^$|^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
      required: [code]
      additionalProperties: false
    PairingMultipartForm:
      description: '`PairingRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        code:
          description: From `POST /v1/me/pairings`. Case, spaces and hyphens don't matter.
          type: string
          pattern: ^[0-9A-Za-z -]{1,40}$
        name:
          default: Paired device
          description: A label for the list of your tokens.
          type: string
          maxLength: 40
          pattern: ^$|^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
      required: [code]
      additionalProperties: false
    PairingRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        code:
          description: From `POST /v1/me/pairings`. Case, spaces and hyphens don't matter.
          type: string
          pattern: ^[0-9A-Za-z -]{1,40}$
        name:
          default: Paired device
          description: A label for the list of your tokens.
          type: [string, 'null']
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
      required: [code]
      additionalProperties: false
      default: {code: 7KQ2-M9XD-4HTB, name: Phone}
    Payout:
      description: Chips that go to a seat.
      type: object
      properties:
        seat: {type: integer}
        amount: {type: integer, format: int64, minimum: 0}
      required: [seat, amount]
    PlacedAction:
      description: An action, and the position that it came from.
      type: object
      properties:
        turn:
          type: integer
          description: The hand's `turn` when the action was taken, from 0.
        seat: {type: integer}
        street: {$ref: '#/components/schemas/Street'}
        type: {$ref: '#/components/schemas/ActionType'}
        amount:
          type: integer
          description: The chips that the action added.
          format: int64
          minimum: 0
        to:
          type: integer
          description: The player's total for the round.
          format: int64
          minimum: 0
        all_in: {type: boolean}
        out_of_turn:
          type: boolean
          description: True if a player who left was folded early, as that ended the hand.
        position: {$ref: '#/components/schemas/Position'}
      required:
      - turn
      - seat
      - street
      - type
      - amount
      - to
      - all_in
      - out_of_turn
      - position
    Player:
      description: A person who plays.
      type: object
      properties:
        id: {type: string, description: What tables call `player_id` and `host_id`.}
        name: {type: string}
        stream_url:
          type: string
          description: 'For an EventSource on all your games, relative to the API''s origin. Keep it secret:
            it works as long as your token does, and shows each game''s `invite` and `you.stream_url`.'
      required: [id, name, stream_url]
    PlayerActedEvent:
      description: A player took their turn.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: player_acted}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        after: {$ref: '#/components/schemas/ChipsAfter'}
        action: {$ref: '#/components/schemas/Action'}
        timed_out:
          type: boolean
          description: The player ran out of time, and this was done for them.
      required: [id, type, hand, at, after, action, timed_out]
    PlayerChangeForm:
      description: '`PlayerChangeRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: In any language. It is returned as sent. It need not be unique.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
      required: [name]
      additionalProperties: false
    PlayerChangeMultipartForm:
      description: '`PlayerChangeRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: In any language. It is returned as sent. It need not be unique.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
      required: [name]
      additionalProperties: false
    PlayerChangeRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        name:
          description: In any language. It is returned as sent. It need not be unique.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        id:
          description: Ignored, so that the reply of `GET /v1/me` can be sent as it is.
        stream_url:
          description: Ignored, so that the reply of `GET /v1/me` can be sent as it is.
      required: [name]
      additionalProperties: false
      default: {name: Evelyn}
    PlayerEliminatedEvent:
      description: A player is out. While entry is open, their place and prize can still change.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: player_eliminated}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        player_id: {type: string}
        name: {type: string}
        place: {type: integer}
        prize: {type: integer, format: int64, minimum: 0}
      required: [id, type, hand, at, player_id, name, place, prize]
    PlayerEnteredEvent:
      description: A player entered, or entered again.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: player_entered}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        player_id:
          type: string
          description: The player's `id`. Each computer player has one too.
        name: {type: string}
        kind: {$ref: '#/components/schemas/PlayerKind'}
        style:
          description: Null for a person.
          anyOf:
          - {$ref: '#/components/schemas/Style'}
          - {type: 'null'}
        label:
          type: [string, 'null']
          description: The style in words, such as `Tight aggressive`; null for a person.
        entry: {type: integer, description: '1, or 2 for their first re-entry.'}
      required:
      - id
      - type
      - hand
      - at
      - player_id
      - name
      - kind
      - style
      - label
      - entry
    PlayerForm:
      description: '`PlayerRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: In any language. It is returned as sent. It need not be unique.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        code:
          description: Only for a server whose operator has set a sign-up code.
          type: string
          pattern: ^$|^[ -~]{1,200}$
      required: [name]
      additionalProperties: false
    PlayerJoinedEvent:
      description: A player sat down.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: player_joined}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        seat: {type: integer, description: Numbered clockwise from 0.}
        player_id:
          type: string
          description: The player's `id`. Each computer player has one too.
        name: {type: string}
        kind: {$ref: '#/components/schemas/PlayerKind'}
        style:
          description: Null for a person.
          anyOf:
          - {$ref: '#/components/schemas/Style'}
          - {type: 'null'}
        label:
          type: [string, 'null']
          description: The style in words, such as `Tight aggressive`; null for a person.
        stack: {type: integer, format: int64, minimum: 0}
        sitting_out: {type: boolean}
      required:
      - id
      - type
      - hand
      - at
      - seat
      - player_id
      - name
      - kind
      - style
      - label
      - stack
      - sitting_out
    PlayerKind:
      description: A person, or a computer player.
      type: string
      enum: [human, bot]
    PlayerLeftEvent:
      description: A seat became free.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: player_left}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        seat: {type: integer, description: Numbered clockwise from 0.}
        player_id: {type: string}
        reason: {$ref: '#/components/schemas/LeftReason'}
        stack: {type: integer, format: int64, minimum: 0}
        table_id:
          type: [string, 'null']
          description: With the reason `moved`, the table that they now sit at.
      required: [id, type, hand, at, seat, player_id, reason, stack, table_id]
    PlayerMovedEvent:
      description: A player was moved to another table.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: player_moved}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        player_id: {type: string}
        from_table_id: {type: string}
        table_id: {type: string}
        seat: {type: integer}
      required: [id, type, hand, at, player_id, from_table_id, table_id, seat]
    PlayerMultipartForm:
      description: '`PlayerRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: In any language. It is returned as sent. It need not be unique.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        code:
          description: Only for a server whose operator has set a sign-up code.
          type: string
          pattern: ^$|^[ -~]{1,200}$
      required: [name]
      additionalProperties: false
    PlayerRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        name:
          description: In any language. It is returned as sent. It need not be unique.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        code:
          description: Only for a server whose operator has set a sign-up code.
          type: [string, 'null']
          pattern: ^[ -~]{1,200}$
      required: [name]
      additionalProperties: false
      default: {name: Ada}
    PlayerStats:
      description: How one player has played at a table.
      type: object
      properties:
        player_id:
          type: string
          description: The player's `id`. Each computer player has one too.
        name: {type: string}
        kind: {$ref: '#/components/schemas/PlayerKind'}
        style:
          description: Null for a person.
          anyOf:
          - {$ref: '#/components/schemas/Style'}
          - {type: 'null'}
        label:
          type: [string, 'null']
          description: The style in words, such as `Tight aggressive`; null for a person.
        hands:
          type: integer
          description: The complete hands that they were dealt into.
        vpip:
          type: [number, 'null']
          description: Of the hands with a decision before the flop, the share with a call or raise; null
            with none.
          minimum: 0
          maximum: 1
        pfr:
          type: [number, 'null']
          description: Of the hands with a decision before the flop, the share with a raise; null with
            none.
          minimum: 0
          maximum: 1
        aggression_factor:
          type: [number, 'null']
          description: Bets and raises divided by calls, after the flop; null with no such call.
        net:
          type: integer
          description: Chips won less chips lost.
          format: int64
        bb_per_100:
          type: [number, 'null']
          description: Big blinds won in 100 hands, each hand at its own blinds; null with no hand.
        bb_per_100_interval:
          type: [array, 'null']
          description: Its 95% interval, low then high; null under 30 hands.
          items: {type: number}
        expected_net:
          type: number
          description: 'All-in adjusted `net`: each pot of the `all_ins` is shared by equity.'
        all_ins:
          type: integer
          description: Their showdowns where the betting ended before the river.
        steal:
          type: [number, 'null']
          description: How often they raised from the cutoff, button or small blind when first in. Null
            if they never had the chance.
          minimum: 0
          maximum: 1
        steal_chances:
          type: integer
          description: The times that everyone folded to them there.
        fold_to_steal:
          type: [number, 'null']
          description: How often they folded a blind to a steal. Null if they never had the chance.
          minimum: 0
          maximum: 1
        fold_to_steal_chances:
          type: integer
          description: The times that they faced one, not yet called or raised.
        three_bet:
          type: [number, 'null']
          description: How often they re-raised the first raise before the flop. Null if they never had
            the chance.
          minimum: 0
          maximum: 1
        three_bet_chances:
          type: integer
          description: The hands in which they faced it, and could have raised.
        fold_to_three_bet:
          type: [number, 'null']
          description: How often they folded to a 3-bet of their own first raise. Null if they never had
            the chance.
          minimum: 0
          maximum: 1
        fold_to_three_bet_chances:
          type: integer
          description: The times that they faced one, not yet raised.
        four_bet:
          type: [number, 'null']
          description: How often they raised a 3-bet. Null if they never had the chance.
          minimum: 0
          maximum: 1
        four_bet_chances:
          type: integer
          description: The hands in which they faced one, and could have raised.
        continuation_bet:
          type: [number, 'null']
          description: How often they bet the flop as the last to raise before it. Null if they never
            had the chance.
          minimum: 0
          maximum: 1
        continuation_bet_chances:
          type: integer
          description: Such flops on which their turn came before any bet.
        fold_to_continuation_bet:
          type: [number, 'null']
          description: How often they folded to a continuation bet. Null if they never had the chance.
          minimum: 0
          maximum: 1
        fold_to_continuation_bet_chances:
          type: integer
          description: The times that they faced one, not yet raised.
        check_raise:
          type: [number, 'null']
          description: How often they raised after checking, on the flop, turn or river. Null if they
            never had the chance.
          minimum: 0
          maximum: 1
        check_raise_chances:
          type: integer
          description: The streets where they checked, faced a bet and could raise.
        went_to_showdown:
          type: [number, 'null']
          description: How often they reached the showdown, having seen the flop. Null if they never had
            the chance.
          minimum: 0
          maximum: 1
        went_to_showdown_chances: {type: integer, description: 'The flops that they saw, all-in or not.'}
        won_at_showdown:
          type: [number, 'null']
          description: How often they took any chips at the showdown. Null if they never had the chance.
          minimum: 0
          maximum: 1
        won_at_showdown_chances: {type: integer, description: 'Their showdowns, shown or mucked.'}
        seat:
          type: [integer, 'null']
          description: Null for a player who has left.
        hands_counted:
          type: integer
          description: The hands behind `bb_per_100` and the other figures of a tracker. It is less than
            `hands` while some have yet to be counted, as after an upgrade.
      required:
      - player_id
      - name
      - kind
      - style
      - label
      - hands
      - vpip
      - pfr
      - aggression_factor
      - net
      - bb_per_100
      - bb_per_100_interval
      - expected_net
      - all_ins
      - steal
      - steal_chances
      - fold_to_steal
      - fold_to_steal_chances
      - three_bet
      - three_bet_chances
      - fold_to_three_bet
      - fold_to_three_bet_chances
      - four_bet
      - four_bet_chances
      - continuation_bet
      - continuation_bet_chances
      - fold_to_continuation_bet
      - fold_to_continuation_bet_chances
      - check_raise
      - check_raise_chances
      - went_to_showdown
      - went_to_showdown_chances
      - won_at_showdown
      - won_at_showdown_chances
      - seat
      - hands_counted
    PlayerWithdrewEvent:
      description: Before the start, a player withdrew, was removed, or gave way to a person.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: player_withdrew}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        player_id: {type: string}
      required: [id, type, hand, at, player_id]
    Position:
      description: A seat's place in the order of play. Heads-up, they are `button` and `big_blind`.
      type: string
      enum: [early, middle, cutoff, button, small_blind, big_blind]
    PositionStats:
      description: How you have played from one position.
      type: object
      properties:
        hands:
          type: integer
          description: The complete hands that they were dealt into.
        vpip:
          type: [number, 'null']
          description: Of the hands with a decision before the flop, the share with a call or raise; null
            with none.
          minimum: 0
          maximum: 1
        pfr:
          type: [number, 'null']
          description: Of the hands with a decision before the flop, the share with a raise; null with
            none.
          minimum: 0
          maximum: 1
        aggression_factor:
          type: [number, 'null']
          description: Bets and raises divided by calls, after the flop; null with no such call.
        net:
          type: integer
          description: Chips won less chips lost.
          format: int64
        bb_per_100:
          type: [number, 'null']
          description: Big blinds won in 100 hands, each hand at its own blinds; null with no hand.
        bb_per_100_interval:
          type: [array, 'null']
          description: Its 95% interval, low then high; null under 30 hands.
          items: {type: number}
        expected_net:
          type: number
          description: 'All-in adjusted `net`: each pot of the `all_ins` is shared by equity.'
        all_ins:
          type: integer
          description: Their showdowns where the betting ended before the river.
        steal:
          type: [number, 'null']
          description: How often they raised from the cutoff, button or small blind when first in. Null
            if they never had the chance.
          minimum: 0
          maximum: 1
        steal_chances:
          type: integer
          description: The times that everyone folded to them there.
        fold_to_steal:
          type: [number, 'null']
          description: How often they folded a blind to a steal. Null if they never had the chance.
          minimum: 0
          maximum: 1
        fold_to_steal_chances:
          type: integer
          description: The times that they faced one, not yet called or raised.
        three_bet:
          type: [number, 'null']
          description: How often they re-raised the first raise before the flop. Null if they never had
            the chance.
          minimum: 0
          maximum: 1
        three_bet_chances:
          type: integer
          description: The hands in which they faced it, and could have raised.
        fold_to_three_bet:
          type: [number, 'null']
          description: How often they folded to a 3-bet of their own first raise. Null if they never had
            the chance.
          minimum: 0
          maximum: 1
        fold_to_three_bet_chances:
          type: integer
          description: The times that they faced one, not yet raised.
        four_bet:
          type: [number, 'null']
          description: How often they raised a 3-bet. Null if they never had the chance.
          minimum: 0
          maximum: 1
        four_bet_chances:
          type: integer
          description: The hands in which they faced one, and could have raised.
        continuation_bet:
          type: [number, 'null']
          description: How often they bet the flop as the last to raise before it. Null if they never
            had the chance.
          minimum: 0
          maximum: 1
        continuation_bet_chances:
          type: integer
          description: Such flops on which their turn came before any bet.
        fold_to_continuation_bet:
          type: [number, 'null']
          description: How often they folded to a continuation bet. Null if they never had the chance.
          minimum: 0
          maximum: 1
        fold_to_continuation_bet_chances:
          type: integer
          description: The times that they faced one, not yet raised.
        check_raise:
          type: [number, 'null']
          description: How often they raised after checking, on the flop, turn or river. Null if they
            never had the chance.
          minimum: 0
          maximum: 1
        check_raise_chances:
          type: integer
          description: The streets where they checked, faced a bet and could raise.
        went_to_showdown:
          type: [number, 'null']
          description: How often they reached the showdown, having seen the flop. Null if they never had
            the chance.
          minimum: 0
          maximum: 1
        went_to_showdown_chances: {type: integer, description: 'The flops that they saw, all-in or not.'}
        won_at_showdown:
          type: [number, 'null']
          description: How often they took any chips at the showdown. Null if they never had the chance.
          minimum: 0
          maximum: 1
        won_at_showdown_chances: {type: integer, description: 'Their showdowns, shown or mucked.'}
        position: {$ref: '#/components/schemas/Position'}
      required:
      - hands
      - vpip
      - pfr
      - aggression_factor
      - net
      - bb_per_100
      - bb_per_100_interval
      - expected_net
      - all_ins
      - steal
      - steal_chances
      - fold_to_steal
      - fold_to_steal_chances
      - three_bet
      - three_bet_chances
      - fold_to_three_bet
      - fold_to_three_bet_chances
      - four_bet
      - four_bet_chances
      - continuation_bet
      - continuation_bet_chances
      - fold_to_continuation_bet
      - fold_to_continuation_bet_chances
      - check_raise
      - check_raise_chances
      - went_to_showdown
      - went_to_showdown_chances
      - won_at_showdown
      - won_at_showdown_chances
      - position
    Pot:
      description: The main pot, or a side pot.
      type: object
      properties:
        amount: {type: integer, format: int64, minimum: 0}
        seats:
          type: array
          description: The seats that can win it.
          items: {type: integer}
      required: [amount, seats]
    PotAwardedEvent:
      description: A pot was won.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: pot_awarded}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        after: {$ref: '#/components/schemas/ChipsAfter'}
        amount: {type: integer, format: int64, minimum: 0}
        seats:
          type: array
          description: The seats that can win it.
          items: {type: integer}
        winners:
          type: array
          items: {$ref: '#/components/schemas/Payout'}
        board:
          type: integer
          description: 1, or 2 for the second half of a pot that was run twice.
      required: [id, type, hand, at, after, amount, seats, winners, board]
    PotOdds:
      description: The price of a call.
      type: object
      properties:
        call:
          type: integer
          description: The chips that a call adds.
          format: int64
          minimum: 0
        pot:
          type: integer
          description: The part of the pot that you can win, before your call.
          format: int64
          minimum: 0
        break_even:
          type: number
          description: The equity at which the call breaks even.
          minimum: 0
          maximum: 1
      required: [call, pot, break_even]
    PrizeEquities:
      description: What each stack is worth, by the Independent Chip Model of Malmuth and Harville.
      type: object
      properties:
        equities:
          type: array
          description: In the order of the stacks, and in the payouts' unit.
          items: {type: number}
        exact:
          type: boolean
          description: False if they were sampled, which a final table never is.
        standard_error:
          type: number
          description: The largest standard error of the equities; 0 when they are exact.
      required: [equities, exact, standard_error]
    Problem:
      description: An error, in the format of RFC 9457.
      type: object
      properties:
        code: {$ref: '#/components/schemas/ProblemCode'}
        title: {type: string, description: The code in words.}
        status: {type: integer, description: The HTTP status.}
        type:
          type: string
          description: The path of an explanation of the `code`.
          format: uri-reference
        detail: {type: string, description: 'The cause, and what to do about it.'}
        errors:
          description: With `invalid_request`.
          $ref: '#/components/schemas/FieldErrors'
        legal_actions:
          type: array
          description: With `illegal_action` and `amount_out_of_range`.
          items: {$ref: '#/components/schemas/LegalAction'}
      required: [code, title, status, type, detail]
    ProblemCode:
      description: Names an error, for a program to act on. One of `malformed_request`, `malformed_body`,
        `unauthenticated`, `signup_closed`, `wrong_signup_code`, `wrong_pairing_code`, `forbidden`, `not_found`,
        `method_not_allowed`, `not_your_turn`, `stale_turn`, `illegal_action`, `amount_out_of_range`,
        `hand_in_progress`, `hand_complete`, `not_enough_players`, `table_full`, `seat_taken`, `already_seated`,
        `rebuy_not_allowed`, `too_many_tables`, `too_many_tokens`, `already_member`, `club_limit`, `import_limit`,
        `no_mistakes`, `table_paused`, `price_changed`, `too_late_to_show`, `chat_off`, `table_waiting`,
        `tournament_table`, `already_entered`, `entry_closed`, `tournament_full`, `tournament_started`,
        `tournament_not_started`, `tournament_over`, `table_closed`, `body_too_large`, `unsupported_media_type`,
        `invalid_request`, `idempotency_key_reused`, `rate_limited`, `internal_error`, `solver_unavailable`,
        `unavailable`; more may be added.
      type: string
      x-extensible-enum:
      - malformed_request
      - malformed_body
      - unauthenticated
      - signup_closed
      - wrong_signup_code
      - wrong_pairing_code
      - forbidden
      - not_found
      - method_not_allowed
      - not_your_turn
      - stale_turn
      - illegal_action
      - amount_out_of_range
      - hand_in_progress
      - hand_complete
      - not_enough_players
      - table_full
      - seat_taken
      - already_seated
      - rebuy_not_allowed
      - too_many_tables
      - too_many_tokens
      - already_member
      - club_limit
      - import_limit
      - no_mistakes
      - table_paused
      - price_changed
      - too_late_to_show
      - chat_off
      - table_waiting
      - tournament_table
      - already_entered
      - entry_closed
      - tournament_full
      - tournament_started
      - tournament_not_started
      - tournament_over
      - table_closed
      - body_too_large
      - unsupported_media_type
      - invalid_request
      - idempotency_key_reused
      - rate_limited
      - internal_error
      - solver_unavailable
      - unavailable
      if: {$ref: '#/components/schemas/KnownProblemCode'}
      else: {description: A value that was added after this contract.}
    ProblemExplanation:
      description: What an error's code means.
      type: object
      properties:
        code: {$ref: '#/components/schemas/ProblemCode'}
        title: {type: string, description: The code in words.}
        status: {type: integer, description: The HTTP status.}
        explanation: {type: string}
      required: [code, title, status, explanation]
    RangeMove:
      description: Something that the player may do, and the hands that do it.
      type: object
      properties:
        type: {$ref: '#/components/schemas/ActionType'}
        to:
          type: [integer, 'null']
          description: For a bet or raise, your total for the round.
          format: int64
          minimum: 0
        frequency:
          type: number
          description: Over their whole range.
          minimum: 0
          maximum: 1
        grid:
          type: array
          description: How often each starting hand of their range does it. Rows and columns run from
            ace to deuce, and suited hands are above the diagonal.
          items:
            type: array
            items: {type: number, minimum: 0, maximum: 1}
      required: [type, to, frequency, grid]
    RebuyForm:
      description: '`RebuyRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        amount:
          description: At most `you.max_rebuy`. By default, enough to reach the starting stack.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
      additionalProperties: false
    RebuyMultipartForm:
      description: '`RebuyRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        amount:
          description: At most `you.max_rebuy`. By default, enough to reach the starting stack.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
      additionalProperties: false
    RebuyRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        amount:
          description: At most `you.max_rebuy`. By default, enough to reach the starting stack.
          type: [integer, 'null']
          format: int64
          minimum: 1
          maximum: 1000000000000
      additionalProperties: false
      default: {}
    Recommendation:
      description: What to do at one turn and why, from what you could see then.
      type: object
      properties:
        turn: {type: integer}
        seat: {type: integer, description: Yours.}
        action:
          description: A fold if that is over half the strategy, and else the likeliest way to go on.
          $ref: '#/components/schemas/Move'
        options:
          type: array
          description: Their `ev`s are as computed, so `action`'s may fall a little short.
          items: {$ref: '#/components/schemas/Option'}
        against:
          description: It is `equilibrium` if none of the four styles is left in the hand.
          $ref: '#/components/schemas/Against'
        method: {$ref: '#/components/schemas/CoachMethod'}
        exploitability:
          type: [number, 'null']
          description: 'For a river between two: what a perfect opponent would gain, as a share of its
            first pot.'
        margin:
          type: number
          description: In big blinds. A loss up to this may be only the method's own error.
        range_equity:
          type: number
          description: Your share of a showdown against the `ranges`.
          minimum: 0
          maximum: 1
        ranges:
          type: array
          description: For each player who has not folded.
          items: {$ref: '#/components/schemas/AssumedRange'}
        explanation:
          type: string
          description: Two or three sentences in English. Their wording may change.
      required:
      - turn
      - seat
      - action
      - options
      - against
      - method
      - exploitability
      - margin
      - range_equity
      - ranges
      - explanation
    RecommendationForm:
      description: '`RecommendationRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        structure:
          description: '`no_limit` by default.'
          $ref: '#/components/schemas/StructureInput'
        small_blind:
          description: The small blind, in chips. Half the big blind by default, or 5 if neither is given.
          type: integer
          minimum: 1
          maximum: 1000000000
        big_blind:
          description: The big blind, in chips. Twice the small blind by default.
          type: integer
          minimum: 1
          maximum: 1000000000
        ante:
          description: The ante, in chips. 0 by default.
          type: integer
          minimum: 0
          maximum: 1000000000
        ante_by:
          description: Whether every player pays the ante, or the big blind pays one for the table. `everyone`
            by default.
          $ref: '#/components/schemas/AnteByInput'
        button:
          description: Its seat. 0 by default.
          type: integer
          minimum: 0
          maximum: 9
        stacks:
          type: array
          description: By seat, before the blinds. By default there are six of 100 big blinds.
          minItems: 2
          maxItems: 10
          items: {type: integer, format: int64, minimum: 1, maximum: 1000000000000}
        actions:
          type: array
          description: 'All so far, in order, through every street. In a form: `fold,raise 25,call`.'
          minItems: 0
          maxItems: 100
          items:
            type: string
            pattern: ^(fold|check|call|(bet|raise)( ([0-9]{1,12}|min|half_pot|pot|all_in))?)$
        board:
          type: array
          description: The cards that the `actions` have reached.
          minItems: 0
          maxItems: 5
          items: {$ref: '#/components/schemas/CardInput'}
        cards:
          type: array
          description: Of the player to act. Leave them out for a chart.
          minItems: 2
          maxItems: 2
          items: {$ref: '#/components/schemas/CardInput'}
        styles:
          type: array
          description: By seat, with null for a person.
          minItems: 2
          maxItems: 10
          items: {$ref: '#/components/schemas/StyleInput'}
        payouts:
          type: array
          description: 'Makes it a tournament''s last table: the prizes left, from first place down, in
            any unit.'
          minItems: 1
          maxItems: 10
          items: {type: number, minimum: 0, maximum: 9007199254740991}
        played:
          type: string
          pattern: ^$|^(fold|check|call|(bet|raise)( ([0-9]{1,12}|min|half_pot|pot|all_in))?)$
        against:
          description: '`labels`, the default, replies to each computer player of the four styles as that
            style plays. `equilibrium` takes everyone to play soundly.'
          $ref: '#/components/schemas/AgainstInput'
      additionalProperties: false
    RecommendationMultipartForm:
      description: '`RecommendationRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        structure:
          description: '`no_limit` by default.'
          $ref: '#/components/schemas/StructureInput'
        small_blind:
          description: The small blind, in chips. Half the big blind by default, or 5 if neither is given.
          type: integer
          minimum: 1
          maximum: 1000000000
        big_blind:
          description: The big blind, in chips. Twice the small blind by default.
          type: integer
          minimum: 1
          maximum: 1000000000
        ante:
          description: The ante, in chips. 0 by default.
          type: integer
          minimum: 0
          maximum: 1000000000
        ante_by:
          description: Whether every player pays the ante, or the big blind pays one for the table. `everyone`
            by default.
          $ref: '#/components/schemas/AnteByInput'
        button:
          description: Its seat. 0 by default.
          type: integer
          minimum: 0
          maximum: 9
        stacks:
          type: array
          description: By seat, before the blinds. By default there are six of 100 big blinds.
          minItems: 2
          maxItems: 10
          items: {type: integer, format: int64, minimum: 1, maximum: 1000000000000}
        actions:
          type: array
          description: 'All so far, in order, through every street. In a form: `fold,raise 25,call`.'
          minItems: 0
          maxItems: 100
          items:
            type: string
            pattern: ^(fold|check|call|(bet|raise)( ([0-9]{1,12}|min|half_pot|pot|all_in))?)$
        board:
          type: array
          description: The cards that the `actions` have reached.
          minItems: 0
          maxItems: 5
          items: {$ref: '#/components/schemas/CardInput'}
        cards:
          type: array
          description: Of the player to act. Leave them out for a chart.
          minItems: 2
          maxItems: 2
          items: {$ref: '#/components/schemas/CardInput'}
        styles:
          type: array
          description: By seat, with null for a person.
          minItems: 2
          maxItems: 10
          items: {$ref: '#/components/schemas/StyleInput'}
        payouts:
          type: array
          description: 'Makes it a tournament''s last table: the prizes left, from first place down, in
            any unit.'
          minItems: 1
          maxItems: 10
          items: {type: number, minimum: 0, maximum: 9007199254740991}
        played:
          type: string
          pattern: ^$|^(fold|check|call|(bet|raise)( ([0-9]{1,12}|min|half_pot|pot|all_in))?)$
        against:
          description: '`labels`, the default, replies to each computer player of the four styles as that
            style plays. `equilibrium` takes everyone to play soundly.'
          $ref: '#/components/schemas/AgainstInput'
      additionalProperties: false
    RecommendationRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        structure:
          description: '`no_limit` by default.'
          anyOf:
          - {$ref: '#/components/schemas/StructureInput'}
          - {type: 'null'}
        small_blind:
          description: The small blind, in chips. Half the big blind by default, or 5 if neither is given.
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
        big_blind:
          description: The big blind, in chips. Twice the small blind by default.
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
        ante:
          description: The ante, in chips. 0 by default.
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000000
        ante_by:
          description: Whether every player pays the ante, or the big blind pays one for the table. `everyone`
            by default.
          anyOf:
          - {$ref: '#/components/schemas/AnteByInput'}
          - {type: 'null'}
        button:
          description: Its seat. 0 by default.
          type: [integer, 'null']
          minimum: 0
          maximum: 9
        stacks:
          type: [array, 'null']
          description: By seat, before the blinds. By default there are six of 100 big blinds.
          minItems: 2
          maxItems: 10
          items: {type: integer, format: int64, minimum: 1, maximum: 1000000000000}
        actions:
          type: [array, 'null']
          description: 'All so far, in order, through every street. In a form: `fold,raise 25,call`.'
          minItems: 0
          maxItems: 100
          items: {$ref: '#/components/schemas/MoveInput'}
        board:
          type: [array, 'null']
          description: The cards that the `actions` have reached.
          minItems: 0
          maxItems: 5
          items: {$ref: '#/components/schemas/CardInput'}
        cards:
          type: [array, 'null']
          description: Of the player to act. Leave them out for a chart.
          minItems: 2
          maxItems: 2
          items: {$ref: '#/components/schemas/CardInput'}
        styles:
          type: [array, 'null']
          description: By seat, with null for a person.
          minItems: 2
          maxItems: 10
          items:
            anyOf:
            - {$ref: '#/components/schemas/StyleInput'}
            - {type: 'null'}
        payouts:
          type: [array, 'null']
          description: 'Makes it a tournament''s last table: the prizes left, from first place down, in
            any unit.'
          minItems: 1
          maxItems: 10
          items: {type: number, minimum: 0, maximum: 9007199254740991}
        played:
          description: An action to grade. It needs `cards`.
          anyOf:
          - {$ref: '#/components/schemas/MoveInput'}
          - {type: 'null'}
        against:
          description: '`labels`, the default, replies to each computer player of the four styles as that
            style plays. `equilibrium` takes everyone to play soundly.'
          anyOf:
          - {$ref: '#/components/schemas/AgainstInput'}
          - {type: 'null'}
      additionalProperties: false
      default: {}
    Review:
      description: Your decisions in a hand, oldest first.
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/ReviewedDecision'}
      required: [items]
    ReviewedDecision:
      description: One of your decisions, beside what the coach would have done.
      type: object
      properties:
        turn: {type: integer}
        seat: {type: integer, description: Yours.}
        action:
          description: A fold if that is over half the strategy, and else the likeliest way to go on.
          $ref: '#/components/schemas/Move'
        options:
          type: array
          description: Their `ev`s are as computed, so `action`'s may fall a little short.
          items: {$ref: '#/components/schemas/Option'}
        against:
          description: It is `equilibrium` if none of the four styles is left in the hand.
          $ref: '#/components/schemas/Against'
        method: {$ref: '#/components/schemas/CoachMethod'}
        exploitability:
          type: [number, 'null']
          description: 'For a river between two: what a perfect opponent would gain, as a share of its
            first pot.'
        margin:
          type: number
          description: In big blinds. A loss up to this may be only the method's own error.
        range_equity:
          type: number
          description: Your share of a showdown against the `ranges`.
          minimum: 0
          maximum: 1
        ranges:
          type: array
          description: For each player who has not folded.
          items: {$ref: '#/components/schemas/AssumedRange'}
        explanation:
          type: string
          description: Two or three sentences in English. Their wording may change.
        street: {$ref: '#/components/schemas/Street'}
        board:
          type: array
          items: {$ref: '#/components/schemas/Card'}
        cards:
          type: array
          description: Yours.
          items: {$ref: '#/components/schemas/Card'}
        pot:
          type: integer
          description: Before your action.
          format: int64
          minimum: 0
        actions:
          type: array
          description: Those since your decision before, and last this one.
          items: {$ref: '#/components/schemas/PlacedAction'}
        played: {$ref: '#/components/schemas/Move'}
        played_ev: {type: number, description: As an option's `ev`.}
        ev_loss:
          type: number
          description: What it lost next to the option with the highest `ev`, in big blinds.
        grade: {$ref: '#/components/schemas/Grade'}
        note: {type: string, description: A sentence about what you played.}
      required:
      - turn
      - seat
      - action
      - options
      - against
      - method
      - exploitability
      - margin
      - range_equity
      - ranges
      - explanation
      - street
      - board
      - cards
      - pot
      - actions
      - played
      - played_ev
      - ev_loss
      - grade
      - note
    Role:
      description: What a member may do in a club. One of `owner`, `admin`, `member`; more may be added.
      type: string
      x-extensible-enum: [owner, admin, member]
      if: {$ref: '#/components/schemas/KnownRole'}
      else: {description: A value that was added after this contract.}
    RoleForm:
      description: '`RoleRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        role:
          description: A new `owner` makes you an admin.
          $ref: '#/components/schemas/RoleInput'
      required: [role]
      additionalProperties: false
    RoleInput:
      description: The values of `Role` that can be asked for.
      type: string
      enum: [owner, admin, member]
    RoleMultipartForm:
      description: '`RoleRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        role:
          description: A new `owner` makes you an admin.
          $ref: '#/components/schemas/RoleInput'
      required: [role]
      additionalProperties: false
    RoleRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        role:
          description: A new `owner` makes you an admin.
          anyOf:
          - {$ref: '#/components/schemas/RoleInput'}
          - {type: string, pattern: ^(owner|admin|member)$}
        player_id: {description: 'Ignored, so that a member can be sent as it is.'}
        name: {description: 'Ignored, so that a member can be sent as it is.'}
        joined_at: {description: 'Ignored, so that a member can be sent as it is.'}
      required: [role]
      additionalProperties: false
      default: {role: admin}
    Season:
      description: A named span of time, with standings of its own.
      type: object
      properties:
        id: {type: string}
        club_id: {type: string}
        name: {type: string}
        starts_at:
          description: A game is in the season if it ends at this time or later.
          type: string
          format: date-time
        ends_at: {description: And before this., type: string, format: date-time}
      required: [id, club_id, name, starts_at, ends_at]
    SeasonChangeForm:
      description: '`SeasonChangeRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: Such as `Spring`.
          type: string
          maxLength: 40
          pattern: ^$|^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        starts_at:
          description: A game is in the season if it ends at this time or later. A date, such as 2030-01-31,
            is its start in UTC.
          type: string
          format: date-time
        ends_at:
          description: And before this. A date, such as 2030-01-31, is its start in UTC.
          type: string
          format: date-time
      additionalProperties: false
    SeasonChangeMultipartForm:
      description: '`SeasonChangeRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: Such as `Spring`.
          type: string
          maxLength: 40
          pattern: ^$|^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        starts_at:
          description: A game is in the season if it ends at this time or later. A date, such as 2030-01-31,
            is its start in UTC.
          type: string
          format: date-time
        ends_at:
          description: And before this. A date, such as 2030-01-31, is its start in UTC.
          type: string
          format: date-time
      additionalProperties: false
    SeasonChangeRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        name:
          description: Such as `Spring`.
          type: [string, 'null']
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        starts_at:
          description: A game is in the season if it ends at this time or later. A date, such as 2030-01-31,
            is its start in UTC.
          type: [string, 'null']
          anyOf:
          - {format: date-time}
          - {format: date}
        ends_at:
          description: And before this. A date, such as 2030-01-31, is its start in UTC.
          type: [string, 'null']
          anyOf:
          - {format: date-time}
          - {format: date}
        id: {description: 'Ignored, so that a season can be sent as it is.'}
        club_id: {description: 'Ignored, so that a season can be sent as it is.'}
      additionalProperties: false
      default: {}
    SeasonForm:
      description: '`SeasonRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: Such as `Spring`.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        starts_at:
          description: A game is in the season if it ends at this time or later. A date, such as 2030-01-31,
            is its start in UTC.
          type: string
          format: date-time
        ends_at:
          description: And before this. A date, such as 2030-01-31, is its start in UTC.
          type: string
          format: date-time
      required: [name, starts_at, ends_at]
      additionalProperties: false
    SeasonMultipartForm:
      description: '`SeasonRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: Such as `Spring`.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        starts_at:
          description: A game is in the season if it ends at this time or later. A date, such as 2030-01-31,
            is its start in UTC.
          type: string
          format: date-time
        ends_at:
          description: And before this. A date, such as 2030-01-31, is its start in UTC.
          type: string
          format: date-time
      required: [name, starts_at, ends_at]
      additionalProperties: false
    SeasonPage:
      description: A page of seasons.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/Season'}
      required: [next, items]
    SeasonRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        name:
          description: Such as `Spring`.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        starts_at:
          description: A game is in the season if it ends at this time or later. A date, such as 2030-01-31,
            is its start in UTC.
          type: string
          anyOf:
          - {format: date-time}
          - {format: date}
        ends_at:
          description: And before this. A date, such as 2030-01-31, is its start in UTC.
          type: string
          anyOf:
          - {format: date-time}
          - {format: date}
      required: [name, starts_at, ends_at]
      additionalProperties: false
      default: {name: Spring, starts_at: '2999-03-01', ends_at: '2999-06-01'}
    Seat:
      description: A player at a table.
      type: object
      properties:
        seat: {type: integer, description: Numbered clockwise from 0.}
        player_id:
          type: string
          description: The player's `id`. Each computer player has one too.
        name: {type: string}
        kind: {$ref: '#/components/schemas/PlayerKind'}
        style:
          description: Null for a person.
          anyOf:
          - {$ref: '#/components/schemas/Style'}
          - {type: 'null'}
        label:
          type: [string, 'null']
          description: The style in words, such as `Tight aggressive`; null for a person.
        display_name:
          type: string
          description: 'The `name`, with a number if the game has had another like it: `Finn (2)`.'
        stack:
          type: integer
          description: Their chips, without those bet in the current hand.
          format: int64
          minimum: 0
        sitting_out: {type: boolean}
        leaving:
          type: boolean
          description: 'The seat is free after this hand. In a tournament: removed, but still asked.'
        rebuy_pending:
          type: boolean
          description: The stack will be topped up once this hand is over.
        owes:
          type: integer
          description: The missed blinds that they will post in their next hand.
          format: int64
          minimum: 0
        time_bank:
          type: [integer, 'null']
          description: The seconds in their time bank, as of this turn's start.
      required:
      - seat
      - player_id
      - name
      - kind
      - style
      - label
      - display_name
      - stack
      - sitting_out
      - leaving
      - rebuy_pending
      - owes
      - time_bank
    SeatChangeForm:
      description: '`SeatChangeRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        seat:
          description: Move to this free seat, between hands. If that puts off a blind, your seat `owes`
            it.
          type: integer
          minimum: 0
          maximum: 9
        sitting_out:
          description: Keep the seat and chips, but be dealt no hands.
          type: boolean
        straddle:
          description: Straddle whenever you can, where `straddles` is on.
          type: boolean
        muck:
          description: Keep a beaten hand hidden, where `mucking` is on.
          type: boolean
        run_it_twice:
          description: Agree to two boards, where `run_it_twice` is on.
          type: boolean
        wait_for_big_blind:
          description: Be dealt in only once the big blind comes to you.
          type: boolean
      additionalProperties: false
      minProperties: 1
    SeatChangeMultipartForm:
      description: '`SeatChangeRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        seat:
          description: Move to this free seat, between hands. If that puts off a blind, your seat `owes`
            it.
          type: integer
          minimum: 0
          maximum: 9
        sitting_out:
          description: Keep the seat and chips, but be dealt no hands.
          type: boolean
        straddle:
          description: Straddle whenever you can, where `straddles` is on.
          type: boolean
        muck:
          description: Keep a beaten hand hidden, where `mucking` is on.
          type: boolean
        run_it_twice:
          description: Agree to two boards, where `run_it_twice` is on.
          type: boolean
        wait_for_big_blind:
          description: Be dealt in only once the big blind comes to you.
          type: boolean
      additionalProperties: false
      minProperties: 1
    SeatChangeReason:
      description: Why a seat changed. One of `sat_out`, `sat_in`, `timed_out`, `leaving`, `rebuy_pending`,
        `rebuy`, `scripted`, `rebuy_lapsed`, `renamed`, `adjusted`; more may be added.
      type: string
      x-extensible-enum:
      - sat_out
      - sat_in
      - timed_out
      - leaving
      - rebuy_pending
      - rebuy
      - scripted
      - rebuy_lapsed
      - renamed
      - adjusted
      if: {$ref: '#/components/schemas/KnownSeatChangeReason'}
      else: {description: A value that was added after this contract.}
    SeatChangeRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        seat:
          description: Move to this free seat, between hands. If that puts off a blind, your seat `owes`
            it.
          type: [integer, 'null']
          minimum: 0
          maximum: 9
        sitting_out:
          description: Keep the seat and chips, but be dealt no hands.
          type: [boolean, 'null']
        straddle:
          description: Straddle whenever you can, where `straddles` is on.
          type: [boolean, 'null']
        muck:
          description: Keep a beaten hand hidden, where `mucking` is on.
          type: [boolean, 'null']
        run_it_twice:
          description: Agree to two boards, where `run_it_twice` is on.
          type: [boolean, 'null']
        wait_for_big_blind:
          description: Be dealt in only once the big blind comes to you.
          type: [boolean, 'null']
      additionalProperties: false
      minProperties: 1
      default: {sitting_out: true}
    SeatChangedEvent:
      description: 'A seat changed outside the betting: a rebuy, sitting out or in, or a new name.'
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: seat_changed}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        seat: {type: integer, description: Numbered clockwise from 0.}
        player_id: {type: string}
        reason: {$ref: '#/components/schemas/SeatChangeReason'}
        stack: {type: integer, format: int64, minimum: 0}
        sitting_out: {type: boolean}
      required:
      - id
      - type
      - hand
      - at
      - seat
      - player_id
      - reason
      - stack
      - sitting_out
    SeatChips:
      description: A seat's chips.
      type: object
      properties:
        seat: {type: integer, description: Numbered clockwise from 0.}
        stack: {type: integer, format: int64, minimum: 0}
        bet:
          type: integer
          description: Its total in this betting round, until that is gathered into the pot.
          format: int64
          minimum: 0
      required: [seat, stack, bet]
    SeatForm:
      description: '`SeatRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        seat:
          description: The lowest free seat by default.
          type: integer
          minimum: 0
          maximum: 9
        invite:
          description: The invite of a private table or tournament.
          type: string
          pattern: ^$|^[!-~]{1,64}$
        buy_in:
          description: From `min_buy_in` to `max_buy_in`; the starting stack by default. If you have sat
            here before, you get the stack that you left with, or more only where `rebuys` is on.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        bot:
          description: 'Host only: seat a computer player of this style.'
          $ref: '#/components/schemas/StyleInput'
      additionalProperties: false
    SeatMultipartForm:
      description: '`SeatRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        seat:
          description: The lowest free seat by default.
          type: integer
          minimum: 0
          maximum: 9
        invite:
          description: The invite of a private table or tournament.
          type: string
          pattern: ^$|^[!-~]{1,64}$
        buy_in:
          description: From `min_buy_in` to `max_buy_in`; the starting stack by default. If you have sat
            here before, you get the stack that you left with, or more only where `rebuys` is on.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        bot:
          description: 'Host only: seat a computer player of this style.'
          $ref: '#/components/schemas/StyleInput'
      additionalProperties: false
    SeatRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        seat:
          description: The lowest free seat by default.
          type: [integer, 'null']
          minimum: 0
          maximum: 9
        invite:
          description: The invite of a private table or tournament.
          type: [string, 'null']
          pattern: ^[!-~]{1,64}$
        buy_in:
          description: From `min_buy_in` to `max_buy_in`; the starting stack by default. If you have sat
            here before, you get the stack that you left with, or more only where `rebuys` is on.
          type: [integer, 'null']
          format: int64
          minimum: 1
          maximum: 1000000000000
        bot:
          description: 'Host only: seat a computer player of this style.'
          anyOf:
          - {$ref: '#/components/schemas/StyleInput'}
          - {type: 'null'}
      additionalProperties: false
      default: {}
    SeatStatus:
      description: Where a player stands in a hand.
      type: string
      enum: [active, folded, all_in]
    SecondBoardDealtEvent:
      description: A street was dealt again, for a hand that is run twice.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: second_board_dealt}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        street: {$ref: '#/components/schemas/Street'}
        cards:
          type: array
          description: The new cards only.
          items: {$ref: '#/components/schemas/Card'}
      required: [id, type, hand, at, street, cards]
    ServerSentEvent:
      description: One server-sent event, as an SSE parser gives it.
      type: object
      properties:
        id:
          description: 'The event''s `id`. A snapshot has one only if it opens the stream: the id of the
            last event before it.'
          type: string
        data:
          description: A `StreamMessage`, as JSON.
          type: string
          contentMediaType: application/json
          contentSchema: {$ref: '#/components/schemas/StreamMessage'}
    SettingsChangedEvent:
      description: The host or a new level changed settings. A hand in progress keeps the old ones.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: settings_changed}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        settings:
          description: As they are now, without the `seed`.
          $ref: '#/components/schemas/TableSettings'
        changed:
          type: array
          description: The names of the settings that changed.
          items: {type: string}
      required: [id, type, hand, at, settings, changed]
    ShowForm:
      description: '`ShowRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        cards:
          type: array
          description: Both by default.
          minItems: 1
          maxItems: 2
          items: {$ref: '#/components/schemas/CardInput'}
      additionalProperties: false
    ShowMultipartForm:
      description: '`ShowRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        cards:
          type: array
          description: Both by default.
          minItems: 1
          maxItems: 2
          items: {$ref: '#/components/schemas/CardInput'}
      additionalProperties: false
    ShowRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        cards:
          type: [array, 'null']
          description: Both by default.
          minItems: 1
          maxItems: 2
          items: {$ref: '#/components/schemas/CardInput'}
      additionalProperties: false
      default: {}
    ShownHand:
      description: Hole cards that were turned face up.
      type: object
      properties:
        seat: {type: integer}
        cards:
          type: array
          items: {$ref: '#/components/schemas/Card'}
        best_hand: {$ref: '#/components/schemas/BestHand'}
        second_best_hand:
          description: On the second board, if there is one.
          anyOf:
          - {$ref: '#/components/schemas/BestHand'}
          - {type: 'null'}
      required: [seat, cards, best_hand, second_best_hand]
    Skipped:
      description: A hand, or a file in a zip, that could not be read.
      type: object
      properties:
        file: {type: string}
        line: {type: integer, description: 'Where it starts, counting from 1.'}
        reason: {type: string}
      required: [file, line, reason]
    Solution:
      description: A strategy that is near to equilibrium, at the decision that `line` leads to.
      type: object
      properties:
        ev:
          type: array
          description: Each player's share of the request's `pot`, whatever the line.
          items: {type: number}
        method:
          description: How the first street was solved.
          $ref: '#/components/schemas/SolveMethod'
        exploitability:
          type: [number, 'null']
          description: 'What a perfect opponent would gain, as a share of the pot: the most over the streets
            of the line. Null if `method` is `sampled`.'
        accurate:
          type: boolean
          description: Whether `exploitability` is known to be within `accuracy`.
        iterations: {type: integer, description: On the street of this decision.}
        line:
          type: array
          description: As it was read.
          items: {type: string}
        board:
          type: array
          description: With the cards of the line.
          items: {$ref: '#/components/schemas/Card'}
        pot:
          type: integer
          description: With the bets of the line.
          format: int64
          minimum: 0
        player:
          type: integer
          description: 'Whose decision it is: 0 or 1, as in `ranges`.'
        actions:
          type: array
          items: {$ref: '#/components/schemas/FirstAction'}
        strategy:
          type: object
          description: 'By holding, such as `AsKd`: how often it takes each of the `actions`.'
          additionalProperties:
            type: array
            items: {type: number}
        evs:
          type: object
          description: 'By holding: the chips that each of the `actions` wins from here on. A fold wins
            0, and so does a holding that blocks the whole of the other range.'
          additionalProperties:
            type: array
            items: {type: number}
        ranges:
          type: array
          description: Each holding's weight, times how often it plays the line.
          items: {$ref: '#/components/schemas/Chart'}
      required:
      - ev
      - method
      - exploitability
      - accurate
      - iterations
      - line
      - board
      - pot
      - player
      - actions
      - strategy
      - evs
      - ranges
    SolutionForm:
      description: '`SolutionRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        board:
          type: array
          description: Three to five cards.
          minItems: 3
          maxItems: 5
          items: {$ref: '#/components/schemas/CardInput'}
        pot:
          description: In chips.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        stack:
          description: What the shorter stack has left to bet.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        ranges:
          type: array
          description: Of the first to act, and of the second. Each is text, such as `22+, AJs+, KQo,
            T9s-65s, AsKd:0.5`. In a form, repeat the field.
          minItems: 2
          maxItems: 2
          items: {type: string}
        bets:
          type: array
          description: For every street that has none of its own. Sizes are shares of the pot, above 0,
            and one that is beyond the stack is all-in. By default 0.75.
          minItems: 0
          maxItems: 10
          items: {type: number, minimum: 0, maximum: 1000000000000}
        raises:
          type: array
          description: As shares of the pot after the call. By default nobody raises.
          minItems: 0
          maxItems: 10
          items: {type: number, minimum: 0, maximum: 1000000000000}
        turn_bets:
          type: array
          description: For the turn, in place of `bets`.
          minItems: 0
          maxItems: 10
          items: {type: number, minimum: 0, maximum: 1000000000000}
        river_bets:
          type: array
          description: For the river, in place of `bets`.
          minItems: 0
          maxItems: 10
          items: {type: number, minimum: 0, maximum: 1000000000000}
        accuracy:
          description: The `exploitability` to stop at; 0.005 by default.
          type: number
          minimum: 0
          maximum: 1
        method:
          description: By default `exact`, unless a flop is too large for that.
          $ref: '#/components/schemas/SolveMethod'
        line:
          type: array
          description: 'The actions and cards that lead to the decision to show: `["check", "bet 182",
            "call", "8c"]`. A later street is solved from the ranges that reach it.'
          minItems: 0
          maxItems: 60
          items: {type: string, pattern: '^.{1,40}$'}
      required: [board, pot, stack, ranges]
      additionalProperties: false
    SolutionLock:
      description: Fixes how some holdings play at one decision. The rest is solved around them.
      type: object
      properties:
        line:
          type: [array, 'null']
          description: The way to that decision. By default it is the first.
          minItems: 0
          maxItems: 60
          items: {type: string, pattern: '^.{1,40}$'}
        ranges:
          type: object
          description: 'By action, who takes it and how often: `{"call": "QQ, JJ:0.5"}`.'
          additionalProperties:
            type: [string, 'null']
      required: [ranges]
      additionalProperties: false
    SolutionMultipartForm:
      description: '`SolutionRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        board:
          type: array
          description: Three to five cards.
          minItems: 3
          maxItems: 5
          items: {$ref: '#/components/schemas/CardInput'}
        pot:
          description: In chips.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        stack:
          description: What the shorter stack has left to bet.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        ranges:
          type: array
          description: Of the first to act, and of the second. Each is text, such as `22+, AJs+, KQo,
            T9s-65s, AsKd:0.5`. In a form, repeat the field.
          minItems: 2
          maxItems: 2
          items: {type: string}
        bets:
          type: array
          description: For every street that has none of its own. Sizes are shares of the pot, above 0,
            and one that is beyond the stack is all-in. By default 0.75.
          minItems: 0
          maxItems: 10
          items: {type: number, minimum: 0, maximum: 1000000000000}
        raises:
          type: array
          description: As shares of the pot after the call. By default nobody raises.
          minItems: 0
          maxItems: 10
          items: {type: number, minimum: 0, maximum: 1000000000000}
        turn_bets:
          type: array
          description: For the turn, in place of `bets`.
          minItems: 0
          maxItems: 10
          items: {type: number, minimum: 0, maximum: 1000000000000}
        river_bets:
          type: array
          description: For the river, in place of `bets`.
          minItems: 0
          maxItems: 10
          items: {type: number, minimum: 0, maximum: 1000000000000}
        accuracy:
          description: The `exploitability` to stop at; 0.005 by default.
          type: number
          minimum: 0
          maximum: 1
        method:
          description: By default `exact`, unless a flop is too large for that.
          $ref: '#/components/schemas/SolveMethod'
        line:
          type: array
          description: 'The actions and cards that lead to the decision to show: `["check", "bet 182",
            "call", "8c"]`. A later street is solved from the ranges that reach it.'
          minItems: 0
          maxItems: 60
          items: {type: string, pattern: '^.{1,40}$'}
      required: [board, pot, stack, ranges]
      additionalProperties: false
    SolutionRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        board:
          type: array
          description: Three to five cards.
          minItems: 3
          maxItems: 5
          items: {$ref: '#/components/schemas/CardInput'}
        pot:
          description: In chips.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        stack:
          description: What the shorter stack has left to bet.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        ranges:
          type: array
          description: Of the first to act, and of the second. Each is text, such as `22+, AJs+, KQo,
            T9s-65s, AsKd:0.5`. In a form, repeat the field.
          minItems: 2
          maxItems: 2
          items: {type: string}
        bets:
          type: [array, 'null']
          description: For every street that has none of its own. Sizes are shares of the pot, above 0,
            and one that is beyond the stack is all-in. By default 0.75.
          minItems: 0
          maxItems: 10
          items: {type: number, minimum: 0, maximum: 1000000000000}
        raises:
          type: [array, 'null']
          description: As shares of the pot after the call. By default nobody raises.
          minItems: 0
          maxItems: 10
          items: {type: number, minimum: 0, maximum: 1000000000000}
        turn_bets:
          type: [array, 'null']
          description: For the turn, in place of `bets`.
          minItems: 0
          maxItems: 10
          items: {type: number, minimum: 0, maximum: 1000000000000}
        river_bets:
          type: [array, 'null']
          description: For the river, in place of `bets`.
          minItems: 0
          maxItems: 10
          items: {type: number, minimum: 0, maximum: 1000000000000}
        accuracy:
          description: The `exploitability` to stop at; 0.005 by default.
          type: [number, 'null']
          minimum: 0
          maximum: 1
        method:
          description: By default `exact`, unless a flop is too large for that.
          anyOf:
          - {$ref: '#/components/schemas/SolveMethod'}
          - {type: 'null'}
        line:
          type: [array, 'null']
          description: 'The actions and cards that lead to the decision to show: `["check", "bet 182",
            "call", "8c"]`. A later street is solved from the ranges that reach it.'
          minItems: 0
          maxItems: 60
          items: {type: string, pattern: '^.{1,40}$'}
        locks:
          type: [array, 'null']
          minItems: 0
          maxItems: 50
          items: {$ref: '#/components/schemas/SolutionLock'}
      required: [board, pot, stack, ranges]
      additionalProperties: false
      default:
        board: [Kc, 9h, 7d, 3s, 2c]
        pot: 100
        stack: 100
        ranges: ['KK, 54s', QQ]
        bets: [1]
        raises: []
    SolveMethod:
      description: '`exact` solves every runout. `sampled` solves the first street by holding, and lets
        runouts and holdings that are alike share a strategy after it.'
      type: string
      enum: [exact, sampled]
    SortOrder:
      description: Ascending, or descending.
      type: string
      enum: [asc, desc]
    SourceInput:
      description: Played here, or imported.
      type: string
      enum: [played, imported, all]
    SpotRecommendation:
      description: |-
        The strategy of the player to act.

        From `cards` to `explanation` it is as a `Recommendation`, and null without `cards`. From
        `played` on it is as a `ReviewedDecision`, and null without `played`.
      type: object
      properties:
        turn: {type: integer}
        seat: {type: integer, description: The player to act.}
        position: {$ref: '#/components/schemas/Position'}
        street: {$ref: '#/components/schemas/Street'}
        board:
          type: array
          items: {$ref: '#/components/schemas/Card'}
        pot:
          type: integer
          description: With this round's bets.
          format: int64
          minimum: 0
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/LegalAction'}
        against: {$ref: '#/components/schemas/Against'}
        method: {$ref: '#/components/schemas/CoachMethod'}
        strategy:
          type: array
          description: For every hand that the player may hold here.
          items: {$ref: '#/components/schemas/RangeMove'}
        ranges:
          type: array
          description: For each player who has not folded.
          items: {$ref: '#/components/schemas/AssumedRange'}
        cards:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Card'}
        action:
          anyOf:
          - {$ref: '#/components/schemas/Move'}
          - {type: 'null'}
        options:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Option'}
        exploitability:
          type: [number, 'null']
        margin:
          type: [number, 'null']
        range_equity:
          type: [number, 'null']
          minimum: 0
          maximum: 1
        explanation:
          type: [string, 'null']
        played:
          anyOf:
          - {$ref: '#/components/schemas/Move'}
          - {type: 'null'}
        played_ev:
          type: [number, 'null']
        ev_loss:
          type: [number, 'null']
        grade:
          anyOf:
          - {$ref: '#/components/schemas/Grade'}
          - {type: 'null'}
        note:
          type: [string, 'null']
      required:
      - turn
      - seat
      - position
      - street
      - board
      - pot
      - legal_actions
      - against
      - method
      - strategy
      - ranges
      - cards
      - action
      - options
      - exploitability
      - margin
      - range_equity
      - explanation
      - played
      - played_ev
      - ev_loss
      - grade
      - note
    Standing:
      description: One player's part in a tournament.
      type: object
      properties:
        player_id:
          type: string
          description: The player's `id`. Each computer player has one too.
        name: {type: string}
        kind: {$ref: '#/components/schemas/PlayerKind'}
        style:
          description: Null for a person.
          anyOf:
          - {$ref: '#/components/schemas/Style'}
          - {type: 'null'}
        label:
          type: [string, 'null']
          description: The style in words, such as `Tight aggressive`; null for a person.
        display_name:
          type: string
          description: 'The `name`, with a number if the game has had another like it: `Finn (2)`.'
        stack:
          type: integer
          description: As of their last completed hand.
          format: int64
          minimum: 0
        table_id:
          type: [string, 'null']
          description: Null before the start, and once they have finished.
        seat:
          type: [integer, 'null']
          description: Null whenever `table_id` is.
        entries: {type: integer, description: '1, and one more for each re-entry.'}
        place:
          type: [integer, 'null']
          description: Null while they play. It can change until entry has closed.
        prize:
          type: [integer, 'null']
          description: Null whenever `place` is, and 0 for a place that is not paid.
          format: int64
          minimum: 0
      required:
      - player_id
      - name
      - kind
      - style
      - label
      - display_name
      - stack
      - table_id
      - seat
      - entries
      - place
      - prize
    StandingsPage:
      description: A page of standings.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/Standing'}
      required: [next, items]
    StartingHand:
      description: Your two cards, among the 169 kinds of starting hand.
      type: object
      properties:
        name: {type: string, description: 'Such as `AA`, `KQs` or `72o`.'}
        percentile:
          type: number
          description: The share of starting hands that are at least this strong.
          minimum: 0
          maximum: 1
      required: [name, percentile]
    StartingSeat:
      description: A player as a hand begins.
      type: object
      properties:
        seat: {type: integer, description: Numbered clockwise from 0.}
        player_id:
          type: string
          description: The player's `id`. Each computer player has one too.
        name: {type: string}
        kind: {$ref: '#/components/schemas/PlayerKind'}
        style:
          description: Null for a person.
          anyOf:
          - {$ref: '#/components/schemas/Style'}
          - {type: 'null'}
        label:
          type: [string, 'null']
          description: The style in words, such as `Tight aggressive`; null for a person.
        position: {$ref: '#/components/schemas/Position'}
        stack:
          type: integer
          description: Before antes and blinds.
          format: int64
          minimum: 0
      required: [seat, player_id, name, kind, style, label, position, stack]
    StatsPage:
      description: A page of players' statistics.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/PlayerStats'}
      required: [next, items]
    StreamEnd:
      description: When a stream should end.
      type: string
      enum: [caught_up]
    StreamMessage:
      description: The `data` of one server-sent event.
      oneOf:
      - {$ref: '#/components/schemas/PlayerJoinedEvent'}
      - {$ref: '#/components/schemas/PlayerLeftEvent'}
      - {$ref: '#/components/schemas/SeatChangedEvent'}
      - {$ref: '#/components/schemas/HostChangedEvent'}
      - {$ref: '#/components/schemas/TableClosedEvent'}
      - {$ref: '#/components/schemas/HandStartedEvent'}
      - {$ref: '#/components/schemas/ForcedBetPostedEvent'}
      - {$ref: '#/components/schemas/HoleCardsDealtEvent'}
      - {$ref: '#/components/schemas/PlayerActedEvent'}
      - {$ref: '#/components/schemas/BoardDealtEvent'}
      - {$ref: '#/components/schemas/BetReturnedEvent'}
      - {$ref: '#/components/schemas/HandShownEvent'}
      - {$ref: '#/components/schemas/PotAwardedEvent'}
      - {$ref: '#/components/schemas/HandCompletedEvent'}
      - {$ref: '#/components/schemas/TurnStartedEvent'}
      - {$ref: '#/components/schemas/CardsTabledEvent'}
      - {$ref: '#/components/schemas/SecondBoardDealtEvent'}
      - {$ref: '#/components/schemas/HandMuckedEvent'}
      - {$ref: '#/components/schemas/CardsShownEvent'}
      - {$ref: '#/components/schemas/SettingsChangedEvent'}
      - {$ref: '#/components/schemas/TablePausedEvent'}
      - {$ref: '#/components/schemas/TableResumedEvent'}
      - {$ref: '#/components/schemas/TableClosingEvent'}
      - {$ref: '#/components/schemas/MessagePostedEvent'}
      - {$ref: '#/components/schemas/TableHeldEvent'}
      - {$ref: '#/components/schemas/TableReleasedEvent'}
      - {$ref: '#/components/schemas/TableSnapshot'}
      - {$ref: '#/components/schemas/UnknownEvent'}
      discriminator:
        propertyName: type
        mapping:
          player_joined: '#/components/schemas/PlayerJoinedEvent'
          player_left: '#/components/schemas/PlayerLeftEvent'
          seat_changed: '#/components/schemas/SeatChangedEvent'
          host_changed: '#/components/schemas/HostChangedEvent'
          table_closed: '#/components/schemas/TableClosedEvent'
          hand_started: '#/components/schemas/HandStartedEvent'
          forced_bet_posted: '#/components/schemas/ForcedBetPostedEvent'
          hole_cards_dealt: '#/components/schemas/HoleCardsDealtEvent'
          player_acted: '#/components/schemas/PlayerActedEvent'
          board_dealt: '#/components/schemas/BoardDealtEvent'
          bet_returned: '#/components/schemas/BetReturnedEvent'
          hand_shown: '#/components/schemas/HandShownEvent'
          pot_awarded: '#/components/schemas/PotAwardedEvent'
          hand_completed: '#/components/schemas/HandCompletedEvent'
          turn_started: '#/components/schemas/TurnStartedEvent'
          cards_tabled: '#/components/schemas/CardsTabledEvent'
          second_board_dealt: '#/components/schemas/SecondBoardDealtEvent'
          hand_mucked: '#/components/schemas/HandMuckedEvent'
          cards_shown: '#/components/schemas/CardsShownEvent'
          settings_changed: '#/components/schemas/SettingsChangedEvent'
          table_paused: '#/components/schemas/TablePausedEvent'
          table_resumed: '#/components/schemas/TableResumedEvent'
          table_closing: '#/components/schemas/TableClosingEvent'
          message_posted: '#/components/schemas/MessagePostedEvent'
          table_held: '#/components/schemas/TableHeldEvent'
          table_released: '#/components/schemas/TableReleasedEvent'
          snapshot: '#/components/schemas/TableSnapshot'
          UnknownEvent: '#/components/schemas/UnknownEvent'
    Street:
      description: A betting round.
      type: string
      enum: [preflop, flop, turn, river]
    Structure:
      description: The betting structure of one hand. One of `no_limit`, `pot_limit`, `fixed_limit`; more
        may be added.
      type: string
      x-extensible-enum: [no_limit, pot_limit, fixed_limit]
      if: {$ref: '#/components/schemas/KnownStructure'}
      else: {description: A value that was added after this contract.}
    StructureInput:
      description: The values of `Structure` that can be asked for.
      type: string
      enum: [no_limit, pot_limit, fixed_limit]
    Style:
      description: How a computer player plays. One of `tight_aggressive`, `tight_passive`, `loose_aggressive`,
        `loose_passive`, `expert`, `shark`; more may be added.
      type: string
      x-extensible-enum:
      - tight_aggressive
      - tight_passive
      - loose_aggressive
      - loose_passive
      - expert
      - shark
      if: {$ref: '#/components/schemas/KnownStyle'}
      else: {description: A value that was added after this contract.}
    StyleInput:
      description: The values of `Style` that can be asked for.
      type: string
      enum:
      - tight_aggressive
      - tight_passive
      - loose_aggressive
      - loose_passive
      - expert
      - shark
    Table:
      description: Everything needed to draw the screen, as you may see it.
      type: object
      properties:
        id: {type: string}
        tournament_id:
          type: [string, 'null']
          description: Null for a cash table.
        counted:
          type: boolean
          description: 'Whether it goes into its club''s standings when it closes. The first deal fixes
            this. At a tournament''s table it is false: see the tournament''s.'
        status: {$ref: '#/components/schemas/TableStatus'}
        closed_reason:
          description: Null while the table is open.
          anyOf:
          - {$ref: '#/components/schemas/ClosedReason'}
          - {type: 'null'}
        created_at: {type: string, format: date-time}
        ended_at:
          description: When it closed. Null while it is open.
          type: [string, 'null']
          format: date-time
        closing: {type: boolean, description: It will close when this hand ends.}
        paused: {type: boolean, description: 'Clocks are stopped, and no hand is dealt.'}
        waiting:
          type: boolean
          description: 'In a tournament: it waits for players, or for other tables'' hands.'
        anyone_resumes_at:
          description: If paused, when any seated player may resume.
          type: [string, 'null']
          format: date-time
        stakes: {type: string, description: 'In words, such as `5/10 No-Limit`.'}
        settings: {$ref: '#/components/schemas/TableSettings'}
        host_id: {type: string}
        invite:
          type: [string, 'null']
          description: Lets others watch or join. Null unless you are seated.
        last_event_id:
          type: integer
          description: The last event that this view reflects. Send it as `after`.
        seats:
          type: array
          description: The occupied seats, in order. Look one up by `seat`, not by index, and match it
            to a hand's by `player_id`, since a seat may have a new player.
          items: {$ref: '#/components/schemas/Seat'}
        open_seats:
          type: integer
          description: The free seats, and those that computer players would give up.
        you:
          description: Null unless you are seated.
          anyOf:
          - {$ref: '#/components/schemas/OwnSeat'}
          - {type: 'null'}
        next_hand:
          description: Null once the table is closed.
          anyOf:
          - {$ref: '#/components/schemas/NextHand'}
          - {type: 'null'}
        hand:
          description: The latest hand, complete or not.
          anyOf:
          - {$ref: '#/components/schemas/Hand'}
          - {type: 'null'}
      required:
      - id
      - tournament_id
      - counted
      - status
      - closed_reason
      - created_at
      - ended_at
      - closing
      - paused
      - waiting
      - anyone_resumes_at
      - stakes
      - settings
      - host_id
      - invite
      - last_event_id
      - seats
      - open_seats
      - you
      - next_hand
      - hand
    TableChangeForm:
      description: '`TableChangeRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: The name that players see.
          type: string
          maxLength: 40
          pattern: ^$|^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        size:
          description: The number of seats. It can't be changed, so only its present value is accepted.
          type: integer
          minimum: 2
          maximum: 10
        bots:
          description: The number of computer players at the opening. It can't be changed, so only its
            present value is accepted.
          type: integer
          minimum: 0
          maximum: 9
        bot_styles:
          type: array
          description: The styles of the computer players at the opening, in seat order. It can't be changed,
            so only its present value is accepted.
          minItems: 0
          maxItems: 9
          items: {$ref: '#/components/schemas/StyleInput'}
        structure:
          description: The betting structure, where `mixed` alternates no-limit and fixed-limit.
          $ref: '#/components/schemas/TableStructureInput'
        small_blind:
          description: The small blind, in chips.
          type: integer
          minimum: 1
          maximum: 1000000000
        big_blind:
          description: The big blind, in chips.
          type: integer
          minimum: 1
          maximum: 1000000000
        ante:
          description: The ante, in chips. Null switches it off.
          type: integer
          minimum: 0
          maximum: 1000000000
        ante_by:
          description: Whether every player pays the ante, or the big blind pays one for the table.
          $ref: '#/components/schemas/AnteByInput'
        starting_stack:
          description: The usual buy-in, in chips.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        min_buy_in:
          description: The smallest buy-in.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        max_buy_in:
          description: The largest buy-in, and the most that a rebuy can reach.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        mixed_hands:
          description: At a mixed table, the hands before the structure changes. Null switches it off.
          type: integer
          minimum: 1
          maximum: 10000
        limit_small_blind:
          description: At a mixed table, the small blind of fixed-limit hands.
          type: integer
          minimum: 1
          maximum: 1000000000
        limit_big_blind:
          description: At a mixed table, the big blind of fixed-limit hands.
          type: integer
          minimum: 1
          maximum: 1000000000
        visibility:
          description: Whether it is in the lobby, or needs its `invite`. It can't be changed, so only
            its present value is accepted.
          $ref: '#/components/schemas/Visibility'
        rebuys:
          description: Whether players may add to their stacks. Null switches it off.
          type: boolean
        missed_blinds:
          description: Whether players must post blinds they missed. Null switches it off.
          type: boolean
        straddles:
          description: Whether a seat may choose to `straddle`. Null switches it off.
          type: boolean
        mucking:
          description: Whether a beaten hand may stay hidden at a showdown. Null switches it off.
          type: boolean
        run_it_twice:
          description: Whether an all-in may have two boards. Null switches it off.
          type: boolean
        bots_give_way:
          description: Whether a computer player gives up its seat to a person at a full table. Null switches
            it off.
          type: boolean
        chat:
          description: Whether seated players may post messages. Null switches it off.
          type: boolean
        live_coach:
          description: Whether the coach answers during a hand against other people. Null switches it
            off.
          type: boolean
        turn_seconds:
          description: The time to act. Null switches it off.
          type: integer
          minimum: 1
          maximum: 86400
        time_bank_seconds:
          description: Each person's extra time, used once `turn_seconds` run out. Null switches it off.
          type: integer
          minimum: 1
          maximum: 86400
        auto_deal_seconds:
          description: The pause before the next hand is dealt automatically. Null switches it off.
          type: integer
          minimum: 0
          maximum: 86400
        sandbox:
          description: Whether a `seed` and scripted deals are allowed. It can't be changed, so only its
            present value is accepted.
          type: boolean
        seed:
          description: In a sandbox, the number that decides the cards and the computer players' choices.
            It can't be changed, so only its present value is accepted.
          type: integer
          format: int64
          minimum: -9007199254740991
          maximum: 9007199254740991
        club_id:
          description: The club whose game this is. It can't be changed, so only its present value is
            accepted.
          type: string
          pattern: ^$|^[!-~]{1,64}$
        host_id:
          description: Make this seated person the host.
          type: string
          pattern: ^$|^[!-~]{1,64}$
        paused:
          description: While paused, clocks stop and no hand is dealt. Players can still act.
          type: boolean
      additionalProperties: false
    TableChangeMultipartForm:
      description: '`TableChangeRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: The name that players see.
          type: string
          maxLength: 40
          pattern: ^$|^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        size:
          description: The number of seats. It can't be changed, so only its present value is accepted.
          type: integer
          minimum: 2
          maximum: 10
        bots:
          description: The number of computer players at the opening. It can't be changed, so only its
            present value is accepted.
          type: integer
          minimum: 0
          maximum: 9
        bot_styles:
          type: array
          description: The styles of the computer players at the opening, in seat order. It can't be changed,
            so only its present value is accepted.
          minItems: 0
          maxItems: 9
          items: {$ref: '#/components/schemas/StyleInput'}
        structure:
          description: The betting structure, where `mixed` alternates no-limit and fixed-limit.
          $ref: '#/components/schemas/TableStructureInput'
        small_blind:
          description: The small blind, in chips.
          type: integer
          minimum: 1
          maximum: 1000000000
        big_blind:
          description: The big blind, in chips.
          type: integer
          minimum: 1
          maximum: 1000000000
        ante:
          description: The ante, in chips. Null switches it off.
          type: integer
          minimum: 0
          maximum: 1000000000
        ante_by:
          description: Whether every player pays the ante, or the big blind pays one for the table.
          $ref: '#/components/schemas/AnteByInput'
        starting_stack:
          description: The usual buy-in, in chips.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        min_buy_in:
          description: The smallest buy-in.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        max_buy_in:
          description: The largest buy-in, and the most that a rebuy can reach.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        mixed_hands:
          description: At a mixed table, the hands before the structure changes. Null switches it off.
          type: integer
          minimum: 1
          maximum: 10000
        limit_small_blind:
          description: At a mixed table, the small blind of fixed-limit hands.
          type: integer
          minimum: 1
          maximum: 1000000000
        limit_big_blind:
          description: At a mixed table, the big blind of fixed-limit hands.
          type: integer
          minimum: 1
          maximum: 1000000000
        visibility:
          description: Whether it is in the lobby, or needs its `invite`. It can't be changed, so only
            its present value is accepted.
          $ref: '#/components/schemas/Visibility'
        rebuys:
          description: Whether players may add to their stacks. Null switches it off.
          type: boolean
        missed_blinds:
          description: Whether players must post blinds they missed. Null switches it off.
          type: boolean
        straddles:
          description: Whether a seat may choose to `straddle`. Null switches it off.
          type: boolean
        mucking:
          description: Whether a beaten hand may stay hidden at a showdown. Null switches it off.
          type: boolean
        run_it_twice:
          description: Whether an all-in may have two boards. Null switches it off.
          type: boolean
        bots_give_way:
          description: Whether a computer player gives up its seat to a person at a full table. Null switches
            it off.
          type: boolean
        chat:
          description: Whether seated players may post messages. Null switches it off.
          type: boolean
        live_coach:
          description: Whether the coach answers during a hand against other people. Null switches it
            off.
          type: boolean
        turn_seconds:
          description: The time to act. Null switches it off.
          type: integer
          minimum: 1
          maximum: 86400
        time_bank_seconds:
          description: Each person's extra time, used once `turn_seconds` run out. Null switches it off.
          type: integer
          minimum: 1
          maximum: 86400
        auto_deal_seconds:
          description: The pause before the next hand is dealt automatically. Null switches it off.
          type: integer
          minimum: 0
          maximum: 86400
        sandbox:
          description: Whether a `seed` and scripted deals are allowed. It can't be changed, so only its
            present value is accepted.
          type: boolean
        seed:
          description: In a sandbox, the number that decides the cards and the computer players' choices.
            It can't be changed, so only its present value is accepted.
          type: integer
          format: int64
          minimum: -9007199254740991
          maximum: 9007199254740991
        club_id:
          description: The club whose game this is. It can't be changed, so only its present value is
            accepted.
          type: string
          pattern: ^$|^[!-~]{1,64}$
        host_id:
          description: Make this seated person the host.
          type: string
          pattern: ^$|^[!-~]{1,64}$
        paused:
          description: While paused, clocks stop and no hand is dealt. Players can still act.
          type: boolean
      additionalProperties: false
    TableChangeRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        name:
          description: The name that players see.
          type: [string, 'null']
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        size:
          description: The number of seats. It can't be changed, so only its present value is accepted.
          type: [integer, 'null']
          minimum: 2
          maximum: 10
        bots:
          description: The number of computer players at the opening. It can't be changed, so only its
            present value is accepted.
          type: [integer, 'null']
          minimum: 0
          maximum: 9
        bot_styles:
          type: [array, 'null']
          description: The styles of the computer players at the opening, in seat order. It can't be changed,
            so only its present value is accepted.
          minItems: 0
          maxItems: 9
          items:
            anyOf:
            - {$ref: '#/components/schemas/StyleInput'}
            - type: string
              pattern: ^(tight_aggressive|tight_passive|loose_aggressive|loose_passive|expert|shark)$
        structure:
          description: The betting structure, where `mixed` alternates no-limit and fixed-limit.
          anyOf:
          - {$ref: '#/components/schemas/TableStructureInput'}
          - {type: 'null'}
          - {type: string, pattern: ^(no_limit|pot_limit|fixed_limit|mixed)$}
        small_blind:
          description: The small blind, in chips.
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
        big_blind:
          description: The big blind, in chips.
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
        ante:
          description: The ante, in chips. Null switches it off.
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000000
        ante_by:
          description: Whether every player pays the ante, or the big blind pays one for the table.
          anyOf:
          - {$ref: '#/components/schemas/AnteByInput'}
          - {type: 'null'}
          - {type: string, pattern: ^(everyone|big_blind)$}
        starting_stack:
          description: The usual buy-in, in chips.
          type: [integer, 'null']
          format: int64
          minimum: 1
          maximum: 1000000000000
        min_buy_in:
          description: The smallest buy-in.
          type: [integer, 'null']
          format: int64
          minimum: 1
          maximum: 1000000000000
        max_buy_in:
          description: The largest buy-in, and the most that a rebuy can reach.
          type: [integer, 'null']
          format: int64
          minimum: 1
          maximum: 1000000000000
        mixed_hands:
          description: At a mixed table, the hands before the structure changes. Null switches it off.
          type: [integer, 'null']
          minimum: 1
          maximum: 10000
        limit_small_blind:
          description: At a mixed table, the small blind of fixed-limit hands.
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
        limit_big_blind:
          description: At a mixed table, the big blind of fixed-limit hands.
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
        visibility:
          description: Whether it is in the lobby, or needs its `invite`. It can't be changed, so only
            its present value is accepted.
          anyOf:
          - {$ref: '#/components/schemas/Visibility'}
          - {type: 'null'}
        rebuys:
          description: Whether players may add to their stacks. Null switches it off.
          type: [boolean, 'null']
        missed_blinds:
          description: Whether players must post blinds they missed. Null switches it off.
          type: [boolean, 'null']
        straddles:
          description: Whether a seat may choose to `straddle`. Null switches it off.
          type: [boolean, 'null']
        mucking:
          description: Whether a beaten hand may stay hidden at a showdown. Null switches it off.
          type: [boolean, 'null']
        run_it_twice:
          description: Whether an all-in may have two boards. Null switches it off.
          type: [boolean, 'null']
        bots_give_way:
          description: Whether a computer player gives up its seat to a person at a full table. Null switches
            it off.
          type: [boolean, 'null']
        chat:
          description: Whether seated players may post messages. Null switches it off.
          type: [boolean, 'null']
        live_coach:
          description: Whether the coach answers during a hand against other people. Null switches it
            off.
          type: [boolean, 'null']
        turn_seconds:
          description: The time to act. Null switches it off.
          type: [integer, 'null']
          minimum: 1
          maximum: 86400
        time_bank_seconds:
          description: Each person's extra time, used once `turn_seconds` run out. Null switches it off.
          type: [integer, 'null']
          minimum: 1
          maximum: 86400
        auto_deal_seconds:
          description: The pause before the next hand is dealt automatically. Null switches it off.
          type: [integer, 'null']
          minimum: 0
          maximum: 86400
        sandbox:
          description: Whether a `seed` and scripted deals are allowed. It can't be changed, so only its
            present value is accepted.
          type: [boolean, 'null']
        seed:
          description: In a sandbox, the number that decides the cards and the computer players' choices.
            It can't be changed, so only its present value is accepted.
          type: [integer, 'null']
          format: int64
          minimum: -9007199254740991
          maximum: 9007199254740991
        club_id:
          description: The club whose game this is. It can't be changed, so only its present value is
            accepted.
          type: [string, 'null']
          pattern: ^[!-~]{1,64}$
        host_id:
          description: Make this seated person the host.
          type: [string, 'null']
          pattern: ^[!-~]{1,64}$
        paused:
          description: While paused, clocks stop and no hand is dealt. Players can still act.
          type: [boolean, 'null']
      additionalProperties: false
      default: {}
    TableClosedEvent:
      description: The table closed. This is its last event.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: table_closed}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        reason: {$ref: '#/components/schemas/ClosedReason'}
      required: [id, type, hand, at, reason]
    TableClosingEvent:
      description: The table will close when this hand ends.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: table_closing}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
      required: [id, type, hand, at]
    TableForm:
      description: '`TableRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: The name that players see. One is made up by default.
          type: string
          maxLength: 40
          pattern: ^$|^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        size:
          description: The number of seats. 6 by default.
          type: integer
          minimum: 2
          maximum: 10
        bots:
          description: The number of computer players at the opening. They take the highest seats, and
            by default every seat but yours.
          type: integer
          minimum: 0
          maximum: 9
        bot_styles:
          type: array
          description: The styles of the computer players at the opening, in seat order. Without `bots`,
            it also sets their number. By default they are random, and never `expert` or `shark`.
          minItems: 0
          maxItems: 9
          items: {$ref: '#/components/schemas/StyleInput'}
        structure:
          description: The betting structure, where `mixed` alternates no-limit and fixed-limit. `no_limit`
            by default.
          $ref: '#/components/schemas/TableStructureInput'
        small_blind:
          description: The small blind, in chips. Half the big blind by default, or 5 if neither is given.
          type: integer
          minimum: 1
          maximum: 1000000000
        big_blind:
          description: The big blind, in chips. Twice the small blind by default.
          type: integer
          minimum: 1
          maximum: 1000000000
        ante:
          description: The ante, in chips. 0 by default.
          type: integer
          minimum: 0
          maximum: 1000000000
        ante_by:
          description: Whether every player pays the ante, or the big blind pays one for the table. `everyone`
            by default.
          $ref: '#/components/schemas/AnteByInput'
        starting_stack:
          description: The usual buy-in, in chips. 100 big blinds by default.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        min_buy_in:
          description: The smallest buy-in. `starting_stack` by default.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        max_buy_in:
          description: The largest buy-in, and the most that a rebuy can reach. `starting_stack` by default.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        mixed_hands:
          description: At a mixed table, the hands before the structure changes. One orbit by default.
          type: integer
          minimum: 1
          maximum: 10000
        limit_small_blind:
          description: At a mixed table, the small blind of fixed-limit hands. Twice `small_blind` by
            default.
          type: integer
          minimum: 1
          maximum: 1000000000
        limit_big_blind:
          description: At a mixed table, the big blind of fixed-limit hands. Twice `big_blind` by default.
          type: integer
          minimum: 1
          maximum: 1000000000
        visibility:
          description: Whether it is in the lobby, or needs its `invite`. `private` by default.
          $ref: '#/components/schemas/Visibility'
        rebuys:
          description: Whether players may add to their stacks. False by default.
          type: boolean
        missed_blinds:
          description: Whether players must post blinds they missed. False by default.
          type: boolean
        straddles:
          description: Whether a seat may choose to `straddle`. False by default.
          type: boolean
        mucking:
          description: Whether a beaten hand may stay hidden at a showdown. False by default.
          type: boolean
        run_it_twice:
          description: Whether an all-in may have two boards. False by default.
          type: boolean
        bots_give_way:
          description: Whether a computer player gives up its seat to a person at a full table. By default,
            true at a private table.
          type: boolean
        chat:
          description: Whether seated players may post messages. True by default.
          type: boolean
        live_coach:
          description: Whether the coach answers during a hand against other people. False by default.
          type: boolean
        turn_seconds:
          description: The time to act. By default there is no clock.
          type: integer
          minimum: 1
          maximum: 86400
        time_bank_seconds:
          description: Each person's extra time, used once `turn_seconds` run out. It refills by a second
            a hand. By default there is none.
          type: integer
          minimum: 1
          maximum: 86400
        auto_deal_seconds:
          description: The pause before the next hand is dealt automatically. By default someone has to
            deal.
          type: integer
          minimum: 0
          maximum: 86400
        sandbox:
          description: Whether a `seed` and scripted deals are allowed. False by default.
          type: boolean
        seed:
          description: In a sandbox, the number that decides the cards and the computer players' choices.
          type: integer
          format: int64
          minimum: -9007199254740991
          maximum: 9007199254740991
        club_id:
          description: The club whose game this is. Its members need no invite, its admins have the host's
            controls, and `bots` is 0 by default. You have to be a member.
          type: string
          pattern: ^$|^[!-~]{1,64}$
      additionalProperties: false
    TableHeldEvent:
      description: The table has to wait for its tournament before it deals again.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: table_held}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
      required: [id, type, hand, at]
    TableMultipartForm:
      description: '`TableRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: The name that players see. One is made up by default.
          type: string
          maxLength: 40
          pattern: ^$|^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        size:
          description: The number of seats. 6 by default.
          type: integer
          minimum: 2
          maximum: 10
        bots:
          description: The number of computer players at the opening. They take the highest seats, and
            by default every seat but yours.
          type: integer
          minimum: 0
          maximum: 9
        bot_styles:
          type: array
          description: The styles of the computer players at the opening, in seat order. Without `bots`,
            it also sets their number. By default they are random, and never `expert` or `shark`.
          minItems: 0
          maxItems: 9
          items: {$ref: '#/components/schemas/StyleInput'}
        structure:
          description: The betting structure, where `mixed` alternates no-limit and fixed-limit. `no_limit`
            by default.
          $ref: '#/components/schemas/TableStructureInput'
        small_blind:
          description: The small blind, in chips. Half the big blind by default, or 5 if neither is given.
          type: integer
          minimum: 1
          maximum: 1000000000
        big_blind:
          description: The big blind, in chips. Twice the small blind by default.
          type: integer
          minimum: 1
          maximum: 1000000000
        ante:
          description: The ante, in chips. 0 by default.
          type: integer
          minimum: 0
          maximum: 1000000000
        ante_by:
          description: Whether every player pays the ante, or the big blind pays one for the table. `everyone`
            by default.
          $ref: '#/components/schemas/AnteByInput'
        starting_stack:
          description: The usual buy-in, in chips. 100 big blinds by default.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        min_buy_in:
          description: The smallest buy-in. `starting_stack` by default.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        max_buy_in:
          description: The largest buy-in, and the most that a rebuy can reach. `starting_stack` by default.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000
        mixed_hands:
          description: At a mixed table, the hands before the structure changes. One orbit by default.
          type: integer
          minimum: 1
          maximum: 10000
        limit_small_blind:
          description: At a mixed table, the small blind of fixed-limit hands. Twice `small_blind` by
            default.
          type: integer
          minimum: 1
          maximum: 1000000000
        limit_big_blind:
          description: At a mixed table, the big blind of fixed-limit hands. Twice `big_blind` by default.
          type: integer
          minimum: 1
          maximum: 1000000000
        visibility:
          description: Whether it is in the lobby, or needs its `invite`. `private` by default.
          $ref: '#/components/schemas/Visibility'
        rebuys:
          description: Whether players may add to their stacks. False by default.
          type: boolean
        missed_blinds:
          description: Whether players must post blinds they missed. False by default.
          type: boolean
        straddles:
          description: Whether a seat may choose to `straddle`. False by default.
          type: boolean
        mucking:
          description: Whether a beaten hand may stay hidden at a showdown. False by default.
          type: boolean
        run_it_twice:
          description: Whether an all-in may have two boards. False by default.
          type: boolean
        bots_give_way:
          description: Whether a computer player gives up its seat to a person at a full table. By default,
            true at a private table.
          type: boolean
        chat:
          description: Whether seated players may post messages. True by default.
          type: boolean
        live_coach:
          description: Whether the coach answers during a hand against other people. False by default.
          type: boolean
        turn_seconds:
          description: The time to act. By default there is no clock.
          type: integer
          minimum: 1
          maximum: 86400
        time_bank_seconds:
          description: Each person's extra time, used once `turn_seconds` run out. It refills by a second
            a hand. By default there is none.
          type: integer
          minimum: 1
          maximum: 86400
        auto_deal_seconds:
          description: The pause before the next hand is dealt automatically. By default someone has to
            deal.
          type: integer
          minimum: 0
          maximum: 86400
        sandbox:
          description: Whether a `seed` and scripted deals are allowed. False by default.
          type: boolean
        seed:
          description: In a sandbox, the number that decides the cards and the computer players' choices.
          type: integer
          format: int64
          minimum: -9007199254740991
          maximum: 9007199254740991
        club_id:
          description: The club whose game this is. Its members need no invite, its admins have the host's
            controls, and `bots` is 0 by default. You have to be a member.
          type: string
          pattern: ^$|^[!-~]{1,64}$
      additionalProperties: false
    TablePage:
      description: A page of tables.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/TableSummary'}
      required: [next, items]
    TablePausedEvent:
      description: The table was paused.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: table_paused}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
      required: [id, type, hand, at]
    TableReleasedEvent:
      description: The tournament lets the table deal again.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: table_released}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
      required: [id, type, hand, at]
    TableRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        name:
          description: The name that players see. One is made up by default.
          type: [string, 'null']
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        size:
          description: The number of seats. 6 by default.
          type: [integer, 'null']
          minimum: 2
          maximum: 10
        bots:
          description: The number of computer players at the opening. They take the highest seats, and
            by default every seat but yours.
          type: [integer, 'null']
          minimum: 0
          maximum: 9
        bot_styles:
          type: [array, 'null']
          description: The styles of the computer players at the opening, in seat order. Without `bots`,
            it also sets their number. By default they are random, and never `expert` or `shark`.
          minItems: 0
          maxItems: 9
          items: {$ref: '#/components/schemas/StyleInput'}
        structure:
          description: The betting structure, where `mixed` alternates no-limit and fixed-limit. `no_limit`
            by default.
          anyOf:
          - {$ref: '#/components/schemas/TableStructureInput'}
          - {type: 'null'}
        small_blind:
          description: The small blind, in chips. Half the big blind by default, or 5 if neither is given.
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
        big_blind:
          description: The big blind, in chips. Twice the small blind by default.
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
        ante:
          description: The ante, in chips. 0 by default.
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000000
        ante_by:
          description: Whether every player pays the ante, or the big blind pays one for the table. `everyone`
            by default.
          anyOf:
          - {$ref: '#/components/schemas/AnteByInput'}
          - {type: 'null'}
        starting_stack:
          description: The usual buy-in, in chips. 100 big blinds by default.
          type: [integer, 'null']
          format: int64
          minimum: 1
          maximum: 1000000000000
        min_buy_in:
          description: The smallest buy-in. `starting_stack` by default.
          type: [integer, 'null']
          format: int64
          minimum: 1
          maximum: 1000000000000
        max_buy_in:
          description: The largest buy-in, and the most that a rebuy can reach. `starting_stack` by default.
          type: [integer, 'null']
          format: int64
          minimum: 1
          maximum: 1000000000000
        mixed_hands:
          description: At a mixed table, the hands before the structure changes. One orbit by default.
          type: [integer, 'null']
          minimum: 1
          maximum: 10000
        limit_small_blind:
          description: At a mixed table, the small blind of fixed-limit hands. Twice `small_blind` by
            default.
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
        limit_big_blind:
          description: At a mixed table, the big blind of fixed-limit hands. Twice `big_blind` by default.
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
        visibility:
          description: Whether it is in the lobby, or needs its `invite`. `private` by default.
          anyOf:
          - {$ref: '#/components/schemas/Visibility'}
          - {type: 'null'}
        rebuys:
          description: Whether players may add to their stacks. False by default.
          type: [boolean, 'null']
        missed_blinds:
          description: Whether players must post blinds they missed. False by default.
          type: [boolean, 'null']
        straddles:
          description: Whether a seat may choose to `straddle`. False by default.
          type: [boolean, 'null']
        mucking:
          description: Whether a beaten hand may stay hidden at a showdown. False by default.
          type: [boolean, 'null']
        run_it_twice:
          description: Whether an all-in may have two boards. False by default.
          type: [boolean, 'null']
        bots_give_way:
          description: Whether a computer player gives up its seat to a person at a full table. By default,
            true at a private table.
          type: [boolean, 'null']
        chat:
          description: Whether seated players may post messages. True by default.
          type: [boolean, 'null']
        live_coach:
          description: Whether the coach answers during a hand against other people. False by default.
          type: [boolean, 'null']
        turn_seconds:
          description: The time to act. By default there is no clock.
          type: [integer, 'null']
          minimum: 1
          maximum: 86400
        time_bank_seconds:
          description: Each person's extra time, used once `turn_seconds` run out. It refills by a second
            a hand. By default there is none.
          type: [integer, 'null']
          minimum: 1
          maximum: 86400
        auto_deal_seconds:
          description: The pause before the next hand is dealt automatically. By default someone has to
            deal.
          type: [integer, 'null']
          minimum: 0
          maximum: 86400
        sandbox:
          description: Whether a `seed` and scripted deals are allowed. False by default.
          type: [boolean, 'null']
        seed:
          description: In a sandbox, the number that decides the cards and the computer players' choices.
          type: [integer, 'null']
          format: int64
          minimum: -9007199254740991
          maximum: 9007199254740991
        club_id:
          description: The club whose game this is. Its members need no invite, its admins have the host's
            controls, and `bots` is 0 by default. You have to be a member.
          type: [string, 'null']
          pattern: ^[!-~]{1,64}$
      additionalProperties: false
      default: {}
    TableResumedEvent:
      description: The pause ended.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: table_resumed}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
      required: [id, type, hand, at]
    TableSettings:
      description: How a table was set up, with every default filled in.
      type: object
      properties:
        name: {type: string, description: The name that players see.}
        size: {type: integer, description: The number of seats.}
        bots:
          type: integer
          description: The number of computer players at the opening.
        bot_styles:
          type: array
          description: The styles of the computer players at the opening, in seat order. `seats` has the
            current ones.
          items: {$ref: '#/components/schemas/Style'}
        structure:
          description: The betting structure, where `mixed` alternates no-limit and fixed-limit.
          $ref: '#/components/schemas/TableStructure'
        small_blind:
          type: integer
          format: int64
          minimum: 0
          description: The small blind, in chips.
        big_blind:
          type: integer
          format: int64
          minimum: 0
          description: The big blind, in chips.
        ante:
          type: integer
          format: int64
          minimum: 0
          description: The ante, in chips.
        ante_by:
          description: Whether every player pays the ante, or the big blind pays one for the table.
          $ref: '#/components/schemas/AnteBy'
        starting_stack:
          type: integer
          format: int64
          minimum: 0
          description: The usual buy-in, in chips.
        min_buy_in:
          type: integer
          format: int64
          minimum: 0
          description: The smallest buy-in.
        max_buy_in:
          type: integer
          format: int64
          minimum: 0
          description: The largest buy-in, and the most that a rebuy can reach.
        mixed_hands:
          type: [integer, 'null']
          description: At a mixed table, the hands before the structure changes. Null for one orbit, or
            if the table is not mixed.
        limit_small_blind:
          type: [integer, 'null']
          description: At a mixed table, the small blind of fixed-limit hands. Null unless the table is
            mixed.
          format: int64
          minimum: 0
        limit_big_blind:
          type: [integer, 'null']
          description: At a mixed table, the big blind of fixed-limit hands. Null unless the table is
            mixed.
          format: int64
          minimum: 0
        visibility:
          description: Whether it is in the lobby, or needs its `invite`.
          $ref: '#/components/schemas/Visibility'
        rebuys: {type: boolean, description: Whether players may add to their stacks.}
        missed_blinds:
          type: boolean
          description: Whether players must post blinds they missed.
        straddles: {type: boolean, description: Whether a seat may choose to `straddle`.}
        mucking:
          type: boolean
          description: Whether a beaten hand may stay hidden at a showdown.
        run_it_twice: {type: boolean, description: Whether an all-in may have two boards.}
        bots_give_way:
          type: boolean
          description: Whether a computer player gives up its seat to a person at a full table.
        chat: {type: boolean, description: Whether seated players may post messages.}
        live_coach:
          type: boolean
          description: Whether the coach answers during a hand against other people.
        turn_seconds:
          type: [integer, 'null']
          description: The time to act. Null with no clock.
        time_bank_seconds:
          type: [integer, 'null']
          description: Each person's extra time, used once `turn_seconds` run out. Null with no time bank.
        auto_deal_seconds:
          type: [integer, 'null']
          description: The pause before the next hand is dealt automatically. Null if someone has to deal.
        sandbox:
          type: boolean
          description: Whether a `seed` and scripted deals are allowed.
        seed:
          type: [integer, 'null']
          description: In a sandbox, the number that decides the cards and the computer players' choices.
            Only the host sees it.
          format: int64
        club_id:
          type: [string, 'null']
          description: The club whose game this is.
      required:
      - name
      - size
      - bots
      - bot_styles
      - structure
      - small_blind
      - big_blind
      - ante
      - ante_by
      - starting_stack
      - min_buy_in
      - max_buy_in
      - mixed_hands
      - limit_small_blind
      - limit_big_blind
      - visibility
      - rebuys
      - missed_blinds
      - straddles
      - mucking
      - run_it_twice
      - bots_give_way
      - chat
      - live_coach
      - turn_seconds
      - time_bank_seconds
      - auto_deal_seconds
      - sandbox
      - seed
      - club_id
    TableSnapshot:
      description: The table's current state, sent after each run of events.
      type: object
      properties:
        type: {type: string, const: snapshot}
        table: {$ref: '#/components/schemas/Table'}
      required: [type, table]
    TableStatus:
      description: A closed table can only be read.
      type: string
      enum: [open, closed]
    TableStructure:
      description: The betting structure of a table. One of `no_limit`, `pot_limit`, `fixed_limit`, `mixed`;
        more may be added.
      type: string
      x-extensible-enum: [no_limit, pot_limit, fixed_limit, mixed]
      if: {$ref: '#/components/schemas/KnownTableStructure'}
      else: {description: A value that was added after this contract.}
    TableStructureInput:
      description: The values of `TableStructure` that can be asked for.
      type: string
      enum: [no_limit, pot_limit, fixed_limit, mixed]
    TableSummary:
      description: A table without its hand, as lists show it.
      type: object
      properties:
        id: {type: string}
        tournament_id:
          type: [string, 'null']
          description: Null for a cash table.
        counted:
          type: boolean
          description: 'Whether it goes into its club''s standings when it closes. The first deal fixes
            this. At a tournament''s table it is false: see the tournament''s.'
        status: {$ref: '#/components/schemas/TableStatus'}
        closed_reason:
          description: Null while the table is open.
          anyOf:
          - {$ref: '#/components/schemas/ClosedReason'}
          - {type: 'null'}
        created_at: {type: string, format: date-time}
        ended_at:
          description: When it closed. Null while it is open.
          type: [string, 'null']
          format: date-time
        closing: {type: boolean, description: It will close when this hand ends.}
        paused: {type: boolean, description: 'Clocks are stopped, and no hand is dealt.'}
        waiting:
          type: boolean
          description: 'In a tournament: it waits for players, or for other tables'' hands.'
        anyone_resumes_at:
          description: If paused, when any seated player may resume.
          type: [string, 'null']
          format: date-time
        stakes: {type: string, description: 'In words, such as `5/10 No-Limit`.'}
        settings: {$ref: '#/components/schemas/TableSettings'}
        host_id: {type: string}
        invite:
          type: [string, 'null']
          description: Lets others watch or join. Null unless you are seated.
        last_event_id:
          type: integer
          description: The last event that this view reflects. Send it as `after`.
        seats:
          type: array
          description: The occupied seats, in order. Look one up by `seat`, not by index, and match it
            to a hand's by `player_id`, since a seat may have a new player.
          items: {$ref: '#/components/schemas/Seat'}
        open_seats:
          type: integer
          description: The free seats, and those that computer players would give up.
        you:
          description: Null unless you are seated.
          anyOf:
          - {$ref: '#/components/schemas/OwnSeat'}
          - {type: 'null'}
        next_hand:
          description: Null once the table is closed.
          anyOf:
          - {$ref: '#/components/schemas/NextHand'}
          - {type: 'null'}
      required:
      - id
      - tournament_id
      - counted
      - status
      - closed_reason
      - created_at
      - ended_at
      - closing
      - paused
      - waiting
      - anyone_resumes_at
      - stakes
      - settings
      - host_id
      - invite
      - last_event_id
      - seats
      - open_seats
      - you
      - next_hand
    Token:
      description: A player's new token.
      type: object
      properties:
        token:
          type: string
          description: 'A bearer token. It is shown only this once: the server keeps just its hash.'
      required: [token]
    TokenForm:
      description: '`TokenRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: A label for the list of your tokens, such as `Phone`.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
      required: [name]
      additionalProperties: false
    TokenList:
      description: All of a player's tokens.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/ListedToken'}
      required: [next, items]
    TokenMultipartForm:
      description: '`TokenRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: A label for the list of your tokens, such as `Phone`.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
      required: [name]
      additionalProperties: false
    TokenRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        name:
          description: A label for the list of your tokens, such as `Phone`.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
      required: [name]
      additionalProperties: false
      default: {name: Spare}
    Tournament:
      description: A tournament as you may see it. Its hands are played at its tables.
      type: object
      properties:
        id: {type: string}
        status: {$ref: '#/components/schemas/TournamentStatus'}
        counted:
          type: boolean
          description: Whether it goes into its club's standings. The start fixes this.
        created_at: {type: string, format: date-time}
        ended_at:
          description: When it finished or was cancelled. Null until then.
          type: [string, 'null']
          format: date-time
        paused: {type: boolean}
        anyone_resumes_at:
          description: If paused, when any entrant may resume.
          type: [string, 'null']
          format: date-time
        settings: {$ref: '#/components/schemas/TournamentSettings'}
        host_id: {type: string}
        invite:
          type: [string, 'null']
          description: Lets others enter, or watch any table. For its host and entrants.
        last_event_id: {type: integer, description: The latest event that this view reflects.}
        entry_open: {type: boolean}
        entrants: {type: integer, description: The players who have entered.}
        entries: {type: integer, description: 'The entries, counting each re-entry.'}
        remaining: {type: integer, description: The players who have chips.}
        prize_pool: {type: integer, format: int64, minimum: 0}
        prizes:
          type: array
          description: From first place down.
          items: {type: integer, format: int64, minimum: 0}
        hand_for_hand:
          type: boolean
          description: Each table deals one hand, and then waits for the rest.
        table_ids:
          type: array
          description: The tables in play, or the final table once it is over.
          items: {type: string}
        broken_table_ids:
          type: array
          description: The tables that have been broken up. They can be read.
          items: {type: string}
        level: {$ref: '#/components/schemas/CurrentLevel'}
        next_level: {$ref: '#/components/schemas/CurrentLevel'}
        leaders:
          type: array
          description: The first 10 of the standings.
          items: {$ref: '#/components/schemas/Standing'}
        you:
          description: Null unless you have entered.
          anyOf:
          - {$ref: '#/components/schemas/OwnEntry'}
          - {type: 'null'}
      required:
      - id
      - status
      - counted
      - created_at
      - ended_at
      - paused
      - anyone_resumes_at
      - settings
      - host_id
      - invite
      - last_event_id
      - entry_open
      - entrants
      - entries
      - remaining
      - prize_pool
      - prizes
      - hand_for_hand
      - table_ids
      - broken_table_ids
      - level
      - next_level
      - leaders
      - you
    TournamentCancelledEvent:
      description: It was called off, and pays nothing. This is the last event.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: tournament_cancelled}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
      required: [id, type, hand, at]
    TournamentChangeForm:
      description: '`TournamentChangeRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: The name that players see. One is made up by default.
          type: string
          maxLength: 40
          pattern: ^$|^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        structure:
          description: The betting structure, where `mixed` alternates no-limit and fixed-limit. `no_limit`
            by default.
          $ref: '#/components/schemas/TableStructureInput'
        visibility:
          description: Whether it is in the lobby, or needs its `invite`. `private` by default.
          $ref: '#/components/schemas/Visibility'
        chat:
          description: Whether seated players may post messages. True by default.
          type: boolean
        live_coach:
          description: Whether the coach answers during a hand against other people. False by default.
          type: boolean
        time_bank_seconds:
          description: Each person's extra time, used once `turn_seconds` run out. It refills by a second
            a hand. By default there is none.
          type: integer
          minimum: 1
          maximum: 86400
        sandbox:
          description: Whether a `seed` and scripted deals are allowed. False by default.
          type: boolean
        seed:
          description: In a sandbox, the number that decides the cards and the computer players' choices.
          type: integer
          format: int64
          minimum: -9007199254740991
          maximum: 9007199254740991
        club_id:
          description: The club whose game this is. Its members need no invite, its admins have the host's
            controls, and `bots` is 0 by default. You have to be a member.
          type: string
          pattern: ^$|^[!-~]{1,64}$
        size:
          description: The most players; 9 by default.
          type: integer
          minimum: 2
          maximum: 1000
        play:
          description: Whether the host is an entrant; true by default. With false they only run it.
          type: boolean
        table_size:
          description: The seats at each table; 9 by default.
          type: integer
          minimum: 2
          maximum: 10
        bots:
          description: Computer players; by default enough to fill it. Until the start they give way to
            people, so send fewer, or `starts_at`, to wait for friends.
          type: integer
          minimum: 0
          maximum: 1000
        bot_styles:
          type: array
          description: The computer players' styles. Without `bots`, it also sets their number. By default
            they are random, and never `expert` or `shark`, of which there may be 50 in all.
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/StyleInput'}
        starting_stack:
          description: Each entrant's chips; 1,500 by default.
          type: integer
          minimum: 1
          maximum: 1000000000
        levels:
          type: array
          description: The blind levels, which may not fall. By default they suit the starting stack.
          minItems: 1
          maxItems: 100
          items:
            type: string
            pattern: ^([1-9][0-9]{0,11}/[1-9][0-9]{0,11}(/[0-9]{1,12})?)$
        ante_by:
          description: Who pays the ante; `big_blind` by default.
          $ref: '#/components/schemas/AnteByInput'
        level_hands:
          description: The hands in a level, counted at the fastest table; 10 by default.
          type: integer
          minimum: 1
          maximum: 1000
        level_seconds:
          description: The seconds in a level, in place of `level_hands`.
          type: integer
          minimum: 1
          maximum: 86400
        turn_seconds:
          description: The time to act. It is 30 by default if there is `level_seconds` or `starts_at`,
            or if several people play at several tables outside a sandbox. Otherwise there is none by
            default.
          type: integer
          minimum: 1
          maximum: 86400
        auto_deal_seconds:
          description: The pause between hands. It is 3 by default if there is `level_seconds` or `starts_at`,
            or if several people play at several tables outside a sandbox. Otherwise there is none by
            default.
          type: integer
          minimum: 0
          maximum: 86400
        starts_at:
          description: When it starts; by default once it is full. The host may start it sooner.
          type: string
          format: date-time
        late_levels:
          description: The levels of late registration; 0 by default.
          type: integer
          minimum: 0
          maximum: 100
        reentries:
          description: The re-entries for each player, during `late_levels`; 0 by default.
          type: integer
          minimum: 0
          maximum: 100
        buy_in:
          description: What each entry adds to the prize pool, in play money; 100 by default.
          type: integer
          minimum: 0
          maximum: 1000000000
        payouts:
          type: array
          description: 'Whole percentages that add up to 100, the largest first. By default they follow
            the size of the field: 50, 30 and 20 for nine.'
          minItems: 1
          maxItems: 100
          items: {type: integer, minimum: 1, maximum: 100}
        paused:
          description: After the start only. While it is true, all clocks stop and no hand is dealt.
          type: boolean
      additionalProperties: false
    TournamentChangeMultipartForm:
      description: '`TournamentChangeRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: The name that players see. One is made up by default.
          type: string
          maxLength: 40
          pattern: ^$|^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        structure:
          description: The betting structure, where `mixed` alternates no-limit and fixed-limit. `no_limit`
            by default.
          $ref: '#/components/schemas/TableStructureInput'
        visibility:
          description: Whether it is in the lobby, or needs its `invite`. `private` by default.
          $ref: '#/components/schemas/Visibility'
        chat:
          description: Whether seated players may post messages. True by default.
          type: boolean
        live_coach:
          description: Whether the coach answers during a hand against other people. False by default.
          type: boolean
        time_bank_seconds:
          description: Each person's extra time, used once `turn_seconds` run out. It refills by a second
            a hand. By default there is none.
          type: integer
          minimum: 1
          maximum: 86400
        sandbox:
          description: Whether a `seed` and scripted deals are allowed. False by default.
          type: boolean
        seed:
          description: In a sandbox, the number that decides the cards and the computer players' choices.
          type: integer
          format: int64
          minimum: -9007199254740991
          maximum: 9007199254740991
        club_id:
          description: The club whose game this is. Its members need no invite, its admins have the host's
            controls, and `bots` is 0 by default. You have to be a member.
          type: string
          pattern: ^$|^[!-~]{1,64}$
        size:
          description: The most players; 9 by default.
          type: integer
          minimum: 2
          maximum: 1000
        play:
          description: Whether the host is an entrant; true by default. With false they only run it.
          type: boolean
        table_size:
          description: The seats at each table; 9 by default.
          type: integer
          minimum: 2
          maximum: 10
        bots:
          description: Computer players; by default enough to fill it. Until the start they give way to
            people, so send fewer, or `starts_at`, to wait for friends.
          type: integer
          minimum: 0
          maximum: 1000
        bot_styles:
          type: array
          description: The computer players' styles. Without `bots`, it also sets their number. By default
            they are random, and never `expert` or `shark`, of which there may be 50 in all.
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/StyleInput'}
        starting_stack:
          description: Each entrant's chips; 1,500 by default.
          type: integer
          minimum: 1
          maximum: 1000000000
        levels:
          type: array
          description: The blind levels, which may not fall. By default they suit the starting stack.
          minItems: 1
          maxItems: 100
          items:
            type: string
            pattern: ^([1-9][0-9]{0,11}/[1-9][0-9]{0,11}(/[0-9]{1,12})?)$
        ante_by:
          description: Who pays the ante; `big_blind` by default.
          $ref: '#/components/schemas/AnteByInput'
        level_hands:
          description: The hands in a level, counted at the fastest table; 10 by default.
          type: integer
          minimum: 1
          maximum: 1000
        level_seconds:
          description: The seconds in a level, in place of `level_hands`.
          type: integer
          minimum: 1
          maximum: 86400
        turn_seconds:
          description: The time to act. It is 30 by default if there is `level_seconds` or `starts_at`,
            or if several people play at several tables outside a sandbox. Otherwise there is none by
            default.
          type: integer
          minimum: 1
          maximum: 86400
        auto_deal_seconds:
          description: The pause between hands. It is 3 by default if there is `level_seconds` or `starts_at`,
            or if several people play at several tables outside a sandbox. Otherwise there is none by
            default.
          type: integer
          minimum: 0
          maximum: 86400
        starts_at:
          description: When it starts; by default once it is full. The host may start it sooner.
          type: string
          format: date-time
        late_levels:
          description: The levels of late registration; 0 by default.
          type: integer
          minimum: 0
          maximum: 100
        reentries:
          description: The re-entries for each player, during `late_levels`; 0 by default.
          type: integer
          minimum: 0
          maximum: 100
        buy_in:
          description: What each entry adds to the prize pool, in play money; 100 by default.
          type: integer
          minimum: 0
          maximum: 1000000000
        payouts:
          type: array
          description: 'Whole percentages that add up to 100, the largest first. By default they follow
            the size of the field: 50, 30 and 20 for nine.'
          minItems: 1
          maxItems: 100
          items: {type: integer, minimum: 1, maximum: 100}
        paused:
          description: After the start only. While it is true, all clocks stop and no hand is dealt.
          type: boolean
      additionalProperties: false
    TournamentChangeRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        name:
          description: The name that players see. One is made up by default.
          type: [string, 'null']
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        structure:
          description: The betting structure, where `mixed` alternates no-limit and fixed-limit. `no_limit`
            by default.
          anyOf:
          - {$ref: '#/components/schemas/TableStructureInput'}
          - {type: 'null'}
          - {type: string, pattern: ^(no_limit|pot_limit|fixed_limit|mixed)$}
        visibility:
          description: Whether it is in the lobby, or needs its `invite`. `private` by default.
          anyOf:
          - {$ref: '#/components/schemas/Visibility'}
          - {type: 'null'}
        chat:
          description: Whether seated players may post messages. True by default.
          type: [boolean, 'null']
        live_coach:
          description: Whether the coach answers during a hand against other people. False by default.
          type: [boolean, 'null']
        time_bank_seconds:
          description: Each person's extra time, used once `turn_seconds` run out. It refills by a second
            a hand. By default there is none.
          type: [integer, 'null']
          minimum: 1
          maximum: 86400
        sandbox:
          description: Whether a `seed` and scripted deals are allowed. False by default.
          type: [boolean, 'null']
        seed:
          description: In a sandbox, the number that decides the cards and the computer players' choices.
          type: [integer, 'null']
          format: int64
          minimum: -9007199254740991
          maximum: 9007199254740991
        club_id:
          description: The club whose game this is. Its members need no invite, its admins have the host's
            controls, and `bots` is 0 by default. You have to be a member.
          type: [string, 'null']
          pattern: ^[!-~]{1,64}$
        size:
          description: The most players; 9 by default.
          type: [integer, 'null']
          minimum: 2
          maximum: 1000
        play:
          description: Whether the host is an entrant; true by default. With false they only run it.
          type: [boolean, 'null']
        table_size:
          description: The seats at each table; 9 by default.
          type: [integer, 'null']
          minimum: 2
          maximum: 10
        bots:
          description: Computer players; by default enough to fill it. Until the start they give way to
            people, so send fewer, or `starts_at`, to wait for friends.
          type: [integer, 'null']
          minimum: 0
          maximum: 1000
        bot_styles:
          type: [array, 'null']
          description: The computer players' styles. Without `bots`, it also sets their number. By default
            they are random, and never `expert` or `shark`, of which there may be 50 in all.
          minItems: 0
          maxItems: 1000
          items:
            anyOf:
            - {$ref: '#/components/schemas/StyleInput'}
            - type: string
              pattern: ^(tight_aggressive|tight_passive|loose_aggressive|loose_passive|expert|shark)$
        starting_stack:
          description: Each entrant's chips; 1,500 by default.
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
        levels:
          type: [array, 'null']
          description: The blind levels, which may not fall. By default they suit the starting stack.
          minItems: 1
          maxItems: 100
          items: {$ref: '#/components/schemas/LevelInput'}
        ante_by:
          description: Who pays the ante; `big_blind` by default.
          anyOf:
          - {$ref: '#/components/schemas/AnteByInput'}
          - {type: 'null'}
          - {type: string, pattern: ^(everyone|big_blind)$}
        level_hands:
          description: The hands in a level, counted at the fastest table; 10 by default.
          type: [integer, 'null']
          minimum: 1
          maximum: 1000
        level_seconds:
          description: The seconds in a level, in place of `level_hands`.
          type: [integer, 'null']
          minimum: 1
          maximum: 86400
        turn_seconds:
          description: The time to act. It is 30 by default if there is `level_seconds` or `starts_at`,
            or if several people play at several tables outside a sandbox. Otherwise there is none by
            default.
          type: [integer, 'null']
          minimum: 1
          maximum: 86400
        auto_deal_seconds:
          description: The pause between hands. It is 3 by default if there is `level_seconds` or `starts_at`,
            or if several people play at several tables outside a sandbox. Otherwise there is none by
            default.
          type: [integer, 'null']
          minimum: 0
          maximum: 86400
        starts_at:
          description: When it starts; by default once it is full. The host may start it sooner.
          type: [string, 'null']
          format: date-time
        late_levels:
          description: The levels of late registration; 0 by default.
          type: [integer, 'null']
          minimum: 0
          maximum: 100
        reentries:
          description: The re-entries for each player, during `late_levels`; 0 by default.
          type: [integer, 'null']
          minimum: 0
          maximum: 100
        buy_in:
          description: What each entry adds to the prize pool, in play money; 100 by default.
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000000
        payouts:
          type: [array, 'null']
          description: 'Whole percentages that add up to 100, the largest first. By default they follow
            the size of the field: 50, 30 and 20 for nine.'
          minItems: 1
          maxItems: 100
          items: {type: integer, minimum: 1, maximum: 100}
        paused:
          description: After the start only. While it is true, all clocks stop and no hand is dealt.
          type: [boolean, 'null']
      additionalProperties: false
      default: {}
    TournamentChangedEvent:
      description: Before the start, the host changed some settings.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: tournament_changed}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        changed:
          type: array
          description: The names of those that changed. The tournament's `settings` have their values.
          items: {type: string}
      required: [id, type, hand, at, changed]
    TournamentEvent:
      description: Something that happened in a tournament.
      oneOf:
      - {$ref: '#/components/schemas/HostChangedEvent'}
      - {$ref: '#/components/schemas/PlayerEnteredEvent'}
      - {$ref: '#/components/schemas/PlayerWithdrewEvent'}
      - {$ref: '#/components/schemas/TournamentChangedEvent'}
      - {$ref: '#/components/schemas/TournamentStartedEvent'}
      - {$ref: '#/components/schemas/LevelStartedEvent'}
      - {$ref: '#/components/schemas/EntryClosedEvent'}
      - {$ref: '#/components/schemas/PlayerMovedEvent'}
      - {$ref: '#/components/schemas/HandForHandChangedEvent'}
      - {$ref: '#/components/schemas/PlayerEliminatedEvent'}
      - {$ref: '#/components/schemas/TournamentPausedEvent'}
      - {$ref: '#/components/schemas/TournamentResumedEvent'}
      - {$ref: '#/components/schemas/TournamentFinishedEvent'}
      - {$ref: '#/components/schemas/TournamentCancelledEvent'}
      - {$ref: '#/components/schemas/TournamentMessagePostedEvent'}
      - {$ref: '#/components/schemas/UnknownTournamentEvent'}
      discriminator:
        propertyName: type
        mapping:
          host_changed: '#/components/schemas/HostChangedEvent'
          player_entered: '#/components/schemas/PlayerEnteredEvent'
          player_withdrew: '#/components/schemas/PlayerWithdrewEvent'
          tournament_changed: '#/components/schemas/TournamentChangedEvent'
          tournament_started: '#/components/schemas/TournamentStartedEvent'
          level_started: '#/components/schemas/LevelStartedEvent'
          entry_closed: '#/components/schemas/EntryClosedEvent'
          player_moved: '#/components/schemas/PlayerMovedEvent'
          hand_for_hand_changed: '#/components/schemas/HandForHandChangedEvent'
          player_eliminated: '#/components/schemas/PlayerEliminatedEvent'
          tournament_paused: '#/components/schemas/TournamentPausedEvent'
          tournament_resumed: '#/components/schemas/TournamentResumedEvent'
          tournament_finished: '#/components/schemas/TournamentFinishedEvent'
          tournament_cancelled: '#/components/schemas/TournamentCancelledEvent'
          message_posted: '#/components/schemas/TournamentMessagePostedEvent'
          UnknownTournamentEvent: '#/components/schemas/UnknownTournamentEvent'
    TournamentEventBatch:
      description: Events, oldest first, and the tournament that they happened in.
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/TournamentEvent'}
        last_event_id:
          type: integer
          description: The id of the last event returned, to send as the next `after`.
        tournament:
          description: How things stand now.
          $ref: '#/components/schemas/Tournament'
      required: [items, last_event_id, tournament]
    TournamentFinishedEvent:
      description: This player won. It is the last event.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: tournament_finished}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        player_id: {type: string}
        name: {type: string}
        prize: {type: integer, format: int64, minimum: 0}
      required: [id, type, hand, at, player_id, name, prize]
    TournamentForm:
      description: '`TournamentRequest` as `curl -d` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: The name that players see. One is made up by default.
          type: string
          maxLength: 40
          pattern: ^$|^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        structure:
          description: The betting structure, where `mixed` alternates no-limit and fixed-limit. `no_limit`
            by default.
          $ref: '#/components/schemas/TableStructureInput'
        visibility:
          description: Whether it is in the lobby, or needs its `invite`. `private` by default.
          $ref: '#/components/schemas/Visibility'
        chat:
          description: Whether seated players may post messages. True by default.
          type: boolean
        live_coach:
          description: Whether the coach answers during a hand against other people. False by default.
          type: boolean
        time_bank_seconds:
          description: Each person's extra time, used once `turn_seconds` run out. It refills by a second
            a hand. By default there is none.
          type: integer
          minimum: 1
          maximum: 86400
        sandbox:
          description: Whether a `seed` and scripted deals are allowed. False by default.
          type: boolean
        seed:
          description: In a sandbox, the number that decides the cards and the computer players' choices.
          type: integer
          format: int64
          minimum: -9007199254740991
          maximum: 9007199254740991
        club_id:
          description: The club whose game this is. Its members need no invite, its admins have the host's
            controls, and `bots` is 0 by default. You have to be a member.
          type: string
          pattern: ^$|^[!-~]{1,64}$
        size:
          description: The most players; 9 by default.
          type: integer
          minimum: 2
          maximum: 1000
        play:
          description: Whether the host is an entrant; true by default. With false they only run it.
          type: boolean
        table_size:
          description: The seats at each table; 9 by default.
          type: integer
          minimum: 2
          maximum: 10
        bots:
          description: Computer players; by default enough to fill it. Until the start they give way to
            people, so send fewer, or `starts_at`, to wait for friends.
          type: integer
          minimum: 0
          maximum: 1000
        bot_styles:
          type: array
          description: The computer players' styles. Without `bots`, it also sets their number. By default
            they are random, and never `expert` or `shark`, of which there may be 50 in all.
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/StyleInput'}
        starting_stack:
          description: Each entrant's chips; 1,500 by default.
          type: integer
          minimum: 1
          maximum: 1000000000
        levels:
          type: array
          description: The blind levels, which may not fall. By default they suit the starting stack.
          minItems: 1
          maxItems: 100
          items:
            type: string
            pattern: ^([1-9][0-9]{0,11}/[1-9][0-9]{0,11}(/[0-9]{1,12})?)$
        ante_by:
          description: Who pays the ante; `big_blind` by default.
          $ref: '#/components/schemas/AnteByInput'
        level_hands:
          description: The hands in a level, counted at the fastest table; 10 by default.
          type: integer
          minimum: 1
          maximum: 1000
        level_seconds:
          description: The seconds in a level, in place of `level_hands`.
          type: integer
          minimum: 1
          maximum: 86400
        turn_seconds:
          description: The time to act. It is 30 by default if there is `level_seconds` or `starts_at`,
            or if several people play at several tables outside a sandbox. Otherwise there is none by
            default.
          type: integer
          minimum: 1
          maximum: 86400
        auto_deal_seconds:
          description: The pause between hands. It is 3 by default if there is `level_seconds` or `starts_at`,
            or if several people play at several tables outside a sandbox. Otherwise there is none by
            default.
          type: integer
          minimum: 0
          maximum: 86400
        starts_at:
          description: When it starts; by default once it is full. The host may start it sooner.
          type: string
          format: date-time
        late_levels:
          description: The levels of late registration; 0 by default.
          type: integer
          minimum: 0
          maximum: 100
        reentries:
          description: The re-entries for each player, during `late_levels`; 0 by default.
          type: integer
          minimum: 0
          maximum: 100
        buy_in:
          description: What each entry adds to the prize pool, in play money; 100 by default.
          type: integer
          minimum: 0
          maximum: 1000000000
        payouts:
          type: array
          description: 'Whole percentages that add up to 100, the largest first. By default they follow
            the size of the field: 50, 30 and 20 for nine.'
          minItems: 1
          maxItems: 100
          items: {type: integer, minimum: 1, maximum: 100}
      additionalProperties: false
    TournamentMessagePage:
      description: A page of a tournament's messages.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/TournamentMessagePostedEvent'}
      required: [next, items]
    TournamentMessagePostedEvent:
      description: The host or an entrant said something to the whole tournament.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: message_posted}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        player_id: {type: string}
        name: {type: string}
        text:
          type: string
          description: As it was sent. Show it as text, never as markup.
      required: [id, type, hand, at, player_id, name, text]
    TournamentMultipartForm:
      description: '`TournamentRequest` as `curl -F` sends it. For a list, repeat the field.'
      type: object
      properties:
        name:
          description: The name that players see. One is made up by default.
          type: string
          maxLength: 40
          pattern: ^$|^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        structure:
          description: The betting structure, where `mixed` alternates no-limit and fixed-limit. `no_limit`
            by default.
          $ref: '#/components/schemas/TableStructureInput'
        visibility:
          description: Whether it is in the lobby, or needs its `invite`. `private` by default.
          $ref: '#/components/schemas/Visibility'
        chat:
          description: Whether seated players may post messages. True by default.
          type: boolean
        live_coach:
          description: Whether the coach answers during a hand against other people. False by default.
          type: boolean
        time_bank_seconds:
          description: Each person's extra time, used once `turn_seconds` run out. It refills by a second
            a hand. By default there is none.
          type: integer
          minimum: 1
          maximum: 86400
        sandbox:
          description: Whether a `seed` and scripted deals are allowed. False by default.
          type: boolean
        seed:
          description: In a sandbox, the number that decides the cards and the computer players' choices.
          type: integer
          format: int64
          minimum: -9007199254740991
          maximum: 9007199254740991
        club_id:
          description: The club whose game this is. Its members need no invite, its admins have the host's
            controls, and `bots` is 0 by default. You have to be a member.
          type: string
          pattern: ^$|^[!-~]{1,64}$
        size:
          description: The most players; 9 by default.
          type: integer
          minimum: 2
          maximum: 1000
        play:
          description: Whether the host is an entrant; true by default. With false they only run it.
          type: boolean
        table_size:
          description: The seats at each table; 9 by default.
          type: integer
          minimum: 2
          maximum: 10
        bots:
          description: Computer players; by default enough to fill it. Until the start they give way to
            people, so send fewer, or `starts_at`, to wait for friends.
          type: integer
          minimum: 0
          maximum: 1000
        bot_styles:
          type: array
          description: The computer players' styles. Without `bots`, it also sets their number. By default
            they are random, and never `expert` or `shark`, of which there may be 50 in all.
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/StyleInput'}
        starting_stack:
          description: Each entrant's chips; 1,500 by default.
          type: integer
          minimum: 1
          maximum: 1000000000
        levels:
          type: array
          description: The blind levels, which may not fall. By default they suit the starting stack.
          minItems: 1
          maxItems: 100
          items:
            type: string
            pattern: ^([1-9][0-9]{0,11}/[1-9][0-9]{0,11}(/[0-9]{1,12})?)$
        ante_by:
          description: Who pays the ante; `big_blind` by default.
          $ref: '#/components/schemas/AnteByInput'
        level_hands:
          description: The hands in a level, counted at the fastest table; 10 by default.
          type: integer
          minimum: 1
          maximum: 1000
        level_seconds:
          description: The seconds in a level, in place of `level_hands`.
          type: integer
          minimum: 1
          maximum: 86400
        turn_seconds:
          description: The time to act. It is 30 by default if there is `level_seconds` or `starts_at`,
            or if several people play at several tables outside a sandbox. Otherwise there is none by
            default.
          type: integer
          minimum: 1
          maximum: 86400
        auto_deal_seconds:
          description: The pause between hands. It is 3 by default if there is `level_seconds` or `starts_at`,
            or if several people play at several tables outside a sandbox. Otherwise there is none by
            default.
          type: integer
          minimum: 0
          maximum: 86400
        starts_at:
          description: When it starts; by default once it is full. The host may start it sooner.
          type: string
          format: date-time
        late_levels:
          description: The levels of late registration; 0 by default.
          type: integer
          minimum: 0
          maximum: 100
        reentries:
          description: The re-entries for each player, during `late_levels`; 0 by default.
          type: integer
          minimum: 0
          maximum: 100
        buy_in:
          description: What each entry adds to the prize pool, in play money; 100 by default.
          type: integer
          minimum: 0
          maximum: 1000000000
        payouts:
          type: array
          description: 'Whole percentages that add up to 100, the largest first. By default they follow
            the size of the field: 50, 30 and 20 for nine.'
          minItems: 1
          maxItems: 100
          items: {type: integer, minimum: 1, maximum: 100}
      additionalProperties: false
    TournamentPage:
      description: A page of tournaments.
      type: object
      properties:
        next:
          type: [string, 'null']
          description: The `cursor` of the next page, or null on the last.
        items:
          type: array
          items: {$ref: '#/components/schemas/Tournament'}
      required: [next, items]
    TournamentPausedEvent:
      description: A break began.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: tournament_paused}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
      required: [id, type, hand, at]
    TournamentRequest:
      description: |-
        Metaclass for the Schema class. Binds the declared fields to
        a ``_declared_fields`` attribute, which is a dictionary mapping attribute
        names to field objects. Also sets the ``opts`` class attribute, which is
        the Schema class's `class Meta <marshmallow.Schema.Meta>` options.
      type: object
      properties:
        name:
          description: The name that players see. One is made up by default.
          type: [string, 'null']
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        structure:
          description: The betting structure, where `mixed` alternates no-limit and fixed-limit. `no_limit`
            by default.
          anyOf:
          - {$ref: '#/components/schemas/TableStructureInput'}
          - {type: 'null'}
        visibility:
          description: Whether it is in the lobby, or needs its `invite`. `private` by default.
          anyOf:
          - {$ref: '#/components/schemas/Visibility'}
          - {type: 'null'}
        chat:
          description: Whether seated players may post messages. True by default.
          type: [boolean, 'null']
        live_coach:
          description: Whether the coach answers during a hand against other people. False by default.
          type: [boolean, 'null']
        time_bank_seconds:
          description: Each person's extra time, used once `turn_seconds` run out. It refills by a second
            a hand. By default there is none.
          type: [integer, 'null']
          minimum: 1
          maximum: 86400
        sandbox:
          description: Whether a `seed` and scripted deals are allowed. False by default.
          type: [boolean, 'null']
        seed:
          description: In a sandbox, the number that decides the cards and the computer players' choices.
          type: [integer, 'null']
          format: int64
          minimum: -9007199254740991
          maximum: 9007199254740991
        club_id:
          description: The club whose game this is. Its members need no invite, its admins have the host's
            controls, and `bots` is 0 by default. You have to be a member.
          type: [string, 'null']
          pattern: ^[!-~]{1,64}$
        size:
          description: The most players; 9 by default.
          type: [integer, 'null']
          minimum: 2
          maximum: 1000
        play:
          description: Whether the host is an entrant; true by default. With false they only run it.
          type: [boolean, 'null']
        table_size:
          description: The seats at each table; 9 by default.
          type: [integer, 'null']
          minimum: 2
          maximum: 10
        bots:
          description: Computer players; by default enough to fill it. Until the start they give way to
            people, so send fewer, or `starts_at`, to wait for friends.
          type: [integer, 'null']
          minimum: 0
          maximum: 1000
        bot_styles:
          type: [array, 'null']
          description: The computer players' styles. Without `bots`, it also sets their number. By default
            they are random, and never `expert` or `shark`, of which there may be 50 in all.
          minItems: 0
          maxItems: 1000
          items: {$ref: '#/components/schemas/StyleInput'}
        starting_stack:
          description: Each entrant's chips; 1,500 by default.
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
        levels:
          type: [array, 'null']
          description: The blind levels, which may not fall. By default they suit the starting stack.
          minItems: 1
          maxItems: 100
          items: {$ref: '#/components/schemas/LevelInput'}
        ante_by:
          description: Who pays the ante; `big_blind` by default.
          anyOf:
          - {$ref: '#/components/schemas/AnteByInput'}
          - {type: 'null'}
        level_hands:
          description: The hands in a level, counted at the fastest table; 10 by default.
          type: [integer, 'null']
          minimum: 1
          maximum: 1000
        level_seconds:
          description: The seconds in a level, in place of `level_hands`.
          type: [integer, 'null']
          minimum: 1
          maximum: 86400
        turn_seconds:
          description: The time to act. It is 30 by default if there is `level_seconds` or `starts_at`,
            or if several people play at several tables outside a sandbox. Otherwise there is none by
            default.
          type: [integer, 'null']
          minimum: 1
          maximum: 86400
        auto_deal_seconds:
          description: The pause between hands. It is 3 by default if there is `level_seconds` or `starts_at`,
            or if several people play at several tables outside a sandbox. Otherwise there is none by
            default.
          type: [integer, 'null']
          minimum: 0
          maximum: 86400
        starts_at:
          description: When it starts; by default once it is full. The host may start it sooner.
          type: [string, 'null']
          format: date-time
        late_levels:
          description: The levels of late registration; 0 by default.
          type: [integer, 'null']
          minimum: 0
          maximum: 100
        reentries:
          description: The re-entries for each player, during `late_levels`; 0 by default.
          type: [integer, 'null']
          minimum: 0
          maximum: 100
        buy_in:
          description: What each entry adds to the prize pool, in play money; 100 by default.
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000000
        payouts:
          type: [array, 'null']
          description: 'Whole percentages that add up to 100, the largest first. By default they follow
            the size of the field: 50, 30 and 20 for nine.'
          minItems: 1
          maxItems: 100
          items: {type: integer, minimum: 1, maximum: 100}
      additionalProperties: false
      default: {}
    TournamentResumedEvent:
      description: The break ended.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: tournament_resumed}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
      required: [id, type, hand, at]
    TournamentServerSentEvent:
      description: One server-sent event, as an SSE parser gives it.
      type: object
      properties:
        id:
          description: 'The event''s `id`. A snapshot has one only if it opens the stream: the id of the
            last event before it.'
          type: string
        data:
          description: A `TournamentStreamMessage`, as JSON.
          type: string
          contentMediaType: application/json
          contentSchema: {$ref: '#/components/schemas/TournamentStreamMessage'}
    TournamentSettings:
      description: How a tournament was set up, with every default filled in.
      type: object
      properties:
        name: {type: string}
        structure: {$ref: '#/components/schemas/TableStructure'}
        visibility: {$ref: '#/components/schemas/Visibility'}
        chat: {type: boolean}
        live_coach: {type: boolean}
        time_bank_seconds:
          type: [integer, 'null']
          description: Null with no time bank.
        sandbox: {type: boolean}
        seed:
          type: [integer, 'null']
          description: Only the host sees it.
          format: int64
        club_id:
          type: [string, 'null']
        size: {type: integer}
        play: {type: boolean, description: Whether the host is an entrant.}
        table_size: {type: integer}
        bots: {type: integer, description: 'As asked for, before any gave way.'}
        bot_styles:
          type: array
          description: As asked for, before any gave way.
          items: {$ref: '#/components/schemas/Style'}
        starting_stack: {type: integer, format: int64, minimum: 0}
        levels:
          type: array
          description: After the last one listed, the blinds rise by half at each level.
          items: {$ref: '#/components/schemas/BlindLevel'}
        ante_by: {$ref: '#/components/schemas/AnteBy'}
        level_hands:
          type: [integer, 'null']
          description: Null where levels go by time.
        level_seconds:
          type: [integer, 'null']
          description: Null where levels go by hands.
        turn_seconds:
          type: [integer, 'null']
        auto_deal_seconds:
          type: [integer, 'null']
        starts_at:
          type: [string, 'null']
          format: date-time
        late_levels: {type: integer}
        reentries: {type: integer}
        buy_in: {type: integer, format: int64, minimum: 0}
        payouts:
          type: array
          description: As asked for, or else the usual ones for the field as it is now.
          items: {type: integer}
      required:
      - name
      - structure
      - visibility
      - chat
      - live_coach
      - time_bank_seconds
      - sandbox
      - seed
      - club_id
      - size
      - play
      - table_size
      - bots
      - bot_styles
      - starting_stack
      - levels
      - ante_by
      - level_hands
      - level_seconds
      - turn_seconds
      - auto_deal_seconds
      - starts_at
      - late_levels
      - reentries
      - buy_in
      - payouts
    TournamentSnapshot:
      description: How the tournament stands, sent when it changes and at most once a second.
      type: object
      properties:
        type: {type: string, const: snapshot}
        tournament: {$ref: '#/components/schemas/Tournament'}
      required: [type, tournament]
    TournamentStartedEvent:
      description: The seats were drawn.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: tournament_started}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
      required: [id, type, hand, at]
    TournamentStatus:
      description: The stage of a tournament. One of `registering`, `running`, `finished`, `cancelled`;
        more may be added.
      type: string
      x-extensible-enum: [registering, running, finished, cancelled]
      if: {$ref: '#/components/schemas/KnownTournamentStatus'}
      else: {description: A value that was added after this contract.}
    TournamentStatusInput:
      description: The values of `TournamentStatus` that can be asked for.
      type: string
      enum: [registering, running, finished, cancelled]
    TournamentStreamMessage:
      description: The `data` of one server-sent event of a tournament.
      oneOf:
      - {$ref: '#/components/schemas/HostChangedEvent'}
      - {$ref: '#/components/schemas/PlayerEnteredEvent'}
      - {$ref: '#/components/schemas/PlayerWithdrewEvent'}
      - {$ref: '#/components/schemas/TournamentChangedEvent'}
      - {$ref: '#/components/schemas/TournamentStartedEvent'}
      - {$ref: '#/components/schemas/LevelStartedEvent'}
      - {$ref: '#/components/schemas/EntryClosedEvent'}
      - {$ref: '#/components/schemas/PlayerMovedEvent'}
      - {$ref: '#/components/schemas/HandForHandChangedEvent'}
      - {$ref: '#/components/schemas/PlayerEliminatedEvent'}
      - {$ref: '#/components/schemas/TournamentPausedEvent'}
      - {$ref: '#/components/schemas/TournamentResumedEvent'}
      - {$ref: '#/components/schemas/TournamentFinishedEvent'}
      - {$ref: '#/components/schemas/TournamentCancelledEvent'}
      - {$ref: '#/components/schemas/TournamentMessagePostedEvent'}
      - {$ref: '#/components/schemas/TournamentSnapshot'}
      - {$ref: '#/components/schemas/UnknownTournamentEvent'}
      discriminator:
        propertyName: type
        mapping:
          host_changed: '#/components/schemas/HostChangedEvent'
          player_entered: '#/components/schemas/PlayerEnteredEvent'
          player_withdrew: '#/components/schemas/PlayerWithdrewEvent'
          tournament_changed: '#/components/schemas/TournamentChangedEvent'
          tournament_started: '#/components/schemas/TournamentStartedEvent'
          level_started: '#/components/schemas/LevelStartedEvent'
          entry_closed: '#/components/schemas/EntryClosedEvent'
          player_moved: '#/components/schemas/PlayerMovedEvent'
          hand_for_hand_changed: '#/components/schemas/HandForHandChangedEvent'
          player_eliminated: '#/components/schemas/PlayerEliminatedEvent'
          tournament_paused: '#/components/schemas/TournamentPausedEvent'
          tournament_resumed: '#/components/schemas/TournamentResumedEvent'
          tournament_finished: '#/components/schemas/TournamentFinishedEvent'
          tournament_cancelled: '#/components/schemas/TournamentCancelledEvent'
          message_posted: '#/components/schemas/TournamentMessagePostedEvent'
          snapshot: '#/components/schemas/TournamentSnapshot'
          UnknownTournamentEvent: '#/components/schemas/UnknownTournamentEvent'
    TurnStartedEvent:
      description: It became a person's turn.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type: {type: string, const: turn_started}
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
        seat: {type: integer, description: Numbered clockwise from 0.}
        deadline:
          description: Null while no clock runs. A pause or an outage extends it.
          type: [string, 'null']
          format: date-time
        bank_starts_at:
          description: When their time bank starts to run, if they have one.
          type: [string, 'null']
          format: date-time
      required: [id, type, hand, at, seat, deadline, bank_starts_at]
    UnknownEvent:
      description: 'An event of a type added after this contract. Skip it: the table has the current state.'
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type:
          type: string
          description: None of the types known today.
          not:
            enum:
            - player_joined
            - player_left
            - seat_changed
            - host_changed
            - table_closed
            - hand_started
            - forced_bet_posted
            - hole_cards_dealt
            - player_acted
            - board_dealt
            - bet_returned
            - hand_shown
            - pot_awarded
            - hand_completed
            - turn_started
            - cards_tabled
            - second_board_dealt
            - hand_mucked
            - cards_shown
            - settings_changed
            - table_paused
            - table_resumed
            - table_closing
            - message_posted
            - table_held
            - table_released
            - snapshot
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
      required: [id, type, hand, at]
    UnknownMyMessage:
      description: A message of a type added after this contract. Skip it.
      type: object
      properties:
        type:
          type: string
          description: None of the types known today.
          not:
            enum: [table, tournament, game_gone, caught_up]
      required: [type]
    UnknownTournamentEvent:
      description: An event of a type added after this contract. Skip it.
      type: object
      properties:
        id:
          type: integer
          description: Counts from 1 at each table or tournament, with no gaps.
        type:
          type: string
          description: None of the types known today.
          not:
            enum:
            - host_changed
            - player_entered
            - player_withdrew
            - tournament_changed
            - tournament_started
            - level_started
            - entry_closed
            - player_moved
            - hand_for_hand_changed
            - player_eliminated
            - tournament_paused
            - tournament_resumed
            - tournament_finished
            - tournament_cancelled
            - message_posted
            - snapshot
        hand:
          type: [integer, 'null']
          description: The hand that the event is part of, if any.
        at: {type: string, format: date-time}
      required: [id, type, hand, at]
    Visibility:
      description: A private game needs an invite, and a public one is listed.
      type: string
      enum: [private, public]
    Winnings:
      description: Your running result, with and without the luck of all-ins.
      type: object
      properties:
        hands: {type: integer}
        unit:
          type: string
          description: 'Of `net`: by default the one that most of your cash hands are in. What amounts
            count: `chips`, `cents` of no named currency, or such as `USD_cents`.'
        hands_in_unit:
          type: integer
          description: The hands that `net` adds up. A tournament's need `game`.
        points:
          type: array
          description: Evenly spaced, ending with the latest. 1,000 at most.
          items: {$ref: '#/components/schemas/WinningsPoint'}
        up_to_date:
          type: boolean
          description: False while some of your hands have yet to be counted. Ask again.
      required: [hands, unit, hands_in_unit, points, up_to_date]
    WinningsPoint:
      description: Your result after so many hands.
      type: object
      properties:
        hands: {type: integer}
        played_at: {description: Of the last of them., type: string, format: date-time}
        net:
          type: integer
          description: Over those in the reply's `unit`.
          format: int64
        expected_net:
          type: number
          description: '`net`, had each all-in pot been shared by equity.'
        big_blinds: {type: number, description: 'Over them all, each hand at its own blinds.'}
        expected_big_blinds:
          type: number
          description: '`big_blinds`, had each all-in pot been shared by equity.'
      required:
      - hands
      - played_at
      - net
      - expected_net
      - big_blinds
      - expected_big_blinds
  links:
    act:
      operationId: act
      description: Take one of the `legal_actions`.
      parameters: {table_id: $response.body#/table_id, hand: $response.body#/number}
    actNow:
      operationId: act
      description: Act in the latest hand.
      parameters: {table_id: $response.body#/id, hand: current}
    actions:
      operationId: listActions
      description: The hand's actions.
      parameters: {table_id: $response.body#/table_id, hand: $response.body#/number}
    adjust:
      operationId: adjustStack
      description: The host mends a wrong buy-in.
      parameters: {table_id: $response.body#/id, seat: $response.body#/you/seat}
    advice:
      operationId: getAdvice
      description: The numbers behind your decision.
      parameters: {table_id: $response.body#/table_id, hand: $response.body#/number}
    answer:
      operationId: answerDrill
      description: Decide the `spot`.
      parameters: {drill_id: $response.body#/id}
    call:
      operationId: act
      description: Call, if it is among the `legal_actions`.
      parameters: {table_id: $response.body#/table_id, hand: $response.body#/number}
      requestBody: {type: call}
    cancel:
      operationId: cancelTournament
      description: The host calls it off.
      parameters: {tournament_id: $response.body#/id}
    change:
      operationId: changeTable
      description: The host changes settings, or pauses.
      parameters: {table_id: $response.body#/id}
    changeSeason:
      operationId: changeSeason
      description: An admin renames or moves it.
      parameters: {club_id: $response.body#/club_id, season_id: $response.body#/id}
    close:
      operationId: closeTable
      description: The host closes the table.
      parameters: {table_id: $response.body#/id}
    club:
      operationId: getClub
      description: See the club again.
      parameters: {club_id: $response.body#/id}
    clubGames:
      operationId: listClubGames
      description: Its tables and tournaments.
      parameters: {club_id: $response.body#/id}
    clubStandings:
      operationId: listClubStandings
      description: Its leaderboard.
      parameters: {club_id: $response.body#/id}
    currentHand:
      operationId: getHand
      description: The latest hand.
      parameters: {table_id: $response.body#/id, hand: current}
    deal:
      operationId: dealHand
      description: Deal, when `you.can_deal`.
      parameters: {table_id: $response.body#/id}
    dealAtMyTable:
      operationId: dealHand
      description: Deal at your table.
      parameters: {table_id: $response.body#/you/table_id}
    deleteSeason:
      operationId: deleteSeason
      description: An admin deletes it.
      parameters: {club_id: $response.body#/club_id, season_id: $response.body#/id}
    dropIntent:
      operationId: dropIntent
      description: Take your intent back.
      parameters: {table_id: $response.body#/table_id, hand: $response.body#/number}
    endClub:
      operationId: deleteClub
      description: The owner ends it.
      parameters: {club_id: $response.body#/id}
    enter:
      operationId: enterTournament
      description: Another player enters, or you re-enter.
      parameters: {tournament_id: $response.body#/id}
    events:
      operationId: listEvents
      description: What happens next.
      parameters: {table_id: $response.body#/id, after: $response.body#/last_event_id}
    firstHand:
      operationId: getHand
      description: The first hand.
      parameters: {table_id: $request.path.table_id, hand: $response.body#/items/0/number}
    firstTable:
      operationId: getTable
      description: The first table.
      parameters: {table_id: $response.body#/items/0/id}
    fold:
      operationId: act
      description: Fold, if it is among the `legal_actions`.
      parameters: {table_id: $response.body#/table_id, hand: $response.body#/number}
      requestBody: {type: fold}
    hand:
      operationId: getHand
      description: See the hand again.
      parameters: {table_id: $response.body#/table_id, hand: $response.body#/number}
    hands:
      operationId: listHands
      description: The table's hands.
      parameters: {table_id: $response.body#/id}
    history:
      operationId: exportHistory
      description: The complete hands as a file.
      parameters: {table_id: $response.body#/id}
    import:
      operationId: getImport
      description: Follow it, while it is `reading`.
      parameters: {import_id: $response.body#/id}
    intend:
      operationId: setIntent
      description: Set one of `you.intents`.
      parameters: {table_id: $response.body#/table_id, hand: $response.body#/number}
    join:
      operationId: takeSeat
      description: Another player sits down, with the `invite`.
      parameters: {table_id: $response.body#/id}
    joinClub:
      operationId: joinClub
      description: Another player joins, with the `invite`.
      parameters: {club_id: $response.body#/id}
    leave:
      operationId: leaveSeat
      description: Give up your seat.
      parameters: {table_id: $response.body#/id, seat: $response.body#/you/seat}
    ledger:
      operationId: listLedger
      description: Who is up, and who is down.
      parameters: {table_id: $response.body#/id}
    listClubGamesNext:
      operationId: listClubGames
      description: The next page.
      parameters: {club_id: $request.path.club_id, cursor: $response.body#/next}
    listClubStandingsNext:
      operationId: listClubStandings
      description: The next page.
      parameters: {club_id: $request.path.club_id, cursor: $response.body#/next}
    listHandsNext:
      operationId: listHands
      description: The next page.
      parameters: {table_id: $request.path.table_id, cursor: $response.body#/next}
    listImportsNext:
      operationId: listImports
      description: The next page.
      parameters: {cursor: $response.body#/next}
    listLedgerNext:
      operationId: listLedger
      description: The next page.
      parameters: {table_id: $request.path.table_id, cursor: $response.body#/next}
    listMembersNext:
      operationId: listMembers
      description: The next page.
      parameters: {club_id: $request.path.club_id, cursor: $response.body#/next}
    listMessagesNext:
      operationId: listMessages
      description: The next page.
      parameters: {table_id: $request.path.table_id, cursor: $response.body#/next}
    listMyClubsNext:
      operationId: listMyClubs
      description: The next page.
      parameters: {cursor: $response.body#/next}
    listMyHandsNext:
      operationId: listMyHands
      description: The next page.
      parameters: {cursor: $response.body#/next}
    listMyResultsNext:
      operationId: listMyResults
      description: The next page.
      parameters: {cursor: $response.body#/next}
    listMyTablesNext:
      operationId: listMyTables
      description: The next page.
      parameters: {cursor: $response.body#/next}
    listMyTournamentsNext:
      operationId: listMyTournaments
      description: The next page.
      parameters: {cursor: $response.body#/next}
    listSeasonsNext:
      operationId: listSeasons
      description: The next page.
      parameters: {club_id: $request.path.club_id, cursor: $response.body#/next}
    listStandingsNext:
      operationId: listStandings
      description: The next page.
      parameters:
        tournament_id: $request.path.tournament_id
        cursor: $response.body#/next
    listStatsNext:
      operationId: listStats
      description: The next page.
      parameters: {table_id: $request.path.table_id, cursor: $response.body#/next}
    listTablesNext:
      operationId: listTables
      description: The next page.
      parameters: {cursor: $response.body#/next}
    listTournamentMessagesNext:
      operationId: listTournamentMessages
      description: The next page.
      parameters:
        tournament_id: $request.path.tournament_id
        cursor: $response.body#/next
    listTournamentsNext:
      operationId: listTournaments
      description: The next page.
      parameters: {cursor: $response.body#/next}
    members:
      operationId: listMembers
      description: Who is in it.
      parameters: {club_id: $response.body#/id}
    messages:
      operationId: listMessages
      description: What has been said.
      parameters: {table_id: $response.body#/id}
    moreEvents:
      operationId: listEvents
      description: The next events.
      parameters: {table_id: $request.path.table_id, after: $response.body#/last_event_id}
    myHand:
      operationId: getMyHand
      description: The first hand.
      parameters: {hand_id: $response.body#/items/0/id}
    myHandEvents:
      operationId: listMyHandEvents
      description: Its events.
      parameters: {hand_id: $response.body#/items/0/id}
    myReview:
      operationId: reviewMyHand
      description: Its review.
      parameters: {hand_id: $response.body#/items/0/id}
    myTable:
      operationId: getTable
      description: The table where you play.
      parameters: {table_id: $response.body#/you/table_id}
    newClubInvite:
      operationId: replaceClubInvite
      description: An admin replaces the invite.
      parameters: {club_id: $response.body#/id}
    newInvite:
      operationId: replaceTournamentInvite
      description: The host replaces it.
      parameters: {tournament_id: $response.body#/id}
    newSeason:
      operationId: createSeason
      description: An admin adds a season.
      parameters: {club_id: $response.body#/id}
    nextHand:
      operationId: dealHand
      description: Deal, once this hand is complete.
      parameters: {table_id: $response.body#/table_id}
    rebuy:
      operationId: rebuy
      description: Top up, when `you.can_rebuy`.
      parameters: {table_id: $response.body#/id, seat: $response.body#/you/seat}
    recommendation:
      operationId: getRecommendation
      description: What to do, on your turn.
      parameters: {table_id: $response.body#/table_id, hand: $response.body#/number}
    renameClub:
      operationId: changeClub
      description: An admin renames it.
      parameters: {club_id: $response.body#/id}
    review:
      operationId: getReview
      description: How you played, once the hand is complete.
      parameters: {table_id: $response.body#/table_id, hand: $response.body#/number}
    revoke:
      operationId: revokeToken
      description: Revoke it.
      parameters: {token_id: $response.body#/id}
    say:
      operationId: postMessage
      description: Say something, where `chat` is on.
      parameters: {table_id: $response.body#/id}
    sayToAll:
      operationId: postTournamentMessage
      description: Say something to them all.
      parameters: {tournament_id: $response.body#/id}
    seasonStandings:
      operationId: listClubStandings
      description: Its leaderboard.
      parameters: {club_id: $response.body#/club_id, season: $response.body#/id}
    seasons:
      operationId: listSeasons
      description: Its seasons.
      parameters: {club_id: $response.body#/id}
    show:
      operationId: showCards
      description: Show your cards, once the hand is complete.
      parameters: {table_id: $response.body#/table_id, hand: $response.body#/number}
    sitOut:
      operationId: changeSeat
      description: Sit out, or come back in.
      parameters: {table_id: $response.body#/id, seat: $response.body#/you/seat}
    standings:
      operationId: listStandings
      description: Who leads, and who is out.
      parameters: {tournament_id: $response.body#/id}
    start:
      operationId: startTournament
      description: The host starts it.
      parameters: {tournament_id: $response.body#/id}
    stats:
      operationId: listStats
      description: How each player has played.
      parameters: {table_id: $response.body#/id}
    stream:
      operationId: streamEvents
      description: Stream later events.
      parameters: {table_id: $response.body#/id, after: $response.body#/last_event_id}
    table:
      operationId: getTable
      description: See the table again.
      parameters: {table_id: $response.body#/id}
    tableOfHand:
      operationId: getTable
      description: The hand's table.
      parameters: {table_id: $response.body#/table_id}
    takeBreak:
      operationId: changeTournament
      description: The host pauses it, or resumes.
      parameters: {tournament_id: $response.body#/id}
    tournament:
      operationId: getTournament
      description: See the tournament again.
      parameters: {tournament_id: $response.body#/id}
    tournamentChat:
      operationId: listTournamentMessages
      description: What has been said.
      parameters: {tournament_id: $response.body#/id}
    tournamentEvents:
      operationId: listTournamentEvents
      description: What happens next.
      parameters:
        tournament_id: $response.body#/id
        after: $response.body#/last_event_id
    tournamentHistory:
      operationId: exportTournamentHistory
      description: All its hands.
      parameters: {tournament_id: $response.body#/id}
    tournamentStream:
      operationId: streamTournamentEvents
      description: Stream later events.
      parameters: {tournament_id: $response.body#/id}
    undoImport:
      operationId: deleteImport
      description: Undo it.
      parameters: {import_id: $response.body#/id}
    withdraw:
      operationId: withdrawEntry
      description: Withdraw, or sit out.
      parameters:
        tournament_id: $response.body#/id
        player_id: $response.body#/you/player_id
  examples:
    act.a_showdown:
      summary: A showdown
      value:
        table_id: 4a44dc15364204a80fe8
        number: 1
        status: complete
        structure: no_limit
        small_blind: 5
        big_blind: 10
        ante: 0
        ante_by: everyone
        level: null
        button: 0
        street: river
        board: [Ah, 7h, 2c, 9s, 4h]
        second_board: null
        pot: 120
        pots:
        - amount: 120
          seats: [0, 1]
        seats:
        - seat: 0
          player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          position: button
          starting_stack: 1000
          stack: 1060
          bet: 0
          committed: 60
          status: active
          shown: []
          cards: [Kh, Qh]
        - seat: 1
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          position: big_blind
          starting_stack: 1000
          stack: 940
          bet: 0
          committed: 60
          status: active
          shown: []
          cards: [7s, 7d]
        turn: 8
        to_act: null
        deadline: null
        bank_starts_at: null
        started_at: '2026-01-01T12:00:00Z'
        last_event_id: 32
        posts:
        - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
        - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
        actions:
        - turn: 0
          seat: 0
          street: preflop
          type: raise
          amount: 25
          to: 30
          all_in: false
          out_of_turn: false
        - turn: 1
          seat: 1
          street: preflop
          type: call
          amount: 20
          to: 30
          all_in: false
          out_of_turn: false
        - turn: 2
          seat: 1
          street: flop
          type: bet
          amount: 30
          to: 30
          all_in: false
          out_of_turn: false
        - turn: 3
          seat: 0
          street: flop
          type: call
          amount: 30
          to: 30
          all_in: false
          out_of_turn: false
        - turn: 4
          seat: 1
          street: turn
          type: check
          amount: 0
          to: 0
          all_in: false
          out_of_turn: false
        - turn: 5
          seat: 0
          street: turn
          type: check
          amount: 0
          to: 0
          all_in: false
          out_of_turn: false
        - turn: 6
          seat: 1
          street: river
          type: check
          amount: 0
          to: 0
          all_in: false
          out_of_turn: false
        - turn: 7
          seat: 0
          street: river
          type: check
          amount: 0
          to: 0
          all_in: false
          out_of_turn: false
        legal_actions: []
        you:
          seat: 0
          best_hand:
            category: flush
            description: Flush, ace high
            cards: [Ah, Kh, Qh, 7h, 4h]
            rank: 7109
          intent: null
          intents: []
        result:
          showdown:
          - seat: 1
            cards: [7s, 7d]
            best_hand:
              category: three_of_a_kind
              description: Three of a kind, sevens
              cards: [7h, 7s, 7d, Ah, 9s]
              rank: 5387
            second_best_hand: null
          - seat: 0
            cards: [Kh, Qh]
            best_hand:
              category: flush
              description: Flush, ace high
              cards: [Ah, Kh, Qh, 7h, 4h]
              rank: 7109
            second_best_hand: null
          returned: null
          pots:
          - amount: 120
            seats: [0, 1]
            winners:
            - {seat: 0, amount: 120}
            board: 1
          mucked: []
    act.run_twice:
      summary: Run twice
      value:
        table_id: 4523540f1504cd17100c
        number: 2
        status: complete
        structure: no_limit
        small_blind: 10
        big_blind: 20
        ante: 0
        ante_by: everyone
        level: null
        button: 0
        street: river
        board: [Ah, 7h, 2c, 9s, 4h]
        second_board: [2d, 5c, Jd, 3c, 8s]
        pot: 1020
        pots:
        - amount: 1020
          seats: [0, 1]
        seats:
        - seat: 0
          player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          position: button
          starting_stack: 990
          stack: 990
          bet: 0
          committed: 510
          status: all_in
          shown: []
          cards: [Kh, Qh]
        - seat: 1
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          position: big_blind
          starting_stack: 510
          stack: 510
          bet: 0
          committed: 510
          status: all_in
          shown: []
          cards: [7s, 7d]
        turn: 2
        to_act: null
        deadline: null
        bank_starts_at: null
        started_at: '2026-01-01T12:00:00Z'
        last_event_id: 37
        posts:
        - {seat: 0, kind: small_blind, amount: 10, all_in: false, dead: false}
        - {seat: 1, kind: big_blind, amount: 20, all_in: false, dead: false}
        actions:
        - turn: 0
          seat: 0
          street: preflop
          type: raise
          amount: 980
          to: 990
          all_in: true
          out_of_turn: false
        - turn: 1
          seat: 1
          street: preflop
          type: call
          amount: 490
          to: 510
          all_in: true
          out_of_turn: false
        legal_actions: []
        you:
          seat: 0
          best_hand:
            category: flush
            description: Flush, ace high
            cards: [Ah, Kh, Qh, 7h, 4h]
            rank: 7109
          intent: null
          intents: []
        result:
          showdown:
          - seat: 0
            cards: [Kh, Qh]
            best_hand:
              category: flush
              description: Flush, ace high
              cards: [Ah, Kh, Qh, 7h, 4h]
              rank: 7109
            second_best_hand:
              category: high_card
              description: High card, king
              cards: [Kh, Qh, Jd, 8s, 5c]
              rank: 768
          - seat: 1
            cards: [7s, 7d]
            best_hand:
              category: three_of_a_kind
              description: Three of a kind, sevens
              cards: [7h, 7s, 7d, Ah, 9s]
              rank: 5387
            second_best_hand:
              category: pair
              description: Pair of sevens
              cards: [7s, 7d, Jd, 8s, 5c]
              rank: 2447
          returned: {seat: 0, amount: 480}
          pots:
          - amount: 510
            seats: [0, 1]
            winners:
            - {seat: 0, amount: 510}
            board: 1
          - amount: 510
            seats: [0, 1]
            winners:
            - {seat: 1, amount: 510}
            board: 2
          mucked: []
    act.waiting_for_the_other_player:
      summary: Waiting for the other player
      value:
        table_id: 4a44dc15364204a80fe8
        number: 1
        status: in_progress
        structure: no_limit
        small_blind: 5
        big_blind: 10
        ante: 0
        ante_by: everyone
        level: null
        button: 0
        street: turn
        board: [Ah, 7h, 2c, 9s]
        second_board: null
        pot: 120
        pots:
        - amount: 120
          seats: [0, 1]
        seats:
        - seat: 0
          player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          position: button
          starting_stack: 1000
          stack: 940
          bet: 0
          committed: 60
          status: active
          shown: []
          cards: [Kh, Qh]
        - seat: 1
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          position: big_blind
          starting_stack: 1000
          stack: 940
          bet: 0
          committed: 60
          status: active
          shown: []
          cards: null
        turn: 4
        to_act: 1
        deadline: null
        bank_starts_at: null
        started_at: '2026-01-01T12:00:00Z'
        last_event_id: 20
        posts:
        - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
        - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
        actions:
        - turn: 0
          seat: 0
          street: preflop
          type: raise
          amount: 25
          to: 30
          all_in: false
          out_of_turn: false
        - turn: 1
          seat: 1
          street: preflop
          type: call
          amount: 20
          to: 30
          all_in: false
          out_of_turn: false
        - turn: 2
          seat: 1
          street: flop
          type: bet
          amount: 30
          to: 30
          all_in: false
          out_of_turn: false
        - turn: 3
          seat: 0
          street: flop
          type: call
          amount: 30
          to: 30
          all_in: false
          out_of_turn: false
        legal_actions: []
        you:
          seat: 0
          best_hand:
            category: high_card
            description: High card, ace
            cards: [Ah, Kh, Qh, 9s, 7h]
            rank: 1260
          intent: null
          intents:
          - {type: fold, amount: null}
          - {type: check_fold, amount: null}
          - {type: check, amount: null}
          - {type: call_any, amount: null}
        result: null
    adjustStack.a_mended_stack:
      summary: A mended stack
      value:
        id: 4523540f1504cd17100c
        tournament_id: null
        counted: false
        status: open
        closed_reason: null
        created_at: '2026-01-01T12:00:00Z'
        ended_at: null
        closing: false
        paused: false
        waiting: false
        anyone_resumes_at: null
        stakes: 10/20 No-Limit
        settings:
          name: Friday game
          size: 3
          bots: 0
          bot_styles: []
          structure: no_limit
          small_blind: 10
          big_blind: 20
          ante: 0
          ante_by: everyone
          starting_stack: 1000
          min_buy_in: 400
          max_buy_in: 2000
          mixed_hands: null
          limit_small_blind: null
          limit_big_blind: null
          visibility: private
          rebuys: true
          missed_blinds: false
          straddles: false
          mucking: true
          run_it_twice: true
          bots_give_way: true
          chat: false
          live_coach: false
          turn_seconds: null
          time_bank_seconds: null
          auto_deal_seconds: null
          sandbox: true
          seed: 7
          club_id: null
        host_id: 2c624232cdd221771294
        invite: 4b227777d4dd1fc61c6f
        last_event_id: 39
        seats:
        - seat: 0
          player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          display_name: Ada
          stack: 990
          sitting_out: false
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        - seat: 1
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 710
          sitting_out: false
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        open_seats: 1
        you:
          seat: 0
          your_turn: false
          can_deal: true
          can_rebuy: true
          max_rebuy: 1010
          straddle: false
          muck: true
          run_it_twice: true
          wait_for_big_blind: false
          stream_url: /v1/tables/4523540f1504cd17100c/stream?key=6b51d431df5d7f141cbe9400f1b21cb527d7fa3d3eabba93557a
        next_hand:
          structure: no_limit
          small_blind: 10
          big_blind: 20
          ante: 0
          number: 3
          deals_at: null
        hand:
          table_id: 4523540f1504cd17100c
          number: 2
          status: complete
          structure: no_limit
          small_blind: 10
          big_blind: 20
          ante: 0
          ante_by: everyone
          level: null
          button: 0
          street: river
          board: [Ah, 7h, 2c, 9s, 4h]
          second_board: [2d, 5c, Jd, 3c, 8s]
          pot: 1020
          pots:
          - amount: 1020
            seats: [0, 1]
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            position: button
            starting_stack: 990
            stack: 990
            bet: 0
            committed: 510
            status: all_in
            shown: []
            cards: [Kh, Qh]
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            position: big_blind
            starting_stack: 510
            stack: 510
            bet: 0
            committed: 510
            status: all_in
            shown: []
            cards: [7s, 7d]
          turn: 2
          to_act: null
          deadline: null
          bank_starts_at: null
          started_at: '2026-01-01T12:00:00Z'
          last_event_id: 37
          posts:
          - {seat: 0, kind: small_blind, amount: 10, all_in: false, dead: false}
          - {seat: 1, kind: big_blind, amount: 20, all_in: false, dead: false}
          actions:
          - turn: 0
            seat: 0
            street: preflop
            type: raise
            amount: 980
            to: 990
            all_in: true
            out_of_turn: false
          - turn: 1
            seat: 1
            street: preflop
            type: call
            amount: 490
            to: 510
            all_in: true
            out_of_turn: false
          legal_actions: []
          you:
            seat: 0
            best_hand:
              category: flush
              description: Flush, ace high
              cards: [Ah, Kh, Qh, 7h, 4h]
              rank: 7109
            intent: null
            intents: []
          result:
            showdown:
            - seat: 0
              cards: [Kh, Qh]
              best_hand:
                category: flush
                description: Flush, ace high
                cards: [Ah, Kh, Qh, 7h, 4h]
                rank: 7109
              second_best_hand:
                category: high_card
                description: High card, king
                cards: [Kh, Qh, Jd, 8s, 5c]
                rank: 768
            - seat: 1
              cards: [7s, 7d]
              best_hand:
                category: three_of_a_kind
                description: Three of a kind, sevens
                cards: [7h, 7s, 7d, Ah, 9s]
                rank: 5387
              second_best_hand:
                category: pair
                description: Pair of sevens
                cards: [7s, 7d, Jd, 8s, 5c]
                rank: 2447
            returned: {seat: 0, amount: 480}
            pots:
            - amount: 510
              seats: [0, 1]
              winners:
              - {seat: 0, amount: 510}
              board: 1
            - amount: 510
              seats: [0, 1]
              winners:
              - {seat: 1, amount: 510}
              board: 2
            mucked: []
    already_entered:
      summary: Already entered
      value:
        type: /problems/already_entered
        title: Already entered
        status: 409
        detail: You are in this tournament already.
        code: already_entered
    already_member:
      summary: Already a member
      value:
        type: /problems/already_member
        title: Already a member
        status: 409
        detail: You are in this club already.
        code: already_member
    already_seated:
      summary: Already seated
      value:
        type: /problems/already_seated
        title: Already seated
        status: 409
        detail: You already have seat 1.
        code: already_seated
    amount_out_of_range:
      summary: Amount out of range
      value:
        type: /problems/amount_out_of_range
        title: Amount out of range
        status: 409
        detail: You can't raise to 15. A raise goes to between 20 and 1000.
        code: amount_out_of_range
        legal_actions:
        - {type: fold}
        - {type: call, amount: 5, all_in: false}
        - type: raise
          min: 20
          max: 1000
          presets: {half_pot: 20, pot: 30, all_in: 1000}
    answerDrill.a_blunder:
      summary: A blunder
      value:
        id: b7a56873cd771f2c446d
        topic: mistakes
        score:
          answered: 1
          best: 0
          close: 0
          mistake: 0
          blunder: 1
          ev_loss: 3.4
        spot:
          table_id: ''
          number: 2
          status: in_progress
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          level: null
          button: 0
          street: preflop
          board: []
          second_board: null
          pot: 15
          pots: []
          seats:
          - seat: 0
            player_id: '0'
            name: Seat 0
            kind: human
            style: null
            label: null
            position: button
            starting_stack: 80
            stack: 75
            bet: 5
            committed: 5
            status: active
            shown: []
            cards: [Ah, As]
          - seat: 1
            player_id: '1'
            name: Seat 1
            kind: human
            style: null
            label: null
            position: big_blind
            starting_stack: 80
            stack: 70
            bet: 10
            committed: 10
            status: active
            shown: []
            cards: null
          turn: 0
          to_act: 0
          deadline: null
          bank_starts_at: null
          started_at: '2026-01-01T12:00:00Z'
          last_event_id: 0
          posts:
          - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
          - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
          actions: []
          legal_actions:
          - {type: fold}
          - {type: call, amount: 5, all_in: false}
          - type: raise
            min: 20
            max: 80
            presets: {half_pot: 20, pot: 30, all_in: 80}
          you:
            seat: 0
            best_hand: null
            intent: null
            intents:
            - {type: fold, amount: null}
            - {type: check_fold, amount: null}
            - {type: call, amount: 5}
            - {type: call_any, amount: null}
          result: null
        verdict:
          turn: 0
          seat: 0
          action: {type: raise, to: 80}
          options:
          - {type: fold, to: null, frequency: 0.0, ev: 0.0}
          - {type: raise, to: 80, frequency: 1.0, ev: 34.001}
          against: equilibrium
          method: push_fold
          exploitability: null
          margin: 0.075
          range_equity: 0.857
          ranges:
          - range: any
            share: 1.0
            grid:
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            seat: 0
            position: button
          - range: any
            share: 1.0
            grid:
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            seat: 1
            position: big_blind
          explanation: 'AA is in the best 1% of starting hands, and you are on the button with 1 player
            still to act. Go all-in for 80: with only 8 big blinds at stake, this either takes the 15
            in the pot at once or sees all five cards.'
          street: preflop
          board: []
          cards: [Ah, As]
          pot: 15
          actions:
          - turn: 0
            seat: 0
            street: preflop
            type: fold
            amount: 0
            to: 5
            all_in: false
            out_of_turn: false
            position: button
          played: {type: fold, to: null}
          played_ev: 0.0
          ev_loss: 3.4
          grade: blunder
          note: 'Folding loses about 3.4 big blinds next to going all-in for 80: no hand was ahead of
            yours.'
    answerDrill.in_a_terminal:
      summary: In a terminal
      value: |2
            | BEST (turn 0, pot 15)
            | AA is in the best 1% of starting hands, and you are on the button with 1 player
            | still to act. Go all-in for 80: with only 8 big blinds at stake, this either takes
            | the 15 in the pot at once or sees all five cards.

           Option       Played  Chips
           fold             0%   +0.0
        >  raise to 80    100%  +34.0

        So far: 1 best, 1 blunder. Lost: 3.4 big blinds.

        Hand 3: No-Limit, blinds 5/10

        >  0  Seat 0  (you)  BTN  75  Ah As  small blind 5
           1  Seat 1         BB   70         big blind 10

        Preflop:
          Seat 0 posts the small blind, 5
          Seat 1 posts the big blind, 10

        Board  -
        Pot    15
        You    Ah As

        Your turn:
           fold             -d type=fold
           call 5           -d type=call
           raise to 20..80  -d type=raise -d to=20
           raise to 20      -d type=raise -d size=half_pot
           raise to 30      -d type=raise -d size=pot
           raise to 80      -d type=raise -d size=all_in

        To answer: POST /v1/drills/b7a56873cd771f2c446d/answers
    body_too_large:
      summary: Body too large
      value:
        type: /problems/body_too_large
        title: Body too large
        status: 413
        detail: This body may have 16384 bytes at most.
        code: body_too_large
    calculateEquities.exact:
      summary: Exact
      value:
        exact: true
        trials: 990
        standard_error: 0.0
        hands:
        - {win: 0.25555555555555554, tie: 0.0, equity: 0.25555555555555554}
        - {win: 0.7444444444444445, tie: 0.0, equity: 0.7444444444444445}
        ranges: []
    calculateEquities.two_ranges:
      summary: Two ranges
      value:
        exact: true
        trials: 61642944
        standard_error: 0.0
        hands:
        - win: 0.8171469552135602
          tie: 0.004627098926358871
          equity: 0.8194605046767396
        - win: 0.17822594586008092
          tie: 0.004627098926358871
          equity: 0.18053949532326036
        ranges:
        - range: AA
          share: 0.004525
          grid:
          - [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
        - range: KK
          share: 0.004525
          grid:
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    calculateIcm.exact:
      summary: Exact
      value:
        equities: [377.7806558766311, 312.8888397464249, 225.60246770773085, 83.72803666921314]
        exact: true
        standard_error: 0.0
    cancelTournament.cancelled:
      summary: Cancelled
      value:
        id: 86e50149658661312a9e
        status: cancelled
        counted: false
        created_at: '2026-01-01T12:00:00Z'
        ended_at: '2026-01-01T12:00:00Z'
        paused: false
        anyone_resumes_at: null
        settings:
          name: Odd one out
          structure: no_limit
          visibility: private
          chat: true
          live_coach: false
          time_bank_seconds: null
          sandbox: true
          seed: 7
          club_id: null
          size: 3
          play: true
          table_size: 2
          bots: 0
          bot_styles: []
          starting_stack: 1500
          levels:
          - {small_blind: 10, big_blind: 20, ante: 0}
          - {small_blind: 15, big_blind: 30, ante: 0}
          - {small_blind: 25, big_blind: 50, ante: 50}
          - {small_blind: 50, big_blind: 100, ante: 100}
          - {small_blind: 75, big_blind: 150, ante: 150}
          - {small_blind: 100, big_blind: 200, ante: 200}
          - {small_blind: 150, big_blind: 300, ante: 300}
          ante_by: big_blind
          level_hands: 10
          level_seconds: null
          turn_seconds: null
          auto_deal_seconds: null
          starts_at: null
          late_levels: 0
          reentries: 0
          buy_in: 100
          payouts: [100]
        host_id: 8527a891e224136950ff
        invite: 9f14025af0065b30e47e
        last_event_id: 7
        entry_open: false
        entrants: 3
        entries: 3
        remaining: 3
        prize_pool: 300
        prizes: [300]
        hand_for_hand: false
        table_ids: [76a50887d8f1c2e93017, 7a61b53701befdae0eee]
        broken_table_ids: []
        level:
          small_blind: 10
          big_blind: 20
          ante: 0
          number: 1
          ends_at: null
          hands_left: 10
        next_level:
          small_blind: 15
          big_blind: 30
          ante: 0
          number: 2
          ends_at: null
          hands_left: null
        leaders:
        - player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 1500
          table_id: null
          seat: null
          entries: 1
          place: null
          prize: null
        - player_id: 35135aaa6cc23891b40c
          name: Cy
          kind: human
          style: null
          label: null
          display_name: Cy
          stack: 1500
          table_id: null
          seat: null
          entries: 1
          place: null
          prize: null
        - player_id: e29c9c180c6279b0b02a
          name: Di
          kind: human
          style: null
          label: null
          display_name: Di
          stack: 1500
          table_id: null
          seat: null
          entries: 1
          place: null
          prize: null
        you:
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 1500
          table_id: null
          seat: null
          entries: 1
          place: null
          prize: null
          can_reenter: false
          stream_url: /v1/tournaments/86e50149658661312a9e/stream?key=e629fa6598d732768f7caea92132c4cbeb263e6ac2bf6c183b5d
    changeClub.renamed:
      summary: Renamed
      value:
        id: 0b918943df0962bc7a18
        name: Friday night
        invite: 7902699be42c8a8e46fb
        created_at: '2026-01-01T12:00:00Z'
        owner_id: d59eced1ded07f84c145
        members: 2
        role: owner
    changeMe.a_new_name:
      summary: A new name
      value:
        id: 41cfc0d1f2d127b04555
        name: Evelyn
        stream_url: /v1/me/stream?key=2fca346db656187102ce02d20bbd7e394ad5999a4cebabac9619
    changeMe.in_a_terminal:
      summary: In a terminal
      value: |
        id:          41cfc0d1f2d127b04555
        name:        Evelyn
        stream_url:  /v1/me/stream?key=2fca346db656187102ce02d20bbd7e394ad5999a4cebabac9619
    changeMember.an_admin:
      summary: An admin
      value:
        player_id: 73475cb40a568e8da8a0
        name: Ben
        role: admin
        joined_at: '2026-01-01T12:00:00Z'
    changeSeason.renamed:
      summary: Renamed
      value:
        id: 44cb730c420480a0477b
        club_id: 0b918943df0962bc7a18
        name: Spring league
        starts_at: '2999-03-01T00:00:00Z'
        ends_at: '2999-06-01T00:00:00Z'
    changeSeat.sitting_out:
      summary: Sitting out
      value:
        id: 4a44dc15364204a80fe8
        tournament_id: null
        counted: false
        status: open
        closed_reason: null
        created_at: '2026-01-01T12:00:00Z'
        ended_at: null
        closing: false
        paused: false
        waiting: false
        anyone_resumes_at: null
        stakes: 5/10 No-Limit
        settings:
          name: Friday game
          size: 3
          bots: 0
          bot_styles: []
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          starting_stack: 1000
          min_buy_in: 1000
          max_buy_in: 1000
          mixed_hands: null
          limit_small_blind: null
          limit_big_blind: null
          visibility: public
          rebuys: true
          missed_blinds: false
          straddles: false
          mucking: false
          run_it_twice: false
          bots_give_way: false
          chat: true
          live_coach: false
          turn_seconds: null
          time_bank_seconds: null
          auto_deal_seconds: null
          sandbox: true
          seed: null
          club_id: null
        host_id: 2c624232cdd221771294
        invite: 4fc82b26aecb47d2868c
        last_event_id: 3
        seats:
        - seat: 0
          player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          display_name: Ada
          stack: 1000
          sitting_out: false
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        - seat: 1
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 1000
          sitting_out: true
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        open_seats: 1
        you:
          seat: 1
          your_turn: false
          can_deal: false
          can_rebuy: false
          max_rebuy: 0
          straddle: false
          muck: true
          run_it_twice: true
          wait_for_big_blind: false
          stream_url: /v1/tables/4a44dc15364204a80fe8/stream?key=e629fa6598d732768f7cb17ef6d19c7a5b1ee83b907c595526dc
        next_hand:
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          number: 1
          deals_at: null
        hand: null
    changeTable.higher_blinds:
      summary: Higher blinds
      value:
        id: 4523540f1504cd17100c
        tournament_id: null
        counted: false
        status: open
        closed_reason: null
        created_at: '2026-01-01T12:00:00Z'
        ended_at: null
        closing: false
        paused: false
        waiting: false
        anyone_resumes_at: null
        stakes: 10/20 No-Limit
        settings:
          name: Friday game
          size: 3
          bots: 0
          bot_styles: []
          structure: no_limit
          small_blind: 10
          big_blind: 20
          ante: 0
          ante_by: everyone
          starting_stack: 1000
          min_buy_in: 400
          max_buy_in: 2000
          mixed_hands: null
          limit_small_blind: null
          limit_big_blind: null
          visibility: private
          rebuys: true
          missed_blinds: false
          straddles: false
          mucking: true
          run_it_twice: true
          bots_give_way: true
          chat: false
          live_coach: false
          turn_seconds: null
          time_bank_seconds: null
          auto_deal_seconds: null
          sandbox: true
          seed: 7
          club_id: null
        host_id: 2c624232cdd221771294
        invite: 4b227777d4dd1fc61c6f
        last_event_id: 4
        seats:
        - seat: 0
          player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          display_name: Ada
          stack: 1000
          sitting_out: false
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        - seat: 1
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 500
          sitting_out: false
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        open_seats: 1
        you:
          seat: 0
          your_turn: false
          can_deal: true
          can_rebuy: false
          max_rebuy: 1000
          straddle: false
          muck: true
          run_it_twice: true
          wait_for_big_blind: false
          stream_url: /v1/tables/4523540f1504cd17100c/stream?key=6b51d431df5d7f141cbe9400f1b21cb527d7fa3d3eabba93557a
        next_hand:
          structure: no_limit
          small_blind: 10
          big_blind: 20
          ante: 0
          number: 1
          deals_at: null
        hand: null
    changeTournament.paused:
      summary: Paused
      value:
        id: 5f9c4ab08cac7457e911
        status: running
        counted: false
        created_at: '2026-01-01T12:00:00Z'
        ended_at: null
        paused: true
        anyone_resumes_at: '2026-01-01T12:00:00Z'
        settings:
          name: Sunday final
          structure: no_limit
          visibility: public
          chat: true
          live_coach: false
          time_bank_seconds: null
          sandbox: true
          seed: 7
          club_id: null
          size: 3
          play: true
          table_size: 2
          bots: 0
          bot_styles: []
          starting_stack: 1500
          levels:
          - {small_blind: 10, big_blind: 20, ante: 0}
          - {small_blind: 25, big_blind: 50, ante: 50}
          ante_by: big_blind
          level_hands: 10
          level_seconds: null
          turn_seconds: 600
          auto_deal_seconds: 600
          starts_at: '2999-01-01T20:00:00Z'
          late_levels: 0
          reentries: 0
          buy_in: 50
          payouts: [100]
        host_id: 8527a891e224136950ff
        invite: e7f6c011776e8db7cd33
        last_event_id: 10
        entry_open: false
        entrants: 2
        entries: 2
        remaining: 2
        prize_pool: 100
        prizes: [100]
        hand_for_hand: false
        table_ids: [c6f3ac57944a531490cd]
        broken_table_ids: []
        level:
          small_blind: 10
          big_blind: 20
          ante: 0
          number: 1
          ends_at: null
          hands_left: 10
        next_level:
          small_blind: 25
          big_blind: 50
          ante: 50
          number: 2
          ends_at: null
          hands_left: null
        leaders:
        - player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 1500
          table_id: c6f3ac57944a531490cd
          seat: 1
          entries: 1
          place: null
          prize: null
        - player_id: 35135aaa6cc23891b40c
          name: Cy
          kind: human
          style: null
          label: null
          display_name: Cy
          stack: 1500
          table_id: c6f3ac57944a531490cd
          seat: 0
          entries: 1
          place: null
          prize: null
        you:
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 1500
          table_id: c6f3ac57944a531490cd
          seat: 1
          entries: 1
          place: null
          prize: null
          can_reenter: false
          stream_url: /v1/tournaments/5f9c4ab08cac7457e911/stream?key=e629fa6598d732768f7c59e19706d51d39f66711c2653cd7eb12
    chat_off:
      summary: Chat off
      value:
        type: /problems/chat_off
        title: Chat off
        status: 409
        detail: This table has `chat` off.
        code: chat_off
    checkHealth.alive:
      summary: Alive
      value: {status: ok}
    checkReadiness.ready:
      summary: Ready
      value: {status: ok}
    closeTable.closed_by_its_host:
      summary: Closed by its host
      value:
        id: 4a44dc15364204a80fe8
        tournament_id: null
        counted: false
        status: closed
        closed_reason: host
        created_at: '2026-01-01T12:00:00Z'
        ended_at: '2026-01-01T12:00:00Z'
        closing: false
        paused: false
        waiting: false
        anyone_resumes_at: null
        stakes: 5/10 No-Limit
        settings:
          name: Friday game
          size: 3
          bots: 0
          bot_styles: []
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          starting_stack: 1000
          min_buy_in: 1000
          max_buy_in: 1000
          mixed_hands: null
          limit_small_blind: null
          limit_big_blind: null
          visibility: public
          rebuys: true
          missed_blinds: false
          straddles: false
          mucking: false
          run_it_twice: false
          bots_give_way: false
          chat: true
          live_coach: false
          turn_seconds: null
          time_bank_seconds: null
          auto_deal_seconds: null
          sandbox: true
          seed: 7
          club_id: null
        host_id: 2c624232cdd221771294
        invite: 4fc82b26aecb47d2868c
        last_event_id: 48
        seats:
        - seat: 0
          player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          display_name: Ada
          stack: 1085
          sitting_out: false
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        - seat: 1
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 975
          sitting_out: false
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        open_seats: 0
        you:
          seat: 0
          your_turn: false
          can_deal: false
          can_rebuy: false
          max_rebuy: 0
          straddle: false
          muck: true
          run_it_twice: true
          wait_for_big_blind: false
          stream_url: /v1/tables/4a44dc15364204a80fe8/stream?key=6b51d431df5d7f141cbe3fdba35f04dc8c462986c992bcf87554
        next_hand: null
        hand:
          table_id: 4a44dc15364204a80fe8
          number: 2
          status: complete
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          level: null
          button: 1
          street: preflop
          board: []
          second_board: null
          pot: 50
          pots:
          - amount: 50
            seats: [0]
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            position: big_blind
            starting_stack: 1060
            stack: 1085
            bet: 0
            committed: 25
            status: active
            shown: []
            cards: [Kc, Tc]
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            position: button
            starting_stack: 1000
            stack: 975
            bet: 0
            committed: 25
            status: folded
            shown: []
            cards: null
          turn: 3
          to_act: null
          deadline: null
          bank_starts_at: null
          started_at: '2026-01-01T12:00:00Z'
          last_event_id: 47
          posts:
          - {seat: 1, kind: small_blind, amount: 5, all_in: false, dead: false}
          - {seat: 0, kind: big_blind, amount: 10, all_in: false, dead: false}
          actions:
          - turn: 0
            seat: 1
            street: preflop
            type: raise
            amount: 20
            to: 25
            all_in: false
            out_of_turn: false
          - turn: 1
            seat: 0
            street: preflop
            type: raise
            amount: 52
            to: 62
            all_in: false
            out_of_turn: false
          - turn: 2
            seat: 1
            street: preflop
            type: fold
            amount: 0
            to: 25
            all_in: false
            out_of_turn: false
          legal_actions: []
          you:
            seat: 0
            best_hand: null
            intent: null
            intents: []
          result:
            showdown: []
            returned: {seat: 0, amount: 37}
            pots:
            - amount: 50
              seats: [0]
              winners:
              - {seat: 0, amount: 50}
              board: 1
            mucked: []
    club_limit:
      summary: Club limit
      value:
        type: /problems/club_limit
        title: Club limit
        status: 409
        detail: You are in 50 clubs, which is the most. Leave one.
        code: club_limit
    createClub.a_new_club:
      summary: A new club
      value:
        id: 0b918943df0962bc7a18
        name: Fridays
        invite: 7902699be42c8a8e46fb
        created_at: '2026-01-01T12:00:00Z'
        owner_id: d59eced1ded07f84c145
        members: 1
        role: owner
    createPairing.a_code:
      summary: A code
      value: {code: 7KQ2-M9XD-4HTB, expires_at: '2026-01-01T12:00:00Z'}
    createPairing.in_a_terminal:
      summary: In a terminal
      value: |
        7KQ2-M9XD-4HTB

        Type it on the other device within five minutes. It works once.
    createPlayer.a_new_player:
      summary: A new player
      value:
        id: 2c624232cdd221771294
        name: Ada
        token: holdem_19581e27de7ced00ff1c786c6d696c79c2dbc239dd4
    createSeason.a_season:
      summary: A season
      value:
        id: 44cb730c420480a0477b
        club_id: 0b918943df0962bc7a18
        name: Spring
        starts_at: '2999-03-01T00:00:00Z'
        ends_at: '2999-06-01T00:00:00Z'
    createTable.a_new_sandbox:
      summary: A new sandbox
      value:
        id: 4a44dc15364204a80fe8
        tournament_id: null
        counted: false
        status: open
        closed_reason: null
        created_at: '2026-01-01T12:00:00Z'
        ended_at: null
        closing: false
        paused: false
        waiting: false
        anyone_resumes_at: null
        stakes: 5/10 No-Limit
        settings:
          name: Friday game
          size: 3
          bots: 0
          bot_styles: []
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          starting_stack: 1000
          min_buy_in: 1000
          max_buy_in: 1000
          mixed_hands: null
          limit_small_blind: null
          limit_big_blind: null
          visibility: public
          rebuys: true
          missed_blinds: false
          straddles: false
          mucking: false
          run_it_twice: false
          bots_give_way: false
          chat: true
          live_coach: false
          turn_seconds: null
          time_bank_seconds: null
          auto_deal_seconds: null
          sandbox: true
          seed: 7
          club_id: null
        host_id: 2c624232cdd221771294
        invite: 4fc82b26aecb47d2868c
        last_event_id: 1
        seats:
        - seat: 0
          player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          display_name: Ada
          stack: 1000
          sitting_out: false
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        open_seats: 2
        you:
          seat: 0
          your_turn: false
          can_deal: false
          can_rebuy: false
          max_rebuy: 0
          straddle: false
          muck: true
          run_it_twice: true
          wait_for_big_blind: false
          stream_url: /v1/tables/4a44dc15364204a80fe8/stream?key=6b51d431df5d7f141cbe3fdba35f04dc8c462986c992bcf87554
        next_hand:
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          number: 1
          deals_at: null
        hand: null
    createToken.a_spare:
      summary: A spare
      value:
        token: holdem_98010bd9270f9b100b6259718b9b5d03019c07d8b6c
        id: 0e17daca5f3e175f448b
    createTournament.registering:
      summary: Registering
      value:
        id: 5f9c4ab08cac7457e911
        status: registering
        counted: false
        created_at: '2026-01-01T12:00:00Z'
        ended_at: null
        paused: false
        anyone_resumes_at: null
        settings:
          name: Sunday final
          structure: no_limit
          visibility: public
          chat: true
          live_coach: false
          time_bank_seconds: null
          sandbox: true
          seed: 7
          club_id: null
          size: 3
          play: true
          table_size: 2
          bots: 0
          bot_styles: []
          starting_stack: 1500
          levels:
          - {small_blind: 10, big_blind: 20, ante: 0}
          - {small_blind: 25, big_blind: 50, ante: 50}
          ante_by: big_blind
          level_hands: 10
          level_seconds: null
          turn_seconds: 600
          auto_deal_seconds: 600
          starts_at: '2999-01-01T20:00:00Z'
          late_levels: 0
          reentries: 0
          buy_in: 100
          payouts: [100]
        host_id: 8527a891e224136950ff
        invite: 670671cd97404156226e
        last_event_id: 1
        entry_open: true
        entrants: 1
        entries: 1
        remaining: 1
        prize_pool: 100
        prizes: [100]
        hand_for_hand: false
        table_ids: []
        broken_table_ids: []
        level:
          small_blind: 10
          big_blind: 20
          ante: 0
          number: 1
          ends_at: null
          hands_left: 10
        next_level:
          small_blind: 25
          big_blind: 50
          ante: 50
          number: 2
          ends_at: null
          hands_left: null
        leaders:
        - player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 1500
          table_id: null
          seat: null
          entries: 1
          place: null
          prize: null
        you:
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 1500
          table_id: null
          seat: null
          entries: 1
          place: null
          prize: null
          can_reenter: false
          stream_url: /v1/tournaments/5f9c4ab08cac7457e911/stream?key=e629fa6598d732768f7c59e19706d51d39f66711c2653cd7eb12
    dealHand.your_turn:
      summary: Your turn
      value:
        table_id: 4a44dc15364204a80fe8
        number: 1
        status: in_progress
        structure: no_limit
        small_blind: 5
        big_blind: 10
        ante: 0
        ante_by: everyone
        level: null
        button: 0
        street: preflop
        board: []
        second_board: null
        pot: 15
        pots: []
        seats:
        - seat: 0
          player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          position: button
          starting_stack: 1000
          stack: 995
          bet: 5
          committed: 5
          status: active
          shown: []
          cards: [Kh, Qh]
        - seat: 1
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          position: big_blind
          starting_stack: 1000
          stack: 990
          bet: 10
          committed: 10
          status: active
          shown: []
          cards: null
        turn: 0
        to_act: 0
        deadline: null
        bank_starts_at: null
        started_at: '2026-01-01T12:00:00Z'
        last_event_id: 10
        posts:
        - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
        - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
        actions: []
        legal_actions:
        - {type: fold}
        - {type: call, amount: 5, all_in: false}
        - type: raise
          min: 20
          max: 1000
          presets: {half_pot: 20, pot: 30, all_in: 1000}
        you:
          seat: 0
          best_hand: null
          intent: null
          intents:
          - {type: fold, amount: null}
          - {type: check_fold, amount: null}
          - {type: call, amount: 5}
          - {type: call_any, amount: null}
        result: null
    enterTournament.the_second_entrant:
      summary: The second entrant
      value:
        id: 5f9c4ab08cac7457e911
        status: registering
        counted: false
        created_at: '2026-01-01T12:00:00Z'
        ended_at: null
        paused: false
        anyone_resumes_at: null
        settings:
          name: Sunday final
          structure: no_limit
          visibility: public
          chat: true
          live_coach: false
          time_bank_seconds: null
          sandbox: true
          seed: null
          club_id: null
          size: 3
          play: true
          table_size: 2
          bots: 0
          bot_styles: []
          starting_stack: 1500
          levels:
          - {small_blind: 10, big_blind: 20, ante: 0}
          - {small_blind: 25, big_blind: 50, ante: 50}
          ante_by: big_blind
          level_hands: 10
          level_seconds: null
          turn_seconds: 600
          auto_deal_seconds: 600
          starts_at: '2999-01-01T20:00:00Z'
          late_levels: 0
          reentries: 0
          buy_in: 50
          payouts: [100]
        host_id: 8527a891e224136950ff
        invite: e7f6c011776e8db7cd33
        last_event_id: 3
        entry_open: true
        entrants: 2
        entries: 2
        remaining: 2
        prize_pool: 100
        prizes: [100]
        hand_for_hand: false
        table_ids: []
        broken_table_ids: []
        level:
          small_blind: 10
          big_blind: 20
          ante: 0
          number: 1
          ends_at: null
          hands_left: 10
        next_level:
          small_blind: 25
          big_blind: 50
          ante: 50
          number: 2
          ends_at: null
          hands_left: null
        leaders:
        - player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 1500
          table_id: null
          seat: null
          entries: 1
          place: null
          prize: null
        - player_id: 35135aaa6cc23891b40c
          name: Cy
          kind: human
          style: null
          label: null
          display_name: Cy
          stack: 1500
          table_id: null
          seat: null
          entries: 1
          place: null
          prize: null
        you:
          player_id: 35135aaa6cc23891b40c
          name: Cy
          kind: human
          style: null
          label: null
          display_name: Cy
          stack: 1500
          table_id: null
          seat: null
          entries: 1
          place: null
          prize: null
          can_reenter: false
          stream_url: /v1/tournaments/5f9c4ab08cac7457e911/stream?key=624b60c58c9d8bfb6ff1eb1e33e8a81b697b75855af6bfcdbcbf
    entry_closed:
      summary: Entry closed
      value:
        type: /problems/entry_closed
        title: Entry closed
        status: 409
        detail: Entry to this tournament has closed.
        code: entry_closed
    evaluateCards.two_pair:
      summary: Two pair
      value:
        category: two_pair
        description: Two pair, kings and sevens
        cards: [Kh, Ks, 7d, 7c, Ah]
        rank: 4808
    explainProblem.not_your_turn:
      summary: Not your turn
      value:
        code: not_your_turn
        title: Not your turn
        status: 409
        explanation: It is another seat's turn. Act when `legal_actions` is not empty.
    exportHistory.phh:
      summary: PHH
      value: |+
        [1000000000000000001]
        variant = "NT"
        min_bet = 10
        ante_trimming_status = true
        antes = [
            0,
            0,
        ]
        blinds_or_straddles = [
            5,
            10,
        ]
        starting_stacks = [
            1000,
            1000,
        ]
        actions = [
            "d dh p1 7s7d",
            "d dh p2 KhQh",
            "p2 cbr 30",
            "p1 cc",
            "d db Ah7h2c",
            "p1 cbr 30",
            "p2 cc",
            "d db 9s",
            "p1 cc",
            "p2 cc",
            "d db 4h",
            "p1 cc",
            "p2 cc",
            "p1 sm 7s7d",
            "p2 sm KhQh",
        ]
        time = 12:00:00
        time_zone = "UTC"
        day = 1
        month = 1
        year = 2026
        hand = 1
        table = "Friday game"
        seat_count = 3
        seats = [
            2,
            1,
        ]
        players = [
            "Ben",
            "Ada",
        ]
        finishing_stacks = [
            940,
            1060,
        ]
        winnings = [
            0,
            120,
        ]
        _structure = "no_limit"
        _player_ids = [
            "8527a891e224136950ff",
            "2c624232cdd221771294",
        ]
        _hero = 2

    exportHistory.pokerstars:
      summary: PokerStars
      value: |+
        PokerStars Hand #1000000000000000001:  Hold'em No Limit (5/10) - 2026/01/01 12:00:00 UTC [2026/01/01 07:00:00 ET]
        Table 'Friday_game' 3-max (Play Money) Seat #1 is the button
        Seat 1: Ada (1000 in chips)
        Seat 2: Ben (1000 in chips)
        Ada: posts small blind 5
        Ben: posts big blind 10
        *** HOLE CARDS ***
        Dealt to Ada [Kh Qh]
        Ada: raises 20 to 30
        Ben: calls 20
        *** FLOP *** [Ah 7h 2c]
        Ben: bets 30
        Ada: calls 30
        *** TURN *** [Ah 7h 2c] [9s]
        Ben: checks
        Ada: checks
        *** RIVER *** [Ah 7h 2c 9s] [4h]
        Ben: checks
        Ada: checks
        *** SHOW DOWN ***
        Ben: shows [7s 7d] (three of a kind, Sevens)
        Ada: shows [Kh Qh] (a flush, Ace high)
        Ada collected 120 from pot
        *** SUMMARY ***
        Total pot 120 | Rake 0
        Board [Ah 7h 2c 9s 4h]
        Seat 1: Ada (button) (small blind) showed [Kh Qh] and won (120) with a flush, Ace high
        Seat 2: Ben (big blind) showed [7s 7d] and lost with three of a kind, Sevens



    exportMyHands.one_hand_with_a_player_who_has_since_been_deleted:
      summary: One hand with a player who has since been deleted
      value: |+
        [1000000000000000001]
        variant = "NT"
        min_bet = 10
        ante_trimming_status = true
        antes = [
            0,
            0,
        ]
        blinds_or_straddles = [
            5,
            10,
        ]
        starting_stacks = [
            1000,
            1000,
        ]
        actions = [
            "d dh p1 AsAd",
            "d dh p2 ????",
            "p2 f",
        ]
        time = 12:00:00
        time_zone = "UTC"
        day = 1
        month = 1
        year = 2026
        hand = 1
        table = "Duel"
        seat_count = 6
        seats = [
            2,
            1,
        ]
        players = [
            "Fay",
            "Deleted player",
        ]
        finishing_stacks = [
            1005,
            995,
        ]
        winnings = [
            10,
            0,
        ]
        _structure = "no_limit"
        _player_ids = [
            "7688b6ef52555962d008",
            "41cfc0d1f2d127b04555",
        ]
        _hero = 1

    exportTournamentHistory.with_places_and_prizes:
      summary: With places and prizes
      value: |+
        PokerStars Hand #1000000000000000001: Tournament #100000000000001, 50+0 Hold'em No Limit - Level I (10/20) - 2026/01/01 12:00:00 UTC [2026/01/01 07:00:00 ET]
        Table '100000000000001 1' 2-max Seat #1 is the button
        Seat 1: Cy (1500 in chips)
        Seat 2: Ben (1500 in chips)
        Cy: posts small blind 10
        Ben: posts big blind 20
        *** HOLE CARDS ***
        Dealt to Ben [7s 7d]
        Cy: raises 1480 to 1500 and is all-in
        Ben: calls 1480 and is all-in
        *** FLOP *** [Ah 7h 2c]
        *** TURN *** [Ah 7h 2c] [9s]
        *** RIVER *** [Ah 7h 2c 9s] [4h]
        *** SHOW DOWN ***
        Cy: shows [Kh Qh] (a flush, Ace high)
        Ben: shows [7s 7d] (three of a kind, Sevens)
        Cy collected 3000 from pot
        Ben finished the tournament in 2nd place
        Cy wins the tournament and receives 100 - congratulations!
        *** SUMMARY ***
        Total pot 3000 | Rake 0
        Board [Ah 7h 2c 9s 4h]
        Seat 1: Cy (button) (small blind) showed [Kh Qh] and won (3000) with a flush, Ace high
        Seat 2: Ben (big blind) showed [7s 7d] and lost with three of a kind, Sevens



    forbidden:
      summary: Forbidden
      value:
        type: /problems/forbidden
        title: Forbidden
        status: 403
        detail: Only the host may close the table.
        code: forbidden
    getAdvice.a_flush_draw:
      summary: A flush draw
      value:
        position: button
        starting_hand: {name: KQs, percentile: 0.05279034690799397}
        pot_odds: {call: 30, pot: 90, break_even: 0.25}
        draws:
        - kind: flush
          outs: [2h, 3h, 4h, 5h, 6h, 8h, 9h, Th, Jh]
          next_card: 0.19148936170212766
          by_river: 0.3496762257169288
        equity: 0.7038357674805409
        equity_exact: true
        equity_standard_error: 0.0
        range_equity: 0.6435
    getClub.after_one_game:
      summary: After one game
      value:
        id: 0b918943df0962bc7a18
        name: Friday night
        invite: 3d914f9348c9cc0ff8a7
        created_at: '2026-01-01T12:00:00Z'
        owner_id: d59eced1ded07f84c145
        members: 2
        role: admin
    getClub.in_a_terminal:
      summary: In a terminal
      value: |
        Club                  Name          Members  You are  Invite
        0b918943df0962bc7a18  Friday night        2  admin    3d914f9348c9cc0ff8a7
    getDrill.aces:
      summary: Aces
      value:
        id: b7a56873cd771f2c446d
        topic: mistakes
        score:
          answered: 0
          best: 0
          close: 0
          mistake: 0
          blunder: 0
          ev_loss: 0.0
        spot:
          table_id: ''
          number: 1
          status: in_progress
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          level: null
          button: 0
          street: preflop
          board: []
          second_board: null
          pot: 15
          pots: []
          seats:
          - seat: 0
            player_id: '0'
            name: Seat 0
            kind: human
            style: null
            label: null
            position: button
            starting_stack: 80
            stack: 75
            bet: 5
            committed: 5
            status: active
            shown: []
            cards: [Ah, As]
          - seat: 1
            player_id: '1'
            name: Seat 1
            kind: human
            style: null
            label: null
            position: big_blind
            starting_stack: 80
            stack: 70
            bet: 10
            committed: 10
            status: active
            shown: []
            cards: null
          turn: 0
          to_act: 0
          deadline: null
          bank_starts_at: null
          started_at: '2026-01-01T12:00:00Z'
          last_event_id: 0
          posts:
          - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
          - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
          actions: []
          legal_actions:
          - {type: fold}
          - {type: call, amount: 5, all_in: false}
          - type: raise
            min: 20
            max: 80
            presets: {half_pot: 20, pot: 30, all_in: 80}
          you:
            seat: 0
            best_hand: null
            intent: null
            intents:
            - {type: fold, amount: null}
            - {type: check_fold, amount: null}
            - {type: call, amount: 5}
            - {type: call_any, amount: null}
          result: null
    getHand.as_a_spectator_saw_the_flop:
      summary: As a spectator saw the flop
      value:
        table_id: 4a44dc15364204a80fe8
        number: 1
        status: in_progress
        structure: no_limit
        small_blind: 5
        big_blind: 10
        ante: 0
        ante_by: everyone
        level: null
        button: 0
        street: flop
        board: [Ah, 7h, 2c]
        second_board: null
        pot: 60
        pots:
        - amount: 60
          seats: [0, 1]
        seats:
        - seat: 0
          player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          position: button
          starting_stack: 1000
          stack: 970
          bet: 0
          committed: 30
          status: active
          shown: []
          cards: null
        - seat: 1
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          position: big_blind
          starting_stack: 1000
          stack: 970
          bet: 0
          committed: 30
          status: active
          shown: []
          cards: null
        turn: 2
        to_act: 1
        deadline: null
        bank_starts_at: null
        started_at: '2026-01-01T12:00:00Z'
        last_event_id: 15
        posts:
        - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
        - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
        actions:
        - turn: 0
          seat: 0
          street: preflop
          type: raise
          amount: 25
          to: 30
          all_in: false
          out_of_turn: false
        - turn: 1
          seat: 1
          street: preflop
          type: call
          amount: 20
          to: 30
          all_in: false
          out_of_turn: false
        legal_actions: []
        you: null
        result: null
    getHand.in_a_terminal:
      summary: In a terminal
      value: |
        Hand 1: No-Limit, blinds 5/10

           0  Ada  (you)  BTN  1060  Kh Qh
           1  Ben         BB    940  7s 7d

        Preflop:
          Ada posts the small blind, 5
          Ben posts the big blind, 10
          Ada raises to 30
          Ben calls 20
        Flop: Ah 7h 2c
          Ben bets 30
          Ada calls 30
        Turn: Ah 7h 2c 9s
          Ben checks
          Ada checks
        River: Ah 7h 2c 9s 4h
          Ben checks
          Ada checks
        Result:
          Ben shows 7s 7d: Three of a kind, sevens (7h 7s 7d Ah 9s)
          Ada shows Kh Qh: Flush, ace high (Ah Kh Qh 7h 4h)
          Ada wins 120

        Board  Ah 7h 2c 9s 4h
        Pot    120
        You    Kh Qh: Flush, ace high (Ah Kh Qh 7h 4h)

        The hand is over. To deal: POST /v1/tables/4a44dc15364204a80fe8/hands
    getImport.in_a_terminal:
      summary: In a terminal
      value: |
        Import 785f3ec7eb32f30b90cd of upload: done
        2 hands, 0 duplicates, 1 skipped.

        upload:30: The hand is of Omaha, not Texas Hold'em.
    getImport.two_hands_and_one_of_omaha:
      summary: Two hands, and one of Omaha
      value:
        id: 785f3ec7eb32f30b90cd
        file: upload
        created_at: '2026-01-01T12:00:00Z'
        status: done
        hands: 2
        duplicates: 0
        unowned: 0
        skipped_count: 1
        note: null
        skipped:
        - file: upload
          line: 30
          reason: The hand is of Omaha, not Texas Hold'em.
    getMe.a_player:
      summary: A player
      value:
        id: 2c624232cdd221771294
        name: Ada
        stream_url: /v1/me/stream?key=6b51d431df5d7f141cbef5ca38f748a1d6eaf726b8a42fb575c3
    getMetrics.one_of_the_metrics:
      summary: One of the metrics
      value: |
        # HELP holdem_hands_total Hands completed.
        # TYPE holdem_hands_total counter
        holdem_hands_total 10.0
    getMyHand.aces_folded:
      summary: Aces, folded
      value:
        table_id: ''
        number: 1
        status: complete
        structure: no_limit
        small_blind: 5
        big_blind: 10
        ante: 0
        ante_by: everyone
        level: null
        button: 0
        street: preflop
        board: []
        second_board: null
        pot: 10
        pots:
        - amount: 10
          seats: [1]
        seats:
        - seat: 0
          player_id: seat-0
          name: Ada
          kind: human
          style: null
          label: null
          position: button
          starting_stack: 80
          stack: 75
          bet: 0
          committed: 5
          status: folded
          shown: []
          cards: [Ah, As]
        - seat: 1
          player_id: seat-1
          name: Ben
          kind: human
          style: null
          label: null
          position: big_blind
          starting_stack: 80
          stack: 85
          bet: 0
          committed: 5
          status: active
          shown: []
          cards: null
        turn: 1
        to_act: null
        deadline: null
        bank_starts_at: null
        started_at: '2026-01-01T12:00:00Z'
        last_event_id: 9
        posts:
        - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
        - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
        actions:
        - turn: 0
          seat: 0
          street: preflop
          type: fold
          amount: 0
          to: 5
          all_in: false
          out_of_turn: false
        legal_actions: []
        you:
          seat: 0
          best_hand: null
          intent: null
          intents: []
        result:
          showdown: []
          returned: {seat: 1, amount: 5}
          pots:
          - amount: 10
            seats: [1]
            winners:
            - {seat: 1, amount: 10}
            board: 1
          mucked: []
    getMyHand.in_a_terminal:
      summary: In a terminal
      value: |
        Hand 1: No-Limit, blinds 5/10

           0  Ada  (you)  BTN  75  Ah As  folded
           1  Ben         BB   85

        Preflop:
          Ada posts the small blind, 5
          Ben posts the big blind, 10
          Ada folds
        Result:
          Ben takes back 5, uncalled
          Ben wins 10

        Board  -
        Pot    10
        You    Ah As

        The hand is over.
    getMyLeaks.in_a_terminal:
      summary: In a terminal
      value: |
        Reviewed: 2 of 2 hands.
        Mistakes found cost 170.0 big blinds in 100 hands.

        bb/100  Leak
        170.00  Before the flop, on the button, you fold hands that are worth playing on: once, for 3.4 big blinds.

        The worst hands:
        Hand                              Played (UTC)      Cards  Position  Pot bb  Net bb  EV loss
        c2356069e9d1e79ca924b50c1cf17655  2026-01-01T12:00  Ah As  button       1.0    -0.5      3.4
    getMyLeaks.two_imported_hands:
      summary: Two imported hands
      value:
        hands: 2
        reviewed: 2
        pending: 0
        bb_per_100: 170.0
        leaks:
        - street: preflop
          position: button
          kind: folds_too_much
          mistakes: 1
          ev_loss: 3.4
          bb_per_100: 170.0
          sentence: 'Before the flop, on the button, you fold hands that are worth playing on: once, for
            3.4 big blinds.'
          hands: [c2356069e9d1e79ca924b50c1cf17655]
        worst:
        - id: c2356069e9d1e79ca924b50c1cf17655
          source: imported
          site_id: '1'
          played_at: '2026-01-01T12:00:00Z'
          game: cash
          unit: USD_cents
          cards: [Ah, As]
          position: button
          big_blind: 10
          pot: 10
          net: -5
          ev_loss: 3.4
    getMyStats.after_two_hands:
      summary: After two hands
      value:
        hands: 2
        vpip: 1.0
        pfr: 1.0
        aggression_factor: null
        net: 55
        bb_per_100: 275.0
        bb_per_100_interval: null
        expected_net: 55.0
        all_ins: 0
        steal: 1.0
        steal_chances: 1
        fold_to_steal: 0.0
        fold_to_steal_chances: 1
        three_bet: 1.0
        three_bet_chances: 1
        fold_to_three_bet: null
        fold_to_three_bet_chances: 0
        four_bet: null
        four_bet_chances: 0
        continuation_bet: 1.0
        continuation_bet_chances: 1
        fold_to_continuation_bet: null
        fold_to_continuation_bet_chances: 0
        check_raise: null
        check_raise_chances: 0
        went_to_showdown: 0.0
        went_to_showdown_chances: 1
        won_at_showdown: null
        won_at_showdown_chances: 0
        up_to_date: true
        by_position:
        - hands: 0
          vpip: null
          pfr: null
          aggression_factor: null
          net: 0
          bb_per_100: null
          bb_per_100_interval: null
          expected_net: 0.0
          all_ins: 0
          steal: null
          steal_chances: 0
          fold_to_steal: null
          fold_to_steal_chances: 0
          three_bet: null
          three_bet_chances: 0
          fold_to_three_bet: null
          fold_to_three_bet_chances: 0
          four_bet: null
          four_bet_chances: 0
          continuation_bet: null
          continuation_bet_chances: 0
          fold_to_continuation_bet: null
          fold_to_continuation_bet_chances: 0
          check_raise: null
          check_raise_chances: 0
          went_to_showdown: null
          went_to_showdown_chances: 0
          won_at_showdown: null
          won_at_showdown_chances: 0
          position: early
        - hands: 0
          vpip: null
          pfr: null
          aggression_factor: null
          net: 0
          bb_per_100: null
          bb_per_100_interval: null
          expected_net: 0.0
          all_ins: 0
          steal: null
          steal_chances: 0
          fold_to_steal: null
          fold_to_steal_chances: 0
          three_bet: null
          three_bet_chances: 0
          fold_to_three_bet: null
          fold_to_three_bet_chances: 0
          four_bet: null
          four_bet_chances: 0
          continuation_bet: null
          continuation_bet_chances: 0
          fold_to_continuation_bet: null
          fold_to_continuation_bet_chances: 0
          check_raise: null
          check_raise_chances: 0
          went_to_showdown: null
          went_to_showdown_chances: 0
          won_at_showdown: null
          won_at_showdown_chances: 0
          position: middle
        - hands: 0
          vpip: null
          pfr: null
          aggression_factor: null
          net: 0
          bb_per_100: null
          bb_per_100_interval: null
          expected_net: 0.0
          all_ins: 0
          steal: null
          steal_chances: 0
          fold_to_steal: null
          fold_to_steal_chances: 0
          three_bet: null
          three_bet_chances: 0
          fold_to_three_bet: null
          fold_to_three_bet_chances: 0
          four_bet: null
          four_bet_chances: 0
          continuation_bet: null
          continuation_bet_chances: 0
          fold_to_continuation_bet: null
          fold_to_continuation_bet_chances: 0
          check_raise: null
          check_raise_chances: 0
          went_to_showdown: null
          went_to_showdown_chances: 0
          won_at_showdown: null
          won_at_showdown_chances: 0
          position: cutoff
        - hands: 1
          vpip: 1.0
          pfr: 1.0
          aggression_factor: null
          net: 30
          bb_per_100: 300.0
          bb_per_100_interval: null
          expected_net: 30.0
          all_ins: 0
          steal: 1.0
          steal_chances: 1
          fold_to_steal: null
          fold_to_steal_chances: 0
          three_bet: null
          three_bet_chances: 0
          fold_to_three_bet: null
          fold_to_three_bet_chances: 0
          four_bet: null
          four_bet_chances: 0
          continuation_bet: 1.0
          continuation_bet_chances: 1
          fold_to_continuation_bet: null
          fold_to_continuation_bet_chances: 0
          check_raise: null
          check_raise_chances: 0
          went_to_showdown: 0.0
          went_to_showdown_chances: 1
          won_at_showdown: null
          won_at_showdown_chances: 0
          position: button
        - hands: 0
          vpip: null
          pfr: null
          aggression_factor: null
          net: 0
          bb_per_100: null
          bb_per_100_interval: null
          expected_net: 0.0
          all_ins: 0
          steal: null
          steal_chances: 0
          fold_to_steal: null
          fold_to_steal_chances: 0
          three_bet: null
          three_bet_chances: 0
          fold_to_three_bet: null
          fold_to_three_bet_chances: 0
          four_bet: null
          four_bet_chances: 0
          continuation_bet: null
          continuation_bet_chances: 0
          fold_to_continuation_bet: null
          fold_to_continuation_bet_chances: 0
          check_raise: null
          check_raise_chances: 0
          went_to_showdown: null
          went_to_showdown_chances: 0
          won_at_showdown: null
          won_at_showdown_chances: 0
          position: small_blind
        - hands: 1
          vpip: 1.0
          pfr: 1.0
          aggression_factor: null
          net: 25
          bb_per_100: 250.0
          bb_per_100_interval: null
          expected_net: 25.0
          all_ins: 0
          steal: null
          steal_chances: 0
          fold_to_steal: 0.0
          fold_to_steal_chances: 1
          three_bet: 1.0
          three_bet_chances: 1
          fold_to_three_bet: null
          fold_to_three_bet_chances: 0
          four_bet: null
          four_bet_chances: 0
          continuation_bet: null
          continuation_bet_chances: 0
          fold_to_continuation_bet: null
          fold_to_continuation_bet_chances: 0
          check_raise: null
          check_raise_chances: 0
          went_to_showdown: null
          went_to_showdown_chances: 0
          won_at_showdown: null
          won_at_showdown_chances: 0
          position: big_blind
        unit: chips
        units: [chips]
    getMyStats.in_a_terminal:
      summary: In a terminal
      value: |
        Position   Hands  VPIP    PFR     AF  Net
        Button         1  100.0%  100.0%   -  +30
        Big blind      1  100.0%  100.0%   -  +25
        All            2  100.0%  100.0%   -  +55

        Position   bb/100  95% interval  Expected net  All-ins
        Button     +300.0             -         +30.0        0
        Big blind  +250.0             -         +25.0        0
        All        +275.0             -         +55.0        0

        Position   Steal      Fold to steal  3-bet      Fold to 3-bet  4-bet
        Button     100% of 1              -          -              -      -
        Big blind          -    0% of 1      100% of 1              -      -
        All        100% of 1    0% of 1      100% of 1              -      -

        Position   C-bet      Fold to c-bet  Check-raise  To showdown  Won there
        Button     100% of 1              -            -    0% of 1            -
        Big blind          -              -            -            -          -
        All        100% of 1              -            -    0% of 1            -
    getMyWinnings.in_a_terminal:
      summary: In a terminal
      value: |
        Hands  Until (UTC)       Net  Expected  Big blinds  Expected
            1  2026-01-01T12:00   -5      -5.0        -0.5      -0.5
            2  2026-01-01T12:00   +5      +5.0        +0.5      +0.5

        The net is in USD cents, over 2 of the hands.
    getMyWinnings.two_imported_hands:
      summary: Two imported hands
      value:
        hands: 2
        unit: USD_cents
        hands_in_unit: 2
        points:
        - hands: 1
          played_at: '2026-01-01T12:00:00Z'
          net: -5
          expected_net: -5.0
          big_blinds: -0.5
          expected_big_blinds: -0.5
        - hands: 2
          played_at: '2026-01-01T12:00:00Z'
          net: 5
          expected_net: 5.0
          big_blinds: 0.5
          expected_big_blinds: 0.5
        up_to_date: true
    getRecommendation.eight_big_blinds_on_the_button:
      summary: Eight big blinds on the button
      value:
        turn: 0
        seat: 0
        action: {type: raise, to: 80}
        options:
        - {type: fold, to: null, frequency: 0.0, ev: 0.0}
        - {type: raise, to: 80, frequency: 1.0, ev: 16.268}
        against: equilibrium
        method: push_fold
        exploitability: null
        margin: 0.075
        range_equity: 0.6295
        ranges:
        - range: any
          share: 1.0
          grid:
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          seat: 0
          position: button
        - range: any
          share: 1.0
          grid:
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          seat: 1
          position: big_blind
        explanation: 'A9s is in the best 10% of starting hands, and you are on the button with 1 player
          still to act. Go all-in for 80: with only 8 big blinds at stake, this either takes the 15 in
          the pot at once or sees all five cards.'
    getRecommendation.in_a_terminal:
      summary: In a terminal
      value: |
        A9s is in the best 10% of starting hands, and you are on the button with 1 player still
        to act. Go all-in for 80: with only 8 big blinds at stake, this either takes the 15 in
        the pot at once or sees all five cards.

           Option       Played  Chips
           fold             0%   +0.0
        >  raise to 80    100%  +16.3
        Solved as a game of push or fold. A difference under 0.1 big blinds may be its own error.

        To play it: -d type=raise -d to=80 -d turn=0
    getReview.a_fold_that_cost_chips:
      summary: A fold that cost chips
      value:
        items:
        - turn: 0
          seat: 0
          action: {type: raise, to: 80}
          options:
          - {type: fold, to: null, frequency: 0.0, ev: 0.0}
          - {type: raise, to: 80, frequency: 1.0, ev: 16.268}
          against: equilibrium
          method: push_fold
          exploitability: null
          margin: 0.075
          range_equity: 0.6295
          ranges:
          - range: any
            share: 1.0
            grid:
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            seat: 0
            position: button
          - range: any
            share: 1.0
            grid:
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            seat: 1
            position: big_blind
          explanation: 'A9s is in the best 10% of starting hands, and you are on the button with 1 player
            still to act. Go all-in for 80: with only 8 big blinds at stake, this either takes the 15
            in the pot at once or sees all five cards.'
          street: preflop
          board: []
          cards: [Ah, 9h]
          pot: 15
          actions:
          - turn: 0
            seat: 0
            street: preflop
            type: fold
            amount: 0
            to: 5
            all_in: false
            out_of_turn: false
            position: button
          played: {type: fold, to: null}
          played_ev: 0.0
          ev_loss: 1.627
          grade: blunder
          note: Folding loses about 1.6 big blinds next to going all-in for 80.
    getReview.in_a_terminal:
      summary: In a terminal
      value: |
        You hold Ah 9h: seat 0, button

        Preflop:
          You fold
            | BLUNDER, -1.6 bb (turn 0, pot 15)
            | Folding loses about 1.6 big blinds next to going all-in for 80.
            | A9s is in the best 10% of starting hands, and you are on the button with 1 player
            | still to act. Go all-in for 80: with only 8 big blinds at stake, this either takes
            | the 15 in the pot at once or sees all five cards.

        Decisions: 1 blunder. Lost by them: 1.6 big blinds.
    getTable.facing_a_bet_on_the_flop:
      summary: Facing a bet on the flop
      value:
        id: 4a44dc15364204a80fe8
        tournament_id: null
        counted: false
        status: open
        closed_reason: null
        created_at: '2026-01-01T12:00:00Z'
        ended_at: null
        closing: false
        paused: false
        waiting: false
        anyone_resumes_at: null
        stakes: 5/10 No-Limit
        settings:
          name: Friday game
          size: 3
          bots: 0
          bot_styles: []
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          starting_stack: 1000
          min_buy_in: 1000
          max_buy_in: 1000
          mixed_hands: null
          limit_small_blind: null
          limit_big_blind: null
          visibility: public
          rebuys: true
          missed_blinds: false
          straddles: false
          mucking: false
          run_it_twice: false
          bots_give_way: false
          chat: true
          live_coach: false
          turn_seconds: null
          time_bank_seconds: null
          auto_deal_seconds: null
          sandbox: true
          seed: 7
          club_id: null
        host_id: 2c624232cdd221771294
        invite: 4fc82b26aecb47d2868c
        last_event_id: 17
        seats:
        - seat: 0
          player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          display_name: Ada
          stack: 970
          sitting_out: false
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        - seat: 1
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 940
          sitting_out: false
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        open_seats: 1
        you:
          seat: 0
          your_turn: true
          can_deal: false
          can_rebuy: true
          max_rebuy: 30
          straddle: false
          muck: true
          run_it_twice: true
          wait_for_big_blind: false
          stream_url: /v1/tables/4a44dc15364204a80fe8/stream?key=6b51d431df5d7f141cbe3fdba35f04dc8c462986c992bcf87554
        next_hand:
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          number: 2
          deals_at: null
        hand:
          table_id: 4a44dc15364204a80fe8
          number: 1
          status: in_progress
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          level: null
          button: 0
          street: flop
          board: [Ah, 7h, 2c]
          second_board: null
          pot: 90
          pots:
          - amount: 60
            seats: [0, 1]
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            position: button
            starting_stack: 1000
            stack: 970
            bet: 0
            committed: 30
            status: active
            shown: []
            cards: [Kh, Qh]
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            position: big_blind
            starting_stack: 1000
            stack: 940
            bet: 30
            committed: 60
            status: active
            shown: []
            cards: null
          turn: 3
          to_act: 0
          deadline: null
          bank_starts_at: null
          started_at: '2026-01-01T12:00:00Z'
          last_event_id: 17
          posts:
          - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
          - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
          actions:
          - turn: 0
            seat: 0
            street: preflop
            type: raise
            amount: 25
            to: 30
            all_in: false
            out_of_turn: false
          - turn: 1
            seat: 1
            street: preflop
            type: call
            amount: 20
            to: 30
            all_in: false
            out_of_turn: false
          - turn: 2
            seat: 1
            street: flop
            type: bet
            amount: 30
            to: 30
            all_in: false
            out_of_turn: false
          legal_actions:
          - {type: fold}
          - {type: call, amount: 30, all_in: false}
          - type: raise
            min: 60
            max: 970
            presets: {half_pot: 90, pot: 150, all_in: 970}
          you:
            seat: 0
            best_hand:
              category: high_card
              description: High card, ace
              cards: [Ah, Kh, Qh, 7h, 2c]
              rank: 1244
            intent: null
            intents:
            - {type: fold, amount: null}
            - {type: check_fold, amount: null}
            - {type: call, amount: 30}
            - {type: call_any, amount: null}
          result: null
    getTable.in_a_terminal:
      summary: In a terminal
      value: |
        Friday game: 5/10 No-Limit, table 4a44dc15364204a80fe8

        Hand 1: No-Limit, blinds 5/10

        >  0  Ada  (you)  BTN  970  Kh Qh
           1  Ben         BB   940         bets 30

        Preflop:
          Ada posts the small blind, 5
          Ben posts the big blind, 10
          Ada raises to 30
          Ben calls 20
        Flop: Ah 7h 2c
          Ben bets 30

        Board  Ah 7h 2c
        Pot    90
        You    Kh Qh: High card, ace (Ah Kh Qh 7h 2c)

        Your turn:
           fold              -d type=fold
           call 30           -d type=call
           raise to 60..970  -d type=raise -d to=60
           raise to 90       -d type=raise -d size=half_pot
           raise to 150      -d type=raise -d size=pot
           raise to 970      -d type=raise -d size=all_in
    getTournament.at_the_first_level:
      summary: At the first level
      value:
        id: 5f9c4ab08cac7457e911
        status: running
        counted: false
        created_at: '2026-01-01T12:00:00Z'
        ended_at: null
        paused: false
        anyone_resumes_at: null
        settings:
          name: Sunday final
          structure: no_limit
          visibility: public
          chat: true
          live_coach: false
          time_bank_seconds: null
          sandbox: true
          seed: 7
          club_id: null
          size: 3
          play: true
          table_size: 2
          bots: 0
          bot_styles: []
          starting_stack: 1500
          levels:
          - {small_blind: 10, big_blind: 20, ante: 0}
          - {small_blind: 25, big_blind: 50, ante: 50}
          ante_by: big_blind
          level_hands: 10
          level_seconds: null
          turn_seconds: 600
          auto_deal_seconds: 600
          starts_at: '2999-01-01T20:00:00Z'
          late_levels: 0
          reentries: 0
          buy_in: 50
          payouts: [100]
        host_id: 8527a891e224136950ff
        invite: e7f6c011776e8db7cd33
        last_event_id: 11
        entry_open: false
        entrants: 2
        entries: 2
        remaining: 2
        prize_pool: 100
        prizes: [100]
        hand_for_hand: false
        table_ids: [c6f3ac57944a531490cd]
        broken_table_ids: []
        level:
          small_blind: 10
          big_blind: 20
          ante: 0
          number: 1
          ends_at: null
          hands_left: 10
        next_level:
          small_blind: 25
          big_blind: 50
          ante: 50
          number: 2
          ends_at: null
          hands_left: null
        leaders:
        - player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 1500
          table_id: c6f3ac57944a531490cd
          seat: 1
          entries: 1
          place: null
          prize: null
        - player_id: 35135aaa6cc23891b40c
          name: Cy
          kind: human
          style: null
          label: null
          display_name: Cy
          stack: 1500
          table_id: c6f3ac57944a531490cd
          seat: 0
          entries: 1
          place: null
          prize: null
        you:
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 1500
          table_id: c6f3ac57944a531490cd
          seat: 1
          entries: 1
          place: null
          prize: null
          can_reenter: false
          stream_url: /v1/tournaments/5f9c4ab08cac7457e911/stream?key=e629fa6598d732768f7c59e19706d51d39f66711c2653cd7eb12
    getTournament.in_a_terminal:
      summary: In a terminal
      value: |
        Sunday final: running, tournament 5f9c4ab08cac7457e911

        Players  2 left of 2
        Prizes   100, of 100
        Level    1: blinds 10/20, 10 more hands
        Next     2: blinds 25/50, ante 50

        Place  Player  Style  Stack  Prize  Table
            -  Ben             1500      -  c6f3ac57944a531490cd
            -  Cy              1500      -  c6f3ac57944a531490cd

        You have 1500 in seat 1 at /v1/tables/c6f3ac57944a531490cd
    hand_complete:
      summary: Hand complete
      value:
        type: /problems/hand_complete
        title: Hand complete
        status: 409
        detail: Hand 1 is over. Deal, or act in the current hand.
        code: hand_complete
    hand_in_progress:
      summary: Hand in progress
      value:
        type: /problems/hand_in_progress
        title: Hand in progress
        status: 409
        detail: Hand 1 is not over. Finish it first.
        code: hand_in_progress
    idempotency_key_reused:
      summary: Idempotency key reused
      value:
        type: /problems/idempotency_key_reused
        title: Idempotency key reused
        status: 422
        detail: This Idempotency-Key was used for a different request. Use a new key for each request.
        code: idempotency_key_reused
    illegal_action:
      summary: Illegal action
      value:
        type: /problems/illegal_action
        title: Illegal action
        status: 409
        detail: You can't check now. You may fold, call or raise.
        code: illegal_action
        legal_actions:
        - {type: fold}
        - {type: call, amount: 5, all_in: false}
        - type: raise
          min: 20
          max: 1000
          presets: {half_pot: 20, pot: 30, all_in: 1000}
    importHands.two_hands_and_one_of_omaha:
      summary: Two hands, and one of Omaha
      value:
        id: 785f3ec7eb32f30b90cd
        file: upload
        created_at: '2026-01-01T12:00:00Z'
        status: done
        hands: 2
        duplicates: 0
        unowned: 0
        skipped_count: 1
        note: null
        skipped:
        - file: upload
          line: 30
          reason: The hand is of Omaha, not Texas Hold'em.
    import_limit:
      summary: Import limit
      value:
        type: /problems/import_limit
        title: Import limit
        status: 409
        detail: You may have 5,000 imports, with 2 hands between them, duplicates included. Delete one
          to make room.
        code: import_limit
    internal_error:
      summary: Internal error
      value:
        type: /problems/internal_error
        title: Internal error
        status: 500
        detail: The service failed on request c837649cce43f2729138. Retry with the same Idempotency-Key.
        code: internal_error
    invalid_request:
      summary: Invalid request
      value:
        type: /problems/invalid_request
        title: Invalid request
        status: 422
        detail: 'amount: Only a call takes this. A bet or raise takes `to`, your total for the round,
          or "size": "all_in".'
        code: invalid_request
        errors:
          amount:
          - 'Only a call takes this. A bet or raise takes `to`, your total for the round, or "size": "all_in".'
    joinClub.a_second_member:
      summary: A second member
      value:
        id: 0b918943df0962bc7a18
        name: Fridays
        invite: 7902699be42c8a8e46fb
        created_at: '2026-01-01T12:00:00Z'
        owner_id: d59eced1ded07f84c145
        members: 2
        role: member
    listActions.a_whole_hand:
      summary: A whole hand
      value:
        next: null
        items:
        - turn: 0
          seat: 0
          street: preflop
          type: raise
          amount: 25
          to: 30
          all_in: false
          out_of_turn: false
        - turn: 1
          seat: 1
          street: preflop
          type: call
          amount: 20
          to: 30
          all_in: false
          out_of_turn: false
        - turn: 2
          seat: 1
          street: flop
          type: bet
          amount: 30
          to: 30
          all_in: false
          out_of_turn: false
        - turn: 3
          seat: 0
          street: flop
          type: call
          amount: 30
          to: 30
          all_in: false
          out_of_turn: false
        - turn: 4
          seat: 1
          street: turn
          type: check
          amount: 0
          to: 0
          all_in: false
          out_of_turn: false
        - turn: 5
          seat: 0
          street: turn
          type: check
          amount: 0
          to: 0
          all_in: false
          out_of_turn: false
        - turn: 6
          seat: 1
          street: river
          type: check
          amount: 0
          to: 0
          all_in: false
          out_of_turn: false
        - turn: 7
          seat: 0
          street: river
          type: check
          amount: 0
          to: 0
          all_in: false
          out_of_turn: false
    listClubGames.after_one_game:
      summary: After one game
      value:
        next: null
        items:
        - type: table
          table:
            id: 71ee45a3c0db9a9865f7
            tournament_id: null
            counted: true
            status: closed
            closed_reason: host
            created_at: '2026-01-01T12:00:00Z'
            ended_at: '2026-01-01T12:00:00Z'
            closing: false
            paused: false
            waiting: false
            anyone_resumes_at: null
            stakes: 5/10 No-Limit
            settings:
              name: Week 1
              size: 6
              bots: 0
              bot_styles: []
              structure: no_limit
              small_blind: 5
              big_blind: 10
              ante: 0
              ante_by: everyone
              starting_stack: 1000
              min_buy_in: 1000
              max_buy_in: 1000
              mixed_hands: null
              limit_small_blind: null
              limit_big_blind: null
              visibility: private
              rebuys: false
              missed_blinds: false
              straddles: false
              mucking: false
              run_it_twice: false
              bots_give_way: true
              chat: true
              live_coach: false
              turn_seconds: null
              time_bank_seconds: null
              auto_deal_seconds: null
              sandbox: false
              seed: null
              club_id: 0b918943df0962bc7a18
            host_id: d59eced1ded07f84c145
            invite: 811786ad1ae74adfdd20
            last_event_id: 13
            seats:
            - seat: 0
              player_id: d59eced1ded07f84c145
              name: Ada
              kind: human
              style: null
              label: null
              display_name: Ada
              stack: 995
              sitting_out: false
              leaving: false
              rebuy_pending: false
              owes: 0
              time_bank: null
            - seat: 1
              player_id: 73475cb40a568e8da8a0
              name: Ben
              kind: human
              style: null
              label: null
              display_name: Ben
              stack: 1005
              sitting_out: false
              leaving: false
              rebuy_pending: false
              owes: 0
              time_bank: null
            open_seats: 0
            you:
              seat: 1
              your_turn: false
              can_deal: false
              can_rebuy: false
              max_rebuy: 0
              straddle: false
              muck: true
              run_it_twice: true
              wait_for_big_blind: false
              stream_url: /v1/tables/71ee45a3c0db9a9865f7/stream?key=25fc0e7096fc6537182031489056e0916d59fe3add79e63f095a
            next_hand: null
          tournament: null
    listClubGames.in_a_terminal:
      summary: In a terminal
      value: |
        Table                 Name    Stakes         Seats   Open  Status  Created (UTC)
        71ee45a3c0db9a9865f7  Week 1  5/10 No-Limit  2 of 6     0  closed  2026-01-01T12:00
    listClubStandings.after_one_game:
      summary: After one game
      value:
        next: null
        items:
        - hands: 1
          net: 5
          big_blinds: 0.5
          prizes: 0
          points: 0
          player_id: 73475cb40a568e8da8a0
          name: Ben
          display_name: Ben
          role: admin
          games: 1
          tournaments: 0
          wins: 0
        - hands: 1
          net: -5
          big_blinds: -0.5
          prizes: 0
          points: 0
          player_id: d59eced1ded07f84c145
          name: Ada
          display_name: Ada
          role: owner
          games: 1
          tournaments: 0
          wins: 0
    listClubStandings.for_a_spreadsheet:
      summary: For a spreadsheet
      value: "\uFEFFplayer_id,name,display_name,games,hands,net,big_blinds,tournaments,wins,prizes,points\r\
        \n73475cb40a568e8da8a0,Ben,Ben,1,1,5,0.5,0,0,0,0\r\nd59eced1ded07f84c145,Ada,Ada,1,1,-5,-0.5,0,0,0,0\r\
        \n"
    listClubStandings.in_a_terminal:
      summary: In a terminal
      value: |
        Player  Points  Prizes  Hands  Net  BB    Games  Tournaments  Wins
        Ben          0       0      1   +5  +0.5      1            0     0
        Ada          0       0      1   -5  -0.5      1            0     0
    listEvents.from_the_first_event_to_a_showdown:
      summary: From the first event to a showdown
      value:
        items:
        - id: 1
          type: player_joined
          hand: null
          at: '2026-01-01T12:00:00Z'
          seat: 0
          player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          stack: 1000
          sitting_out: false
        - id: 2
          type: player_joined
          hand: null
          at: '2026-01-01T12:00:00Z'
          seat: 1
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          stack: 1000
          sitting_out: false
        - id: 3
          type: seat_changed
          hand: null
          at: '2026-01-01T12:00:00Z'
          seat: 1
          player_id: 8527a891e224136950ff
          reason: sat_out
          stack: 1000
          sitting_out: true
        - id: 4
          type: seat_changed
          hand: null
          at: '2026-01-01T12:00:00Z'
          seat: 1
          player_id: 8527a891e224136950ff
          reason: sat_in
          stack: 1000
          sitting_out: false
        - id: 5
          type: hand_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          level: null
          button: 0
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            position: button
            stack: 1000
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            position: big_blind
            stack: 1000
        - id: 6
          type: forced_bet_posted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 5
            seats:
            - {seat: 0, stack: 995, bet: 5}
            - {seat: 1, stack: 1000, bet: 0}
          post: {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
        - id: 7
          type: forced_bet_posted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 15
            seats:
            - {seat: 1, stack: 990, bet: 10}
          post: {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
        - id: 8
          type: hole_cards_dealt
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 1
          player_id: 8527a891e224136950ff
          cards: null
        - id: 9
          type: hole_cards_dealt
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 0
          player_id: 2c624232cdd221771294
          cards: [Kh, Qh]
        - id: 10
          type: turn_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 0
          deadline: null
          bank_starts_at: null
        - id: 11
          type: player_acted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 40
            seats:
            - {seat: 0, stack: 970, bet: 30}
          action:
            turn: 0
            seat: 0
            street: preflop
            type: raise
            amount: 25
            to: 30
            all_in: false
            out_of_turn: false
          timed_out: false
        - id: 12
          type: turn_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 1
          deadline: null
          bank_starts_at: null
        - id: 13
          type: player_acted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 60
            seats:
            - {seat: 1, stack: 970, bet: 30}
          action:
            turn: 1
            seat: 1
            street: preflop
            type: call
            amount: 20
            to: 30
            all_in: false
            out_of_turn: false
          timed_out: false
        - id: 14
          type: board_dealt
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 60
            seats:
            - {seat: 0, stack: 970, bet: 0}
            - {seat: 1, stack: 970, bet: 0}
          street: flop
          cards: [Ah, 7h, 2c]
          pots:
          - amount: 60
            seats: [0, 1]
        - id: 15
          type: turn_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 1
          deadline: null
          bank_starts_at: null
        - id: 16
          type: player_acted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 90
            seats:
            - {seat: 1, stack: 940, bet: 30}
          action:
            turn: 2
            seat: 1
            street: flop
            type: bet
            amount: 30
            to: 30
            all_in: false
            out_of_turn: false
          timed_out: false
        - id: 17
          type: turn_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 0
          deadline: null
          bank_starts_at: null
        - id: 18
          type: player_acted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 120
            seats:
            - {seat: 0, stack: 940, bet: 30}
          action:
            turn: 3
            seat: 0
            street: flop
            type: call
            amount: 30
            to: 30
            all_in: false
            out_of_turn: false
          timed_out: false
        - id: 19
          type: board_dealt
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 120
            seats:
            - {seat: 0, stack: 940, bet: 0}
            - {seat: 1, stack: 940, bet: 0}
          street: turn
          cards: [9s]
          pots:
          - amount: 120
            seats: [0, 1]
        - id: 20
          type: turn_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 1
          deadline: null
          bank_starts_at: null
        - id: 21
          type: player_acted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 120
            seats: []
          action:
            turn: 4
            seat: 1
            street: turn
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          timed_out: false
        - id: 22
          type: turn_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 0
          deadline: null
          bank_starts_at: null
        - id: 23
          type: player_acted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 120
            seats: []
          action:
            turn: 5
            seat: 0
            street: turn
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          timed_out: false
        - id: 24
          type: board_dealt
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 120
            seats: []
          street: river
          cards: [4h]
          pots:
          - amount: 120
            seats: [0, 1]
        - id: 25
          type: turn_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 1
          deadline: null
          bank_starts_at: null
        - id: 26
          type: player_acted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 120
            seats: []
          action:
            turn: 6
            seat: 1
            street: river
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          timed_out: false
        - id: 27
          type: turn_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 0
          deadline: null
          bank_starts_at: null
        - id: 28
          type: player_acted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 120
            seats: []
          action:
            turn: 7
            seat: 0
            street: river
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          timed_out: false
        - id: 29
          type: hand_shown
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 1
          cards: [7s, 7d]
          best_hand:
            category: three_of_a_kind
            description: Three of a kind, sevens
            cards: [7h, 7s, 7d, Ah, 9s]
            rank: 5387
          second_best_hand: null
        - id: 30
          type: hand_shown
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 0
          cards: [Kh, Qh]
          best_hand:
            category: flush
            description: Flush, ace high
            cards: [Ah, Kh, Qh, 7h, 4h]
            rank: 7109
          second_best_hand: null
        - id: 31
          type: pot_awarded
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 0
            seats:
            - {seat: 0, stack: 1060, bet: 0}
          amount: 120
          seats: [0, 1]
          winners:
          - {seat: 0, amount: 120}
          board: 1
        - id: 32
          type: hand_completed
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 0
            seats: []
          seats:
          - {seat: 0, stack: 1060}
          - {seat: 1, stack: 940}
        last_event_id: 32
        table:
          id: 4a44dc15364204a80fe8
          tournament_id: null
          counted: false
          status: open
          closed_reason: null
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          closing: false
          paused: false
          waiting: false
          anyone_resumes_at: null
          stakes: 5/10 No-Limit
          settings:
            name: Friday game
            size: 3
            bots: 0
            bot_styles: []
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            starting_stack: 1000
            min_buy_in: 1000
            max_buy_in: 1000
            mixed_hands: null
            limit_small_blind: null
            limit_big_blind: null
            visibility: public
            rebuys: true
            missed_blinds: false
            straddles: false
            mucking: false
            run_it_twice: false
            bots_give_way: false
            chat: true
            live_coach: false
            turn_seconds: null
            time_bank_seconds: null
            auto_deal_seconds: null
            sandbox: true
            seed: 7
            club_id: null
          host_id: 2c624232cdd221771294
          invite: 4fc82b26aecb47d2868c
          last_event_id: 32
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            display_name: Ada
            stack: 1060
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 940
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          open_seats: 1
          you:
            seat: 0
            your_turn: false
            can_deal: true
            can_rebuy: false
            max_rebuy: 0
            straddle: false
            muck: true
            run_it_twice: true
            wait_for_big_blind: false
            stream_url: /v1/tables/4a44dc15364204a80fe8/stream?key=6b51d431df5d7f141cbe3fdba35f04dc8c462986c992bcf87554
          next_hand:
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            number: 2
            deals_at: null
          hand:
            table_id: 4a44dc15364204a80fe8
            number: 1
            status: complete
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            level: null
            button: 0
            street: river
            board: [Ah, 7h, 2c, 9s, 4h]
            second_board: null
            pot: 120
            pots:
            - amount: 120
              seats: [0, 1]
            seats:
            - seat: 0
              player_id: 2c624232cdd221771294
              name: Ada
              kind: human
              style: null
              label: null
              position: button
              starting_stack: 1000
              stack: 1060
              bet: 0
              committed: 60
              status: active
              shown: []
              cards: [Kh, Qh]
            - seat: 1
              player_id: 8527a891e224136950ff
              name: Ben
              kind: human
              style: null
              label: null
              position: big_blind
              starting_stack: 1000
              stack: 940
              bet: 0
              committed: 60
              status: active
              shown: []
              cards: [7s, 7d]
            turn: 8
            to_act: null
            deadline: null
            bank_starts_at: null
            started_at: '2026-01-01T12:00:00Z'
            last_event_id: 32
            posts:
            - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
            - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
            actions:
            - turn: 0
              seat: 0
              street: preflop
              type: raise
              amount: 25
              to: 30
              all_in: false
              out_of_turn: false
            - turn: 1
              seat: 1
              street: preflop
              type: call
              amount: 20
              to: 30
              all_in: false
              out_of_turn: false
            - turn: 2
              seat: 1
              street: flop
              type: bet
              amount: 30
              to: 30
              all_in: false
              out_of_turn: false
            - turn: 3
              seat: 0
              street: flop
              type: call
              amount: 30
              to: 30
              all_in: false
              out_of_turn: false
            - turn: 4
              seat: 1
              street: turn
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            - turn: 5
              seat: 0
              street: turn
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            - turn: 6
              seat: 1
              street: river
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            - turn: 7
              seat: 0
              street: river
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            legal_actions: []
            you:
              seat: 0
              best_hand:
                category: flush
                description: Flush, ace high
                cards: [Ah, Kh, Qh, 7h, 4h]
                rank: 7109
              intent: null
              intents: []
            result:
              showdown:
              - seat: 1
                cards: [7s, 7d]
                best_hand:
                  category: three_of_a_kind
                  description: Three of a kind, sevens
                  cards: [7h, 7s, 7d, Ah, 9s]
                  rank: 5387
                second_best_hand: null
              - seat: 0
                cards: [Kh, Qh]
                best_hand:
                  category: flush
                  description: Flush, ace high
                  cards: [Ah, Kh, Qh, 7h, 4h]
                  rank: 7109
                second_best_hand: null
              returned: null
              pots:
              - amount: 120
                seats: [0, 1]
                winners:
                - {seat: 0, amount: 120}
                board: 1
              mucked: []
    listEvents.one_hand_for_a_spectator:
      summary: One hand, for a spectator
      value:
        items:
        - id: 5
          type: hand_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          level: null
          button: 0
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            position: button
            stack: 1000
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            position: big_blind
            stack: 1000
        - id: 6
          type: forced_bet_posted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 5
            seats:
            - {seat: 0, stack: 995, bet: 5}
            - {seat: 1, stack: 1000, bet: 0}
          post: {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
        - id: 7
          type: forced_bet_posted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 15
            seats:
            - {seat: 1, stack: 990, bet: 10}
          post: {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
        - id: 8
          type: hole_cards_dealt
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 1
          player_id: 8527a891e224136950ff
          cards: null
        - id: 9
          type: hole_cards_dealt
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 0
          player_id: 2c624232cdd221771294
          cards: null
        - id: 10
          type: turn_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 0
          deadline: null
          bank_starts_at: null
        - id: 11
          type: player_acted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 40
            seats:
            - {seat: 0, stack: 970, bet: 30}
          action:
            turn: 0
            seat: 0
            street: preflop
            type: raise
            amount: 25
            to: 30
            all_in: false
            out_of_turn: false
          timed_out: false
        - id: 12
          type: turn_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 1
          deadline: null
          bank_starts_at: null
        - id: 13
          type: player_acted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 60
            seats:
            - {seat: 1, stack: 970, bet: 30}
          action:
            turn: 1
            seat: 1
            street: preflop
            type: call
            amount: 20
            to: 30
            all_in: false
            out_of_turn: false
          timed_out: false
        - id: 14
          type: board_dealt
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 60
            seats:
            - {seat: 0, stack: 970, bet: 0}
            - {seat: 1, stack: 970, bet: 0}
          street: flop
          cards: [Ah, 7h, 2c]
          pots:
          - amount: 60
            seats: [0, 1]
        - id: 15
          type: turn_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 1
          deadline: null
          bank_starts_at: null
        - id: 16
          type: player_acted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 90
            seats:
            - {seat: 1, stack: 940, bet: 30}
          action:
            turn: 2
            seat: 1
            street: flop
            type: bet
            amount: 30
            to: 30
            all_in: false
            out_of_turn: false
          timed_out: false
        - id: 17
          type: turn_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 0
          deadline: null
          bank_starts_at: null
        - id: 18
          type: player_acted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 120
            seats:
            - {seat: 0, stack: 940, bet: 30}
          action:
            turn: 3
            seat: 0
            street: flop
            type: call
            amount: 30
            to: 30
            all_in: false
            out_of_turn: false
          timed_out: false
        - id: 19
          type: board_dealt
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 120
            seats:
            - {seat: 0, stack: 940, bet: 0}
            - {seat: 1, stack: 940, bet: 0}
          street: turn
          cards: [9s]
          pots:
          - amount: 120
            seats: [0, 1]
        - id: 20
          type: turn_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 1
          deadline: null
          bank_starts_at: null
        - id: 21
          type: player_acted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 120
            seats: []
          action:
            turn: 4
            seat: 1
            street: turn
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          timed_out: false
        - id: 22
          type: turn_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 0
          deadline: null
          bank_starts_at: null
        - id: 23
          type: player_acted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 120
            seats: []
          action:
            turn: 5
            seat: 0
            street: turn
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          timed_out: false
        - id: 24
          type: board_dealt
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 120
            seats: []
          street: river
          cards: [4h]
          pots:
          - amount: 120
            seats: [0, 1]
        - id: 25
          type: turn_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 1
          deadline: null
          bank_starts_at: null
        - id: 26
          type: player_acted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 120
            seats: []
          action:
            turn: 6
            seat: 1
            street: river
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          timed_out: false
        - id: 27
          type: turn_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 0
          deadline: null
          bank_starts_at: null
        - id: 28
          type: player_acted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 120
            seats: []
          action:
            turn: 7
            seat: 0
            street: river
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          timed_out: false
        - id: 29
          type: hand_shown
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 1
          cards: [7s, 7d]
          best_hand:
            category: three_of_a_kind
            description: Three of a kind, sevens
            cards: [7h, 7s, 7d, Ah, 9s]
            rank: 5387
          second_best_hand: null
        - id: 30
          type: hand_shown
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 0
          cards: [Kh, Qh]
          best_hand:
            category: flush
            description: Flush, ace high
            cards: [Ah, Kh, Qh, 7h, 4h]
            rank: 7109
          second_best_hand: null
        - id: 31
          type: pot_awarded
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 0
            seats:
            - {seat: 0, stack: 1060, bet: 0}
          amount: 120
          seats: [0, 1]
          winners:
          - {seat: 0, amount: 120}
          board: 1
        - id: 32
          type: hand_completed
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 0
            seats: []
          seats:
          - {seat: 0, stack: 1060}
          - {seat: 1, stack: 940}
        last_event_id: 32
        table:
          id: 4a44dc15364204a80fe8
          tournament_id: null
          counted: false
          status: open
          closed_reason: null
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          closing: false
          paused: false
          waiting: false
          anyone_resumes_at: null
          stakes: 5/10 No-Limit
          settings:
            name: Friday game
            size: 3
            bots: 0
            bot_styles: []
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            starting_stack: 1000
            min_buy_in: 1000
            max_buy_in: 1000
            mixed_hands: null
            limit_small_blind: null
            limit_big_blind: null
            visibility: public
            rebuys: true
            missed_blinds: false
            straddles: false
            mucking: false
            run_it_twice: false
            bots_give_way: false
            chat: true
            live_coach: false
            turn_seconds: null
            time_bank_seconds: null
            auto_deal_seconds: null
            sandbox: true
            seed: null
            club_id: null
          host_id: 2c624232cdd221771294
          invite: null
          last_event_id: 32
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            display_name: Ada
            stack: 1060
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 940
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          open_seats: 1
          you: null
          next_hand:
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            number: 2
            deals_at: null
          hand:
            table_id: 4a44dc15364204a80fe8
            number: 1
            status: complete
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            level: null
            button: 0
            street: river
            board: [Ah, 7h, 2c, 9s, 4h]
            second_board: null
            pot: 120
            pots:
            - amount: 120
              seats: [0, 1]
            seats:
            - seat: 0
              player_id: 2c624232cdd221771294
              name: Ada
              kind: human
              style: null
              label: null
              position: button
              starting_stack: 1000
              stack: 1060
              bet: 0
              committed: 60
              status: active
              shown: []
              cards: [Kh, Qh]
            - seat: 1
              player_id: 8527a891e224136950ff
              name: Ben
              kind: human
              style: null
              label: null
              position: big_blind
              starting_stack: 1000
              stack: 940
              bet: 0
              committed: 60
              status: active
              shown: []
              cards: [7s, 7d]
            turn: 8
            to_act: null
            deadline: null
            bank_starts_at: null
            started_at: '2026-01-01T12:00:00Z'
            last_event_id: 32
            posts:
            - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
            - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
            actions:
            - turn: 0
              seat: 0
              street: preflop
              type: raise
              amount: 25
              to: 30
              all_in: false
              out_of_turn: false
            - turn: 1
              seat: 1
              street: preflop
              type: call
              amount: 20
              to: 30
              all_in: false
              out_of_turn: false
            - turn: 2
              seat: 1
              street: flop
              type: bet
              amount: 30
              to: 30
              all_in: false
              out_of_turn: false
            - turn: 3
              seat: 0
              street: flop
              type: call
              amount: 30
              to: 30
              all_in: false
              out_of_turn: false
            - turn: 4
              seat: 1
              street: turn
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            - turn: 5
              seat: 0
              street: turn
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            - turn: 6
              seat: 1
              street: river
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            - turn: 7
              seat: 0
              street: river
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            legal_actions: []
            you: null
            result:
              showdown:
              - seat: 1
                cards: [7s, 7d]
                best_hand:
                  category: three_of_a_kind
                  description: Three of a kind, sevens
                  cards: [7h, 7s, 7d, Ah, 9s]
                  rank: 5387
                second_best_hand: null
              - seat: 0
                cards: [Kh, Qh]
                best_hand:
                  category: flush
                  description: Flush, ace high
                  cards: [Ah, Kh, Qh, 7h, 4h]
                  rank: 7109
                second_best_hand: null
              returned: null
              pots:
              - amount: 120
                seats: [0, 1]
                winners:
                - {seat: 0, amount: 120}
                board: 1
              mucked: []
    listHands.a_win_by_fold:
      summary: A win by fold
      value:
        next: '2'
        items:
        - table_id: 4a44dc15364204a80fe8
          number: 2
          status: complete
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          level: null
          button: 1
          street: preflop
          board: []
          second_board: null
          pot: 50
          pots:
          - amount: 50
            seats: [0]
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            position: big_blind
            starting_stack: 1060
            stack: 1085
            bet: 0
            committed: 25
            status: active
            shown: []
            cards: [Kc, Tc]
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            position: button
            starting_stack: 1000
            stack: 975
            bet: 0
            committed: 25
            status: folded
            shown: []
            cards: null
          turn: 3
          to_act: null
          deadline: null
          bank_starts_at: null
          started_at: '2026-01-01T12:00:00Z'
          last_event_id: 47
          posts:
          - {seat: 1, kind: small_blind, amount: 5, all_in: false, dead: false}
          - {seat: 0, kind: big_blind, amount: 10, all_in: false, dead: false}
          actions:
          - turn: 0
            seat: 1
            street: preflop
            type: raise
            amount: 20
            to: 25
            all_in: false
            out_of_turn: false
          - turn: 1
            seat: 0
            street: preflop
            type: raise
            amount: 52
            to: 62
            all_in: false
            out_of_turn: false
          - turn: 2
            seat: 1
            street: preflop
            type: fold
            amount: 0
            to: 25
            all_in: false
            out_of_turn: false
          legal_actions: []
          you:
            seat: 0
            best_hand: null
            intent: null
            intents: []
          result:
            showdown: []
            returned: {seat: 0, amount: 37}
            pots:
            - amount: 50
              seats: [0]
              winners:
              - {seat: 0, amount: 50}
              board: 1
            mucked: []
    listImports.in_a_terminal:
      summary: In a terminal
      value: |
        Import                Sent (UTC)        Status  Hands  Duplicates  Skipped  File
        785f3ec7eb32f30b90cd  2026-01-01T12:00  done        2           0        1  upload
    listImports.one_import:
      summary: One import
      value:
        next: null
        items:
        - id: 785f3ec7eb32f30b90cd
          file: upload
          created_at: '2026-01-01T12:00:00Z'
          status: done
          hands: 2
          duplicates: 0
          unowned: 0
          skipped_count: 1
          note: null
    listLedger.after_two_hands:
      summary: After two hands
      value:
        next: null
        items:
        - player_id: 2c624232cdd221771294
          name: Ada
          display_name: Ada
          seat: 0
          bought_in: 1000
          adjusted: 0
          stack: 990
          net: -10
        - player_id: 8527a891e224136950ff
          name: Ben
          display_name: Ben
          seat: 1
          bought_in: 700
          adjusted: -100
          stack: 710
          net: 10
    listLedger.for_a_spreadsheet:
      summary: For a spreadsheet
      value: "\uFEFFseat,player_id,name,display_name,bought_in,adjusted,stack,net\r\n0,2c624232cdd221771294,Ada,Ada,1000,0,990,-10\r\
        \n1,8527a891e224136950ff,Ben,Ben,700,-100,710,10\r\n"
    listLedger.in_a_terminal:
      summary: In a terminal
      value: |
        Seat  Player  Bought in  Stack  Net
           0  Ada          1000    990  -10
           1  Ben           700    710  +10  adjusted by -100
    listMembers.after_one_game:
      summary: After one game
      value:
        next: null
        items:
        - player_id: d59eced1ded07f84c145
          name: Ada
          role: owner
          joined_at: '2026-01-01T12:00:00Z'
        - player_id: 73475cb40a568e8da8a0
          name: Ben
          role: admin
          joined_at: '2026-01-01T12:00:00Z'
    listMembers.in_a_terminal:
      summary: In a terminal
      value: |
        Player                Joined (UTC)      Role   Name
        d59eced1ded07f84c145  2026-01-01T12:00  owner  Ada
        73475cb40a568e8da8a0  2026-01-01T12:00  admin  Ben
    listMessages.one_message:
      summary: One message
      value:
        next: null
        items:
        - id: 3
          type: message_posted
          hand: null
          at: '2026-01-01T12:00:00Z'
          seat: 1
          player_id: 8527a891e224136950ff
          name: Ben
          text: Good luck!
    listMyClubs.after_one_game:
      summary: After one game
      value:
        next: null
        items:
        - id: 0b918943df0962bc7a18
          name: Friday night
          invite: 3d914f9348c9cc0ff8a7
          created_at: '2026-01-01T12:00:00Z'
          owner_id: d59eced1ded07f84c145
          members: 2
          role: admin
    listMyClubs.in_a_terminal:
      summary: In a terminal
      value: |
        Club                  Name          Members  You are  Invite
        0b918943df0962bc7a18  Friday night        2  admin    3d914f9348c9cc0ff8a7
    listMyHandEvents.aces_folded:
      summary: Aces, folded
      value:
        next: null
        items:
        - id: 1
          type: hand_started
          hand: 1
          at: '2026-01-01T12:00:00Z'
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          level: null
          button: 0
          seats:
          - seat: 0
            player_id: seat-0
            name: Ada
            kind: human
            style: null
            label: null
            position: button
            stack: 80
          - seat: 1
            player_id: seat-1
            name: Ben
            kind: human
            style: null
            label: null
            position: big_blind
            stack: 80
        - id: 2
          type: forced_bet_posted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 5
            seats:
            - {seat: 0, stack: 75, bet: 5}
            - {seat: 1, stack: 80, bet: 0}
          post: {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
        - id: 3
          type: forced_bet_posted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 15
            seats:
            - {seat: 1, stack: 70, bet: 10}
          post: {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
        - id: 4
          type: hole_cards_dealt
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 1
          player_id: seat-1
          cards: null
        - id: 5
          type: hole_cards_dealt
          hand: 1
          at: '2026-01-01T12:00:00Z'
          seat: 0
          player_id: seat-0
          cards: [Ah, As]
        - id: 6
          type: player_acted
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 15
            seats: []
          action:
            turn: 0
            seat: 0
            street: preflop
            type: fold
            amount: 0
            to: 5
            all_in: false
            out_of_turn: false
          timed_out: false
        - id: 7
          type: bet_returned
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 10
            seats:
            - {seat: 1, stack: 75, bet: 5}
          seat: 1
          amount: 5
        - id: 8
          type: pot_awarded
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 0
            seats:
            - {seat: 0, stack: 75, bet: 0}
            - {seat: 1, stack: 85, bet: 0}
          amount: 10
          seats: [1]
          winners:
          - {seat: 1, amount: 10}
          board: 1
        - id: 9
          type: hand_completed
          hand: 1
          at: '2026-01-01T12:00:00Z'
          after:
            pot: 0
            seats: []
          seats:
          - {seat: 0, stack: 75}
          - {seat: 1, stack: 85}
    listMyHandEvents.in_a_terminal:
      summary: In a terminal
      value: |
        Id  Event
         1  hand_started       hand 1, structure no_limit, small_blind 5, big_blind 10, ante 0, ante_by everyone, button 0
         2  forced_bet_posted  hand 1, seat 0, kind small_blind, amount 5 (pot 5, seat 0 has 75, seat 1 has 80)
         3  forced_bet_posted  hand 1, seat 1, kind big_blind, amount 10 (pot 15, seat 1 has 70)
         4  hole_cards_dealt   hand 1, seat 1, player_id seat-1
         5  hole_cards_dealt   hand 1, seat 0, player_id seat-0, cards Ah As
         6  player_acted       hand 1, turn 0, seat 0, street preflop, type fold, amount 0, to 5 (pot 15)
         7  bet_returned       hand 1, seat 1, amount 5 (pot 10, seat 1 has 75)
         8  pot_awarded        hand 1, amount 10, seats 1, board 1 (pot 0, seat 0 has 75, seat 1 has 85)
         9  hand_completed     hand 1 (pot 0)
    listMyHands.in_a_terminal:
      summary: In a terminal
      value: |
        Hand                              Played (UTC)      Cards  Position  Pot bb  Net bb  EV loss
        535fa30d7e25dd8a49f1209fe586ab42  2026-01-01T12:00  Ad 9c  button       2.0    +1.0      0.0
        c2356069e9d1e79ca924b50c1cf17655  2026-01-01T12:00  Ah As  button       1.0    -0.5      3.4
    listMyHands.two_imported_hands:
      summary: Two imported hands
      value:
        next: null
        items:
        - id: 535fa30d7e25dd8a49f1209fe586ab42
          source: imported
          site_id: '2'
          played_at: '2026-01-01T12:00:00Z'
          game: cash
          unit: USD_cents
          cards: [Ad, 9c]
          position: button
          big_blind: 10
          pot: 20
          net: 10
          ev_loss: 0.0
        - id: c2356069e9d1e79ca924b50c1cf17655
          source: imported
          site_id: '1'
          played_at: '2026-01-01T12:00:00Z'
          game: cash
          unit: USD_cents
          cards: [Ah, As]
          position: button
          big_blind: 10
          pot: 10
          net: -5
          ev_loss: 3.4
    listMyResults.after_one_game:
      summary: After one game
      value:
        next: null
        items:
        - hands: 1
          net: 5
          big_blinds: 0.5
          prizes: 0
          points: 0
          club_id: 0b918943df0962bc7a18
          club_name: Friday night
          game_id: 71ee45a3c0db9a9865f7
          ended_at: '2026-01-01T12:00:00Z'
          place: null
    listMyResults.in_a_terminal:
      summary: In a terminal
      value: |
        Ended (UTC)       Club          Place  Points  Prizes  Hands  Net  BB
        2026-01-01T12:00  Friday night      -       0       0      1   +5  +0.5
    listMyTables.one_table:
      summary: One table
      value:
        next: null
        items:
        - id: 4a44dc15364204a80fe8
          tournament_id: null
          counted: false
          status: open
          closed_reason: null
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          closing: false
          paused: false
          waiting: false
          anyone_resumes_at: null
          stakes: 5/10 No-Limit
          settings:
            name: Friday game
            size: 3
            bots: 0
            bot_styles: []
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            starting_stack: 1000
            min_buy_in: 1000
            max_buy_in: 1000
            mixed_hands: null
            limit_small_blind: null
            limit_big_blind: null
            visibility: public
            rebuys: true
            missed_blinds: false
            straddles: false
            mucking: false
            run_it_twice: false
            bots_give_way: false
            chat: true
            live_coach: false
            turn_seconds: null
            time_bank_seconds: null
            auto_deal_seconds: null
            sandbox: true
            seed: 7
            club_id: null
          host_id: 2c624232cdd221771294
          invite: 4fc82b26aecb47d2868c
          last_event_id: 2
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            display_name: Ada
            stack: 1000
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1000
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          open_seats: 1
          you:
            seat: 0
            your_turn: false
            can_deal: true
            can_rebuy: false
            max_rebuy: 0
            straddle: false
            muck: true
            run_it_twice: true
            wait_for_big_blind: false
            stream_url: /v1/tables/4a44dc15364204a80fe8/stream?key=6b51d431df5d7f141cbe3fdba35f04dc8c462986c992bcf87554
          next_hand:
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            number: 1
            deals_at: null
    listMyTournaments.one_tournament:
      summary: One tournament
      value:
        next: null
        items:
        - id: 5f9c4ab08cac7457e911
          status: registering
          counted: false
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          paused: false
          anyone_resumes_at: null
          settings:
            name: Sunday final
            structure: no_limit
            visibility: public
            chat: true
            live_coach: false
            time_bank_seconds: null
            sandbox: true
            seed: 7
            club_id: null
            size: 3
            play: true
            table_size: 2
            bots: 0
            bot_styles: []
            starting_stack: 1500
            levels:
            - {small_blind: 10, big_blind: 20, ante: 0}
            - {small_blind: 25, big_blind: 50, ante: 50}
            ante_by: big_blind
            level_hands: 10
            level_seconds: null
            turn_seconds: 600
            auto_deal_seconds: 600
            starts_at: '2999-01-01T20:00:00Z'
            late_levels: 0
            reentries: 0
            buy_in: 50
            payouts: [100]
          host_id: 8527a891e224136950ff
          invite: e7f6c011776e8db7cd33
          last_event_id: 5
          entry_open: true
          entrants: 3
          entries: 3
          remaining: 3
          prize_pool: 150
          prizes: [150]
          hand_for_hand: false
          table_ids: []
          broken_table_ids: []
          level:
            small_blind: 10
            big_blind: 20
            ante: 0
            number: 1
            ends_at: null
            hands_left: 10
          next_level:
            small_blind: 25
            big_blind: 50
            ante: 50
            number: 2
            ends_at: null
            hands_left: null
          leaders:
          - player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1500
            table_id: null
            seat: null
            entries: 1
            place: null
            prize: null
          - player_id: 35135aaa6cc23891b40c
            name: Cy
            kind: human
            style: null
            label: null
            display_name: Cy
            stack: 1500
            table_id: null
            seat: null
            entries: 1
            place: null
            prize: null
          - player_id: e29c9c180c6279b0b02a
            name: Di
            kind: human
            style: null
            label: null
            display_name: Di
            stack: 1500
            table_id: null
            seat: null
            entries: 1
            place: null
            prize: null
          you:
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1500
            table_id: null
            seat: null
            entries: 1
            place: null
            prize: null
            can_reenter: false
            stream_url: /v1/tournaments/5f9c4ab08cac7457e911/stream?key=e629fa6598d732768f7c59e19706d51d39f66711c2653cd7eb12
    listSeasons.after_one_game:
      summary: After one game
      value:
        next: null
        items:
        - id: 44cb730c420480a0477b
          club_id: 0b918943df0962bc7a18
          name: Spring league
          starts_at: '2999-03-01T00:00:00Z'
          ends_at: '2999-06-01T00:00:00Z'
    listSeasons.in_a_terminal:
      summary: In a terminal
      value: |
        Season                From (UTC)        Until             Name
        44cb730c420480a0477b  2026-01-01T12:00  2026-01-01T12:00  Spring league
    listStandings.at_the_end:
      summary: At the end
      value:
        next: null
        items:
        - player_id: 35135aaa6cc23891b40c
          name: Cy
          kind: human
          style: null
          label: null
          display_name: Cy
          stack: 3000
          table_id: null
          seat: null
          entries: 1
          place: 1
          prize: 100
        - player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 0
          table_id: null
          seat: null
          entries: 1
          place: 2
          prize: 0
    listStandings.in_a_terminal:
      summary: In a terminal
      value: |
        Place  Player  Style  Stack  Prize  Table
            1  Cy              3000    100
            2  Ben                0      -
    listStats.after_one_hand:
      summary: After one hand
      value:
        next: null
        items:
        - player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          hands: 1
          vpip: 1.0
          pfr: 1.0
          aggression_factor: 0.0
          net: 60
          bb_per_100: 600.0
          bb_per_100_interval: null
          expected_net: 60.0
          all_ins: 0
          steal: 1.0
          steal_chances: 1
          fold_to_steal: null
          fold_to_steal_chances: 0
          three_bet: null
          three_bet_chances: 0
          fold_to_three_bet: null
          fold_to_three_bet_chances: 0
          four_bet: null
          four_bet_chances: 0
          continuation_bet: null
          continuation_bet_chances: 0
          fold_to_continuation_bet: null
          fold_to_continuation_bet_chances: 0
          check_raise: null
          check_raise_chances: 0
          went_to_showdown: 1.0
          went_to_showdown_chances: 1
          won_at_showdown: 1.0
          won_at_showdown_chances: 1
          seat: 0
          hands_counted: 1
        - player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          hands: 1
          vpip: 1.0
          pfr: 0.0
          aggression_factor: null
          net: -60
          bb_per_100: -600.0
          bb_per_100_interval: null
          expected_net: -60.0
          all_ins: 0
          steal: null
          steal_chances: 0
          fold_to_steal: 0.0
          fold_to_steal_chances: 1
          three_bet: 0.0
          three_bet_chances: 1
          fold_to_three_bet: null
          fold_to_three_bet_chances: 0
          four_bet: null
          four_bet_chances: 0
          continuation_bet: null
          continuation_bet_chances: 0
          fold_to_continuation_bet: null
          fold_to_continuation_bet_chances: 0
          check_raise: null
          check_raise_chances: 0
          went_to_showdown: 1.0
          went_to_showdown_chances: 1
          won_at_showdown: 0.0
          won_at_showdown_chances: 1
          seat: 1
          hands_counted: 1
    listStats.in_a_terminal:
      summary: In a terminal
      value: |
        Seat  Player  Style  Hands  VPIP    PFR     AF    Net
           0  Ada                1  100.0%  100.0%  0.00  +60
           1  Ben                1  100.0%    0.0%     -  -60

        Player  bb/100  95% interval  Expected net  All-ins
        Ada     +600.0             -         +60.0        0
        Ben     -600.0             -         -60.0        0

        Player  Steal      Fold to steal  3-bet      Fold to 3-bet  4-bet
        Ada     100% of 1              -          -              -      -
        Ben             -    0% of 1        0% of 1              -      -

        Player  C-bet  Fold to c-bet  Check-raise  To showdown  Won there
        Ada         -              -            -  100% of 1    100% of 1
        Ben         -              -            -  100% of 1      0% of 1
    listTables.one_open_table:
      summary: One open table
      value:
        next: null
        items:
        - id: 4a44dc15364204a80fe8
          tournament_id: null
          counted: false
          status: open
          closed_reason: null
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          closing: false
          paused: false
          waiting: false
          anyone_resumes_at: null
          stakes: 5/10 No-Limit
          settings:
            name: Friday game
            size: 3
            bots: 0
            bot_styles: []
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            starting_stack: 1000
            min_buy_in: 1000
            max_buy_in: 1000
            mixed_hands: null
            limit_small_blind: null
            limit_big_blind: null
            visibility: public
            rebuys: true
            missed_blinds: false
            straddles: false
            mucking: false
            run_it_twice: false
            bots_give_way: false
            chat: true
            live_coach: false
            turn_seconds: null
            time_bank_seconds: null
            auto_deal_seconds: null
            sandbox: true
            seed: null
            club_id: null
          host_id: 2c624232cdd221771294
          invite: null
          last_event_id: 2
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            display_name: Ada
            stack: 1000
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1000
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          open_seats: 1
          you: null
          next_hand:
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            number: 1
            deals_at: null
    listTokens.in_a_terminal:
      summary: In a terminal
      value: |
        Token                 Made (UTC)        Last used                   Name
        2fca346db656187102ce  2026-01-01T12:00  2026-01-01T12:00  this one  First token
        0e17daca5f3e175f448b  2026-01-01T12:00  never                       Spare
        031b4af5197ec30a926f  2026-01-01T12:00  never                       Phone
    listTokens.three_tokens:
      summary: Three tokens
      value:
        next: null
        items:
        - id: 2fca346db656187102ce
          name: First token
          created_at: '2026-01-01T12:00:00Z'
          last_used_at: '2026-01-01T12:00:00Z'
          current: true
        - id: 0e17daca5f3e175f448b
          name: Spare
          created_at: '2026-01-01T12:00:00Z'
          last_used_at: null
          current: false
        - id: 031b4af5197ec30a926f
          name: Phone
          created_at: '2026-01-01T12:00:00Z'
          last_used_at: null
          current: false
    listTournamentEvents.from_the_first_entry_to_the_end:
      summary: From the first entry to the end
      value:
        items:
        - id: 1
          type: player_entered
          hand: null
          at: '2026-01-01T12:00:00Z'
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          entry: 1
        - id: 2
          type: tournament_changed
          hand: null
          at: '2026-01-01T12:00:00Z'
          changed: [buy_in]
        - id: 3
          type: player_entered
          hand: null
          at: '2026-01-01T12:00:00Z'
          player_id: 35135aaa6cc23891b40c
          name: Cy
          kind: human
          style: null
          label: null
          entry: 1
        - id: 4
          type: player_entered
          hand: null
          at: '2026-01-01T12:00:00Z'
          player_id: e29c9c180c6279b0b02a
          name: Di
          kind: human
          style: null
          label: null
          entry: 1
        - id: 5
          type: message_posted
          hand: null
          at: '2026-01-01T12:00:00Z'
          player_id: 8527a891e224136950ff
          name: Ben
          text: We start at eight.
        - id: 6
          type: player_withdrew
          hand: null
          at: '2026-01-01T12:00:00Z'
          player_id: e29c9c180c6279b0b02a
        - id: 7
          type: tournament_started
          hand: null
          at: '2026-01-01T12:00:00Z'
        - id: 8
          type: level_started
          hand: null
          at: '2026-01-01T12:00:00Z'
          small_blind: 10
          big_blind: 20
          ante: 0
          number: 1
        - {id: 9, type: entry_closed, hand: null, at: '2026-01-01T12:00:00Z'}
        - id: 10
          type: tournament_paused
          hand: null
          at: '2026-01-01T12:00:00Z'
        - id: 11
          type: tournament_resumed
          hand: null
          at: '2026-01-01T12:00:00Z'
        - id: 12
          type: player_eliminated
          hand: null
          at: '2026-01-01T12:00:00Z'
          player_id: 8527a891e224136950ff
          name: Ben
          place: 2
          prize: 0
        - id: 13
          type: tournament_finished
          hand: null
          at: '2026-01-01T12:00:00Z'
          player_id: 35135aaa6cc23891b40c
          name: Cy
          prize: 100
        last_event_id: 13
        tournament:
          id: 5f9c4ab08cac7457e911
          status: finished
          counted: false
          created_at: '2026-01-01T12:00:00Z'
          ended_at: '2026-01-01T12:00:00Z'
          paused: false
          anyone_resumes_at: null
          settings:
            name: Sunday final
            structure: no_limit
            visibility: public
            chat: true
            live_coach: false
            time_bank_seconds: null
            sandbox: true
            seed: null
            club_id: null
            size: 3
            play: true
            table_size: 2
            bots: 0
            bot_styles: []
            starting_stack: 1500
            levels:
            - {small_blind: 10, big_blind: 20, ante: 0}
            - {small_blind: 25, big_blind: 50, ante: 50}
            ante_by: big_blind
            level_hands: 10
            level_seconds: null
            turn_seconds: 600
            auto_deal_seconds: 600
            starts_at: '2999-01-01T20:00:00Z'
            late_levels: 0
            reentries: 0
            buy_in: 50
            payouts: [100]
          host_id: 8527a891e224136950ff
          invite: null
          last_event_id: 13
          entry_open: false
          entrants: 2
          entries: 2
          remaining: 1
          prize_pool: 100
          prizes: [100]
          hand_for_hand: false
          table_ids: [c6f3ac57944a531490cd]
          broken_table_ids: []
          level:
            small_blind: 10
            big_blind: 20
            ante: 0
            number: 1
            ends_at: null
            hands_left: 9
          next_level:
            small_blind: 25
            big_blind: 50
            ante: 50
            number: 2
            ends_at: null
            hands_left: null
          leaders:
          - player_id: 35135aaa6cc23891b40c
            name: Cy
            kind: human
            style: null
            label: null
            display_name: Cy
            stack: 3000
            table_id: null
            seat: null
            entries: 1
            place: 1
            prize: 100
          - player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 0
            table_id: null
            seat: null
            entries: 1
            place: 2
            prize: 0
          you: null
    listTournamentMessages.from_before_the_start:
      summary: From before the start
      value:
        next: null
        items:
        - id: 5
          type: message_posted
          hand: null
          at: '2026-01-01T12:00:00Z'
          player_id: 8527a891e224136950ff
          name: Ben
          text: We start at eight.
    listTournaments.one_that_is_registering:
      summary: One that is registering
      value:
        next: null
        items:
        - id: 5f9c4ab08cac7457e911
          status: registering
          counted: false
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          paused: false
          anyone_resumes_at: null
          settings:
            name: Sunday final
            structure: no_limit
            visibility: public
            chat: true
            live_coach: false
            time_bank_seconds: null
            sandbox: true
            seed: null
            club_id: null
            size: 3
            play: true
            table_size: 2
            bots: 0
            bot_styles: []
            starting_stack: 1500
            levels:
            - {small_blind: 10, big_blind: 20, ante: 0}
            - {small_blind: 25, big_blind: 50, ante: 50}
            ante_by: big_blind
            level_hands: 10
            level_seconds: null
            turn_seconds: 600
            auto_deal_seconds: 600
            starts_at: '2999-01-01T20:00:00Z'
            late_levels: 0
            reentries: 0
            buy_in: 50
            payouts: [100]
          host_id: 8527a891e224136950ff
          invite: null
          last_event_id: 5
          entry_open: true
          entrants: 3
          entries: 3
          remaining: 3
          prize_pool: 150
          prizes: [150]
          hand_for_hand: false
          table_ids: []
          broken_table_ids: []
          level:
            small_blind: 10
            big_blind: 20
            ante: 0
            number: 1
            ends_at: null
            hands_left: 10
          next_level:
            small_blind: 25
            big_blind: 50
            ante: 50
            number: 2
            ends_at: null
            hands_left: null
          leaders:
          - player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1500
            table_id: null
            seat: null
            entries: 1
            place: null
            prize: null
          - player_id: 35135aaa6cc23891b40c
            name: Cy
            kind: human
            style: null
            label: null
            display_name: Cy
            stack: 1500
            table_id: null
            seat: null
            entries: 1
            place: null
            prize: null
          - player_id: e29c9c180c6279b0b02a
            name: Di
            kind: human
            style: null
            label: null
            display_name: Di
            stack: 1500
            table_id: null
            seat: null
            entries: 1
            place: null
            prize: null
          you: null
    malformed_body:
      summary: Malformed body
      value:
        type: /problems/malformed_body
        title: Malformed body
        status: 400
        detail: 'The body is not JSON: Expecting property name enclosed in double quotes at line 1, column
          2, before "''name'': ''Ada''}". If your shell eats quotes, send form fields: -d type=call.'
        code: malformed_body
    malformed_request:
      summary: Malformed request
      value:
        type: /problems/malformed_request
        title: Malformed request
        status: 400
        detail: The request is not valid HTTP, or its URL or headers are too long (LimitRequestLine).
        code: malformed_request
    no_mistakes:
      summary: No mistakes
      value:
        type: /problems/no_mistakes
        title: No mistakes
        status: 409
        detail: No mistake of yours has been found yet. Ask for GET /v1/me/leaks.
        code: no_mistakes
    not_enough_players:
      summary: Not enough players
      value:
        type: /problems/not_enough_players
        title: Not enough players
        status: 409
        detail: A hand needs two players who have chips and are not sitting out, one of them a person.
        code: not_enough_players
    not_found:
      summary: Not found
      value:
        type: /problems/not_found
        title: Not found
        status: 404
        detail: There is no such table, or it is private and you need its invite.
        code: not_found
    not_your_turn:
      summary: Not your turn
      value:
        type: /problems/not_your_turn
        title: Not your turn
        status: 409
        detail: It is seat 0's turn. Wait for yours.
        code: not_your_turn
    pairDevice.the_phone_s_token:
      summary: The phone's token
      value:
        token: holdem_1a6562590ef19d1045d005c1decfe3ad16b72230967
        id: 031b4af5197ec30a926f
        player:
          id: 41cfc0d1f2d127b04555
          name: Eve
          stream_url: /v1/me/stream?key=031b4af5197ec30a926f2858dcd1057d3eae7f7d5f782167e24b
    postMessage.a_message:
      summary: A message
      value:
        id: 3
        type: message_posted
        hand: null
        at: '2026-01-01T12:00:00Z'
        seat: 1
        player_id: 8527a891e224136950ff
        name: Ben
        text: Good luck!
    postTournamentMessage.a_message:
      summary: A message
      value:
        id: 5
        type: message_posted
        hand: null
        at: '2026-01-01T12:00:00Z'
        player_id: 8527a891e224136950ff
        name: Ben
        text: We start at eight.
    price_changed:
      summary: Price changed
      value:
        type: /problems/price_changed
        title: Price changed
        status: 409
        detail: A call now costs 0. Choose from the hand's `you.intents`.
        code: price_changed
    rate_limited:
      summary: Rate limited
      value:
        type: /problems/rate_limited
        title: Rate limited
        status: 429
        detail: You have 3 streams, polls and exports open. Close one.
        code: rate_limited
    rebuy.topped_up:
      summary: Topped up
      value:
        id: 4a44dc15364204a80fe8
        tournament_id: null
        counted: false
        status: open
        closed_reason: null
        created_at: '2026-01-01T12:00:00Z'
        ended_at: null
        closing: false
        paused: false
        waiting: false
        anyone_resumes_at: null
        stakes: 5/10 No-Limit
        settings:
          name: Friday game
          size: 3
          bots: 0
          bot_styles: []
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          starting_stack: 1000
          min_buy_in: 1000
          max_buy_in: 1000
          mixed_hands: null
          limit_small_blind: null
          limit_big_blind: null
          visibility: public
          rebuys: true
          missed_blinds: false
          straddles: false
          mucking: false
          run_it_twice: false
          bots_give_way: false
          chat: true
          live_coach: false
          turn_seconds: null
          time_bank_seconds: null
          auto_deal_seconds: null
          sandbox: true
          seed: null
          club_id: null
        host_id: 2c624232cdd221771294
        invite: 4fc82b26aecb47d2868c
        last_event_id: 33
        seats:
        - seat: 0
          player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          display_name: Ada
          stack: 1060
          sitting_out: false
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        - seat: 1
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 1000
          sitting_out: false
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        open_seats: 1
        you:
          seat: 1
          your_turn: false
          can_deal: true
          can_rebuy: false
          max_rebuy: 0
          straddle: false
          muck: true
          run_it_twice: true
          wait_for_big_blind: false
          stream_url: /v1/tables/4a44dc15364204a80fe8/stream?key=e629fa6598d732768f7cb17ef6d19c7a5b1ee83b907c595526dc
        next_hand:
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          number: 2
          deals_at: null
        hand:
          table_id: 4a44dc15364204a80fe8
          number: 1
          status: complete
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          level: null
          button: 0
          street: river
          board: [Ah, 7h, 2c, 9s, 4h]
          second_board: null
          pot: 120
          pots:
          - amount: 120
            seats: [0, 1]
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            position: button
            starting_stack: 1000
            stack: 1060
            bet: 0
            committed: 60
            status: active
            shown: []
            cards: [Kh, Qh]
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            position: big_blind
            starting_stack: 1000
            stack: 940
            bet: 0
            committed: 60
            status: active
            shown: []
            cards: [7s, 7d]
          turn: 8
          to_act: null
          deadline: null
          bank_starts_at: null
          started_at: '2026-01-01T12:00:00Z'
          last_event_id: 32
          posts:
          - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
          - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
          actions:
          - turn: 0
            seat: 0
            street: preflop
            type: raise
            amount: 25
            to: 30
            all_in: false
            out_of_turn: false
          - turn: 1
            seat: 1
            street: preflop
            type: call
            amount: 20
            to: 30
            all_in: false
            out_of_turn: false
          - turn: 2
            seat: 1
            street: flop
            type: bet
            amount: 30
            to: 30
            all_in: false
            out_of_turn: false
          - turn: 3
            seat: 0
            street: flop
            type: call
            amount: 30
            to: 30
            all_in: false
            out_of_turn: false
          - turn: 4
            seat: 1
            street: turn
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          - turn: 5
            seat: 0
            street: turn
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          - turn: 6
            seat: 1
            street: river
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          - turn: 7
            seat: 0
            street: river
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          legal_actions: []
          you:
            seat: 1
            best_hand:
              category: three_of_a_kind
              description: Three of a kind, sevens
              cards: [7h, 7s, 7d, Ah, 9s]
              rank: 5387
            intent: null
            intents: []
          result:
            showdown:
            - seat: 1
              cards: [7s, 7d]
              best_hand:
                category: three_of_a_kind
                description: Three of a kind, sevens
                cards: [7h, 7s, 7d, Ah, 9s]
                rank: 5387
              second_best_hand: null
            - seat: 0
              cards: [Kh, Qh]
              best_hand:
                category: flush
                description: Flush, ace high
                cards: [Ah, Kh, Qh, 7h, 4h]
                rank: 7109
              second_best_hand: null
            returned: null
            pots:
            - amount: 120
              seats: [0, 1]
              winners:
              - {seat: 0, amount: 120}
              board: 1
            mucked: []
    rebuy_not_allowed:
      summary: Rebuy not allowed
      value:
        type: /problems/rebuy_not_allowed
        title: Rebuy not allowed
        status: 409
        detail: You have the starting stack or more, so there is nothing to top up.
        code: rebuy_not_allowed
    recommend.a_chart:
      summary: A chart
      value:
        turn: 0
        seat: 0
        position: button
        street: preflop
        board: []
        pot: 15
        legal_actions:
        - {type: fold}
        - {type: call, amount: 5, all_in: false}
        - type: raise
          min: 20
          max: 100
          presets: {half_pot: 20, pot: 30, all_in: 100}
        against: equilibrium
        method: push_fold
        strategy:
        - type: fold
          to: null
          frequency: 0.4172
          grid:
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0]
          - [0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0]
          - [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0]
          - [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 1.0]
          - [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.289, 1.0]
          - [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0]
          - [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0]
        - type: raise
          to: 100
          frequency: 0.5828
          grid:
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0]
          - [1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0]
          - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0]
          - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 0.0]
          - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.711, 0.0]
          - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0]
          - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0]
        ranges:
        - range: any
          share: 1.0
          grid:
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          seat: 0
          position: button
        - range: any
          share: 1.0
          grid:
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          seat: 1
          position: big_blind
        cards: null
        action: null
        options: null
        exploitability: null
        margin: null
        range_equity: null
        explanation: null
        played: null
        played_ev: null
        ev_loss: null
        grade: null
        note: null
    recommend.a_grade:
      summary: A grade
      value:
        turn: 1
        seat: 1
        position: big_blind
        street: preflop
        board: []
        pot: 110
        legal_actions:
        - {type: fold}
        - {type: call, amount: 90, all_in: true}
        against: equilibrium
        method: push_fold
        strategy:
        - type: fold
          to: null
          frequency: 0.6275
          grid:
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0]
          - [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0]
          - [0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0]
          - [0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0]
          - [0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0]
        - type: call
          to: null
          frequency: 0.3725
          grid:
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0]
          - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0]
          - [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0]
          - [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0]
          - [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0]
        ranges:
        - range: 22+, A2s+, K2s+, Q2s+, J3s+, T4s+, 95s+, 84s+, 74s+, 64s+, 53s+, 43s:0.7, A2o+, K2o+,
            Q7o+, J8o+, T8o+, 97o+, 87o, 76o
          share: 0.581935
          grid:
          - - 1.0
            - 1.0
            - 1.0
            - 1.0
            - 0.999
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
          - - 1.0
            - 1.0
            - 0.999
            - 0.999
            - 0.999
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
          - - 1.0
            - 0.999
            - 1.0
            - 0.999
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
          - - 1.0
            - 0.998
            - 0.998
            - 1.0
            - 0.999
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.0
          - - 0.999
            - 0.998
            - 0.998
            - 0.998
            - 1.0
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.0
            - 0.0
          - - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 1.0
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.0
            - 0.0
            - 0.0
          - - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 1.0
            - 0.998
            - 0.998
            - 0.998
            - 0.998
            - 0.0
            - 0.0
          - - 0.998
            - 0.998
            - 0.998
            - 0.0
            - 0.0
            - 0.998
            - 0.998
            - 1.0
            - 0.998
            - 0.998
            - 0.998
            - 0.0
            - 0.0
          - [0.998, 0.998, 0.0, 0.0, 0.0, 0.0, 0.0, 0.998, 0.999, 0.998, 0.998, 0.0, 0.0]
          - [0.998, 0.998, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.999, 0.998, 0.998, 0.0]
          - [0.998, 0.998, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.999, 0.71, 0.0]
          - [0.998, 0.998, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.999, 0.0]
          - [0.998, 0.998, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.999]
          seat: 0
          position: button
        - range: any
          share: 1.0
          grid:
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
          seat: 1
          position: big_blind
        cards: [Kh, Jd]
        action: {type: call, to: null}
        options:
        - {type: fold, to: null, frequency: 0.0, ev: 0.0}
        - {type: call, to: null, frequency: 1.0, ev: 21.199}
        exploitability: null
        margin: 0.1
        range_equity: 0.5606
        explanation: 'With KJo, you would win 56% of showdowns against what the button is likely to hold
          after going all-in (about 58% of hands). Call 90: at pot odds of 90 to win 110 a call needs
          45%, and you have more than that.'
        played: {type: fold, to: null}
        played_ev: 0.0
        ev_loss: 2.12
        grade: mistake
        note: Folding loses about 2.1 big blinds next to calling 90.
    recommend.in_a_terminal:
      summary: In a terminal
      value: |
        Seat 0 (button) is to act. The pot is 15.

        Fold: 41.7% of the range

        Raise to 100: 58.3% of the range
            A   K   Q   J   T   9   8   7   6   5   4   3      2
        A | AA  AKs AQs AJs ATs A9s A8s A7s A6s A5s A4s A3s    A2s
        K | AKo KK  KQs KJs KTs K9s K8s K7s K6s K5s K4s K3s    K2s
        Q | AQo KQo QQ  QJs QTs Q9s Q8s Q7s Q6s Q5s Q4s Q3s    Q2s
        J | AJo KJo QJo JJ  JTs J9s J8s J7s J6s J5s J4s J3s    .
        T | ATo KTo QTo JTo TT  T9s T8s T7s T6s T5s T4s .      .
        9 | A9o K9o Q9o J9o T9o 99  98s 97s 96s 95s .   .      .
        8 | A8o K8o Q8o J8o T8o 98o 88  87s 86s 85s 84s .      .
        7 | A7o K7o Q7o .   .   97o 87o 77  76s 75s 74s .      .
        6 | A6o K6o .   .   .   .   .   76o 66  65s 64s .      .
        5 | A5o K5o .   .   .   .   .   .   .   55  54s 53s    .
        4 | A4o K4o .   .   .   .   .   .   .   .   44  43s:71 .
        3 | A3o K3o .   .   .   .   .   .   .   .   .   33     .
        2 | A2o K2o .   .   .   .   .   .   .   .   .   .      22

        On a chart, AKs:40 is that hand 40% of the time, and a dot is a hand under 3%.
    renewToken.a_new_token:
      summary: A new token
      value: {token: holdem_6f4b6612125fb3a0daec804eff5a3f5747ada4eaa22}
    replaceClubInvite.a_new_invite:
      summary: A new invite
      value:
        id: 0b918943df0962bc7a18
        name: Friday night
        invite: 3d914f9348c9cc0ff8a7
        created_at: '2026-01-01T12:00:00Z'
        owner_id: d59eced1ded07f84c145
        members: 2
        role: owner
    replaceInvite.a_new_invite:
      summary: A new invite
      value:
        id: 4523540f1504cd17100c
        tournament_id: null
        counted: false
        status: open
        closed_reason: null
        created_at: '2026-01-01T12:00:00Z'
        ended_at: null
        closing: false
        paused: false
        waiting: false
        anyone_resumes_at: null
        stakes: 5/10 No-Limit
        settings:
          name: Friday game
          size: 3
          bots: 0
          bot_styles: []
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          starting_stack: 1000
          min_buy_in: 400
          max_buy_in: 2000
          mixed_hands: null
          limit_small_blind: null
          limit_big_blind: null
          visibility: private
          rebuys: true
          missed_blinds: false
          straddles: false
          mucking: true
          run_it_twice: true
          bots_give_way: true
          chat: true
          live_coach: false
          turn_seconds: null
          time_bank_seconds: null
          auto_deal_seconds: null
          sandbox: true
          seed: 7
          club_id: null
        host_id: 2c624232cdd221771294
        invite: 4b227777d4dd1fc61c6f
        last_event_id: 1
        seats:
        - seat: 0
          player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          display_name: Ada
          stack: 1000
          sitting_out: false
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        open_seats: 2
        you:
          seat: 0
          your_turn: false
          can_deal: false
          can_rebuy: false
          max_rebuy: 1000
          straddle: false
          muck: true
          run_it_twice: true
          wait_for_big_blind: false
          stream_url: /v1/tables/4523540f1504cd17100c/stream?key=6b51d431df5d7f141cbe9400f1b21cb527d7fa3d3eabba93557a
        next_hand:
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          number: 1
          deals_at: null
        hand: null
    replaceTournamentInvite.a_new_invite:
      summary: A new invite
      value:
        id: 5f9c4ab08cac7457e911
        status: registering
        counted: false
        created_at: '2026-01-01T12:00:00Z'
        ended_at: null
        paused: false
        anyone_resumes_at: null
        settings:
          name: Sunday final
          structure: no_limit
          visibility: public
          chat: true
          live_coach: false
          time_bank_seconds: null
          sandbox: true
          seed: 7
          club_id: null
          size: 3
          play: true
          table_size: 2
          bots: 0
          bot_styles: []
          starting_stack: 1500
          levels:
          - {small_blind: 10, big_blind: 20, ante: 0}
          - {small_blind: 25, big_blind: 50, ante: 50}
          ante_by: big_blind
          level_hands: 10
          level_seconds: null
          turn_seconds: 600
          auto_deal_seconds: 600
          starts_at: '2999-01-01T20:00:00Z'
          late_levels: 0
          reentries: 0
          buy_in: 50
          payouts: [100]
        host_id: 8527a891e224136950ff
        invite: e7f6c011776e8db7cd33
        last_event_id: 2
        entry_open: true
        entrants: 1
        entries: 1
        remaining: 1
        prize_pool: 50
        prizes: [50]
        hand_for_hand: false
        table_ids: []
        broken_table_ids: []
        level:
          small_blind: 10
          big_blind: 20
          ante: 0
          number: 1
          ends_at: null
          hands_left: 10
        next_level:
          small_blind: 25
          big_blind: 50
          ante: 50
          number: 2
          ends_at: null
          hands_left: null
        leaders:
        - player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 1500
          table_id: null
          seat: null
          entries: 1
          place: null
          prize: null
        you:
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 1500
          table_id: null
          seat: null
          entries: 1
          place: null
          prize: null
          can_reenter: false
          stream_url: /v1/tournaments/5f9c4ab08cac7457e911/stream?key=e629fa6598d732768f7c59e19706d51d39f66711c2653cd7eb12
    reviewMyHand.aces_folded:
      summary: Aces, folded
      value:
        items:
        - turn: 0
          seat: 0
          action: {type: raise, to: 80}
          options:
          - {type: fold, to: null, frequency: 0.0, ev: 0.0}
          - {type: raise, to: 80, frequency: 1.0, ev: 34.001}
          against: equilibrium
          method: push_fold
          exploitability: null
          margin: 0.075
          range_equity: 0.857
          ranges:
          - range: any
            share: 1.0
            grid:
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            seat: 0
            position: button
          - range: any
            share: 1.0
            grid:
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            seat: 1
            position: big_blind
          explanation: 'AA is in the best 1% of starting hands, and you are on the button with 1 player
            still to act. Go all-in for 80: with only 8 big blinds at stake, this either takes the 15
            in the pot at once or sees all five cards.'
          street: preflop
          board: []
          cards: [Ah, As]
          pot: 15
          actions:
          - turn: 0
            seat: 0
            street: preflop
            type: fold
            amount: 0
            to: 5
            all_in: false
            out_of_turn: false
            position: button
          played: {type: fold, to: null}
          played_ev: 0.0
          ev_loss: 3.4
          grade: blunder
          note: 'Folding loses about 3.4 big blinds next to going all-in for 80: no hand was ahead of
            yours.'
        reason: null
    reviewMyHand.in_a_terminal:
      summary: In a terminal
      value: |
        You hold Ah As: seat 0, button

        Preflop:
          You fold
            | BLUNDER, -3.4 bb (turn 0, pot 15)
            | Folding loses about 3.4 big blinds next to going all-in for 80: no hand was ahead
            | of yours.
            | AA is in the best 1% of starting hands, and you are on the button with 1 player
            | still to act. Go all-in for 80: with only 8 big blinds at stake, this either takes
            | the 15 in the pot at once or sees all five cards.

        Decisions: 1 blunder. Lost by them: 3.4 big blinds.
    seat_taken:
      summary: Seat taken
      value:
        type: /problems/seat_taken
        title: Seat taken
        status: 409
        detail: Seat 0 is taken. Choose from [1].
        code: seat_taken
    setIntent.waiting:
      summary: Waiting
      value:
        table_id: 4523540f1504cd17100c
        number: 1
        status: in_progress
        structure: no_limit
        small_blind: 10
        big_blind: 20
        ante: 0
        ante_by: everyone
        level: null
        button: 0
        street: preflop
        board: []
        second_board: null
        pot: 30
        pots: []
        seats:
        - seat: 0
          player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          position: button
          starting_stack: 1000
          stack: 990
          bet: 10
          committed: 10
          status: active
          shown: []
          cards: null
        - seat: 1
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          position: big_blind
          starting_stack: 500
          stack: 480
          bet: 20
          committed: 20
          status: active
          shown: []
          cards: [7s, 7d]
        turn: 0
        to_act: 0
        deadline: null
        bank_starts_at: null
        started_at: '2026-01-01T12:00:00Z'
        last_event_id: 10
        posts:
        - {seat: 0, kind: small_blind, amount: 10, all_in: false, dead: false}
        - {seat: 1, kind: big_blind, amount: 20, all_in: false, dead: false}
        actions: []
        legal_actions: []
        you:
          seat: 1
          best_hand: null
          intent: {type: check_fold, amount: null}
          intents:
          - {type: fold, amount: null}
          - {type: check_fold, amount: null}
          - {type: check, amount: null}
          - {type: call_any, amount: null}
        result: null
    showCards.one_card_shown:
      summary: One card shown
      value:
        table_id: 4523540f1504cd17100c
        number: 1
        status: complete
        structure: no_limit
        small_blind: 10
        big_blind: 20
        ante: 0
        ante_by: everyone
        level: null
        button: 0
        street: preflop
        board: []
        second_board: null
        pot: 20
        pots:
        - amount: 20
          seats: [1]
        seats:
        - seat: 0
          player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          position: button
          starting_stack: 1000
          stack: 990
          bet: 0
          committed: 10
          status: folded
          shown: [Kh]
          cards: [Kh, Qh]
        - seat: 1
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          position: big_blind
          starting_stack: 500
          stack: 510
          bet: 0
          committed: 10
          status: active
          shown: []
          cards: null
        turn: 1
        to_act: null
        deadline: null
        bank_starts_at: null
        started_at: '2026-01-01T12:00:00Z'
        last_event_id: 15
        posts:
        - {seat: 0, kind: small_blind, amount: 10, all_in: false, dead: false}
        - {seat: 1, kind: big_blind, amount: 20, all_in: false, dead: false}
        actions:
        - turn: 0
          seat: 0
          street: preflop
          type: fold
          amount: 0
          to: 10
          all_in: false
          out_of_turn: false
        legal_actions: []
        you:
          seat: 0
          best_hand: null
          intent: null
          intents: []
        result:
          showdown: []
          returned: {seat: 1, amount: 10}
          pots:
          - amount: 20
            seats: [1]
            winners:
            - {seat: 1, amount: 20}
            board: 1
          mucked: []
    signup_closed:
      summary: Sign-up closed
      value:
        type: /problems/signup_closed
        title: Sign-up closed
        status: 403
        detail: Sign-up is closed. Ask this server's operator for a token.
        code: signup_closed
    solveEndgame.a_river:
      summary: A river
      value:
        ev: [64.278, 35.722]
        method: exact
        exploitability: 0.004046
        accurate: true
        iterations: 65
        line: []
        board: [Kc, 9h, 7d, 3s, 2c]
        pot: 100
        player: 0
        actions:
        - type: check
          to: null
          frequency: 0.3529
          grid:
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.618, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
        - type: bet
          to: 100
          frequency: 0.6471
          grid:
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.382, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
        strategy:
          KsKh: [0.0, 1.0]
          KsKd: [0.0, 1.0]
          KhKd: [0.0, 1.0]
          5s4s: [0.6176, 0.3824]
          5h4h: [0.6176, 0.3824]
          5d4d: [0.6176, 0.3824]
          5c4c: [0.6176, 0.3824]
        evs:
          KsKh: [100.0, 150.906]
          KsKd: [100.0, 150.906]
          KhKd: [100.0, 150.906]
          5s4s: [0.0, -1.811]
          5h4h: [0.0, -1.811]
          5d4d: [0.0, -1.811]
          5c4c: [0.0, -1.811]
        ranges:
        - range: KK, 54s
          share: 0.006475
          grid:
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
        - range: QQ
          share: 0.00555
          grid:
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    solveEndgame.after_a_check:
      summary: After a check
      value:
        ev: [42.857, 57.143]
        method: exact
        exploitability: 3.0e-06
        accurate: true
        iterations: 20
        line: [check]
        board: [Kc, 9h, 7d, 3s, 2c]
        pot: 100
        player: 1
        actions:
        - type: check
          to: null
          frequency: 1.0
          grid:
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
        - type: bet
          to: 100
          frequency: 0.0
          grid:
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
        strategy:
          QsQh: [1.0, 0.0]
          QsQd: [1.0, 0.0]
          QhQd: [1.0, 0.0]
          QsQc: [1.0, 0.0]
          QhQc: [1.0, 0.0]
          QdQc: [1.0, 0.0]
        evs:
          QsQh: [57.143, 14.285]
          QsQd: [57.143, 14.285]
          QhQd: [57.143, 14.285]
          QsQc: [57.143, 14.285]
          QhQc: [57.143, 14.285]
          QdQc: [57.143, 14.285]
        ranges:
        - range: KK, 54s
          share: 0.006475
          grid:
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
        - range: QQ
          share: 0.00555
          grid:
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    solveEndgame.in_a_terminal:
      summary: In a terminal
      value: |
        Kc 9h 7d 3s 2c, pot 100. The first player is to act.
        The first player's share of the pot is 64.28, and the second's 35.72.
        Exploitable by 0.40% of the pot, after 65 iterations.

        Check: 35.3%
            A   K   Q   J   T   9   8   7   6   5   4      3   2
        A | .   .   .   .   .   .   .   .   .   .   .      .   .
        K | .   .   .   .   .   .   .   .   .   .   .      .   .
        Q | .   .   .   .   .   .   .   .   .   .   .      .   .
        J | .   .   .   .   .   .   .   .   .   .   .      .   .
        T | .   .   .   .   .   .   .   .   .   .   .      .   .
        9 | .   .   .   .   .   .   .   .   .   .   .      .   .
        8 | .   .   .   .   .   .   .   .   .   .   .      .   .
        7 | .   .   .   .   .   .   .   .   .   .   .      .   .
        6 | .   .   .   .   .   .   .   .   .   .   .      .   .
        5 | .   .   .   .   .   .   .   .   .   .   54s:62 .   .
        4 | .   .   .   .   .   .   .   .   .   .   .      .   .
        3 | .   .   .   .   .   .   .   .   .   .   .      .   .
        2 | .   .   .   .   .   .   .   .   .   .   .      .   .

        Check, EV in chips
              A   K   Q   J   T   9   8   7   6   5   4   3   2
        A |   .   .   .   .   .   .   .   .   .   .   .   .   .
        K |   . 100   .   .   .   .   .   .   .   .   .   .   .
        Q |   .   .   .   .   .   .   .   .   .   .   .   .   .
        J |   .   .   .   .   .   .   .   .   .   .   .   .   .
        T |   .   .   .   .   .   .   .   .   .   .   .   .   .
        9 |   .   .   .   .   .   .   .   .   .   .   .   .   .
        8 |   .   .   .   .   .   .   .   .   .   .   .   .   .
        7 |   .   .   .   .   .   .   .   .   .   .   .   .   .
        6 |   .   .   .   .   .   .   .   .   .   .   .   .   .
        5 |   .   .   .   .   .   .   .   .   .   .   0   .   .
        4 |   .   .   .   .   .   .   .   .   .   .   .   .   .
        3 |   .   .   .   .   .   .   .   .   .   .   .   .   .
        2 |   .   .   .   .   .   .   .   .   .   .   .   .   .

        Bet 100: 64.7%
            A   K   Q   J   T   9   8   7   6   5   4      3   2
        A | .   .   .   .   .   .   .   .   .   .   .      .   .
        K | .   KK  .   .   .   .   .   .   .   .   .      .   .
        Q | .   .   .   .   .   .   .   .   .   .   .      .   .
        J | .   .   .   .   .   .   .   .   .   .   .      .   .
        T | .   .   .   .   .   .   .   .   .   .   .      .   .
        9 | .   .   .   .   .   .   .   .   .   .   .      .   .
        8 | .   .   .   .   .   .   .   .   .   .   .      .   .
        7 | .   .   .   .   .   .   .   .   .   .   .      .   .
        6 | .   .   .   .   .   .   .   .   .   .   .      .   .
        5 | .   .   .   .   .   .   .   .   .   .   54s:38 .   .
        4 | .   .   .   .   .   .   .   .   .   .   .      .   .
        3 | .   .   .   .   .   .   .   .   .   .   .      .   .
        2 | .   .   .   .   .   .   .   .   .   .   .      .   .

        Bet 100, EV in chips
              A   K   Q   J   T   9   8   7   6   5   4   3   2
        A |   .   .   .   .   .   .   .   .   .   .   .   .   .
        K |   . 151   .   .   .   .   .   .   .   .   .   .   .
        Q |   .   .   .   .   .   .   .   .   .   .   .   .   .
        J |   .   .   .   .   .   .   .   .   .   .   .   .   .
        T |   .   .   .   .   .   .   .   .   .   .   .   .   .
        9 |   .   .   .   .   .   .   .   .   .   .   .   .   .
        8 |   .   .   .   .   .   .   .   .   .   .   .   .   .
        7 |   .   .   .   .   .   .   .   .   .   .   .   .   .
        6 |   .   .   .   .   .   .   .   .   .   .   .   .   .
        5 |   .   .   .   .   .   .   .   .   .   .  -2   .   .
        4 |   .   .   .   .   .   .   .   .   .   .   .   .   .
        3 |   .   .   .   .   .   .   .   .   .   .   .   .   .
        2 |   .   .   .   .   .   .   .   .   .   .   .   .   .

        On a chart, AKs:40 is that hand 40% of the time, and a dot is a hand under 3%.
    solver_unavailable:
      summary: Solver unavailable
      value:
        type: /problems/solver_unavailable
        title: Solver unavailable
        status: 501
        detail: The solver and the coach need numba, which is not installed here. It is left out on platforms
          for which it has no wheel.
        code: solver_unavailable
    stale_turn:
      summary: Stale turn
      value:
        type: /problems/stale_turn
        title: Stale turn
        status: 409
        detail: Hand 1 is not at turn 0. Read the table again.
        code: stale_turn
    startDrill.aces:
      summary: Aces
      value:
        id: b7a56873cd771f2c446d
        topic: mistakes
        score:
          answered: 0
          best: 0
          close: 0
          mistake: 0
          blunder: 0
          ev_loss: 0.0
        spot:
          table_id: ''
          number: 1
          status: in_progress
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          level: null
          button: 0
          street: preflop
          board: []
          second_board: null
          pot: 15
          pots: []
          seats:
          - seat: 0
            player_id: '0'
            name: Seat 0
            kind: human
            style: null
            label: null
            position: button
            starting_stack: 80
            stack: 75
            bet: 5
            committed: 5
            status: active
            shown: []
            cards: [Ah, As]
          - seat: 1
            player_id: '1'
            name: Seat 1
            kind: human
            style: null
            label: null
            position: big_blind
            starting_stack: 80
            stack: 70
            bet: 10
            committed: 10
            status: active
            shown: []
            cards: null
          turn: 0
          to_act: 0
          deadline: null
          bank_starts_at: null
          started_at: '2026-01-01T12:00:00Z'
          last_event_id: 0
          posts:
          - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
          - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
          actions: []
          legal_actions:
          - {type: fold}
          - {type: call, amount: 5, all_in: false}
          - type: raise
            min: 20
            max: 80
            presets: {half_pot: 20, pot: 30, all_in: 80}
          you:
            seat: 0
            best_hand: null
            intent: null
            intents:
            - {type: fold, amount: null}
            - {type: check_fold, amount: null}
            - {type: call, amount: 5}
            - {type: call_any, amount: null}
          result: null
    startTournament.running:
      summary: Running
      value:
        id: 5f9c4ab08cac7457e911
        status: running
        counted: false
        created_at: '2026-01-01T12:00:00Z'
        ended_at: null
        paused: false
        anyone_resumes_at: null
        settings:
          name: Sunday final
          structure: no_limit
          visibility: public
          chat: true
          live_coach: false
          time_bank_seconds: null
          sandbox: true
          seed: 7
          club_id: null
          size: 3
          play: true
          table_size: 2
          bots: 0
          bot_styles: []
          starting_stack: 1500
          levels:
          - {small_blind: 10, big_blind: 20, ante: 0}
          - {small_blind: 25, big_blind: 50, ante: 50}
          ante_by: big_blind
          level_hands: 10
          level_seconds: null
          turn_seconds: 600
          auto_deal_seconds: 600
          starts_at: '2999-01-01T20:00:00Z'
          late_levels: 0
          reentries: 0
          buy_in: 50
          payouts: [100]
        host_id: 8527a891e224136950ff
        invite: e7f6c011776e8db7cd33
        last_event_id: 9
        entry_open: false
        entrants: 2
        entries: 2
        remaining: 2
        prize_pool: 100
        prizes: [100]
        hand_for_hand: false
        table_ids: [c6f3ac57944a531490cd]
        broken_table_ids: []
        level:
          small_blind: 10
          big_blind: 20
          ante: 0
          number: 1
          ends_at: null
          hands_left: 10
        next_level:
          small_blind: 25
          big_blind: 50
          ante: 50
          number: 2
          ends_at: null
          hands_left: null
        leaders:
        - player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 1500
          table_id: c6f3ac57944a531490cd
          seat: 1
          entries: 1
          place: null
          prize: null
        - player_id: 35135aaa6cc23891b40c
          name: Cy
          kind: human
          style: null
          label: null
          display_name: Cy
          stack: 1500
          table_id: c6f3ac57944a531490cd
          seat: 0
          entries: 1
          place: null
          prize: null
        you:
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 1500
          table_id: c6f3ac57944a531490cd
          seat: 1
          entries: 1
          place: null
          prize: null
          can_reenter: false
          stream_url: /v1/tournaments/5f9c4ab08cac7457e911/stream?key=e629fa6598d732768f7c59e19706d51d39f66711c2653cd7eb12
    streamEvents.until_the_table_closes:
      summary: Until the table closes
      value: |+
        retry: 1000
        id: 45
        data: {"id":45,"type":"bet_returned","hand":2,"at":"2026-01-01T12:00:00Z","after":{"pot":50,"seats":[{"seat":0,"stack":1035,"bet":25}]},"seat":0,"amount":37}

        id: 46
        data: {"id":46,"type":"pot_awarded","hand":2,"at":"2026-01-01T12:00:00Z","after":{"pot":0,"seats":[{"seat":0,"stack":1085,"bet":0},{"seat":1,"stack":975,"bet":0}]},"amount":50,"seats":[0],"winners":[{"seat":0,"amount":50}],"board":1}

        id: 47
        data: {"id":47,"type":"hand_completed","hand":2,"at":"2026-01-01T12:00:00Z","after":{"pot":0,"seats":[]},"seats":[{"seat":0,"stack":1085},{"seat":1,"stack":975}]}

        id: 48
        data: {"id":48,"type":"table_closed","hand":null,"at":"2026-01-01T12:00:00Z","reason":"host"}

        data: {"type":"snapshot","table":{"id":"4a44dc15364204a80fe8","tournament_id":null,"counted":false,"status":"closed","closed_reason":"host","created_at":"2026-01-01T12:00:00Z","ended_at":"2026-01-01T12:00:00Z","closing":false,"paused":false,"waiting":false,"anyone_resumes_at":null,"stakes":"5/10 No-Limit","settings":{"name":"Friday game","size":3,"bots":0,"bot_styles":[],"structure":"no_limit","small_blind":5,"big_blind":10,"ante":0,"ante_by":"everyone","starting_stack":1000,"min_buy_in":1000,"max_buy_in":1000,"mixed_hands":null,"limit_small_blind":null,"limit_big_blind":null,"visibility":"public","rebuys":true,"missed_blinds":false,"straddles":false,"mucking":false,"run_it_twice":false,"bots_give_way":false,"chat":true,"live_coach":false,"turn_seconds":null,"time_bank_seconds":null,"auto_deal_seconds":null,"sandbox":true,"seed":7,"club_id":null},"host_id":"2c624232cdd221771294","invite":"4fc82b26aecb47d2868c","last_event_id":48,"seats":[{"seat":0,"player_id":"2c624232cdd221771294","name":"Ada","kind":"human","style":null,"label":null,"display_name":"Ada","stack":1085,"sitting_out":false,"leaving":false,"rebuy_pending":false,"owes":0,"time_bank":null},{"seat":1,"player_id":"8527a891e224136950ff","name":"Ben","kind":"human","style":null,"label":null,"display_name":"Ben","stack":975,"sitting_out":false,"leaving":false,"rebuy_pending":false,"owes":0,"time_bank":null}],"open_seats":0,"you":{"seat":0,"your_turn":false,"can_deal":false,"can_rebuy":false,"max_rebuy":0,"straddle":false,"muck":true,"run_it_twice":true,"wait_for_big_blind":false,"stream_url":"/v1/tables/4a44dc15364204a80fe8/stream?key=6b51d431df5d7f141cbe3fdba35f04dc8c462986c992bcf87554"},"next_hand":null,"hand":{"table_id":"4a44dc15364204a80fe8","number":2,"status":"complete","structure":"no_limit","small_blind":5,"big_blind":10,"ante":0,"ante_by":"everyone","level":null,"button":1,"street":"preflop","board":[],"second_board":null,"pot":50,"pots":[{"amount":50,"seats":[0]}],"seats":[{"seat":0,"player_id":"2c624232cdd221771294","name":"Ada","kind":"human","style":null,"label":null,"position":"big_blind","starting_stack":1060,"stack":1085,"bet":0,"committed":25,"status":"active","shown":[],"cards":["Kc","Tc"]},{"seat":1,"player_id":"8527a891e224136950ff","name":"Ben","kind":"human","style":null,"label":null,"position":"button","starting_stack":1000,"stack":975,"bet":0,"committed":25,"status":"folded","shown":[],"cards":null}],"turn":3,"to_act":null,"deadline":null,"bank_starts_at":null,"started_at":"2026-01-01T12:00:00Z","last_event_id":47,"posts":[{"seat":1,"kind":"small_blind","amount":5,"all_in":false,"dead":false},{"seat":0,"kind":"big_blind","amount":10,"all_in":false,"dead":false}],"actions":[{"turn":0,"seat":1,"street":"preflop","type":"raise","amount":20,"to":25,"all_in":false,"out_of_turn":false},{"turn":1,"seat":0,"street":"preflop","type":"raise","amount":52,"to":62,"all_in":false,"out_of_turn":false},{"turn":2,"seat":1,"street":"preflop","type":"fold","amount":0,"to":25,"all_in":false,"out_of_turn":false}],"legal_actions":[],"you":{"seat":0,"best_hand":null,"intent":null,"intents":[]},"result":{"showdown":[],"returned":{"seat":0,"amount":37},"pots":[{"amount":50,"seats":[0],"winners":[{"seat":0,"amount":50}],"board":1}],"mucked":[]}}}}

    streamMyGames.it_is_your_turn_at_one_table:
      summary: It is your turn at one table
      value: |+
        retry: 1000
        data: {"type":"table","change":"current","table":{"id":"4a44dc15364204a80fe8","tournament_id":null,"counted":false,"status":"open","closed_reason":null,"created_at":"2026-01-01T12:00:00Z","ended_at":null,"closing":false,"paused":false,"waiting":false,"anyone_resumes_at":null,"stakes":"5/10 No-Limit","settings":{"name":"Friday game","size":3,"bots":0,"bot_styles":[],"structure":"no_limit","small_blind":5,"big_blind":10,"ante":0,"ante_by":"everyone","starting_stack":1000,"min_buy_in":1000,"max_buy_in":1000,"mixed_hands":null,"limit_small_blind":null,"limit_big_blind":null,"visibility":"public","rebuys":true,"missed_blinds":false,"straddles":false,"mucking":false,"run_it_twice":false,"bots_give_way":false,"chat":true,"live_coach":false,"turn_seconds":null,"time_bank_seconds":null,"auto_deal_seconds":null,"sandbox":true,"seed":7,"club_id":null},"host_id":"2c624232cdd221771294","invite":"4fc82b26aecb47d2868c","last_event_id":10,"seats":[{"seat":0,"player_id":"2c624232cdd221771294","name":"Ada","kind":"human","style":null,"label":null,"display_name":"Ada","stack":995,"sitting_out":false,"leaving":false,"rebuy_pending":false,"owes":0,"time_bank":null},{"seat":1,"player_id":"8527a891e224136950ff","name":"Ben","kind":"human","style":null,"label":null,"display_name":"Ben","stack":990,"sitting_out":false,"leaving":false,"rebuy_pending":false,"owes":0,"time_bank":null}],"open_seats":1,"you":{"seat":0,"your_turn":true,"can_deal":false,"can_rebuy":true,"max_rebuy":5,"straddle":false,"muck":true,"run_it_twice":true,"wait_for_big_blind":false,"stream_url":"/v1/tables/4a44dc15364204a80fe8/stream?key=6b51d431df5d7f141cbe3fdba35f04dc8c462986c992bcf87554"},"next_hand":{"structure":"no_limit","small_blind":5,"big_blind":10,"ante":0,"number":2,"deals_at":null}}}

        data: {"type":"caught_up"}

    streamTournamentEvents.until_it_ends:
      summary: Until it ends
      value: |+
        retry: 1000
        id: 12
        data: {"id":12,"type":"player_eliminated","hand":null,"at":"2026-01-01T12:00:00Z","player_id":"8527a891e224136950ff","name":"Ben","place":2,"prize":0}

        id: 13
        data: {"id":13,"type":"tournament_finished","hand":null,"at":"2026-01-01T12:00:00Z","player_id":"35135aaa6cc23891b40c","name":"Cy","prize":100}

        data: {"type":"snapshot","tournament":{"id":"5f9c4ab08cac7457e911","status":"finished","counted":false,"created_at":"2026-01-01T12:00:00Z","ended_at":"2026-01-01T12:00:00Z","paused":false,"anyone_resumes_at":null,"settings":{"name":"Sunday final","structure":"no_limit","visibility":"public","chat":true,"live_coach":false,"time_bank_seconds":null,"sandbox":true,"seed":null,"club_id":null,"size":3,"play":true,"table_size":2,"bots":0,"bot_styles":[],"starting_stack":1500,"levels":[{"small_blind":10,"big_blind":20,"ante":0},{"small_blind":25,"big_blind":50,"ante":50}],"ante_by":"big_blind","level_hands":10,"level_seconds":null,"turn_seconds":600,"auto_deal_seconds":600,"starts_at":"2999-01-01T20:00:00Z","late_levels":0,"reentries":0,"buy_in":50,"payouts":[100]},"host_id":"8527a891e224136950ff","invite":null,"last_event_id":13,"entry_open":false,"entrants":2,"entries":2,"remaining":1,"prize_pool":100,"prizes":[100],"hand_for_hand":false,"table_ids":["c6f3ac57944a531490cd"],"broken_table_ids":[],"level":{"small_blind":10,"big_blind":20,"ante":0,"number":1,"ends_at":null,"hands_left":9},"next_level":{"small_blind":25,"big_blind":50,"ante":50,"number":2,"ends_at":null,"hands_left":null},"leaders":[{"player_id":"35135aaa6cc23891b40c","name":"Cy","kind":"human","style":null,"label":null,"display_name":"Cy","stack":3000,"table_id":null,"seat":null,"entries":1,"place":1,"prize":100},{"player_id":"8527a891e224136950ff","name":"Ben","kind":"human","style":null,"label":null,"display_name":"Ben","stack":0,"table_id":null,"seat":null,"entries":1,"place":2,"prize":0}],"you":null}}

    table_closed:
      summary: Table closed
      value:
        type: /problems/table_closed
        title: Table closed
        status: 409
        detail: This table is closed (host). Open another.
        code: table_closed
    table_full:
      summary: Table full
      value:
        type: /problems/table_full
        title: Table full
        status: 409
        detail: Every seat is taken. Wait for someone to leave or, where computer players give way, for
          the hand to end.
        code: table_full
    table_paused:
      summary: Table paused
      value:
        type: /problems/table_paused
        title: Table paused
        status: 409
        detail: The table is paused. It has to be resumed first.
        code: table_paused
    table_waiting:
      summary: Table waiting
      value:
        type: /problems/table_waiting
        title: Table waiting
        status: 409
        detail: This table is waiting for others. Wait for `can_deal`.
        code: table_waiting
    takeSeat.the_second_player:
      summary: The second player
      value:
        id: 4a44dc15364204a80fe8
        tournament_id: null
        counted: false
        status: open
        closed_reason: null
        created_at: '2026-01-01T12:00:00Z'
        ended_at: null
        closing: false
        paused: false
        waiting: false
        anyone_resumes_at: null
        stakes: 5/10 No-Limit
        settings:
          name: Friday game
          size: 3
          bots: 0
          bot_styles: []
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          starting_stack: 1000
          min_buy_in: 1000
          max_buy_in: 1000
          mixed_hands: null
          limit_small_blind: null
          limit_big_blind: null
          visibility: public
          rebuys: true
          missed_blinds: false
          straddles: false
          mucking: false
          run_it_twice: false
          bots_give_way: false
          chat: true
          live_coach: false
          turn_seconds: null
          time_bank_seconds: null
          auto_deal_seconds: null
          sandbox: true
          seed: null
          club_id: null
        host_id: 2c624232cdd221771294
        invite: 4fc82b26aecb47d2868c
        last_event_id: 2
        seats:
        - seat: 0
          player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          display_name: Ada
          stack: 1000
          sitting_out: false
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        - seat: 1
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 1000
          sitting_out: false
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        open_seats: 1
        you:
          seat: 1
          your_turn: false
          can_deal: true
          can_rebuy: false
          max_rebuy: 0
          straddle: false
          muck: true
          run_it_twice: true
          wait_for_big_blind: false
          stream_url: /v1/tables/4a44dc15364204a80fe8/stream?key=e629fa6598d732768f7cb17ef6d19c7a5b1ee83b907c595526dc
        next_hand:
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          number: 1
          deals_at: null
        hand: null
    takeSeat.with_an_expert:
      summary: With an expert
      value:
        id: 4523540f1504cd17100c
        tournament_id: null
        counted: false
        status: open
        closed_reason: null
        created_at: '2026-01-01T12:00:00Z'
        ended_at: null
        closing: false
        paused: true
        waiting: false
        anyone_resumes_at: '2026-01-01T12:00:00Z'
        stakes: 10/20 No-Limit
        settings:
          name: Friday game
          size: 3
          bots: 0
          bot_styles: []
          structure: no_limit
          small_blind: 10
          big_blind: 20
          ante: 0
          ante_by: everyone
          starting_stack: 1000
          min_buy_in: 400
          max_buy_in: 2000
          mixed_hands: null
          limit_small_blind: null
          limit_big_blind: null
          visibility: private
          rebuys: true
          missed_blinds: false
          straddles: false
          mucking: true
          run_it_twice: true
          bots_give_way: true
          chat: false
          live_coach: false
          turn_seconds: null
          time_bank_seconds: null
          auto_deal_seconds: null
          sandbox: true
          seed: 7
          club_id: null
        host_id: 2c624232cdd221771294
        invite: 4b227777d4dd1fc61c6f
        last_event_id: 43
        seats:
        - seat: 0
          player_id: 2c624232cdd221771294
          name: Ada
          kind: human
          style: null
          label: null
          display_name: Ada
          stack: 990
          sitting_out: false
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        - seat: 1
          player_id: 8527a891e224136950ff
          name: Ben
          kind: human
          style: null
          label: null
          display_name: Ben
          stack: 710
          sitting_out: false
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        - seat: 2
          player_id: 4ec9599fc203d176a301
          name: Hana
          kind: bot
          style: expert
          label: Expert
          display_name: Hana
          stack: 1000
          sitting_out: false
          leaving: false
          rebuy_pending: false
          owes: 0
          time_bank: null
        open_seats: 1
        you:
          seat: 0
          your_turn: false
          can_deal: false
          can_rebuy: true
          max_rebuy: 1010
          straddle: false
          muck: true
          run_it_twice: true
          wait_for_big_blind: false
          stream_url: /v1/tables/4523540f1504cd17100c/stream?key=6b51d431df5d7f141cbe9400f1b21cb527d7fa3d3eabba93557a
        next_hand:
          structure: no_limit
          small_blind: 10
          big_blind: 20
          ante: 0
          number: 3
          deals_at: null
        hand:
          table_id: 4523540f1504cd17100c
          number: 2
          status: complete
          structure: no_limit
          small_blind: 10
          big_blind: 20
          ante: 0
          ante_by: everyone
          level: null
          button: 0
          street: river
          board: [Ah, 7h, 2c, 9s, 4h]
          second_board: [2d, 5c, Jd, 3c, 8s]
          pot: 1020
          pots:
          - amount: 1020
            seats: [0, 1]
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            position: button
            starting_stack: 990
            stack: 990
            bet: 0
            committed: 510
            status: all_in
            shown: []
            cards: [Kh, Qh]
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            position: big_blind
            starting_stack: 510
            stack: 510
            bet: 0
            committed: 510
            status: all_in
            shown: []
            cards: [7s, 7d]
          turn: 2
          to_act: null
          deadline: null
          bank_starts_at: null
          started_at: '2026-01-01T12:00:00Z'
          last_event_id: 37
          posts:
          - {seat: 0, kind: small_blind, amount: 10, all_in: false, dead: false}
          - {seat: 1, kind: big_blind, amount: 20, all_in: false, dead: false}
          actions:
          - turn: 0
            seat: 0
            street: preflop
            type: raise
            amount: 980
            to: 990
            all_in: true
            out_of_turn: false
          - turn: 1
            seat: 1
            street: preflop
            type: call
            amount: 490
            to: 510
            all_in: true
            out_of_turn: false
          legal_actions: []
          you:
            seat: 0
            best_hand:
              category: flush
              description: Flush, ace high
              cards: [Ah, Kh, Qh, 7h, 4h]
              rank: 7109
            intent: null
            intents: []
          result:
            showdown:
            - seat: 0
              cards: [Kh, Qh]
              best_hand:
                category: flush
                description: Flush, ace high
                cards: [Ah, Kh, Qh, 7h, 4h]
                rank: 7109
              second_best_hand:
                category: high_card
                description: High card, king
                cards: [Kh, Qh, Jd, 8s, 5c]
                rank: 768
            - seat: 1
              cards: [7s, 7d]
              best_hand:
                category: three_of_a_kind
                description: Three of a kind, sevens
                cards: [7h, 7s, 7d, Ah, 9s]
                rank: 5387
              second_best_hand:
                category: pair
                description: Pair of sevens
                cards: [7s, 7d, Jd, 8s, 5c]
                rank: 2447
            returned: {seat: 0, amount: 480}
            pots:
            - amount: 510
              seats: [0, 1]
              winners:
              - {seat: 0, amount: 510}
              board: 1
            - amount: 510
              seats: [0, 1]
              winners:
              - {seat: 1, amount: 510}
              board: 2
            mucked: []
    too_late_to_show:
      summary: Too late to show
      value:
        type: /problems/too_late_to_show
        title: Too late to show
        status: 409
        detail: Hand 2 has ended, so it is too late for this one.
        code: too_late_to_show
    too_many_tables:
      summary: Too many tables
      value:
        type: /problems/too_many_tables
        title: Too many tables
        status: 409
        detail: You already have 3 open tables and tournaments. Leave, close or cancel one.
        code: too_many_tables
    too_many_tokens:
      summary: Too many tokens
      value:
        type: /problems/too_many_tokens
        title: Too many tokens
        status: 409
        detail: A player may have 50 tokens. Revoke one first.
        code: too_many_tokens
    tournament_full:
      summary: Tournament full
      value:
        type: /problems/tournament_full
        title: Tournament full
        status: 409
        detail: All of its 3 places are taken.
        code: tournament_full
    tournament_not_started:
      summary: Tournament not started
      value:
        type: /problems/tournament_not_started
        title: Tournament not started
        status: 409
        detail: There is nothing to pause until it has started.
        code: tournament_not_started
    tournament_over:
      summary: Tournament over
      value:
        type: /problems/tournament_over
        title: Tournament over
        status: 409
        detail: This tournament is finished.
        code: tournament_over
    tournament_started:
      summary: Tournament started
      value:
        type: /problems/tournament_started
        title: Tournament started
        status: 409
        detail: This tournament has started already.
        code: tournament_started
    tournament_table:
      summary: Tournament table
      value:
        type: /problems/tournament_table
        title: Tournament table
        status: 409
        detail: This table is run by its tournament, /v1/tournaments/5f9c4ab08cac7457e911.
        code: tournament_table
    unauthenticated:
      summary: Unauthenticated
      value:
        type: /problems/unauthenticated
        title: Unauthenticated
        status: 401
        detail: 'Send the header `Authorization: Bearer TOKEN`, with a token from POST /v1/players.'
        code: unauthenticated
    unavailable:
      summary: Unavailable
      value:
        type: /problems/unavailable
        title: Unavailable
        status: 503
        detail: The database is away. Retry shortly, with the same Idempotency-Key.
        code: unavailable
    unsupported_media_type:
      summary: Unsupported media type
      value:
        type: /problems/unsupported_media_type
        title: Unsupported media type
        status: 415
        detail: Send JSON or form fields, not "application/xml".
        code: unsupported_media_type
    wrong_pairing_code:
      summary: Wrong pairing code
      value:
        type: /problems/wrong_pairing_code
        title: Wrong pairing code
        status: 403
        detail: This code is mistyped, used or too old. Check it, or get another.
        code: wrong_pairing_code
    wrong_signup_code:
      summary: Wrong sign-up code
      value:
        type: /problems/wrong_signup_code
        title: Wrong sign-up code
        status: 403
        detail: Sign-up here takes a `code`. Ask this server's operator for it.
        code: wrong_signup_code
