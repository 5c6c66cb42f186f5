import type { GritView, ShownHand } from "../../api/types";
import cover from "../../parts/art/cover-grit.svg";
import type { Board } from "../../table/board";
import { BootHill, Graves } from "./BootHill";
import { Stake, Trait, Who } from "./Challenged";
import { Difficulty } from "./Difficulty";
import { Felt } from "./Felt";
import { cue } from "./moments";
import { Odds } from "./Odds";
import { Condition } from "./Posse";
import { Sheet } from "./Sheet";

/** The board for Grit. */
export const grit: Board<GritView> = {
  title: "Grit",
  blurb: "A posse against the House. The best hand tells the tale.",
  seating: "A House and a posse · Poker",
  credit: "“Grit” is our label for an untitled take on Deadlands that its author gave away.",
  cover,
  emblem: "chip",
  crest: (seat) => (seat === "house" ? "eye" : "hat"),
  role: (seat) =>
    seat === "house"
      ? "Tells the story, deals the cards and does the hurting."
      : "One of the posse. You get a character to keep or remake.",
  exampleCall: "draw tough",
  Felt,
  Condition,
  Shared: BootHill,
  controls: {
    "deal.player": Who,
    "deal.difficulty": Difficulty,
    "deal.trait": Trait,
    "deal.text": Stake,
    "enter_showdown.player": Who,
    "enter_showdown.trait": Trait,
    "enter_showdown.text": Stake,
    "record_result.player": Who,
    "record_result.text": Stake,
  },
  Odds,
  alone: { newcomer: "p1", partners: ["house"] },
  solo: { seats: ["p1"], partners: ["house"], options: { solo: true } },
  fromCard({ kind, name }, { sheets }) {
    const living = Object.keys(sheets).filter((seat) => sheets[seat]?.status === "alive");
    const args = { names: [...living, name], by: "card" };
    return kind === "person"
      ? { label: "Who goes first?", verb: "who_goes_first", args }
      : undefined;
  },
  Panel: Graves,
  Sheet,
  maker: () => import("./maker").then((it) => it.maker),
  blank: {
    name: "",
    traits: [3, 2, 1].map((rating) => ({ name: "", rating, weird: false })),
    flaw: "",
    truths: [],
  },
  cue,
  exhibit: ({ kind, data }) => {
    const winner = data.narrator === data.seat ? data.player : data.house;
    return kind === "outcome" ? (winner as ShownHand | undefined)?.best : undefined;
  },
};
