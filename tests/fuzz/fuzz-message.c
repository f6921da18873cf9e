/* A whole app, with a peer who has proved its key. The two are joined by a socket pair, and
 * dialling is wrapped away, so nothing here touches a network. Each line of the input is one of:
 *
 *   {...}   a message from the peer, in which $KEY, $MATCH, $HEADER, $SIGNATURES and
 *           $TOURNAMENT are filled in
 *   !       the two start a game
 *   !KTEXT  the peer signs and sends an entry of kind K
 *   ~       the app's next request for a finished game goes out
 *   @{...}  a guest's request
 *   other   what the user types
 */
#include "src/app/app.h"
#include "src/app/games/games.h"
#include "src/app/roster/roster.h"
#include "src/app/tournaments/tournaments.h"
#include "src/command/request-json.h"
#include "src/command/slash.h"
#include "src/common/limits.h"
#include "src/link/mesh.h"
#include "src/link/room.h"
#include "src/session/wire.h"
#include "src/view/reports.h"
#include "tests/fuzz/fuzz.h"
#include "tests/match/table.h"

#include <sodium.h>
#include <sys/socket.h>

void __wrap_dial_add(gpointer dial, Address *address);
void __wrap_dial_add_typed(gpointer dial, GNetworkAddress *typed);
GSocketAddress *__wrap_g_socket_get_local_address(GSocket *socket, GError **error);
GSocketAddress *__wrap_g_socket_get_remote_address(GSocket *socket, GError **error);

void __wrap_dial_add(gpointer dial, Address *address)
{
}

void __wrap_dial_add_typed(gpointer dial, GNetworkAddress *typed)
{
}

GSocketAddress *__wrap_g_socket_get_local_address(GSocket *socket, GError **error)
{
    return g_inet_socket_address_new_from_string("127.0.0.1", 1);
}

GSocketAddress *__wrap_g_socket_get_remote_address(GSocket *socket, GError **error)
{
    return __wrap_g_socket_get_local_address(socket, error);
}

typedef struct {
    App *app;
    const Signer *signer;
    Link *link;
    Match *match; /* the game that "!" starts */
} Rig;

static void settle(void)
{
    while (g_main_context_iteration(NULL, FALSE))
        ;
}

static void ignore_link(Link *link, gpointer data)
{
}

static void ignore_message(Link *link, json_t *message, gpointer data)
{
}

static void check_event(App *app, const Event *event)
{
    g_assert(g_utf8_validate(event->text, -1, NULL) && !strchr(event->text, '\033'));
}

static void send_text(Rig *rig, const char *line)
{
    g_autoptr(json_t) opening = json_object();
    wire_put_opening(opening, rig->match);
    g_autofree char *signatures = json_write(json_object_get(opening, "signatures"), 0);
    g_autoptr(GString) text = g_string_new(line);
    g_string_replace(text, "$KEY", key_hex(&rig->signer->key).text, 0);
    g_string_replace(text, "$MATCH", hash_hex(match_id(rig->match)).text, 0);
    g_string_replace(text, "$HEADER", json_get_text(opening, "header"), 0);
    g_string_replace(text, "$SIGNATURES", signatures, 0);
    if (tournaments_organised(rig->app->tournaments))
        g_string_replace(text, "$TOURNAMENT",
                         hash_hex(&tournaments_organised(rig->app->tournaments)->id).text, 0);

    g_autoptr(json_t) message =
        text->len < MAX_FRAME / 4 ? json_read_object(text->str, text->len, NULL) : NULL;
    if (message)
        link_send(rig->link, message);
}

static void send_entry(Rig *rig, const char *line)
{
    const Session *board = games_session(rig->app->games);
    Entry entry;
    match_draft(board ? session_match(board) : rig->match, BLACK, line[0] & 15, line + 1, &entry,
                NULL);
    entry_sign(&entry, rig->signer);
    g_autoptr(json_t) message = json_pack("{ss so}", "type", "entry", "entry", wire_entry(&entry));
    link_send(rig->link, message);
}

static void run_request(Rig *rig, const char *text)
{
    g_autoptr(json_t) json = json_read_object(text, strlen(text), NULL);
    Request request;
    if (request_from_json(json, &request, NULL))
        command_run(rig->app, AUDIENCE_GUESTS, &request, NULL, NULL);
}

static void run_line(Rig *rig, const char *line)
{
    if (line[0] == '{')
        send_text(rig, line);
    else if (g_str_equal(line, "!"))
        send_text(rig, "{\"type\": \"sync\", \"header\": \"$HEADER\", \"signatures\": $SIGNATURES,"
                       "\"play\": true, \"live\": true,"
                       "\"heads\": {\"entries\": [0, 0], \"claims\": [0, 0],"
                       "\"last\": [\"$KEY\", \"$KEY\"]}}");
    else if (g_str_equal(line, "~"))
        g_usleep(RECOVERY_PAUSE_MS * G_TIME_SPAN_MILLISECOND);
    else if (line[0] == '@')
        run_request(rig, line + 1);
    else if (line[0] == '!')
        send_entry(rig, line + 1);
    else if (!strcasestr(line, "player")) /* /player can write a file */
        slash_input(rig->app, SCOPE_LOBBY, NULL, line, NULL);
    settle();
}

static Link *join_by_socket_pair(App *app, Poller *poller, const Credentials *credentials)
{
    static const LinkHandlers handlers = {ignore_link, ignore_message, ignore_link};
    int ends[2];
    g_assert(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    g_autoptr(GSocket) ours = g_socket_new_from_fd(ends[0], NULL);
    g_autoptr(GSocket) theirs = g_socket_new_from_fd(ends[1], NULL);
    mesh_add_link(network_mesh(app->network), ours, FALSE);
    Link *link = link_new(poller, theirs, credentials, TRUE, &handlers, NULL);
    settle();
    return link;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Identity identity;
    if (sodium_init() == 0) {
        g_setenv("XDG_DATA_HOME", "/dev/null", TRUE); /* so the profile lives in memory */
        identity_generate(&identity);
    }

    g_autoptr(App) app = app_new(&(AppOptions){.discovery = "off"}, NULL);
    reports_attach(app);
    events_open(app->events, NULL);
    g_signal_connect(app, "event", G_CALLBACK(check_event), NULL);
    Credentials credentials = {&identity, {identity.signer.key, .port = 1}, room_key(NULL)};
    g_autoptr(Match) match =
        match_between(&identity.signer, settings_signer(app->settings), "reversi clock=5+0");
    Poller *poller = poller_new();
    Rig rig = {app, &identity.signer, join_by_socket_pair(app, poller, &credentials), match};
    run_line(&rig, "{\"type\": \"use\", \"serial\": 1}");
    run_line(&rig, "{\"type\": \"status\", \"name\": \"Bo\", \"status\": \"free\"}");
    g_assert(roster_player(app->roster, &identity.signer.key));

    g_autofree char *script = g_strndup((const char *)data, size);
    g_auto(GStrv) lines = g_strsplit(script, "\n", 40);
    for (char **line = lines; *line; line++)
        run_line(&rig, *line);
    link_free(rig.link);
    poller_free(poller);
    settle();
    return 0;
}
