// Web Serial. It only carries bytes between a board and the back end, and opens the port again after an unplugging.

import { pause } from "./dom.js";
import { link } from "./link.js";
import { recall, remember } from "./memory.js";

const SETTINGS = { baudRate: 115200, bufferSize: 16384 };
const RETRY_MS = 500;

const ignore = () => {};
const usbId = (port) => JSON.stringify(port.getInfo());

/** From the choice of a port until Disconnect. */
class Cable {
  #id;
  #port;
  #reader;
  #writer;
  #goodbye = "";
  #isWanted = true;

  constructor(id, port) {
    [this.#id, this.#port] = [id, port];
    this.ended = this.#keepOpen();
  }

  async #keepOpen() {
    while (this.#isWanted) {
      // A board that comes back is a new port, with the same numbers.
      const present = (await navigator.serial.getPorts()).filter((port) => port.connected !== false);
      const port = present.find((p) => p === this.#port) ?? present.find((p) => usbId(p) === this.#id);
      const isOpen = await port?.open(SETTINGS).then(() => true, ignore);
      if (isOpen) await this.#carry(port);
      if (!this.#isWanted) return;
      link.send({ to: "real", do: "unplugged", is_busy: Boolean(port && !isOpen) });
      await pause(RETRY_MS);
    }
  }

  async #carry(port) {
    // A Pico talks only while DTR is set. On an ESP32, RTS alone holds it in reset, and DTR alone would
    // turn a reset into download mode. So both are set, DTR first, and RTS is the first to go.
    const signal = (name, level) => port.setSignals({ [name]: level }).catch(ignore);
    await signal("dataTerminalReady", true);
    await signal("requestToSend", true);
    this.#port = port;
    this.#writer = port.writable?.getWriter();
    this.announce();
    // After noise on the wire there is a new stream. After an unplugging there is none.
    while (this.#isWanted && port.readable) {
      this.#reader = port.readable.getReader();
      const hasEnded = await this.#read().then(() => true, ignore);
      this.#reader.releaseLock();
      if (hasEnded) break;
    }
    const [writer, said] = [this.#writer, this.sayGoodbye()];
    this.#writer = null; // so that nothing is said after that
    await Promise.race([said, pause(RETRY_MS)]); // a sleeping chip takes nothing in
    writer?.abort().catch(ignore);
    writer?.releaseLock();
    await signal("requestToSend", false);
    await signal("dataTerminalReady", false);
    await port.close().catch(ignore);
  }

  /** What comes while one piece is being heard waits in the port, so a chatty board cannot flood the link. */
  async #read() {
    for (;;) {
      const { value, done } = await this.#reader.read();
      if (done) return;
      await link.ask("real", "heard", { base64: btoa(String.fromCharCode(...value)) }).catch(ignore);
    }
  }

  async announce() {
    if (!this.#writer) return;
    const answer = await link.ask("real", "plugged").catch(ignore);
    this.#goodbye = answer?.goodbye ?? this.#goodbye;
  }

  write(text) {
    return this.#writer?.write(new TextEncoder().encode(text)).catch(ignore);
  }

  sayGoodbye() {
    return this.write(this.#goodbye);
  }

  end() {
    this.#isWanted = false;
    this.#reader?.cancel().catch(ignore);
    return this.ended;
  }
}

let cable;

export const hasWebSerial = "serial" in navigator;

/** Resolves to false if no port was chosen. */
export async function choosePort() {
  const port = await navigator.serial.requestPort().catch(ignore);
  if (!port) return false;
  await closePort();
  remember("serial", usbId(port));
  cable = new Cable(usbId(port), port);
  return true;
}

export async function closePort() {
  remember("serial", null);
  await cable?.end();
  cable = null;
}

link.on("real_send", (text) => cable?.write(text));
link.on("toy", () => cable?.announce());
addEventListener("pagehide", () => cable?.sayGoodbye());
if (hasWebSerial && recall("serial")) cable = new Cable(recall("serial"));
