#include "ui/web/server/logic/mailbox.h"

#include "ui/web/server/logic/limits.h"

#include <sodium.h>
#include <string.h>

typedef struct {
    gint64 number;
    gboolean is_answer;
    char *text;
} Letter;

static void drop(Mailbox *mailbox, GList *link)
{
    Letter *letter = link->data;
    mailbox->size -= strlen(letter->text);
    g_free(letter->text);
    g_free(letter);
    g_queue_delete_link(&mailbox->letters, link);
}

Mailbox *mailbox_new(void)
{
    Mailbox *mailbox = g_new0(Mailbox, 1);
    randombytes_buf(mailbox->id, sizeof mailbox->id);
    mailbox->stale = TRUE;
    return mailbox;
}

void mailbox_free(Mailbox *mailbox)
{
    mailbox_acknowledge(mailbox, G_MAXINT64);
    g_free(mailbox);
}

static void add(Mailbox *mailbox, const json_t *message, gboolean is_answer)
{
    Letter *letter = g_new(Letter, 1);
    *letter = (Letter){++mailbox->last_letter, is_answer, json_write(message, JSON_COMPACT)};
    mailbox->size += strlen(letter->text);
    g_queue_push_tail(&mailbox->letters, letter);
}

void mailbox_add_answer(Mailbox *mailbox, const json_t *message)
{
    add(mailbox, message, TRUE);
}

void mailbox_add_news(Mailbox *mailbox, const json_t *message, gboolean whole)
{
    if (mailbox->size >= MAX_MAILBOX) {
        mailbox_drop_news(mailbox);
    } else if (whole || !mailbox->stale) {
        mailbox->stale = FALSE;
        add(mailbox, message, FALSE);
    }
}

void mailbox_drop_news(Mailbox *mailbox)
{
    mailbox->stale = TRUE;
    for (GList *link = mailbox->letters.head, *next; link; link = next) {
        next = link->next;
        const Letter *letter = link->data;
        if (!letter->is_answer)
            drop(mailbox, link);
    }
}

void mailbox_acknowledge(Mailbox *mailbox, gint64 seen)
{
    const Letter *first;
    while ((first = g_queue_peek_head(&mailbox->letters)) && first->number <= seen)
        drop(mailbox, mailbox->letters.head);
}

char *mailbox_text(const Mailbox *mailbox)
{
    GString *text = g_string_sized_new(mailbox->size);
    g_string_printf(text, "{\"type\":\"mail\",\"last\":%" G_GINT64_FORMAT ",\"messages\":[",
                    mailbox->last_letter);
    for (const GList *link = mailbox->letters.head; link; link = link->next) {
        const Letter *letter = link->data;
        g_string_append(g_string_append(text, link->prev ? "," : ""), letter->text);
    }
    return g_string_free(g_string_append(text, "]}"), FALSE);
}
