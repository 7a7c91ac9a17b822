"""Sends requests by operationId, and keeps the ones that are to be the contract's examples."""

import hashlib
import json
import re

import requests

JSON = "application/json"

# Times, as JSON and each history format write them, and the number that a history gives a hand.
_FIXED = {
    # A time in 2999 is a request's own, and has to stay in the future.
    r"(?!2999)\d{4}-\d\d-\d\dT[\d:.]+Z": "2026-01-01T12:00:00Z",
    r"[\d/]{10} [\d:]+ UTC \[.*? ET\]": "2026/01/01 12:00:00 UTC [2026/01/01 07:00:00 ET]",
    r"\b([0-9A-Z]{4}-){2}[0-9A-Z]{4}\b": "7KQ2-M9XD-4HTB",  # a pairing code
    r"\d{4}-\d\d-\d\dT\d\d:\d\d(?![\d:Z+-])": "2026-01-01T12:00",
    r"(?<=Tournament #)\d+|(?<=Table ')\d+(?= \d+')": "100000000000001",
    r"time = [\d:]+": "time = 12:00:00",
    r"(day|month) = \d+": r"\1 = 1",
    r"year = \d+": "year = 2026",
    r"(?<=[\[#])\d{10,}(?=[\]:])": "1000000000000000001",
}


class Recorder:
    """Not the tests' usual client: that one checks the contract which this is about to replace."""

    def __init__(self, url):
        self.url = url
        self.examples = {"requests": {}, "replies": {}, "problems": {}}
        contract = requests.get(f"{url}/openapi.json", timeout=60)
        assert contract.ok, "The contract can't be built. `holdem openapi` shows why."
        paths = contract.json()["paths"]
        self._routes = {
            operation["operationId"]: (method, path)
            for path, item in paths.items()
            for method, operation in item.items()
            if method != "parameters"
        }

    def send(self, operation_id, caller=None, body=None, at=None, headers=None, **options):
        """`at` has the parts of the path, and `options` go to `requests`."""
        method, path = self._routes[operation_id]
        token = {"Authorization": f"Bearer {caller['token']}"} if caller else {}
        return requests.request(
            method,
            self.url + path.format(**{"hand": "current", **(at or {})}),
            json=body,
            headers={**token, **(headers or {})},
            timeout=60,
            **options,
        )

    def call(self, operation_id, *request, offer=None, keep=None, **options):
        """Succeeds. `offer` titles the request as an example, and `keep` the reply."""
        response = self.send(operation_id, *request, **options)
        assert response.ok, response.text
        media_type = response.headers.get("Content-Type", "").partition(";")[0]
        reply = response.json() if media_type == JSON else response.text
        if offer:
            offered = self.examples["requests"].setdefault(operation_id, {})
            offered |= _example(offer, options.get("data") or json.loads(response.request.body))
        if keep:
            self.keep(operation_id, media_type, keep, reply)
        return reply

    def draw(self, operation_id, *request):
        self.call(operation_id, *request, headers={"Accept": "text/plain"}, keep="In a terminal")

    def keep(self, operation_id, media_type, summary, reply):
        kept = self.examples["replies"].setdefault(operation_id, {}).setdefault(media_type, {})
        kept |= _example(summary, reply)

    def refuse(self, code, *request, **options):
        problem = self.send(*request, **options).json()
        assert problem.get("code") == code, problem
        self.examples["problems"][code] = {"summary": problem["title"], "value": problem}

    def finished(self):
        """The examples, with the same stand-ins each time for whatever differs from run to run."""
        text = json.dumps(self.examples)
        seen = {}

        def stand_in(match):
            number = seen.setdefault(match[0], len(seen))
            return hashlib.sha256(str(number).encode()).hexdigest()[: len(match[0])]

        text = re.sub(r"(?<=holdem_)[\w-]{43}", stand_in, text)  # tokens
        # Ids, invites, and the proof that follows a token's id in a stream key.
        text = re.sub(r"(?<![0-9a-f.])[0-9a-f]{20}|(?<=[0-9a-f]{20})[0-9a-f]{32}", stand_in, text)
        for pattern, fixed in _FIXED.items():
            text = re.sub(pattern, fixed, text)
        return json.loads(text)


def _example(summary, value):
    return {re.sub(r"\W+", "_", summary.lower()): {"summary": summary, "value": value}}
