/* A language that is chosen by somebody other than the owner of this computer. */
#pragma once

/* Has gettext speak it from now on, whatever locales this computer has. `code` is one of
 * po/LINGUAS; anything else gives English. */
void language_use(const char *code);
