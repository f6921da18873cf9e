/* The sections of a guest's screen that show a board. */
#pragma once

#include "src/view/guest/section.h"

/* The clocks are apart, since they differ in every snapshot and the board is large. */
extern const GuestSection guest_play_section, guest_clocks_section, guest_past_games_section;
