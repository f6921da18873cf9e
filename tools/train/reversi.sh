#!/bin/bash
# Makes the Reversi weights from nothing but self-play. See docs/developers/reversi-engine.md.
#
#   reversi.sh TRAINER WEIGHTS
set -euo pipefail
trainer=$1 weights=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

learn() { "$trainer" learn "$weights" --network "$scratch/network" --games 10000 "$@"; }

learn --seed 1 --rounds 40 --depth 2 --solves 9 --rate 0.002 --last-rate 0.0007
"$trainer" fit "$weights" --seed 2 --games 150
learn --seed 3 --rounds 60 --depth 4 --solves 11 --window 30 --passes 3 --rate 0.001 --last-rate 0.00005
"$trainer" fit "$weights" --seed 4 --games 400
