#include "ui/gtk/preferences/stored-settings.h"

#include "src/common/error.h"
#include "src/common/program.h"
#include "ui/gtk/widgets/app-id.h"

#include <glib/gi18n.h>

/* The schema that came with this program goes before any other on the machine. */
GSettings *stored_settings_open(GError **error)
{
    g_autofree char *file =
        program_find("data/gschemas.compiled", DATADIR "/glib-2.0/schemas/gschemas.compiled");
    g_autofree char *folder = g_path_get_dirname(file);
    GSettingsSchemaSource *usual = g_settings_schema_source_get_default();
    g_autoptr(GSettingsSchemaSource) own =
        g_settings_schema_source_new_from_directory(folder, usual, FALSE, NULL);
    GSettingsSchemaSource *source = own ? own : usual;
    g_autoptr(GSettingsSchema) schema =
        source ? g_settings_schema_source_lookup(source, APP_ID, TRUE) : NULL;
    if (!schema)
        return fail_null(
            error, _("The schema of its settings is not in %s. Install Parlour again."), folder);
    return g_settings_new_full(schema, NULL, NULL);
}
