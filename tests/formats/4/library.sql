BEGIN TRANSACTION;
CREATE TABLE chat (  id INTEGER PRIMARY KEY,  player BLOB NOT NULL,  mine INTEGER NOT NULL,  text TEXT NOT NULL,  date INTEGER NOT NULL);
CREATE TABLE entries (  game INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,  position INTEGER NOT NULL,  bytes BLOB NOT NULL,  PRIMARY KEY (game, position)) WITHOUT ROWID;
CREATE TABLE games (  id INTEGER PRIMARY KEY,  match BLOB NOT NULL UNIQUE,  header BLOB NOT NULL,  signatures BLOB NOT NULL,  player BLOB,  opponent BLOB,  ply INTEGER NOT NULL,  result TEXT,  final INTEGER NOT NULL,  stayed INTEGER NOT NULL,  updated INTEGER NOT NULL);
CREATE TABLE lessons (  id INTEGER PRIMARY KEY,  position BLOB NOT NULL,  point INTEGER NOT NULL,  UNIQUE (position, point));
CREATE TABLE library (  id INTEGER PRIMARY KEY,  hash BLOB NOT NULL UNIQUE,  likeness BLOB,  deleted INTEGER NOT NULL,  date INTEGER NOT NULL,  game TEXT NOT NULL,  black TEXT NOT NULL,  white TEXT NOT NULL,  winner INTEGER NOT NULL,  own INTEGER NOT NULL,  opponent BLOB);
INSERT INTO "library" VALUES(1,X'7B26E9670F6B8BD3CBD18B41FC4A5BBF8BB4249D5F40F964A5F86B7F99B0652F',NULL,0,1798706644,'gomoku','old','bo',3,2,NULL);
INSERT INTO "library" VALUES(2,X'6EF8D75AB0FD60292CDFF135FB1BAC4C273A3C3D8B76FECF5171F3FDE241A8A3',NULL,0,1590969600,'gomoku','new','bo',3,2,NULL);
INSERT INTO "library" VALUES(3,X'5D8C6FA0781AACB89E041240197EEA338200C61FD2FCA629FB93D8449E13F004',NULL,0,1709337600,'reversi','ann','bo',0,2,NULL);
INSERT INTO "library" VALUES(4,X'2A32009756085EE6D62BFED613B0EBA81E9D8686F81BCBAB661A5B0426AB0331',NULL,0,1709337600,'renju','ann','bo',1,2,NULL);
INSERT INTO "library" VALUES(5,X'89C8DBD02E403987A4A967BB958B03A639D3B8BA011109A5725B8F294A462C07',NULL,0,1735689600,'reversi','cy','di',3,2,NULL);
INSERT INTO "library" VALUES(6,X'D176BC9619CC3AB5273AD81216CD7F96CBBA3A6087A272E249571066963478FC',NULL,0,1546300800,'reversi','','',3,2,NULL);
INSERT INTO "library" VALUES(7,X'6665A854FF6FF8DB9F6EFB81540EFD97841E6A2013F21B579B8B825E74C5C875',NULL,1798706644529,1798706644,'reversi','gone','',3,2,NULL);
CREATE TABLE library_texts (  id INTEGER PRIMARY KEY REFERENCES library (id) ON DELETE CASCADE,  sgf TEXT NOT NULL);
INSERT INTO "library_texts" VALUES(1,'(;GM[4]FF[4]CA[UTF-8]AP[Parlour:0.1.0]SZ[15]RU[Freestyle]PB[Old]PW[Bo]DT[20120601]
;B[hh];W[ii];B[gi];W[ig];B[ih];W[jh])
');
INSERT INTO "library_texts" VALUES(2,'(;GM[4]FF[4]CA[UTF-8]AP[Parlour:0.1.0]SZ[15]RU[Freestyle]PB[New]PW[Bo]DT[2020-06-01]
;B[hh];W[ii];B[gi];W[ig];B[ih];W[jh])
');
INSERT INTO "library_texts" VALUES(3,'(;GM[2]FF[4]CA[UTF-8]AP[Parlour:0.1.0]SZ[8]PB[Ann]PW[Bo]EV[Cup]DT[2024.03.02]RE[B+24]
;B[dc];W[ec];B[ff];W[cc];B[eb];W[gg];B[ce];W[fe];B[bc];W[cf];B[cg];W[ea]
;B[hh];W[cb];B[df];W[bf];B[db];W[ef];B[gf];W[ch];B[ca];W[bd];B[be];W[ae]
;B[fa];W[ge];B[gd];W[ac];B[fc];W[hg];B[af];W[dg];B[ad];W[fb];B[ab];W[cd]
;B[fg];W[gb];B[hf];W[ga];B[gc];W[fh];B[ha];W[bb];B[eg];W[bg];B[aa];W[fd]
;B[bh];W[eh];B[da];W[hd];B[hc];W[gh];B[he];W[ba];B[dh];W[hb];B[];W[ag]
;B[ah])
');
INSERT INTO "library_texts" VALUES(4,'(;GM[4]FF[4]CA[UTF-8]AP[Parlour:0.1.0]SZ[15]RU[Renju]PB[Ann]PW[Bo]EV[Cup]DT[2024-03-02]RE[W+R]
;B[hh];W[hg];B[jf];W[ig];B[ie])
');
INSERT INTO "library_texts" VALUES(5,'(;GM[2]FF[4]CA[UTF-8]AP[Parlour:0.1.0]SZ[8]PB[Cy]PW[Di]EV[Paris Open - 2025]DT[2025]
;B[fe];W[df];B[cc])
');
INSERT INTO "library_texts" VALUES(6,'(;GM[2]FF[4]CA[UTF-8]AP[Parlour:0.1.0]SZ[8]DT[2019]
;B[fe];W[ff];B[ef])
');
INSERT INTO "library_texts" VALUES(7,'(;GM[2]FF[4]CA[UTF-8]AP[Parlour:0.1.0]SZ[8]PB[Gone]
;B[fe];W[fd])
');
CREATE TABLE players (  id INTEGER PRIMARY KEY,  key BLOB NOT NULL UNIQUE,  name TEXT NOT NULL,  skeleton TEXT NOT NULL,  address TEXT,  verified INTEGER NOT NULL,  muted INTEGER NOT NULL,  blocked INTEGER NOT NULL,  seen INTEGER NOT NULL);
CREATE TABLE reviews (  game BLOB PRIMARY KEY,  review TEXT NOT NULL);
CREATE TABLE rivals (  key BLOB PRIMARY KEY,  rival TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE tournament_entries (  tournament BLOB NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,  position INTEGER NOT NULL,  bytes BLOB NOT NULL,  PRIMARY KEY (tournament, position));
CREATE TABLE tournament_results (  match BLOB PRIMARY KEY,  game TEXT NOT NULL,  date INTEGER NOT NULL,  black BLOB NOT NULL,  white BLOB NOT NULL,  winner INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE tournaments (  id BLOB PRIMARY KEY,  title TEXT NOT NULL,  finished INTEGER NOT NULL,  wanted INTEGER NOT NULL,  updated INTEGER NOT NULL);
CREATE TABLE unlisted (game INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE);
CREATE INDEX games_by_opponent ON games (opponent, result);
CREATE INDEX open_games ON games (player, updated) WHERE final = 0;
CREATE INDEX players_by_skeleton ON players (skeleton);
CREATE INDEX chat_by_player ON chat (player, id);
CREATE INDEX library_search  ON library (deleted, date, id, winner, own, game, black, white, opponent);
CREATE INDEX library_by_likeness ON library (likeness) WHERE likeness IS NOT NULL;
COMMIT;
PRAGMA user_version = 4;
