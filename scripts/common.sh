# Sourced by the checks. Gives them a scratch folder, $work, and stops what they leave running.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TOOLS=${TOOLS:-$PWD/.tools/deploy}
work=$(mktemp -d)

clean_up() {
    local job
    for job in $(jobs -p); do
        kill -KILL "$job" && wait "$job" || true
    done 2>/dev/null
    rm -rf "$work"
}
trap clean_up EXIT

# Gives up, showing the end of each log in $work.
fail() {
    tail -n 30 "$work"/*.log >&2 2>/dev/null || true
    echo "FAILED: $*" >&2
    exit 1
}

have() {
    type -P "$@" >/dev/null
}

# Repeats a command until it succeeds.
await() {
    local deadline=$((SECONDS + 180))
    until "$@" >"$work/await.log" 2>&1; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.5
    done
}
