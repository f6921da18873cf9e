#include "engine/search/openings.h"

#include "engine/rules/opening.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_TRIED = 40, FINALISTS = 4 };

/* Further than this from even, a side is worth taking. */
static const double clear_lead = 0.04;

/* A choice that lost before is made again only if all others are worse by this much. */
static const double clearly_worse = 0.25;

typedef struct {
    const Engine *engine;
    void *searcher;
    const SearchRequest *request;
    double deadline; /* 0 for none */
    uint64_t random, nodes;
} Thinker;

typedef struct {
    Action action;
    double chance; /* Black's, after it */
    double order;  /* the lowest comes first */
} Option;

typedef struct {
    Option all[MAX_ACTIONS];
    int count;
} Options;

typedef enum { AIM_BLACK, AIM_WHITE, AIM_BALANCE } Aim;

static Position in_free_play(const Position *position)
{
    Position free_play = *position;
    free_play.opening = &opening_free;
    free_play.offers_due = free_play.offer_count = 0;
    return free_play;
}

static bool is_out_of_time(const Thinker *thinker)
{
    return (thinker->deadline > 0 && search_now() > thinker->deadline) ||
           (thinker->request->stop && atomic_load(thinker->request->stop));
}

/* Gives the engine `share` of the time that is left. Returns Black's chance. */
static double consult(Thinker *thinker, const Position *position, double share, int depth,
                      Action *best)
{
    SearchRequest request = {.level = LEVEL_MAX,
                             .depth = depth,
                             .nodes = (uint64_t)ceil((double)thinker->request->nodes * share),
                             .threads = 1,
                             .stop = thinker->request->stop};
    if (thinker->deadline > 0)
        request.seconds = fmax((thinker->deadline - search_now()) * share, 1e-4);
    Position free_play = in_free_play(position);
    SearchResult result;
    thinker->engine->search(thinker->searcher, &free_play, &request, &result);
    thinker->nodes += result.nodes;
    if (best)
        *best = result.action;
    return position->turn == COLOUR_BLACK ? result.chance : 1 - result.chance;
}

/* Full strength goes as deep as its time allows. */
static int depth_of(const Thinker *thinker)
{
    const SearchRequest *request = thinker->request;
    if (request->depth)
        return request->depth;
    return request->level >= LEVEL_MAX && request->seconds > 0 ? SEARCH_MAX_LINE
                                                               : 1 + request->level;
}

static double dislike_of(const Thinker *thinker, Action action)
{
    for (int i = 0; i < thinker->request->avoid_count; i++)
        if (action_equal(thinker->request->avoid[i], action))
            return clearly_worse;
    return 0;
}

static int by_order(const void *a, const void *b)
{
    double first = ((const Option *)a)->order, second = ((const Option *)b)->order;
    return (first > second) - (first < second);
}

/* Judges the first `count` options in `share` of the time, and sorts those that there was time for.
 */
static int rank(Thinker *thinker, const Position *position, Option *options, int count, Aim aim,
                double share, int depth)
{
    int done = 0;
    for (; done < count && (done == 0 || !is_out_of_time(thinker)); done++) {
        Position next = in_free_play(position);
        position_apply(&next, (Action){ACTION_POINT, options[done].action.point});
        double chance = consult(thinker, &next, 1 / (count / share - done), depth, NULL);
        options[done].chance = chance;
        options[done].order = aim == AIM_BALANCE ? fabs(chance - 0.5)
                              : aim == AIM_BLACK ? -chance
                                                 : chance;
        options[done].order += dislike_of(thinker, options[done].action);
    }
    qsort(options, (size_t)done, sizeof *options, by_order);
    return done;
}

static double distance(int size, int a, int b)
{
    return hypot(a % size - b % size, a / size - b / size); /* NOLINT(bugprone-integer-division) */
}

