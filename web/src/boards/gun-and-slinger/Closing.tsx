import { useState } from "preact/hooks";
import { reasonFor } from "../../api/http";
import type { GunAndSlingerView as View } from "../../api/types";
import { Alarm, Switch } from "../../parts/controls";
import { useTable } from "../../table/context";

/** Shows a session's closing questions as switches, which anybody may set for the whole table. */
export function Closing({ answers }: { answers: boolean[] }) {
  const { view, line } = useTable<View>();
  const [error, setError] = useState<string | null>(null);
  const answer = (question: number, yes: boolean) =>
    line.send("look_back", { question, yes }).then(
      () => setError(null),
      (failure) => setError(reasonFor(failure)),
    );
  return (
    <div class="closing">
      {view.scene.questions.map((question, at) =>
        view.seat ? (
          <Switch
            key={question}
            label={question}
            value={answers[at] === true}
            onChange={(yes) => answer(at + 1, yes)}
          />
        ) : (
          <p key={question} class="line rule spaced">
            {question} <b>{answers[at] ? "Yes" : "–"}</b>
          </p>
        ),
      )}
      <Alarm>{error}</Alarm>
    </div>
  );
}
