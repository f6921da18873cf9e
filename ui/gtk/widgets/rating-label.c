#include "ui/gtk/widgets/rating-label.h"

void label_set_rating(GtkLabel *label, Rating rating)
{
    g_autofree char *text = rating_text(rating);
    g_autofree char *meaning = rating_describe(rating);
    label_show(label, text);
    widget_set_tooltip(label, meaning);
    if (meaning)
        widget_set_spoken_name(label, meaning);
}

void label_set_all_ratings(GtkLabel *label, App *app, const Key *key)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    for (size_t i = 0; game_at(i); i++) {
        g_autofree char *line = rating_describe(ratings_find(app->ratings, key, game_at(i)));
        if (line)
            g_string_append_printf(lines, "%s%s", lines->len ? "\n" : "", line);
    }
    label_show(label, lines->str);
}
