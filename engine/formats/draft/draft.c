#include "engine/formats/draft/draft.h"

#include "engine/formats/draft/validate.h"
#include "engine/formats/memory.h"
#include "engine/formats/moves.h"
#include "engine/formats/packed.h"
#include "engine/rules/opening.h"

#include <glib/gi18n.h>

enum { STRINGS = FIELDS + 6 };

static GString **string_at(Draft *draft, gsize index)
{
    GString **others[STRINGS - FIELDS] = {&draft->score, &draft->sides,      &draft->tags,
                                          &draft->notes, &draft->note_texts, &draft->scratch};
    return index < FIELDS ? &draft->fields[index] : others[index - FIELDS];
}

static void reset(Draft *draft)
{
    for (gsize i = 0; i < STRINGS; i++)
        g_string_truncate(*string_at(draft, i), 0);
    g_clear_pointer(&draft->fault, g_free);
    draft->set_up = draft->skipped = draft->skips_i = draft->unsure = draft->aside = FALSE;
    draft->winner = WINNER_NONE;
    draft->won_by = WON_UNSTATED;
    draft->count = draft->at = 0;
    draft->misread = REFUSAL_NONE;
}

Draft *draft_new(const FileHints *hints, const FileVisitor *visitor)
{
    Draft *draft = g_new0(Draft, 1);
    draft->hints = hints ? *hints : (FileHints){0};
    draft->visitor = visitor;
    draft->start = position_start(&game_reversi, game_reversi.size);
    for (gsize i = 0; i < STRINGS; i++)
        *string_at(draft, i) = g_string_new(NULL);
    reset(draft);
    return draft;
}

