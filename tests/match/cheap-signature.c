/* Takes the place of src/common/signature.c in the simulation, which Ed25519 would slow tenfold. It
 * still ties a signature to its key, purpose and subject. */
#include "src/common/signature.h"

#include <string.h>

void signer_from_seed(Signer *signer, const Hash *seed)
{
    memcpy(&signer->key, seed, KEY_SIZE);
}

static Signature stamp(const Key *key, Purpose purpose, const Hash *subject)
{
    Signature signature;
    memcpy(signature.bytes, key, KEY_SIZE);
    memcpy(signature.bytes + KEY_SIZE, subject, HASH_SIZE);
    signature.bytes[KEY_SIZE - 1] ^= purpose;
    return signature;
}

Signature signature_make(const Signer *signer, Purpose purpose, const Hash *subject)
{
    return stamp(&signer->key, purpose, subject);
}

gboolean signature_holds(const Signature *signature, const Key *key, Purpose purpose,
                         const Hash *subject)
{
    Signature expected = stamp(key, purpose, subject);
    return memcmp(signature, &expected, sizeof expected) == 0;
}
