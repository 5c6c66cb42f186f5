import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import { isRefusal, reasonFor } from "../api/http";
import { Alarm, Field, Form, Main } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { rememberPassword } from "./starting";

type Action = () => Promise<unknown>;

/**
 * Returns `start`, which runs a request that creates a table, and its `error`. The caller renders
 * `asking`: a panel that asks for the server's password and retries, or says why it refused.
 */
export function useStarting() {
  const { attempt, error } = useAttempt();
  const [locked, setLocked] = useState<{ action: Action } | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const start = (action: Action) =>
    attempt(() =>
      action().catch((failure) => {
        if (isRefusal(failure, 401)) setLocked({ action });
        else if (isRefusal(failure, 403)) setRefusal(reasonFor(failure));
        else throw failure;
      }),
    );
  const asking = (
    <>
      {locked && <Password action={locked.action} onClose={() => setLocked(null)} />}
      {refusal && <NotFromHere why={refusal} onClose={() => setRefusal(null)} />}
    </>
  );
  return { start, error, asking };
}

/** Shows the server's refusal, which has a line for guests and a line for whoever runs it. */
function NotFromHere({ why, onClose }: { why: string; onClose: () => void }) {
  return (
    <Panel title="Not from this address" onClose={onClose}>
      {why.split("\n").map((line) => (
        <p key={line}>{line}</p>
      ))}
      <Main onClick={onClose}>Got it</Main>
    </Panel>
  );
}

/** Asks for the server's password, and retries `action` with it. */
function Password({ action, onClose }: { action: Action; onClose: () => void }) {
  const [password, setPassword] = useState("");
  const { attempt, error } = useAttempt();
  function submit() {
    rememberPassword(password);
    attempt(action);
  }
  return (
    <Panel title="This server has a password" onClose={onClose}>
      <Form onSubmit={submit}>
        <Field
          label="Password for starting tables"
          secret
          value={password}
          onChange={setPassword}
        />
        <Alarm>{error}</Alarm>
        <Main>Carry on</Main>
      </Form>
    </Panel>
  );
}
