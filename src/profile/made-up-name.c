#include "src/profile/made-up-name.h"

#include <glib/gi18n.h>

static const char *const animals[] = {
    /* Translators: this and the other animals are names for players who have chosen none. Any
     * friendly pair of words that a child would be glad of will do. */
    N_("Merry Otter"),     N_("Clever Fox"),     N_("Gentle Panda"),  N_("Brave Robin"),
    N_("Quiet Owl"),       N_("Lucky Rabbit"),   N_("Jolly Penguin"), N_("Swift Swallow"),
    N_("Calm Turtle"),     N_("Bright Firefly"), N_("Kind Koala"),    N_("Bold Tiger"),
    N_("Happy Dolphin"),   N_("Wise Elephant"),  N_("Busy Beaver"),   N_("Sunny Lark"),
    N_("Nimble Squirrel"), N_("Patient Heron"),  N_("Curious Cat"),   N_("Friendly Seal"),
    N_("Noble Deer"),      N_("Lively Sparrow"), N_("Cosy Hedgehog"), N_("Graceful Swan"),
    N_("Mighty Whale"),    N_("Cheerful Frog"),  N_("Daring Falcon"), N_("Dreamy Alpaca"),
    N_("Eager Badger"),    N_("Golden Bee"),     N_("Silver Wolf"),   N_("Dancing Crane"),
};

/* The number keeps a class of newcomers from having namesakes. */
char *made_up_name(const Key *key)
{
    Hash hash = hash_of(key, sizeof *key);
    return g_strdup_printf("%s %d", _(animals[hash.bytes[0] % G_N_ELEMENTS(animals)]),
                           100 + (hash.bytes[1] << 8 | hash.bytes[2]) % 900);
}
