/* Prints the list in engine/rules/opening-balanced.inc. */
#include "tools/train/reversi-train.h"

#include <stdlib.h>

enum { OPENING_MOVES = 8, OPENINGS_A_LINE = 8, FIRST_SIEVE = 2, SIEVE_STEP = 6 };

/* In units of score. Shallow searches only weed out what the deepest would hardly pass. */
enum { EVEN = 3 * DISC / 2, SIEVE_SLACK = DISC / 2 };

/* The same for all boards that are mirror images of each other. */
static uint64_t shape_of(Discs discs)
{
    uint64_t least = UINT64_MAX;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        Discs image = {0};
        for (int square = 0; square < SQUARES; square++) {
            int place = point_mirrored(8, square, symmetry);
            image.own |= (discs.own >> square & 1) << place;
            image.other |= (discs.other >> square & 1) << place;
        }
        least = MIN(least, hash_of(image));
    }
    return least;
}

/* False if a pass comes into it. */
static bool random_opening(uint64_t *random, Discs *discs, uint32_t *code)
{
    *discs = FIRST_DISCS;
    *code = 0;
    for (int move = 0; move < OPENING_MOVES; move++) {
        uint64_t moves = discs_moves(*discs);
        if (!moves)
            return false;
        int square = random_square(moves, random);
        int choice = bitboard_count(moves & (bitboard_bit(square) - 1));
        if (choice > 0xf)
            return false;
        *code = *code << 4 | (uint32_t)choice;
        *discs = discs_played(*discs, square);
    }
    return discs_moves(*discs) != 0;
}

static bool is_even(Searcher *searcher, Discs discs, int depth)
{
    for (int sieve = FIRST_SIEVE; sieve < depth; sieve += SIEVE_STEP)
        if (abs(think(searcher, discs, &(Plan){.depth = sieve}).score) > EVEN + SIEVE_SLACK)
            return false;
    return abs(think(searcher, discs, &(Plan){.depth = depth}).score) <= EVEN;
}

void print_openings(const Model *model, int count, int depth, uint64_t *random)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Searcher *searcher = open_searcher(model, 24);
    g_print("/* Made by train-reversi; see docs/developers/reversi-engine.md. */\n");
    for (int found = 0; found < count;) {
        Discs discs;
        uint32_t code;
        if (!random_opening(random, &discs, &code))
            continue;
        uint64_t shape = shape_of(discs);
        if (g_hash_table_add(seen, g_memdup2(&shape, sizeof shape)) &&
            is_even(searcher, discs, depth)) {
            found++;
            g_print("0x%08x,%c", code, found % OPENINGS_A_LINE && found < count ? ' ' : '\n');
        }
    }
    searcher_close(searcher);
}
