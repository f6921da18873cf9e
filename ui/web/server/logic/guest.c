#include "ui/web/server/logic/guest.h"

#include "src/common/text.h"
#include "ui/web/server/logic/limits.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_SAFE_INTEGER ((G_GINT64_CONSTANT(1) << 53) - 1) /* of JavaScript */

Guest *guest_new(const World *world, const char *folder, BookEntry entry)
{
    Milliseconds now = world_now(world);
    Guest *guest = g_new(Guest, 1);
    *guest = (Guest){
        .world = world,
        .folder = folder,
        .entry = entry,
        .heard_at = now,
        .commands = bucket_full(COMMAND_BURST, COMMANDS_PER_SECOND, now),
        .polls = bucket_full(POLL_BURST, POLLS_PER_SECOND, now),
    };
    return guest;
}

void guest_free(Guest *guest)
{
    if (guest->save_at)
        guest_save(guest);
    guest_detach(guest, "again");
    g_free(guest->entry.name);
    g_free(guest->entry.typed);
    g_free(guest->key);
    g_free(guest);
}

gboolean guest_is_running(const Guest *guest)
{
    return guest->process && !guest->ending;
}

void guest_tell(Guest *guest, json_t *message)
{
    if (guest_is_running(guest))
        guest->world->tell_player(guest->process, message);
    else
        json_decref(message);
}

static void warn(const Guest *guest, const char *cause)
{
    g_autofree char *text = g_strdup_printf(_("Guest %s: %s"), guest->entry.name, cause);
    world_warn(guest->world, text);
}

gboolean guest_save(Guest *guest)
{
    g_autoptr(GError) error = NULL;
    guest->entry.seen = time_unix();
    guest->save_at = 0;
    if (!book_save(guest->folder, &guest->entry, &error))
        warn(guest, error->message);
    return !error;
}

/* The host hears only of the first in a row. */
static void note_failure(Guest *guest, const char *cause)
{
    if (guest->failures++ == 0)
        warn(guest, cause);
    guest->start_after = world_now(guest->world) + PLAYER_RESTART_MS;
}

gboolean guest_start(Guest *guest, json_t *host, const char *language)
{
    g_autoptr(GError) error = NULL;
    guest->process = guest->world->start_player(guest->entry.id, guest->world->data, &error);
    if (!guest->process) {
        note_failure(guest, error->message);
        return FALSE;
    }
    g_autofree char *folder = g_build_filename(guest->folder, guest->entry.id, NULL);
    guest_tell(guest, json_pack("{ss ss ss ss sO? sb}", "type", "start", "folder", folder, "name",
                                guest->entry.name, "language", language, "host", host, "readmitted",
                                guest->entry.readmitted));
    if (guest->entry.renamed)
        guest_tell(guest, json_pack("{ss ss}", "type", "rename", "name", guest->entry.name));
    if (!guest->entry.inside || guest->entry.renamed) {
        guest->entry.inside = TRUE;
        guest->entry.renamed = FALSE;
        guest_save(guest);
    }
    return TRUE;
}

void guest_end_player(Guest *guest, json_t *last)
{
    if (guest_is_running(guest))
        guest->world->end_player(guest->process, last);
    else
        json_decref(last);
    guest->ending = guest->process != NULL;
}

void guest_end(Guest *guest)
{
    guest_detach(guest, "again");
    guest_end_player(guest, NULL);
    guest->entry.inside = FALSE;
    guest_save(guest);
}

static void erase_profile(const Guest *guest)
{
    g_autoptr(GError) error = NULL;
    if (!book_erase_profile(guest->folder, guest->entry.id, &error))
        warn(guest, error->message);
}

void guest_forget(Guest *guest, const char *reason)
{
    guest_detach(guest, reason);
    guest_end_player(guest, json_pack("{ss}", "type", "forget"));
    guest->entry.inside = FALSE;
    guest->forgotten = TRUE;
    guest->save_at = 0;
    g_autoptr(GError) error = NULL;
    if (!book_erase_entry(guest->folder, guest->entry.id, &error))
        warn(guest, error->message);
    if (!guest->process)
        erase_profile(guest);
}

void guest_detach(Guest *guest, const char *reason)
{
    if (guest->caller)
        caller_dismiss(g_steal_pointer(&guest->caller), reason);
    g_clear_pointer(&guest->mailbox, mailbox_free);
    guest->connected = FALSE;
}

void guest_attach(Guest *guest, Caller *caller)
{
    if (guest->caller && memcmp(guest->caller->tab.id, caller->tab.id, TAB_SIZE) == 0) {
        caller_dismiss(guest->caller, "again");
        mailbox_drop_news(guest->mailbox);
    } else {
        guest_detach(guest, "elsewhere");
        guest->mailbox = mailbox_new();
    }
    guest->caller = caller;
    caller->guest = guest;
    guest->refreshing = FALSE;
    guest->connected = TRUE;
    guest->heard_at = caller->heard_at;
}

