#include "src/view/study/sheet.h"

#include "src/ai/review/words.h"
#include "src/common/text.h"
#include "src/view/study/coach.h"
#include "src/view/study/outline.h"
#include "src/view/study/replay-cursor.h"
#include "src/view/study/words.h"

#include <glib/gi18n.h>

enum { PREVIEW_ACTIONS = 6, PREVIEW_BYTES = 200 /* of a comment */ };

/* A puzzle's answer may well be in them. */
static gboolean hides_notes(const Study *study)
{
    return coach_status(study).puzzles->stage != PUZZLES_OFF;
}

Hash sheet_stamp(const Study *study)
{
    const SavedGame *line = replay_cursor_line(study_cursor(study));
    const guint counts[] = {study_serial(study), study_cursor(study)->edits,
                            coach_review(study) ? coach_status(study).reviews : 0,
                            (guint)hides_notes(study)};
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_byte_array_append(bytes, (const guint8 *)counts, sizeof counts);
    if (line->length > 0)
        g_byte_array_append(bytes, (const guint8 *)line->packed,
                            line->length * (guint)sizeof *line->packed);
    return hash_of(bytes->data, bytes->len);
}

static char *preview_after(const ReplayCursor *cursor, NodeId node)
{
    GString *text = g_string_new(NULL);
    node = game_tree_child(cursor->tree, node);
    for (int i = 0; i < PREVIEW_ACTIONS && node != NODE_NONE; i++) {
        g_string_append_printf(
            text, "%s%s", i ? " " : "",
            action_token(&cursor->position, game_tree_action(cursor->tree, node)).text);
        node = game_tree_child(cursor->tree, node);
    }
    return g_string_free(g_string_append(text, node == NODE_NONE ? "" : " …"), FALSE);
}

static char *start_of(const char *comment)
{
    g_autofree char *start = g_strdelimit(g_strndup(comment, PREVIEW_BYTES), "\n\t", ' ');
    return text_clean(start);
}

/* A turn's verdict stands at its last stone. */
static const Judgement *fault_of(const Review *review, const OutlineRow *row)
{
    if (!review || !row->main || row->ply == 0)
        return NULL;
    guint start = review_turn_start(review, row->ply - 1);
    const Judgement *judgement = &review->judgements[start];
    return start + (guint)judgement->span == row->ply && judgement_is_fault(judgement) ? judgement
                                                                                       : NULL;
}

static const char *describe_outlook(Pool *pool, const Outlook *outlook)
{
    g_autofree char *lead = outlook_lead(outlook);
    if (outlook->exact)
        return pool_printf(pool, AS_WRITTEN("%s"), lead);
    return pool_printf(pool, AS_WRITTEN("%s%s%d%%"), outlook->counted ? lead : "",
                       outlook->counted ? "\u2002" : "", outlook_percent(outlook));
}

static SheetRow describe_row(Pool *pool, const Study *study, const OutlineRow *from)
{
    const Review *review = coach_review(study);
    const Judgement *fault = fault_of(review, from);
    gboolean start = from->ply == 0, hidden = hides_notes(study), kept = from->node != NODE_NONE;
    Notes notes = kept && !hidden ? game_tree_notes(study_cursor(study)->tree, from->node) : NULL;
    const char *comment = notes_find(notes, NOTE_COMMENT);
    SheetRow row = {
        .ply = from->ply,
        .depth = from->depth,
        .number = from->number,
        .mover = start ? C_("position", "Start") : colour_title(from->colour),
        .move = start                    ? ""
                : from->folded && hidden ? "…"
                                         : pool_text(pool, from->title),
        .opens = from->opens,
        .folded = from->folded,
        .kept = kept,
        .on_line = from->on_line,
        .sign = fault   ? fault_sign(fault)
                : start ? NULL
                        : notes_sign(notes),
    };
    if (from->folded && !hidden)
        row.preview = pool_take(pool, preview_after(study_cursor(study), from->node));
    else if (comment)
        row.comment = pool_take(pool, start_of(comment));
    else if (fault)
        row.verdict = fault_title(fault);

    if (!start && !review) {
        row.value = pool_take(pool, notes_time(notes));
    } else if (!start && from->main) {
        row.value = describe_outlook(pool, &review->outlooks[from->ply]);
        row.exact = review->outlooks[from->ply].exact;
    }
    return row;
}

const Sheet *sheet_view(Pool *pool, const Study *study)
{
    const Review *review = coach_review(study);
    g_autoptr(GArray) outline = outline_of(study_cursor(study));
    SheetRow *rows = pool_zeros(pool, SheetRow, outline->len);
    Sheet *sheet = pool_zeros(pool, Sheet, 1);
    *sheet = (Sheet){rows, outline->len, .has_leads = review && review->outlooks[0].counted};
    for (guint i = 0; i < outline->len; i++) {
        rows[i] = describe_row(pool, study, &g_array_index(outline, OutlineRow, i));
        sheet->has_values |= rows[i].value != NULL;
    }
    return sheet;
}

guint sheet_row_at(const Sheet *sheet, guint ply)
{
    guint index = sheet->count - 1;
    while (index > 0 && !(sheet->rows[index].on_line && sheet->rows[index].ply == ply))
        index--;
    return index;
}

json_t *sheet_json(const Sheet *sheet)
{
    json_t *rows = json_array();
    for (const SheetRow *row = sheet->rows; row < sheet->rows + sheet->count; row++)
        json_array_append_new(
            rows, json_pack("{si si si ss ss sb sb sb sb ss? ss? ss? ss? ss? sb}", "ply",
                            (int)row->ply, "depth", row->depth, "number", row->number, "mover",
                            row->mover, "move", row->move, "opens", row->opens, "folded",
                            row->folded, "kept", row->kept, "on_line", row->on_line, "sign",
                            row->sign, "preview", row->preview, "comment", row->comment, "verdict",
                            row->verdict, "value", row->value, "exact", row->exact));
    return rows;
}
