#include "src/common/signature.h"

#include <sodium.h>
#include <string.h>

typedef struct {
    guint8 bytes[32 + HASH_SIZE];
    gsize size;
} Statement;

static Statement statement_of(Purpose purpose, const Hash *subject)
{
    static const char *const prefixes[] = {
        /* Untranslated: these are signed. */
        [SIGNED_LINK] = "parlour link",
        [SIGNED_HEADER] = "parlour header",
        [SIGNED_ENTRY] = "parlour entry",
        [SIGNED_CLAIM] = "parlour claim",
        [SIGNED_LEDGER_ENTRY] = "parlour tournament",
        [SIGNED_ENTRANT] = "parlour entrant",
        [SIGNED_RELAY] = "parlour relay",
        [SIGNED_AS_HOST] = "parlour host",
        [SIGNED_AS_GUEST] = "parlour guest",
    };
    Statement statement;
    gsize with_zero = strlen(prefixes[purpose]) + 1;
    memcpy(statement.bytes, prefixes[purpose], with_zero);
    memcpy(statement.bytes + with_zero, subject->bytes, HASH_SIZE);
    statement.size = with_zero + HASH_SIZE;
    return statement;
}

void signer_from_seed(Signer *signer, const Hash *seed)
{
    crypto_sign_seed_keypair(signer->key.bytes, signer->secret, seed->bytes);
}

void signer_derive(Signer *signer, const Signer *parent, const char *label)
{
    Hash seed;
    crypto_generichash(seed.bytes, sizeof seed.bytes, (const guint8 *)label, strlen(label),
                       parent->secret, sizeof parent->secret);
    signer_from_seed(signer, &seed);
    sodium_memzero(&seed, sizeof seed);
}

Signature signature_make(const Signer *signer, Purpose purpose, const Hash *subject)
{
    Statement statement = statement_of(purpose, subject);
    Signature signature;
    crypto_sign_detached(signature.bytes, NULL, statement.bytes, statement.size, signer->secret);
    return signature;
}

gboolean signature_holds(const Signature *signature, const Key *key, Purpose purpose,
                         const Hash *subject)
{
    Statement statement = statement_of(purpose, subject);
    return crypto_sign_verify_detached(signature->bytes, statement.bytes, statement.size,
                                       key->bytes) == 0;
}
