/* The buttons and the slider that move along a study's line. */
#pragma once

#include "ui/gtk/study/action-button.h"

#define PARLOUR_TYPE_STEP_BAR (step_bar_get_type())
G_DECLARE_FINAL_TYPE(StepBar, step_bar, PARLOUR, STEP_BAR, GtkBox)

StepBar *step_bar_new(void);
void step_bar_update(StepBar *self, const StepsView *view);
