/* Asks logind to keep the computer from going to sleep. Without logind it does nothing. */
#pragma once

typedef struct Awake Awake;

Awake *awake_begin(const char *reason);
void awake_end(Awake *awake);
