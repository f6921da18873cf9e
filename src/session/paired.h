#pragma once

#include "src/session/network/paired.h"
