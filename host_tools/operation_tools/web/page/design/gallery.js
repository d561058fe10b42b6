// The design's own pictures, under Patient. One that is no longer used stays here, to be chosen again.

import { button, byId, html, onPress } from "../dom.js";
import { files } from "../files.js";
import { say } from "../words.js";
import { onSinglePress } from "./fields.js";

export class Gallery {
  #work;
  #items = new Map(); // by each picture's Blob

  constructor({ work }) {
    this.#work = work;
  }

  show({ pictures, used, patient }) {
    const before = this.#items;
    this.#items = new Map(
      [...pictures].map(([name, blob]) => [blob, before.get(blob) ?? this.#item(name, blob)]),
    );
    for (const [blob, item] of before) if (!this.#items.has(blob)) item.remove();
    for (const [name, blob] of pictures) {
      const item = this.#items.get(blob);
      const [choose, remove] = item.children;
      choose.ariaPressed = String(name === patient);
      remove.hidden = used.includes(name);
      remove.ariaLabel = say("Remove {name}", { name });
      if (!item.isConnected) byId("design-pictures").append(item);
    }
  }

  #item(name, blob) {
    const [work, preview] = [this.#work, html("img", { src: URL.createObjectURL(blob), alt: "" })];
    preview.onload = preview.onerror = () => URL.revokeObjectURL(preview.src);
    const choose = button({ class: "choice" }, preview, name);
    const remove = button({ class: "remove" }, "✕");
    onPress(choose, () => work.edit({ kind: "patient", value: name }));
    onSinglePress(remove, () =>
      work.step(async () => {
        await files.change({ [name]: null });
        work.tell(say("{name} is removed.", { name }));
      }),
    );
    return html("li", {}, choose, remove);
  }
}
