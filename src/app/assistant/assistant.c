#include "src/app/assistant/assistant-private.h"

static void on_results_changed(Assistant *self)
{
    g_clear_pointer(&self->adjourned, g_array_unref);
    if (games_is_playing(self->games))
        reviews_stop(self);
}

Assistant *assistant_new(Events *events, Settings *settings, Games *games)
{
    Assistant *self = g_new(Assistant, 1);
    *self = (Assistant){events, settings, games};
    g_signal_connect_swapped(games, "stepped", G_CALLBACK(hint_drop_if_stale), self);
    g_signal_connect_swapped(games, "results-changed", G_CALLBACK(on_results_changed), self);
    return self;
}

void assistant_stop(Assistant *self)
{
    hint_drop(self);
    reviews_stop(self);
}

void assistant_free(Assistant *self)
{
    g_signal_handlers_disconnect_by_data(self->games, self);
    assistant_stop(self);
    g_clear_pointer(&self->adjourned, g_array_unref);
    g_free(self);
}
