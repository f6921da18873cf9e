include tests/tournament/scoring.am
