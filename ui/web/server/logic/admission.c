#include "ui/web/server/logic/admission.h"

#include "src/common/text.h"
#include "ui/web/server/logic/limits.h"

#include <sodium.h>
#include <string.h>

/* What became of a request: the reason for its refusal, or one of these. */
static const char slow[] = "slow";
static const char *const done = NULL;

static gboolean read_tab(const json_t *request, Tab *tab)
{
    const char *language = json_get_text(request, "language");
    return json_get_hex(request, "tab", tab->id, TAB_SIZE) && language &&
           g_regex_match_simple("^[a-z]{2,3}(_[A-Z]{2})?\\z", language, 0, 0) &&
           g_strlcpy(tab->language, language, sizeof tab->language);
}

static const char *check_code(Admission *admission, const Caller *caller, const json_t *request)
{
    Hash proof;
    if (!json_get_hex(request, "proof", &proof, sizeof proof))
        return "malformed";
    if (!admission->code)
        return "shut";
    Hash expected = seal_proof(&caller->seal, admission->code);
    gboolean right = sodium_memcmp(&proof, &expected, sizeof proof) == 0;
    if (!throttle_guess(admission->throttle, caller->address, right, caller->heard_at))
        return slow;
    return right ? done : "code";
}

static const char *start(House *house, Guest *guest, const Caller *caller)
{
    if (guest_is_running(guest))
        return done;
    if (guest->ending || world_now(house->world) < guest->start_after)
        return guest->failures > 2 ? "failed" : slow;
    if (!guest->entry.inside && !house_make_room(house))
        return "full";
    return guest_start(guest, house->host, caller->tab.language) ? done : "failed";
}

static void welcome(Guest *guest, Caller *caller, const Hash *token)
{
    guest_attach(guest, caller);
    g_clear_pointer(&caller->asks_for, g_free);
    caller_set_standing(caller, json_pack("{ss so so*}", "type", "welcome", "mailbox",
                                          json_hex(guest->mailbox->id, sizeof guest->mailbox->id),
                                          "token", token ? json_hex(token, sizeof *token) : NULL));
}

/* It takes the place of any earlier one. */
static gboolean issue_token(Guest *guest, Hash *token)
{
    *token = hash_random();
    guest->entry.token_hash = hash_of(token, sizeof *token);
    return guest_save(guest);
}

