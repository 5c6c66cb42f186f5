/** Uploads a picture for an index card, a portrait or the backdrop. */

import { useEffect, useRef, useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import { call } from "../api/http";
import type { PictureAdded } from "../api/types";
import { Alarm, Field, FilePicker, Main, Quiet } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { Picture } from "../rich/Picture";
import { useTable } from "../table/context";

/** A picture's id, or null for none, and its alt text. */
export interface Pictured {
  picture: string | null;
  alt: string;
}

const MAX_BYTES = 100_000_000;

interface Props extends Pictured {
  onChange: (to: Partial<Pictured>) => void;
  onBusy: (busy: boolean) => void;
}

/** Uploads a picture from a file or the camera, or one pasted or dropped anywhere on the page. */
export function PicturePicker({ picture, alt, onChange, onBusy }: Props) {
  const { path, token } = useTable().line;
  const [sending, setSending] = useState(false);
  const { attempt, error } = useAttempt();
  // The form may be edited during an upload, so the upload must call the latest `onChange`.
  const change = useRef(onChange);
  change.current = onChange;
  useEffect(() => onBusy(sending), [sending]);

  const upload = (file: File) =>
    attempt(async () => {
      if (file.size > MAX_BYTES)
        throw new Error("That picture is over 100 MB. Make it smaller first.");
      setSending(true);
      const sent = call<PictureAdded>(`${path}/pictures`, { token, body: file });
      change.current({ picture: (await sent.finally(() => setSending(false))).id });
    }, file);

  useEffect(() => {
    function take(event: ClipboardEvent | DragEvent) {
      const given = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
      // Words copied from a document come with a picture of themselves.
      if (
        !given?.types.includes("Files") ||
        (event.type === "paste" && given.getData("text/plain"))
      )
        return;
      event.preventDefault();
      if (given.files[0]) upload(given.files[0]);
    }
    const kinds = ["paste", "dragover", "drop"] as const;
    for (const kind of kinds) document.addEventListener(kind, take);
    return () => {
      for (const kind of kinds) document.removeEventListener(kind, take);
    };
  }, []);

  return (
    <div class="stack">
      <div class="row picture-row">
        {picture && <Picture picture={picture} alt={alt || "The picture"} small />}
        <FilePicker
          label={picture ? "Change the picture" : "Add a picture"}
          accept="image/*"
          onPick={upload}
        />
        {picture && <Quiet onClick={() => onChange({ picture: null, alt: "" })}>No picture</Quiet>}
        <small class="soft" role="status">
          {sending ? "Sending…" : !picture && "Or paste or drop one."}
        </small>
      </div>
      {error && <Alarm>{error}</Alarm>}
      {picture && (
        <Field
          label="What does it show, for those who cannot see it?"
          longest={1000}
          value={alt}
          onChange={(alt) => onChange({ alt })}
        />
      )}
    </div>
  );
}

export const STILL_SENDING = "The picture is still on its way.";

/** The panel that sets a seat's portrait, or the backdrop if `of` is "scene". */
export function PicturePanel({ of }: { of: string }) {
  const { view, line, dismiss } = useTable();
  const { backdrop, portraits } = view.staging;
  const up = of === "scene" ? backdrop : portraits[of];
  const [shown, setShown] = useState<Pictured>(up ?? { picture: null, alt: "" });
  const [busy, setBusy] = useState(false);
  const { attempt, error, setError } = useAttempt();
  const save = () => attempt(() => line.send("set_picture", { of, ...shown }).then(dismiss));
  return (
    <Panel
      title={of === "scene" ? "A backdrop for the scene" : "A portrait"}
      onClose={dismiss}
      onSubmit={() => (busy ? setError(STILL_SENDING) : save())}
      error={error}
      foot={<Main>{shown.picture ? "Show it to everybody" : "Have none"}</Main>}
    >
      <PicturePicker {...shown} onBusy={setBusy} onChange={(to) => setShown({ ...shown, ...to })} />
    </Panel>
  );
}
