#include "engine/formats/saved.h"

#include "engine/formats/packed.h"
#include "engine/rules/line.h"
#include "engine/rules/opening.h"

#include <string.h>

enum { TEXTS = 4 };

Action saved_game_action(const SavedGame *game, guint index)
{
    return action_unpack(game->packed[index]);
}

Action *saved_game_actions(const SavedGame *game)
{
    Action *actions = g_new(Action, game->length);
    for (guint i = 0; i < game->length; i++)
        actions[i] = saved_game_action(game, i);
    return actions;
}

/* Makes the text fit every format alike, so that whatever is kept can be written and read back. */
static gsize tidy(const char *text, char line[SAVED_MAX_TEXT + 1])
{
    g_autofree char *mended =
        text && !g_utf8_validate(text, -1, NULL) ? g_utf8_make_valid(text, -1) : NULL;
    gsize length = 0;
    for (const char *p = mended ? mended : text; p && *p; p = g_utf8_next_char(p)) {
        gunichar letter = g_utf8_get_char(p);
        if (length + (gsize)g_unichar_to_utf8(letter, NULL) > SAVED_MAX_TEXT)
            break;
        length += (gsize)g_unichar_to_utf8(g_unichar_iscntrl(letter) ? ' ' : letter, line + length);
    }
    line[length] = '\0';
    if (g_str_equal(g_strstrip(line), "?"))
        line[0] = '\0';
    return strlen(line) + 1;
}

/* One block: the fields of `head`, room for its actions, then its set-up, texts and tags. */
static SavedGame *allocate(const SavedGame *head)
{
    const GameFacts *facts = &head->facts;
    const char *given[TEXTS] = {facts->names[0], facts->names[1], facts->event, facts->date};
    char lines[TEXTS][SAVED_MAX_TEXT + 1];
    gsize setup_at = sizeof *head + head->length * sizeof *head->packed;
    setup_at += -setup_at % G_ALIGNOF(Position);
    gsize texts_at = setup_at + (head->setup ? sizeof *head->setup : 0), size = texts_at;
    for (int i = 0; i < TEXTS; i++)
        size += tidy(given[i], lines[i]);

    gsize tags = notes_size(facts->tags);
    char *block = g_malloc(size + (tags ? tags + 1 : 0)), *next = block + texts_at;
    SavedGame *game = memcpy(block, head, sizeof *head);
    if (head->setup)
        game->setup = memcpy(block + setup_at, head->setup, sizeof *head->setup);
    const char **kept[TEXTS] = {&game->facts.names[0], &game->facts.names[1], &game->facts.event,
                                &game->facts.date};
    for (int i = 0; i < TEXTS; i++) {
        *kept[i] = next;
        next = g_stpcpy(next, lines[i]) + 1;
    }
    game->facts.tags = tags ? memcpy(next, facts->tags, tags + 1) : NULL;
    game->tree = head->tree ? game_tree_ref(head->tree) : NULL;
    return game;
}

static gboolean is_usual(const Position *start)
{
    Position usual = position_start(start->game, start->size);
    return start->turn == usual.turn && !start->captures[0] && !start->captures[1] &&
           memcmp(start->cells, usual.cells, sizeof usual.cells) == 0;
}

/* Keeps only what a file can say of a position. */
static Position as_setup(const Position *start)
{
    Position setup = position_empty(start->game, start->size);
    memcpy(setup.cells, start->cells, sizeof setup.cells);
    memcpy(setup.captures, start->captures, sizeof setup.captures);
    setup.turn = start->turn;
    setup.claim_fouls = start->claim_fouls;
    position_judge(&setup);
    return setup;
}

SavedGame *saved_game_played(const Position *start, const Action *actions, guint length,
                             const GameFacts *facts, Winner on_board)
{
    SavedGame head = {
        .game = start->game,
        /* Moves that an opening dictated are, once played, like any others. */
        .opening = start->opening->dictate ? &opening_free : start->opening,
        .facts = facts ? *facts : (GameFacts){.winner = WINNER_NONE},
        .size = start->size,
        .claim_fouls = start->claim_fouls,
        .number = 1,
        .length = length,
    };
    Position setup;
    if (!is_usual(start)) {
        setup = as_setup(start);
        head.setup = &setup;
        head.opening = setup.opening;
    }
    SavedGame *game = allocate(&head);
    for (guint i = 0; i < length; i++)
        game->packed[i] = action_pack(actions[i]);

    if (on_board != WINNER_NONE)
        game->facts.winner = on_board;
    if (on_board != WINNER_NONE || game->facts.winner > WINNER_WHITE)
        game->facts.won_by = WON_UNSTATED;
    return game;
}

SavedGame *saved_game_new(const Position *start, const Action *actions, guint length,
                          const GameFacts *facts)
{
    g_autoptr(SavedGame) unjudged = saved_game_played(start, actions, length, NULL, WINNER_NONE);
    return saved_game_played(start, actions, length, facts,
                             saved_game_position(unjudged, length).winner);
}

SavedGame *saved_game_copy(const SavedGame *game)
{
    SavedGame *copy = allocate(game);
    memcpy(copy->packed, game->packed, game->length * sizeof *game->packed);
    return copy;
}

void saved_game_free(SavedGame *game)
{
    if (game)
        game_tree_unref(game->tree);
    g_free(game);
}

Position saved_game_position(const SavedGame *game, guint ply)
{
    Position start = game->setup ? *game->setup : position_start(game->game, game->size);
    start.opening = game->opening;
    start.claim_fouls = game->claim_fouls;
    start.loose_offers = true;

    Line line;
    line_start(&line, &start);
    for (guint i = 0; i < MIN(ply, game->length); i++)
        line_replay(&line, saved_game_action(game, i));
    return *line_position(&line);
}

GameTree *saved_game_tree(const SavedGame *game)
{
    if (game->tree)
        return game_tree_copy(game->tree);
    Position start = saved_game_position(game, 0);
    GameTree *tree = game_tree_new(&start);
    Line line;
    line_start(&line, &start);
    NodeId node = NODE_ROOT;
    for (guint i = 0; i < game->length; i++) {
        Action action = saved_game_action(game, i);
        node = game_tree_attach(tree, node, action, line.position.turn);
        line_replay(&line, action);
    }
    game_tree_set_end(tree, node);
    return tree;
}

static SavedGame *remake(const SavedGame *game, const Action *actions, guint length,
                         const GameFacts *facts)
{
    Position start = saved_game_position(game, 0);
    SavedGame *remade = saved_game_new(&start, actions, length, facts);
    remade->number = game->number;
    return remade;
}

SavedGame *saved_game_with_tree(const SavedGame *game, const GameTree *tree)
{
    GameFacts facts = game->facts;
    if (saved_game_position(game, game->length).winner != WINNER_NONE)
        facts.winner = WINNER_NONE;
    NodeId end = game_tree_end(tree);
    g_autofree Action *actions = game_tree_actions(tree, end);
    SavedGame *edited = remake(game, actions, game_tree_ply(tree, end), &facts);
    edited->tree = game_tree_is_bare(tree) ? NULL : game_tree_copy(tree);
    return edited;
}

SavedGame *saved_game_with_facts(const SavedGame *game, const GameFacts *facts)
{
    g_autofree Action *actions = saved_game_actions(game);
    SavedGame *edited = remake(game, actions, game->length, facts);
    edited->tree = game->tree ? game_tree_ref(game->tree) : NULL;
    return edited;
}
