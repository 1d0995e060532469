#!/usr/bin/env bash
# Times the coach beside Maven, in turns, and prints medians and ratios. Needs bash 5, and one earlier "mvn verify".
# Usage: tools/coach/measure.sh [ROUNDS]
set -eu
export LC_ALL=C.UTF-8
rounds=${1:-5}
checkout=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'kill ${watcher_PID:-} 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

# Appends the milliseconds that a command takes to the series with this name.
timed() {
    local series=$1 start=${EPOCHREALTIME/./}
    shift
    "$@"
    echo $(((${EPOCHREALTIME/./} - start) / 1000)) >>"$scratch/$series"
}

# Runs a command, and stops the measurement unless it did its job.
expect() {
    local words=$1
    shift
    "$@" >"$scratch/log" 2>&1 || true
    grep -q "$words" "$scratch/log" || { cat "$scratch/log" >&2; exit 1; }
}

await_verdict() {
    local line same=false
    while read -r line <&"${watcher[0]}" && [[ $line != "Checked in"* ]]; do
        [[ $line != "Plays the same: yes"* ]] || same=true
    done
    $same
}

save() {
    echo "// Saved at $EPOCHREALTIME" >>"$1"
    await_verdict
}

median() {
    sort -n "$scratch/$1" | sed -n "$(((rounds + 1) / 2))p"
}

report() {
    awk -v what="$1" -v ours="$(median "$2")" -v maven="$(median "$3")" \
        'BEGIN { printf "%-28s %6d ms, Maven %6d ms, ratio %.2f\n", what, ours, maven, ours / maven }'
}

cd "$checkout"
./kata start 2 --dir "$scratch/workspace" >/dev/null
for _ in $(seq "$rounds"); do
    timed check expect "Plays the same: yes" ./kata check step-02-modules
    timed step expect "BUILD SUCCESS" mvn -B -o -pl step-02-modules -am test
done

cd "$scratch/workspace"
coproc watcher { exec ./kata watch; }
await_verdict
for _ in $(seq "$rounds"); do
    timed gomoku save src/main/java/kata/gomoku/GomokuGame.java
    timed tank save src/main/java/kata/tank/TankGame.java
    timed own expect "Tests run" mvn -B -o test
done

report "check, both games" check step
report "watch, Gomoku saved" gomoku own
report "watch, tank battle saved" tank own
uptime
