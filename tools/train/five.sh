#!/bin/bash
# Makes the Gomoku and Renju weights from nothing but self-play. See docs/gomoku-engine.md.
#
#   five.sh TRAINER WEIGHTS
set -euo pipefail
trainer=$1 weights=$2
games=$(mktemp -d)
trap 'rm -rf "$games"' EXIT
files=()

# rounds COUNT GAMES NODES LESSONS RATE WINDOW: each round plays with the latest weights, and then
# learns from the games of the last WINDOW rounds.
rounds() {
    for ((i = 0; i < $1; i++)); do
        files+=("$games/${#files[@]}")
        echo "== Round ${#files[@]}"
        "$trainer" play "$weights" "$2" "$3" "${#files[@]}" >"${files[-1]}"
        "$trainer" fit "$weights" "$4" "$5" "${files[@]: -$6}"
    done
}

"$trainer" new "$weights"
rounds 2 2500 150 400000 3000 1
rounds 3 6000 250 1000000 3000 2
rounds 4 11000 450 2500000 2500 4
rounds 1 11000 800 4000000 2000 6
