#include "src/app/tournaments/words.h"
#include "src/view/tournament/report-private.h"

#include <glib/gi18n.h>

/* Untranslated: a style sheet. */
static const char style[] =
    ":root{color-scheme:light dark;--page:#f6f5f1;--card:#fff;--ink:#22211f;--soft:#65625b;"
    "--line:#e2dfd7;--accent:#23693f;--won:#dff0e3;--lost:#f9e6e2}\n"
    "@media screen and (prefers-color-scheme:dark){:root{--page:#181817;--card:#242422;"
    "--ink:#eceae5;--soft:#aaa79f;--line:#3b3a37;--accent:#83d1a0;--won:#243f2e;--lost:#452b28}}\n"
    "body{max-width:62rem;margin:0 auto;padding:2rem 1rem;background:var(--page);color:var(--ink);"
    "font:1rem/1.45 system-ui,sans-serif}\n"
    "h1{margin:0;font-size:2.1rem;overflow-wrap:anywhere}\n"
    "h2{margin:2.2rem 0 .6rem;font-size:1.25rem;color:var(--accent);break-after:avoid}\n"
    "p{margin:.25rem 0;color:var(--soft)}\n"
    ".card{overflow-x:auto;background:var(--card);border:1px solid var(--line);"
    "border-radius:.6rem}\n"
    "table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}\n"
    "caption{padding:.6rem .7rem 0;font-weight:700;text-align:start}\n"
    "th,td{padding:.4rem .7rem;text-align:center;white-space:nowrap}\n"
    "thead th{font-size:.85rem;color:var(--soft)}\n"
    "tbody tr{border-top:1px solid var(--line);break-inside:avoid}\n"
    "tbody th{font-weight:500}\n"
    ".name{min-width:6rem;text-align:start;white-space:normal;overflow-wrap:anywhere}\n"
    ".points,.winner{font-weight:700}\n"
    ".cross td{padding:.4rem;border-inline-start:1px solid var(--line)}\n"
    ".won{background:var(--won)}.lost{background:var(--lost)}.self{background:var(--line)}\n"
    ".rounds{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(24rem,100%),1fr));"
    "gap:1rem;align-items:start}\n"
    ".rounds .name{width:42%}small{display:block;color:var(--soft)}\n"
    "@media print{:root{--page:#fff;font-size:10pt}body{max-width:none;padding:0}"
    ".card{overflow:visible}.rounds .card{break-inside:avoid}"
    ".cross{font-size:.8rem}.cross td,.cross th{padding:.2rem;white-space:normal}}\n";

/* Every argument is escaped, so nothing but the format is markup. */
G_GNUC_PRINTF(2, 3) static void add(GString *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(page, markup);
}

static const char *label_of(const Tournament *tournament, int player)
{
    return player == NOBODY ? "" : tournament_entrant(tournament, player)->label;
}

static void add_head(GString *page, const Tournament *tournament)
{
    /* Translators: the code of your language in HTML, such as "de" or "zh-Hans". */
    add(page, "<!DOCTYPE html>\n<html lang=\"%s\" dir=\"%s\">\n", C_("language code", "en"),
        /* Translators: "rtl" if your language is written from right to left, else "ltr". */
        C_("text direction", "ltr"));
    /* Untranslated: markup. */
    add(page,
        "<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" "
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        "<title>%s</title>\n",
        tournament->options.title);
    g_string_append_printf(page, "<style>\n%s</style>\n</head>\n<body>\n", style);
}

static void add_header(GString *page, const Tournament *tournament)
{
    g_autofree char *options = words_of_options(&tournament->options);
    g_autofree char *progress = words_of_progress(tournament);
    g_autofree char *isolated = g_strconcat("\u2068", tournament->organiser_name, "\u2069", NULL);
    g_autofree char *organiser = g_strdup_printf(_("Organised by %s"), isolated);
    g_autoptr(GDateTime) created = g_date_time_new_from_unix_local(tournament->created);
    g_autofree char *date = created ? g_date_time_format(created, " · %F") : NULL;
    add(page, "<h1><bdi>%s</bdi></h1>\n<p>%s · %s</p>\n<p>%s%s</p>\n", tournament->options.title,
        options, progress, organiser, date ? date : "");
}

static const char *class_of_column(int column)
{
    return column == REPORT_NAME ? "name" : column == REPORT_POINTS ? "points" : "";
}

static void add_standings(GString *page, const Tournament *tournament, const GArray *standings)
{
    g_autoptr(GPtrArray) sheet = report_sheet(tournament, standings, standings_format_points);
    char **headings = sheet->pdata[0];
    add(page, "<h2>%s</h2>\n<div class=\"card\"><table>\n<thead><tr>", _("Standings"));
    for (int column = 0; headings[column]; column++)
        add(page, "<th class=\"%s\">%s</th>", class_of_column(column), headings[column]);
    add(page, "</tr></thead>\n<tbody>\n");
    for (guint i = 1; i < sheet->len; i++) {
        char **row = sheet->pdata[i];
        add(page, "<tr>");
        for (int column = 0; row[column]; column++)
            if (column == REPORT_NAME)
                add(page, "<th scope=\"row\" class=\"name\"><bdi>%s</bdi></th>", row[column]);
            else
                add(page, "<td class=\"%s\">%s</td>", class_of_column(column), row[column]);
        add(page, "</tr>\n");
    }
    add(page, "</tbody></table></div>\n");
}

