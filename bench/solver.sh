#!/usr/bin/env bash
# Measures the solver beside Freecell Solver (Debian's freecell-solver-bin), on the same deals.
#
# Usage: bench/solver.sh [FIRST_DEAL] [PART...]
#
#   freecell   any win, vetting, --short and --optimal
#   family     a win or a loss in each game
#   shortest   how often --optimal ends its proof in each game
#   verdicts   each game's verdicts against a complete search; fails if they differ
#   analysis   all moves of a position, beside each move alone
#   threads    one thread beside two; needs an idle machine
#
# With no PART, it runs them all. DIVIDE=10 takes a tenth of the deals.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C FREECELL_SOLVER_QUIET=1

all_parts=(freecell family shortest verdicts analysis threads)
first=1
divide=${DIVIDE:-1}
if [[ ${1:-} =~ ^[1-9][0-9]{0,8}$ ]]; then
    first=$1
    shift
fi
(($#)) || set -- "${all_parts[@]}"
for part in "$@"; do
    if [[ " ${all_parts[*]} " != *" $part "* || ! $divide =~ ^(1|2|5|10)$ ]]; then
        echo "usage: [DIVIDE=2|5|10] bench/solver.sh [FIRST_DEAL] [PART...]" >&2
        echo "FIRST_DEAL is from 1 to 999999999, and the parts are: ${all_parts[*]}" >&2
        exit 2
    fi
done
peer='freecell-solver-range-parallel-solve'
command -v "$peer" >/dev/null || { echo "bench/solver.sh needs $peer (freecell-solver-bin)" >&2; exit 2; }

target=${CARGO_TARGET_DIR:-target}
cargo build --release --locked --target-dir "$target" --no-default-features \
    --package freecell --bin freecell --package freecell-solver --example boards_after
freecell=$target/release/freecell

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The games, under fc-solve's names, which `freecell` takes too.
games=(freecell relaxed_freecell bakers_game forecell eight_off seahaven_towers)
# The positions after which fc-solve gives up a deal.
cap=2000000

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
total_cpu() { awk '{ sum += $2 + $3 } END { print sum }' "$work/$1.times"; }

# ours NAME DEALS FLAGS... and theirs NAME DEALS PRESET FLAGS... Ours also writes out every win.
ours() { timed "$1" "$freecell" scan "$first" "$((first + $2 - 1))" --json "${@:3}"; }
theirs() { timed "$1" "$peer" "$first" "$((first + $2 - 1))" 1000000 -l "${@:3}"; }

# For awk: a field of a line of JSON, or nothing, and whether the line holds a proved shortest win.
# shellcheck disable=SC2016
json='
    function field(name) {
        return match($0, "\"" name "\":[0-9]+") ? substr($0, RSTART + length(name) + 3, RLENGTH - length(name) - 3) : ""
    }
    function is_shortest() { return field("length") != "" && field("length") == field("lower_bound") }'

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

part_freecell() {
    # The programs take turns, so that a change in the machine's speed falls on both.
    for _ in 1 2 3 4 5; do
        theirs lg $((20000 / divide)) lg
        ours any $((20000 / divide)) --jobs 1
        ours vetting $((20000 / divide)) --jobs 1 --max-moves 100
    done
    in_turns short ve $((500 / divide))
    in_turns optimal ve_optimal $((200 / divide))

    echo "CPU time on one thread, from deal $first"
    printf '%-16s %6s %9s %14s %8s %7s %9s %8s\n' job deals ms/deal fc-solve speed-up length too-long unknown
    row "any win" any lg
    row "--max-moves 100" vetting lg
    row "--short" short ve
    row "--optimal" optimal ve_optimal
    awk -v ours="$(cpu optimal)" -v theirs="$(cpu ve_optimal)" "$json"'
        is_shortest() { proved++ }
        { positions += field("positions") }
        END {
            printf "--optimal: %d of %d proved the shortest, %d positions a deal, %.2f times the time of -l ve\n",
                proved, NR, positions / NR, ours / theirs
        }' "$work/optimal.out"
}

# each_board COUNT FLAGS...: runs fc-solve on the boards of the deals from $first.
each_board() {
    local deal
    for ((deal = first; deal < first + $1; deal++)); do
        fc-solve "${@:2}" "$work/$deal.board" || true
    done
}

# write_boards COUNT FLAGS...
write_boards() {
    local deal
    for ((deal = first; deal < first + $1; deal++)); do
        "$freecell" deal "$deal" "${@:2}" >"$work/$deal.board"
    done
}

# family_turn GAME FIRST: fc-solve on a hundred deals, then its start-up alone. Where its range
# solver cannot deal the game, it starts once for each board.
family_turn() {
    local game=$1 first=$2 flags
    flags=(lg --game "$game" -mi "$cap")
    case $game in
    freecell | relaxed_freecell | bakers_game)
        theirs "$game.peer" 100 "${flags[@]}"
        theirs "$game.start" 1 "${flags[@]}" -mi 1
        ;;
    *)
        write_boards 100 --game "$game"
        timed "$game.peer" each_board 100 -l "${flags[@]}" -m -snx
        timed "$game.start" each_board 100 -l "${flags[@]}" -m -snx -mi 1
        ;;
    esac
}

