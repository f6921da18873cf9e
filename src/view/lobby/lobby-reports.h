/* The lobby in lines of text. */
#pragma once

#include "src/command/call.h"
#include "src/view/snapshot.h"

const char *who_report(Pool *pool, const Call *call);
const char *fingerprints_report(Pool *pool, const Call *call);
const char *login_report(Pool *pool, const Call *call);
const char *rules_report(Pool *pool, const Call *call);
