/* Wins, losses and draws, in all and by game. */
#pragma once

#include "src/store/library.h"
#include "src/view/snapshot.h"

typedef struct {
    const char *game; /* its name in commands; NULL for the total */
    const char *title;
    const char *counts; /* "3 wins · 1 loss · 0 draws" */
    Tally tally;
} RecordLine;

typedef struct {
    const char *name;
    const Key *key; /* of an opponent; NULL for somebody who is only a name in the games */
    const char *caption;
    const char *exact_caption; /* tells opponents of one name apart */
    RecordLine total;
    const RecordLine *games; /* those with a result */
    guint game_count;
} PlayerRecord;

/* With a `key`, the results are ours against them; with NULL, they are that name's own. */
const PlayerRecord *player_record(Pool *pool, const char *name, const Key *key,
                                  const Results *results);

/* Of PlayerRecord: every opponent whom "NAME" or "NAME#ID" means, or else that name in the games.
 * It is empty if there is neither. */
const GPtrArray *player_records_named(Pool *pool, Store *store, const char *typed);

json_t *player_record_json(const PlayerRecord *record);
