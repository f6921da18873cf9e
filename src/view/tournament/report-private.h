/* What the files that write reports ask of each other. */
#pragma once

#include "src/tournament/standings.h"
#include "src/view/tournament/report.h"
#include "src/view/tournament/words.h"

/* The standings as rows of plain text, under a row of headings. */
typedef enum { REPORT_RANK, REPORT_NAME, REPORT_POINTS } ReportColumn;

/* Of GStrv. `format_points` writes the points and the tie-breaks. */
GPtrArray *report_sheet(const Tournament *tournament, const GArray *standings,
                        char *(*format_points)(double points));

/* A word for a result that was not played for: "Bye", "Forfeit", "Ruling". Else "". */
char *report_remark(const PairedGame *paired);

char *report_html(const Tournament *tournament, GError **error);
