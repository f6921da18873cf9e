/* What the page says before it has a player to word things. */
#include "ui/web/server/words.h"

#include <glib/gi18n.h>

const Word page_words[] = {
    {"welcome", N_("Come and play")},
    {"invites", N_("%s invites you to play")},
    {"tagline", N_("Reversi, Gomoku and more, with everyone in the room.")},
    {"yourName", N_("Your name")},
    {"join", N_("Join")},
    {"code", N_("Code")},
    {"codeHelp", N_("The two words on your host’s screen.")},
    {"privacy",
     N_("You play through your host’s computer, which can read your messages and play as you.")},
    {"cancel", N_("Cancel")},
    {"someoneElse", N_("I Am Someone Else")},
    {"useThisTab", N_("Use This Tab")},
    {NULL, NULL},
};
