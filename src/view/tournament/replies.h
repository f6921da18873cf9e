/* What the /tournament rows answer. */
#pragma once

#include "src/command/call.h"
#include "src/view/snapshot.h"

const char *tournament_list_report(Pool *pool, const Call *call);
const char *tournament_standings_report(Pool *pool, const Call *call);
const char *tournament_pairings_report(Pool *pool, const Call *call);
const char *tournament_join_report(Pool *pool, const Call *call);
const char *tournament_ruling_report(Pool *pool, const Call *call);
