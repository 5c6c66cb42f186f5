import "./felt.css";
import "./Posse.css";
import "./Showdown.css";
import type { Draw, GritSheet, GritView as View } from "../../api/types";
import { Fan } from "../../moves/Fan";
import { Card } from "../../parts/Card";
import { Icon } from "../../parts/Icon";
import { Backs, Heading, Piles, Plate } from "../../parts/pieces";
import { useTerms, type Wording } from "../../parts/terms";
import { listed } from "../../parts/words";
import { useResultInSight } from "../../scene/useScene";
import { mentioned, nameOf, seatOf, useTable } from "../../table/context";
import { Presence } from "../../table/Presence";
import { useMove } from "../../table/useMove";
import { Stage } from "../Stage";
import { BootHill } from "./BootHill";
import { Condition, Riders, Stand } from "./Posse";
import { SheetCorner } from "./Sheet";
import { Showdown } from "./Showdown";

/** Draws the whole Grit table. */
export function Felt() {
  const { view, wide, tv, show } = useTable<View>();
  const { draw, order, hurt, showdown, challenges, fresh_wound: wound } = view.scene;
  const isResultInSight = useResultInSight();
  const isOrderInSight = useResultInSight("order");
  const { draft } = useMove();
  const t = useTerms();
  const mine = draw?.player === view.seat;
  const own = view.sheets[view.seat ?? ""];
  const posse = Object.keys(view.sheets).filter((seat) => seat !== view.seat);
  const stands = (side: number) =>
    posse
      .filter((_, at) => at % 2 === side)
      .map((seat) => <Stand key={seat} seat={seat} brief={posse.length > 4} />);
  const victim = (hurt ?? wound)?.player;
  const is = victim === view.seat ? "You are" : `${nameOf(view, victim ?? null)} is`;
  const play =
    (draw && <Drawing draw={draw} />) ||
    (hurt && <Harm {...hurt} cap={`${is} ${hurt.gunshot ? "shot" : "hurt"}`} />) ||
    (showdown && isResultInSight && <Showdown showdown={showdown} />) ||
    (wound && !tv && <Harm text={wound.text} cap={`${is} shot, but alive`} gunshot />) ||
    (order.length > 0 && isOrderInSight && <Order />) ||
    (challenges.length > 0 && draft && <Queue />);
  const nobody = !Object.keys(view.sheets).length && (
    <button type="button" class="quiet" onClick={() => show({ is: "seats" })}>
      {t("Nobody has ridden in yet. Invite your posse")}
    </button>
  );

  function across() {
    if (wide && view.seat === "house") return nobody;
    if (wide || draw) return <House />;
    return nobody || (!play && <Riders seats={posse} />);
  }
  return (
    <Stage
      top={across()}
      play={play}
      caption={captionOf(view, t)}
      hand={
        mine ? (
          <Fan tag={(_, up) => up && draw.may_replace > 0 && "Toss"} />
        ) : (
          wide && view.seat === "house" && draw && <House />
        )
      }
      own={
        own && (
          <>
            <b class="own-label">{t("Your Grit")}</b>
            <Condition seat={view.seat as string} />
          </>
        )
      }
      left={stands(0)}
      right={stands(1)}
      nearLeft={<BootHill />}
      nearRight={
        own ? (
          <SheetCorner sheet={own as GritSheet} />
        ) : (
          view.in_session &&
          !view.options.real_cards && (
            <Piles zones={view.zones} onOpen={() => show({ is: "deck" })} />
          )
        )
      }
    />
  );
}

/** Returns who is to narrate and what, or else who is waiting to draw, or else the order. */
function captionOf(view: View, t: Wording): string | undefined {
  const { narrator, showdown, challenges, order } = view.scene;
  const about = (who: string, text?: string) => (text ? `${who}: ${text}` : who);
  if (narrator && narrator === view.to_narrate)
    return about(
      narrator === view.seat ? "You narrate" : `${nameOf(view, narrator)} narrates`,
      showdown?.text,
    );
  const names = challenges.map(({ player }) => nameOf(view, player));
  if (names.length > 1) return `${listed(names)} ${t("challenge the House")}`;
  if (names.length) return about(`${names[0]} challenges`, challenges[0]?.text);
  if (!order.length) return undefined;
  return `In order: ${order.map(({ name }) => name).join(", ")}`;
}

/** Shows the House's name plate, and the backs of its cards. */
function House() {
  const { view, show } = useTable<View>();
  const cards = view.zones["hand:house"]?.count ?? 0;
  const player = view.seat === "house" ? "You" : seatOf(view, "house")?.player;
  return (
    <div class="house" data-zone="hand:house">
      <Plate
        crest="eye"
        name={useTerms()(cards ? `The House holds ${cards}` : "The House")}
        note={view.scene.difficulty ?? player ?? "Empty seat: invite"}
        waiting={view.seat !== "house" && view.waiting_on.includes("house")}
        onClick={player || !view.seat ? undefined : () => show({ is: "seats" })}
      >
        <Presence seat="house" />
      </Plate>
      {cards > 0 && <Backs n={cards} />}
    </div>
  );
}

/** Shows a draw in progress: whose it is, the stake, and the injuries that hamper it. */
function Drawing({ draw }: { draw: Draw }) {
  const { view, tv } = useTable<View>();
  const mine = draw.player === view.seat;
  const t = useTerms();
  const whose = mine ? "Your draw" : `A draw for ${mentioned(view, draw.player)}`;
  return (
    <>
      {tv && <House />}
      <Heading cap={`${whose} · ${draw.trait ?? t("no Trait")}`} text={draw.text} />
      {draw.injuries.length > 0 && (
        <small class="soft clip">Hampered by: {draw.injuries.join("; ")}</small>
      )}
      {!mine && (
        <div class="drawing" data-zone={`hand:${draw.player}`}>
          <Backs n={view.zones[`hand:${draw.player}`]?.count ?? 0} />
        </div>
      )}
    </>
  );
}

function Harm({ cap, text, gunshot }: { cap: string; text: string; gunshot: boolean }) {
  return (
    <>
      <Icon name={gunshot ? "gun" : "injury"} class="wound" />
      <Heading cap={cap} text={text} />
    </>
  );
}

/** Shows the first waiting challenge, and who is in line behind it. */
function Queue() {
  const { view } = useTable<View>();
  const [first, ...rest] = view.scene.challenges;
  const t = useTerms();
  if (!first) return null;
  return (
    <div class="queue">
      <p class="says paper two-lines">
        <b>{nameOf(view, first.player)}</b>
        {first.trait && ` (${first.trait})`}
        {first.text ? `: ${first.text}` : t(" challenges the House")}
      </p>
      {rest.length > 0 && (
        <small class="soft clip">
          Then {listed(rest.map(({ player }) => nameOf(view, player)))}
        </small>
      )}
    </div>
  );
}

/** Shows who goes first, with the cards that decided it. */
function Order() {
  const { order, order_captions: captions } = useTable<View>().view.scene;
  return (
    <>
      <Heading cap="Who goes first" />
      <ol class={order.length > 4 ? "order crowd" : "order"}>
        {order.map(({ name, cards, hand }, place) => (
          <li key={place}>
            <span class={hand ? "order-hand" : undefined}>
              {cards.map((card, at) => (
                <Card key={at} card={card} plain={Boolean(hand)} />
              ))}
            </span>
            <small class="two-lines">
              <b>{place + 1}.</b> {name}
            </small>
            {captions[place] && <small class="soft">{captions[place]}</small>}
          </li>
        ))}
      </ol>
    </>
  );
}
