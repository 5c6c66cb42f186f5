import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "./connection";

let sockets: FakeSocket[];
let tables = 0;

class FakeSocket {
  static OPEN = 1;
  readyState = 1;
  sent: Record<string, unknown>[] = [];
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;
  constructor() {
    sockets.push(this);
  }
  send = (text: string) => this.sent.push(JSON.parse(text));
  close() {}
  hear = (message: object) => this.onmessage?.({ data: JSON.stringify(message) });
}

const entry = (seq: number, at = "noon") => ({ seq, at });
const latest = () => sockets.at(-1) as FakeSocket;

function greet(version: number, ...entries: object[]) {
  latest().onopen?.();
  latest().hear({ view: { version }, entries });
}

function connected() {
  const line = new Connection(`${tables++}`, "token");
  line.open(() => {});
  greet(1, entry(1));
  return line;
}

async function drop(code = 1006) {
  latest().onclose?.({ code });
  await vi.advanceTimersByTimeAsync(250);
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "http://table.test" });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", { addEventListener() {} });
});
afterEach(() => vi.useRealTimers());

test("commands are answered in order, each with the table as it left it", async () => {
  const line = connected();
  const [first, second] = [line.send("flip"), line.send("deal")];
  latest().hear({ changes: [[["version"], 2]], entries: [entry(2)], answer: { status: 200 } });
  latest().hear({ answer: { status: 409, detail: "Not now." } });
  await first;
  await expect(second).rejects.toThrow("Not now.");
  expect([line.now.view?.version, line.now.missedThrough]).toEqual([2, 1]);
});

test("a command that loses its socket goes again, with its key, once the next has caught up", async () => {
  const line = connected();
  const sent = line.send("flip");
  const command = latest().sent.at(-1);
  await drop();
  greet(2, entry(1), entry(2));
  await vi.advanceTimersByTimeAsync(0);
  expect(latest().sent).toEqual([
    { token: "token", after: 0, changes: true, browser: true, offers: [] },
    command,
  ]);
  latest().hear({ answer: { status: 200 } });
  await sent;
  expect([line.now.entries, line.now.missedThrough]).toEqual([[entry(1), entry(2)], 2]);
});

test("a socket that answers neither a command nor a ping is given up", async () => {
  const line = connected();
  line.send("flip");
  await vi.advanceTimersByTimeAsync(8500);
  expect([sockets[0]?.sent.at(-1), sockets.length, line.now.online]).toEqual([
    { ping: true },
    2,
    false,
  ]);
});

test("a journal that does not carry on from the last entry has been restored", async () => {
  const line = connected();
  await drop();
  greet(9, entry(1, "last week"));
  expect([line.now.restores, line.now.view, line.now.entries]).toEqual([1, null, []]);
});

test("an offer that one panel hands to the next is never let go", async () => {
  const line = connected();
  const letGo = line.want(["heal", "flip"]);
  await vi.advanceTimersByTimeAsync(0);
  letGo();
  line.want(["heal"]);
  await vi.advanceTimersByTimeAsync(0);
  expect(latest().sent.slice(1)).toEqual([{ offers: ["heal", "flip"] }, { offers: ["heal"] }]);
});

test("too large a command, or any on a revoked link, is refused and not kept", async () => {
  const line = connected();
  await expect(line.send("say", { text: "é".repeat(600_000) })).rejects.toThrow("too much");
  latest().hear({ code: "bad_token", detail: "Revoked." });
  await drop(4401);
  await expect(line.send("flip")).rejects.toThrow("Revoked.");
  expect([line.outbox.kept, sockets.length]).toEqual([[], 1]);
});
