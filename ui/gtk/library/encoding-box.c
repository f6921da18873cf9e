#include "ui/gtk/library/encoding-box.h"

#include "engine/formats/charset.h"
#include "src/common/encodings.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

enum { PREVIEW_CHARACTERS = 28 };

struct _EncodingBox {
    GtkBox parent;
    GtkComboBoxText *choice;
};

G_DEFINE_FINAL_TYPE(EncodingBox, encoding_box, GTK_TYPE_BOX)

static void on_changed(EncodingBox *self)
{
    g_autofree char *name = g_strdup(gtk_combo_box_get_active_id(GTK_COMBO_BOX(self->choice)));
    if (name)
        g_signal_emit_by_name(self, "chosen", name);
}

/* Only the pieces between a format's brackets that are not plain ASCII tell anything. */
static char *telling_parts(const char *text)
{
    g_auto(GStrv) parts = g_strsplit_set(text, "[]{}()<>\";\r\n", -1);
    g_autoptr(GString) kept = g_string_new(NULL);
    for (char **part = parts; *part; part++)
        if (!g_str_is_ascii(*part))
            g_string_append_printf(kept, "%s%s", kept->len ? ", " : "", *part);
    return text_clean(kept->str);
}

static char *preview(GBytes *sample, const char *name)
{
    gsize size;
    const char *bytes = g_bytes_get_data(sample, &size);
    Decoded decoded;
    if (!charset_decode((Span){bytes, bytes + size}, name, &decoded))
        return g_strdup("");
    g_autofree char *text = g_strndup(decoded.text.at, span_length(decoded.text));
    g_autofree char *clean = telling_parts(text);
    g_free(decoded.converted);
    return g_utf8_substring(clean, 0, MIN(g_utf8_strlen(clean, -1), PREVIEW_CHARACTERS));
}

/* The preview comes last, so that it is what a narrow window cuts short. */
static void add_row(EncodingBox *self, GBytes *sample, const char *name, const char *title)
{
    g_autofree char *text = preview(sample, name);
    g_autofree char *row = title ? g_strdup_printf("%s (%s) · %s", title, name, text)
                                 : g_strdup_printf("%s · %s", name, text);
    gtk_combo_box_text_append(self->choice, name, row);
}

void encoding_box_set(EncodingBox *self, GBytes *sample, const char *chosen)
{
    GtkComboBox *combo = GTK_COMBO_BOX(self->choice);
    gtk_widget_set_visible(GTK_WIDGET(self), sample != NULL);
    if (!sample)
        return;
    g_signal_handlers_block_by_func(combo, on_changed, self);
    gtk_combo_box_text_remove_all(self->choice);
    if (!chosen)
        gtk_combo_box_text_append(self->choice, NULL, _("Choose the one that reads correctly"));
    g_autoptr(GPtrArray) encodings = encodings_by_likelihood(g_get_language_names());
    for (guint i = 0; i < encodings->len; i++) {
        const Encoding *encoding = encodings->pdata[i];
        if (charset_is_known(encoding->name))
            add_row(self, sample, encoding->name, _(encoding->title));
    }
    if (!chosen) {
        gtk_combo_box_set_active(combo, 0);
    } else if (!gtk_combo_box_set_active_id(combo, chosen)) {
        add_row(self, sample, chosen, NULL);
        gtk_combo_box_set_active_id(combo, chosen);
    }
    g_signal_handlers_unblock_by_func(combo, on_changed, self);
}

static void encoding_box_class_init(EncodingBoxClass *klass)
{
    g_signal_new("chosen", PARLOUR_TYPE_ENCODING_BOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void encoding_box_init(EncodingBox *self)
{
    self->choice = g_object_new(GTK_TYPE_COMBO_BOX_TEXT, "visible", TRUE, "focus-on-click", FALSE,
                                "popup-fixed-width", FALSE, NULL);
    g_autoptr(GList) cells = gtk_cell_layout_get_cells(GTK_CELL_LAYOUT(self->choice));
    if (cells)
        g_object_set(cells->data, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    widget_set_spoken_name(self->choice, _("Character set"));
    g_signal_connect_swapped(self->choice, "changed", G_CALLBACK(on_changed), self);
    gtk_box_set_spacing(GTK_BOX(self), 6);
    gtk_container_add(GTK_CONTAINER(self), g_object_new(GTK_TYPE_LABEL, "visible", TRUE, "label",
                                                        _("Character set"), NULL));
    gtk_box_pack_start(GTK_BOX(self), GTK_WIDGET(self->choice), TRUE, TRUE, 0);
}
