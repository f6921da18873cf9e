/* The subcommands of parlour-cli, and what they share. */
#pragma once

#include "engine/rules/position.h"
#include "src/common/json.h"

typedef struct {
    GOptionContext *context;
    char **words; /* from the subcommand's name on; after parsing, the name and what is left */
} Invocation;

#define ANY_OPERANDS G_MAXUINT

/* Adds `entries`, parses, and checks that exactly `operands` words are left. */
gboolean subcommand_parse(Invocation *invocation, const GOptionEntry *entries, guint operands,
                          GError **error);

void print_json_line(const json_t *json);

gboolean run_analyse(Invocation *invocation, GError **error);
gboolean run_convert(Invocation *invocation, GError **error);
gboolean run_delete(Invocation *invocation, GError **error);
gboolean run_duel(Invocation *invocation, GError **error);
gboolean run_engine(Invocation *invocation, GError **error);
gboolean run_export(Invocation *invocation, GError **error);
gboolean run_games(Invocation *invocation, GError **error);
gboolean run_history(Invocation *invocation, GError **error);
gboolean run_import(Invocation *invocation, GError **error);
gboolean run_join(Invocation *invocation, GError **error);
gboolean run_load_profile(Invocation *invocation, GError **error);
gboolean run_players(Invocation *invocation, GError **error);
gboolean run_save_profile(Invocation *invocation, GError **error);
gboolean run_perft(Invocation *invocation, GError **error);
gboolean run_position(Invocation *invocation, GError **error);
gboolean run_record(Invocation *invocation, GError **error);
gboolean run_restore(Invocation *invocation, GError **error);
gboolean run_review(Invocation *invocation, GError **error);
gboolean run_show(Invocation *invocation, GError **error);
gboolean run_solve(Invocation *invocation, GError **error);
gboolean run_tournament(Invocation *invocation, GError **error);
gboolean run_undo_import(Invocation *invocation, GError **error);
gboolean run_verify(Invocation *invocation, GError **error);
