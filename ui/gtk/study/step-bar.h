/* The buttons and the slider that move along a study's line. */
#pragma once

#include "ui/gtk/study/command-button.h"

#define PARLOUR_TYPE_STEP_BAR (step_bar_get_type())
G_DECLARE_FINAL_TYPE(StepBar, step_bar, PARLOUR, STEP_BAR, GtkBox)

StepBar *step_bar_new(Study *study);
void step_bar_update(StepBar *self);
