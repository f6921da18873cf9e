#include "src/view/terms-json.h"

json_t *terms_options_json(const Terms *terms)
{
    g_autofree char *text = terms_text(terms);
    g_auto(GStrv) words = g_strsplit_set(text, " =", -1);
    json_t *options = json_object();
    for (char **word = words + 1; *word; word += 2)
        json_object_set_new(options, word[0], json_string(word[1]));
    return options;
}
