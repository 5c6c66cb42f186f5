import type * as Wire from "./schema.generated";

export type * from "./schema.generated";

/** What the lean socket gives: a view, with its moves described in the place of its offers. */
type Described<V> = Omit<V, "offers"> & Wire.Moves;

export type GunAndSlingerView = Described<Wire.GunAndSlingerView>;
export type GritView = Described<Wire.GritView>;
export type View = GunAndSlingerView | GritView;
export type GameId = View["game"];
export type Slot = Wire.Offer["slots"][number];
export type Args = Record<string, unknown>;
