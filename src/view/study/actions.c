#include "src/view/study/actions.h"

#include "src/view/study/actions/row.h"

static const Section *const sections[] = {&study_replay_actions, &study_coach_actions,
                                          &study_editor_actions};

/* NULL past the last. */
static const Row *row_at(gsize index)
{
    for (gsize i = 0; i < G_N_ELEMENTS(sections); i++) {
        if (index < sections[i]->count)
            return &sections[i]->rows[index];
        index -= sections[i]->count;
    }
    return NULL;
}

static const Row *find_row(const char *name)
{
    const Row *row;
    for (gsize i = 0; (row = row_at(i)); i++)
        if (g_str_equal(row->action.name, name))
            break;
    return row;
}

gsize study_action_count(void)
{
    gsize count = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(sections); i++)
        count += sections[i]->count;
    return count;
}

const StudyAction *study_action_at(gsize index)
{
    const Row *row = row_at(index);
    return row ? &row->action : NULL;
}

const StudyAction *study_action_find(const char *name)
{
    const Row *row = find_row(name);
    return row ? &row->action : NULL;
}

gboolean study_may(const Study *study, const char *name)
{
    const Row *row = find_row(name);
    return row && (!row->may || row->may(study));
}

gboolean study_do(Study *study, const Request *request, GError **error)
{
    const Row *row = find_row(request->name);
    GError *refusal = NULL;
    Context context = {study, request, &refusal};
    if (study_may(study, request->name) && row->run)
        row->run(&context, row->action.takes_arguments ? number_at(&context, 0) : row->number);
    if (refusal)
        g_propagate_error(error, refusal);
    return !refusal;
}