/* "Sam 2", so that each can later be readmitted by name. */
static char *free_name(const House *house, const char *wanted)
{
    g_autofree char *stem =
        g_utf8_substring(wanted, 0, MIN(g_utf8_strlen(wanted, -1), MAX_NAME_CHARACTERS - 4));
    char *name = g_strdup(wanted);
    for (int number = 2; house_find_name(house, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", g_strchomp(stem), number);
    }
    return name;
}

static const char *admit_newcomer(House *house, Caller *caller, const char *wanted)
{
    if (!house_make_room(house))
        return "full";
    g_autofree char *name = free_name(house, wanted);
    Guest *guest = house_add(house, name, wanted);
    guest->entry.inside = TRUE;
    Hash token;
    if (!issue_token(guest, &token) || !guest_start(guest, house->host, caller->tab.language)) {
        guest_forget(guest, "failed");
        return "failed";
    }
    welcome(guest, caller, &token);
    return done;
}

static Caller *find_asker(const Admission *admission, const char *number)
{
    for (guint i = 0; i < admission->callers->all->len; i++) {
        Caller *caller = admission->callers->all->pdata[i];
        if (caller->asks_for && g_strcmp0(caller->number, number) == 0)
            return caller;
    }
    return NULL;
}

static void ask_host(const Admission *admission, Caller *caller, const Guest *guest)
{
    /* A tab that asks again, as after a locked screen, keeps its number and its one place. */
    *caller->number = '\0';
    for (guint i = 0; i < admission->callers->all->len; i++) {
        Caller *other = admission->callers->all->pdata[i];
        if (!other->asks_for || memcmp(other->tab.id, caller->tab.id, TAB_SIZE) != 0)
            continue;
        if (g_str_equal(other->asks_for, guest->entry.id))
            memcpy(caller->number, other->number, sizeof caller->number);
        caller_dismiss(other, "again");
    }
    while (!*caller->number || find_asker(admission, caller->number))
        g_snprintf(caller->number, sizeof caller->number, "%u", 1000 + randombytes_uniform(9000));
    caller->asks_for = g_strdup(guest->entry.id);
    caller_set_standing(caller, json_pack("{ss ss}", "type", "asking", "number", caller->number));
}

static const char *on_join(Admission *admission, Caller *caller, const json_t *request)
{
    const char *typed = json_get_text(request, "name");
    if (!typed || !read_tab(request, &caller->tab))
        return "malformed";
    const char *refusal = check_code(admission, caller, request);
    if (refusal)
        return refusal;
    g_autofree char *name = text_to_name(typed, NULL);
    if (!name)
        return "name";
    if (!throttle_admission(admission->throttle, caller->address, caller->heard_at))
        return slow;

    const Guest *earlier = house_find_name(admission->house, name);
    if (!earlier || json_get_flag(request, "someone_else"))
        return admit_newcomer(admission->house, caller, name);
    if (earlier->connected)
        return "taken";
    ask_host(admission, caller, earlier);
    return done;
}

static const char *on_resume(Admission *admission, Caller *caller, const json_t *request)
{
    Hash token;
    if (!json_get_hex(request, "token", &token, sizeof token) || !read_tab(request, &caller->tab))
        return "malformed";
    Guest *guest = house_find_token(admission->house, &token);
    if (!guest)
        return "removed";
    /* An old tab that wakes up by itself must not take the game from the one in use. */
    if (guest->connected && json_get_flag(request, "unattended") &&
        memcmp(guest->caller->tab.id, caller->tab.id, TAB_SIZE) != 0)
        return "elsewhere";
    if (!bucket_take(&guest->commands, RESUME_TOKENS, caller->heard_at))
        return slow;
    const char *refusal = start(admission->house, guest, caller);
    if (!refusal)
        welcome(guest, caller, NULL);
    return refusal;
}

static const char *on_greet(Admission *admission, Caller *caller, const json_t *request)
{
    const char *refusal = check_code(admission, caller, request);
    if (!refusal)
        caller_set_standing(caller, json_pack("{ss ss?}", "type", "host", "name",
                                              json_get_text(admission->house->host, "name")));
    return refusal;
}

void admission_hear(Admission *admission, Caller *caller, Knock knock, const json_t *request)
{
    const char *refusal = done;
    if (caller->asks_for && json_text_is(request, "type", "poll")) {
        caller_hold(caller, knock);
        return;
    }
    if (json_text_is(request, "type", "cancel"))
        caller_dismiss(caller, "again");
    else if (caller->asks_for)
        refusal = done;
    else if (json_text_is(request, "type", "join"))
        refusal = on_join(admission, caller, request);
    else if (json_text_is(request, "type", "resume"))
        refusal = on_resume(admission, caller, request);
    else if (json_text_is(request, "type", "greet"))
        refusal = on_greet(admission, caller, request);

    if (refusal == slow)
        caller_slow_down(caller, knock);
    else if (refusal)
        caller_refuse(caller, knock, refusal);
    else
        caller_respond_standing(caller, knock);
}

void admission_set_code(Admission *admission, const char *code)
{
    g_free(admission->code);
    admission->code = g_strdup(code);
    for (guint i = 0; !code && i < admission->callers->all->len; i++) {
        Caller *caller = admission->callers->all->pdata[i];
        if (caller->asks_for)
            caller_dismiss(caller, "shut");
    }
}

static const char *readmit(House *house, Caller *caller)
{
    Guest *guest = house_find(house, caller->asks_for);
    if (!guest || guest->forgotten)
        return "declined";
    if (guest->connected)
        return "taken";
    const char *refusal = start(house, guest, caller);
    if (refusal)
        return refusal == slow ? "failed" : refusal;

    guest_detach(guest, "removed");
    guest_tell(guest, json_pack("{ss}", "type", "readmitted"));
    guest->entry.readmitted = TRUE;
    Hash token;
    if (!issue_token(guest, &token))
        return "failed";
    welcome(guest, caller, &token);
    return done;
}

void admission_decide(Admission *admission, const char *number, gboolean allow)
{
    Caller *caller = find_asker(admission, number);
    if (!caller)
        return;
    const char *refusal = allow ? readmit(admission->house, caller) : "declined";
    if (refusal)
        caller_dismiss(caller, refusal);
}

json_t *admission_json(const Admission *admission)
{
    json_t *list = json_array();
    for (guint i = 0; i < admission->callers->all->len; i++) {
        const Caller *caller = admission->callers->all->pdata[i];
        const Guest *guest =
            caller->asks_for ? house_find(admission->house, caller->asks_for) : NULL;
        if (guest)
            json_array_append_new(list, json_pack("{ss ss ss}", "id", guest->entry.id, "name",
                                                  guest->entry.name, "number", caller->number));
    }
    return list;
}
