BEGIN TRANSACTION;
CREATE TABLE alembic_version (version_num TEXT PRIMARY KEY);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE credentials (
	table_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	seat TEXT, 
	expires_at DOUBLE, 
	held_by_host BOOLEAN NOT NULL, 
	claim_id TEXT, 
	claim_name TEXT, 
	claim_code TEXT, 
	claim_approved BOOLEAN, 
	PRIMARY KEY (table_id, kind, id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "credentials" VALUES('8a5d4a7675c6','token','c66cde678ca066005857ca7bfcf96c618bf45c8edfa37d6381e6efec30199567','seat','slinger',NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "credentials" VALUES('8a5d4a7675c6','token','d8fb5bee99c71b66f6d0a8c4e26916eb5661fa5957c1ba76144551ba562ac8f3','seat','maestro',NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "credentials" VALUES('8a5d4a7675c6','token','dc1c92ea28f6f774bfa4c6ea033b34c6a481099588c536f0320a2121ea8b62cb','host',NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "credentials" VALUES('8a5d4a7675c6','token','e5a02e293ef97ff0cfbea7f94c484324ad3c425bf1569cd042509a54779dcafc','invite',NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "credentials" VALUES('8a5d4a7675c6','token','f915ff6ea252f22c43dbe10881439ee3ea182c7e0d507e2102a16305b9d89650','seat','gun',NULL,0,NULL,NULL,NULL,NULL);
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
INSERT INTO "journal" VALUES('8a5d4a7675c6',1,0,'gun sat down as the gun.',NULL,NULL,'{"seat":"gun","kind":"join","text":"Gun sat down as the Gun.","data":{},"secret":null,"weight":"detail","seq":1,"at":"2027-01-01T02:53:42.425967Z"}');
INSERT INTO "journal" VALUES('8a5d4a7675c6',2,0,'slinger sat down as the slinger.',NULL,NULL,'{"seat":"slinger","kind":"join","text":"Slinger sat down as the Slinger.","data":{},"secret":null,"weight":"detail","seq":2,"at":"2027-01-01T02:53:42.495210Z"}');
INSERT INTO "journal" VALUES('8a5d4a7675c6',3,0,'maestro sat down as the maestro.',NULL,NULL,'{"seat":"maestro","kind":"join","text":"Maestro sat down as the Maestro.","data":{},"secret":null,"weight":"detail","seq":3,"at":"2027-01-01T02:53:42.506972Z"}');
INSERT INTO "journal" VALUES('8a5d4a7675c6',4,0,'somebody whispered.',' gun slinger ','the gun whispered to the slinger: senor, run for it','{"seat":null,"kind":"whisper","text":"Somebody whispered.","data":{},"secret":{"seats":["gun","slinger"],"seat":"gun","text":"The Gun whispered to the Slinger: Señor, run for it","data":{"speaker":"The Gun","to":"slinger","text":"Señor, run for it"}},"weight":"story","seq":4,"at":"2027-01-01T02:53:42.519218Z"}');
INSERT INTO "journal" VALUES('8a5d4a7675c6',5,1,'the maestro awarded two braids.',NULL,NULL,'{"seat":"maestro","kind":"braids","text":"The Maestro awarded two braids.","data":{"count":2,"text":""},"secret":null,"weight":"story","seq":5,"at":"2027-01-01T02:53:42.561605Z"}');
INSERT INTO "journal" VALUES('8a5d4a7675c6',6,0,'the maestro took back a move: "the maestro awarded two braids."',NULL,NULL,'{"seat":"maestro","kind":"undo","text":"The Maestro took back a move: “The Maestro awarded two braids.”","data":{"struck":[5]},"secret":null,"weight":"story","seq":6,"at":"2027-01-01T02:53:42.591545Z"}');
INSERT INTO "journal" VALUES('8a5d4a7675c6',7,0,'the table is paused.',NULL,NULL,'{"seat":null,"kind":"pause","text":"The table is paused.","data":{},"secret":null,"weight":"story","seq":7,"at":"2027-01-01T02:53:42.620184Z"}');
INSERT INTO "journal" VALUES('8a5d4a7675c6',8,0,'play resumed.',NULL,NULL,'{"seat":null,"kind":"resume","text":"Play resumed.","data":{},"secret":null,"weight":"story","seq":8,"at":"2027-01-01T02:53:42.642800Z"}');
INSERT INTO "journal" VALUES('8a5d4a7675c6',9,0,'from here on, the public story is mirrored to discord.',NULL,NULL,'{"seat":null,"kind":"mirror","text":"From here on, the public story is mirrored to Discord.","data":{"on":true},"secret":null,"weight":"story","seq":9,"at":"2027-01-01T02:53:42.708439Z"}');
INSERT INTO "journal" VALUES('8a5d4a7675c6',10,0,'the maestro called a blind pay.',NULL,NULL,'{"seat":"maestro","kind":"blind_pay","text":"The Maestro called a blind pay.","data":{"text":""},"secret":null,"weight":"detail","seq":10,"at":"2027-01-01T02:53:42.727140Z"}');
INSERT INTO "journal" VALUES('8a5d4a7675c6',11,0,'the maestro set the difficulty at 6.',NULL,NULL,'{"seat":"maestro","kind":"cost","text":"The Maestro set the difficulty at 6.","data":{"cost":6},"secret":null,"weight":"detail","seq":11,"at":"2027-01-01T02:53:42.727140Z"}');
INSERT INTO "journal" VALUES('8a5d4a7675c6',12,0,'the modifier came up 3♦.',NULL,NULL,'{"seat":"maestro","kind":"flip","text":"The modifier came up 3♦.","data":{"from":"deck","to":"table","count":1,"cards":["3d"]},"secret":null,"weight":"detail","seq":12,"at":"2027-01-01T02:53:42.727140Z"}');
INSERT INTO "journal" VALUES('8a5d4a7675c6',13,0,'the gun laid a card face down.',' gun ','the gun laid 5♥ face down.','{"seat":"gun","kind":"commit","text":"The Gun laid a card face down.","data":{"from":"hand:gun","to":"committed:gun","count":1},"secret":{"seats":["gun"],"seat":null,"text":"The Gun laid 5♥ face down.","data":{"from":"hand:gun","to":"committed:gun","count":1,"cards":["5h"]}},"weight":"detail","seq":13,"at":"2027-01-01T02:53:42.788646Z"}');
CREATE TABLE parts (
	table_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	json TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	PRIMARY KEY (table_id, name), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "parts" VALUES('8a5d4a7675c6','notes','{"shared":"","by":null,"private":{},"plain_through":0}',0);
INSERT INTO "parts" VALUES('8a5d4a7675c6','safety','{"paused":false,"lines":[],"veils":[],"nearest":{}}',8);
INSERT INTO "parts" VALUES('8a5d4a7675c6','chronicle','{"memories":[]}',0);
INSERT INTO "parts" VALUES('8a5d4a7675c6','staging','{"scene":null,"backdrop":null,"put_up":null,"shows_invite":false,"portraits":{},"spark":null,"nudge":null}',0);
INSERT INTO "parts" VALUES('8a5d4a7675c6','unread','{"seqs":{"slinger":[4]}}',4);
INSERT INTO "parts" VALUES('8a5d4a7675c6','playset','{"game":"","name":"","about":"","credit":"","options":null,"terms":{},"setup":[],"lore":[],"sparks":{},"cover":"","crests":{},"portraits":{},"prices":{"trinket":5,"fact":5,"new_stat":10,"ability":10,"raise_stat":15,"connection":[10,15],"rune":2,"sense":2,"twist_capacity":3,"clear_twist":2,"word":1},"questions":["Was there a narrow escape from death?","Has the legend grown?","Was there trouble of your own making?","Was a deep secret of the world uncovered?"],"faces":{"king":null,"queen":null,"jack":null,"ace":null,"hearts":null,"diamonds":null,"spades":null,"clubs":null},"characters":{"gun":[],"slinger":[]},"powers":{},"stock_powers":true}',0);
INSERT INTO "parts" VALUES('8a5d4a7675c6','turned','{"lines":{},"held":{}}',0);
INSERT INTO "parts" VALUES('8a5d4a7675c6','step 0','{"seat":"maestro","what":"The Maestro called a blind pay.","seen":["The modifier came up 3♦."],"after":9,"through":12,"back":"[[[\"zones\",\"table\"],\"\"],[[\"pending\"],null]]","glimpsed":false,"besides":""}',11);
INSERT INTO "parts" VALUES('8a5d4a7675c6','step 1','{"seat":"gun","what":"The Gun laid a card face down.","seen":[],"after":12,"through":13,"back":"[[[\"zones\",\"hand:gun\"],\"5h 2s Jd\"],[[\"zones\",\"committed:gun\"],\"\"]]","glimpsed":false,"besides":""}',12);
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
INSERT INTO "receipts" VALUES('8a5d4a7675c6','','2b6fac9bf13600310b43b3b52157feef093227691fc434258579952a97eebcb2','22124ae6eec3eef076fae96bc3b16e57b7153d988a37d14783a9b4c1c5cd860f',6,7);
INSERT INTO "receipts" VALUES('8a5d4a7675c6','gun','signed','7eff249ad1ace80a40dcdecb36a6c1ef8dbc25fe5445f99768de659e186fe32a',12,13);
CREATE TABLE subscriptions (
	table_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	seat TEXT NOT NULL, 
	device TEXT NOT NULL, 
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
	PRIMARY KEY (table_id, kind, seat, device), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	UNIQUE (id)
);
INSERT INTO "subscriptions" VALUES('8a5d4a7675c6','seat','slinger','','34c85fc3cbca10c9','Slack','http://service.invalid/services/T1/B2/hushHush','http://127.0.0.1:32869/t/8a5d4a7675c6',NULL,11,0,0,1,0.0,NULL,'Slack answered 429 Too Many Requests.');
INSERT INTO "subscriptions" VALUES('8a5d4a7675c6','mirror','','','e9c240c1d522d14a','Discord','http://service.invalid/api/webhooks/123/hush-Hush_hush','http://127.0.0.1:32869/t/8a5d4a7675c6',NULL,13,8,0,1,0.0,NULL,'Discord answered 429 Too Many Requests.');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	changed_at DATETIME NOT NULL, 
	restless BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	journal_size BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('8a5d4a7675c6',12,'2027-01-01 02:53:42.802810',0,'{"format":3,"game":"gun-and-slinger","name":"Gun & Slinger","version":12,"seq":13,"seed":null,"closed":false,"has_had_a_session":true,"partner_moves":0,"restored_at":null,"state":{"options":{"real_cards":false,"hints":true,"sparks":true,"solo":false,"talk":"typed","maestro":true,"hand_size":5,"jokers":2,"joker_returns":true,"auto_pair":true,"must_hold_rank":false,"ace_forces":true,"attack_braid":true,"soft_jack":false},"zones":{"deck":["8s","10c","7h","4s","7s","6s","Qd","6d","Js","7c","Ac","Kh","Jk","3s","10h","4c","Jk","5c","Ah","2c","4d","10d","Ad","Jh","8c","8d","2h","9h","8h","Jc","Qc","6h","9s","9d","10s","3c","As","2d","5s","Ks","7d","Kc","3h","5d","Qh"],"discard":[],"table":["3d"],"hand:gun":["2s","Jd"],"hand:slinger":["6c","Kd","4h"],"hand:maestro":["9c","Qs"],"cache:gun":[],"cache:slinger":[],"committed:gun":["5h"],"committed:slinger":[]},"sheets":{"gun":{"name":"","pronouns":"","looks":"","stats":{},"scrapes":0,"scrape_capacity":3,"injuries":[],"status":"alive","twist_marks":0,"twist_permanent":0,"twist_capacity":3,"twisted":[],"connection":"limited","runes":[],"senses":[],"words":[],"agendas":[],"abilities":[],"trinkets":[],"powers":{}},"slinger":{"name":"","pronouns":"","looks":"","stats":{},"scrapes":0,"scrape_capacity":3,"injuries":[],"status":"alive","twist_marks":0,"twist_permanent":0,"twist_capacity":3,"twisted":[],"connection":"limited","runes":[],"senses":[],"words":[],"agendas":[],"abilities":[],"trinkets":[],"powers":{}}},"scene":{"braids":5,"separated":false,"enemies":[],"reminders":[],"boot_hill":[],"maestro_fished":false,"outcome":null,"standing_aid":{},"ready_to_shoot":[],"preset_difficulty":null,"closing":null,"used":{}},"pending":{"id":"11","kind":"blind_pay","step":"commit","purpose":"joint","actor":null,"text":"","enemy":null,"cost":6,"cost_card":null,"modifier":"3d","revealed":{},"boosts":[]},"players":{"gun":"Gun","slinger":"Slinger","maestro":"Maestro"},"partners":{},"session":1,"in_session":true,"stepped_out":[],"undo_request":null,"changed_at":{"last move":12,"pause":7},"changed_in_play":{},"adventure":null,"to_narrate":null,"last_word":"maestro","in_lessons":false,"scenes":0,"omens":0},"steps":[0,2]}',3404);
CREATE TABLE thumbnails (
	table_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	webp BLOB NOT NULL, 
	PRIMARY KEY (table_id, id), 
	FOREIGN KEY(table_id, id) REFERENCES pictures (table_id, id) ON DELETE CASCADE
);
CREATE INDEX ix_tables_restless ON tables (id) WHERE restless;
CREATE INDEX ix_subscriptions_owed ON subscriptions (due_at) WHERE queued > sent;
CREATE INDEX ix_discord_screens_lapses_at ON discord_screens (lapses_at);
CREATE INDEX ix_discord_screens_table_id ON discord_screens (table_id);
COMMIT;
