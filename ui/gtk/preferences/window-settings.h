#pragma once
#include <gio/gio.h>
typedef GSettings WindowSettings;
