/* The sections of a guest's screen, each in the file of its name. */
#pragma once

#include "src/view/guest/section.h"

extern const GuestSection guest_frame_section, guest_lobby_section, guest_terms_section,
    guest_player_section, guest_profile_section, guest_chat_section, guest_tournament_section,
    guest_rules_section;
