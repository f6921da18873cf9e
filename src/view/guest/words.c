#include "src/view/guest/words.h"

#include <glib/gi18n.h>

const GuestWord guest_words[] = {
    {"welcome", N_("Come and play")},
    {"invites", N_("%s invites you to play")},
    {"tagline", N_("Reversi, Gomoku and more, with everyone in the room.")},
    {"your_name", N_("Your name")},
    {"join", N_("Join")},
    {"code", N_("Code")},
    {"code_help", N_("The two words on your host’s screen.")},
    {"privacy",
     N_("You play through %s’s computer, which can read your messages and play as you.")},
    {"privacy_plain",
     N_("You play through your host’s computer, which can read your messages and play as you.")},
    {"connecting", N_("Connecting…")},
    {"not_connected", N_("Not connected. Trying again…")},
    {"not_connected_help", N_("Check that you are on the same Wi-Fi as your host. If this lasts, "
                              "scan their code again.")},
    {"wrong_code", N_("That code is not right. Check the two words on your host’s screen.")},
    {"slow_down", N_("There have been too many wrong codes. Wait a moment, and try again.")},
    {"full", N_("There is no room for more guests. Ask your host to make room.")},
    {"shut", N_("The door is shut. Ask your host to invite guests, and try again.")},
    {"old_browser", N_("This browser is too old for Parlour. Update it, or try another.")},
    {"name_needed", N_("Type your name first.")},
    {"name_in_use", N_("Someone here has that name. Choose another.")},
    {"waiting", N_("Ask your host to let you back in")},
    {"your_number",
     N_("That name has played here before. Your host will see this number beside it.")},
    {"other_name", N_("Use Another Name")},
    {"refused", N_("Your host did not let you back in. Choose another name.")},
    {"removed", N_("You are no longer a guest here. To come back, ask your host for the code.")},
    {"other_tab", N_("Parlour is open in another tab")},
    {"use_this_tab", N_("Use This Tab")},
    {"forgotten", N_("You have left, and this browser has forgotten you.")},
    {NULL},
};
