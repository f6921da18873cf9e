/* What SGF's properties are about. Each list has a space before and after every name. */
#pragma once

/* Those that the writer makes from the game itself. */
#define SGF_OWN                                                                                    \
    " AB AE AP AW B CA CAPTURES CHOICE DATE DT EV FF FOULS GM NOTE OPENING PB PL PW RE RU SZ TAG " \
    "W "

/* Those that are about the game wherever they stand. */
#define SGF_OF_GAME " AN BR BT CP GC GN HA KM ON OT PC RO RULES SCORE SO TM US WR WT "

/* Those that are about a position even in the root node, where any other is about the game. */
#define SGF_OF_NODE                                                                                \
    " AR BL BM C CR DD DM DO FG GB GW HO IT LB LN MA MN N OB OW PM SL SQ TE TR UC V VW WL "
