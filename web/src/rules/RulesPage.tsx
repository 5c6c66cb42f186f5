import "./rules.css";
import type { ComponentChildren } from "preact";
import gritPage from "../../../docs/grit.md?raw";
import gunAndSlingerPage from "../../../docs/gun-and-slinger.md?raw";
import type { Kit } from "../api/types";
import { Quiet } from "../parts/controls";
import { Reference } from "../parts/Reference";
import { useTerms } from "../parts/terms";
import { useTable } from "../table/context";
import { useKit } from "../table/kit";

/** The manual's own pages, so that the rules are written once. */
const PAGES: Record<string, string> = { "gun-and-slinger": gunAndSlingerPage, grit: gritPage };
const RULE = /^- \*\*([SR])(\d+)\*\* (.*)$/gm;

const titleOf = (page = "") => page.match(/^# (.*)/)?.[1] ?? "";
const plain = (markdown: string) => markdown.replace(/\[(.*?)]\(.*?\)/g, "$1").replace(/[*`]/g, "");

/** The rules that each key of a playset takes the place of. */
const REPLACED: Record<string, string[]> = {
  questions: ["S27"],
  prices: ["S28"],
  faces: ["S30", "S31", "R22"],
};

export function RulesPage({ game }: { game: string }) {
  const others = Object.entries(PAGES).map(([id, other]) => (
    <a key={id} class="quiet" href={`/rules/${id}`}>
      {titleOf(other)}
    </a>
  ));
  return <Rules game={game} links={others} />;
}

/** As one table plays them: in its playset's terms, and with what that changes. */
export function TableRules() {
  const { id, view } = useTable();
  const kit = useKit();
  const back = (
    <a class="quiet" href={`/t/${id}`}>
      Back to the table
    </a>
  );
  return kit ? <Rules game={view.game} links={back} title={view.playset} kit={kit} /> : null;
}

interface Props {
  game: string;
  links: ComponentChildren;
  title?: string | null;
  kit?: Kit;
}

function Rules({ game, links, title, kit }: Props) {
  const t = useTerms();
  const page = (PAGES[game] ?? gunAndSlingerPage).replaceAll("\r", "");
  const [opening = "", ...chapters] = page.split(/^## /m);
  const [, credit = "", ...paragraphs] = opening.split("\n\n");
  const replaced = kit?.replaces.flatMap((key) => REPLACED[key] ?? []) ?? [];
  return (
    <Reference
      title={title ?? titleOf(page)}
      tools={
        <nav class="wrap" aria-label="Games">
          {links}
          <Quiet onClick={print}>Print</Quiet>
        </nav>
      }
    >
      {kit && (kit.about || kit.credit) && <p>{`${kit.about} ${kit.credit}`}</p>}
      <p>{plain(credit)}</p>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{t(plain(paragraph))}</p>
      ))}
      {kit && kit.changes.length > 0 && (
        <section>
          <h2>What this playset changes</h2>
          <ul class="changes">
            {kit.changes.map((change) => (
              <li key={change}>{change}</li>
            ))}
          </ul>
        </section>
      )}
      <p class="wrap">
        <span class="number S">S</span> From the source
        <span class="number R">R</span> Our ruling
      </p>
      <div class="chapters">
        {chapters.map((chapter) => {
          const rules = [...chapter.matchAll(RULE)];
          return (
            rules.length > 0 && (
              <section key={chapter}>
                <h2>{t(chapter.split("\n")[0] ?? "")}</h2>
                <ul>
                  {rules.map(([line, kind, number, text = ""]) => (
                    <li key={line} class={kind}>
                      <span class={`number ${kind}`}>
                        {kind}
                        {number}
                      </span>
                      <span>
                        {replaced.includes(`${kind}${number}`) && (
                          <b>This playset changes some of this, as it says above. </b>
                        )}
                        {t(plain(text))}
                      </span>
                    </li>
                  ))}
                </ul>
              </section>
            )
          );
        })}
      </div>
    </Reference>
  );
}
