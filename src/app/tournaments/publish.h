/* What follows at once when a log has grown. */
#pragma once

#include "src/app/tournaments/replica.h"

/* Stores it, stops a game of ours that it has overtaken, and tells the views. */
void replica_publish(Replica *replica);

/* For a game of ours that the log no longer waits for. */
void replica_stop_game(const Replica *replica, const PairedGame *paired);
