/* Which room we are in. */
#include "src/app/network/network-private.h"
#include "src/common/limits.h"
#include "src/common/textfile.h"
#include "src/link/room.h"

#include <glib/gi18n.h>

static char *read_room_file(const char *path, GError **error)
{
    g_autofree char *text = textfile_read(path, MAX_SETTINGS_FILE, error);
    if (!text)
        return NULL;
    char *passphrase = room_parse_file(text, error);
    if (!passphrase) {
        g_autofree char *shown = g_filename_display_name(path);
        g_prefix_error(error, "%s: ", shown);
    }
    return passphrase;
}

gboolean rooms_choose(Network *network, const char *room_file, GError **error)
{
    g_autoptr(GError) lock = NULL;
    if (room_file && settings_check_unlocked(network->settings, SETTING_ROOM, &lock)) {
        network->passphrase = read_room_file(room_file, error);
        network->passphrase_is_own = TRUE;
        return network->passphrase != NULL;
    }
    if (lock)
        events_tell(network->events, EVENT_ERROR, "%s", lock->message);

    g_autofree char *own = settings_own_text(network->settings, SETTING_ROOM);
    const char *passphrase = own ? own : settings_lab_text(network->settings, SETTING_ROOM);
    if (!passphrase || !*passphrase)
        return TRUE;
    network->passphrase = room_clean_passphrase(passphrase, error);
    network->passphrase_is_own = own != NULL;
    return network->passphrase != NULL;
}

void rooms_on_older(Address *address, gpointer data)
{
    Network *network = data;
    if (!network->passphrase || network->told_of_older_room)
        return;
    g_autofree char *host = address_host_text(address);
    network->told_of_older_room = TRUE;
    events_tell(
        network->events, EVENT_WARNING,
        _("The player at %s is not in your room, and has an older Parlour, to which capital "
          "letters and quotes matter. If you were given the same passphrase, type it "
          "exactly as they did, or ask them to upgrade."),
        host);
}

void rooms_enter(Network *network, const Room *room)
{
    network->room = *room;
    network->moves++;
    g_signal_emit_by_name(network, "leaving-room");
    mesh_restart(network->mesh, room, LOSS_OTHER_ROOM);
    g_signal_emit_by_name(network, "left-room");
    search_again(network);
}

static gboolean check_free(Network *network, GError **error)
{
    gboolean refused = FALSE;
    g_signal_emit_by_name(network, "refuses-room", error, &refused);
    return !refused;
}

gboolean network_may_set_room(Network *network, GError **error)
{
    return check_free(network, error) &&
           settings_check_unlocked(network->settings, SETTING_ROOM, error);
}

gboolean network_set_room(Network *network, const char *passphrase, GError **error)
{
    g_autofree char *clean = passphrase ? room_clean_passphrase(passphrase, error) : NULL;
    if ((passphrase && !clean) || !network_may_set_room(network, error) ||
        !settings_set(network->settings, SETTING_ROOM, clean ? clean : "", error))
        return FALSE;

    network->passphrase_is_own = TRUE;
    network->told_of_older_room = FALSE;
    if (g_strcmp0(clean, network->passphrase) == 0)
        return TRUE;
    g_free(network->passphrase);
    network->passphrase = g_steal_pointer(&clean);

    Room room = room_key(network->passphrase);
    rooms_enter(network, &room);
    return TRUE;
}

gboolean network_in_room(Network *network)
{
    return network->passphrase != NULL;
}

const char *network_passphrase(Network *network)
{
    return network->passphrase_is_own ? network->passphrase : NULL;
}

char *network_invent_passphrase(void)
{
    return room_invent_passphrase();
}