part_family() {
    local game turn
    echo "A win or a loss, in CPU time on one thread, from deal $first; fc-solve -l lg less its start-up"
    printf '%-17s %6s %9s %9s %8s %7s %6s %8s\n' game deals ms/deal fc-solve speed-up length lost unknown
    for game in "${games[@]}"; do
        for ((turn = first; turn < first + 1000 / divide; turn += 100)); do
            family_turn "$game" "$turn"
            # Ours takes all the deals at each turn, start-up included, and the median counts.
            ours "$game" $((1000 / divide)) --jobs 1 --game "$game"
        done
        awk -v game="$game" -v ours="$(cpu "$game")" -v peer="$(total_cpu "$game.peer")" \
            -v start="$(total_cpu "$game.start")" "$json"'
            /"solved"/ { wins++; moves += field("length") }
            /"unsolvable"/ { lost++ }
            /"unknown"/ { unknown++ }
            END {
                printf "%-17s %6d %9.3f %9.3f %8.1f %7.2f %6d %8d\n", game, NR, 1000 * ours / NR,
                    1000 * (peer - start) / NR, (peer - start) / ours, moves / wins, lost, unknown
            }' "$work/$game.out"
    done
}

part_shortest() {
    local game deals
    echo "--optimal within the default budget, from deal $first"
    printf '%-17s %6s %9s %6s %7s %7s\n' game deals ms/deal wins proved length
    for game in "${games[@]:1}"; do
        # By colour, a proof takes many times as long.
        case $game in
        relaxed_freecell | forecell) deals=200 ;;
        *) deals=1000 ;;
        esac
        ours "$game.optimal" $((deals / divide)) --jobs 1 --game "$game" --optimal
        awk -v game="$game" -v ours="$(cpu "$game.optimal")" "$json"'
            /"solved"/ { wins++; moves += field("length"); proved += is_shortest() }
            END { printf "%-17s %6d %9.1f %6d %7d %7.2f\n", game, NR, 1000 * ours / NR, wins, proved, moves / wins }
        ' "$work/$game.optimal.out"
    done
}

