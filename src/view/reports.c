#include "src/view/reports.h"

#include "src/command/call.h"
#include "src/view/chat/chat.h"
#include "src/view/invite/text.h"
#include "src/view/lobby/lobby-reports.h"
#include "src/view/network/network.h"
#include "src/view/tournament/replies.h"

static const struct {
    const char *command;
    const char *(*word)(Pool *pool, const Call *call);
} reports[] = {
    {"guests", guests_report},
    {"guests remove", remove_guest_report},
    {"history", history_report},
    {"network", network_text_report},
    {"player", login_report},
    {"rules", rules_report},
    {"tournament", tournament_list_report},
    {"tournament join", tournament_join_report},
    {"tournament list", tournament_list_report},
    {"tournament pairings", tournament_pairings_report},
    {"tournament result", tournament_ruling_report},
    {"tournament rule", tournament_ruling_report},
    {"tournament standings", tournament_standings_report},
    {"verify", fingerprints_report},
    {"who", who_report},
};

static char *report(const Call *call)
{
    g_autoptr(Pool) pool = pool_new(call->app, call->command->audience);
    for (gsize i = 0; i < G_N_ELEMENTS(reports); i++)
        if (g_str_equal(reports[i].command, call->command->name))
            return g_strdup(reports[i].word(pool, call));
    g_return_val_if_reached(g_strdup(""));
}

void reports_attach(App *app)
{
    call_set_reporter(app, report);
}
