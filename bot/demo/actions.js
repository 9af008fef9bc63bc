// Sends what the player does to the demo, and says when that fails.
// The demo's scripts run inside the preview page's own, and use its `state`, `session` and `request`.
// `words` holds the texts, from the catalogue.

const NOTICE_MILLISECONDS = 5000;
const byId = (id) => document.getElementById(id);
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);
const messages = byId("channel-message-list");
const notice = create("button", { id: "demo-notice", hidden: true, ariaLive: "polite" });
let noticeTimer;

function notify(text, onClick) {
  Object.assign(notice, { textContent: text, hidden: false });
  notice.onclick = () => {
    notice.hidden = true;
    onClick?.();
  };
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.hidden = true), NOTICE_MILLISECONDS);
}

// After a lost answer the page would take no action ever again, so it is told that this one was refused.
const plainFetch = fetch;
window.fetch = async (address, options) => {
  if (address !== "/api/action") return plainFetch(address, options);
  const { request_id: requestId, kind } = JSON.parse(options.body);
  const refused = { requestId, rejected: true, settlement: "rejected" };
  const receipt = await plainFetch(address, options)
    .then((response) => (response.ok ? response.json() : refused))
    .catch(() => refused);
  const byPlayer = !["configure_presentation", "autocomplete_command"].includes(kind);
  if (byPlayer && (receipt.settlement ?? "settled") !== "settled") {
    notify(words.failed);
    state.statusFingerprint = ""; // Draws everything anew, since the page may have cleared the chat for this action.
  }
  return Response.json(receipt);
};

// One after the other, so that quick presses arrive in their order. Resolves to whether it was done.
let lastAction = Promise.resolve();
function ask(action) {
  lastAction = lastAction.then(async () => {
    const receipt = await request("/api/action", "POST", action);
    session.invalidate();
    session.readState();
    return !receipt.rejected;
  });
  return lastAction;
}

function addButton(parent, textContent, className, action) {
  parent.append(create("button", { textContent, className, onclick: () => ask(action) }));
}

// The page would drop a press that comes while it waits for the answer to the last one. Discord does not.
function sendPress(event) {
  const key = event.target.closest("button.component-button")?.dataset.controlKey;
  if (!key) return;
  event.stopPropagation();
  const message_id = event.target.closest("[data-message-id]").dataset.messageId;
  const buttons = state.snapshot.messages[message_id].components.flatMap((row) => row.components ?? []);
  ask({ kind: "press", message_id, custom_id: buttons.find((each) => each.control_key === key).custom_id });
}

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
  ask({ kind: "command", line: box.value }).then((done) => {
    if (!done) {
      box.setCustomValidity(words.notACommand);
      box.reportValidity();
      box.addEventListener("input", () => box.setCustomValidity(""), { once: true });
      return;
    }
    box.value = "";
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

document.body.append(notice);
messages.addEventListener("click", sendPress, { capture: true });
for (const kind of ["keydown", "submit"]) byId("channel-layout").addEventListener(kind, runSpeltCommand, true);
new MutationObserver(addDismissButtons).observe(messages, { childList: true, subtree: true });
