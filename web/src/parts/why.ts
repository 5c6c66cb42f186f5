/** Makes any control that has a `data-why` say it when tapped, in a note just above itself. */

const SHOWN_MS = 5_000;
const MARGIN_PX = 8;

export function sayWhyOnTap(): void {
  let note: HTMLElement | undefined;
  addEventListener("click", ({ target }) => {
    note?.remove();
    const control = (target as Element).closest<HTMLElement>("[data-why]");
    if (!control) return;
    const shown = document.createElement("p");
    note = Object.assign(shown, { className: "why paper", textContent: control.dataset.why });
    shown.setAttribute("role", "alert");
    // Nothing outside an open dialog is seen or heard.
    (control.closest("dialog") ?? document.body).append(shown);
    const { x, y, width } = control.getBoundingClientRect();
    const rightmost = innerWidth - shown.offsetWidth - MARGIN_PX;
    const centred = x + (width - shown.offsetWidth) / 2;
    shown.style.left = `${Math.max(MARGIN_PX, Math.min(centred, rightmost))}px`;
    shown.style.top = `${Math.max(0, y - shown.offsetHeight - MARGIN_PX)}px`;
    setTimeout(() => shown.remove(), SHOWN_MS);
  });
}
