# The service on PostgreSQL. It needs a password first: see docs/server/containers.md.
name: holdem

services:
  holdem:
    build:
      context: .
      dockerfile: Containerfile
    environment:
      HOLDEM_DATABASE_URL: postgresql://holdem@database/holdem
      HOLDEM_DATABASE_PASSWORD_FILE: /run/secrets/database_password
      HOLDEM_WORKERS: "2"
    secrets: [database_password]
    ports: ["127.0.0.1:8000:8000"] # for a reverse proxy on this machine
    volumes: ["files:/data"]
    depends_on:
      database:
        condition: service_healthy
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 15s # requests get 10 s to finish
    restart: unless-stopped

  database:
    image: docker.io/library/postgres:17 # no newer than the image's pg_dump
    environment:
      POSTGRES_USER: holdem
      POSTGRES_PASSWORD_FILE: /run/secrets/database_password
    secrets: [database_password]
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since a first start answers on its socket before it is ready.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=holdem]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

secrets:
  database_password:
    file: secrets/database_password

volumes:
  database:
  files:
