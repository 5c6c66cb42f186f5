import type { GritView as View, Wound } from "../../api/types";
import type { Draft } from "../../moves/draft";
import { JOKER } from "../../parts/cards";
import { mentioned, myHand, openVerbs } from "../../table/context";
import type { Plan } from "../scene";

export function plan(view: View): Plan {
  return {
    moment: "",
    quiet: [],
    byCard: [],
    atOnce: ["start_session", "new_character"],
    ...(view.pending ? inPlay(view) : view.seat === "house" ? forTheHouse(view) : forAPlayer(view)),
  };
}

function inPlay(view: View): Partial<Plan> {
  const { draw } = view.scene;
  const choosing = draw?.player === view.seat && draw.may_replace > 0;
  if (draw) return { step: "redraw", note: choosing ? "Tap a card to toss it." : null };
  if (view.scene.hurt?.player !== view.seat) return {};
  const [step] = openVerbs(view, "spend_grit", "invoke_flaw");
  // Dying is never the button that is waiting under the thumb.
  const last = view.scene.hurt.gunshot ? undefined : "take_it";
  return { moment: step ?? "", step: step ?? last, quiet: ["take_it"] };
}

function forTheHouse(view: View): Partial<Plan> {
  const { challenges, showdown, wound, narrator, bonus_asks } = view.scene;
  const [asked] = challenges;
  const drawing = { player: asked?.player, trait: asked?.trait };
  const [asksBonus] = Object.keys(bonus_asks);
  const always = {
    prefill: {
      deal: { ...drawing, difficulty: "normal" },
      enter_showdown: drawing,
      record_result: drawing,
      drop_challenge: drawing,
      hurt: { player: showdown?.seat },
      worsen: { player: wound?.player, injury: wound?.text },
      who_goes_first: { by: "card" },
      grant_bonus: { player: asksBonus },
    },
    labels: {
      say: "Tell what happens",
      deal: asked ? "Set the draw" : showdown ? "Next draw" : "Deal a draw",
    },
  };
  const [draw, otherWay] = view.options.real_cards ? ["record_result", "enter_showdown"] : ["deal"];
  const worsen = freshWound(view) && "worsen";
  const arranged = (lead: string | undefined, ...quiet: (string | undefined)[]) => ({
    ...always,
    lead,
    quiet: quiet.flatMap((verb) => verb ?? []),
  });

  if (narrator === "house" && !asksBonus) return arranged("say", "hurt", draw);
  if (asked) return arranged(draw, worsen ?? otherWay ?? "hurt", "drop_challenge");
  if (asksBonus) return arranged("grant_bonus");
  if (!view.in_session) return arranged("start_session", ...openVerbs(view, "ask_bonds"));
  if (narrator) return arranged(draw, "hurt", otherWay ?? "who_goes_first");
  return arranged("say", draw, "hurt", worsen ?? otherWay ?? "who_goes_first");
}

/** The gunshot just survived, until the House has worsened or healed it. */
export function freshWound({ scene: { wound }, sheets }: View): Wound | null {
  return wound && sheets[wound.player]?.injuries.includes(wound.text) ? wound : null;
}

function forAPlayer(view: View): Partial<Plan> {
  const seat = view.seat ?? "";
  const asked = view.scene.challenges.find(({ player }) => player === seat);
  const stranger = view.scene.bonds_owed[seat]?.[0];
  const prefill = {
    challenge: { ...asked },
    enter_showdown: { trait: asked?.trait },
    bond: { player: stranger },
  };
  if (view.sheets[seat]?.status === "dead") return { lead: "new_character" };
  if (!view.in_session) {
    return { lead: stranger && "bond", quiet: openVerbs(view, "bond", "ask_bonus"), prefill };
  }
  if (view.scene.narrator === seat) {
    return { lead: "say", quiet: ["challenge"], labels: { say: "Tell what happens" }, prefill };
  }
  if (asked && view.options.real_cards) {
    return { lead: "record_result", quiet: ["enter_showdown", "drop_challenge"], prefill };
  }
  if (asked)
    return {
      quiet: ["challenge", "drop_challenge"],
      labels: { drop_challenge: "Drop it" },
      prefill,
    };
  const other = stranger ? "bond" : "enter_showdown";
  return { lead: "challenge", quiet: openVerbs(view, other, "invoke_flaw"), prefill };
}

export function act(view: View, { offer, args }: Draft): string {
  switch (offer.verb) {
    case "redraw": {
      const tossed = (args.cards as string[]).length;
      if (tossed) return `Toss ${tossed} and draw ${tossed}`;
      return view.scene.draw?.may_replace ? `Keep all ${myHand(view).length}` : offer.label;
    }
    case "deal":
      return args.player ? `Deal ${mentioned(view, args.player as string)} in` : offer.label;
    case "hurt":
      return args.gunshot ? "Shoot them" : offer.label;
    case "who_goes_first":
      return args.by === "hand" ? "Deal each a hand" : "Deal each a card";
    case "grant_bonus":
      return args.approve ? "Grant the fourth Grit" : "Refuse it";
    default:
      return offer.label;
  }
}

export function explain(view: View, card: string): string | undefined {
  if (card === JOKER) return "A joker is wild: it becomes whichever card helps you most.";
  return view.scene.draw?.may_replace ? undefined : "You can toss no cards, so this one stays.";
}