/* The legal actions of one kind: those near the stones first, less surely so the more `spread`. */
static void list_options(Thinker *thinker, const Position *position, ActionKind kind, double spread,
                         Options *options)
{
    int size = position->size;
    options->count = 0;
    for (Action action = {kind, 0}; action.point < size * size; action.point++) {
        if (position_check(position, action) != REFUSAL_NONE)
            continue;
        double sum = position->stones ? 0 : distance(size, action.point, board_centre(size));
        for (int point = 0; point < size * size; point++)
            if (position->cells[point] != COLOUR_NONE)
                sum += distance(size, action.point, point) / position->stones;
        double luck = (double)(search_random(&thinker->random) % 1000) / 1000;
        options->all[options->count++] = (Option){
            action, 0.5, sum + spread * (luck + dislike_of(thinker, action) / clearly_worse)};
    }
    qsort(options->all, (size_t)options->count, sizeof(Option), by_order);
}

/* A glance at many, and then a good look at a few. */
static Option best_option(Thinker *thinker, const Position *position, ActionKind kind, Aim aim)
{
    Options options;
    double spread = aim != AIM_BALANCE ? 0.1 : position->stones ? 5 : 8 * position->size;
    list_options(thinker, position, kind, spread, &options);
    int count = options.count < MOST_TRIED ? options.count : MOST_TRIED;
    count = rank(thinker, position, options.all, count, aim, 0.5, (depth_of(thinker) + 1) / 2);
    if (!is_out_of_time(thinker))
        rank(thinker, position, options.all, count < FINALISTS ? count : FINALISTS, aim, 0.95,
             depth_of(thinker));
    return options.all[0];
}

/* Black's chance with each number of offers, where White picks the worst of Black's best. */
static void weigh_offers(Thinker *thinker, const Position *position, double chances[MAX_OFFERS + 1])
{
    static const Stage offering[] = {{PHASE_OFFER, COLOUR_BLACK}};
    static const Opening only_offers = {.stages = offering};
    Position fifth = in_free_play(position);
    Action fourth;
    if (fifth.turn == COLOUR_WHITE) {
        consult(thinker, &fifth, 0.2, depth_of(thinker), &fourth);
        position_apply(&fifth, fourth);
    }

    Options options;
    list_options(thinker, &fifth, ACTION_POINT, 0.1, &options);
    int count = rank(thinker, &fifth, options.all, MOST_TRIED, AIM_BLACK, 0.95,
                     (depth_of(thinker) + 1) / 2);

    /* Made as real offers, so that mirror images count once. */
    fifth.opening = &only_offers;
    fifth.stage = 0;
    for (int i = 0; i <= MAX_OFFERS; i++)
        chances[i] = options.all[count - 1].chance;
    for (int i = 0; i < count && fifth.offer_count < MAX_OFFERS; i++)
        if (position_apply(&fifth, (Action){ACTION_OFFER, options.all[i].action.point}) ==
            REFUSAL_NONE)
            chances[fifth.offer_count] = options.all[i].chance;
}

/* The next stage of that phase, if no branch is taken; or NULL. */
static const Stage *coming(const Position *position, Phase phase)
{
    for (const Stage *stage = opening_stage(position); !stage->last;)
        if ((++stage)->phase == phase)
            return stage;
    return NULL;
}

static Option place_stone(Thinker *thinker, const Position *position)
{
    const Stage *stage = opening_stage(position);
    bool other_chooses = coming(position, PHASE_CHOOSE);
    if (other_chooses && stage[1].phase == PHASE_MOVE) {
        /* A later stone of ours will even things up, so this one is for variety. */
        Options options;
        list_options(thinker, position, ACTION_POINT, position->stones ? 3 : 12, &options);
        return options.all[0];
    }
    /* White's fourth stone is evened up by the number that follows it. */
    if (other_chooses && !(stage[1].phase == PHASE_COUNT && position->turn == COLOUR_WHITE))
        return best_option(thinker, position, ACTION_POINT, AIM_BALANCE);

    SearchRequest request = *thinker->request;
    request.seconds =
        thinker->deadline > 0 ? fmax(thinker->deadline - search_now(), 1e-4) * 0.6 : 0;
    request.depth = request.seconds > 0 ? request.depth : depth_of(thinker);
    Position free_play = in_free_play(position);
    SearchResult result;
    thinker->engine->search(thinker->searcher, &free_play, &request, &result);
    if (position_check(position, result.action) == REFUSAL_NONE)
        return (Option){result.action,
                        position->turn == COLOUR_BLACK ? result.chance : 1 - result.chance};
    return best_option(thinker, position, ACTION_POINT, (Aim)position->turn);
}

