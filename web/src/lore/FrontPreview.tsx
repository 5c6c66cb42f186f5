import { useState } from "preact/hooks";
import { useAttempt, useFetched } from "../api/hooks";
import { call, INTERNAL } from "../api/http";
import type { Args, Front, LoreEntry } from "../api/types";
import { Alarm, Quiet, Switch } from "../parts/controls";
import { KINDS } from "../rich/Emblem";
import { firstWords } from "../rich/firstWords";
import { Picture } from "../rich/Picture";
import { Rich } from "../rich/Rich";
import { useTable } from "../table/context";
import { asSecret, withAllButTheStartMarked, withPartMarked } from "./parts";

const MANY_PARTS = 6;

/** Shows a card's front exactly as the others will get it. A tap moves a part to the back. */
export function FrontPreview({ card, withTheBack }: { card: LoreEntry; withTheBack: boolean }) {
  const { line } = useTable();
  const { id, name, kind, text, secret, picture, alt, size, filled } = card;
  const fetched = useFetched(text, () =>
    call<Front>(`${INTERNAL}${line.path}/lore/${id}/front`, { token: line.token }),
  );
  const [isFine, setFine] = useState(false);
  const [earlier, setEarlier] = useState<Args[]>([]);
  const { attempt, error } = useAttempt();
  const edit = (changes: Args, then: Args[]) =>
    attempt(async () => {
      await line.send("edit_lore", { lore: id, changes, was: { text, secret } });
      setEarlier(then);
    });
  // The server moves whatever is marked as a secret, and hides the back if it had been shown.
  const move = (changes: Args) =>
    fetched.current && edit(changes, [...earlier, { text, secret, picture, alt }]);
  const mover = (what: string, changes: () => Args) =>
    kind !== "fact" && (
      <Quiet onClick={() => move(changes())}>
        To the back<span class="unseen"> with {what}</span>
      </Quiet>
    );
  const { parts: whole = [], sentences = [] } = fetched.data ?? {};
  const onShow = isFine ? sentences : whole;
  const parts = onShow.map(({ own }) => own);
  const embed = `![${alt.replace(/[[\]\n]/g, " ")}](picture:${picture})`;
  return (
    <>
      {kind !== "fact" && sentences.length > whole.length && (
        <Switch label="Keep back single sentences" value={isFine} onChange={setFine} />
      )}
      {whole.length > MANY_PARTS && (
        <Quiet
          onClick={() =>
            move({
              text: withAllButTheStartMarked(
                text,
                whole.map(({ own }) => own),
              ),
            })
          }
        >
          Keep back all but the first paragraph
        </Quiet>
      )}
      <p class="soft">
        They will get exactly this{!withTheBack && ", and nothing that is on the back"}.
      </p>
      <article class="card-face paper stack front-preview" aria-label="What they will get">
        <p class="cap">
          {KINDS[kind][1]}
          {size && ` · ${filled} of ${size}`}
        </p>
        {kind !== "fact" && <b class="preview-name">{name}</b>}
        {picture && (
          <div class="part">
            <Picture picture={picture} alt={alt || name} small />
            {mover("the picture", () => ({
              text: `${text}\n\n${asSecret(embed)}`,
              picture: null,
              alt: "",
            }))}
          </div>
        )}
        {onShow.map(({ own, shown }, at) => (
          <div key={`${at} ${own}`} class="part">
            <div class="words">
              <Rich text={shown} of={fetched.data} plain={kind === "fact"} unlinked />
            </div>
            {mover(firstWords(own.replace(/^#+/, "")), () => ({
              text: withPartMarked(text, parts, at),
            }))}
          </div>
        ))}
        {text && !fetched.data && <p role="status">{fetched.error ?? "One moment…"}</p>}
      </article>
      <Alarm>{error}</Alarm>
      {earlier.length > 0 && (
        <p class="in-reach row centred" role="status">
          Moved to the back.
          <Quiet onClick={() => edit(earlier.at(-1) as Args, earlier.slice(0, -1))}>
            Put it on the front again
          </Quiet>
        </p>
      )}
    </>
  );
}
