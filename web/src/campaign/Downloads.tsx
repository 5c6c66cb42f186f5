import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import { download } from "../api/http";
import { Alarm, Line, LinkLine, Switch } from "../parts/controls";
import { Panel, Section } from "../parts/Panel";
import { rulesPath, runsTheGame, useTable } from "../table/context";

/** The panel for downloading the story, a character, notes or a playset, and for printing. */
export function Downloads() {
  const { id, view, line, dismiss } = useTable();
  const { attempt, error } = useAttempt();
  const [isPrivate, setPrivate] = useState(false);
  const tz = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
  const query = (route: string, format: string) =>
    new URLSearchParams({ format, ...(route === "story" && { tz, private: `${isPrivate}` }) });
  const file = (label: string, route: string, name: string, format: string, note?: string) => (
    <Line
      note={note}
      icon="download"
      onClick={() =>
        attempt(
          () =>
            download(
              `${line.path}/${route}?${query(route, format)}`,
              line.token,
              `${name}.${format}`,
            ),
          route + format,
        )
      }
    >
      {label}
    </Line>
  );
  const own = view.sheets[view.seat ?? ""];
  return (
    <Panel title="Download and print" onClose={dismiss}>
      <Alarm>{error}</Alarm>
      <Section title="The story, as a book">
        {file("As a web page", "story", view.name, "html", "To read, print or pass round")}
        {file("As Markdown", "story", view.name, "md")}
        {view.seat && (
          <Switch
            label="With my whispers and private reveals"
            value={isPrivate}
            onChange={setPrivate}
          />
        )}
      </Section>
      {own && (
        <Section title="Your character, for another table">
          {file("As YAML", `sheets/${view.seat}`, own.name, "yaml")}
          {file("As JSON", `sheets/${view.seat}`, own.name, "json")}
        </Section>
      )}
      <Section title="The cards that you can see, with their pictures">
        {file(
          "As a folder of notes",
          "prep",
          `${view.name} notes`,
          "zip",
          "As they are now. Obsidian opens it",
        )}
      </Section>
      {runsTheGame(view) && (
        <Section title="For another group to play">
          {file(
            "As a playset",
            "playset",
            view.name,
            "zip",
            "The rules, characters and prep, secrets included, without what happened in play",
          )}
        </Section>
      )}
      <Section title="On paper">
        <LinkLine icon="sheet" href={`/t/${id}?print`}>
          Index cards and name stands
        </LinkLine>
        <LinkLine away icon="book" href={rulesPath(id, view)}>
          The rules on one page
        </LinkLine>
      </Section>
    </Panel>
  );
}
