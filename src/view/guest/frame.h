/* What surrounds a guest's pages: the tabs, who is playing, and what waits for an answer. */
#pragma once

#include "src/view/guest/section.h"

extern const GuestSection guest_frame_section;
