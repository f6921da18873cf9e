/* What each format's file offers to the tables in recognise.c and writers.c. */
#pragma once

#include "engine/formats/draft/draft.h"

typedef struct {
    /* A binary format reads the file's bytes; any other reads UTF-8. */
    gboolean binary;
    /* Text may still be in any character set that keeps ASCII as it is. */
    gboolean (*recognises)(Span content);
    void (*read)(Span content, Draft *draft);

    /* The name of the character set that the file gives, or empty. May itself be NULL. */
    Span (*declared)(Span bytes);
    const char *charset; /* of a file that gives none; NULL for Latin-1 */
    /* For a binary format: adds its texts, a line each; FALSE if memory is short. Reading then
     * converts them from draft->charset. */
    gboolean (*gather_texts)(Span bytes, GString *texts);
} FileReader;

extern const FileReader reader_wthor, reader_renlib, reader_ggf, reader_sgf, reader_pgn, reader_psq,
    reader_pos, reader_sav, reader_rif, reader_contest, reader_table, reader_list;

extern const FileWriter writer_sgf, writer_pgn, writer_ggf, writer_psq, writer_transcript;

/* How far into a file its first game may begin. */
enum { MAX_PREAMBLE = 64 * 1024 };
