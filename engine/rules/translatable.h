/* Marks text for translation without tying the engine to gettext. For the engine's .c files. */
#pragma once

#define N_(text) (text)