static Option choose_colour(Thinker *thinker, const Position *position)
{
    const Stage *stage = opening_stage(position), *offering = coming(position, PHASE_OFFER);
    double chances[MAX_OFFERS + 1], chance;
    if (stage->branch_kinds >> ACTION_COUNT & 1) {
        /* The other way leads to a stone that we must balance, so it is worth an even game. */
        int offers = position->opening->stages[stage->branch].count;
        weigh_offers(thinker, position, chances);
        if (chances[offers] - dislike_of(thinker, (Action){ACTION_COUNT, offers}) >
            0.5 + clear_lead)
            return (Option){{ACTION_COUNT, offers}, chances[offers]};
        chance = chances[1];
    } else if (offering && !coming(position, PHASE_CHOOSE)) {
        weigh_offers(thinker, position, chances);
        chance = chances[offering->count ? offering->count : position->offers_due];
    } else {
        chance = consult(thinker, position, 0.95, depth_of(thinker) + 2, NULL);
    }

    Action stay = {ACTION_STAY, POINT_NONE}, swap = {ACTION_SWAP, POINT_NONE};
    Action add = {ACTION_ADD2, POINT_NONE};
    double own = stage->actor == COLOUR_BLACK ? chance : 1 - chance;
    double staying = own - dislike_of(thinker, stay),
           swapping = 1 - own - dislike_of(thinker, swap);
    if (stage->branch_kinds >> ACTION_ADD2 & 1 &&
        fmax(staying, swapping) < 0.5 + clear_lead - dislike_of(thinker, add))
        return (Option){add, chance};
    return (Option){staying > swapping ? stay : swap, chance};
}

static Option name_count(Thinker *thinker, const Position *position)
{
    double chances[MAX_OFFERS + 1];
    weigh_offers(thinker, position, chances);
    int best = 1;
    for (int count = 2; count <= opening_stage(position)->count; count++)
        if (fabs(chances[count] - 0.5) + dislike_of(thinker, (Action){ACTION_COUNT, count}) <
            fabs(chances[best] - 0.5) + dislike_of(thinker, (Action){ACTION_COUNT, best}))
            best = count;
    return (Option){{ACTION_COUNT, best}, chances[best]};
}

static Option make_offer(Thinker *thinker, const Position *position)
{
    return best_option(thinker, position, ACTION_OFFER, AIM_BLACK);
}

static Option pick_offer(Thinker *thinker, const Position *position)
{
    return best_option(thinker, position, ACTION_PICK, AIM_WHITE);
}

/* A choice of colour cannot be put right later, so it gets the time of two moves. */
static double seconds_for(const Position *position, const SearchRequest *request)
{
    int moves = position_phase(position) == PHASE_CHOOSE ? 2 : 1;
    return request->usual_seconds > 0 ? fmin(request->usual_seconds * moves, request->seconds)
                                      : request->seconds;
}

void openings_search(const Engine *engine, void *searcher, const Position *position,
                     const SearchRequest *request, SearchResult *result)
{
    static Option (*const ways[])(Thinker *, const Position *) = {
        [PHASE_MOVE] = place_stone, [PHASE_CHOOSE] = choose_colour, [PHASE_COUNT] = name_count,
        [PHASE_OFFER] = make_offer, [PHASE_PICK] = pick_offer,
    };
    Thinker thinker = {engine, searcher, request,
                       .random = request->seed + (uint64_t)position->stones};
    if (request->seconds > 0)
        thinker.deadline = search_now() + seconds_for(position, request) * 0.85;
    Option option = ways[position_phase(position)](&thinker, position);

    Position next = *position;
    position_apply(&next, option.action);
    bool black = position_holder(&next, position_actor(position)) == COLOUR_BLACK;
    *result = (SearchResult){
        .action = option.action,
        .chance = black ? option.chance : 1 - option.chance,
        .proven = WINNER_NONE,
        .nodes = thinker.nodes,
        .line = {option.action},
        .line_length = 1,
    };
}
