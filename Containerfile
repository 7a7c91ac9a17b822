ARG BASE=docker.io/library/debian:trixie-slim

FROM ${BASE} AS python
# The client is for `holdem backup`. Versions are left to Debian, which keeps only the latest.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates postgresql-client python3 \
    && rm -rf /var/lib/apt/lists/*

FROM python AS build
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends python3-venv \
    && rm -rf /var/lib/apt/lists/*
COPY . /source
RUN python3 -m venv /opt/holdem \
    && /opt/holdem/bin/pip install --no-cache-dir --constraint /source/requirements.lock /source

FROM python
COPY --from=build /opt/holdem /opt/holdem
RUN useradd --uid 10001 --user-group --home-dir /data --shell /usr/sbin/nologin --no-log-init holdem \
    && install --directory --owner holdem --group holdem --mode 700 /data /var/cache/holdem
ENV PATH=/opt/holdem/bin:$PATH HOLDEM_HOST=0.0.0.0 NUMBA_CACHE_DIR=/var/cache/holdem
USER 10001:10001
# numba uses only a cache that it can write to, and a volume is writable in a read-only container.
RUN python -m holdem.solver.warm_up
VOLUME /var/cache/holdem
# SQLite's file is made here, unless HOLDEM_DATABASE_URL names another database.
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=15s --start-period=60s CMD ["python", "-c", \
    "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.getenv('HOLDEM_PORT') or 8000)); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["holdem", "serve"]