# check_verdicts GAME [COLUMNS CELLS]. A win has been replayed already, and a depth-first search can
# wander for ever among winning positions, so the cap on those deals is low.
check_verdicts() {
    local game=$1 table=(--game "$1") flags=(--game "$1") order=01ABCDE
    local deal=$first verdict most answer won=0 lost=0 undecided=0 different=0
    if (($# > 1)); then
        table+=(--columns "$2" --cells "$3")
        flags+=(--stacks-num "$2" --freecells-num "$3")
    fi
    # Single cards reach every position, unless a run may be longer than the room allows.
    [[ $game != relaxed_freecell ]] || order=0123456789ABCDE
    ours verdicts $((1000 / divide)) --jobs 1 "${table[@]}"
    write_boards $((1000 / divide)) "${table[@]}"
    while read -r verdict; do
        [[ $verdict == unsolvable ]] && most=$cap || most=5000
        answer=$(fc-solve "${flags[@]}" --method soft-dfs -to "$order" -sp r:tf -mi "$most" \
            -m -snx "$work/$deal.board" || true)
        [[ $answer =~ checked\ is\ ([0-9]+) ]] || { echo "fc-solve failed on deal $deal" >&2; exit 1; }
        if [[ $answer == *"is solveable"* ]]; then
            answer=solved
        elif ((BASH_REMATCH[1] < most)); then
            answer=unsolvable
        fi
        case $verdict/$answer in
        solved/solved) ((++won)) ;;
        unsolvable/unsolvable) ((++lost)) ;;
        solved/unsolvable | unsolvable/solved)
            echo "deal $deal is $verdict, and $answer for fc-solve" >&2
            ((++different))
            ;;
        *) ((++undecided)) ;;
        esac
        ((++deal))
    done < <(sed -E 's/.*"verdict":"([a-z-]+)".*/\1/' "$work/verdicts.out")
    printf '%-24s %9d %11d %9d %10d %10d\n' "$*" "$won" "$(grep -c unsolvable "$work/verdicts.out")" \
        "$lost" "$undecided" "$different"
    ((different == 0))
}

part_verdicts() {
    local game
    echo "Verdicts beside fc-solve's complete search, from deal $first"
    printf '%-24s %9s %11s %9s %10s %10s\n' 'game, columns, cells' both-win our-losses both-lose undecided different
    for game in "${games[@]}"; do
        check_verdicts "$game"
    done
    # These two games are hardly ever lost on their own table.
    check_verdicts freecell 10 0
    check_verdicts relaxed_freecell 6 1
}

# Each position is ten moves into the first win that the solver finds.
part_analysis() {
    local deal played moves
    for ((deal = first; deal < first + 50 / divide; deal++)); do
        played=$("$freecell" solve "$deal" --json | sed -nE 's/.*"solution":"(([^ ]+ ){10}).*/\1/p') || continue
        echo "$played" >"$work/played"
        timed shared "$freecell" analyse "$deal" "$work/played" --json
        moves=$(sed -E 's/.*"move":"([^"]+)".*/\1/' "$work/shared.out")
        "$target/release/examples/boards_after" "$deal" "$played" "$moves" >"$work/boards"
        timed alone "$freecell" solve --each "$work/boards" --optimal --jobs 1
        paste -d '' "$work/shared.out" "$work/alone.out" >>"$work/both"
    done
    awk -v positions=$((50 / divide)) -v shared="$(total_cpu shared)" -v alone="$(total_cpu alone)" "$json"'
        /"proved":true/ { proved++; different += is_shortest() && field("total") != field("length") + 11 }
        END {
            printf "All moves of %d positions: %.2f s each, %.2f s alone, %.2f of the time; ", positions,
                shared / positions, alone / positions, shared / alone
            printf "%d of %d proved, %d different\n", proved, NR, different
            exit different > 0
        }' "$work/both"
}

part_threads() {
    for _ in 1 2 3; do
        ours one $((100000 / divide)) --jobs 1
        ours two $((100000 / divide)) --jobs 2
        cmp "$work/one.out" "$work/two.out"
    done
    awk -v deals=$((100000 / divide)) -v one="$(elapsed one)" -v two="$(elapsed two)" 'BEGIN {
        printf "%d deals: %.2f s with --jobs 1, %.2f s with --jobs 2, %.2f times as fast, same output\n",
            deals, one, two, one / two
    }'
}

for part in "$@"; do
    "part_$part"
    echo
done
