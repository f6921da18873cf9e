/* The name by which the desktop knows Parlour: its icon, its settings and its place on the bus. */
#pragma once

#define APP_ID "org.parlour.Parlour"
