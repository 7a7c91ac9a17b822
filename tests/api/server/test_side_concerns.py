"""Metrics, logs and temporary files may fail. Play goes on."""

import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
import requests

from api.app import create_app
from api.server import metrics
from tests.support.client import Client
from tests.support.server import HOLDEM, Server, environment, eventually
from tests.support.watching import has_ended, metric, workers


def test_play_and_metrics_outlast_the_temporary_folder(new_database):
    with Server(new_database("sqlite")) as server:
        ada = Client(server.url).player()
        ada.open()
        server.sweep_temporary_files()
        (worker,) = workers(server)
        worker.kill()
        eventually(lambda: has_ended(worker))
        assert ada.deal(ada.open())["number"] == 1
        assert metric(server, "holdem_requests_total", route="/v1/tables") == 2


def test_play_outlasts_the_folder_of_metrics_which_goes_with_its_server(new_database):
    with Server(new_database("sqlite")) as server:
        ada = Client(server.url).player()
        (worker,) = workers(server)
        (folder,) = {Path(m.path).parent for m in worker.memory_maps() if "counter_" in m.path}
        shutil.rmtree(folder)
        assert ada.deal(ada.open())["number"] == 1
        worker.kill()
        eventually(lambda: has_ended(worker))
        ada.open()
        assert metric(server, "holdem_requests_total", route="/v1/tables") == 1
        assert (server.stop(), folder.exists()) == (0, False)


def test_a_worker_maps_no_temporary_file_that_a_full_disk_could_fail(server):
    for worker in workers(server):
        assert [each.path for each in worker.memory_maps() if "holdem-server-" in each.path] == []


@pytest.mark.parametrize("log", ["a pipe that nobody reads", "a full disk"])
@pytest.mark.long
def test_play_goes_on_though_the_log_is(new_database, tmp_path, log):
    settings = environment(database_url=new_database("sqlite"), port=0)
    with (
        open("/dev/full", "wb") as full,  # noqa: PTH123
        subprocess.Popen(
            [*HOLDEM, "serve"],
            env=settings,
            cwd=tmp_path,
            stdout=subprocess.PIPE,
            stderr=full if log == "a full disk" else subprocess.PIPE,
            start_new_session=True,
        ) as process,
        requests.Session() as session,
    ):
        try:
            url = re.search(r"http://[\d.:]+", process.stdout.readline().decode())[0]
            for _ in range(500):  # well over the 64 KB that a pipe holds
                session.get(f"{url}/healthz", timeout=20).raise_for_status()
            ada = Client(url).player()
            assert ada.deal(ada.open())["number"] == 1
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def test_a_hook_that_fails_after_a_commit_is_never_blamed_on_the_client(service, monkeypatch):
    def fail(*_):
        raise OSError

    monkeypatch.setattr(metrics, "count_request", fail)
    response = create_app(service).test_client().post("/v1/players", data="name=Ada")
    assert (response.status_code, response.json["code"]) == (500, "internal_error")
