/* What commands.c, which has the table of commands, shares with the files that run some of them. */
#pragma once

#include "src/app/app-private.h"

typedef struct Command Command;

/* One use of a command. */
typedef struct {
    App *app;
    const Command *command;
    const Player *player; /* for one that takes a NAME first */
    const char *rest;     /* the arguments that are left */
    char *reply;
    GError **error;
    GPtrArray *absent; /* owns `player`, if they are not here */
} Call;

typedef enum {
    TAKES_NOTHING,
    TAKES_ANY, /* perhaps nothing */
    TAKES_TEXT,
    TAKES_NAME, /* which needs no quotes, being all there is */
    TAKES_NAME_AND_ANY,
    TAKES_NAME_AND_TEXT,
} Shape;

struct Command {
    const char *name;
    gboolean (*run)(Call *call);
    Shape shape;
    const char *arguments, *help;
    int variant;           /* for commands that share a function */
    gboolean names_absent; /* its NAME may be a known player who is not here */
};

/* Returns TRUE. */
gboolean call_reply(Call *call, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Returns FALSE. */
gboolean call_fail_usage(const Call *call);

const Player *call_resolve_rest(Call *call, const GPtrArray *players);

/* "on" or "off"; with neither, the opposite of how it is. */
gboolean call_read_switch(const Call *call, gboolean now, gboolean *wanted);

/* commands-games.c */
gboolean command_challenge(Call *call);
gboolean command_rematch(Call *call);
gboolean command_open(Call *call);
gboolean command_cancel(Call *call);
gboolean command_move(Call *call);
gboolean command_deed(Call *call);
gboolean command_answer(Call *call);
gboolean command_join(Call *call);
gboolean command_resume(Call *call);
gboolean command_watch(Call *call);
gboolean command_unwatch(Call *call);
gboolean command_keep(Call *call);
gboolean command_claim(Call *call);
gboolean command_local(Call *call);
gboolean command_restart(Call *call);
gboolean command_close(Call *call);

/* commands-player.c */
gboolean command_name(Call *call);
gboolean command_player(Call *call);
gboolean command_clear(Call *call);

/* commands-strangers.c */
gboolean command_admit(Call *call);
gboolean command_subnets(Call *call);

/* tournaments/commands.c */
gboolean command_tournament(Call *call);

/* commands-computer.c */
gboolean command_computer(Call *call);
gboolean command_engine(Call *call);
gboolean command_hint(Call *call);
gboolean command_play_on(Call *call);
gboolean command_review(Call *call);
gboolean command_retry(Call *call);
gboolean command_dots(Call *call);
