#!/usr/bin/env bash
# Times `freecell scan` beside Freecell Solver on the same deals, then with one and two threads.
# Needs Debian's freecell-solver-bin, and an idle machine for the last line.
#
# Usage: bench/solver.sh [FIRST_DEAL]
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C

first=${1:-1}
peer='freecell-solver-range-parallel-solve'
if [[ $# -gt 1 || ! $first =~ ^[1-9][0-9]{0,8}$ ]]; then
    echo "usage: bench/solver.sh [FIRST_DEAL], a number from 1 to 999999999" >&2
    exit 2
fi
command -v "$peer" >/dev/null || { echo "bench/solver.sh needs $peer (freecell-solver-bin)" >&2; exit 2; }

target=${CARGO_TARGET_DIR:-target}
cargo build --release --locked --package freecell --target-dir "$target"
freecell=$target/release/freecell

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# timed NAME COMMAND...: keeps the command's output in NAME.out, and adds its times to NAME.times.
timed() {
    local name=$1 TIMEFORMAT='%3R %3U %3S'
    shift
    { time "$@" >"$work/$name.out" 2>"$work/$name.err"; } 2>>"$work/$name.times" ||
        { echo "failed: $*" >&2; cat "$work/$name.err" >&2; exit 1; }
}
median() { sort -n | awk '{ values[NR] = $1 } END { print values[int((NR + 1) / 2)] }'; }
cpu() { awk '{ print $2 + $3 }' "$work/$1.times" | median; }
elapsed() { awk '{ print $1 }' "$work/$1.times" | median; }

# ours NAME DEALS FLAGS... and theirs NAME DEALS PRESET. Ours also writes out every win.
ours() { timed "$1" "$freecell" scan "$first" "$((first + $2 - 1))" --json "${@:3}"; }
theirs() { timed "$1" "$peer" "$first" "$((first + $2 - 1))" 1000000 -l "$3"; }

# in_turns MODE THEIRS DEALS: --MODE and -l ve, which are too slow to repeat, on ten deals at a time.
in_turns() {
    local last=$((first + $3 - 1)) first=$first name
    for (( ; first < last; first += 10)); do
        theirs "$2" 10 ve
        ours "$1" 10 --jobs 1 "--$1"
        cat "$work/$1.out" >>"$work/$1.all"
    done
    mv "$work/$1.all" "$work/$1.out"
    for name in "$1" "$2"; do
        awk '{ real += $1; user += $2; sys += $3 } END { print real, user, sys }' "$work/$name.times" >"$work/sum"
        mv "$work/sum" "$work/$name.times"
    done
}

# row TITLE OURS THEIRS
row() {
    awk -v title="$1" -v ours="$(cpu "$2")" -v theirs="$(cpu "$3")" -v preset="${3%_*}" '
        match($0, /"length":[0-9]+/) { wins++; moves += substr($0, RSTART + 9, RLENGTH - 9) }
        /"too-long"/ { long++ }
        /"unknown"/ { unknown++ }
        END {
            printf "%-16s %6d %9.3f %9.3f (%s) %8.1f %7.2f %9d %8d\n", title, NR, 1000 * ours / NR,
                1000 * theirs / NR, preset, theirs / ours, moves / wins, long, unknown
        }' "$work/$2.out"
}

# The programs take turns, so that a change in the machine's speed falls on both.
for _ in 1 2 3 4 5; do
    theirs lg 20000 lg
    ours any 20000 --jobs 1
    ours vetting 20000 --jobs 1 --max-moves 100
done
in_turns short ve 500
in_turns optimal ve_200 200

echo "CPU time on one thread, from deal $first"
printf '%-16s %6s %9s %14s %8s %7s %9s %8s\n' job deals ms/deal fc-solve speed-up length too-long unknown
row "any win" any lg
row "--max-moves 100" vetting lg
row "--short" short ve
row "--optimal" optimal ve_200
awk -v ours="$(cpu optimal)" -v theirs="$(cpu ve_200)" '
    function field(name) {
        return match($0, "\"" name "\":[0-9]+") ? substr($0, RSTART + length(name) + 3, RLENGTH - length(name) - 3) : ""
    }
    field("length") != "" && field("length") == field("lower_bound") { proved++ }
    { positions += field("positions") }
    END {
        printf "--optimal: %d of %d proved the shortest, %d positions a deal, %.2f times the time of -l ve\n",
            proved, NR, positions / NR, ours / theirs
    }' "$work/optimal.out"

for _ in 1 2 3; do
    ours one 100000 --jobs 1
    ours two 100000 --jobs 2
    cmp "$work/one.out" "$work/two.out"
done
awk -v one="$(elapsed one)" -v two="$(elapsed two)" 'BEGIN {
    printf "100000 deals: %.2f s with --jobs 1, %.2f s with --jobs 2, %.2f times as fast, same output\n",
        one, two, one / two
}'
