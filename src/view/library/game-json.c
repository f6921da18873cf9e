#include "src/view/library/game-json.h"

#include "engine/rules/opening.h"
#include "src/common/json.h"
#include "src/session/wire.h"

struct GameJson {
    json_t *object, *moves;
    Position board;                   /* empty, and of the last game */
    json_t *points[BOARD_MAX_POINTS]; /* the names of its points, once they are needed */
    GString *line;
};

GameJson *game_json_new(void)
{
    GameJson *self = g_new(GameJson, 1);
    *self = (GameJson){json_object(), json_array(), .line = g_string_new(NULL)};
    return self;
}

static void forget_points(GameJson *self)
{
    for (int point = 0; point < BOARD_MAX_POINTS; point++)
        json_decref(g_steal_pointer(&self->points[point]));
}

void game_json_free(GameJson *self)
{
    forget_points(self);
    json_decref(self->object);
    json_decref(self->moves);
    g_string_free(self->line, TRUE);
    g_free(self);
}

static void set_text(GameJson *self, const char *field, const char *text)
{
    if (!text || !json_text_is(self->object, field, text))
        json_object_set_new_nocheck(self->object, field, text ? json_string(text) : json_null());
}

static json_t *action_json(GameJson *self, Action action)
{
    if (action.kind != ACTION_POINT)
        return json_string(action_token(&self->board, action).text);
    if (!self->points[action.point])
        self->points[action.point] = json_string(action_token(&self->board, action).text);
    return json_incref(self->points[action.point]);
}

static void set_moves(GameJson *self, const SavedGame *game)
{
    if (self->board.game != game->game || self->board.size != game->size) {
        self->board = position_empty(game->game, game->size);
        forget_points(self);
    }
    json_array_clear(self->moves);
    for (guint i = 0; i < game->length; i++)
        json_array_append_new(self->moves, action_json(self, saved_game_action(game, i)));
    json_object_set_nocheck(self->object, "moves", self->moves);
}

static const char *write_game(GameJson *self, const SavedGame *game)
{
    const GameFacts *facts = &game->facts;
    json_object_set_new_nocheck(self->object, "size", json_integer(game->size));
    json_object_set_new_nocheck(self->object, "start",
                                game->setup ? wire_setup(game->setup) : json_null());
    set_text(self, "game", game->game->name);
    set_text(self, "opening", game->opening->name);
    set_text(self, "black", facts->names[COLOUR_BLACK]);
    set_text(self, "white", facts->names[COLOUR_WHITE]);
    set_text(self, "event", facts->event);
    set_text(self, "date", facts->date);
    set_text(self, "winner", facts->winner == WINNER_NONE ? NULL : winner_word(facts->winner));
    set_moves(self, game);

    GString *line = self->line;
    gsize length;
    while ((length = json_dumpb(self->object, line->str, line->allocated_len, 0)) >=
           line->allocated_len)
        g_string_set_size(line, length);
    return g_string_set_size(line, length)->str;
}

const char *game_json_of_file(GameJson *self, const SavedGame *game)
{
    json_object_set_new_nocheck(self->object, "number", json_integer(game->number));
    return write_game(self, game);
}

static const char *source_word(const LibraryGame *game)
{
    if (game->own == COLOUR_NONE)
        return "imported";
    return game->local ? "local" : "network";
}

const char *game_json_of_library(GameJson *self, const LibraryGame *game)
{
    set_text(self, "id", hash_hex(&game->id).text);
    json_object_set_new_nocheck(self->object, "unfinished", json_boolean(game->unfinished));
    set_text(self, "source", source_word(game));
    set_text(self, "own", game->own == COLOUR_NONE ? NULL : colour_word(game->own));
    return write_game(self, game->saved);
}
