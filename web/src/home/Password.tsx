import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import { isRefusal } from "../api/http";
import { Alarm, Field, Form, Main } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { givePassword } from "./starting";

type Action = () => Promise<unknown>;

/** Like `useAttempt`, but if the server wants its password, asks for it and tries again. */
export function useStarting() {
  const { attempt, error } = useAttempt();
  const [locked, setLocked] = useState<{ action: Action } | null>(null);
  const start = (action: Action) =>
    attempt(() =>
      action().catch((failure) => {
        if (!isRefusal(failure, 401)) throw failure;
        setLocked({ action });
      }),
    );
  const asking = locked && <Password action={locked.action} onClose={() => setLocked(null)} />;
  return { start, error, asking };
}

function Password({ action, onClose }: { action: Action; onClose: () => void }) {
  const [password, setPassword] = useState("");
  const { attempt, error } = useAttempt();
  function knock() {
    givePassword(password);
    attempt(action);
  }
  return (
    <Panel title="This server has a password" onClose={onClose}>
      <Form onSubmit={knock}>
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
