/* Preferences for how the window looks, and how it calls for attention. */
#pragma once

#include "ui/gtk/shell/attention.h"

#define PARLOUR_TYPE_GENERAL_PAGE (general_page_get_type())
G_DECLARE_FINAL_TYPE(GeneralPage, general_page, PARLOUR, GENERAL_PAGE, GtkBox)

GtkWidget *general_page_new(App *app, GSettings *settings, const Attention *attention);
