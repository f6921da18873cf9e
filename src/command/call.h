/* What a row of the table is, and what its functions are given. */
#pragma once

#include "src/app/app.h"
#include "src/command/command.h"

typedef enum {
    ARGUMENT_NONE,
    ARGUMENT_WORD,         /* in quotes if it has spaces, unless it is the last */
    ARGUMENT_TEXT,         /* the rest of the line, as it was typed */
    ARGUMENT_PLAYER,       /* who is here; typed like a word */
    ARGUMENT_KNOWN_PLAYER, /* who is here, or has been */
    ARGUMENT_SWITCH,       /* on or off */
    ARGUMENT_NUMBER,       /* from 0 */
    ARGUMENT_ID,           /* 64 hexadecimal digits */
} ArgumentType;

typedef struct Command Command;

/* One use of a command. Each array has a place for each argument. */
typedef struct Call {
    App *app;
    const Command *command;
    const char *arguments[MAX_ARGUMENTS]; /* empty if left out */
    const Player *players[MAX_ARGUMENTS]; /* NULL if left out */
    gint64 numbers[MAX_ARGUMENTS];        /* a switch is 0 or 1; -1 if left out */
    Hash ids[MAX_ARGUMENTS];              /* zeros if left out */
    char *reply;
    GError **error;
    Audience asker;
    struct BeforeStart *before; /* in place of an app; see commands-player.h */
} Call;

struct Command {
    const char *name; /* one word or two */
    gboolean (*run)(Call *call);
    /* Both enables a button and words the refusal; run() is called only if it agrees. It must
     * change nothing, and put up with arguments that are left out. NULL for always. */
    gboolean (*may)(Call *call);
    ArgumentType types[MAX_ARGUMENTS];
    int required;      /* how many of those must be given */
    const char *usage; /* the arguments, for people; or NULL */
    const char *help;  /* NULL for a row that /help does not list */
    Audience audience;
    int variant; /* for rows that share a function */
};

/* The table, in sections. Each ends with an empty row. */
extern const Command people_commands[], player_commands[], chat_commands[], challenge_commands[],
    game_commands[], computer_commands[], tournament_commands[], network_commands[],
    stranger_commands[], host_commands[], library_commands[], general_commands[];

/* Returns TRUE. */
gboolean call_reply(Call *call, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Answers with a report of how things stand. The table knows no snapshots, so the words come from
 * whoever was set as the app's reporter; it gives NULL if it has set the call's error. */
typedef char *(*Reporter)(const Call *call);
void call_set_reporter(App *app, Reporter reporter);
gboolean call_report(Call *call);

/* Returns FALSE. */
gboolean call_fail_usage(const Call *call);

/* The one among `players` whom `name` means, or NULL and the reason. */
const Player *call_find_player(Call *call, const GPtrArray *players, const char *name);

/* "Ada, Bo", for a refusal that asks which of `players` is meant. */
char *call_list_labels(const GPtrArray *players);

/* What the first argument, a switch, asks for: if it is left out, the opposite of `now`. */
gboolean call_switch(const Call *call, gboolean now);
