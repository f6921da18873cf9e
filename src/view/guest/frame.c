#include "src/view/guest/frame.h"

#include "src/view/shell/shell.h"

static json_t *frame_json(GuestCall *call)
{
    json_t *frame = shell_json(shell_view(call->pool));
    json_object_set_new(frame, "page", json_string(call->place->page));
    return frame;
}

const GuestSection guest_frame_section = {"frame", TRUE, .json = frame_json};
