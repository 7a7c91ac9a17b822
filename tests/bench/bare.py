"""The baseline for the server's cost: a Flask route that does nothing."""

from flask import Flask

app = Flask(__name__)


@app.post("/")
def nothing():
    return {"ok": True}
