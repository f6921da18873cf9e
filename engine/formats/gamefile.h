/* Game files, in and out. The format is recognised from the content. Messages are translated. */
#pragma once

#include "engine/formats/saved.h"

enum {
    GAMEFILE_MAX_BYTES = 1 << 30,
    GAMEFILE_MAX_GAMES = 2000000,
    GAMEFILE_MAX_PROBLEMS = 1000, /* that a GameFile keeps */
    GAMEFILE_MAX_DEPTH = 1000,    /* of variations inside variations */
};

/* What the caller knows. Any of it may be NULL or 0, and so may the whole. */
typedef struct {
    const Game *game; /* for a file that does not say which game it holds; else that is guessed */
    int size;         /* likewise */
    const char *path; /* to find the files that belong beside this one */
    const char *encoding; /* of text that is not UTF-8, whatever the file says */
} FileHints;

/* Why a game was left out. */
typedef struct {
    guint game;       /* its number in the file, from 1 */
    guint move;       /* the number of the illegal move, from 1; 0 for other trouble */
    gboolean skipped; /* it may be sound, but Parlour does not play it */
    char *message;    /* a sentence with all that and the cause, safe to show as plain text */
} FileProblem;

typedef enum {
    WARNING_CHARSET, /* the file names none, or its bytes do not fit; names may be garbled */
    WARNING_ASSUMED, /* it could be several games, and one was taken */
    WARNING_DROPPED, /* variations that break the rules were left out */
    WARNING_KINDS,
} WarningKind;

/* About games that were read all the same. A file has at most one of each kind. */
typedef struct {
    WarningKind kind;
    char *message; /* sentences, safe as plain text; the view adds how to choose otherwise */
} FileWarning;

typedef struct {
    GPtrArray *games;    /* of SavedGame; empty only if there are problems */
    GPtrArray *problems; /* of FileProblem: the first GAMEFILE_MAX_PROBLEMS */
    guint left_out;      /* how many problems there were */
    gboolean guessed;    /* whether it leaves the game or the size open, so that hints count */
    GPtrArray *warnings; /* of FileWarning */
    GBytes *sample; /* some of its text that is not UTF-8, for charset_decode to preview; or NULL */
} GameFile;

/* These fail only if the bytes are no game file, or are too many for the limit or for memory. */
GameFile *gamefile_read(const void *data, gsize size, const FileHints *hints, GError **error);
/* "-" is standard input. Errors name the file. */
GameFile *gamefile_open(const char *path, const FileHints *hints, GError **error);
void gamefile_free(GameFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameFile, gamefile_free)

/* Takes each game as it is read. What it is given lasts only for the call. */
typedef struct {
    void (*game)(const SavedGame *game, gpointer data);
    void (*problem)(const FileProblem *problem, gpointer data);
    gpointer data;
    void (*warning)(const FileWarning *warning, gpointer data); /* after the games; may be NULL */
} FileVisitor;

/* As gamefile_open, but keeps no game. */
gboolean gamefile_visit(const char *path, const FileHints *hints, const FileVisitor *visitor,
                        GError **error);

/* What a format may be unable to hold, as bits. */
typedef enum {
    LOSS_NAMES = 1 << 0,
    LOSS_EVENT = 1 << 1,
    LOSS_DATE = 1 << 2,
    LOSS_RESULT = 1 << 3,
    LOSS_OPENING = 1 << 4,
    LOSS_TAGS = 1 << 5,
    LOSS_VARIATIONS = 1 << 6,
    LOSS_COMMENTS = 1 << 7,
    LOSS_TIMES = 1 << 8,
    LOSS_MARKS = 1 << 9, /* labels, signs and every other note on a move */
} FormatLoss;

typedef struct {
    const char *name;      /* in commands */
    const char *title;     /* pass it through gettext */
    const char *extension; /* without the dot */
    gboolean one_game;     /* whether a file can hold no more */

    /* Why the format cannot hold the game, translated, or else NULL. May itself be NULL. */
    const char *(*objection)(const SavedGame *game);
    /* Sees only games that it can hold. Gives the FormatLoss bits of what it left out. */
    guint (*append)(GString *text, const SavedGame *game);
} FileWriter;

/* The first holds every game. NULL past the last, and for an unknown name. */
const FileWriter *writer_at(gsize index);
const FileWriter *writer_find(const char *name_or_extension);

gboolean writer_applies(const FileWriter *writer, const SavedGame *game);

/* UTF-8 that ends in a line break, or NULL and why the format cannot hold the game. The texts of
 * several games, one after another, make a file. */
char *writer_write(const FileWriter *writer, const SavedGame *game, GError **error);
/* The same, and adds to `losses` the bits of what the format left out. */
char *writer_write_noting(const FileWriter *writer, const SavedGame *game, guint *losses,
                          GError **error);
/* Sentences that say what was left out; NULL if nothing was. */
char *writer_describe_losses(const FileWriter *writer, guint losses);

/* Text that reads back as a game with no moves, set up with these stones and this side to move. */
char *gamefile_position_text(const Position *position);
