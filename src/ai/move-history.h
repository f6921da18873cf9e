/* A game so far: its start, its actions, and where they lead. */
#pragma once

#include "engine/formats/saved.h"
#include "src/ai/opponent.h"

typedef struct {
    Position start, position;
    Action actions[SAVED_MAX_ACTIONS];
    guint count;
} MoveHistory;

void move_history_begin(MoveHistory *history, const Position *start);
void move_history_load(MoveHistory *history, const SavedGame *game);

/* For an action that has been checked. As in game files, an early pass is let through. */
void move_history_add(MoveHistory *history, Action action);

/* A forced pass before the action may have been left out. A refusal changes nothing. */
Refusal move_history_play(MoveHistory *history, Action action);

/* Keeps the first `count` actions. */
void move_history_cut(MoveHistory *history, guint count);

/* Whether the request's game is this one, or goes on from it. */
gboolean move_history_leads_to(const MoveHistory *history, const MoveRequest *request);

/* The position that the request is about. */
Position move_request_position(const MoveRequest *request);
