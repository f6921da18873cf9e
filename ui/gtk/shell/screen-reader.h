#pragma once
#include "src/view/shell/speech.h"
