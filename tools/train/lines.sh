#!/bin/bash
# Makes weights from nothing but self-play. See docs/developers/gomoku-engine.md and docs/developers/connect6-engine.md.
#
#   lines.sh TRAINER five|connect6|pente WEIGHTS
set -euo pipefail
trainer=$1 family=$2 weights=$3
games=$(mktemp -d)
trap 'rm -rf "$games"' EXIT
files=()

# rounds COUNT GAMES NODES PASSES RATE WINDOW: each round plays with the latest weights, and then
# learns from the games of the last WINDOW rounds.
rounds() {
    for ((i = 0; i < $1; i++)); do
        files+=("$games/${#files[@]}")
        echo "== Round ${#files[@]}"
        "$trainer" play "$family" "$weights" "$2" "$3" $((${#files[@]} * 1000 + 1)) >"${files[-1]}"
        "$trainer" fit "$family" "$weights" "$4" "$5" \
            "${files[@]: -$(($6 < ${#files[@]} ? $6 : ${#files[@]}))}"
    done
}

case $family in
five)
    "$trainer" new "$weights"
    rounds 2 2500 150 5 3000 1
    rounds 3 6000 250 3 3000 2
    rounds 4 11000 450 2 2500 4
    rounds 1 11000 800 2 2000 6
    ;;
connect6)
    "$trainer" new "$weights"
    rounds 3 400 40 4 6000 1
    rounds 3 800 80 3 4000 2
    rounds 3 1200 150 2 3000 4
    rounds 2 2500 200 2 2000 4
    ;;
pente)
    cp "$(dirname "$0")/../../data/weights/five.bin" "$weights"
    rounds 3 600 50 4 4000 1
    rounds 3 1200 100 3 3000 2
    rounds 2 2000 150 2 2500 4
    rounds 2 3000 150 2 2000 4
    ;;
*)
    echo "usage: lines.sh TRAINER five|connect6|pente WEIGHTS" >&2
    exit 2
    ;;
esac
