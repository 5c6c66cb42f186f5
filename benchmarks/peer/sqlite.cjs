// Makes boardgame.io do Sixgun's job: flush each move to SQLite, and only then tell the seats.
// This is `node:sqlite`, packaged for Node 20 too.
const { DatabaseSync } = require("@photostructure/sqlite");

const SCHEMA = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA fullfsync = ON;
  CREATE TABLE states (match TEXT PRIMARY KEY, state TEXT);
  CREATE TABLE log (match TEXT, state_id INTEGER, entries TEXT, PRIMARY KEY (match, state_id));
  CREATE TABLE players (match TEXT PRIMARY KEY, players TEXT);
`;

/** Writes a server's in-memory store through to a new file. Like Sixgun, it reads from memory. */
function saveToSqlite({ db: store, transport: { pubSub } }, file) {
  const db = new DatabaseSync(file);
  db.exec(SCHEMA);
  const saveState = db.prepare(
    "INSERT INTO states VALUES (?, ?) ON CONFLICT DO UPDATE SET state = excluded.state",
  );
  const addToLog = db.prepare("INSERT INTO log VALUES (?, ?, ?)");
  // Every move also sets the metadata, with a new time. Saving that would be a second flush.
  const savePlayers = db.prepare(`
    INSERT INTO players VALUES (?, ?)
    ON CONFLICT DO UPDATE SET players = excluded.players WHERE players != excluded.players
  `);

  const setState = store.setState.bind(store);
  store.setState = (match, state, entries = []) => {
    db.exec("BEGIN IMMEDIATE");
    saveState.run(match, JSON.stringify(state));
    addToLog.run(match, state._stateID, JSON.stringify(entries));
    db.exec("COMMIT");
    setState(match, state, entries);
  };

  const setMetadata = store.setMetadata.bind(store);
  store.setMetadata = (match, metadata) => {
    savePlayers.run(match, JSON.stringify(metadata.players));
    setMetadata(match, metadata);
  };

  // boardgame.io publishes a move and then saves it in the same tick, so a microtask comes after.
  const publish = pubSub.publish.bind(pubSub);
  pubSub.publish = (channel, payload) => queueMicrotask(() => publish(channel, payload));
}

module.exports = { saveToSqlite };
