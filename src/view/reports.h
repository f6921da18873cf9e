/* The answers of the commands that only report, worded from the snapshots. */
#pragma once

#include "src/view/snapshot.h"

/* Whoever makes an App calls this before its first command. */
void reports_attach(App *app);
