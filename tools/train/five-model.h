/* The network of engine/search/five/network.h in floating point, with its gradients. */
#pragma once

#include "engine/search/five/network.h"

typedef struct Model Model;

/* What a position should give. */
typedef struct {
    float chance;
    int cell; /* the best move; CELL_NONE if there is nothing to learn about moves */
} Lesson;

/* Sums of cross-entropies, and how many lessons each covers. */
typedef struct {
    double value, policy;
    int values, policies;
} Loss;

/* Starts from `file`, or from random weights if that is NULL. Free it with g_free. */
Model *model_new(const WeightsFile *file);
void model_save(const Model *model, WeightsFile *file);
const ShapeTables *model_shapes(const Model *model, Rule rule);

/* Adds to `loss`, and if it `learns`, to the gradients. */
void model_study(Model *model, const Board *board, Lesson lesson, bool learns, Loss *loss);

/* One step of Adam, which uses up the gradients. */
void model_step(Model *model, float rate);
