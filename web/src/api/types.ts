/** The types of what the server sends and takes: the generated ones, and a few aliases. */

import type * as Wire from "./schema.generated";

export type * from "./schema.generated";

export type View = Wire.GunAndSlingerView | Wire.GritView;
export type GameId = View["game"];
export type Slot = Wire.Offer["slots"][number];
export type Args = Record<string, unknown>;
