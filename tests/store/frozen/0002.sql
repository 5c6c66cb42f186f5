BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
INSERT INTO "grants" VALUES('3474b2c19484','3fabca0daffd822ed8712414b9159770a2d9179018a90dc3f0c20b3f5ca3f642','host',NULL);
INSERT INTO "grants" VALUES('3474b2c19484','69cbefcb580073dcd54b6f65e2203719558d5746e7e958b67b39451294ed92fc','seat','slinger');
INSERT INTO "grants" VALUES('3474b2c19484','97709dc5bf642edc1fde5723ffd24964106dd266cbaad730ad3d4b4ecc448584','seat','maestro');
INSERT INTO "grants" VALUES('3474b2c19484','d0f926988842c0ae58cb1fbf494e6949e344587ffbb58321cffead3753874c6e','invite',NULL);
INSERT INTO "grants" VALUES('3474b2c19484','d92fba50ea4bec17d727ead8ecd1bbabe72510b247e399b4ad70a3bc46a8512f','seat','gun');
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
INSERT INTO "journal" VALUES('3474b2c19484',1,0,'gun sat down as the gun.',NULL,NULL,'{"seat":"gun","kind":"join","text":"Gun sat down as the Gun.","data":{},"secret":null,"seq":1,"at":"2026-12-25T19:26:12.017227Z"}');
INSERT INTO "journal" VALUES('3474b2c19484',2,0,'slinger sat down as the slinger.',NULL,NULL,'{"seat":"slinger","kind":"join","text":"Slinger sat down as the Slinger.","data":{},"secret":null,"seq":2,"at":"2026-12-25T19:26:12.026163Z"}');
INSERT INTO "journal" VALUES('3474b2c19484',3,0,'maestro sat down as the maestro.',NULL,NULL,'{"seat":"maestro","kind":"join","text":"Maestro sat down as the Maestro.","data":{},"secret":null,"seq":3,"at":"2026-12-25T19:26:12.030877Z"}');
INSERT INTO "journal" VALUES('3474b2c19484',4,0,'somebody whispered.',' gun slinger ','the gun whispered to the slinger: señor, run for it','{"seat":null,"kind":"whisper","text":"Somebody whispered.","data":{},"secret":{"seats":["gun","slinger"],"seat":"gun","text":"The Gun whispered to the Slinger: Señor, run for it","data":{"speaker":"The Gun","to":"slinger","text":"Señor, run for it"}},"seq":4,"at":"2026-12-25T19:26:12.035537Z"}');
INSERT INTO "journal" VALUES('3474b2c19484',5,1,'the maestro awarded two braids.',NULL,NULL,'{"seat":"maestro","kind":"braids","text":"The Maestro awarded two braids.","data":{"count":2,"text":""},"secret":null,"seq":5,"at":"2026-12-25T19:26:12.042140Z"}');
INSERT INTO "journal" VALUES('3474b2c19484',6,0,'the maestro took back a move: the maestro awarded two braids.',NULL,NULL,'{"seat":"maestro","kind":"undo","text":"The Maestro took back a move: The Maestro awarded two braids.","data":{"struck":[5]},"secret":null,"seq":6,"at":"2026-12-25T19:26:12.050938Z"}');
INSERT INTO "journal" VALUES('3474b2c19484',7,0,'the table is paused.',NULL,NULL,'{"seat":null,"kind":"pause","text":"The table is paused.","data":{},"secret":null,"seq":7,"at":"2026-12-25T19:26:12.058870Z"}');
INSERT INTO "journal" VALUES('3474b2c19484',8,0,'play resumed.',NULL,NULL,'{"seat":null,"kind":"resume","text":"Play resumed.","data":{},"secret":null,"seq":8,"at":"2026-12-25T19:26:12.064906Z"}');
INSERT INTO "journal" VALUES('3474b2c19484',9,0,'from here on, the public story is mirrored to discord.',NULL,NULL,'{"seat":null,"kind":"mirror","text":"From here on, the public story is mirrored to Discord.","data":{},"secret":null,"seq":9,"at":"2026-12-25T19:26:12.080496Z"}');
INSERT INTO "journal" VALUES('3474b2c19484',10,0,'the maestro called a blind pay.',NULL,NULL,'{"seat":"maestro","kind":"blind_pay","text":"The Maestro called a blind pay.","data":{"text":""},"secret":null,"seq":10,"at":"2026-12-25T19:26:12.085622Z"}');
INSERT INTO "journal" VALUES('3474b2c19484',11,0,'the maestro set the difficulty at 6.',NULL,NULL,'{"seat":"maestro","kind":"cost","text":"The Maestro set the difficulty at 6.","data":{"cost":6},"secret":null,"seq":11,"at":"2026-12-25T19:26:12.085622Z"}');
INSERT INTO "journal" VALUES('3474b2c19484',12,0,'the modifier came up 3♦.',NULL,NULL,'{"seat":"maestro","kind":"flip","text":"The modifier came up 3♦.","data":{"from":"deck","to":"table","count":1,"cards":["3d"]},"secret":null,"seq":12,"at":"2026-12-25T19:26:12.085622Z"}');
INSERT INTO "journal" VALUES('3474b2c19484',13,0,'the gun laid a card face down.',' gun ','the gun laid 5♥ face down.','{"seat":"gun","kind":"commit","text":"The Gun laid a card face down.","data":{"from":"hand:gun","to":"committed:gun","count":1},"secret":{"seats":["gun"],"seat":null,"text":"The Gun laid 5♥ face down.","data":{"from":"hand:gun","to":"committed:gun","count":1,"cards":["5h"]}},"seq":13,"at":"2026-12-25T19:26:12.097974Z"}');
CREATE TABLE parts (
	table_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	json TEXT NOT NULL, 
	PRIMARY KEY (table_id, name), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "parts" VALUES('3474b2c19484','safety','{"paused":false,"lines":[],"veils":[]}');
INSERT INTO "parts" VALUES('3474b2c19484','notes','{"shared":"","revision":0,"by":null,"private":{}}');
INSERT INTO "parts" VALUES('3474b2c19484','world','{"facts":[],"thing":"","npcs":[],"scene":null}');
INSERT INTO "parts" VALUES('3474b2c19484','step 0','{"seat":"maestro","what":"The Maestro called a blind pay.","seen":["The modifier came up 3♦."],"after":9,"through":12,"back":"[[[\"zones\",\"table\"],\"\"],[[\"pending\"],null]]"}');
INSERT INTO "parts" VALUES('3474b2c19484','step 1','{"seat":"gun","what":"The Gun laid a card face down.","seen":[],"after":12,"through":13,"back":"[[[\"zones\",\"hand:gun\"],\"5h 2s Jd\"],[[\"zones\",\"committed:gun\"],\"\"]]"}');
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
INSERT INTO "receipts" VALUES('3474b2c19484','','922ec2597f4c90719f378958bf2a8da21d3a64015a35b1b5b731bdd6c8ad5d0a','22124ae6eec3eef076fae96bc3b16e57b7153d988a37d14783a9b4c1c5cd860f',6,7);
INSERT INTO "receipts" VALUES('3474b2c19484','gun','signed','7eff249ad1ace80a40dcdecb36a6c1ef8dbc25fe5445f99768de659e186fe32a',12,13);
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
	PRIMARY KEY (table_id, owner), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	UNIQUE (id)
);
INSERT INTO "subscriptions" VALUES('3474b2c19484','slinger','2d6909d333b88e82','Slack','http://service.invalid/services/T1/B2/hushHush','http://127.0.0.1:42067/t/3474b2c19484',NULL,11,0,0,1,0.0,NULL);
INSERT INTO "subscriptions" VALUES('3474b2c19484','','0b15f8c856c24ee8','Discord','http://service.invalid/api/webhooks/123/hush-Hush_hush','http://127.0.0.1:42067/t/3474b2c19484',NULL,13,8,0,1,0.0,NULL);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	changed_at DATETIME NOT NULL, 
	restless BOOLEAN NOT NULL, 
	state TEXT NOT NULL, journal_size BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('3474b2c19484',12,'2026-12-25 19:26:12.100631',0,'{"format":2,"game":"gun-and-slinger","name":"Gun & Slinger","version":12,"seq":13,"seed":null,"closed":false,"partner_moves":0,"state":{"options":{"real_cards":false,"hints":true,"maestro":true,"hand_size":5,"jokers":2,"joker_returns":true,"auto_pair":true,"must_hold_rank":false,"ace_forces":true,"attack_braid":true,"soft_jack":false},"zones":{"deck":["8s","10c","7h","Js","3c","Jk","9s","Jh","2c","5d","Ad","Ks","10s","8d","Kc","Ah","Jc","Ac","Jk","Qc","4s","6s","2d","Kh","As","4d","9d","6d","4c","5s","10d","3h","2h","7c","Qh","7d","10h","8c","7s","9h","8h","3s","5c","Qd","6h"],"discard":[],"table":["3d"],"hand:gun":["2s","Jd"],"hand:slinger":["6c","Kd","4h"],"hand:maestro":["9c","Qs"],"cache:gun":[],"cache:slinger":[],"committed:gun":["5h"],"committed:slinger":[]},"sheets":{"gun":{"name":"","stats":{},"scrapes":0,"scrape_capacity":3,"injuries":[],"status":"alive","twist_marks":0,"twist_permanent":0,"twist_capacity":3,"connection":"limited","runes":[],"senses":[],"words":[],"agendas":[],"abilities":[],"trinkets":[]},"slinger":{"name":"","stats":{},"scrapes":0,"scrape_capacity":3,"injuries":[],"status":"alive","twist_marks":0,"twist_permanent":0,"twist_capacity":3,"connection":"limited","runes":[],"senses":[],"words":[],"agendas":[],"abilities":[],"trinkets":[]}},"scene":{"braids":5,"separated":false,"enemies":[],"reminders":[],"maestro_fished":false,"outcome":null,"standing_aid":{},"ready_to_shoot":[],"preset_difficulty":null},"pending":{"id":"11","kind":"blind_pay","step":"commit","purpose":"joint","actor":null,"text":"","enemy":null,"cost":6,"cost_card":null,"modifier":"3d","revealed":{}},"players":{"gun":"Gun","slinger":"Slinger","maestro":"Maestro"},"partners":{},"session":1,"in_session":true,"stepped_out":[],"undo_request":null},"steps":[0,2]}',3160);
CREATE INDEX ix_tables_restless ON tables (id) WHERE restless;
CREATE INDEX ix_subscriptions_owed ON subscriptions (due_at) WHERE queued > sent;
COMMIT;
