/** Shows a game's numbered rules, which it reads from the game's page of the manual. */

import "./rules.css";
import type { ComponentChildren } from "preact";
import type { Kit } from "../api/types";
import { GAME_IDS } from "../boards";
import { Quiet } from "../parts/controls";
import { Reference } from "../parts/Reference";
import { useTerms } from "../parts/terms";
import { useTable } from "../table/context";
import { useKit } from "../table/kit";

type Rulebook = { page: string; replaced?: Record<string, string[]> };

/** Each board's `rules.ts`, by path. It imports the manual's page, so rules are written once. */
const RULEBOOKS = import.meta.glob<Rulebook>("../boards/*/rules.ts", { eager: true });
const rulebookOf = (game: string) => RULEBOOKS[`../boards/${game}/rules.ts`];
const NO_PAGE = "# How to play\n\nThis game has no page of rules here. Follow the prompts.";
/** Matches a rule's line in the manual, capturing its letter, number and text. */
const RULE = /^- \*\*([SR])(\d+)\*\* (.*)$/gm;

const titleOf = (page = "") => page.match(/^# (.*)/)?.[1] ?? "";
const stripMarkdown = (markdown: string) =>
  markdown.replace(/\[(.*?)]\(.*?\)/g, "$1").replace(/[*`]/g, "");

/** The page of a game's standard rules, with links to each game's. */
export function RulesPage({ game }: { game: string }) {
  const others = GAME_IDS.map((id) => (
    <a key={id} class="quiet" href={`/rules/${id}`}>
      {titleOf(rulebookOf(id)?.page)}
    </a>
  ));
  return <Rules game={game} links={others} />;
}

/** The page of rules as this table plays them, with its playset's terms and changes. */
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
  const page = (rulebookOf(game)?.page ?? NO_PAGE).replaceAll("\r", "");
  const [opening = "", ...chapters] = page.split(/^## /m);
  const [, credit = "", ...paragraphs] = opening.split("\n\n");
  const replaced = kit?.replaces.flatMap((key) => rulebookOf(game)?.replaced?.[key] ?? []) ?? [];
  return (
    <Reference
      title={title ?? titleOf(page)}
      tools={
        <nav class="wrap" aria-label="Games">
          {links}
          <a class="quiet" href="/odds">
            The odds
          </a>
          <Quiet onClick={print}>Print</Quiet>
        </nav>
      }
    >
      {kit && (kit.about || kit.credit) && <p>{`${kit.about} ${kit.credit}`}</p>}
      <p>{stripMarkdown(credit)}</p>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{t(stripMarkdown(paragraph))}</p>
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
      {chapters.length > 0 && (
        <p class="wrap">
          <span class="number S">S</span> From the source
          <span class="number R">R</span> Our ruling
        </p>
      )}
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
                        {t(stripMarkdown(text))}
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
