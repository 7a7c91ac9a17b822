"""What an operator can see of a server."""

import json

import psutil
from prometheus_client.parser import text_string_to_metric_families

from tests.support.client import Client
from tests.support.concurrency import in_background
from tests.support.server import eventually


def metric(server, name, **labels):
    """The sum of the samples that have these labels."""
    text = Client(server.url).send("GET", "/metrics").text
    return sum(
        sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
        if sample.name == name and labels.items() <= sample.labels.items()
    )


def long_polls(server, player, table, count=1):
    """The futures of long polls for a table's next event, once the server has them all waiting."""
    path = f"{table}/events?wait=60&after={player.get(table)['last_event_id']}"
    eventually(lambda: metric(server, "holdem_open_streams") == 0)
    polls = [in_background(player.via(server).send, "GET", path, timeout=50) for _ in range(count)]
    eventually(lambda: metric(server, "holdem_open_streams") == count)
    return polls


def log_lines(server):
    """Everything but the banner has to be JSON."""
    whole_lines = server.log.split("\n")[:-1]
    return [json.loads(line) for line in whole_lines if line[:5] not in ("API  ", "Docs ", "Data ")]


def complaints(server):
    return [line for line in log_lines(server) if line["level"] != "info"]


def workers(server):
    return psutil.Process(server.process.pid).children()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
