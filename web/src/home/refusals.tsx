/** The panels for a server that will not start a table for just anybody. */

import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import { Alarm, Field, Form, Main } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { rememberPassword } from "./starting";

/** Shows the server's refusal, which has a line for guests and a line for whoever runs it. */
export function NotFromHere({ why, onClose }: { why: string; onClose: () => void }) {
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
export function Password({
  action,
  onClose,
}: {
  action: () => Promise<unknown>;
  onClose: () => void;
}) {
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
