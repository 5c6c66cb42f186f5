/** Asks the browser to add Sixgun to the home screen. Only some browsers let a page ask. */

let offer: { prompt: () => Promise<unknown> } | undefined;

addEventListener("beforeinstallprompt", (event) => {
  offer = event as unknown as typeof offer;
});

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

export const mayAskToInstall = () => offer !== undefined;

export async function askToInstall(): Promise<void> {
  const once = offer;
  offer = undefined;
  await once?.prompt();
}
