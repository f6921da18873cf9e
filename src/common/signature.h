/* Ed25519 signatures. Each purpose has its own prefix, so none can stand in for another. */
#pragma once

#include "src/common/key.h"

typedef enum {
    SIGNED_LINK,
    SIGNED_HEADER,
    SIGNED_ENTRY,
    SIGNED_CLAIM,
    SIGNED_LEDGER_ENTRY,
    SIGNED_ENTRANT,
    SIGNED_RELAY,
    SIGNED_AS_HOST,
    SIGNED_AS_GUEST,
} Purpose;

typedef struct {
    Key key;
    guint8 secret[64];
} Signer;

void signer_from_seed(Signer *signer, const Hash *seed);

/* Another key that only `parent` can make, the same whenever `label` is. */
void signer_derive(Signer *signer, const Signer *parent, const char *label);

Signature signature_make(const Signer *signer, Purpose purpose, const Hash *subject);
gboolean signature_holds(const Signature *signature, const Key *key, Purpose purpose,
                         const Hash *subject);
