import type { GunAndSlingerView as View } from "../../api/types";
import { can, myHand, offerOf, openVerbs } from "../../table/context";
import type { Plan } from "../scene";
import { isFace } from "./wording";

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
        note: can(view, "fish") ? "Ask for a number that you hold, to make a pair." : null,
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
    const note = can(view, "aid") && !view.scene.check?.aid ? "Tap one in your hand." : null;
    return { quiet: openVerbs(view, "withdraw_aid"), note };
  }
  const quiet = ["bargain", "fail", ...openVerbs(view, "pair")];
  if (can(view, "pay")) return { step: "pay", quiet };
  const pay = offerOf(view, "pay");
  // Were bargaining laid out as the step, a tap on a king or an ace would bargain it away.
  if (myHand(view).some(isFace))
    return { quiet, note: `${pay?.reason} Tap a face card to use it.` };
  const help = pay?.previews.length && !view.scene.check.aid ? " Your partner may aid you." : "";
  return { step: can(view, "bargain") ? "bargain" : "fail", quiet, note: `${pay?.reason}${help}` };
}

const LABELS = {
  say: "Say what you do",
  attack: "Attack",
  fish: "Make a move",
  add_enemy: "New enemy",
  set_scene: "New scene",
  scrape: "Scrape",
};

function atRest(view: View): Partial<Plan> {
  const status = view.sheets[view.seat ?? ""]?.status;
  const enemy = view.scene.enemies[0]?.name;
  const dying = Object.keys(view.sheets).find((seat) => view.sheets[seat]?.status === "dying");
  const prefill = {
    call_check: { actor: view.seat },
    shoot: { enemy },
    attack: { enemy },
    heal: { who: dying, injury: view.sheets[dying ?? ""]?.injuries.at(-1) },
  };
  if (status === "dead") return { lead: "revive", quiet: ["new_character"] };
  if (status === "dying") return { quiet: [...openVerbs(view, "heal", "shoot"), "die"], prefill };
  if (!view.in_session) {
    const shop = view.session ? ["buy"] : [];
    return { lead: offerOf(view, "start_session") ? "start_session" : shop[0], quiet: shop };
  }
  if (view.options.real_cards) {
    return { lead: "record_result", quiet: openVerbs(view, "enter_blind_pay", "buy") };
  }
  if (can(view, "make_move")) return { step: "make_move", quiet: ["call_check"] };

  const moves = view.seat === "maestro" ? ["fish"] : ["shoot", "attack"];
  // Whoever runs the world is shown what the story is likeliest to need next.
  const world = dying ? ["heal"] : enemy ? ["scrape", "add_enemy"] : ["set_scene", "add_enemy"];
  return {
    lead: offerOf(view, "call_check") ? "call_check" : "say",
    quiet: [...moves, ...openVerbs(view, ...world, "pair")],
    prefill,
    labels: LABELS,
  };
}
