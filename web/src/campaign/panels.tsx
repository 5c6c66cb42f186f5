/** The rarely used panels, in one bundle that is fetched when the first of them is opened. */

import { Discord } from "./Discord";
import { Downloads } from "./Downloads";
import { HouseRulesPanel } from "./HouseRulesPanel";
import { Install } from "./Install";
import { Limits } from "./Limits";
import { Notices } from "./Notices";
import { Search } from "./Search";
import { Seats } from "./Seats";

const PANELS = {
  seats: Seats,
  limits: Limits,
  notices: Notices,
  discord: Discord,
  install: Install,
  downloads: Downloads,
  search: Search,
  "house-rules": HouseRulesPanel,
};

export function CampaignPanel({ is }: { is: keyof typeof PANELS }) {
  const Shown = PANELS[is];
  return <Shown />;
}
