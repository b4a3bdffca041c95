// A finger that is still tapping must not act on what has just appeared under it.

const calm = 500;
let timer: number | undefined;

/** Controls take no tap until the screen has had none for a moment. The dice and the keys go on. */
export function holdTaps(): void {
  document.body.classList.add("held");
  clearTimeout(timer);
  timer = window.setTimeout(() => document.body.classList.remove("held"), calm);
}

/** Holds taps whenever a control that was just tapped goes, or comes to mean something else. */
export function guardTaps(): void {
  addEventListener(
    "pointerdown",
    ({ target }) => {
      const isOnBoard = (target as Element).closest(".live, .given") !== null;
      if (document.body.classList.contains("held") && !isOnBoard) holdTaps();
    },
    true,
  );
  addEventListener(
    "click",
    ({ target, detail }) => {
      const control = (target as Element).closest("button, a");
      if (!control || detail === 0 || control.closest(".dice")) return;
      const meaning = (): unknown =>
        control.isConnected && (control.getAttribute("aria-label") ?? control.textContent);
      const before = meaning();
      const watcher = new MutationObserver(() => {
        if (meaning() === before) return;
        watcher.disconnect();
        holdTaps();
      });
      watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
      setTimeout(() => watcher.disconnect(), calm);
    },
    true,
  );
}
