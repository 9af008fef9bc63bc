// Runs after the preview page's own script. `words` holds the texts, from the catalogue.

const ANSWER_MILLISECONDS = 5000;
const byId = (id) => document.getElementById(id);
const messages = byId("channel-message-list");
const scroller = byId("channel-timeline");

function ask(action) {
  return fetch("/api/action", {
    method: "POST",
    headers: { "X-Simcord-Capability": location.hash.slice(1) },
    body: JSON.stringify({ ...action, viewer_id: byId("viewer-picker").value }),
  });
}

function addButton(parent, label, className, action) {
  const button = Object.assign(document.createElement("button"), { textContent: label, className });
  button.addEventListener("click", () => ask(action));
  parent.append(button);
}

function addGameButtons() {
  const bar = Object.assign(document.createElement("nav"), { id: "demo-games", textContent: words.newGame });
  for (const [game, label] of Object.entries(words.games)) {
    addButton(bar, label, "toolbar-button", { kind: "new-game", game });
  }
  addButton(bar, words.closeTable, "toolbar-button", { kind: "close-table" });
  byId("toolbar").append(bar, Object.assign(document.createElement("p"), { id: "demo-tip", textContent: words.tip }));
}

// As on Discord. Otherwise every private answer would push the table further up.
function addDismissButtons() {
  for (const label of messages.querySelectorAll(".message-ephemeral-note:not(:has(button))")) {
    const message_id = label.closest("[data-message-id]").dataset.messageId;
    addButton(label, words.dismiss, "demo-dismiss", { kind: "dismiss", message_id });
  }
}

// The help spells commands out, as in "/twinwin start computer:easy", but the page's picker reads no options.
function runSpeltCommand(event) {
  const box = byId("channel-composer-input");
  if ((event.type === "keydown" && event.key !== "Enter") || !/^\/.* \w+:/.test(box?.value ?? "")) return;
  event.preventDefault();
  event.stopPropagation();
  ask({ kind: "command", line: box.value }).then((response) => {
    if (!response.ok) {
      box.setCustomValidity(words.notACommand);
      box.reportValidity();
      box.addEventListener("input", () => box.setCustomValidity(""), { once: true });
      return;
    }
    box.value = "";
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

// The page loses the foot of the chat when a picture arrives. Follow it until the player scrolls up.
function followTheFoot() {
  const distance = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
  let following = true;
  let size = "";
  let newest = 0n;
  let actedAt = 0;
  const measure = () => [scroller.scrollHeight, scroller.clientHeight].join();
  for (const kind of ["click", "keydown"]) addEventListener(kind, () => (actedAt = Date.now()), true);
  byId("viewer-picker").addEventListener("change", () => (following = true));
  scroller.addEventListener("scroll", () => {
    if (size === measure()) following = distance() < 8;
  });
  const follow = () => {
    const last = BigInt(messages.lastElementChild?.dataset.messageId ?? 0);
    if (last > newest && Date.now() - actedAt < ANSWER_MILLISECONDS) following = true;
    if (last > newest) newest = last;
    size = measure();
    if (!following) return;
    scroller.scrollTop = scroller.scrollHeight;
    scroller.dispatchEvent(new Event("scroll")); // At once, or the page would restore its old place.
  };
  const observer = new ResizeObserver(follow);
  observer.observe(messages);
  observer.observe(scroller);
}

// The page words a countdown once, when it draws the message. Discord keeps it ticking.
function tickCountdowns() {
  const format = new Intl.RelativeTimeFormat("en");
  const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
  for (const time of messages.querySelectorAll("time.discord-timestamp")) {
    if (!/^in | ago$|^(now|tomorrow|yesterday)$/.test(time.textContent)) continue;
    const seconds = (Date.parse(time.dateTime) - Date.now()) / 1000;
    const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? units.at(-1);
    const text = format.format(Math.round(seconds / size), unit);
    if (text !== time.textContent) time.textContent = text;
  }
}

// An edited message's picture has no size until it has loaded, and the buttons would jump under the finger.
const loadedPictures = new WeakMap();
let place = 0;
scroller.addEventListener("scroll", () => (place = scroller.scrollTop));
function holdPictures() {
  for (const message of messages.children) {
    const loaded = loadedPictures.get(message) ?? [];
    loadedPictures.set(message, loaded);
    message.querySelectorAll("img.gallery-image").forEach((picture, index) => {
      if (loadedPictures.has(picture)) return;
      const standIn = loaded[index];
      loadedPictures.set(picture, standIn);
      if (standIn) {
        picture.before(standIn);
        scroller.scrollTop = place; // The shorter message pulled it back, which closes an open menu.
      }
      picture.addEventListener("load", () => {
        standIn?.remove();
        const size = { width: picture.naturalWidth, height: picture.naturalHeight };
        loaded[index] = Object.assign(document.createElement("canvas"), size, { className: "gallery-image" });
        loaded[index].getContext("2d").drawImage(picture, 0, 0);
      });
    });
  }
}

// The page ignores a press while it waits for the answer to the last one, so a quick player's are kept.
const waitingPresses = [];
let lastPress = null;
const isWaiting = (button) => button.getAttribute("aria-disabled") === "true" && !button.disabled;
function keepPress(event) {
  const button = event.target.closest("button.component-button");
  if (!button) return;
  const press = { key: button.dataset.controlKey, label: button.textContent };
  if (isWaiting(button) && press.key !== lastPress?.key) waitingPresses.push(press);
  lastPress = press;
}
function sendKeptPress() {
  if (!waitingPresses.length) return;
  const { key, label } = waitingPresses[0];
  const button = messages.querySelector(`button[data-control-key="${key}"]`);
  if (button && isWaiting(button)) return;
  waitingPresses.shift();
  if (button?.textContent === label) button.click();
}

document.title = words.title;
addGameButtons();
messages.addEventListener("click", keepPress, { capture: true });
for (const kind of ["keydown", "submit"]) byId("channel-layout").addEventListener(kind, runSpeltCommand, true);
followTheFoot();
for (const adjust of [holdPictures, addDismissButtons]) {
  new MutationObserver(adjust).observe(messages, { childList: true, subtree: true });
}
setInterval(sendKeptPress, 30);
setInterval(tickCountdowns, 250);
