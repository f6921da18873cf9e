#include "src/view/play/guide.h"

#include "src/match/match.h"

#include <glib/gi18n.h>

/* Each text comes in two forms: to the player, and about them. */
static void say(GString *text, const char *name, const char *to_you, const char *about)
{
    if (name)
        g_string_append_printf(text, _(about), name);
    else
        g_string_append(text, _(to_you));
}

static void say_where(GString *text, Region region)
{
    g_string_append_c(text, ' ');
    if (region.within == 1)
        g_string_append(text, _("It goes on the centre."));
    else if (region.within)
        g_string_append_printf(text, _("It goes within the central %d×%d."), region.within,
                               region.within);
    else if (region.outside)
        g_string_append_printf(text, _("It goes outside the central %d×%d."), region.outside,
                               region.outside);
    else
        g_string_append(text, _("It may go anywhere."));
}

static void ask_stone(GString *text, const Position *position, const char *name)
{
    if (position->turn == COLOUR_BLACK)
        say(text, name, N_("Place a black stone."), N_("%s places a black stone."));
    else
        say(text, name, N_("Place a white stone."), N_("%s places a white stone."));
    say_where(text, opening_region(position));
}

static void ask_colour(GString *text, const Position *position, const char *name)
{
    unsigned branches = opening_stage(position)->branch_kinds;
    if (branches >> ACTION_ADD2 & 1)
        say(text, name, N_("Choose your colour, or add two stones and let your opponent choose."),
            N_("%s chooses a colour, or adds two stones and hands the choice back."));
    else if (branches)
        say(text, name, N_("Choose your colour, or stay Black and offer ten fifth moves."),
            N_("%s chooses a colour, or stays Black and offers ten fifth moves."));
    else
        say(text, name, N_("Choose your colour."), N_("%s chooses a colour."));

    g_string_append_printf(text, " %s",
                           position->turn == COLOUR_BLACK ? _("Black moves next.")
                                                          : _("White moves next."));
    if (position->offers_due)
        g_string_append_printf(g_string_append_c(text, ' '),
                               ngettext("Black will offer %d fifth move.",
                                        "Black will offer %d fifth moves.", position->offers_due),
                               position->offers_due);
}

static void ask_count(GString *text, const Position *position, const char *name)
{
    say(text, name, N_("Say how many fifth moves Black must offer."),
        N_("%s says how many fifth moves Black must offer."));
    g_string_append_printf(g_string_append_c(text, ' '), _("It may be from 1 to %d."),
                           opening_stage(position)->count);
}

static void ask_offer(GString *text, const Position *position, const char *name)
{
    say(text, name, N_("Offer fifth moves for White to pick from."),
        N_("%s offers fifth moves for White to pick from."));
    g_string_append_printf(g_string_append_c(text, ' '), _("This is number %d of %d."),
                           position->offer_count + 1, position->offers_due);
}

static void ask_pick(GString *text, const Position *position, const char *name)
{
    say(text, name, N_("Pick the offer that becomes Black’s fifth move."),
        N_("%s picks the offer that becomes Black’s fifth move."));
}

char *guide_prompt(const Match *match, Colour viewer)
{
    static void (*const askers[])(GString *, const Position *, const char *) = {
        [PHASE_MOVE] = ask_stone,  [PHASE_CHOOSE] = ask_colour, [PHASE_COUNT] = ask_count,
        [PHASE_OFFER] = ask_offer, [PHASE_PICK] = ask_pick,
    };
    const Position *position = match_position(match);
    Colour actor = position_actor(position);
    const char *name = actor == viewer ? NULL : match_header(match)->names[actor];
    if (match_outcome(match).ending != ENDING_NONE ||
        (!opening_stage(position) && !position->game->moves_again))
        return NULL;

    GString *text = g_string_new(NULL);
    if (opening_stage(position))
        askers[position_phase(position)](text, position, name);
    else if (position->game->moves_again(position) && position->stones > 0)
        say(text, name, N_("Place your second stone."), N_("%s places the second stone."));
    else if (position->stones > 0)
        say(text, name, N_("Place two stones."), N_("%s places two stones."));
    else
        say(text, name, N_("Place one stone to begin."), N_("%s places one stone to begin."));
    return g_string_free(text, FALSE);
}

static void add_choice(GArray *choices, const Position *position, Action action, const char *label)
{
    Choice choice = {action};
    g_strlcpy(choice.label, label, sizeof choice.label);
    if (action.kind == ACTION_CLAIM ? position_may_claim(position)
                                    : position_check(position, action) == REFUSAL_NONE)
        g_array_append_val(choices, choice);
}

GArray *guide_choices(const Position *position)
{
    gboolean black = position_holder(position, position_actor(position)) == COLOUR_BLACK;
    const struct {
        ActionKind kind;
        const char *label;
    } plain[] = {
        {ACTION_STAY, black ? _("Stay Black") : _("Stay White")},
        {ACTION_SWAP, black ? _("Swap to White") : _("Swap to Black")},
        {ACTION_ADD2, _("Add Two Stones")},
        {ACTION_PASS, _("Pass")},
        {ACTION_CLAIM, _("Claim a Foul")},
    };
    GArray *choices = g_array_new(FALSE, FALSE, sizeof(Choice));
    for (gsize i = 0; i < G_N_ELEMENTS(plain); i++)
        add_choice(choices, position, (Action){plain[i].kind, POINT_NONE}, plain[i].label);
    for (int count = 1; count <= MAX_OFFERS; count++) {
        g_autofree char *label =
            position_phase(position) == PHASE_COUNT
                ? g_strdup_printf("%d", count)
                : g_strdup_printf(ngettext("Offer %d Move", "Offer %d Moves", count), count);
        add_choice(choices, position, (Action){ACTION_COUNT, count}, label);
    }
    return choices;
}
