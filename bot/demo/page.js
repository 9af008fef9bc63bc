// Makes the chat behave as Discord's does while messages change.

const ANSWER_MILLISECONDS = 5000;
const scroller = byId("channel-timeline");

// The page loses the foot of the chat when a picture arrives. Follow it until the player scrolls up.
function followTheFoot() {
  const distance = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
  let following = true;
  let size = "";
  let newest = 0n;
  let actedAt = 0;
  const measure = () => [scroller.scrollHeight, scroller.clientHeight].join();
  for (const kind of ["click", "keydown"]) addEventListener(kind, () => (actedAt = Date.now()), true);
  byId("toolbar").addEventListener("change", () => (following = true), true);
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
  const format = new Intl.RelativeTimeFormat(words.language);
  const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
  for (const time of messages.querySelectorAll("time.discord-timestamp")) {
    if (/\d:\d\d|\d{4}/.test(time.textContent)) continue; // A time of day, or a date.
    const seconds = (Date.parse(time.dateTime) - Date.now()) / 1000 - state.snapshot.skippedSeconds;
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

// Groups a message's parts into panes, which a phone on its side shows in two columns. Pictures go on the left,
// with any buttons directly above the first. All else goes on the right.
function groupIntoPanes() {
  for (const message of messages.querySelectorAll(".components-v2:has(> .component-gallery)")) {
    const parts = [...message.children];
    const first = parts.findIndex((part) => part.matches(".component-gallery"));
    const lastText = parts.findLastIndex((part, index) => index < first && !part.matches(".component-row"));
    let pane;
    parts.forEach((part, index) => {
      const isLeft = part.matches(".component-gallery") || (lastText < index && index < first);
      const className = `demo-pane demo-${isLeft ? "left" : "right"}`;
      if (pane?.className !== className) pane = message.appendChild(create("div", { className }));
      pane.append(part);
    });
    if (state.dropdown) fitOpenDropdowns(); // Moving an open menu has closed it.
  }
}

// The styles size the page, so a turned phone needs no request. Fonts load when a letter needs them.
presentation.observe = () => {};
presentation.fonts = async () => {};
followTheFoot();
for (const fit of [groupIntoPanes, holdPictures]) {
  new MutationObserver(fit).observe(messages, { childList: true, subtree: true });
}
setInterval(tickCountdowns, 250);
