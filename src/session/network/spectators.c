#include "src/session/network/spectators.h"

#include "src/session/wire.h"

typedef struct {
    Key key;
    SendCursor cursor;
} Spectator;

struct Spectators {
    Mesh *mesh;
    const Session *session;
    GArray *all; /* of Spectator */
};

Spectators *spectators_new(Mesh *mesh, const Session *session)
{
    Spectators *spectators = g_new(Spectators, 1);
    *spectators = (Spectators){mesh, session, g_array_new(FALSE, FALSE, sizeof(Spectator))};
    return spectators;
}

void spectators_free(Spectators *spectators)
{
    g_array_unref(spectators->all);
    g_free(spectators);
}

static Spectator *spectator_at(const Spectators *spectators, guint index)
{
    return &g_array_index(spectators->all, Spectator, index);
}

void spectators_remove(Spectators *spectators, const Key *key)
{
    for (guint i = 0; i < spectators->all->len; i++) {
        if (key_equal(&spectator_at(spectators, i)->key, key)) {
            g_array_remove_index_fast(spectators->all, i);
            return;
        }
    }
}

void spectators_send_entries(Spectators *spectators)
{
    const Match *match = session_match(spectators->session);
    for (guint i = 0; i < spectators->all->len; i++) {
        Spectator *spectator = spectator_at(spectators, i);
        for (const Entry *entry; (entry = send_cursor_next(&spectator->cursor, match));) {
            g_autoptr(json_t) message = wire_entry_message(entry);
            mesh_send(spectators->mesh, &spectator->key, message);
        }
    }
}

static void send_waiting(Spectators *spectators, const Key *key)
{
    const Session *session = spectators->session;
    const Match *match = session_match(session);
    Colour mover = position_actor(match_position(match));
    Milliseconds used = match_time_left(match, mover) - session_time_left(session, mover);
    gboolean away = session_seat_is_away(session, colour_other(session_seat(session)));
    g_autoptr(json_t) message = wire_about("waiting", match_id(match));
    json_object_update_new(message, json_pack("{sb sI}", "away", away, "used", (json_int_t)used));
    mesh_send(spectators->mesh, key, message);
}

void spectators_send_waiting(Spectators *spectators)
{
    for (guint i = 0; i < spectators->all->len; i++)
        send_waiting(spectators, &spectator_at(spectators, i)->key);
}

void spectators_keep_near(Spectators *spectators)
{
    for (guint i = 0; i < spectators->all->len; i++)
        mesh_keep_quick(spectators->mesh, &spectator_at(spectators, i)->key);
}

void spectators_add(Spectators *spectators, const Key *key, const Heads *heads)
{
    const Match *match = session_match(spectators->session);
    g_autoptr(json_t) show = json_pack("{ss}", "type", "show");
    wire_put_opening(show, match);
    wire_put_heads(show, match);
    mesh_send(spectators->mesh, key, show);

    Spectator spectator = {*key};
    send_cursor_open(&spectator.cursor, match, heads);
    spectators_remove(spectators, key);
    g_array_append_val(spectators->all, spectator);
    spectators_send_entries(spectators);
    send_waiting(spectators, key);
}

void spectators_dismiss(Spectators *spectators)
{
    g_autoptr(json_t) message = wire_about("unwatch", match_id(session_match(spectators->session)));
    for (guint i = 0; i < spectators->all->len; i++)
        mesh_send(spectators->mesh, &spectator_at(spectators, i)->key, message);
    g_array_set_size(spectators->all, 0);
}
