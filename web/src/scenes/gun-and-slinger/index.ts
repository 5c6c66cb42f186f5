import type { GunAndSlingerView } from "../../api/types";
import cover from "../../parts/art/cover-gun-and-slinger.svg";
import type { Scene } from "../scene";
import { controls } from "./controls";
import { Felt } from "./Felt";
import { maker } from "./maker";
import { Odds } from "./Odds";
import { plan } from "./plan";
import { Sheet } from "./Sheet";
import { Thing } from "./Thing";
import { act, crest, explain } from "./wording";

const ROLES: Record<string, string> = {
  gun: "A weapon with a soul, and a mind of its own.",
  slinger: "The marked drifter who carries it.",
  maestro: "Plays the world, calls the checks and sets the costs.",
};

export const gunAndSlinger: Scene<GunAndSlingerView> = {
  title: "Gun & Slinger",
  blurb: "A drifter, a gun with a soul, and something on their trail.",
  seating: "2 or 3 seats · Go Fish",
  cover,
  emblem: "gun",
  crest,
  role: (seat) => ROLES[seat] ?? "",
  Felt,
  plan,
  act,
  explain,
  controls,
  Odds,
  hinted: ["fish", "commit"],
  alone: { newcomer: "slinger", partners: ["gun", "maestro"] },
  shelves: {
    Harm: "scrape injure heal die revive new_character",
    Enemies: "add_enemy remove_enemy",
    "Braids and sessions": "buy award_braids start_session end_session",
    "Ahead of time": "stand_by stand_down stand_ready preset_difficulty",
  },
  Sheet,
  maker,
  blank: {
    ...{ name: "", stats: {}, runes: [], senses: [], words: [] },
    ...{ agendas: [], abilities: [], trinkets: [] },
  },
  modes: ["maestro"],
  weighty: "outcome hunt maestro_move enemy defeat injury dying death revive character".split(" "),
  Omen: Thing,
};
