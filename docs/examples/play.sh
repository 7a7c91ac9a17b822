#!/usr/bin/env bash
# Plays a whole game with curl and jq: five big blinds against two computer players, calling
# everything, until the chips are gone or ten hands are played.
#
#     API=http://localhost:8000 docs/examples/play.sh
set -euo pipefail
API=${API:-http://localhost:8000}

api() { curl --silent --show-error --fail "$API$1" --oauth2-bearer "$token" "${@:2}"; }

token=$(curl --silent --show-error --fail "$API/v1/players" -d '{"name": "Ada"}' | jq -r .token)
table=/v1/tables/$(api /v1/tables -d '{"size": 3, "starting_stack": 50}' | jq -r .id)

for _ in {1..10}; do
  hand=$(api "$table/hands" -X POST)

  # The default styles act inside our requests, so a hand either waits for us or is complete.
  while [[ $(jq -r .status <<<"$hand") == in_progress ]]; do
    action=$(jq '.legal_actions[] | {type} | select(.type | IN("check", "call"))' <<<"$hand")
    hand=$(api "$table/hands/current/actions" -d "$action")
  done

  api "$table/hands/current" -H 'Accept: text/plain'
  echo
  status=$(api "$table" | jq -r .status)
  [[ $status == open ]] || break
done

# A table closes by itself when no person at it has chips.
[[ $status == closed ]] || api "$table/close" -X POST >/dev/null
api "$table/stats" | jq -r '.items[] | "\(.name): hands \(.hands), net \(.net)"'
