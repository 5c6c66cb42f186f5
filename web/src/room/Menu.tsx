import { keysFor } from "../device/keyring";
import { changeSettings, useSettings } from "../device/settings";
import { Line, LinkLine, Switch } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { rulesPath, useTable } from "../table/context";

/** The table's menu. */
export function Menu() {
  const { id, view, show, dismiss } = useTable();
  const { fourColour, sounds } = useSettings();
  return (
    <Panel title="Table menu" onClose={dismiss}>
      <div>
        <Line icon="people" onClick={() => show({ is: "seats" })}>
          Invites, seats and devices
        </Line>
        <Line icon="pause" onClick={() => show({ is: "limits" })}>
          Lines and veils
        </Line>
        <LinkLine away icon="book" href={rulesPath(id, view)}>
          How to play
        </LinkLine>
        <Line icon="gear" onClick={() => show({ is: "house-rules" })}>
          House rules
        </Line>
        <Line icon="download" onClick={() => show({ is: "downloads" })}>
          Download and print
        </Line>
        {(view.seat || keysFor(id).host) && (
          <Line icon="quill" onClick={() => show({ is: "notices" })}>
            Notices, when it is your move
          </Line>
        )}
        <LinkLine icon="back" href="/">
          Your tables
        </LinkLine>
        <Switch
          label="Four-colour deck"
          note="Blue diamonds and green clubs."
          value={fourColour}
          onChange={(fourColour) => changeSettings({ fourColour })}
        />
        <Switch
          label="Sounds"
          note="Your turn, a card and a joker."
          value={sounds}
          onChange={(sounds) => changeSettings({ sounds })}
        />
      </div>
    </Panel>
  );
}
