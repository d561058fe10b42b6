// A mouse, pen or finger works the tweezers.

import { byId } from "./dom.js";
import { distance } from "./geometry.js";

const FINGER_SLACK_MM = 8; // a fingertip is wider than a virus
const RESTING_MM = 2;

export function usePointer(tweezers) {
  const area = byId("board");
  let pointerId = null;
  let pressedAt = null;
  let frame = null;

  function place(event) {
    const mmPerPixel = tweezers.board.sheet.width / frame.width;
    return [(event.clientX - frame.left) * mmPerPixel, (event.clientY - frame.top) * mmPerPixel];
  }

  /** A thumb that only rests on the board gives way to the finger that comes after it. */
  function givesWay(point, slackMm) {
    if (pointerId === null || !tweezers.held) return true;
    return distance(tweezers.tips ?? point, pressedAt) < RESTING_MM && tweezers.board.pieceAt(point, slackMm);
  }

  area.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !tweezers.board) return;
    event.preventDefault();
    frame = area.getBoundingClientRect();
    const slackMm = event.pointerType === "touch" ? FINGER_SLACK_MM : 0;
    if (!givesWay(place(event), slackMm)) return;
    document.activeElement?.blur();
    tweezers.withdraw();
    pointerId = event.pointerId;
    pressedAt = place(event);
    area.setPointerCapture(pointerId);
    tweezers.press(pressedAt, slackMm);
  });

  // A pointermove waits for the next frame. A raw update, where there is one, comes at once.
  area.addEventListener("onpointerrawupdate" in area ? "pointerrawupdate" : "pointermove", (event) => {
    if (event.pointerId !== pointerId) return;
    const merged = event.getCoalescedEvents?.() ?? [];
    for (const step of merged.length ? merged : [event]) tweezers.move(place(step));
  });

  area.addEventListener("pointermove", (event) => {
    if (pointerId !== null || byId("ruler").hidden || !tweezers.board) return;
    frame = area.getBoundingClientRect();
    const [x, y] = place(event).map(Math.round);
    byId("ruler").textContent = `x ${x} mm, y ${y} mm`;
  });

  for (const type of ["pointerup", "pointercancel", "lostpointercapture"]) {
    area.addEventListener(type, (event) => {
      if (event.pointerId !== pointerId) return;
      pointerId = null;
      if (type === "pointerup") tweezers.release();
      else tweezers.withdraw();
    });
  }

  // A finger held still must not bring up a menu.
  area.addEventListener("contextmenu", (event) => event.preventDefault());
}
