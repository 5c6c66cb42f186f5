import type { GunAndSlingerView } from "../../api/types";
import cover from "../../parts/art/cover-gun-and-slinger.svg";
import { later } from "../../parts/later";
import type { Board } from "../../table/board";
import { controls } from "./controls";
import { crest } from "./crest";
import { Felt } from "./Felt";
import { cue } from "./moments";
import { Odds } from "./Odds";
import { Reminders } from "./Reminders";
import { Sheet } from "./Sheet";

const ROLES: Record<string, string> = {
  gun: "A weapon with a soul, and a mind of its own.",
  slinger: "The marked wanderer who carries it.",
  maestro: "Plays the world, calls the checks and sets the costs.",
};

/** The board for Gun & Slinger. */
export const gunAndSlinger: Board<GunAndSlingerView> = {
  title: "Gun & Slinger",
  blurb: "A drifter, a gun with a soul, and something on their trail.",
  seating: "2 or 3 seats · Go Fish",
  credit: "Gun & Slinger is based on GUN&SLINGER by Nevyn Holmes.",
  cover,
  emblem: "gun",
  crest,
  role: (seat) => ROLES[seat] ?? "",
  Felt,
  controls,
  Odds,
  seatsAreRoles: true,
  alone: { newcomer: "slinger", partners: ["gun", "maestro"] },
  solo: { seats: ["gun", "slinger"], partners: [], options: { maestro: false } },
  fromCard({ id, kind, name, hits, hidden }, { scene }) {
    const label = hidden
      ? "Bring on as an enemy, but keep the card hidden"
      : "Bring on as an enemy";
    const args = { name, hits: hits ?? 1 };
    const isStanding = scene.enemies.some((enemy) => enemy.lore === id);
    return kind === "person" && !isStanding ? { label, verb: "add_enemy", args } : undefined;
  },
  newFact: (view) =>
    view.verbs.buy && { label: "Buy a fact with braids", verb: "buy", args: { item: "fact" } },
  hunter: {
    card: "wthing",
    describe: { label: "Describe the Thing That Hunts", verb: "describe_thing", args: {} },
    clock: (t) => ({
      kind: "clock",
      name: t("The Thing draws near"),
      size: 6,
      hunts: true,
      pinned: true,
      hidden: false,
    }),
  },
  Sheet,
  maker: () => import("./maker").then((it) => it.maker),
  blank: {
    name: "",
    stats: {},
    runes: [],
    senses: [],
    words: [],
    agendas: [],
    abilities: [],
    trinkets: [],
  },
  modes: ["maestro"],
  cue,
  Slips: Reminders,
  Panel: later(() => import("./PowerPanel").then((it) => it.PowerPanel)),
};
