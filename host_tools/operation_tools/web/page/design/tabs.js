// The row of tabs. Only the chosen one is in the Tab order, and the arrow keys choose another.

import { byId } from "../dom.js";

const tabs = () => [...byId("design-tabs").children];

export function showPanel(id) {
  byId("design").dataset.panel = id;
  for (const tab of tabs()) {
    const panel = byId(tab.getAttribute("aria-controls"));
    panel.hidden = panel.id !== id;
    tab.ariaSelected = String(!panel.hidden);
    tab.tabIndex = panel.hidden ? -1 : 0;
  }
}

export function useTabs() {
  tabs().forEach((tab, place, all) => {
    tab.addEventListener("click", () => showPanel(tab.getAttribute("aria-controls")));
    tab.addEventListener("keydown", ({ key }) => {
      const next = all.at({ ArrowLeft: place - 1, ArrowRight: (place + 1) % all.length }[key] ?? all.length);
      next?.click();
      next?.focus();
    });
  });
  tabs()[0].click();
}
