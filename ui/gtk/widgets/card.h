#pragma once
#include "ui/gtk/widgets/card-list.h"
