import { useAttempt } from "../api/hooks";
import { isInstalled } from "../device/installing";
import { keysFor, spectatorTokens } from "../device/keyring";
import { changeSettings, useSettings } from "../device/settings";
import { useHostSeat } from "../lobby/hostSeat";
import { Alarm, Line, Switch } from "../parts/controls";
import { Section } from "../parts/Panel";
import { useTable } from "../table/context";
import { useInvite } from "../table/links";

/** A link to open on another device. */
export interface Shared {
  title: string;
  secret: string;
  query?: string;
  advice: string;
}

/** Lists the ways to bring the table to another screen, or another seat to this one. */
export function Devices({ onShare }: { onShare: (shared: Shared) => void }) {
  const { id, view, line, show, switchSeat } = useTable();
  const { curtain } = useSettings();
  const { attempt, error } = useAttempt();
  const { invite } = useInvite(id);
  const keys = keysFor(id);
  const isTheHosts = useHostSeat(id, view, view.seat) === view.seat;
  const television = invite && {
    title: "Show the table on a television",
    advice: "Open this on the big screen. It shows only what everybody may see.",
    secret: invite,
    query: "?tv",
  };
  const ownSeat = view.seat && {
    title: "Move this seat to another device",
    advice: `This link is your seat, cards and all${isTheHosts ? ", and whoever has it can take over as host" : ""}. Keep it to yourself, and keep a copy somewhere safe.`,
    secret: line.token,
  };
  return (
    <Section title="Devices">
      {television && (
        <Line icon="tv" onClick={() => onShare(television)}>
          {television.title}
        </Line>
      )}
      {view.seat && view.session > 0 && (
        <Switch
          label="Show the invite on the television"
          note="Until the next scene."
          value={view.staging.shows_invite}
          onChange={(on) => attempt(() => line.send("show_invite", { on }))}
        />
      )}
      <Alarm>{error}</Alarm>
      {ownSeat && (
        <Line icon="next" onClick={() => onShare(ownSeat)}>
          {ownSeat.title}
        </Line>
      )}
      {spectatorTokens(keys).length > 0 && (
        <Line icon="plus" onClick={() => switchSeat()}>
          {view.seat ? "Take another seat on this device" : "Take a seat"}
        </Line>
      )}
      {Object.keys(keys.seats).length > 1 && (
        <Switch
          label="Hide the cards between seats"
          note="For passing this device round."
          value={curtain}
          onChange={(curtain) => changeSettings({ curtain })}
        />
      )}
      {(view.seat || keys.host) && (
        <Line icon="quill" onClick={() => show({ is: "discord" })}>
          Play in Discord
        </Line>
      )}
      {!isInstalled() && (
        <Line icon="plus" onClick={() => show({ is: "install" })}>
          Add Sixgun to your home screen
        </Line>
      )}
    </Section>
  );
}
