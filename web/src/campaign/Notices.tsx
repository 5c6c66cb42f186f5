import { useState } from "preact/hooks";
import { useAttempt, useFetched } from "../api/hooks";
import { call } from "../api/http";
import type { Notices as Subscription } from "../api/types";
import { useDraft } from "../device/drafts";
import { keysFor } from "../device/keyring";
import { Alarm, Field, Form, Group, Main, Option, Quiet } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { useTable } from "../table/context";
import { OnThisDevice } from "./OnThisDevice";

const SERVICES = {
  ntfy: {
    how: "Install the ntfy app and subscribe to a topic that nobody could guess. Paste the topic's address here.",
    hint: "https://ntfy.sh/your-topic",
  },
  Discord: {
    how: "In a channel's settings, open Integrations, then Webhooks. Make one and copy its URL.",
    hint: "https://discord.com/api/webhooks/…",
  },
  Slack: {
    how: "Make a Slack app with Incoming Webhooks on, add a webhook for a channel, and copy its URL.",
    hint: "https://hooks.slack.com/services/…",
  },
  Telegram: {
    how: "Ask BotFather for a bot, and send that bot a message. Paste its token, a slash, and your chat's id; for a topic, another slash and its id.",
    hint: "BOT_TOKEN/CHAT_ID",
  },
};

/** The panel that sets up a seat's notices, or the host's mirror of the story to a channel. */
export function Notices() {
  const { id, view, line, dismiss } = useTable();
  const { host } = keysFor(id);
  const [mirror, setMirror] = useState(!view.seat);
  const token = mirror ? host : line.token;
  return (
    <Panel title="Notices" onClose={dismiss}>
      {host && view.seat && (
        <div class="choices">
          <Option chosen={!mirror} onClick={() => setMirror(false)}>
            When it is my move
          </Option>
          <Option chosen={mirror} onClick={() => setMirror(true)}>
            Mirror the story
          </Option>
        </div>
      )}
      <p class="soft">
        {mirror
          ? "Everything public in the journal is copied to a channel. No hidden card or whisper goes with it."
          : "One message each time the table starts waiting on you. It names no hidden card."}
      </p>
      {!mirror && <OnThisDevice />}
      {token && <Address key={token} token={token} />}
    </Panel>
  );
}

/** Sets, tests or removes the outside address that a token's notices are sent to. */
function Address({ token }: { token: string }) {
  const path = `${useTable().line.path}/notices`;
  const [changes, setChanges] = useState(0);
  const { data } = useFetched(`${changes}`, () => call<Subscription>(path, { token }));
  const [service, setService] = useState<keyof typeof SERVICES>("ntfy");
  // It is a secret, so it is kept no longer than the tab.
  const [address = "", setAddress] = useDraft<string>(
    `address.${token.slice(0, 8)}`,
    "sessionStorage",
  );
  const [news, setNews] = useState("");
  const { attempt, error } = useAttempt();
  const run = (action: () => Promise<unknown>, done: string) =>
    attempt(async () => {
      setNews("");
      await action().finally(() => setChanges((n) => n + 1));
      setNews(done);
    }, done);

  if (!data) return null;
  const outcome = (
    <>
      <Alarm>{error ?? (data.service && data.stopped) ?? data.failing}</Alarm>
      <p role="status" class="centred">
        {news}
      </p>
    </>
  );
  if (data.service && !data.stopped) {
    return (
      <>
        <p>
          Notices {data.failing ? "are not getting through" : "go"} to <b>{data.service}</b>. The
          address is kept secret, from you too.
        </p>
        {outcome}
        <Main
          onClick={() =>
            run(() => call(`${path}/test`, { token, method: "POST" }), "The test was sent.")
          }
        >
          Send a test
        </Main>
        <Quiet onClick={() => run(() => call(path, { token, method: "DELETE" }), "")}>
          Remove the address
        </Quiet>
      </>
    );
  }
  return (
    <Form
      onSubmit={() =>
        run(
          () =>
            call(path, { token, method: "PUT", body: { address, service } }).then(() =>
              setAddress(""),
            ),
          "Saved.",
        )
      }
    >
      {data.stopped && data.service && (
        <p>
          Notices have stopped going to <b>{data.service}</b>. Give a new address to start them
          again.
        </p>
      )}
      <Group label="Send them to a chat or an app" layout="choices">
        {(Object.keys(SERVICES) as (keyof typeof SERVICES)[]).map((name) => (
          <Option key={name} chosen={name === service} onClick={() => setService(name)}>
            {name}
          </Option>
        ))}
      </Group>
      <small>{SERVICES[service].how}</small>
      <Field label="Address" hint={SERVICES[service].hint} value={address} onChange={setAddress} />
      {outcome}
      <Main>Save the address</Main>
    </Form>
  );
}
