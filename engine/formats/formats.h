/* What each format's file offers to the tables in gamefile.c and writers.c. */
#pragma once

#include "engine/formats/draft.h"

typedef struct {
    /* A binary format sees the file's bytes; any other sees UTF-8. */
    gboolean binary;
    gboolean (*recognises)(Span content);
    void (*read)(Span content, Draft *draft);
} FileReader;

extern const FileReader reader_wthor, reader_renlib, reader_ggf, reader_sgf, reader_pgn, reader_psq,
    reader_pos, reader_sav, reader_list;

extern const FileWriter writer_sgf, writer_pgn, writer_ggf, writer_psq, writer_transcript;

/* How far into a file its first game may begin. */
enum { MAX_PREAMBLE = 64 * 1024 };

/* The objection of the formats that hold only Reversi. */
const char *writer_only_reversi(const SavedGame *game);

/* Puts a backslash before each backslash and each `closer`. */
void writer_escape(GString *text, const char *value, char closer);

/* Reads all of a file, or of standard input for "-". */
GBytes *gamefile_load(const char *path, gsize limit, GError **error);
