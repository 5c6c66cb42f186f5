import type { GunAndSlingerView } from "../../api/types";
import cover from "../../parts/art/cover-gun-and-slinger.svg";
import { later } from "../../parts/later";
import type { Board } from "../../table/board";
import { controls } from "./controls";
import { crest } from "./crest";
import { hitsLeft } from "./Enemies";
import { Felt } from "./Felt";
import { cue } from "./moments";
import { Odds } from "./Odds";
import { Reminders } from "./Reminders";
import { Condition, Sheet } from "./Sheet";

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
  exampleCall: "check 6",
  Felt,
  Condition,
  controls,
  Odds,
  seatsAreRoles: true,
  alone: { newcomer: "slinger", partners: ["gun", "maestro"] },
  solo: { seats: ["gun", "slinger"], partners: [], options: { maestro: false, solo: true } },
  fromCard({ id, kind, name, hits }, { scene }) {
    const args = { name, hits: hits ?? 1 };
    const isStanding = scene.enemies.some((enemy) => enemy.lore === id);
    return kind === "person" && !isStanding
      ? { label: "Bring on as an enemy", verb: "add_enemy", args }
      : undefined;
  },
  inPlay: ({ scene }) =>
    scene.enemies.map((enemy) => ({
      lore: enemy.lore ?? "",
      name: enemy.name,
      note: `An enemy, with ${hitsLeft(enemy)}`,
      way: { label: "Send off", verb: "remove_enemy", args: { enemy: enemy.name } },
    })),
  exitOf({ id, name }, entries) {
    const last = entries.findLast(
      ({ data }) => data.lore === id || [data.enemy, data.name].includes(name),
    );
    if (last?.kind === "defeat") return "Fallen";
    return last?.data.left ? "Gone" : undefined;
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
