#include "src/store/schema.h"

/* Never edit a migration that has been released; add another. */
static const char *const migrations[] = {
    /* A game is its header, signatures and entries. The other columns follow from those, and are
     * there to be searched. */
    "CREATE TABLE games ("
    "  id INTEGER PRIMARY KEY,"
    "  match BLOB NOT NULL UNIQUE,"
    "  header BLOB NOT NULL,"
    "  signatures BLOB NOT NULL,"
    "  player BLOB,"   /* our key at the time */
    "  opponent BLOB," /* theirs */
    "  ply INTEGER NOT NULL,"
    "  result TEXT,"             /* ours: win, loss, draw or none; NULL while unfinished */
    "  final INTEGER NOT NULL,"  /* nothing is left to exchange */
    "  stayed INTEGER NOT NULL," /* we adjourned, or saw the opponent leave */
    "  updated INTEGER NOT NULL);"
    "CREATE INDEX games_by_opponent ON games (opponent, result);"
    "CREATE INDEX open_games ON games (player, updated) WHERE final = 0;"
    "CREATE TABLE entries ("
    "  game INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,"
    "  position INTEGER NOT NULL,"
    "  bytes BLOB NOT NULL,"
    "  PRIMARY KEY (game, position)) WITHOUT ROWID;"
    "CREATE TABLE players ("
    "  id INTEGER PRIMARY KEY," /* rises, so it tells who had a name first */
    "  key BLOB NOT NULL UNIQUE,"
    "  name TEXT NOT NULL,"
    "  skeleton TEXT NOT NULL,"
    "  address TEXT,"
    "  verified INTEGER NOT NULL,"
    "  muted INTEGER NOT NULL,"
    "  blocked INTEGER NOT NULL,"
    "  seen INTEGER NOT NULL);"
    "CREATE INDEX players_by_skeleton ON players (skeleton);"
    "CREATE TABLE chat ("
    "  id INTEGER PRIMARY KEY,"
    "  player BLOB NOT NULL,"
    "  mine INTEGER NOT NULL,"
    "  text TEXT NOT NULL,"
    "  date INTEGER NOT NULL);"
    "CREATE INDEX chat_by_player ON chat (player, id);",

    /* Games played on this computer. */
    "CREATE TABLE rivals ("
    "  key BLOB PRIMARY KEY," /* a stand-in */
    "  rival TEXT NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE lessons ("
    "  id INTEGER PRIMARY KEY," /* rises, so the oldest can be dropped */
    "  position BLOB NOT NULL,"
    "  point INTEGER NOT NULL,"
    "  UNIQUE (position, point));",

    /* The library, and reviews. */
    "CREATE TABLE reviews ("
    "  game BLOB PRIMARY KEY," /* the hash of its start and its moves */
    "  review TEXT NOT NULL);"
    "CREATE TABLE library ("
    "  id INTEGER PRIMARY KEY,"
    "  hash BLOB NOT NULL UNIQUE," /* a played game's match; an imported game's likeness */
    "  likeness BLOB,"             /* a played game's */
    "  deleted INTEGER NOT NULL,"  /* when, in milliseconds; 0 if it is not; -1 once it is erased */
    "  date INTEGER NOT NULL,"
    "  game TEXT NOT NULL,"
    "  black TEXT NOT NULL," /* the names, folded */
    "  white TEXT NOT NULL,"
    "  winner INTEGER NOT NULL," /* 0 Black, 1 White, 2 a draw, 3 nobody */
    "  own INTEGER NOT NULL,"    /* our colour; 2 in an imported game */
    "  opponent BLOB);"
    /* A search reads this alone, in the order in which it lists. */
    "CREATE INDEX library_search"
    "  ON library (deleted, date, id, winner, own, game, black, white, opponent);"
    "CREATE INDEX library_by_likeness ON library (likeness) WHERE likeness IS NOT NULL;"
    "CREATE TABLE library_texts ("
    "  id INTEGER PRIMARY KEY REFERENCES library (id) ON DELETE CASCADE,"
    "  sgf TEXT NOT NULL);"
    /* Games that have yet to be replayed, which SQL cannot do, and put in the library. */
    "CREATE TABLE unlisted (game INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE);"
    "INSERT INTO unlisted SELECT id FROM games;",

    /* A tournament is its log. The other columns follow from that, but for `wanted`. */
    "CREATE TABLE tournaments ("
    "  id BLOB PRIMARY KEY,"
    "  title TEXT NOT NULL,"
    "  finished INTEGER NOT NULL,"
    "  wanted INTEGER NOT NULL," /* which entry of ours we have asked for; -1 if we asked to leave
                                  */
    "  updated INTEGER NOT NULL);"
    "CREATE TABLE tournament_entries ("
    "  tournament BLOB NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,"
    "  position INTEGER NOT NULL,"
    "  bytes BLOB NOT NULL,"
    "  PRIMARY KEY (tournament, position));"
    /* The results in those logs that both players signed, for ratings. */
    "CREATE TABLE tournament_results ("
    "  match BLOB PRIMARY KEY,"
    "  game TEXT NOT NULL,"
    "  date INTEGER NOT NULL," /* in the game's header */
    "  black BLOB NOT NULL,"   /* keys, by seat */
    "  white BLOB NOT NULL,"
    "  winner INTEGER NOT NULL) WITHOUT ROWID;", /* 0 Black, 1 White, 2 a draw */

    /* Games over the network. */
    "ALTER TABLE games DROP COLUMN stayed;"
    "CREATE TABLE timelines ("
    "  game INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,"
    "  attended INTEGER NOT NULL," /* it is not adjourned */
    "  reach BLOB NOT NULL,"       /* how we could be reached when last linked to the opponent */
    "  bytes BLOB NOT NULL);"      /* as party_save gives them */

    /* Tournaments. */
    "ALTER TABLE tournaments ADD COLUMN boot INTEGER NOT NULL DEFAULT 0;"    /* an Instant: when */
    "ALTER TABLE tournaments ADD COLUMN changed INTEGER NOT NULL DEFAULT 0;" /* the log last grew */
    "ALTER TABLE tournaments ADD COLUMN run INTEGER NOT NULL DEFAULT 0;"     /* an arena's clock */

    /* Private chat. */
    "ALTER TABLE chat ADD COLUMN line INTEGER;" /* the id that its writer gave it, if any */
    "ALTER TABLE chat ADD COLUMN waiting BLOB;" /* our key at the time, until it is acknowledged */
    "ALTER TABLE chat ADD COLUMN missed INTEGER NOT NULL DEFAULT 0;" /* they would not show it */
    "CREATE INDEX chat_by_line ON chat (line);"
    "CREATE INDEX waiting_chat ON chat (waiting, id) WHERE waiting IS NOT NULL;"

    /* Games on this computer that a newer one had closed. */
    "UPDATE games SET final = 0 WHERE result IS NULL AND opponent IN (SELECT key FROM rivals);"

    /* Players. */
    ""

    /* The library. Copies of a game share `line`, which is NULL until it has been worked out, and
     * 0 where there is no game. The other three are folded facts. */
    "DROP INDEX library_by_likeness;"
    "ALTER TABLE library DROP COLUMN likeness;"
    "ALTER TABLE library ADD COLUMN line INTEGER;"
    "ALTER TABLE library ADD COLUMN event TEXT;"
    "ALTER TABLE library ADD COLUMN round TEXT;"
    "ALTER TABLE library ADD COLUMN day INTEGER;"
    "UPDATE library SET line = 0 WHERE deleted < 0;"
    "CREATE INDEX library_by_line ON library (line, black);"
    "UPDATE library SET date = dated FROM (SELECT id, sgf_date(sgf) AS dated FROM library_texts) "
    "AS t"
    "  WHERE t.id = library.id AND opponent IS NULL AND dated != date"
    "  AND dated < CAST(strftime('%s') AS INTEGER);"
    "ALTER TABLE library_texts ADD COLUMN annotated TEXT;" /* SGF with variations and notes */
    "CREATE TABLE imports (id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT NOT NULL);"
    /* Each game as it was before an import changed it; `sgf` is NULL if the import added it. */
    "CREATE TABLE import_changes ("
    "  game INTEGER NOT NULL REFERENCES library (id) ON DELETE CASCADE,"
    "  import INTEGER NOT NULL,"
    "  edited INTEGER NOT NULL DEFAULT 0," /* by the user, since */
    "  deleted INTEGER,"
    "  date INTEGER,"
    "  sgf TEXT,"
    "  annotated TEXT,"
    "  PRIMARY KEY (game, import)) WITHOUT ROWID;"
    /* How long ago each deletion was, as of an Instant and a date. All are in milliseconds. */
    "CREATE TABLE deletions ("
    "  deleted INTEGER PRIMARY KEY,"
    "  age INTEGER NOT NULL,"
    "  boot INTEGER NOT NULL,"
    "  time INTEGER NOT NULL,"
    "  date INTEGER NOT NULL);"

    /* Reviews. */
    ""

    /* What the computer has learned. */
    "",
};

int schema_latest(void)
{
    return G_N_ELEMENTS(migrations);
}

static int read_version(sqlite3 *database)
{
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(database, "PRAGMA user_version", -1, &statement, NULL);
    int version = sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int(statement, 0) : -1;
    sqlite3_finalize(statement);
    return version;
}

static gboolean run(sqlite3 *database, const char *sql)
{
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK;
}

gboolean schema_build(sqlite3 *database, int wanted)
{
    if (read_version(database) >= wanted)
        return TRUE;
    /* Another program may be doing the same, so the version counts only under the lock. */
    int version = run(database, "BEGIN IMMEDIATE") ? read_version(database) : -1;
    for (; version >= 0 && version < wanted; version++)
        if (!run(database, migrations[version]))
            return FALSE;
    g_autofree char *commit = g_strdup_printf("PRAGMA user_version = %d; COMMIT", version);
    return version >= 0 && run(database, commit);
}

gboolean schema_migrate(sqlite3 *database)
{
    return schema_build(database, schema_latest());
}
