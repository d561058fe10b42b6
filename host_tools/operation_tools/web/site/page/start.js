// Joins the page to its back end in a worker. It takes the place of the start.js of `operation play`.

import "./main.js";
import { byId } from "./dom.js";
import { files } from "./files.js";
import { link } from "./link.js";
import { useOfflineCopy } from "./offline.js";
import { say } from "./words.js";

function fail(detail) {
  const words = say(
    "The game could not be loaded, or has stopped. Reload the page, in an up-to-date browser.",
  );
  byId("progress").hidden = true;
  byId("loading-step").textContent = "";
  link.use({ send: () => false });
  link.lose(`${words} (${detail.trim().split("\n").at(-1)})`);
}

function hear({ progress, news, unfetched, failure }) {
  if (progress) byId("progress").value = progress;
  if (news) link.hear(JSON.parse(news));
  if (failure) fail(failure);
  if (unfetched) {
    const refusal = {
      cause: say("That could not be loaded. Check your connection, and reload the page."),
      fix: "",
    };
    link.hear({ replies: [{ id: unfetched, refusal }] });
  }
}

function send(text, blob) {
  worker.postMessage({ text, blob });
  return true;
}

const worker = new Worker("worker.js", { type: "module" });
worker.onmessage = ({ data }) => hear(data);
worker.onerror = ({ message }) => fail(message ?? "worker.js");
byId("loading-hint").remove();
link.use({ send });
await files.begin({ place: "site", version: 0 });
worker.postMessage({}); // that is everything: start
link.first("scene").then(useOfflineCopy);
