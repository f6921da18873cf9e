/* All of a host's guests: who is inside, who has fallen silent, and whether there is room. */
#pragma once

#include "ui/web/server/logic/guest.h"

typedef struct {
    const World *world;
    char *folder;
    GPtrArray *guests; /* of Guest; one who is forgotten stays until their player has ended */
    json_t *host;      /* what the host tells every player; NULL until it has */
    GString *presence; /* who ran and who was silent when that was last told */
} House;

/* Those who were inside when the door last ended count as inside, until they have been idle. */
House *house_new(const World *world, const char *folder);
void house_free(House *house);

Guest *house_find(const House *house, const char *id);
Guest *house_find_token(const House *house, const Hash *token);

/* Of those who have a name like this one, or joined with one: the likeliest who is not connected,
 * or else any. */
Guest *house_find_name(const House *house, const char *name);

/* Whether one more can come inside, perhaps in the place of someone idle. */
gboolean house_make_room(House *house);

/* A guest who has no token yet. One who is not inside may be forgotten to make way. */
Guest *house_add(House *house, const char *name, const char *typed);

void house_set_host(House *house, json_t *host);

/* Nobody is inside any longer, nor expected back. Their tokens still hold. */
void house_dismiss(House *house);

/* Notices silence, and ends idle players. */
void house_tick(House *house);

/* Tells the players and the host how long each browser has been silent, if that is news. */
void house_tell_presence(House *house);

/* That, and delivers mail, and frees guests who have gone. */
void house_settle(House *house);

/* Those who are inside, for the host. */
json_t *house_json(const House *house);
