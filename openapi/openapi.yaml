paths:
  /v1/players:
    post:
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewPlayer'
        '400':
          description: '`malformed_body`: The body can''t be read as a JSON object or as form fields.
            `detail` names the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is larger than any real request needs.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: Send JSON or form fields, uncompressed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerRequest'
      summary: Become a player
      description: 'Keep the token: it is shown only here, and it is the only way back to your seats.'
      tags:
      - Players
      operationId: createPlayer
      security: []
  /v1/me:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      summary: See who you are
      tags:
      - Players
      operationId: getMe
      security:
      - token: []
  /v1/me/tables:
    get:
      parameters:
      - in: query
        name: limit
        description: The most items to return.
        schema:
          default: 20
          type: integer
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,15}$
        required: false
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TablePage'
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      summary: List your tables
      description: Where you sit or sat, the one that you came to last first.
      tags:
      - Players
      operationId: listMyTables
      security:
      - token: []
  /v1/me/token:
    post:
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
        '400':
          description: '`malformed_body`: The body can''t be read as a JSON object or as form fields.
            `detail` names the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is larger than any real request needs.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: Send JSON or form fields, uncompressed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmptyRequest'
      summary: Get a new token
      description: The old token, and the stream keys that came with it, work until the new one is first
        used.
      tags:
      - Players
      operationId: renewToken
      security:
      - token: []
  /v1/tables:
    post:
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.


            `idempotency_key_reused`: You used this Idempotency-Key for a different request. Make a new
            key for each request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
            text/plain:
              schema:
                type: string
        '400':
          description: '`malformed_body`: The body can''t be read as a JSON object or as form fields.
            `detail` names the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_tables`: You sit at as many open tables as one player may. Leave or
            close one.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is larger than any real request needs.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: Send JSON or form fields, uncompressed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableRequest'
      summary: Open a table
      description: 'You are its host, in seat 0. With no settings it is private, 5/10 no-limit, with five

        computer players.'
      tags:
      - Tables
      operationId: createTable
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text of your own, such as a UUID. For a day, a repeat of a request that succeeded
          gets the first reply and does nothing again.
        schema:
          type: string
          pattern: ^[!-~]([ -~]{0,253}[!-~])?$
    get:
      parameters:
      - in: query
        name: limit
        description: The most items to return.
        schema:
          default: 20
          type: integer
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,15}$
        required: false
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TablePage'
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      summary: List the lobby
      description: The open public tables, newest first.
      tags:
      - Tables
      operationId: listTables
      security:
      - token: []
      - {}
  /v1/tables/{table_id}:
    get:
      parameters:
      - in: query
        name: invite
        description: A private table's invite.
        schema:
          type: string
          pattern: ^[!-~]{1,64}$
        required: false
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
            text/plain:
              schema:
                type: string
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such route, table, seat or hand, or the table is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      summary: See a table
      description: 'Everything needed to draw the screen. Anyone may watch a public table. A private one
        is for

        those who sit or sat at it, or have its invite.'
      tags:
      - Tables
      operationId: getTable
      security:
      - token: []
      - {}
    parameters:
    - name: table_id
      in: path
      description: The table's `id`.
      schema:
        type: string
      required: true
  /v1/tables/{table_id}/close:
    post:
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.


            `idempotency_key_reused`: You used this Idempotency-Key for a different request. Make a new
            key for each request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
            text/plain:
              schema:
                type: string
        '400':
          description: '`malformed_body`: The body can''t be read as a JSON object or as form fields.
            `detail` names the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: You can see this table, but only its host, or the player in that
            seat, may do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such route, table, seat or hand, or the table is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`table_closed`: A closed table can be read but not played. Its `closed_reason`
            says why it closed.


            `hand_in_progress`: This can only be done between hands. Finish the hand first.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is larger than any real request needs.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: Send JSON or form fields, uncompressed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmptyRequest'
      summary: Close a table
      description: The host may, between hands. It can still be read.
      tags:
      - Tables
      operationId: closeTable
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text of your own, such as a UUID. For a day, a repeat of a request that succeeded
          gets the first reply and does nothing again.
        schema:
          type: string
          pattern: ^[!-~]([ -~]{0,253}[!-~])?$
    parameters:
    - name: table_id
      in: path
      description: The table's `id`.
      schema:
        type: string
      required: true
  /v1/tables/{table_id}/seats:
    post:
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.


            `idempotency_key_reused`: You used this Idempotency-Key for a different request. Make a new
            key for each request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
            text/plain:
              schema:
                type: string
        '400':
          description: '`malformed_body`: The body can''t be read as a JSON object or as form fields.
            `detail` names the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: You can see this table, but only its host, or the player in that
            seat, may do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such route, table, seat or hand, or the table is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`table_closed`: A closed table can be read but not played. Its `closed_reason`
            says why it closed.


            `already_seated`: You have a seat at this table, and a player has only one.


            `table_full`: No seat is free. At a private table a computer player gives way, but only between
            hands.


            `seat_taken`: Someone has that seat. Leave `seat` out to get the lowest free one.


            `too_many_tables`: You sit at as many open tables as one player may. Leave or close one.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is larger than any real request needs.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: Send JSON or form fields, uncompressed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatRequest'
      summary: Take a seat
      description: 'You are dealt into the next hand, with the starting stack or the stack that you left
        with.

        A private table takes its `invite`. If it is full, a computer player gives way, between hands.'
      tags:
      - Seats
      operationId: takeSeat
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text of your own, such as a UUID. For a day, a repeat of a request that succeeded
          gets the first reply and does nothing again.
        schema:
          type: string
          pattern: ^[!-~]([ -~]{0,253}[!-~])?$
    parameters:
    - name: table_id
      in: path
      description: The table's `id`.
      schema:
        type: string
      required: true
  /v1/tables/{table_id}/seats/{seat}:
    patch:
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
            text/plain:
              schema:
                type: string
        '400':
          description: '`malformed_body`: The body can''t be read as a JSON object or as form fields.
            `detail` names the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: You can see this table, but only its host, or the player in that
            seat, may do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such route, table, seat or hand, or the table is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`table_closed`: A closed table can be read but not played. Its `closed_reason`
            says why it closed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is larger than any real request needs.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: Send JSON or form fields, uncompressed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatChangeRequest'
      summary: Sit out, or come back in
      description: It counts from the next hand.
      tags:
      - Seats
      operationId: changeSeat
      security:
      - token: []
    parameters:
    - name: table_id
      in: path
      description: The table's `id`.
      schema:
        type: string
      required: true
    - name: seat
      in: path
      description: The seat's number.
      schema:
        type: integer
        minimum: 0
        maximum: 9
      required: true
    delete:
      responses:
        '204':
          description: Done.
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: You can see this table, but only its host, or the player in that
            seat, may do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such route, table, seat or hand, or the table is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`table_closed`: A closed table can be read but not played. Its `closed_reason`
            says why it closed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      summary: Leave, or remove a player
      description: 'If you leave during a hand, you fold when your turn comes, and the seat is free once
        the hand

        is over. The host may remove anyone, who first plays out their hand unless it has waited on

        them for a minute. At a table with no clock, anyone seated may remove a host on whom the hand

        has waited for a minute, or any other player after five.'
      tags:
      - Seats
      operationId: leaveSeat
      security:
      - token: []
  /v1/tables/{table_id}/seats/{seat}/rebuys:
    post:
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.


            `idempotency_key_reused`: You used this Idempotency-Key for a different request. Make a new
            key for each request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
            text/plain:
              schema:
                type: string
        '400':
          description: '`malformed_body`: The body can''t be read as a JSON object or as form fields.
            `detail` names the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: You can see this table, but only its host, or the player in that
            seat, may do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such route, table, seat or hand, or the table is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`table_closed`: A closed table can be read but not played. Its `closed_reason`
            says why it closed.


            `rebuy_not_allowed`: The table has no `rebuys`, or your stack is not under the starting stack.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is larger than any real request needs.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: Send JSON or form fields, uncompressed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmptyRequest'
      summary: Rebuy
      description: Tops your stack up to the starting stack. During a hand it waits for the end of that
        hand.
      tags:
      - Seats
      operationId: rebuy
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text of your own, such as a UUID. For a day, a repeat of a request that succeeded
          gets the first reply and does nothing again.
        schema:
          type: string
          pattern: ^[!-~]([ -~]{0,253}[!-~])?$
    parameters:
    - name: table_id
      in: path
      description: The table's `id`.
      schema:
        type: string
      required: true
    - name: seat
      in: path
      description: The seat's number.
      schema:
        type: integer
        minimum: 0
        maximum: 9
      required: true
  /v1/tables/{table_id}/hands:
    post:
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.


            `idempotency_key_reused`: You used this Idempotency-Key for a different request. Make a new
            key for each request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hand'
            text/plain:
              schema:
                type: string
        '400':
          description: '`malformed_body`: The body can''t be read as a JSON object or as form fields.
            `detail` names the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: You can see this table, but only its host, or the player in that
            seat, may do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such route, table, seat or hand, or the table is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`table_closed`: A closed table can be read but not played. Its `closed_reason`
            says why it closed.


            `stale_turn`: The game has moved past the `turn` or `number` that you sent. Read the table
            again.


            `hand_in_progress`: This can only be done between hands. Finish the hand first.


            `not_enough_players`: A deal needs two players who have chips and are not sitting out, one
            of them a person.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is larger than any real request needs.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: Send JSON or form fields, uncompressed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DealRequest'
      summary: Deal the next hand
      description: 'Anyone seated may. Computer players act at once, so the reply waits for a person or
        is already

        complete. The host of a sandbox may script the button, stacks and cards.'
      tags:
      - Hands
      operationId: dealHand
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text of your own, such as a UUID. For a day, a repeat of a request that succeeded
          gets the first reply and does nothing again.
        schema:
          type: string
          pattern: ^[!-~]([ -~]{0,253}[!-~])?$
    parameters:
    - name: table_id
      in: path
      description: The table's `id`.
      schema:
        type: string
      required: true
    get:
      parameters:
      - in: query
        name: invite
        description: A private table's invite.
        schema:
          type: string
          pattern: ^[!-~]{1,64}$
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          default: 20
          type: integer
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,15}$
        required: false
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HandPage'
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such route, table, seat or hand, or the table is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      summary: List a table's hands
      description: Newest first, beginning with the current one.
      tags:
      - Hands
      operationId: listHands
      security:
      - token: []
      - {}
  /v1/tables/{table_id}/hands/{hand}:
    get:
      parameters:
      - in: query
        name: invite
        description: A private table's invite.
        schema:
          type: string
          pattern: ^[!-~]{1,64}$
        required: false
      - in: query
        name: turn
        description: Show the hand as it stood after this many actions.
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        required: false
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hand'
            text/plain:
              schema:
                type: string
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such route, table, seat or hand, or the table is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      summary: See a hand
      description: 'With `turn`, as it stood then: no later card shows, and a past turn has no `legal_actions`.'
      tags:
      - Hands
      operationId: getHand
      security:
      - token: []
      - {}
    parameters:
    - name: table_id
      in: path
      description: The table's `id`.
      schema:
        type: string
      required: true
    - name: hand
      in: path
      description: The hand's number, or `current` for the latest, complete or not.
      schema:
        oneOf:
        - type: string
          const: current
        - type: integer
          minimum: 1
      required: true
  /v1/tables/{table_id}/hands/{hand}/actions:
    post:
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.


            `idempotency_key_reused`: You used this Idempotency-Key for a different request. Make a new
            key for each request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hand'
            text/plain:
              schema:
                type: string
        '400':
          description: '`malformed_body`: The body can''t be read as a JSON object or as form fields.
            `detail` names the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: You can see this table, but only its host, or the player in that
            seat, may do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such route, table, seat or hand, or the table is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`table_closed`: A closed table can be read but not played. Its `closed_reason`
            says why it closed.


            `stale_turn`: The game has moved past the `turn` or `number` that you sent. Read the table
            again.


            `hand_complete`: That hand is over. Deal the next one, or act in the current one.


            `not_your_turn`: The hand waits for another seat. Act when `legal_actions` is not empty.


            `illegal_action`: That action is not open to you now. `legal_actions` lists those that are.


            `amount_out_of_range`: The bet or raise is not between the `min` and `max` in `legal_actions`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is larger than any real request needs.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: Send JSON or form fields, uncompressed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ActionRequest'
      summary: Act
      description: 'Computer players answer inside this request, so the reply waits for a person or is
        complete.

        To be sure what you are answering, send the hand''s `turn`, to its number and not to `current`.'
      tags:
      - Actions
      operationId: act
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text of your own, such as a UUID. For a day, a repeat of a request that succeeded
          gets the first reply and does nothing again.
        schema:
          type: string
          pattern: ^[!-~]([ -~]{0,253}[!-~])?$
    parameters:
    - name: table_id
      in: path
      description: The table's `id`.
      schema:
        type: string
      required: true
    - name: hand
      in: path
      description: The hand's number, or `current` for the latest, complete or not.
      schema:
        oneOf:
        - type: string
          const: current
        - type: integer
          minimum: 1
      required: true
    get:
      parameters:
      - in: query
        name: invite
        description: A private table's invite.
        schema:
          type: string
          pattern: ^[!-~]{1,64}$
        required: false
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ActionList'
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such route, table, seat or hand, or the table is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      summary: List a hand's actions
      tags:
      - Actions
      operationId: listActions
      security:
      - token: []
      - {}
  /v1/tables/{table_id}/events:
    get:
      parameters:
      - in: query
        name: invite
        description: A private table's invite.
        schema:
          type: string
          pattern: ^[!-~]{1,64}$
        required: false
      - in: query
        name: after
        description: Return the events after this id.
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 9007199254740991
        required: false
      - in: query
        name: wait
        description: If there are none, wait this many seconds for one.
        schema:
          default: 0
          type: number
          minimum: 0
          maximum: 60
        required: false
      - in: query
        name: limit
        description: The most events to return.
        schema:
          default: 200
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventBatch'
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such route, table, seat or hand, or the table is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      summary: Read or wait for events
      description: 'With `wait` this is a long poll: it answers as soon as there is an event after `after`,
        and

        with no items when the time is up.'
      tags:
      - Events
      operationId: listEvents
      security:
      - token: []
      - {}
    parameters:
    - name: table_id
      in: path
      description: The table's `id`.
      schema:
        type: string
      required: true
  /v1/tables/{table_id}/stream:
    get:
      parameters:
      - name: Last-Event-ID
        in: header
        description: Resume after this id, as an EventSource does. It wins over `after`.
        schema:
          type: string
          pattern: ^[0-9]{0,16}$
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: Server-sent events. The schema is that of each `data`.
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/StreamMessage'
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such route, table, seat or hand, or the table is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '204':
          description: The table is closed and `Last-Event-ID` is its last event.
      summary: Stream events
      description: 'Each event comes with its `id` and no event name, so `onmessage` gets them all. Whenever
        the

        stream has caught up it sends a `snapshot` of the table, which has no id. Comments keep the

        connection alive. The stream ends once the table has closed.'
      tags:
      - Events
      operationId: streamEvents
      security:
      - token: []
      - streamKey: []
      - {}
    parameters:
    - name: table_id
      in: path
      description: The table's `id`.
      schema:
        type: string
      required: true
  /v1/tables/{table_id}/stats:
    get:
      parameters:
      - in: query
        name: invite
        description: A private table's invite.
        schema:
          type: string
          pattern: ^[!-~]{1,64}$
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          default: 20
          type: integer
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,15}$
        required: false
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StatsPage'
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such route, table, seat or hand, or the table is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      summary: See how each player has played here
      description: Those who are seated come first, then those who have left.
      tags:
      - History
      operationId: listStats
      security:
      - token: []
      - {}
    parameters:
    - name: table_id
      in: path
      description: The table's `id`.
      schema:
        type: string
      required: true
  /v1/tables/{table_id}/history:
    get:
      parameters:
      - in: query
        name: invite
        description: A private table's invite.
        schema:
          type: string
          pattern: ^[!-~]{1,64}$
        required: false
      - in: query
        name: format
        description: The file's format.
        schema:
          default: phh
          type: string
          enum:
          - phh
          - pokerstars
        required: false
      - in: query
        name: from
        description: The first hand's number.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: to
        description: The last hand's number.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: The hands, oldest first.
          content:
            text/plain:
              schema:
                type: string
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such route, table, seat or hand, or the table is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      summary: Export hand histories
      description: 'The complete hands as you may see them, as PHH or as PokerStars text. A hand that
        the format

        can''t hold is marked with a comment, and never dropped.'
      tags:
      - History
      operationId: exportHistory
      security:
      - token: []
      - {}
    parameters:
    - name: table_id
      in: path
      description: The table's `id`.
      schema:
        type: string
      required: true
  /v1/tables/{table_id}/hands/{hand}/advice:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Advice'
        '401':
          description: '`unauthenticated`: The token or stream key is missing, unknown or replaced. POST
            /v1/players gives a token.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: You can see this table, but only its host, or the player in that
            seat, may do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such route, table, seat or hand, or the table is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      summary: Get advice for your seat
      description: Pot odds, draws and equity, worked out only from what you may see.
      tags:
      - Odds
      operationId: getAdvice
      security:
      - token: []
    parameters:
    - name: table_id
      in: path
      description: The table's `id`.
      schema:
        type: string
      required: true
    - name: hand
      in: path
      description: The hand's number, or `current` for the latest, complete or not.
      schema:
        oneOf:
        - type: string
          const: current
        - type: integer
          minimum: 1
      required: true
  /v1/evaluations:
    post:
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BestHand'
        '400':
          description: '`malformed_body`: The body can''t be read as a JSON object or as form fields.
            `detail` names the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is larger than any real request needs.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: Send JSON or form fields, uncompressed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EvaluationRequest'
      summary: Find the best five cards
      tags:
      - Odds
      operationId: evaluateCards
      security: []
  /v1/equities:
    post:
      responses:
        '422':
          description: '`invalid_request`: A field, parameter or header has a value that it can''t have.
            `errors` names each one.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Equities'
        '400':
          description: '`malformed_body`: The body can''t be read as a JSON object or as form fields.
            `detail` names the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is larger than any real request needs.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: Send JSON or form fields, uncompressed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests, or too many open streams. Wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EquityRequest'
      summary: Work out equities
      description: Exact where the runouts are few enough to count, and otherwise sampled.
      tags:
      - Odds
      operationId: calculateEquities
      security: []
  /healthz:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
      summary: Check that the process is alive
      tags:
      - Service
      operationId: checkHealth
      security: []
  /readyz:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '503':
          description: '`unavailable`: The database is away. Wait for `Retry-After` seconds, and retry
            with the same Idempotency-Key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      summary: Check that the process can serve
      description: It can while its database answers and it is not stopping.
      tags:
      - Service
      operationId: checkReadiness
      security: []
  /metrics:
    get:
      responses:
        '200':
          description: In Prometheus's text format.
          content:
            text/plain:
              schema:
                type: string
      summary: Read the metrics
      description: Summed over the workers of this server.
      tags:
      - Service
      operationId: getMetrics
      security: []
  /problems/{code}:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProblemExplanation'
        '404':
          description: '`not_found`: There is no such route, table, seat or hand, or the table is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      summary: Explain an error
      description: Every error's `type` leads here.
      tags:
      - Service
      operationId: explainProblem
      security: []
    parameters:
    - name: code
      in: path
      description: The error's `code`.
      schema:
        type: string
      required: true
info:
  title: Hold'em API
  version: 0.1.0
tags:
- name: Players
  description: A player is a name and a bearer token.
- name: Tables
  description: A table is saved after every change.
- name: Seats
  description: Joining, sitting out, rebuying and leaving.
- name: Hands
  description: A hand is always shown as the caller may see it.
- name: Actions
  description: Fold, check, call, bet and raise.
- name: Events
  description: Events say what happened. The table that comes with them says how things stand.
- name: History
  description: Statistics, and hand histories as files.
- name: Odds
  description: A coach for the player, and two calculators.
- name: Service
  description: Health, metrics, and what each error means.
openapi: 3.1.0
components:
  schemas:
    PaginationMetadata:
      type: object
      properties:
        total:
          type: integer
          description: Total number of items.
        total_pages:
          type: integer
          description: Total number of pages.
        first_page:
          type: integer
          description: First available page number.
        last_page:
          type: integer
          description: Last available page number.
        page:
          type: integer
          description: Current page number.
        previous_page:
          type: integer
          description: Previous page number.
        next_page:
          type: integer
          description: Next page number.
      additionalProperties: false
    PlayerRequest:
      type: object
      properties:
        name:
          description: In any script, and returned as sent. It need not be unique.
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
      required:
      - name
      additionalProperties: false
    LegalFold:
      type: object
      properties:
        type:
          type: string
          const: fold
      required:
      - type
    LegalCheck:
      type: object
      properties:
        type:
          type: string
          const: check
      required:
      - type
    LegalCall:
      type: object
      properties:
        type:
          type: string
          const: call
        amount:
          description: The chips that a call adds.
          type: integer
          format: int64
          minimum: 0
        all_in:
          description: Whether that is the whole stack.
          type: boolean
      required:
      - all_in
      - amount
      - type
    Presets:
      type: object
      properties:
        half_pot:
          description: The `to` of a half-pot bet or raise, held between `min` and `max`.
          type: integer
          format: int64
          minimum: 0
        pot:
          description: The `to` of a pot-sized bet or raise, held between `min` and `max`.
          type: integer
          format: int64
          minimum: 0
        all_in:
          description: The `to` of the whole stack, or null where the limit forbids it.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
      required:
      - all_in
      - half_pot
      - pot
    LegalBet:
      type: object
      properties:
        type:
          type: string
          const: bet
        min:
          description: The least `to`.
          type: integer
          format: int64
          minimum: 0
        max:
          description: The greatest `to`.
          type: integer
          format: int64
          minimum: 0
        presets:
          $ref: '#/components/schemas/Presets'
      required:
      - max
      - min
      - presets
      - type
    LegalRaise:
      type: object
      properties:
        type:
          type: string
          const: raise
        min:
          description: The least `to`.
          type: integer
          format: int64
          minimum: 0
        max:
          description: The greatest `to`.
          type: integer
          format: int64
          minimum: 0
        presets:
          $ref: '#/components/schemas/Presets'
      required:
      - max
      - min
      - presets
      - type
    LegalAction:
      description: Something that you may do now.
      oneOf:
      - $ref: '#/components/schemas/LegalFold'
      - $ref: '#/components/schemas/LegalCheck'
      - $ref: '#/components/schemas/LegalCall'
      - $ref: '#/components/schemas/LegalBet'
      - $ref: '#/components/schemas/LegalRaise'
      discriminator:
        propertyName: type
        mapping:
          fold: '#/components/schemas/LegalFold'
          check: '#/components/schemas/LegalCheck'
          call: '#/components/schemas/LegalCall'
          bet: '#/components/schemas/LegalBet'
          raise: '#/components/schemas/LegalRaise'
    Problem:
      type: object
      properties:
        code:
          description: Stable, for a program to act on. One of `malformed_request`, `malformed_body`,
            `unauthenticated`, `forbidden`, `not_found`, `method_not_allowed`, `not_your_turn`, `stale_turn`,
            `illegal_action`, `amount_out_of_range`, `hand_in_progress`, `hand_complete`, `not_enough_players`,
            `table_full`, `seat_taken`, `already_seated`, `rebuy_not_allowed`, `too_many_tables`, `table_closed`,
            `body_too_large`, `unsupported_media_type`, `invalid_request`, `idempotency_key_reused`, `rate_limited`,
            `internal_error`, `unavailable`; more may be added.
          type: string
          x-extensible-enum:
          - malformed_request
          - malformed_body
          - unauthenticated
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
          - table_closed
          - body_too_large
          - unsupported_media_type
          - invalid_request
          - idempotency_key_reused
          - rate_limited
          - internal_error
          - unavailable
        title:
          type: string
        status:
          type: integer
        type:
          description: Leads to an explanation.
          type: string
          format: uri-reference
        detail:
          description: The cause, and what to do about it.
          type: string
        errors:
          description: 'With `invalid_request`: what is wrong, field by field.'
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        legal_actions:
          description: With `illegal_action` and `amount_out_of_range`.
          type: array
          items:
            $ref: '#/components/schemas/LegalAction'
      required:
      - code
      - detail
      - status
      - title
      - type
    NewPlayer:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        token:
          description: A bearer token. It is shown this once, and stored only as a hash.
          type: string
      required:
      - id
      - name
      - token
    Player:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required:
      - id
      - name
    Settings:
      type: object
      properties:
        name:
          type: string
        size:
          type: integer
        bots:
          description: When the table opened.
          type: integer
        bot_styles:
          description: When the table opened. `seats` has today's.
          type: array
          items:
            description: One of `tight_aggressive`, `tight_passive`, `loose_aggressive`, `loose_passive`;
              more may be added.
            type: string
            x-extensible-enum:
            - tight_aggressive
            - tight_passive
            - loose_aggressive
            - loose_passive
        structure:
          description: One of `no_limit`, `pot_limit`, `fixed_limit`, `mixed`; more may be added.
          type: string
          x-extensible-enum:
          - no_limit
          - pot_limit
          - fixed_limit
          - mixed
        small_blind:
          type: integer
          format: int64
          minimum: 0
        big_blind:
          type: integer
          format: int64
          minimum: 0
        ante:
          type: integer
          format: int64
          minimum: 0
        starting_stack:
          type: integer
          format: int64
          minimum: 0
        mixed_hands:
          description: Null for one orbit, or if the table is not mixed.
          type:
          - integer
          - 'null'
        limit_small_blind:
          description: Null unless the table is mixed.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
        limit_big_blind:
          description: Null unless the table is mixed.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
        visibility:
          type: string
          enum:
          - private
          - public
        rebuys:
          type: boolean
        turn_seconds:
          type:
          - integer
          - 'null'
        auto_deal_seconds:
          type:
          - integer
          - 'null'
        sandbox:
          type: boolean
        seed:
          description: Only the host sees it.
          type:
          - integer
          - 'null'
          format: int64
      required:
      - ante
      - auto_deal_seconds
      - big_blind
      - bot_styles
      - bots
      - limit_big_blind
      - limit_small_blind
      - mixed_hands
      - name
      - rebuys
      - sandbox
      - seed
      - size
      - small_blind
      - starting_stack
      - structure
      - turn_seconds
      - visibility
    Seat:
      type: object
      properties:
        seat:
          description: Numbered clockwise from 0.
          type: integer
        player_id:
          description: Each computer player that sits down has its own.
          type: string
        name:
          type: string
        kind:
          type: string
          enum:
          - human
          - bot
        style:
          description: How a computer player plays; null for a person. One of `tight_aggressive`, `tight_passive`,
            `loose_aggressive`, `loose_passive`; more may be added.
          type:
          - string
          - 'null'
          x-extensible-enum:
          - tight_aggressive
          - tight_passive
          - loose_aggressive
          - loose_passive
        label:
          description: The style in words, such as `Tight aggressive`; null for a person.
          type:
          - string
          - 'null'
        stack:
          description: The chips behind, during a hand too.
          type: integer
          format: int64
          minimum: 0
        sitting_out:
          type: boolean
        leaving:
          description: The seat will be free once this hand is over.
          type: boolean
        rebuy_pending:
          description: The stack will be topped up once this hand is over.
          type: boolean
      required:
      - kind
      - label
      - leaving
      - name
      - player_id
      - rebuy_pending
      - seat
      - sitting_out
      - stack
      - style
    OwnSeat:
      type: object
      properties:
        seat:
          type: integer
        can_deal:
          description: Whether a deal would be accepted now.
          type: boolean
        can_rebuy:
          description: Whether a rebuy would be accepted now.
          type: boolean
        stream_url:
          description: For an EventSource, relative to the API's origin. Its key only reads this table's
            stream as you, and dies with your token.
          type: string
      required:
      - can_deal
      - can_rebuy
      - seat
      - stream_url
    NextHand:
      type: object
      properties:
        structure:
          description: One of `no_limit`, `pot_limit`, `fixed_limit`; more may be added.
          type: string
          x-extensible-enum:
          - no_limit
          - pot_limit
          - fixed_limit
        small_blind:
          type: integer
          format: int64
          minimum: 0
        big_blind:
          type: integer
          format: int64
          minimum: 0
        number:
          type: integer
        deals_at:
          description: When it will be dealt by itself.
          type:
          - string
          - 'null'
          format: date-time
      required:
      - big_blind
      - deals_at
      - number
      - small_blind
      - structure
    TableSummary:
      type: object
      properties:
        id:
          type: string
        status:
          type: string
          enum:
          - open
          - closed
        closed_reason:
          description: One of `out_of_chips`, `everyone_left`, `host`; more may be added.
          type:
          - string
          - 'null'
          x-extensible-enum:
          - out_of_chips
          - everyone_left
          - host
        stakes:
          description: In words, such as `5/10 No-Limit`.
          type: string
        settings:
          $ref: '#/components/schemas/Settings'
        host_id:
          type: string
        invite:
          description: Lets others watch or join. Null unless you are seated.
          type:
          - string
          - 'null'
        last_event_id:
          type: integer
        seats:
          description: The occupied seats, in order. Look one up by `seat`, not by index.
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        you:
          description: Null unless you are seated.
          anyOf:
          - $ref: '#/components/schemas/OwnSeat'
          - type: 'null'
        next_hand:
          description: Null once the table is closed.
          anyOf:
          - $ref: '#/components/schemas/NextHand'
          - type: 'null'
      required:
      - closed_reason
      - host_id
      - id
      - invite
      - last_event_id
      - next_hand
      - seats
      - settings
      - stakes
      - status
      - you
    TablePage:
      type: object
      properties:
        next:
          description: The `cursor` of the next page, or null on the last.
          type:
          - string
          - 'null'
        items:
          type: array
          items:
            $ref: '#/components/schemas/TableSummary'
      required:
      - items
      - next
    EmptyRequest:
      type: object
      properties: {}
      additionalProperties: false
    Token:
      type: object
      properties:
        token:
          description: A bearer token. It is shown this once, and stored only as a hash.
          type: string
      required:
      - token
    TableRequest:
      type: object
      properties:
        name:
          description: Made up by default.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          pattern: ^[\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]*[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff][^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        size:
          description: The number of seats; 6 by default.
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 10
        bots:
          description: Computer players, in the highest seats; `size` - 1 by default.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9
        bot_styles:
          description: Their styles in seat order, drawn by default. Alone, it sets their number too.
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 9
          items:
            type: string
            enum:
            - tight_aggressive
            - tight_passive
            - loose_aggressive
            - loose_passive
        structure:
          description: '`no_limit` by default. `mixed` alternates no-limit and fixed-limit.'
          type:
          - string
          - 'null'
          enum:
          - no_limit
          - pot_limit
          - fixed_limit
          - mixed
          - null
        small_blind:
          description: Half the big blind by default, or 5 if neither is given.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000000000
        big_blind:
          description: Twice the small blind by default.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000000000
        ante:
          description: 0 by default.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000000
        starting_stack:
          description: 100 big blinds by default.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000000000000
        mixed_hands:
          description: 'Mixed only: the hands in a round; one orbit by default.'
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10000
        limit_small_blind:
          description: 'Mixed only: `small_blind` doubled by default.'
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000000000
        limit_big_blind:
          description: 'Mixed only: `big_blind` doubled by default.'
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000000000
        visibility:
          description: '`private` by default: joining takes the table''s `invite`.'
          type:
          - string
          - 'null'
          enum:
          - private
          - public
          - null
        rebuys:
          description: Whether players may top up to the starting stack; false by default.
          type:
          - boolean
          - 'null'
        turn_seconds:
          description: The time to act. By default there is no clock.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 86400
        auto_deal_seconds:
          description: The pause before a hand deals itself. By default someone has to ask.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 86400
        sandbox:
          description: Allows a `seed` and scripted deals; false by default.
          type:
          - boolean
          - 'null'
        seed:
          description: 'Sandbox only: fixes the decks, names, styles and computer players.'
          type:
          - integer
          - 'null'
          minimum: -9007199254740991
          maximum: 9007199254740991
      additionalProperties: false
    Pot:
      type: object
      properties:
        amount:
          type: integer
          format: int64
          minimum: 0
        seats:
          description: The seats that can win it.
          type: array
          items:
            type: integer
      required:
      - amount
      - seats
    HandSeat:
      type: object
      properties:
        seat:
          description: Numbered clockwise from 0.
          type: integer
        player_id:
          description: Each computer player that sits down has its own.
          type: string
        name:
          type: string
        kind:
          type: string
          enum:
          - human
          - bot
        style:
          description: How a computer player plays; null for a person. One of `tight_aggressive`, `tight_passive`,
            `loose_aggressive`, `loose_passive`; more may be added.
          type:
          - string
          - 'null'
          x-extensible-enum:
          - tight_aggressive
          - tight_passive
          - loose_aggressive
          - loose_passive
        label:
          description: The style in words, such as `Tight aggressive`; null for a person.
          type:
          - string
          - 'null'
        position:
          description: Heads-up, the positions are `button` and `big_blind`.
          type: string
          enum:
          - early
          - middle
          - cutoff
          - button
          - small_blind
          - big_blind
        starting_stack:
          type: integer
          format: int64
          minimum: 0
        stack:
          description: The chips behind. In a complete hand it includes the winnings.
          type: integer
          format: int64
          minimum: 0
        bet:
          description: The chips put in during this betting round.
          type: integer
          format: int64
          minimum: 0
        committed:
          description: The chips put in during the whole hand, and not returned.
          type: integer
          format: int64
          minimum: 0
        status:
          type: string
          enum:
          - active
          - folded
          - all_in
        cards:
          description: Null unless they are yours or were shown.
          type:
          - array
          - 'null'
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
      required:
      - bet
      - cards
      - committed
      - kind
      - label
      - name
      - player_id
      - position
      - seat
      - stack
      - starting_stack
      - status
      - style
    Post:
      type: object
      properties:
        seat:
          type: integer
        kind:
          type: string
          enum:
          - ante
          - small_blind
          - big_blind
        amount:
          type: integer
          format: int64
          minimum: 0
        all_in:
          type: boolean
      required:
      - all_in
      - amount
      - kind
      - seat
    Action:
      type: object
      properties:
        turn:
          description: The hand's `turn` when the action was taken, from 0.
          type: integer
        seat:
          type: integer
        street:
          type: string
          enum:
          - preflop
          - flop
          - turn
          - river
        type:
          type: string
          enum:
          - fold
          - check
          - call
          - bet
          - raise
        amount:
          description: The chips that the action added.
          type: integer
          format: int64
          minimum: 0
        to:
          description: The player's total for the round.
          type: integer
          format: int64
          minimum: 0
        all_in:
          type: boolean
      required:
      - all_in
      - amount
      - seat
      - street
      - to
      - turn
      - type
    BestHand:
      type: object
      properties:
        category:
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
        description:
          description: Such as `Two pair, kings and sevens`.
          type: string
        cards:
          description: The five cards that play, the ones that matter most first.
          type: array
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        rank:
          description: From 1 to 7462. A higher rank wins, and equal ranks tie.
          type: integer
      required:
      - cards
      - category
      - description
      - rank
    OwnHand:
      type: object
      properties:
        seat:
          type: integer
        best_hand:
          description: From the flop on.
          anyOf:
          - $ref: '#/components/schemas/BestHand'
          - type: 'null'
      required:
      - best_hand
      - seat
    ShownHand:
      type: object
      properties:
        seat:
          type: integer
        cards:
          type: array
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        best_hand:
          $ref: '#/components/schemas/BestHand'
      required:
      - best_hand
      - cards
      - seat
    Share:
      type: object
      properties:
        seat:
          type: integer
        amount:
          type: integer
          format: int64
          minimum: 0
      required:
      - amount
      - seat
    AwardedPot:
      type: object
      properties:
        amount:
          type: integer
          format: int64
          minimum: 0
        seats:
          description: The seats that can win it.
          type: array
          items:
            type: integer
        winners:
          type: array
          items:
            $ref: '#/components/schemas/Share'
      required:
      - amount
      - seats
      - winners
    Result:
      type: object
      properties:
        showdown:
          description: In showing order, and empty after a win by fold.
          type: array
          items:
            $ref: '#/components/schemas/ShownHand'
        returned:
          description: The chips that nobody matched.
          anyOf:
          - $ref: '#/components/schemas/Share'
          - type: 'null'
        pots:
          description: The main pot first.
          type: array
          items:
            $ref: '#/components/schemas/AwardedPot'
      required:
      - pots
      - returned
      - showdown
    Hand:
      type: object
      properties:
        table_id:
          type: string
        number:
          description: Counts from 1 at each table.
          type: integer
        status:
          type: string
          enum:
          - in_progress
          - complete
        structure:
          description: One of `no_limit`, `pot_limit`, `fixed_limit`; more may be added.
          type: string
          x-extensible-enum:
          - no_limit
          - pot_limit
          - fixed_limit
        small_blind:
          type: integer
          format: int64
          minimum: 0
        big_blind:
          type: integer
          format: int64
          minimum: 0
        ante:
          type: integer
          format: int64
          minimum: 0
        button:
          description: The button's seat.
          type: integer
        street:
          type: string
          enum:
          - preflop
          - flop
          - turn
          - river
        board:
          type: array
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        pot:
          description: Every chip put in and not returned.
          type: integer
          format: int64
          minimum: 0
        pots:
          description: The chips gathered from finished rounds, the main pot first.
          type: array
          items:
            $ref: '#/components/schemas/Pot'
        seats:
          description: The seats dealt in, in order. Look one up by `seat`, not by index.
          type: array
          items:
            $ref: '#/components/schemas/HandSeat'
        turn:
          description: The number of actions so far.
          type: integer
        to_act:
          description: The seat whose turn it is.
          type:
          - integer
          - 'null'
        deadline:
          description: When that player runs out of time.
          type:
          - string
          - 'null'
          format: date-time
        started_at:
          type: string
          format: date-time
        last_event_id:
          description: The id of this hand's latest event.
          type: integer
        posts:
          description: Antes and blinds.
          type: array
          items:
            $ref: '#/components/schemas/Post'
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Action'
        legal_actions:
          description: Empty unless it is your turn. An action is accepted exactly when listed.
          type: array
          items:
            $ref: '#/components/schemas/LegalAction'
        you:
          description: Null unless you were dealt in.
          anyOf:
          - $ref: '#/components/schemas/OwnHand'
          - type: 'null'
        result:
          description: Null until the hand is complete.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
      required:
      - actions
      - ante
      - big_blind
      - board
      - button
      - deadline
      - last_event_id
      - legal_actions
      - number
      - posts
      - pot
      - pots
      - result
      - seats
      - small_blind
      - started_at
      - status
      - street
      - structure
      - table_id
      - to_act
      - turn
      - you
    Table:
      type: object
      properties:
        id:
          type: string
        status:
          type: string
          enum:
          - open
          - closed
        closed_reason:
          description: One of `out_of_chips`, `everyone_left`, `host`; more may be added.
          type:
          - string
          - 'null'
          x-extensible-enum:
          - out_of_chips
          - everyone_left
          - host
        stakes:
          description: In words, such as `5/10 No-Limit`.
          type: string
        settings:
          $ref: '#/components/schemas/Settings'
        host_id:
          type: string
        invite:
          description: Lets others watch or join. Null unless you are seated.
          type:
          - string
          - 'null'
        last_event_id:
          type: integer
        seats:
          description: The occupied seats, in order. Look one up by `seat`, not by index.
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        you:
          description: Null unless you are seated.
          anyOf:
          - $ref: '#/components/schemas/OwnSeat'
          - type: 'null'
        next_hand:
          description: Null once the table is closed.
          anyOf:
          - $ref: '#/components/schemas/NextHand'
          - type: 'null'
        hand:
          description: The latest hand, complete or not.
          anyOf:
          - $ref: '#/components/schemas/Hand'
          - type: 'null'
      required:
      - closed_reason
      - hand
      - host_id
      - id
      - invite
      - last_event_id
      - next_hand
      - seats
      - settings
      - stakes
      - status
      - you
    SeatRequest:
      type: object
      properties:
        seat:
          description: The lowest free seat by default.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9
        invite:
          description: A private table's invite.
          type:
          - string
          - 'null'
          pattern: ^[!-~]{1,64}$
      additionalProperties: false
    SeatChangeRequest:
      type: object
      properties:
        sitting_out:
          description: Keep the seat and chips, but be dealt no hands.
          type: boolean
      required:
      - sitting_out
      additionalProperties: false
    DealRequest:
      type: object
      properties:
        number:
          description: Deal only if this is the next hand's number.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 9007199254740991
        button:
          description: 'Sandbox only: the button''s seat.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9
        stacks:
          description: 'Sandbox only: stacks by seat. Null leaves one as it is.'
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 1000000000000
        hole_cards:
          description: 'Sandbox only: two cards by seat. Null leaves a seat to chance.'
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10
          items:
            type:
            - array
            - 'null'
            minItems: 2
            maxItems: 2
            items:
              description: 'A rank and a suit: `Th`, `10h`, `TH` or `10♥`.'
              type: string
              pattern: ^(10|[2-9TJQKAtjqka])([cdhsCDHS♣♦♥♠♧♢♡♤])️?$
        board:
          description: 'Sandbox only: the board, or its first cards.'
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 5
          items:
            description: 'A rank and a suit: `Th`, `10h`, `TH` or `10♥`.'
            type: string
            pattern: ^(10|[2-9TJQKAtjqka])([cdhsCDHS♣♦♥♠♧♢♡♤])️?$
      additionalProperties: false
    HandPage:
      type: object
      properties:
        next:
          description: The `cursor` of the next page, or null on the last.
          type:
          - string
          - 'null'
        items:
          type: array
          items:
            $ref: '#/components/schemas/Hand'
      required:
      - items
      - next
    ActionRequest:
      type: object
      properties:
        type:
          description: One of your `legal_actions`.
          type: string
          enum:
          - fold
          - check
          - call
          - bet
          - raise
        to:
          description: 'For a bet or raise: your total for this betting round.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740991
        size:
          description: In place of `to`. Where `min` equals `max`, neither is needed.
          type:
          - string
          - 'null'
          enum:
          - min
          - half_pot
          - pot
          - all_in
          - null
        turn:
          description: Act only if the hand is still at this `turn`.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740991
      required:
      - type
      additionalProperties: false
    ActionList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Action'
      required:
      - items
    PlayerJoinedEvent:
      type: object
      properties:
        id:
          description: Counts from 1 at each table, with no gaps.
          type: integer
        type:
          type: string
          const: player_joined
        hand:
          description: The number of the hand that the event is part of.
          type:
          - integer
          - 'null'
        at:
          type: string
          format: date-time
        seat:
          description: Numbered clockwise from 0.
          type: integer
        player_id:
          description: Each computer player that sits down has its own.
          type: string
        name:
          type: string
        kind:
          type: string
          enum:
          - human
          - bot
        style:
          description: How a computer player plays; null for a person. One of `tight_aggressive`, `tight_passive`,
            `loose_aggressive`, `loose_passive`; more may be added.
          type:
          - string
          - 'null'
          x-extensible-enum:
          - tight_aggressive
          - tight_passive
          - loose_aggressive
          - loose_passive
        label:
          description: The style in words, such as `Tight aggressive`; null for a person.
          type:
          - string
          - 'null'
        stack:
          type: integer
          format: int64
          minimum: 0
        sitting_out:
          type: boolean
      required:
      - at
      - hand
      - id
      - kind
      - label
      - name
      - player_id
      - seat
      - sitting_out
      - stack
      - style
      - type
    PlayerLeftEvent:
      type: object
      properties:
        id:
          description: Counts from 1 at each table, with no gaps.
          type: integer
        type:
          type: string
          const: player_left
        hand:
          description: The number of the hand that the event is part of.
          type:
          - integer
          - 'null'
        at:
          type: string
          format: date-time
        seat:
          description: Numbered clockwise from 0.
          type: integer
        player_id:
          type: string
        reason:
          description: One of `left`, `removed`, `out_of_chips`, `gave_way`; more may be added.
          type: string
          x-extensible-enum:
          - left
          - removed
          - out_of_chips
          - gave_way
        stack:
          type: integer
          format: int64
          minimum: 0
      required:
      - at
      - hand
      - id
      - player_id
      - reason
      - seat
      - stack
      - type
    SeatChangedEvent:
      type: object
      properties:
        id:
          description: Counts from 1 at each table, with no gaps.
          type: integer
        type:
          type: string
          const: seat_changed
        hand:
          description: The number of the hand that the event is part of.
          type:
          - integer
          - 'null'
        at:
          type: string
          format: date-time
        seat:
          description: Numbered clockwise from 0.
          type: integer
        player_id:
          type: string
        reason:
          description: One of `sat_out`, `sat_in`, `timed_out`, `leaving`, `rebuy_pending`, `rebuy`, `scripted`;
            more may be added.
          type: string
          x-extensible-enum:
          - sat_out
          - sat_in
          - timed_out
          - leaving
          - rebuy_pending
          - rebuy
          - scripted
        stack:
          type: integer
          format: int64
          minimum: 0
        sitting_out:
          type: boolean
      required:
      - at
      - hand
      - id
      - player_id
      - reason
      - seat
      - sitting_out
      - stack
      - type
    HostChangedEvent:
      type: object
      properties:
        id:
          description: Counts from 1 at each table, with no gaps.
          type: integer
        type:
          type: string
          const: host_changed
        hand:
          description: The number of the hand that the event is part of.
          type:
          - integer
          - 'null'
        at:
          type: string
          format: date-time
        host_id:
          type: string
      required:
      - at
      - hand
      - host_id
      - id
      - type
    TableClosedEvent:
      type: object
      properties:
        id:
          description: Counts from 1 at each table, with no gaps.
          type: integer
        type:
          type: string
          const: table_closed
        hand:
          description: The number of the hand that the event is part of.
          type:
          - integer
          - 'null'
        at:
          type: string
          format: date-time
        reason:
          description: One of `out_of_chips`, `everyone_left`, `host`; more may be added.
          type: string
          x-extensible-enum:
          - out_of_chips
          - everyone_left
          - host
      required:
      - at
      - hand
      - id
      - reason
      - type
    StartingSeat:
      type: object
      properties:
        seat:
          description: Numbered clockwise from 0.
          type: integer
        player_id:
          description: Each computer player that sits down has its own.
          type: string
        name:
          type: string
        kind:
          type: string
          enum:
          - human
          - bot
        style:
          description: How a computer player plays; null for a person. One of `tight_aggressive`, `tight_passive`,
            `loose_aggressive`, `loose_passive`; more may be added.
          type:
          - string
          - 'null'
          x-extensible-enum:
          - tight_aggressive
          - tight_passive
          - loose_aggressive
          - loose_passive
        label:
          description: The style in words, such as `Tight aggressive`; null for a person.
          type:
          - string
          - 'null'
        position:
          description: Heads-up, the positions are `button` and `big_blind`.
          type: string
          enum:
          - early
          - middle
          - cutoff
          - button
          - small_blind
          - big_blind
        stack:
          description: Before antes and blinds.
          type: integer
          format: int64
          minimum: 0
      required:
      - kind
      - label
      - name
      - player_id
      - position
      - seat
      - stack
      - style
    HandStartedEvent:
      type: object
      properties:
        id:
          description: Counts from 1 at each table, with no gaps.
          type: integer
        type:
          type: string
          const: hand_started
        hand:
          description: The number of the hand that the event is part of.
          type:
          - integer
          - 'null'
        at:
          type: string
          format: date-time
        structure:
          description: One of `no_limit`, `pot_limit`, `fixed_limit`; more may be added.
          type: string
          x-extensible-enum:
          - no_limit
          - pot_limit
          - fixed_limit
        small_blind:
          type: integer
          format: int64
          minimum: 0
        big_blind:
          type: integer
          format: int64
          minimum: 0
        ante:
          type: integer
          format: int64
          minimum: 0
        button:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/StartingSeat'
      required:
      - ante
      - at
      - big_blind
      - button
      - hand
      - id
      - seats
      - small_blind
      - structure
      - type
    ForcedBetPostedEvent:
      type: object
      properties:
        id:
          description: Counts from 1 at each table, with no gaps.
          type: integer
        type:
          type: string
          const: forced_bet_posted
        hand:
          description: The number of the hand that the event is part of.
          type:
          - integer
          - 'null'
        at:
          type: string
          format: date-time
        post:
          $ref: '#/components/schemas/Post'
      required:
      - at
      - hand
      - id
      - post
      - type
    HoleCardsDealtEvent:
      type: object
      properties:
        id:
          description: Counts from 1 at each table, with no gaps.
          type: integer
        type:
          type: string
          const: hole_cards_dealt
        hand:
          description: The number of the hand that the event is part of.
          type:
          - integer
          - 'null'
        at:
          type: string
          format: date-time
        seat:
          description: Numbered clockwise from 0.
          type: integer
        player_id:
          type: string
        cards:
          description: Null unless they are yours.
          type:
          - array
          - 'null'
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
      required:
      - at
      - cards
      - hand
      - id
      - player_id
      - seat
      - type
    PlayerActedEvent:
      type: object
      properties:
        id:
          description: Counts from 1 at each table, with no gaps.
          type: integer
        type:
          type: string
          const: player_acted
        hand:
          description: The number of the hand that the event is part of.
          type:
          - integer
          - 'null'
        at:
          type: string
          format: date-time
        action:
          $ref: '#/components/schemas/Action'
        timed_out:
          description: The player ran out of time, and this was done for them.
          type: boolean
      required:
      - action
      - at
      - hand
      - id
      - timed_out
      - type
    BoardDealtEvent:
      type: object
      properties:
        id:
          description: Counts from 1 at each table, with no gaps.
          type: integer
        type:
          type: string
          const: board_dealt
        hand:
          description: The number of the hand that the event is part of.
          type:
          - integer
          - 'null'
        at:
          type: string
          format: date-time
        street:
          type: string
          enum:
          - preflop
          - flop
          - turn
          - river
        cards:
          description: The new cards only.
          type: array
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        pots:
          description: The pots gathered so far.
          type: array
          items:
            $ref: '#/components/schemas/Pot'
      required:
      - at
      - cards
      - hand
      - id
      - pots
      - street
      - type
    BetReturnedEvent:
      type: object
      properties:
        id:
          description: Counts from 1 at each table, with no gaps.
          type: integer
        type:
          type: string
          const: bet_returned
        hand:
          description: The number of the hand that the event is part of.
          type:
          - integer
          - 'null'
        at:
          type: string
          format: date-time
        seat:
          type: integer
        amount:
          type: integer
          format: int64
          minimum: 0
      required:
      - amount
      - at
      - hand
      - id
      - seat
      - type
    HandShownEvent:
      type: object
      properties:
        id:
          description: Counts from 1 at each table, with no gaps.
          type: integer
        type:
          type: string
          const: hand_shown
        hand:
          description: The number of the hand that the event is part of.
          type:
          - integer
          - 'null'
        at:
          type: string
          format: date-time
        seat:
          type: integer
        cards:
          type: array
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        best_hand:
          $ref: '#/components/schemas/BestHand'
      required:
      - at
      - best_hand
      - cards
      - hand
      - id
      - seat
      - type
    PotAwardedEvent:
      type: object
      properties:
        id:
          description: Counts from 1 at each table, with no gaps.
          type: integer
        type:
          type: string
          const: pot_awarded
        hand:
          description: The number of the hand that the event is part of.
          type:
          - integer
          - 'null'
        at:
          type: string
          format: date-time
        amount:
          type: integer
          format: int64
          minimum: 0
        seats:
          description: The seats that can win it.
          type: array
          items:
            type: integer
        winners:
          type: array
          items:
            $ref: '#/components/schemas/Share'
      required:
      - amount
      - at
      - hand
      - id
      - seats
      - type
      - winners
    FinalStack:
      type: object
      properties:
        seat:
          description: Numbered clockwise from 0.
          type: integer
        stack:
          type: integer
          format: int64
          minimum: 0
      required:
      - seat
      - stack
    HandCompletedEvent:
      type: object
      properties:
        id:
          description: Counts from 1 at each table, with no gaps.
          type: integer
        type:
          type: string
          const: hand_completed
        hand:
          description: The number of the hand that the event is part of.
          type:
          - integer
          - 'null'
        at:
          type: string
          format: date-time
        seats:
          type: array
          items:
            $ref: '#/components/schemas/FinalStack'
      required:
      - at
      - hand
      - id
      - seats
      - type
    UnknownEvent:
      type: object
      properties:
        id:
          description: Counts from 1 at each table, with no gaps.
          type: integer
        type:
          description: 'A type added after this contract. Skip it: the table shows how things stand.'
          type: string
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
            - snapshot
        hand:
          description: The number of the hand that the event is part of.
          type:
          - integer
          - 'null'
        at:
          type: string
          format: date-time
      required:
      - at
      - hand
      - id
      - type
    Event:
      description: Something that happened at a table.
      oneOf:
      - $ref: '#/components/schemas/PlayerJoinedEvent'
      - $ref: '#/components/schemas/PlayerLeftEvent'
      - $ref: '#/components/schemas/SeatChangedEvent'
      - $ref: '#/components/schemas/HostChangedEvent'
      - $ref: '#/components/schemas/TableClosedEvent'
      - $ref: '#/components/schemas/HandStartedEvent'
      - $ref: '#/components/schemas/ForcedBetPostedEvent'
      - $ref: '#/components/schemas/HoleCardsDealtEvent'
      - $ref: '#/components/schemas/PlayerActedEvent'
      - $ref: '#/components/schemas/BoardDealtEvent'
      - $ref: '#/components/schemas/BetReturnedEvent'
      - $ref: '#/components/schemas/HandShownEvent'
      - $ref: '#/components/schemas/PotAwardedEvent'
      - $ref: '#/components/schemas/HandCompletedEvent'
      - $ref: '#/components/schemas/UnknownEvent'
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
    EventBatch:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        last_event_id:
          description: The id of the last event returned, to send as the next `after`.
          type: integer
        table:
          description: How things stand now, which is past `items` if `limit` cut them short.
          $ref: '#/components/schemas/Table'
      required:
      - items
      - last_event_id
      - table
    PlayerStats:
      type: object
      properties:
        player_id:
          description: Each computer player that sits down has its own.
          type: string
        name:
          type: string
        kind:
          type: string
          enum:
          - human
          - bot
        style:
          description: How a computer player plays; null for a person. One of `tight_aggressive`, `tight_passive`,
            `loose_aggressive`, `loose_passive`; more may be added.
          type:
          - string
          - 'null'
          x-extensible-enum:
          - tight_aggressive
          - tight_passive
          - loose_aggressive
          - loose_passive
        label:
          description: The style in words, such as `Tight aggressive`; null for a person.
          type:
          - string
          - 'null'
        seat:
          description: Null for a player who has left.
          type:
          - integer
          - 'null'
        hands:
          description: The complete hands that they were dealt into.
          type: integer
        vpip:
          description: The share with a call or raise before the flop; null with no hands.
          type:
          - number
          - 'null'
          minimum: 0
          maximum: 1
        pfr:
          description: The share with a raise before the flop; null with no hands.
          type:
          - number
          - 'null'
          minimum: 0
          maximum: 1
        aggression_factor:
          description: Bets and raises over calls, after the flop; null with no such call.
          type:
          - number
          - 'null'
        net:
          description: Chips won less chips lost.
          type: integer
          format: int64
      required:
      - aggression_factor
      - hands
      - kind
      - label
      - name
      - net
      - pfr
      - player_id
      - seat
      - style
      - vpip
    StatsPage:
      type: object
      properties:
        next:
          description: The `cursor` of the next page, or null on the last.
          type:
          - string
          - 'null'
        items:
          type: array
          items:
            $ref: '#/components/schemas/PlayerStats'
      required:
      - items
      - next
    StartingHand:
      type: object
      properties:
        name:
          description: Such as `AA`, `KQs` or `72o`.
          type: string
        percentile:
          description: The share of starting hands that are at least this strong.
          type: number
          minimum: 0
          maximum: 1
      required:
      - name
      - percentile
    PotOdds:
      type: object
      properties:
        call:
          type: integer
          format: int64
          minimum: 0
        pot:
          description: The part of the pot that you can win, before your call.
          type: integer
          format: int64
          minimum: 0
        break_even:
          description: The equity at which the call breaks even.
          type: number
          minimum: 0
          maximum: 1
      required:
      - break_even
      - call
      - pot
    Draw:
      type: object
      properties:
        kind:
          description: One of `flush`, `open_ended`, `double_gutshot`, `gutshot`; more may be added.
          type: string
          x-extensible-enum:
          - flush
          - open_ended
          - double_gutshot
          - gutshot
        outs:
          type: array
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        next_card:
          description: The chance that the next card is an out.
          type: number
          minimum: 0
          maximum: 1
        by_river:
          description: The chance of an out by the river.
          type: number
          minimum: 0
          maximum: 1
      required:
      - by_river
      - kind
      - next_card
      - outs
    Advice:
      type: object
      properties:
        position:
          description: Heads-up, the positions are `button` and `big_blind`.
          type: string
          enum:
          - early
          - middle
          - cutoff
          - button
          - small_blind
          - big_blind
        starting_hand:
          $ref: '#/components/schemas/StartingHand'
        pot_odds:
          description: Null when you owe nothing.
          anyOf:
          - $ref: '#/components/schemas/PotOdds'
          - type: 'null'
        draws:
          type: array
          items:
            $ref: '#/components/schemas/Draw'
        equity:
          description: Against a random hand for each opponent whose cards you can't see.
          type: number
          minimum: 0
          maximum: 1
        equity_exact:
          type: boolean
        equity_standard_error:
          type: number
          minimum: 0
          maximum: 1
      required:
      - draws
      - equity
      - equity_exact
      - equity_standard_error
      - position
      - pot_odds
      - starting_hand
    EvaluationRequest:
      type: object
      properties:
        cards:
          description: Five to seven different cards.
          type: array
          minItems: 5
          maxItems: 7
          items:
            description: 'A rank and a suit: `Th`, `10h`, `TH` or `10♥`.'
            type: string
            pattern: ^(10|[2-9TJQKAtjqka])([cdhsCDHS♣♦♥♠♧♢♡♤])️?$
      required:
      - cards
      additionalProperties: false
    EquityRequest:
      type: object
      properties:
        hands:
          description: Two cards for each player, or null for a random hand.
          type: array
          minItems: 2
          maxItems: 10
          items:
            type:
            - array
            - 'null'
            minItems: 2
            maxItems: 2
            items:
              description: 'A rank and a suit: `Th`, `10h`, `TH` or `10♥`.'
              type: string
              pattern: ^(10|[2-9TJQKAtjqka])([cdhsCDHS♣♦♥♠♧♢♡♤])️?$
        board:
          description: The board so far.
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 5
          items:
            description: 'A rank and a suit: `Th`, `10h`, `TH` or `10♥`.'
            type: string
            pattern: ^(10|[2-9TJQKAtjqka])([cdhsCDHS♣♦♥♠♧♢♡♤])️?$
      required:
      - hands
      additionalProperties: false
    Equity:
      type: object
      properties:
        win:
          description: How often the hand wins alone.
          type: number
          minimum: 0
          maximum: 1
        tie:
          description: How often it ties for the best.
          type: number
          minimum: 0
          maximum: 1
        equity:
          description: Its mean share of the pot.
          type: number
          minimum: 0
          maximum: 1
      required:
      - equity
      - tie
      - win
    Equities:
      type: object
      properties:
        exact:
          description: Whether every runout was counted, and not a sample.
          type: boolean
        trials:
          description: The runouts counted.
          type: integer
        standard_error:
          description: The largest among the equities; 0 when they are exact.
          type: number
          minimum: 0
          maximum: 1
        hands:
          description: In the order given.
          type: array
          items:
            $ref: '#/components/schemas/Equity'
      required:
      - exact
      - hands
      - standard_error
      - trials
    Health:
      type: object
      properties:
        status:
          type: string
          const: ok
      required:
      - status
    ProblemExplanation:
      type: object
      properties:
        code:
          description: Stable, for a program to act on. One of `malformed_request`, `malformed_body`,
            `unauthenticated`, `forbidden`, `not_found`, `method_not_allowed`, `not_your_turn`, `stale_turn`,
            `illegal_action`, `amount_out_of_range`, `hand_in_progress`, `hand_complete`, `not_enough_players`,
            `table_full`, `seat_taken`, `already_seated`, `rebuy_not_allowed`, `too_many_tables`, `table_closed`,
            `body_too_large`, `unsupported_media_type`, `invalid_request`, `idempotency_key_reused`, `rate_limited`,
            `internal_error`, `unavailable`; more may be added.
          type: string
          x-extensible-enum:
          - malformed_request
          - malformed_body
          - unauthenticated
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
          - table_closed
          - body_too_large
          - unsupported_media_type
          - invalid_request
          - idempotency_key_reused
          - rate_limited
          - internal_error
          - unavailable
        title:
          type: string
        status:
          type: integer
        explanation:
          type: string
      required:
      - code
      - explanation
      - status
      - title
    Snapshot:
      type: object
      properties:
        type:
          type: string
          const: snapshot
        table:
          $ref: '#/components/schemas/Table'
      required:
      - table
      - type
    StreamMessage:
      description: The `data` of one server-sent event.
      oneOf:
      - $ref: '#/components/schemas/PlayerJoinedEvent'
      - $ref: '#/components/schemas/PlayerLeftEvent'
      - $ref: '#/components/schemas/SeatChangedEvent'
      - $ref: '#/components/schemas/HostChangedEvent'
      - $ref: '#/components/schemas/TableClosedEvent'
      - $ref: '#/components/schemas/HandStartedEvent'
      - $ref: '#/components/schemas/ForcedBetPostedEvent'
      - $ref: '#/components/schemas/HoleCardsDealtEvent'
      - $ref: '#/components/schemas/PlayerActedEvent'
      - $ref: '#/components/schemas/BoardDealtEvent'
      - $ref: '#/components/schemas/BetReturnedEvent'
      - $ref: '#/components/schemas/HandShownEvent'
      - $ref: '#/components/schemas/PotAwardedEvent'
      - $ref: '#/components/schemas/HandCompletedEvent'
      - $ref: '#/components/schemas/Snapshot'
      - $ref: '#/components/schemas/UnknownEvent'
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
          snapshot: '#/components/schemas/Snapshot'
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `POST /v1/players`.
    streamKey:
      type: apiKey
      in: query
      name: key
      description: The key in `you.stream_url`. It only reads that table's stream.
