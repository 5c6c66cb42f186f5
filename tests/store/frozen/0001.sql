BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "grants" VALUES('0c05460c9c64','0b5e684c001992b7043d7e18df7cb623beb23a23567de8b36bd230bf1cca6c2d','invite',NULL);
INSERT INTO "grants" VALUES('0c05460c9c64','1af519c7be4af603cfee1e6e69ffa4016b0c7979e7121b44d0329fa317f5245a','host',NULL);
INSERT INTO "grants" VALUES('0c05460c9c64','a50004c8a850e8b1b195ebf93174ad1dd9cbc16d3cf27e334e05d92142602626','seat','gun');
INSERT INTO "grants" VALUES('0c05460c9c64','aebdf7b6219d26f6f0234166a674eb37a47833058f3b4ea7f28222568d3f45bb','seat','slinger');
INSERT INTO "grants" VALUES('0c05460c9c64','ea37877b61b8e7a1a2f845d959ff659f2c832f30cf8c32dcce3ece2c45e2c3a8','seat','maestro');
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
INSERT INTO "journal" VALUES('0c05460c9c64',1,0,'gun sat down as the gun.',NULL,NULL,'{"seat":"gun","kind":"join","text":"Gun sat down as the Gun.","data":{},"secret":null,"seq":1,"at":"2026-12-25T10:32:44.742952Z"}');
INSERT INTO "journal" VALUES('0c05460c9c64',2,0,'slinger sat down as the slinger.',NULL,NULL,'{"seat":"slinger","kind":"join","text":"Slinger sat down as the Slinger.","data":{},"secret":null,"seq":2,"at":"2026-12-25T10:32:44.757167Z"}');
INSERT INTO "journal" VALUES('0c05460c9c64',3,0,'maestro sat down as the maestro.',NULL,NULL,'{"seat":"maestro","kind":"join","text":"Maestro sat down as the Maestro.","data":{},"secret":null,"seq":3,"at":"2026-12-25T10:32:44.763206Z"}');
INSERT INTO "journal" VALUES('0c05460c9c64',4,0,'somebody whispered.',' gun slinger ','the gun whispered to the slinger: señor, run for it','{"seat":null,"kind":"whisper","text":"Somebody whispered.","data":{},"secret":{"seats":["gun","slinger"],"seat":"gun","text":"The Gun whispered to the Slinger: Señor, run for it","data":{"speaker":"The Gun","to":"slinger","text":"Señor, run for it"}},"seq":4,"at":"2026-12-25T10:32:44.767992Z"}');
INSERT INTO "journal" VALUES('0c05460c9c64',5,1,'the maestro awarded two braids.',NULL,NULL,'{"seat":"maestro","kind":"braids","text":"The Maestro awarded two braids.","data":{"count":2,"text":""},"secret":null,"seq":5,"at":"2026-12-25T10:32:44.774274Z"}');
INSERT INTO "journal" VALUES('0c05460c9c64',6,0,'the maestro took back a move: the maestro awarded two braids.',NULL,NULL,'{"seat":"maestro","kind":"undo","text":"The Maestro took back a move: The Maestro awarded two braids.","data":{"struck":[5]},"secret":null,"seq":6,"at":"2026-12-25T10:32:44.781893Z"}');
INSERT INTO "journal" VALUES('0c05460c9c64',7,0,'the table is paused.',NULL,NULL,'{"seat":null,"kind":"pause","text":"The table is paused.","data":{},"secret":null,"seq":7,"at":"2026-12-25T10:32:44.787403Z"}');
INSERT INTO "journal" VALUES('0c05460c9c64',8,0,'play resumed.',NULL,NULL,'{"seat":null,"kind":"resume","text":"Play resumed.","data":{},"secret":null,"seq":8,"at":"2026-12-25T10:32:44.794655Z"}');
INSERT INTO "journal" VALUES('0c05460c9c64',9,0,'from here on, the public story is mirrored to discord.',NULL,NULL,'{"seat":null,"kind":"mirror","text":"From here on, the public story is mirrored to Discord.","data":{},"secret":null,"seq":9,"at":"2026-12-25T10:32:44.809914Z"}');
INSERT INTO "journal" VALUES('0c05460c9c64',10,0,'the maestro called a blind pay.',NULL,NULL,'{"seat":"maestro","kind":"blind_pay","text":"The Maestro called a blind pay.","data":{"text":""},"secret":null,"seq":10,"at":"2026-12-25T10:32:44.815342Z"}');
INSERT INTO "journal" VALUES('0c05460c9c64',11,0,'the maestro set the difficulty at 6.',NULL,NULL,'{"seat":"maestro","kind":"cost","text":"The Maestro set the difficulty at 6.","data":{"cost":6},"secret":null,"seq":11,"at":"2026-12-25T10:32:44.815342Z"}');
INSERT INTO "journal" VALUES('0c05460c9c64',12,0,'the modifier came up 3♦.',NULL,NULL,'{"seat":"maestro","kind":"flip","text":"The modifier came up 3♦.","data":{"from":"deck","to":"table","count":1,"cards":["3d"]},"secret":null,"seq":12,"at":"2026-12-25T10:32:44.815342Z"}');
INSERT INTO "journal" VALUES('0c05460c9c64',13,0,'the gun laid a card face down.',' gun ','the gun laid 5♥ face down.','{"seat":"gun","kind":"commit","text":"The Gun laid a card face down.","data":{"from":"hand:gun","to":"committed:gun","count":1},"secret":{"seats":["gun"],"seat":null,"text":"The Gun laid 5♥ face down.","data":{"from":"hand:gun","to":"committed:gun","count":1,"cards":["5h"]}},"seq":13,"at":"2026-12-25T10:32:44.821867Z"}');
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
INSERT INTO "receipts" VALUES('0c05460c9c64','','750ab515213d02ee94ddcc22af9c38991c65cbcc9199cdfbbce0cc442ebd14f4','22124ae6eec3eef076fae96bc3b16e57b7153d988a37d14783a9b4c1c5cd860f',6,7);
INSERT INTO "receipts" VALUES('0c05460c9c64','gun','signed','7eff249ad1ace80a40dcdecb36a6c1ef8dbc25fe5445f99768de659e186fe32a',12,13);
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
INSERT INTO "subscriptions" VALUES('0c05460c9c64','slinger','31d02d4bb3218375','Slack','http://service.invalid/services/T1/B2/hushHush','http://127.0.0.1:36477/t/0c05460c9c64',NULL,11,0,0,1,0.0,NULL);
INSERT INTO "subscriptions" VALUES('0c05460c9c64','','3c0f7a964c5b2af2','Discord','http://service.invalid/api/webhooks/123/hush-Hush_hush','http://127.0.0.1:36477/t/0c05460c9c64',NULL,13,8,0,1,0.0,NULL);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	changed_at DATETIME NOT NULL, 
	restless BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('0c05460c9c64',12,'2026-12-25 10:32:44.828042',0,'{"format":1,"game":"gun-and-slinger","name":"Gun & Slinger","version":12,"seq":13,"seed":null,"closed":false,"partner_moves":0,"state":{"options":{"real_cards":false,"hints":true,"maestro":true,"hand_size":5,"jokers":2,"joker_returns":true,"auto_pair":true,"must_hold_rank":false,"ace_forces":true,"attack_braid":true,"soft_jack":false},"zones":{"deck":["8s","10c","7h","9d","3c","10h","Qh","Kc","Ac","Ad","7c","4c","4d","3s","2c","2h","2d","9s","6d","8c","6h","4s","Jh","Ah","9h","8h","Qd","5d","Jk","Kh","3h","Qc","5c","7d","Js","7s","Jk","8d","Ks","6s","Jc","10s","5s","10d","As"],"discard":[],"table":["3d"],"hand:gun":["2s","Jd"],"hand:slinger":["6c","Kd","4h"],"hand:maestro":["9c","Qs"],"cache:gun":[],"cache:slinger":[],"committed:gun":["5h"],"committed:slinger":[]},"sheets":{"gun":{"name":"","stats":{},"scrapes":0,"scrape_capacity":3,"injuries":[],"status":"alive","twist_marks":0,"twist_permanent":0,"twist_capacity":3,"connection":"limited","runes":[],"senses":[],"words":[],"agendas":[],"abilities":[],"trinkets":[]},"slinger":{"name":"","stats":{},"scrapes":0,"scrape_capacity":3,"injuries":[],"status":"alive","twist_marks":0,"twist_permanent":0,"twist_capacity":3,"connection":"limited","runes":[],"senses":[],"words":[],"agendas":[],"abilities":[],"trinkets":[]}},"scene":{"braids":5,"separated":false,"enemies":[],"reminders":[],"maestro_fished":false,"outcome":null,"standing_aid":{},"ready_to_shoot":[],"preset_difficulty":null},"pending":{"id":"11","kind":"blind_pay","step":"commit","purpose":"joint","actor":null,"text":"","enemy":null,"cost":6,"cost_card":null,"modifier":"3d","revealed":{}},"players":{"gun":"Gun","slinger":"Slinger","maestro":"Maestro"},"partners":{},"session":1,"in_session":true,"stepped_out":[],"world":{"facts":[],"thing":"","npcs":[],"scene":null},"margins":{"paused":false,"lines":[],"veils":[],"notes":"","notes_revision":0,"notes_by":null,"private_notes":{}},"history":[{"seat":"maestro","what":"The Maestro called a blind pay.","seen":["The modifier came up 3♦."],"after":9,"through":12,"back":"[[[\"zones\",\"table\"],\"\",0,2],[[\"pending\"],null]]"},{"seat":"gun","what":"The Gun laid a card face down.","seen":[],"after":12,"through":13,"back":"[[[\"zones\",\"hand:gun\"],\"5h \",0,0],[[\"zones\",\"committed:gun\"],\"\",0,2]]"}],"undo_request":null}}');
CREATE INDEX ix_tables_restless ON tables (id) WHERE restless;
CREATE INDEX ix_subscriptions_owed ON subscriptions (due_at) WHERE queued > sent;
COMMIT;
