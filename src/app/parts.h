/* The parts of the app, from the bottom up. Each is handed only those before it. */
#pragma once

typedef struct _Events Events;
typedef struct Settings Settings;
typedef struct _Network Network;
typedef struct _Roster Roster;
typedef struct _Games Games;
typedef struct Chat Chat;
typedef struct _Challenges Challenges;
typedef struct Tournaments Tournaments;
typedef struct Ratings Ratings;
typedef struct Library Library;
typedef struct Assistant Assistant;
typedef struct Guests Guests;
typedef struct Switching Switching;
