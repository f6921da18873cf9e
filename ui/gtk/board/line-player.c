#include "ui/gtk/board/line-player.h"

#include "engine/rules/numbering.h"
#include "ui/gtk/widgets/desktop.h"

#include <glib/gi18n.h>

enum { STEP_MS = 450 };

/* Returns whether more is to come. */
static gboolean step(LinePlayer *self)
{
    Action action = self->result.line[self->played++];
    int number = move_number(&self->last_number, &self->position, action);
    position_apply(&self->position, action);
    if (action_places_stone(action))
        self->numbers[action.point] = (uint16_t)number;
    return self->played < self->result.line_length;
}

static gboolean on_timer(gpointer data)
{
    LinePlayer *self = data;
    gboolean more = step(self);
    self->update(self->view);
    if (more)
        return G_SOURCE_CONTINUE;
    self->timer = 0;
    return G_SOURCE_REMOVE;
}

LinePlayer *line_player_new(gpointer view, UpdateFunc update, const Position *position,
                            const SearchResult *result)
{
    LinePlayer *self = g_new(LinePlayer, 1);
    *self = (LinePlayer){*position, .view = view, .update = update, .result = *result};
    while (step(self) && !desktop_wants_motion())
        ;
    if (self->played < result->line_length)
        self->timer = g_timeout_add(STEP_MS, on_timer, self);
    return self;
}

void line_player_free(LinePlayer *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_free(self);
}

char *line_player_describe(const LinePlayer *self)
{
    GString *text = g_string_new(_("The winning line:"));
    for (int i = 0; i < self->result.line_length; i++) {
        Token token = action_token(&self->position, self->result.line[i]);
        g_string_append_printf(text, " %s", token.text);
    }
    return g_string_free(text, FALSE);
}
