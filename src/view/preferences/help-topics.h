/* The words of the help, but for each game's rules. Pass them through gettext. */
#pragma once

#include <stddef.h>

enum { MOST_PARAGRAPHS = 4 };

typedef struct {
    const char *title;
    const char *paragraphs[MOST_PARAGRAPHS + 1]; /* ends in NULL */
} HelpTopic;

/* NULL past the last. */
const HelpTopic *help_topic_at(size_t index);
