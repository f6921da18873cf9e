#include "engine/formats/draft.h"

#include "engine/formats/moves.h"
#include "engine/formats/vet.h"
#include "engine/rules/opening.h"

#include <glib/gi18n.h>

static void reset(Draft *draft)
{
    for (Field field = 0; field < FIELDS; field++)
        g_string_truncate(draft->fields[field], 0);
    g_clear_pointer(&draft->fault, g_free);
    draft->set_up = draft->skipped = FALSE;
    draft->winner = WINNER_NONE;
    draft->won_by = WON_UNSTATED;
    draft->count = 0;
    draft->misread = REFUSAL_NONE;
}

Draft *draft_new(const FileHints *hints, const FileVisitor *visitor)
{
    Draft *draft = g_new0(Draft, 1);
    draft->hints = hints ? *hints : (FileHints){0};
    draft->visitor = visitor;
    draft->start = position_start(&game_reversi, game_reversi.size);
    for (Field field = 0; field < FIELDS; field++)
        draft->fields[field] = g_string_new(NULL);
    reset(draft);
    return draft;
}

void draft_free(Draft *draft)
{
    for (Field field = 0; field < FIELDS; field++)
        g_string_free(draft->fields[field], TRUE);
    g_free(draft->fault);
    g_free(draft);
}

void draft_fail(Draft *draft, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!draft->fault)
        draft->fault = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

void draft_skip(Draft *draft, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!draft->fault) {
        draft->fault = g_strdup_vprintf(format, arguments);
        draft->skipped = TRUE;
    }
    va_end(arguments);
}

void draft_cut_short(Draft *draft)
{
    draft_fail(draft, "%s", _("its record is cut short"));
}

gboolean draft_board(Draft *draft, const Game *game, int size)
{
    draft->hints_count |= !game || (size == 0 && game != &game_reversi);
    if (!game && draft->hints.game != &game_reversi)
        game = draft->hints.game;
    draft->guessed = !game;
    game = game ? game : &game_gomoku;
    if (size == 0)
        size = game != &game_reversi && draft->hints.size ? draft->hints.size : game->size;

    gboolean played = game_has_size(game, size);
    if (!played)
        draft_skip(draft, _("Parlour does not play %s on a board of %d×%d"), _(game->title), size,
                   size);
    draft->start = position_start(game, played ? size : game->size);
    draft->start.opening = &opening_free;
    return played;
}

gboolean draft_rectangle(Draft *draft, const Game *game, int width, int height)
{
    if (width < 1 || height < 1)
        draft_fail(draft, "%s", _("the size of its board is not a number from 1 up"));
    else if (width != height)
        draft_skip(draft, _("its board of %d×%d is not square"), width, height);
    return draft_board(draft, game, MAX(width, 0)) && !draft->fault;
}

void draft_add(Draft *draft, Action action, Colour colour)
{
    if (draft->misread != REFUSAL_NONE)
        return;
    if (draft->count == SAVED_MAX_ACTIONS)
        draft_fail(draft, _("it has more than %d moves"), SAVED_MAX_ACTIONS);
    else
        draft->steps[draft->count++] = (Step){action, colour};
}

void draft_misread(Draft *draft, Span word, Refusal refusal)
{
    if (draft->misread != REFUSAL_NONE)
        return;
    draft->misread = refusal;
    draft->misread_text = (Token){{0}};
    word = span_take(&word, sizeof draft->misread_text.text - 1);
    for (gsize i = 0; i < span_length(word); i++)
        draft->misread_text.text[i] = g_ascii_isprint(word.at[i]) ? word.at[i] : '?';
}

void draft_add_point(Draft *draft, int column, int row, Colour colour)
{
    int size = draft->start.size;
    if (column >= 0 && column < size && row >= 0 && row < size) {
        draft_add(draft, (Action){ACTION_POINT, row * size + column}, colour);
    } else {
        g_autofree char *place = g_strdup_printf("%d,%d", column + 1, row + 1);
        draft_misread(draft, span_of(place), REFUSAL_OFF_BOARD);
    }
}

void draft_add_word(Draft *draft, Span word, Colour colour)
{
    Action action;
    Refusal refusal = moves_parse(&draft->start, word, &action);
    if (refusal == REFUSAL_NONE)
        draft_add(draft, action, colour);
    else
        draft_misread(draft, word, refusal);
}

void draft_set_field(Draft *draft, Field field, Span text, gboolean escaped)
{
    GString *value = g_string_truncate(draft->fields[field], 0);
    /* Somewhat over the limit, so that the cut falls between two characters. */
    while (!span_is_empty(text) && value->len < SAVED_MAX_TEXT + 8) {
        gboolean hidden = escaped && *text.at == '\\' && span_length(text) > 1;
        text.at += hidden;
        Span letter = span_take(&text, span_starts(text, "\r\n") ? 2 : 1);
        if (!hidden || (*letter.at != '\r' && *letter.at != '\n'))
            g_string_append_c(value, *letter.at ? *letter.at : ' ');
    }
}

gboolean draft_is_full(const Draft *draft)
{
    return draft->finished > GAMEFILE_MAX_GAMES;
}

void draft_finish(Draft *draft)
{
    if (draft_is_full(draft))
        return;
    draft->finished++;
    if (draft_is_full(draft)) {
        reset(draft);
        draft_fail(draft, _("Parlour reads no more than %d games from a file"), GAMEFILE_MAX_GAMES);
    }

    FileProblem problem = {.game = draft->finished, .skipped = draft->skipped};
    g_autoptr(SavedGame) game = NULL;
    if (draft->skipped)
        problem.message =
            g_strdup_printf(_("Game %u was skipped: %s."), problem.game, draft->fault);
    else if (draft->fault)
        problem.message =
            g_strdup_printf(_("Game %u cannot be read: %s."), problem.game, draft->fault);
    else
        game = vet_draft(draft, &problem);

    if (game)
        draft->visitor->game(game, draft->visitor->data);
    else
        draft->visitor->problem(&problem, draft->visitor->data);
    g_free(problem.message);
    reset(draft);
}
