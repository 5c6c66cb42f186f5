BEGIN TRANSACTION;
CREATE TABLE alembic_version (version_num TEXT PRIMARY KEY);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE claims (
	table_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	seat TEXT NOT NULL, 
	name TEXT NOT NULL, 
	code TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	lapses_at DOUBLE NOT NULL, 
	approved BOOLEAN, 
	PRIMARY KEY (table_id, id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "claims" VALUES('baec44841e52','cacca1c00cc7','p1','approved','KQRX','366f4a6bca9de809df95ada94441905bbeced3270bfca20fcce2dc941dd15535',1.79861429240082573892e+09,1);
INSERT INTO "claims" VALUES('baec44841e52','21dd0b61a828','p1','refused','ZJLW','e9b190ceb28112a08174eab7bb261b617da9a90b84a0d1e2d5e8e3c4340e9547',4.95221429141492271424e+09,0);
INSERT INTO "claims" VALUES('baec44841e52','9924396a1708','p1','lapsed','LJZW','9334264edf52a670df6e9978320ae91ac382bf6c1358133ebcc96d2e22876bae',1.79861429142817258832e+09,NULL);
INSERT INTO "claims" VALUES('baec44841e52','d3901d87db59','p1','waiting','SWRZ','02f3960df7e479fb54f01f25af840d7823e4e86b69485d7ecc5aecea8836cdc3',4.95221429143684387227e+09,NULL);
CREATE TABLE discord_channels (
	id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	progress TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE discord_screens (
	id TEXT NOT NULL, 
	table_id TEXT, 
	lapses_at DOUBLE NOT NULL, 
	json TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE discord_starters (
	id TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE grants (
	table_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	role TEXT NOT NULL, 
	seat TEXT, 
	PRIMARY KEY (table_id, digest), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "grants" VALUES('baec44841e52','366f4a6bca9de809df95ada94441905bbeced3270bfca20fcce2dc941dd15535','seat','p1');
INSERT INTO "grants" VALUES('baec44841e52','56a9fcc3bc8bb8d25a1f2dd0eadad7d981f99d4c927223d6cd2e7513bf7eac3e','host',NULL);
INSERT INTO "grants" VALUES('baec44841e52','6d321b3a1f8211518c8f916ef50103079a4c4a39ba995dc24ebbd487bf430afa','invite',NULL);
INSERT INTO "grants" VALUES('baec44841e52','c13ac75392d25afc4a6dcade00f980da376e4d8b4e238fd6b5052c5e25419caa','seat','house');
INSERT INTO "grants" VALUES('baec44841e52','c153cf595e3ac01c80288c3c365fef923f3076ba5fd177cdf2f6dc9375283ed3','seat','p1');
INSERT INTO "grants" VALUES('baec44841e52','code 1edf76c47c4cf37eedbb50a5ac7c0e0c165ead55520c7a8519c4c6a894337ae4 4952214291.439901','seat','p2');
INSERT INTO "grants" VALUES('baec44841e52','code c00aeef9d4e026cd7c734d5c6894d9cec7bd375777f5ac29d79885f1845a5679 1798614291.4458582','seat','p1');
INSERT INTO "grants" VALUES('baec44841e52','discord channel 200','invite',NULL);
INSERT INTO "grants" VALUES('baec44841e52','discord host 100','host',NULL);
INSERT INTO "grants" VALUES('baec44841e52','discord player 101','seat','p1');
INSERT INTO "grants" VALUES('baec44841e52','discord player 102','seat','p2');
INSERT INTO "grants" VALUES('baec44841e52','e897583c5dbdfa8207c0ad16d0dbd697f2720b27761cdb4afee9e219523238fb','seat','p2');
CREATE TABLE journal (
	table_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	struck BOOLEAN NOT NULL, 
	words TEXT NOT NULL, 
	secret_seats TEXT, 
	secret_words TEXT, 
	record TEXT NOT NULL, 
	PRIMARY KEY (table_id, seq), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "journal" VALUES('baec44841e52',1,0,'hal sat down as the house.',NULL,NULL,'{"seat":"house","kind":"join","text":"Hal sat down as the House.","data":{},"secret":null,"seq":1,"at":"2026-12-30T07:04:51.325435Z"}');
INSERT INTO "journal" VALUES('baec44841e52',2,0,'jo sat down as player 1.',NULL,NULL,'{"seat":"p1","kind":"join","text":"Jo sat down as Player 1.","data":{},"secret":null,"seq":2,"at":"2026-12-30T07:04:51.344093Z"}');
INSERT INTO "journal" VALUES('baec44841e52',3,0,'al sat down as player 2.',NULL,NULL,'{"seat":"p2","kind":"join","text":"Al sat down as Player 2.","data":{},"secret":null,"seq":3,"at":"2026-12-30T07:04:51.351007Z"}');
INSERT INTO "journal" VALUES('baec44841e52',4,0,'from here on, the table is in the discord channel #saloon. anybody who reads it can watch, and take a free seat.',NULL,NULL,'{"seat":null,"kind":"discord","text":"From here on, the table is in the Discord channel #saloon. Anybody who reads it can watch, and take a free seat.","data":{},"secret":null,"seq":4,"at":"2026-12-30T07:04:51.357780Z"}');
INSERT INTO "journal" VALUES('baec44841e52',5,0,'jo let somebody into their seat on discord.',NULL,NULL,'{"seat":null,"kind":"seat","text":"Jo let Somebody into their seat on Discord.","data":{},"secret":null,"seq":5,"at":"2026-12-30T07:04:51.376833Z"}');
INSERT INTO "journal" VALUES('baec44841e52',6,0,'al let somebody into their seat on discord.',NULL,NULL,'{"seat":null,"kind":"seat","text":"Al let Somebody into their seat on Discord.","data":{},"secret":null,"seq":6,"at":"2026-12-30T07:04:51.392959Z"}');
INSERT INTO "journal" VALUES('baec44841e52',7,0,'the host let approved into jo''s seat on another device.',NULL,NULL,'{"seat":null,"kind":"seat","text":"The host let approved into Jo''s seat on another device.","data":{},"secret":null,"seq":7,"at":"2026-12-30T07:04:51.408851Z"}');
INSERT INTO "journal" VALUES('baec44841e52',8,0,'from here on, the public story is mirrored to discord.',NULL,NULL,'{"seat":null,"kind":"mirror","text":"From here on, the public story is mirrored to Discord.","data":{"on":true},"secret":null,"seq":8,"at":"2026-12-30T07:04:51.451073Z"}');
CREATE TABLE parts (
	table_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	json TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	PRIMARY KEY (table_id, name), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "parts" VALUES('baec44841e52','turned','{"lines":{}}',0);
INSERT INTO "parts" VALUES('baec44841e52','safety','{"paused":false,"lines":[],"veils":[]}',0);
INSERT INTO "parts" VALUES('baec44841e52','world','{"facts":[],"thing":"","npcs":[],"scene":null}',0);
INSERT INTO "parts" VALUES('baec44841e52','notes','{"shared":"","revision":0,"by":null,"private":{},"plain_through":0}',0);
INSERT INTO "parts" VALUES('baec44841e52','playset','{"game":"","name":"","about":"","credit":"","options":null,"terms":{},"setup":[],"lore":[],"sparks":{},"characters":[]}',0);
INSERT INTO "parts" VALUES('baec44841e52','staging','{"scene":null,"backdrop":null,"portraits":{},"spark":null,"nudge":null}',0);
CREATE TABLE pictures (
	table_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	webp BLOB NOT NULL, 
	PRIMARY KEY (table_id, id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE push_key (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE receipts (
	table_id TEXT NOT NULL, 
	seat TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	"after" INTEGER NOT NULL, 
	through INTEGER NOT NULL, 
	PRIMARY KEY (table_id, seat, "key"), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
CREATE TABLE subscriptions (
	table_id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	id TEXT NOT NULL, 
	service TEXT NOT NULL, 
	address TEXT NOT NULL, 
	link TEXT NOT NULL, 
	stopped TEXT, 
	queued INTEGER NOT NULL, 
	sent INTEGER NOT NULL, 
	part INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	due_at DOUBLE NOT NULL, 
	lease TEXT, 
	trouble TEXT, 
	PRIMARY KEY (table_id, owner), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	UNIQUE (id)
);
INSERT INTO "subscriptions" VALUES('baec44841e52','','959effd220b635ba','Discord','http://service.invalid/mirror','http://localhost/t/baec44841e52',NULL,8,7,0,0,0.0,NULL,NULL);
INSERT INTO "subscriptions" VALUES('baec44841e52','p1','30fb4fa1a05836db','Slack','http://service.invalid/seat','http://localhost/t/baec44841e52',NULL,0,0,0,0,0.0,NULL,NULL);
INSERT INTO "subscriptions" VALUES('baec44841e52','p1 4c364665e064dff9','2749e91dfa202516','Web Push','http://service.invalid/push','http://localhost/t/baec44841e52',NULL,0,0,0,0,0.0,NULL,NULL);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	changed_at DATETIME NOT NULL, 
	restless BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	journal_size BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('baec44841e52',19,'2026-12-30 07:04:51.463325',0,'{"format":2,"game":"grit","name":"Grit","version":19,"seq":8,"seed":null,"closed":false,"partner_moves":0,"state":{"options":{"real_cards":false,"hints":true,"sparks":true,"decks":2,"jokers":4,"shuffle_each_draw":true,"injury_cuts":"deal","ties":"house","bonus_grit":true,"refresh_grit":true},"zones":{"deck":["2h","7s","As","9d","Js","Kh","Ac","9s","5d","5c","6d","2d","8c","10c","5h","Jc","7c","6d","8h","4c","Qs","Jh","3d","7h","3h","6c","Jh","2c","Jk","5s","Ah","2c","7c","Jd","4d","6s","4h","10s","Kc","10h","9s","2s","Jd","6h","Qd","7d","Qs","9c","Ad","Ah","4c","10d","5c","3s","10h","Js","3s","10c","2s","6h","3h","2h","3d","Qh","Kc","4s","3c","Ac","4h","9d","9h","10s","As","7s","Kd","7h","8s","8h","9h","4d","5s","6c","Qh","Jc","Qc","Jk","Jk","8c","9c","6s","Jk","Ad","5h","4s","3c","7d","Kd","8d","Ks","2d","8s","Kh","Ks","5d","8d","Qc","Qd","10d"],"discard":[],"hand:house":[],"hand:p1":[],"hand:p2":[]},"sheets":{"p1":{"name":"Odessa Pike","pronouns":"","looks":"","traits":[{"name":"Card Sharp","rating":3,"weird":false},{"name":"Horse Thief","rating":2,"weird":false},{"name":"Liar","rating":1,"weird":false}],"flaw":"Can''t walk past a locked door","flaw_used":false,"grit":3,"bonus_trait":null,"truths":["I have been hanged once already","I send money to a child who thinks I am dead","No horse has ever thrown me"],"bonds":{},"injuries":[],"status":"alive"},"p2":{"name":"Deacon Roe","pronouns":"","looks":"","traits":[{"name":"Preacher","rating":3,"weird":false},{"name":"Quiets the Dead","rating":2,"weird":true},{"name":"Brawler","rating":1,"weird":false}],"flaw":"Takes every dare as a test of faith","flaw_used":false,"grit":3,"bonus_trait":null,"truths":["I was never ordained","My church is at the bottom of a lake","I still ring its bell in my sleep"],"bonds":{},"injuries":[],"status":"alive"}},"scene":{"challenges":[],"bonus_asks":{},"boot_hill":[],"showdown":null,"order":[],"wound":null,"narrator":null,"bonds_asked":false},"pending":null,"players":{"house":"Hal","p1":"Jo","p2":"Al"},"partners":{},"session":0,"in_session":false,"stepped_out":[],"omens":0,"undo_request":null,"to_narrate":null,"scenes":0},"steps":[0,0]}',1707);
CREATE INDEX ix_tables_restless ON tables (id) WHERE restless;
CREATE INDEX ix_subscriptions_owed ON subscriptions (due_at) WHERE queued > sent;
CREATE INDEX ix_discord_screens_table_id ON discord_screens (table_id);
CREATE INDEX ix_discord_screens_lapses_at ON discord_screens (lapses_at);
COMMIT;
