#!/bin/sh
# Records the sessions in snapshots/ with the product's own commands, the playbook and no search.
set -eu
cd "$(dirname "$0")"
ORACLE_HOME=$(mktemp -d)
trap 'rm -rf "$ORACLE_HOME"' EXIT
export ORACLE_HOME ORACLE_PROVIDER=playbook ORACLE_SEARCH=off

begin() {
    name=$1
    session=$(oracle run "$name.toml" --json | python -c 'import json, sys; print(json.load(sys.stdin)["id"])')
}
step() {
    command=$1
    shift
    oracle "$command" "$session" "$@" > /dev/null
}
finish() { step export -o "../snapshots/$1-$name.jsonl" --force; }

begin designer
step expand "past colleagues"
step pick "monthly retainers" "Ask past colleagues"
step meet
step fork risk_tolerance "High. I would rather bet big and move fast."
step fork resources '$120k saved, and I spend $3,500 a month'
finish 1

begin cafe
step attach lease.md
step ask "When can I get out of the lease?"
step pick "Mill Lane"
step meet
finish 2

begin tender
step attach rfp.md
step research --yes
finish 3