void guest_poll(Guest *guest, Knock knock, const json_t *request)
{
    Mailbox *mailbox = guest->mailbox;
    mailbox_acknowledge(mailbox, json_get_number(request, "seen", MAX_SAFE_INTEGER));
    int tokens = 1 + (int)MIN(mailbox->size / BYTES_PER_TOKEN, POLL_BURST / 2);
    if (!bucket_take(&guest->polls, tokens, world_now(guest->world))) {
        caller_slow_down(guest->caller, knock);
        return;
    }
    if (mailbox->stale && !guest->refreshing && mailbox->size < MAX_MAILBOX) {
        guest->refreshing = TRUE;
        guest_tell(guest, json_pack("{ss ss}", "type", "refresh", "language",
                                    guest->caller->tab.language));
    }
    caller_hold(guest->caller, knock);
}

void guest_command(Guest *guest, Knock knock, const json_t *request)
{
    json_t *message = json_object_get(request, "message");
    gint64 id = json_get_number(request, "id", MAX_SAFE_INTEGER);
    if (id <= 0 || !json_is_object(message)) {
        caller_refuse(guest->caller, knock, "malformed");
        return;
    }
    if (!bucket_take(&guest->commands, 1, world_now(guest->world)) ||
        guest->unanswered >= MAX_UNANSWERED || guest->mailbox->size >= MAX_MAILBOX) {
        caller_slow_down(guest->caller, knock);
        return;
    }
    if (id > guest->mailbox->last_command) {
        guest->mailbox->last_command = id;
        guest->unanswered++;
        guest_tell(guest, json_pack("{ss sI sO}", "type", "request", "id", (json_int_t)id,
                                    "message", message));
    }
    caller_respond(guest->caller, knock, json_pack("{ss}", "type", "taken"));
}

void guest_deliver(Guest *guest)
{
    if (guest->caller && guest->caller->held.request && guest->mailbox->size > 0) {
        g_autofree char *text = mailbox_text(guest->mailbox);
        caller_release(guest->caller, text);
    }
}

static void on_page(Guest *guest, json_t *line)
{
    gboolean whole = json_get_flag(line, "whole");
    json_t *message = json_object_get(line, "message");
    if (whole)
        guest->refreshing = FALSE;
    if (whole && guest->entry.readmitted) {
        guest->entry.readmitted = FALSE;
        guest_save(guest);
    }
    if (guest->mailbox && json_is_object(message))
        mailbox_add_news(guest->mailbox, message, whole);
}

static void on_answer(Guest *guest, json_t *line)
{
    json_t *message = json_object_get(line, "message");
    guest->unanswered--;
    if (guest->mailbox && json_object_set(message, "id", json_object_get(line, "id")) == 0)
        mailbox_add_answer(guest->mailbox, message);
}

static void on_ready(Guest *guest, json_t *line)
{
    g_free(guest->key);
    guest->key = g_strdup(json_get_text(line, "key"));
    world_tell_host(guest->world, json_pack("{ss ss ss?}", "type", "vouch", "id", guest->entry.id,
                                            "key", guest->key));
}

static void on_status(Guest *guest, json_t *line)
{
    const char *name = json_get_text(line, "name");
    guest->busy = json_get_flag(line, "busy");
    guest->failures = 0;
    if (guest->busy && !guest->entry.played) {
        guest->entry.played = TRUE;
        guest_save(guest);
    }
    if (!name || g_str_equal(name, guest->entry.name))
        return;
    g_free(guest->entry.name);
    guest->entry.name = text_force_name(name);
    if (!guest->save_at)
        guest->save_at = world_now(guest->world) + SAVE_NAME_MS;
}

static void on_refused(Guest *guest, json_t *line)
{
    warn(guest, json_get_text(line, "error"));
}

static void on_failed(Guest *guest, json_t *line)
{
    note_failure(guest, json_get_text(line, "error"));
}

static void on_ended(Guest *guest)
{
    if (guest->forgotten)
        erase_profile(guest);
    else if (!guest->ending)
        note_failure(guest, _("Their player stopped unexpectedly. It will be started again."));
    guest_detach(guest, "again");
    guest->process = NULL;
    guest->ending = guest->busy = FALSE;
    guest->unanswered = 0;
}

void guest_hear_player(Guest *guest, json_t *message)
{
    static const struct {
        const char *type;
        void (*handle)(Guest *guest, json_t *line);
    } handlers[] = {
        {"page", on_page},     {"answer", on_answer},   {"ready", on_ready},
        {"status", on_status}, {"refused", on_refused}, {"failed", on_failed},
    };
    if (!message)
        on_ended(guest);
    for (gsize i = 0; i < G_N_ELEMENTS(handlers) && guest_is_running(guest); i++)
        if (json_text_is(message, "type", handlers[i].type))
            handlers[i].handle(guest, message);
}
