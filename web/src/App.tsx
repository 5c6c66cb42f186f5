import { useEffect } from "preact/hooks";
import { useSettings } from "./device/settings";
import { later } from "./parts/later";
import { Door } from "./room/Door";

const Home = later(() => import("./home/Home").then((page) => page.Home));

const RulesPage = later(() => import("./rules/RulesPage").then((page) => page.RulesPage));

const TableRules = later(() => import("./rules/RulesPage").then((page) => page.TableRules));

const OddsPage = later(() => import("./odds/OddsPage").then((page) => page.OddsPage));

/** Draws the page that the URL names. Pages are reached by ordinary links, with no router. */
export function App() {
  const { fourColour } = useSettings();
  useEffect(() => {
    document.documentElement.classList.toggle("four-colour", fourColour);
  }, [fourColour]);

  const [, page, name = ""] = location.pathname.split("/");
  if (page === "t") return <Door Rules={TableRules} />;
  if (page === "rules") return <RulesPage game={name} />;
  return page === "odds" ? <OddsPage /> : <Home />;
}
