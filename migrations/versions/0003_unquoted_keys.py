"""An Idempotency-Key is the same with quotes and without, and is stored without."""

import re

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

QUOTED = re.compile(r'"((?:[^"\\]|\\["\\])+)"')
RENAME = sa.text("""
    UPDATE receipts SET idempotency_key = :bare
    WHERE player_id = :player AND idempotency_key = :key AND NOT EXISTS (
        SELECT 1 FROM receipts WHERE player_id = :player AND idempotency_key = :bare
    )
""")


def upgrade() -> None:
    connection = op.get_bind()
    find = "SELECT player_id, idempotency_key FROM receipts WHERE idempotency_key LIKE :quoted"
    for player, key in connection.execute(sa.text(find), {"quoted": '"%"'}).all():
        if quoted := QUOTED.fullmatch(key):
            bare = re.sub(r"\\(.)", r"\1", quoted[1])
            connection.execute(RENAME, {"player": player, "key": key, "bare": bare})
