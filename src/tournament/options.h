/* What an organiser fixes when creating a tournament. */
#pragma once

#include "src/match/header.h"

typedef enum { FORMAT_ROUND_ROBIN, FORMAT_SWISS, FORMAT_ARENA, FORMAT_COUNT } Format;

enum { USUAL_ARENA_MINUTES = 30 };

typedef struct {
    char title[NAME_CAPACITY];
    Terms terms; /* public, with Black for whoever proposes */
    Format format;
    int rounds;      /* of a Swiss; 0 to suit the number of players */
    int minutes;     /* of an arena */
    gboolean manual; /* whether each round waits for the organiser */
} TournamentOptions;

/* Cleans the title, and checks it and the rest. */
gboolean tournament_options_init(TournamentOptions *options, const char *title, const Terms *terms,
                                 Format format, int rounds, int minutes, gboolean manual,
                                 GError **error);

/* Reads "GAME format=swiss [rounds=N] [minutes=N] [pace=auto|manual] [OPTION...]". */
gboolean tournament_options_parse(TournamentOptions *options, const char *title, const char *text,
                                  GError **error);

/* The text that tournament_options_parse reads. */
char *tournament_options_text(const TournamentOptions *options);

const char *format_word(Format format); /* "round-robin" */
