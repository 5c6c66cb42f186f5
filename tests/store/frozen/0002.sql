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
INSERT INTO "grants" VALUES('5b51c689cf4d','15443b147768503d308cc281105e1abbffd38591a87843e6c6c818f494e8d4ca','seat','slinger');
INSERT INTO "grants" VALUES('5b51c689cf4d','3d4f0314ef1bb1f38abb1442b670235d2149a18fe5929fde120307dcde13725b','seat','gun');
INSERT INTO "grants" VALUES('5b51c689cf4d','4c091a053b812b58fe3717b34e226d06998876810872332a0935ee8625d78169','invite',NULL);
INSERT INTO "grants" VALUES('5b51c689cf4d','900525512e7eaca42b0737fdcfdba06273ab1749fd87909b59f031060ad4095d','seat','maestro');
INSERT INTO "grants" VALUES('5b51c689cf4d','d653fe5ebb2b1ac91a35b0e8b06580ffd3654cd4cc98066083965adfaed770ef','host',NULL);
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
INSERT INTO "journal" VALUES('5b51c689cf4d',1,0,'gun sat down as the gun.',NULL,NULL,'{"seat":"gun","kind":"join","text":"Gun sat down as the Gun.","data":{},"secret":null,"seq":1,"at":"2026-12-26T11:41:07.957681Z"}');
INSERT INTO "journal" VALUES('5b51c689cf4d',2,0,'slinger sat down as the slinger.',NULL,NULL,'{"seat":"slinger","kind":"join","text":"Slinger sat down as the Slinger.","data":{},"secret":null,"seq":2,"at":"2026-12-26T11:41:07.975037Z"}');
INSERT INTO "journal" VALUES('5b51c689cf4d',3,0,'maestro sat down as the maestro.',NULL,NULL,'{"seat":"maestro","kind":"join","text":"Maestro sat down as the Maestro.","data":{},"secret":null,"seq":3,"at":"2026-12-26T11:41:07.984767Z"}');
INSERT INTO "journal" VALUES('5b51c689cf4d',4,0,'somebody whispered.',' gun slinger ','the gun whispered to the slinger: señor, run for it','{"seat":null,"kind":"whisper","text":"Somebody whispered.","data":{},"secret":{"seats":["gun","slinger"],"seat":"gun","text":"The Gun whispered to the Slinger: Señor, run for it","data":{"speaker":"The Gun","to":"slinger","text":"Señor, run for it"}},"seq":4,"at":"2026-12-26T11:41:07.994648Z"}');
INSERT INTO "journal" VALUES('5b51c689cf4d',5,1,'the maestro awarded two braids.',NULL,NULL,'{"seat":"maestro","kind":"braids","text":"The Maestro awarded two braids.","data":{"count":2,"text":""},"secret":null,"seq":5,"at":"2026-12-26T11:41:08.007179Z"}');
INSERT INTO "journal" VALUES('5b51c689cf4d',6,0,'the maestro took back a move: the maestro awarded two braids.',NULL,NULL,'{"seat":"maestro","kind":"undo","text":"The Maestro took back a move: The Maestro awarded two braids.","data":{"struck":[5]},"secret":null,"seq":6,"at":"2026-12-26T11:41:08.021712Z"}');
INSERT INTO "journal" VALUES('5b51c689cf4d',7,0,'the table is paused.',NULL,NULL,'{"seat":null,"kind":"pause","text":"The table is paused.","data":{},"secret":null,"seq":7,"at":"2026-12-26T11:41:08.034520Z"}');
INSERT INTO "journal" VALUES('5b51c689cf4d',8,0,'play resumed.',NULL,NULL,'{"seat":null,"kind":"resume","text":"Play resumed.","data":{},"secret":null,"seq":8,"at":"2026-12-26T11:41:08.044100Z"}');
INSERT INTO "journal" VALUES('5b51c689cf4d',9,0,'from here on, the public story is mirrored to discord.',NULL,NULL,'{"seat":null,"kind":"mirror","text":"From here on, the public story is mirrored to Discord.","data":{"on":true},"secret":null,"seq":9,"at":"2026-12-26T11:41:08.073360Z"}');
INSERT INTO "journal" VALUES('5b51c689cf4d',10,0,'the maestro called a blind pay.',NULL,NULL,'{"seat":"maestro","kind":"blind_pay","text":"The Maestro called a blind pay.","data":{"text":""},"secret":null,"seq":10,"at":"2026-12-26T11:41:08.088071Z"}');
INSERT INTO "journal" VALUES('5b51c689cf4d',11,0,'the maestro set the difficulty at 6.',NULL,NULL,'{"seat":"maestro","kind":"cost","text":"The Maestro set the difficulty at 6.","data":{"cost":6},"secret":null,"seq":11,"at":"2026-12-26T11:41:08.088071Z"}');
INSERT INTO "journal" VALUES('5b51c689cf4d',12,0,'the modifier came up 3♦.',NULL,NULL,'{"seat":"maestro","kind":"flip","text":"The modifier came up 3♦.","data":{"from":"deck","to":"table","count":1,"cards":["3d"]},"secret":null,"seq":12,"at":"2026-12-26T11:41:08.088071Z"}');
INSERT INTO "journal" VALUES('5b51c689cf4d',13,0,'the gun laid a card face down.',' gun ','the gun laid 5♥ face down.','{"seat":"gun","kind":"commit","text":"The Gun laid a card face down.","data":{"from":"hand:gun","to":"committed:gun","count":1},"secret":{"seats":["gun"],"seat":null,"text":"The Gun laid 5♥ face down.","data":{"from":"hand:gun","to":"committed:gun","count":1,"cards":["5h"]}},"seq":13,"at":"2026-12-26T11:41:08.119430Z"}');
CREATE TABLE parts (
	table_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	json TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	PRIMARY KEY (table_id, name), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "parts" VALUES('5b51c689cf4d','world','{"facts":[],"thing":"","npcs":[],"scene":null}',0);
INSERT INTO "parts" VALUES('5b51c689cf4d','staging','{"scene":null,"backdrop":null,"portraits":{},"spark":null,"nudge":null}',0);
INSERT INTO "parts" VALUES('5b51c689cf4d','safety','{"paused":false,"lines":[],"veils":[]}',8);
INSERT INTO "parts" VALUES('5b51c689cf4d','turned','{"lines":{}}',0);
INSERT INTO "parts" VALUES('5b51c689cf4d','notes','{"shared":"","revision":0,"by":null,"private":{},"plain_through":0}',0);
INSERT INTO "parts" VALUES('5b51c689cf4d','step 0','{"seat":"maestro","what":"The Maestro called a blind pay.","seen":["The modifier came up 3♦."],"after":9,"through":12,"back":"[[[\"zones\",\"table\"],\"\"],[[\"pending\"],null]]"}',11);
INSERT INTO "parts" VALUES('5b51c689cf4d','step 1','{"seat":"gun","what":"The Gun laid a card face down.","seen":[],"after":12,"through":13,"back":"[[[\"zones\",\"hand:gun\"],\"5h 2s Jd\"],[[\"zones\",\"committed:gun\"],\"\"]]"}',12);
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
INSERT INTO "receipts" VALUES('5b51c689cf4d','','7991b2b9673148043ed95c668df27f00a1d7bf58e60956287e9bd43d20587ed2','22124ae6eec3eef076fae96bc3b16e57b7153d988a37d14783a9b4c1c5cd860f',6,7);
INSERT INTO "receipts" VALUES('5b51c689cf4d','gun','signed','7eff249ad1ace80a40dcdecb36a6c1ef8dbc25fe5445f99768de659e186fe32a',12,13);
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
INSERT INTO "subscriptions" VALUES('5b51c689cf4d','slinger','b15d924dcedaef9f','Slack','http://service.invalid/services/T1/B2/hushHush','http://127.0.0.1:33967/t/5b51c689cf4d',NULL,11,0,0,1,0.0,NULL,'Slack answered 429 Too Many Requests.');
INSERT INTO "subscriptions" VALUES('5b51c689cf4d','','4f715156d4a4656a','Discord','http://service.invalid/api/webhooks/123/hush-Hush_hush','http://127.0.0.1:33967/t/5b51c689cf4d',NULL,13,8,0,1,0.0,NULL,'Discord answered 429 Too Many Requests.');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	changed_at DATETIME NOT NULL, 
	restless BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	journal_size BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('5b51c689cf4d',12,'2026-12-26 11:41:08.128998',0,'{"format":2,"game":"gun-and-slinger","name":"Gun & Slinger","version":12,"seq":13,"seed":null,"closed":false,"partner_moves":0,"state":{"options":{"real_cards":false,"hints":true,"sparks":true,"maestro":true,"hand_size":5,"jokers":2,"joker_returns":true,"auto_pair":true,"must_hold_rank":false,"ace_forces":true,"attack_braid":true,"soft_jack":false},"zones":{"deck":["8s","10c","7h","9h","8c","Jc","Qc","Jk","2c","2h","2d","3c","8h","5s","4c","7s","3h","6h","Ac","4s","Ad","Js","Qd","4d","Qh","As","8d","Jh","5c","10s","10d","5d","Jk","9d","6d","Ah","Kc","Kh","7c","10h","3s","9s","Ks","7d","6s"],"discard":[],"table":["3d"],"hand:gun":["2s","Jd"],"hand:slinger":["6c","Kd","4h"],"hand:maestro":["9c","Qs"],"cache:gun":[],"cache:slinger":[],"committed:gun":["5h"],"committed:slinger":[]},"sheets":{"gun":{"name":"","pronouns":"","looks":"","stats":{},"scrapes":0,"scrape_capacity":3,"injuries":[],"status":"alive","twist_marks":0,"twist_permanent":0,"twist_capacity":3,"connection":"limited","runes":[],"senses":[],"words":[],"agendas":[],"abilities":[],"trinkets":[]},"slinger":{"name":"","pronouns":"","looks":"","stats":{},"scrapes":0,"scrape_capacity":3,"injuries":[],"status":"alive","twist_marks":0,"twist_permanent":0,"twist_capacity":3,"connection":"limited","runes":[],"senses":[],"words":[],"agendas":[],"abilities":[],"trinkets":[]}},"scene":{"braids":5,"separated":false,"enemies":[],"reminders":[],"maestro_fished":false,"outcome":null,"standing_aid":{},"ready_to_shoot":[],"preset_difficulty":null,"closing":null},"pending":{"id":"11","kind":"blind_pay","step":"commit","purpose":"joint","actor":null,"text":"","enemy":null,"cost":6,"cost_card":null,"modifier":"3d","revealed":{}},"players":{"gun":"Gun","slinger":"Slinger","maestro":"Maestro"},"partners":{},"session":1,"in_session":true,"stepped_out":[],"omens":0,"undo_request":null,"to_narrate":null},"steps":[0,2]}',3169);
CREATE INDEX ix_tables_restless ON tables (id) WHERE restless;
CREATE INDEX ix_subscriptions_owed ON subscriptions (due_at) WHERE queued > sent;
COMMIT;
