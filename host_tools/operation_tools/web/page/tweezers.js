// The tweezers: what they hold, and which foil they touch. Whether that matters is up to the firmware.

import { byId, moveTo } from "./dom.js";
import { minus, plus, sweep } from "./geometry.js";
import { tweezers as drawTweezers } from "./scenery.js";

const SHORTEST_TOUCH_MS = 100; // long enough to see

export class Tweezers {
  board = null;
  held = null;
  /** Was it picked up from the keyboard? */
  byKeys = false;
  /** Where the tips are while they are down on the board, else null. */
  tips = null;
  #grip = [0, 0];
  /** The movements made while the held piece waits for its try to begin, else null. */
  #missed = null;
  #resting = null; // the contact that empty tweezers are on
  #dropTimer;
  #openTimers = new Map(); // by contact
  #picture = drawTweezers();

  /** `hooks` has setContact(number, closed), mustWait() and hasSpares(); and for a piece, mayPick, delivered, left and changed. */
  constructor(hooks) {
    this.hooks = hooks;
  }

  /** Is the held part past the end of its tunnel? */
  get out() {
    return this.held?.place === "out";
  }

  get waiting() {
    return this.#missed !== null;
  }

  press(point, slackMm = 0) {
    const piece = this.board.pieceAt(point, slackMm);
    if (piece) {
      this.pick(piece, point);
    } else {
      this.tips = point;
      this.#rest(this.board.contactAt(point));
    }
  }

  /** The keyboard has no point to give. */
  pick(piece, point = null) {
    if (!this.hooks.mayPick(piece)) return;
    this.held = piece;
    this.byKeys = !point;
    this.#missed = this.hooks.mustWait() ? [] : null;
    this.tips = point ?? piece.at;
    this.#grip = minus(piece.at, this.tips);
    piece.node.classList.add("held");
    byId("held").append(this.#picture);
    this.#carry(piece.at);
    this.hooks.changed(piece);
  }

  move(point) {
    if (!this.tips) return;
    const from = this.tips;
    this.tips = point;
    if (!this.held) for (const step of sweep(from, point)) this.#rest(this.board.contactAt(step));
    else if (this.waiting) this.#missed.push(point);
    else if (this.out) this.#carry(plus(point, this.#grip));
    else this.#steer(plus(point, this.#grip));
  }

  /** The try has begun. The piece follows the movements that it missed, or starts from where the hand is now. */
  go(follows) {
    const missed = this.#missed;
    this.#missed = null;
    if (follows) for (const point of missed) this.move(point);
    else this.#grip = minus(this.held.at, this.tips);
  }

  /** Opens the tweezers. From the keyboard, a part that is out goes straight to the tray. */
  release(toTray = false) {
    const overTray = this.out && [this.tips, this.held.at].some((point) => this.board.isOverTray(point));
    this.#finish(this.out && (toTray || overTray));
  }

  /** Takes the tweezers away, dropping whatever they hold. */
  withdraw() {
    this.#finish(false);
  }

  #finish(delivered) {
    const piece = this.held;
    clearTimeout(this.#dropTimer);
    this.held = this.tips = this.#missed = null;
    this.#rest(null);
    if (!piece) return;
    piece.node.classList.remove("held");
    this.#picture.remove();
    if (delivered) this.hooks.delivered(piece);
    else piece.drop();
    if (piece.leftAt && !delivered) this.hooks.left(piece);
    this.hooks.changed(piece);
  }

  #steer(target) {
    const piece = this.held;
    for (const point of sweep(piece.at, target)) {
      if (!piece.fits(point)) {
        this.#touch(piece);
        return;
      }
      piece.at = point;
      if (piece.arrives(point)) {
        piece.place = "out";
        break;
      }
    }
    if (this.out && !piece.needsTray) {
      this.#finish(true);
      return;
    }
    this.#carry(target);
    if (this.out) this.hooks.changed(piece);
  }

  #touch(piece) {
    const { contact } = piece.site;
    if (!this.#openTimers.has(contact)) this.hooks.setContact(contact, true);
    this.#openSoon(contact);
    if (this.hooks.hasSpares()) {
      // The try may go on, from wherever the hand is now. If it does not, its result takes the piece away.
      this.#carry(piece.offTheEdge());
      this.#grip = minus(piece.at, this.tips);
    } else {
      // It stays against the edge for a moment, so that the player sees where it touched.
      this.#carry(piece.at);
      this.tips = null;
      this.#dropTimer = setTimeout(() => this.withdraw(), SHORTEST_TOUCH_MS);
    }
  }

  #carry(point) {
    this.held.move(point, this.out ? 1.25 : 1);
    moveTo(this.#picture, point);
    byId("board").classList.toggle("over-tray", this.out && this.board.isOverTray(point));
  }

  /** Empty tweezers are on this contact's foil, or with null on none. */
  #rest(contact) {
    const left = this.#resting;
    if (contact === left) return;
    this.#resting = contact;
    if (contact !== null && !this.#openTimers.has(contact)) this.hooks.setContact(contact, true);
    if (left !== null) this.#openSoon(left);
  }

  #openSoon(contact) {
    clearTimeout(this.#openTimers.get(contact));
    const open = () => {
      this.#openTimers.delete(contact);
      if (contact !== this.#resting) this.hooks.setContact(contact, false);
    };
    this.#openTimers.set(contact, setTimeout(open, SHORTEST_TOUCH_MS));
  }
}
