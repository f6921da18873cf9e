#include "src/link/identity.h"

#include "src/common/error.h"
#include "src/common/limits.h"
#include "src/common/textfile.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sodium.h>
#include <stdio.h>

enum { PRIVATE_MODE = 0600 };

static void derive(Identity *identity)
{
    Hash secret = hash_random();
    signer_from_seed(&identity->signer, &identity->seed);
    identity->noise = noise_keys(&secret);
    identity->noise_signature =
        signature_make(&identity->signer, SIGNED_LINK, &identity->noise.public_key);
    sodium_memzero(&secret, sizeof secret);
}

void identity_generate(Identity *identity)
{
    identity->seed = hash_random();
    identity->is_new = TRUE;
    derive(identity);
}

/* The file holds the public key too, so that damage to either half is noticed. */
gboolean identity_parse(Identity *identity, const char *text)
{
    Hex seed, public_key;
    Key key;
    char more;
    gboolean sound = sscanf(text, " parlour-identity-1 secret %64s public %64s %c", seed.text,
                            public_key.text, &more) == 2 &&
                     hex_decode(seed.text, &identity->seed, HASH_SIZE) &&
                     hex_decode(public_key.text, &key, KEY_SIZE);
    sodium_memzero(&seed, sizeof seed);
    if (!sound)
        return FALSE;
    identity->is_new = FALSE;
    derive(identity);
    return key_equal(&key, &identity->signer.key);
}

gboolean identity_load(Identity *identity, const char *path, GError **error)
{
    g_autofree char *text = textfile_read(path, MAX_SETTINGS_FILE, error);
    if (!text)
        return FALSE;
    gboolean sound = identity_parse(identity, text);
    sodium_memzero(text, strlen(text));
    if (!sound) {
        g_autofree char *shown = g_filename_display_name(path);
        return fail(error, _("Cannot read %s: it is damaged, or from a newer release"), shown);
    }

    GStatBuf status;
    if (g_stat(path, &status) == 0 && (status.st_mode & (S_IRWXG | S_IRWXO)))
        g_chmod(path, status.st_mode & PRIVATE_MODE);
    return TRUE;
}

gboolean identity_save(const Identity *identity, const char *path, GError **error)
{
    Hex seed = hash_hex(&identity->seed);
    char text[256];
    g_snprintf(text, sizeof text, "parlour-identity-1\nsecret %s\npublic %s\n", seed.text,
               key_hex(&identity->signer.key).text);
    gboolean saved = g_file_set_contents_full(
        path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, PRIVATE_MODE,
        error);
    sodium_memzero(&seed, sizeof seed);
    sodium_memzero(text, sizeof text);
    return saved;
}

void identity_wipe(Identity *identity)
{
    sodium_memzero(identity, sizeof *identity);
}
