import type { GunAndSlingerView as View } from "../../api/types";
import { can, offerOf, openVerbs } from "../../table/context";
import type { Plan } from "../scene";

export function plan(view: View): Plan {
  const step = view.scene.check?.step ?? view.scene.blind_pay?.step;
  return {
    moment: step ?? `rest/${view.scene.maestro_fished}`,
    quiet: [],
    byRank: "fish",
    byCard: "play_king play_ace play_jack aid pair_queen bargain make_move".split(" "),
    atOnce: ["start_session", "retract", "withdraw_aid", "decline", "reunite"],
    ...(step ? inPlay(view, step) : atRest(view)),
  };
}

function inPlay(view: View, step: string): Partial<Plan> {
  switch (step) {
    case "pick":
      return { step: "pick_cost" };
    case "fish":
      return {
        step: "fish",
        args: { ask: view.seat === "gun" ? "slinger" : "gun" },
        note:
          can(view, "fish") && view.seat !== "maestro"
            ? "Ask for a number that you hold, to make a pair."
            : null,
      };
    case "cost":
      return { step: "set_cost", args: { cost: 6 } };
    case "pay":
      return paying(view);
    case "consent":
      return { step: "shoot", quiet: openVerbs(view, "decline") };
    case "commit":
      return { step: "commit", quiet: openVerbs(view, "retract") };
    default:
      return { step: "settle" };
  }
}

function paying(view: View): Partial<Plan> {
  if (view.scene.check?.actor !== view.seat) {
    const note = can(view, "aid") ? "Tap a card in your hand to offer it." : null;
    return { quiet: openVerbs(view, "withdraw_aid"), note };
  }
  const quiet = ["bargain", "fail", ...openVerbs(view, "pair")];
  if (can(view, "pay")) return { step: "pay", quiet };
  return {
    step: can(view, "bargain") ? "bargain" : "fail",
    quiet,
    note: offerOf(view, "pay")?.reason,
  };
}

function atRest(view: View): Partial<Plan> {
  const status = view.sheets[view.seat ?? ""]?.status;
  const labels = { attack: "Attack", fish: "Make a move", call_blind_pay: "Blind pay" };
  if (status === "dead") return { lead: "revive", quiet: ["new_character"] };
  if (status === "dying") return { quiet: [...openVerbs(view, "heal", "shoot"), "die"] };
  if (!view.in_session) {
    const lead = offerOf(view, "start_session")
      ? "start_session"
      : view.session
        ? "buy"
        : undefined;
    return { lead, quiet: view.session ? ["buy"] : [] };
  }
  if (view.options.real_cards) {
    return { lead: "record_result", quiet: openVerbs(view, "enter_blind_pay", "buy") };
  }
  if (view.seat === "maestro") {
    const quiet = ["fish", "call_blind_pay", "add_enemy"];
    return can(view, "make_move")
      ? { step: "make_move", quiet: ["call_check"] }
      : { lead: "call_check", quiet, labels };
  }
  const pair = openVerbs(view, "pair");
  const enemy = view.scene.enemies[0]?.name;
  const prefill = { call_check: { actor: view.seat }, shoot: { enemy }, attack: { enemy } };
  return view.options.maestro
    ? {
        lead: "say",
        quiet: ["shoot", "attack", ...pair],
        prefill,
        labels: { ...labels, say: "Say what you do" },
      }
    : {
        lead: "call_check",
        quiet: ["shoot", "attack", "call_blind_pay", ...pair],
        prefill,
        labels,
      };
}
