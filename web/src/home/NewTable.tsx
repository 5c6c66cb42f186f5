import { useState } from "preact/hooks";
import type { Args, GameId, PlaysetOffered } from "../api/types";
import { useBoard } from "../boards";
import { HouseRules } from "../campaign/HouseRules";
import { useDraft } from "../device/drafts";
import { Field, Group, Main, Option } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { TermsContext, wordingOf } from "../parts/terms";
import { PlaysetChoice } from "./PlaysetChoice";
import { startTable } from "./starting";
import { useStarting } from "./useStarting";

/** The panel that starts a table, with its name, playset and house rules. */
export function NewTable({ game, onClose }: { game: GameId; onClose: () => void }) {
  const [name = "", setName] = useDraft<string>(`${game}.name`, "sessionStorage");
  const [options = {}, setOptions] = useDraft<Args>(`${game}.rules`, "sessionStorage");
  const [drafted, setPlayset] = useDraft<PlaysetOffered>(`${game}.playset`, "sessionStorage");
  const [zip, setZip] = useState<Blob>();
  // A zip does not outlast the page, and nor can the choice of it.
  const playset = drafted?.playset || zip ? drafted : undefined;
  const { start, error, asking } = useStarting();
  const { title, modes = [] } = useBoard(game);
  const upFront = (option: string) => option === "real_cards" || modes.includes(option);

  async function open() {
    const made = await startTable(game, name, options, zip ?? playset?.playset);
    setPlayset(undefined);
    setName(undefined);
    setOptions(undefined);
    location.assign(`/t/${made.id}#${made.host_token}`);
  }

  const rules = (only: (option: string) => boolean) => (
    <HouseRules
      game={game}
      values={{ ...playset?.options, ...options }}
      only={only}
      onChange={(more) => setOptions({ ...options, ...more })}
    />
  );
  return (
    <>
      <Panel
        title={`A table for ${title}`}
        onClose={onClose}
        onSubmit={() => start(open)}
        error={error}
        foot={<Main>Open the table</Main>}
      >
        <Field
          label="Name the campaign (optional)"
          hint={playset?.name ?? "The Road to Perdita"}
          longest={200}
          value={name}
          onChange={setName}
        />
        <TermsContext.Provider value={wordingOf(playset?.terms ?? {})}>
          <TalkChoice
            talk={options.talk ?? playset?.options?.talk ?? "typed"}
            onChoose={(talk) => setOptions({ ...options, talk })}
          />
          {rules(upFront)}
          <PlaysetChoice
            game={game}
            chosen={playset}
            onChoose={(chosen, itsZip) => {
              setPlayset(chosen);
              setZip(itsZip);
            }}
          />
          <details>
            <summary class="line">House rules</summary>
            {rules((option) => !upFront(option) && option !== "talk")}
          </details>
        </TermsContext.Provider>
      </Panel>
      {asking}
    </>
  );
}

/** Asks whether the group will tell its story aloud, or type it. */
function TalkChoice({ talk, onChoose }: { talk: unknown; onChoose: (talk: string) => void }) {
  const option = (value: string, label: string, note: string) => (
    <Option chosen={talk === value} note={note} onClick={() => onChoose(value)}>
      {label}
    </Option>
  );
  return (
    <Group label="How will you tell the story?" layout="choices">
      {option("aloud", "Aloud", "In a room, or on a call")}
      {option("typed", "Typed", "Live, or by post")}
    </Group>
  );
}
