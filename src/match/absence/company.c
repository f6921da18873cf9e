#include "src/match/absence/company.h"

#include "src/common/limits.h"

/* Links that are cut at one moment were last heard up to an idle ping apart, and time out on a
 * tick. */
enum { ONE_MOMENT_MS = PING_IDLE_MS + 3000 };

void company_lose(Company *company, guint64 machine, gboolean to_silence, gboolean alone,
                  Milliseconds now)
{
    if (!to_silence)
        return;
    if (machine != company->last_lost)
        company->other_at = company->lost_at;
    company->last_lost = machine;
    company->lost_at = now;
    company->cut_off = alone && company->other_at && now - company->other_at <= ONE_MOMENT_MS;
}

void company_meet(Company *company)
{
    company->cut_off = FALSE;
}

void company_follow_browsers(Company *company, const Browsers *before, const Browsers *after,
                             gboolean no_links, Milliseconds now)
{
    if (after->heard > 0)
        company_meet(company);
    /* Any number will do for the machine, if it is not the last one's. */
    for (guint i = before->silent; i < after->silent; i++)
        company_lose(company, company->last_lost + 1, TRUE, no_links && after->heard == 0, now);
}
