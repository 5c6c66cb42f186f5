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
INSERT INTO "grants" VALUES('289297830803','0bc83be0c4c685c4e6ae8b4d372427f608f65b14f97f0980bafc8907757d67e2','invite',NULL);
INSERT INTO "grants" VALUES('289297830803','3e735bf1bd6e02ab86932ad982488a237e9f71e14a52d7f55e7042d308e02855','seat','gun');
INSERT INTO "grants" VALUES('289297830803','6da9d4c8f36af470bbfc56b87d701c0177fc8d77c1e417c3aa97319594af2071','seat','slinger');
INSERT INTO "grants" VALUES('289297830803','a6f312b736396f56c28137cfbcf79130eea731aa456609ef3e3cf8c46ebcd7be','seat','maestro');
INSERT INTO "grants" VALUES('289297830803','c2b76b8ce0a68f8d9bf8968c59ffa41a873ebbe55f98a597d4e0ea22234df6dd','host',NULL);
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
INSERT INTO "journal" VALUES('289297830803',1,0,'gun sat down as the gun.',NULL,NULL,'{"seat":"gun","kind":"join","text":"Gun sat down as the Gun.","data":{},"secret":null,"seq":1,"at":"2026-12-25T16:56:16.432194Z"}');
INSERT INTO "journal" VALUES('289297830803',2,0,'slinger sat down as the slinger.',NULL,NULL,'{"seat":"slinger","kind":"join","text":"Slinger sat down as the Slinger.","data":{},"secret":null,"seq":2,"at":"2026-12-25T16:56:16.465955Z"}');
INSERT INTO "journal" VALUES('289297830803',3,0,'maestro sat down as the maestro.',NULL,NULL,'{"seat":"maestro","kind":"join","text":"Maestro sat down as the Maestro.","data":{},"secret":null,"seq":3,"at":"2026-12-25T16:56:16.494397Z"}');
INSERT INTO "journal" VALUES('289297830803',4,0,'somebody whispered.',' gun slinger ','the gun whispered to the slinger: señor, run for it','{"seat":null,"kind":"whisper","text":"Somebody whispered.","data":{},"secret":{"seats":["gun","slinger"],"seat":"gun","text":"The Gun whispered to the Slinger: Señor, run for it","data":{"speaker":"The Gun","to":"slinger","text":"Señor, run for it"}},"seq":4,"at":"2026-12-25T16:56:16.512327Z"}');
INSERT INTO "journal" VALUES('289297830803',5,1,'the maestro awarded two braids.',NULL,NULL,'{"seat":"maestro","kind":"braids","text":"The Maestro awarded two braids.","data":{"count":2,"text":""},"secret":null,"seq":5,"at":"2026-12-25T16:56:16.531385Z"}');
INSERT INTO "journal" VALUES('289297830803',6,0,'the maestro took back a move: the maestro awarded two braids.',NULL,NULL,'{"seat":"maestro","kind":"undo","text":"The Maestro took back a move: The Maestro awarded two braids.","data":{"struck":[5]},"secret":null,"seq":6,"at":"2026-12-25T16:56:16.550505Z"}');
INSERT INTO "journal" VALUES('289297830803',7,0,'the table is paused.',NULL,NULL,'{"seat":null,"kind":"pause","text":"The table is paused.","data":{},"secret":null,"seq":7,"at":"2026-12-25T16:56:16.567107Z"}');
INSERT INTO "journal" VALUES('289297830803',8,0,'play resumed.',NULL,NULL,'{"seat":null,"kind":"resume","text":"Play resumed.","data":{},"secret":null,"seq":8,"at":"2026-12-25T16:56:16.590438Z"}');
INSERT INTO "journal" VALUES('289297830803',9,0,'from here on, the public story is mirrored to discord.',NULL,NULL,'{"seat":null,"kind":"mirror","text":"From here on, the public story is mirrored to Discord.","data":{},"secret":null,"seq":9,"at":"2026-12-25T16:56:16.641931Z"}');
INSERT INTO "journal" VALUES('289297830803',10,0,'the maestro called a blind pay.',NULL,NULL,'{"seat":"maestro","kind":"blind_pay","text":"The Maestro called a blind pay.","data":{"text":""},"secret":null,"seq":10,"at":"2026-12-25T16:56:16.680023Z"}');
INSERT INTO "journal" VALUES('289297830803',11,0,'the maestro set the difficulty at 6.',NULL,NULL,'{"seat":"maestro","kind":"cost","text":"The Maestro set the difficulty at 6.","data":{"cost":6},"secret":null,"seq":11,"at":"2026-12-25T16:56:16.680023Z"}');
INSERT INTO "journal" VALUES('289297830803',12,0,'the modifier came up 3♦.',NULL,NULL,'{"seat":"maestro","kind":"flip","text":"The modifier came up 3♦.","data":{"from":"deck","to":"table","count":1,"cards":["3d"]},"secret":null,"seq":12,"at":"2026-12-25T16:56:16.680023Z"}');
INSERT INTO "journal" VALUES('289297830803',13,0,'the gun laid a card face down.',' gun ','the gun laid 5♥ face down.','{"seat":"gun","kind":"commit","text":"The Gun laid a card face down.","data":{"from":"hand:gun","to":"committed:gun","count":1},"secret":{"seats":["gun"],"seat":null,"text":"The Gun laid 5♥ face down.","data":{"from":"hand:gun","to":"committed:gun","count":1,"cards":["5h"]}},"seq":13,"at":"2026-12-25T16:56:16.752880Z"}');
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
INSERT INTO "receipts" VALUES('289297830803','','7abc327559010323432d2e4649f89202f3fbbeef37d147fbb9ac73b8ac018236','22124ae6eec3eef076fae96bc3b16e57b7153d988a37d14783a9b4c1c5cd860f',6,7);
INSERT INTO "receipts" VALUES('289297830803','gun','signed','7eff249ad1ace80a40dcdecb36a6c1ef8dbc25fe5445f99768de659e186fe32a',12,13);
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
INSERT INTO "subscriptions" VALUES('289297830803','slinger','bd2b139e3284422f','Slack','http://service.invalid/services/T1/B2/hushHush','http://127.0.0.1:33035/t/289297830803',NULL,11,0,0,1,0.0,NULL);
INSERT INTO "subscriptions" VALUES('289297830803','','a1ace31a3bcd296a','Discord','http://service.invalid/api/webhooks/123/hush-Hush_hush','http://127.0.0.1:33035/t/289297830803',NULL,13,8,0,1,0.0,NULL);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	changed_at DATETIME NOT NULL, 
	restless BOOLEAN NOT NULL, 
	state TEXT NOT NULL, journal_size BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('289297830803',12,'2026-12-25 16:56:16.769645',0,'{"format":1,"game":"gun-and-slinger","name":"Gun & Slinger","version":12,"seq":13,"seed":null,"closed":false,"partner_moves":0,"state":{"options":{"real_cards":false,"hints":true,"maestro":true,"hand_size":5,"jokers":2,"joker_returns":true,"auto_pair":true,"must_hold_rank":false,"ace_forces":true,"attack_braid":true,"soft_jack":false},"zones":{"deck":["8s","10c","7h","6s","Ks","Ad","8h","2c","8c","10s","6d","4c","9d","Qc","As","3s","5c","Jk","Jc","Qd","4d","4s","7s","Ac","8d","Kc","Kh","3h","10d","Qh","5d","2h","Jk","10h","2d","Jh","Js","3c","7d","6h","9h","Ah","9s","5s","7c"],"discard":[],"table":["3d"],"hand:gun":["2s","Jd"],"hand:slinger":["6c","Kd","4h"],"hand:maestro":["9c","Qs"],"cache:gun":[],"cache:slinger":[],"committed:gun":["5h"],"committed:slinger":[]},"sheets":{"gun":{"name":"","stats":{},"scrapes":0,"scrape_capacity":3,"injuries":[],"status":"alive","twist_marks":0,"twist_permanent":0,"twist_capacity":3,"connection":"limited","runes":[],"senses":[],"words":[],"agendas":[],"abilities":[],"trinkets":[]},"slinger":{"name":"","stats":{},"scrapes":0,"scrape_capacity":3,"injuries":[],"status":"alive","twist_marks":0,"twist_permanent":0,"twist_capacity":3,"connection":"limited","runes":[],"senses":[],"words":[],"agendas":[],"abilities":[],"trinkets":[]}},"scene":{"braids":5,"separated":false,"enemies":[],"reminders":[],"maestro_fished":false,"outcome":null,"standing_aid":{},"ready_to_shoot":[],"preset_difficulty":null},"pending":{"id":"11","kind":"blind_pay","step":"commit","purpose":"joint","actor":null,"text":"","enemy":null,"cost":6,"cost_card":null,"modifier":"3d","revealed":{}},"players":{"gun":"Gun","slinger":"Slinger","maestro":"Maestro"},"partners":{},"session":1,"in_session":true,"stepped_out":[],"world":{"facts":[],"thing":"","npcs":[],"scene":null},"margins":{"paused":false,"lines":[],"veils":[],"notes":"","notes_revision":0,"notes_by":null,"private_notes":{}},"history":[{"seat":"maestro","what":"The Maestro called a blind pay.","seen":["The modifier came up 3♦."],"after":9,"through":12,"back":"[[[\"zones\",\"table\"],\"\",0,2],[[\"pending\"],null]]"},{"seat":"gun","what":"The Gun laid a card face down.","seen":[],"after":12,"through":13,"back":"[[[\"zones\",\"hand:gun\"],\"5h \",0,0],[[\"zones\",\"committed:gun\"],\"\",0,2]]"}],"undo_request":null}}',3160);
CREATE INDEX ix_tables_restless ON tables (id) WHERE restless;
CREATE INDEX ix_subscriptions_owed ON subscriptions (due_at) WHERE queued > sent;
COMMIT;
