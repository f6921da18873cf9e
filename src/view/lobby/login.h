/* "Who is playing?": the players who share this login, and the questions about them. The pool needs
 * no app, since this is also asked before there is one. */
#pragma once

#include "src/app/roster/player.h"
#include "src/command/commands-player.h"
#include "src/profile/profiles.h"
#include "src/view/card.h"

typedef struct {
    const char *id; /* a request names them by "#" and this */
    const char *name, *detail;
    const char *spoken, *menu_spoken;
    Key key;
    gboolean bot;
    gboolean playing; /* in this app */
    gboolean in_use;  /* by this app or another */
} LoginPlayer;

typedef struct {
    const LoginPlayer *players;
    guint count;
} LoginView;

const LoginView *login_view(Pool *pool);
json_t *login_view_json(const LoginView *view);

/* The local request of those cards' buttons. Its argument is for clear_question. */
#define ASK_TO_CLEAR "who.clear"

/* A card for each player with whom there is stored private chat. */
Cards login_conversations(Pool *pool);

/* Questions, each to be shown with a way to cancel. */
Card clear_question(Pool *pool, const char *player); /* no title if there is no such chat */
Card rename_question(Pool *pool, const char *id);    /* a field gives the last argument */
Card consent_question(Pool *pool, const Consent *consent);

/* What to ask before taking a typed name, which may be the next person's. No title if nothing need
 * be asked, and the one button can be pressed at once. */
Card name_question(Pool *pool, const char *name);

/* For a new backup of that player, without its ending. */
const char *backup_stem(Pool *pool, const char *id);

/* "Last here on 31/12/26", "Playing in another copy of Parlour" */
char *profile_info_describe(const ProfileInfo *info);
