#include "tests/tournament/faults.h"

#include "src/common/limits.h"

int network_random(Network *network, int count)
{
    guint64 bits = network->random += 0x9e3779b97f4a7c15; /* SplitMix64 */
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return (int)((bits ^ bits >> 31) % (guint64)count);
}

static Fault draw_fault(Network *network, gboolean organiser_has_players, Milliseconds horizon)
{
    static const int longest[] = {12000, 70000, 150000, 300000};
    int machines = network->machines;
    Fault fault = {(FaultKind)network_random(network, FAULT_KINDS)};
    fault.machine =
        network_random(network, 3) ? network_random(network, machines) : ORGANISERS_MACHINE;
    int other = (fault.machine + 1 + network_random(network, machines - 1)) % machines;
    fault.others = fault.kind == FAULT_SWITCH ? (guint)network_random(network, 1 << machines) & ~1U
                                              : 1U << other;
    fault.from = network_random(network, (int)horizon);
    fault.until = fault.from + 1 + network_random(network, longest[network_random(network, 4)]);

    gboolean ours = fault.machine == ORGANISERS_MACHINE;
    gboolean may_last = fault.kind == FAULT_PAIR_CUT ? ours && !organiser_has_players
                                                     : !ours && fault.kind < FAULT_PAIR_CUT;
    if (may_last && network_random(network, 3) == 0)
        fault.until = FOR_GOOD;
    return fault;
}

void network_plan(Network *network, int machines, gboolean organiser_has_players,
                  Milliseconds horizon)
{
    network->machines = machines;
    network->fault_count = 1 + network_random(network, MOST_FAULTS);
    for (int i = 0; i < network->fault_count; i++)
        network->faults[i] = draw_fault(network, organiser_has_players, horizon);
    for (int a = 0; a < machines; a++)
        for (int b = 0; b < a; b++)
            network->links[a][b].up = TRUE;
}

static void block(Network *network, guint senders, guint receivers)
{
    for (int machine = 0; machine < network->machines; machine++)
        if (has(senders, machine))
            network->passes[machine] &= ~receivers | 1U << machine;
}

static void apply(Network *network, const Fault *fault)
{
    guint own = 1U << fault->machine;
    guint near = fault->kind == FAULT_SWITCH ? ~fault->others : own;
    guint far = fault->kind < FAULT_PAIR_CUT ? ~own : fault->others;
    if (fault->kind == FAULT_DATE)
        return;
    network->off |= fault->kind == FAULT_OFF ? own : 0;
    network->asleep |= fault->kind == FAULT_ASLEEP ? own : 0;
    network->unplugged |= fault->kind == FAULT_UNPLUGGED ? own : 0;
    network->faulty |= fault->kind < FAULT_PAIR_CUT ? own : 0;
    if (fault->kind != FAULT_DEAF)
        block(network, near, far);
    if (fault->kind != FAULT_MUTE && fault->kind != FAULT_ONE_WAY)
        block(network, far, near);
}

static void expect_change(Network *network, Milliseconds at, Milliseconds now)
{
    if (at > now)
        network->next_change = MIN(network->next_change, at);
}

/* A link needs both directions. It outlives a cut by a time-out, and a mending by a redial. */
static void tend_link(Network *network, int a, int b, Milliseconds now)
{
    SimulatedLink *link = &network->links[a][b];
    gboolean works = has(network->passes[a], b) && has(network->passes[b], a);
    if (works == link->up)
        link->changes_at = 0;
    else if (!link->changes_at)
        link->changes_at =
            now + (works ? network_random(network, REDIAL_LONGEST_MS) : LINK_TIMEOUT_MS);
    if (link->changes_at && link->changes_at <= now)
        *link = (SimulatedLink){works};
    expect_change(network, link->changes_at, now);
    network->linked[a] |= (guint)link->up << b;
    network->linked[b] |= (guint)link->up << a;
}

gboolean network_advance(Network *network, Milliseconds now)
{
    if (now < network->next_change)
        return FALSE;
    network->next_change = FOR_GOOD;
    network->off = network->asleep = network->unplugged = network->faulty = 0;
    for (int machine = 0; machine < network->machines; machine++) {
        network->passes[machine] = (1U << network->machines) - 1;
        network->linked[machine] = 1U << machine;
    }
    for (const Fault *fault = network->faults; fault < network->faults + network->fault_count;
         fault++) {
        if (fault_is_on(fault, now))
            apply(network, fault);
        expect_change(network, fault->from, now);
        expect_change(network, fault->until, now);
    }
    for (int a = 0; a < network->machines; a++)
        for (int b = 0; b < a; b++)
            tend_link(network, a, b, now);
    for (int machine = 0; machine < network->machines; machine++)
        network->sends[machine] = has(network->off | network->asleep, machine)
                                      ? 0
                                      : network->linked[machine] & network->passes[machine];
    return TRUE;
}

void network_mend(Network *network, Milliseconds now)
{
    network->fault_count = 0;
    network->next_change = now;
}