void draft_free(Draft *draft)
{
    for (gsize i = 0; i < STRINGS; i++)
        g_string_free(*string_at(draft, i), TRUE);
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

void draft_out_of_memory(Draft *draft)
{
    draft_fail(draft, "%s", _("it does not fit in memory"));
}

gboolean draft_board(Draft *draft, const Game *game, int size)
{
    draft->hints_count |= !game || (size == 0 && game != &game_reversi);
    if (!game && draft->hints.game != &game_reversi)
        game = draft->hints.game;
    draft->guessed = draft->unsure = !game;
    game = game ? game : &game_gomoku;
    if (size == 0)
        size = game != &game_reversi && draft->hints.size ? draft->hints.size : game->size;

    gboolean played = game_has_size(game, size);
    if (!played)
        draft_skip(draft, _("Parlour does not play %s on a board of %d×%d"), _(game->title), size,
                   size);
    draft->start = position_start(game, played ? size : game->size);
    draft->start.opening = &opening_free;
    draft->start.loose_offers = true;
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

static void add_side(Draft *draft, Action action, Colour colour)
{
    gsize count = draft->sides->len / sizeof(SideStep);
    if (count + draft->count >= GAME_TREE_MAX_NODES)
        draft_fail(draft, _("it has more than %d moves"), GAME_TREE_MAX_NODES);
    SideStep *side = draft->fault ? NULL : memory_extend(draft->sides, sizeof *side);
    if (side) {
        *side = (SideStep){draft->at, action_pack(action), (guint8)colour};
        draft->at = FIRST_SIDE_STEP + (StepId)count;
    } else if (!draft->fault) {
        draft_out_of_memory(draft);
    }
}

void draft_add(Draft *draft, Action action, Colour colour)
{
    if (draft->misread != REFUSAL_NONE)
        return;
    if (draft->aside) {
        add_side(draft, action, colour);
    } else if (draft->count == SAVED_MAX_ACTIONS) {
        draft_fail(draft, _("it has more than %d moves"), SAVED_MAX_ACTIONS);
    } else {
        draft->steps[draft->count++] = (Step){action, colour};
        draft->at = draft->count;
    }
}

StepId draft_parent(const Draft *draft, StepId step)
{
    if (step < FIRST_SIDE_STEP)
        return step > 0 ? step - 1 : 0;
    return ((const SideStep *)(gpointer)draft->sides->str)[step - FIRST_SIDE_STEP].parent;
}

void draft_misread(Draft *draft, Span word, Refusal refusal)
{
    if (draft->aside) /* No rules allow this step. */
        draft_add(draft, (Action){ACTION_POINT, POINT_NONE}, COLOUR_NONE);
    if (draft->aside || draft->misread != REFUSAL_NONE)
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

static Refusal parse_without_i(const Position *board, Span word, Action *action)
{
    char letter = g_ascii_tolower(span_peek(word, 0));
    Span digits = {word.at + 1, word.end};
    int number = letter >= 'i' && letter <= 'z' ? span_take_number(&digits) : -1;
    if (number < 0 || !span_is_empty(digits))
        return moves_parse(board, word, action);
    *action = (Action){ACTION_POINT, position_point(board, letter - 'a' - 1, number)};
    return letter == 'i' || action->point == POINT_NONE ? REFUSAL_OFF_BOARD : REFUSAL_NONE;
}

void draft_add_word(Draft *draft, Span word, Colour colour)
{
    Action action;
    Refusal refusal = draft->skips_i ? parse_without_i(&draft->start, word, &action)
                                     : moves_parse(&draft->start, word, &action);
    if (refusal == REFUSAL_NONE)
        draft_add(draft, action, colour);
    else
        draft_misread(draft, word, refusal);
}

static const char *unescape(GString *value, Span text, gboolean escaped)
{
    g_string_truncate(value, 0);
    while (!span_is_empty(text)) {
        gboolean hidden = escaped && *text.at == '\\' && span_length(text) > 1;
        text.at += hidden;
        Span letter = span_take(&text, span_starts(text, "\r\n") ? 2 : 1);
        if (!hidden || (*letter.at != '\r' && *letter.at != '\n'))
            g_string_append_c(value, *letter.at ? *letter.at : ' ');
    }
    return value->str;
}

void draft_set_field(Draft *draft, Field field, Span text, gboolean escaped)
{
    /* Over the limit even if every byte is escaped, so that the cut falls between characters. */
    unescape(draft->fields[field], span_take(&text, 2 * SAVED_MAX_TEXT + 8), escaped);
}

void draft_tag(Draft *draft, const char *name, Span text, gboolean escaped)
{
    if (draft->tags->len + span_length(text) > DRAFT_MAX_TAG_BYTES) {
        draft_fail(draft, "%s", _("its tags are too long"));
        return;
    }
    gsize before = draft->tags->len;
    notes_add(draft->tags, name, unescape(draft->scratch, text, escaped));
    Notes added = draft->tags->str + before;
    Note note;
    notes_next(&added, &note);
    Span value = span_trim(span_of(note.value));
    if (span_is_empty(value) || span_is(value, "?") || span_is(value, "-"))
        g_string_truncate(draft->tags, before);
}

/* Most notes are a figure under a short name, and need no cleaning. `list` has room for it. */
static gboolean add_plain(GString *list, const char *name, Span text)
{
    enum { SHORT = 16 };
    char *to = list->str + list->len;
    int length = 0;
    for (; length < SHORT && g_ascii_isalnum(name[length]); length++)
        *to++ = name[length];
    *to++ = '\0';
    while (!span_is_empty(text) && g_ascii_isprint(*text.at) && *text.at != '\\')
        *to++ = *text.at++;
    *to++ = '\0';
    gboolean plain = length > 0 && !name[length] && span_is_empty(text);
    list->len = plain ? (gsize)(to - list->str) : list->len;
    list->str[list->len] = '\0';
    return plain;
}

void draft_note(Draft *draft, const char *name, Span text, gboolean escaped)
{
    enum { NAME_ROOM = 80 };
    gsize size = span_length(text) + NAME_ROOM;
    if (draft->note_texts->len + size > GAME_TREE_MAX_NOTES)
        draft_fail(draft, "%s", _("its notes are too long"));
    if (draft->fault)
        return;
    StepNote *note = memory_extend(draft->notes, sizeof *note);
    if (!note || !memory_reserve(draft->note_texts, size)) {
        draft_out_of_memory(draft);
        return;
    }
    *note = (StepNote){draft->at, (guint32)draft->note_texts->len};
    if (add_plain(draft->note_texts, name, text))
        return;
    if (memory_reserve(g_string_truncate(draft->scratch, 0), size))
        notes_add(draft->note_texts, name, unescape(draft->scratch, text, escaped));
    else
        draft_out_of_memory(draft);
}

void draft_note_seconds(Draft *draft, gint64 milliseconds)
{
    char seconds[G_ASCII_DTOSTR_BUF_SIZE];
    notes_format_seconds(milliseconds, seconds);
    draft_note(draft, NOTE_SECONDS, span_of(seconds), FALSE);
}

gsize draft_mark_notes(const Draft *draft)
{
    return draft->notes->len / sizeof(StepNote);
}

void draft_move_notes(Draft *draft, gsize mark)
{
    for (; mark < draft_mark_notes(draft); mark++)
        ((StepNote *)(gpointer)draft->notes->str)[mark].step = draft->at;
}

gboolean draft_is_full(const Draft *draft)
{
    return draft->finished > GAMEFILE_MAX_GAMES || (draft->stop && *draft->stop);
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
    g_autoptr(SavedGame) game = draft->fault ? NULL : vet_draft(draft, &problem);
    if (draft->skipped)
        problem.message =
            g_strdup_printf(_("Game %u was skipped: %s."), problem.game, draft->fault);
    else if (draft->fault)
        problem.message =
            g_strdup_printf(_("Game %u cannot be read: %s."), problem.game, draft->fault);

    if (game)
        draft->visitor->game(game, draft->visitor->data);
    else
        draft->visitor->problem(&problem, draft->visitor->data);
    g_free(problem.message);
    reset(draft);
}
