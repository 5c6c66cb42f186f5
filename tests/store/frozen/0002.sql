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
INSERT INTO "grants" VALUES('04471c80d9f0','271ed6c86fa5991cbb8511d8c6d988d9ebba1546b768e23753c3fc43ee75df87','invite',NULL);
INSERT INTO "grants" VALUES('04471c80d9f0','3c66cb7b05cc7f063e67672900027a7aeeaff1d25edff0f9f0d4de7cf9e9dc55','seat','slinger');
INSERT INTO "grants" VALUES('04471c80d9f0','76af7df6478e905c95030910ba90b8aa1cd46fda962bf3167b419076ee9812ec','seat','maestro');
INSERT INTO "grants" VALUES('04471c80d9f0','ccd779642db74715d3e803833533cc3ed7f264fd16bcc1d184adb6c5e3c3bc23','seat','gun');
INSERT INTO "grants" VALUES('04471c80d9f0','f2f7d303f2979b95867d56ea85a547afae9aae2ba0134b27383ec8db402f8626','host',NULL);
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
INSERT INTO "journal" VALUES('04471c80d9f0',1,0,'gun sat down as the gun.',NULL,NULL,'{"seat":"gun","kind":"join","text":"Gun sat down as the Gun.","data":{},"secret":null,"seq":1,"at":"2026-12-26T10:56:57.108963Z"}');
INSERT INTO "journal" VALUES('04471c80d9f0',2,0,'slinger sat down as the slinger.',NULL,NULL,'{"seat":"slinger","kind":"join","text":"Slinger sat down as the Slinger.","data":{},"secret":null,"seq":2,"at":"2026-12-26T10:56:57.123373Z"}');
INSERT INTO "journal" VALUES('04471c80d9f0',3,0,'maestro sat down as the maestro.',NULL,NULL,'{"seat":"maestro","kind":"join","text":"Maestro sat down as the Maestro.","data":{},"secret":null,"seq":3,"at":"2026-12-26T10:56:57.132028Z"}');
INSERT INTO "journal" VALUES('04471c80d9f0',4,0,'somebody whispered.',' gun slinger ','the gun whispered to the slinger: señor, run for it','{"seat":null,"kind":"whisper","text":"Somebody whispered.","data":{},"secret":{"seats":["gun","slinger"],"seat":"gun","text":"The Gun whispered to the Slinger: Señor, run for it","data":{"speaker":"The Gun","to":"slinger","text":"Señor, run for it"}},"seq":4,"at":"2026-12-26T10:56:57.141284Z"}');
INSERT INTO "journal" VALUES('04471c80d9f0',5,1,'the maestro awarded two braids.',NULL,NULL,'{"seat":"maestro","kind":"braids","text":"The Maestro awarded two braids.","data":{"count":2,"text":""},"secret":null,"seq":5,"at":"2026-12-26T10:56:57.152222Z"}');
INSERT INTO "journal" VALUES('04471c80d9f0',6,0,'the maestro took back a move: the maestro awarded two braids.',NULL,NULL,'{"seat":"maestro","kind":"undo","text":"The Maestro took back a move: The Maestro awarded two braids.","data":{"struck":[5]},"secret":null,"seq":6,"at":"2026-12-26T10:56:57.164372Z"}');
INSERT INTO "journal" VALUES('04471c80d9f0',7,0,'the table is paused.',NULL,NULL,'{"seat":null,"kind":"pause","text":"The table is paused.","data":{},"secret":null,"seq":7,"at":"2026-12-26T10:56:57.175275Z"}');
INSERT INTO "journal" VALUES('04471c80d9f0',8,0,'play resumed.',NULL,NULL,'{"seat":null,"kind":"resume","text":"Play resumed.","data":{},"secret":null,"seq":8,"at":"2026-12-26T10:56:57.183839Z"}');
INSERT INTO "journal" VALUES('04471c80d9f0',9,0,'from here on, the public story is mirrored to discord.',NULL,NULL,'{"seat":null,"kind":"mirror","text":"From here on, the public story is mirrored to Discord.","data":{"on":true},"secret":null,"seq":9,"at":"2026-12-26T10:56:57.207902Z"}');
INSERT INTO "journal" VALUES('04471c80d9f0',10,0,'the maestro called a blind pay.',NULL,NULL,'{"seat":"maestro","kind":"blind_pay","text":"The Maestro called a blind pay.","data":{"text":""},"secret":null,"seq":10,"at":"2026-12-26T10:56:57.217807Z"}');
INSERT INTO "journal" VALUES('04471c80d9f0',11,0,'the maestro set the difficulty at 6.',NULL,NULL,'{"seat":"maestro","kind":"cost","text":"The Maestro set the difficulty at 6.","data":{"cost":6},"secret":null,"seq":11,"at":"2026-12-26T10:56:57.217807Z"}');
INSERT INTO "journal" VALUES('04471c80d9f0',12,0,'the modifier came up 3♦.',NULL,NULL,'{"seat":"maestro","kind":"flip","text":"The modifier came up 3♦.","data":{"from":"deck","to":"table","count":1,"cards":["3d"]},"secret":null,"seq":12,"at":"2026-12-26T10:56:57.217807Z"}');
INSERT INTO "journal" VALUES('04471c80d9f0',13,0,'the gun laid a card face down.',' gun ','the gun laid 5♥ face down.','{"seat":"gun","kind":"commit","text":"The Gun laid a card face down.","data":{"from":"hand:gun","to":"committed:gun","count":1},"secret":{"seats":["gun"],"seat":null,"text":"The Gun laid 5♥ face down.","data":{"from":"hand:gun","to":"committed:gun","count":1,"cards":["5h"]}},"seq":13,"at":"2026-12-26T10:56:57.239220Z"}');
CREATE TABLE parts (
	table_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	json TEXT NOT NULL, 
	PRIMARY KEY (table_id, name), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "parts" VALUES('04471c80d9f0','world','{"facts":[],"thing":"","npcs":[],"scene":null}');
INSERT INTO "parts" VALUES('04471c80d9f0','notes','{"shared":"","revision":0,"by":null,"private":{}}');
INSERT INTO "parts" VALUES('04471c80d9f0','safety','{"paused":false,"lines":[],"veils":[]}');
INSERT INTO "parts" VALUES('04471c80d9f0','step 0','{"seat":"maestro","what":"The Maestro called a blind pay.","seen":["The modifier came up 3♦."],"after":9,"through":12,"back":"[[[\"zones\",\"table\"],\"\"],[[\"pending\"],null]]"}');
INSERT INTO "parts" VALUES('04471c80d9f0','step 1','{"seat":"gun","what":"The Gun laid a card face down.","seen":[],"after":12,"through":13,"back":"[[[\"zones\",\"hand:gun\"],\"5h 2s Jd\"],[[\"zones\",\"committed:gun\"],\"\"]]"}');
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
INSERT INTO "receipts" VALUES('04471c80d9f0','','3a811e0edde5a908f8957853242bf98dc8682440e1feb8bd4b7944c68a936632','22124ae6eec3eef076fae96bc3b16e57b7153d988a37d14783a9b4c1c5cd860f',6,7);
INSERT INTO "receipts" VALUES('04471c80d9f0','gun','signed','7eff249ad1ace80a40dcdecb36a6c1ef8dbc25fe5445f99768de659e186fe32a',12,13);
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
INSERT INTO "subscriptions" VALUES('04471c80d9f0','slinger','73d099c6d9c1754e','Slack','http://service.invalid/services/T1/B2/hushHush','http://127.0.0.1:45475/t/04471c80d9f0',NULL,11,0,0,1,0.0,NULL,'Slack answered 429 Too Many Requests.');
INSERT INTO "subscriptions" VALUES('04471c80d9f0','','a60f9baa9f0e9d05','Discord','http://service.invalid/api/webhooks/123/hush-Hush_hush','http://127.0.0.1:45475/t/04471c80d9f0',NULL,13,8,0,1,0.0,NULL,'Discord answered 429 Too Many Requests.');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	changed_at DATETIME NOT NULL, 
	restless BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	journal_size BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('04471c80d9f0',12,'2026-12-26 10:56:57.245754',0,'{"format":2,"game":"gun-and-slinger","name":"Gun & Slinger","version":12,"seq":13,"seed":null,"closed":false,"partner_moves":0,"state":{"options":{"real_cards":false,"hints":true,"maestro":true,"hand_size":5,"jokers":2,"joker_returns":true,"auto_pair":true,"must_hold_rank":false,"ace_forces":true,"attack_braid":true,"soft_jack":false},"zones":{"deck":["8s","10c","7h","3s","2c","Ac","8h","Qc","Jk","Qd","5s","7c","2d","Qh","2h","8d","As","Ks","9d","6d","Kc","10s","10h","Kh","6s","10d","6h","7s","4d","3h","Jh","8c","9h","5d","Ah","Jk","4s","Js","9s","7d","5c","3c","Jc","4c","Ad"],"discard":[],"table":["3d"],"hand:gun":["2s","Jd"],"hand:slinger":["6c","Kd","4h"],"hand:maestro":["9c","Qs"],"cache:gun":[],"cache:slinger":[],"committed:gun":["5h"],"committed:slinger":[]},"sheets":{"gun":{"name":"","stats":{},"scrapes":0,"scrape_capacity":3,"injuries":[],"status":"alive","twist_marks":0,"twist_permanent":0,"twist_capacity":3,"connection":"limited","runes":[],"senses":[],"words":[],"agendas":[],"abilities":[],"trinkets":[]},"slinger":{"name":"","stats":{},"scrapes":0,"scrape_capacity":3,"injuries":[],"status":"alive","twist_marks":0,"twist_permanent":0,"twist_capacity":3,"connection":"limited","runes":[],"senses":[],"words":[],"agendas":[],"abilities":[],"trinkets":[]}},"scene":{"braids":5,"separated":false,"enemies":[],"reminders":[],"maestro_fished":false,"outcome":null,"standing_aid":{},"ready_to_shoot":[],"preset_difficulty":null},"pending":{"id":"11","kind":"blind_pay","step":"commit","purpose":"joint","actor":null,"text":"","enemy":null,"cost":6,"cost_card":null,"modifier":"3d","revealed":{}},"players":{"gun":"Gun","slinger":"Slinger","maestro":"Maestro"},"partners":{},"session":1,"in_session":true,"stepped_out":[],"undo_request":null,"to_narrate":null},"steps":[0,2]}',3169);
CREATE INDEX ix_tables_restless ON tables (id) WHERE restless;
CREATE INDEX ix_subscriptions_owed ON subscriptions (due_at) WHERE queued > sent;
COMMIT;
