/* A player's keys, and the file that keeps them. */
#pragma once

#include "src/common/signature.h"
#include "src/link/transport/noise.h"

typedef struct {
    Hash seed;
    gboolean is_new; /* made in this run, so no other copy has it */
    Signer signer;
    NoiseKeys noise;           /* new for each run... */
    Signature noise_signature; /* ...and vouched for by the identity key */
} Identity;

void identity_generate(Identity *identity);

/* Reads the text of a key file. */
gboolean identity_parse(Identity *identity, const char *text);

/* A missing file gives G_FILE_ERROR_NOENT. One that others could read is made private. */
gboolean identity_load(Identity *identity, const char *path, GError **error);
gboolean identity_save(const Identity *identity, const char *path, GError **error);

void identity_wipe(Identity *identity);
