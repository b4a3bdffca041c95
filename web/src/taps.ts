// Fingers: one that is still tapping must not act on what has just appeared under it, and two at once
// must both count.

/** As long as a slow double tap. */
const calm = 750;
const timers = new Map<string, number>();

/** Controls take no tap for a moment. The keys go on, and so do the dice unless they are held too. */
export function holdTaps(what: "controls" | "dice" = "controls"): void {
  document.body.classList.add(`held-${what}`);
  clearTimeout(timers.get(what));
  timers.set(
    what,
    window.setTimeout(() => document.body.classList.remove(`held-${what}`), calm),
  );
}

/** Holds taps whenever a control that was just tapped goes, or comes to mean something else. */
function holdAfterChange({ target, detail }: MouseEvent): void {
  const control = (target as Element).closest("button, a");
  if (!control || detail === 0 || control.closest(".dice")) return;
  const meaning = (): unknown =>
    control.isConnected && (control.getAttribute("aria-label") ?? control.textContent);
  const before = meaning();
  const watcher = new MutationObserver(() => {
    if (meaning() === before) return;
    holdTaps();
    if (!control.isConnected) holdTaps("dice");
    watcher.disconnect();
  });
  watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
  setTimeout(() => watcher.disconnect(), calm);
}

/** A browser makes no click of a touch that overlaps another. */
function clickForEveryFinger(): void {
  const fingers = new Map<number, { down: PointerEvent; hasCompany: boolean }>();
  const press = (down: PointerEvent): void => {
    if (down.pointerType !== "touch") return;
    if (down.isPrimary) fingers.clear();
    fingers.set(down.pointerId, { down, hasCompany: false });
    for (const finger of fingers.values()) finger.hasCompany = fingers.size > 1;
  };
  const lift = (up: PointerEvent): void => {
    const { down, hasCompany } = fingers.get(up.pointerId) ?? {};
    fingers.delete(up.pointerId);
    if (!down || !hasCompany || up.type !== "pointerup") return;
    const isTap =
      up.timeStamp - down.timeStamp < calm && Math.hypot(up.x - down.x, up.y - down.y) < 12;
    const control = (down.target as Element).closest("button, a, summary, label");
    if (isTap && !control?.closest(".live .dice"))
      control?.dispatchEvent(
        new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }),
      );
  };
  addEventListener("pointerdown", press, true);
  for (const type of ["pointerup", "pointercancel"] as const) addEventListener(type, lift, true);
}

export function guardTaps(): void {
  addEventListener("click", holdAfterChange, true);
  clickForEveryFinger();
}
