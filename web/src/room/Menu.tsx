import { useState } from "preact/hooks";
import { isInstalled } from "../device/installing";
import { keysFor, spectatorTokens } from "../device/keyring";
import { changeSettings, useSettings } from "../device/settings";
import { useHostSeat } from "../lobby/hostSeat";
import { linkTo, useInvite } from "../lobby/links";
import { Line, LinkLine, Switch } from "../parts/controls";
import type { IconName } from "../parts/Icon";
import { Panel, Section } from "../parts/Panel";
import { ShareLink } from "../parts/ShareLink";
import { rulesPath, useTable } from "../table/context";

interface Shared {
  title: string;
  secret: string;
  query: string;
  advice: string;
}

/** The table's menu: seats, links to share, the game's pages and this device's settings. */
export function Menu() {
  const { id, view, board, line, around, show, dismiss, switchSeat } = useTable();
  const { fourColour, curtain, sounds } = useSettings();
  const [shared, share] = useState<Shared | null>(null);
  // This drops an invite that the host has replaced, so nothing below offers a dead one.
  useInvite(id);
  const keys = keysFor(id);
  const hostSeat = useHostSeat(id, view, view.seat);
  const held = view.seats.filter((seat) => seat.id in keys.seats && seat.id !== view.seat);

  if (shared) {
    return (
      <Panel key="shared" title={shared.title} onClose={() => share(null)}>
        <ShareLink
          link={linkTo(around.reach, id, shared.secret, shared.query)}
          label={shared.title}
        />
        <p class="soft">{shared.advice}</p>
      </Panel>
    );
  }

  const sharing = (icon: IconName, title: string, advice: string, secret?: string, query = "") =>
    secret && (
      <Line icon={icon} onClick={() => share({ title, advice, secret, query })}>
        {title}
      </Line>
    );

  return (
    <Panel title="Table menu" onClose={dismiss}>
      <Section title="Seats">
        <Line icon="qr" onClick={() => show({ is: "invite" })}>
          Invite your friends
        </Line>
        {held.map((seat) => (
          <Line key={seat.id} icon={board.crest(seat.id)} onClick={() => switchSeat(seat.id)}>
            Switch to {seat.name}
          </Line>
        ))}
        <Line icon="people" onClick={() => show({ is: "seats" })}>
          {keys.host ? "Seats, partners and hosting" : "Seats and partners"}
        </Line>
        {spectatorTokens(keys).length > 0 && (
          <Line icon="plus" onClick={() => switchSeat()}>
            {view.seat ? "Take another seat on this device" : "Take a seat"}
          </Line>
        )}
        {sharing(
          "next",
          "Move this seat to another device",
          `This link is your seat, cards and all${hostSeat === view.seat ? ", and whoever has it can take over as host" : ""}. Keep it to yourself, and keep a copy somewhere safe.`,
          view.seat ? line.token : undefined,
        )}
        {sharing(
          "tv",
          "Show the table on a television",
          "Open this on the big screen. It shows only what everybody may see, and the code to join.",
          keys.invite,
          "?tv",
        )}
        {(view.seat || keys.host) && (
          <Line icon="quill" onClick={() => show({ is: "discord" })}>
            Play in Discord
          </Line>
        )}
      </Section>
      <Section title="The game">
        <LinkLine away icon="book" href={rulesPath(id, view)}>
          How to play
        </LinkLine>
        <LinkLine away icon="chart" href="/odds">
          The odds
        </LinkLine>
        <Line icon="download" onClick={() => show({ is: "downloads" })}>
          Download and print
        </Line>
        {(view.seat || keys.host) && (
          <Line icon="quill" onClick={() => show({ is: "notices" })}>
            Notices, when it is your move
          </Line>
        )}
        <Line icon="gear" onClick={() => show({ is: "house-rules" })}>
          House rules
        </Line>
      </Section>
      <Section title="This device">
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
        {held.length > 0 && (
          <Switch
            label="Hide the cards between seats"
            note="For passing this device round."
            value={curtain}
            onChange={(curtain) => changeSettings({ curtain })}
          />
        )}
        {!isInstalled() && (
          <Line icon="plus" onClick={() => show({ is: "install" })}>
            Add Sixgun to your home screen
          </Line>
        )}
        <LinkLine icon="back" href="/">
          Your tables
        </LinkLine>
      </Section>
    </Panel>
  );
}