static void add_cell(GString *page, const Tournament *tournament, const Cell *cell, gboolean self)
{
    static const char *const classes[] = {"lost", "", "won"};
    if (!cell->paired) {
        add(page, "<td class=\"%s\"></td>", self ? "self" : "");
        return;
    }
    g_autofree char *text = crosstable_cell_text(tournament, cell);
    g_autofree char *description = crosstable_cell_describe(tournament, cell);
    add(page, "<td class=\"%s\" title=\"%s\">%s</td>",
        cell->paired->basis == BASIS_PENDING ? ""
                                             : classes[paired_game_score(cell->paired, cell->seat)],
        description, text);
}

static void add_crosstable(GString *page, const Tournament *tournament, const GArray *standings)
{
    gboolean square = tournament->options.format == FORMAT_ROUND_ROBIN;
    g_autofree Crosstable *table = crosstable_of(tournament, standings);
    add(page, "<h2>%s</h2>\n<div class=\"card\"><table class=\"cross\">\n", _("Crosstable"));
    add(page, "<thead><tr><th>#</th><th class=\"name\">%s</th>", _("Player"));
    for (guint column = 0; column < table->columns; column++)
        add(page, "<th>%u</th>", column + 1);
    add(page, "<th>%s</th></tr></thead>\n<tbody>\n", C_("standings", "Points"));
    for (guint row = 0; row < table->rows; row++) {
        const Place *place = &g_array_index(standings, Place, row);
        add(page, "<tr><th>%u</th><th scope=\"row\" class=\"name\"><bdi>%s</bdi></th>", row + 1,
            label_of(tournament, place->player));
        for (guint column = 0; column < table->columns; column++)
            add_cell(page, tournament, &table->cells[row * table->columns + column],
                     square && row == column);
        g_autofree char *points = standings_format_points(place->points);
        add(page, "<td class=\"points\">%s</td></tr>\n", points);
    }
    add(page, "</tbody></table></div>\n");
    if (!square)
        add(page, "<p>%s</p>\n", _("Each result has the opponent’s row in brackets."));
}

static void add_side(GString *page, const Tournament *tournament, const PairedGame *paired,
                     Colour seat)
{
    gboolean won = paired->basis != BASIS_PENDING && paired_game_score(paired, seat) == 2;
    add(page, "<td class=\"name%s\"><bdi>%s</bdi></td>", won ? " winner" : "",
        label_of(tournament, paired->pair.players[seat]));
}

/* Returns the number of the game after its last. An arena is all one table. */
static guint add_round(GString *page, const Tournament *tournament, guint number)
{
    gboolean arena = tournament->options.format == FORMAT_ARENA;
    int round = tournament_game(tournament, number)->round;
    g_autofree char *caption = g_strdup_printf(_("Round %d"), round);
    add(page, "<div class=\"card\"><table>");
    if (!arena)
        add(page, "<caption>%s</caption>", caption);
    add(page, "\n<thead><tr><th class=\"name\">%s</th><th>%s</th><th class=\"name\">%s</th></tr>",
        _("Black"), _("Result"), _("White"));
    add(page, "</thead>\n<tbody>\n");
    for (; number < tournament->games->len; number++) {
        const PairedGame *paired = tournament_game(tournament, number);
        if (!arena && paired->round != round)
            break;
        g_autofree char *remark = report_remark(paired);
        add(page, "<tr>");
        add_side(page, tournament, paired, COLOUR_BLACK);
        add(page, "<td>%s<small>%s</small></td>",
            paired->basis == BASIS_BYE ? "" : paired_game_result_text(paired), remark);
        add_side(page, tournament, paired, COLOUR_WHITE);
        add(page, "</tr>\n");
    }
    add(page, "</tbody></table></div>\n");
    return number;
}

char *report_html(const Tournament *tournament, GError **error)
{
    g_autoptr(GArray) standings = standings_of(tournament);
    GString *page = g_string_new(NULL);
    add_head(page, tournament);
    add_header(page, tournament);
    add_standings(page, tournament, standings);
    if (tournament->games->len > 0) {
        add_crosstable(page, tournament, standings);
        add(page, "<h2>%s</h2>\n<div class=\"rounds\">\n", _("Games"));
        for (guint number = 0; number < tournament->games->len;)
            number = add_round(page, tournament, number);
        add(page, "</div>\n");
    }
    add(page, "</body>\n</html>\n");
    return g_string_free(page, FALSE);
}
