import { Pause, Undo } from "../campaign/Safety";
import { Tool } from "../parts/controls";
import { Wordmark } from "../parts/Wordmark";
import { mentioned, useTable } from "../table/context";

/** The bar across the top: the table's name, the connection's status, safety tools and the menu. */
export function Bar() {
  const { view, wide, online, show } = useTable();
  const menu = <Tool icon="menu" label="Table menu" onClick={() => show({ is: "menu" })} />;
  const who = view.seat ? `You are ${mentioned(view, view.seat)}` : "Watching";
  return (
    <header class="bar">
      {wide ? <Wordmark still /> : menu}
      <h1 class="grow">
        <span class="clip">{view.name}</span>
        <small class="clip">{who}</small>
      </h1>
      <p class="offline" role="status">
        {!online && "Connection lost. Reconnecting…"}
      </p>
      <Undo />
      <Pause />
      {wide && menu}
    </header>
  );
}
