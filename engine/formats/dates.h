/* The day of a game, from the many ways in which files write it. */
#pragma once

#include <glib.h>

typedef struct {
    int year, month, day; /* 0 where unknown, and then so are those after it */
    gboolean whole;       /* whether the text says nothing else, such as the time or a second day */
} GameDate;

/* Reads "2024-03-16", "2024.03.??", "20240316", "2024年3月16日", "16.03.2024", "16 March 2024" and
 * the like. Of "03/04/2024", which could be either way round, it reads only the year. */
GameDate date_read(const char *text);

typedef struct {
    char text[sizeof "2024-03-16"];
} DateText;

/* As much as is known of "2024-03-16"; empty if nothing is. */
DateText date_text(GameDate date, char separator);
