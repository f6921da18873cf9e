/* The input goes to each of the small readers of typed text and settings files. */
#include "engine/formats/moves.h"
#include "src/command/arguments.h"
#include "src/common/terms.h"
#include "src/common/text.h"
#include "src/common/textfile.h"
#include "src/link/address.h"
#include "src/link/identity.h"
#include "src/link/room.h"
#include "src/match/header.h"
#include "src/profile/policy.h"
#include "tests/fuzz/fuzz.h"

#include <sodium.h>

/* A header is refused unless cleaning leaves its names alone, so cleaning twice must change
 * nothing. */
static void check_cleaning(const char *raw)
{
    g_autofree char *name = text_force_name(raw), *again = text_force_name(name);
    g_autofree char *skeleton = text_skeleton(name);
    g_assert(g_utf8_validate(skeleton, -1, NULL));
    g_assert(g_str_equal(name, again) && strlen(name) < NAME_CAPACITY);
    for (const char *p = name; *p; p = g_utf8_next_char(p))
        g_assert(!g_unichar_iscntrl(g_utf8_get_char(p)));

    g_autofree char *clean = text_clean(raw), *all = arguments_all(clean);
    g_assert(g_utf8_validate(all, -1, NULL));
}

static void check_terms(const char *raw)
{
    Terms terms, again;
    if (terms_parse(raw, &terms, NULL)) {
        g_autofree char *text = terms_text(&terms);
        g_assert(terms_parse(text, &again, NULL) && terms_equal(&terms, &again));
    }
}

static void read_moves(const char *raw)
{
    g_auto(GStrv) tokens = moves_split(raw);
    for (gsize i = 0; game_at(i); i++) {
        Position position = position_start(game_at(i), game_at(i)->size);
        for (char **token = tokens; *token; token++)
            moves_play(&position, *token);
    }
}

static void read_files(const char *text)
{
    g_auto(Policy) policy = {0};
    Identity identity;
    policy_parse(&policy, text, NULL);
    identity_parse(&identity, text);
    g_free(room_parse_file(text, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_assert(sodium_init() >= 0);
    g_autofree char *raw = g_strndup((const char *)data, size);
    g_autofree char *text = textfile_decode(data, size, NULL);
    g_autoptr(GObject) address = G_OBJECT(address_parse(raw, NULL));
    g_assert(!address || g_network_address_get_port(G_NETWORK_ADDRESS(address)) > 0);
    check_cleaning(raw);
    check_terms(raw);
    read_moves(raw);
    if (text)
        read_files(text);
    return 0;
}
