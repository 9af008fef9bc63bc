// Sends what the player does to the demo, and says when that fails.
// The demo's scripts run inside the preview page's own, and use its `state`, `session`, `request` and so on.
// `words` holds the texts, from the catalogue.

const NOTICE_MILLISECONDS = 5000;
const byId = (id) => document.getElementById(id);
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);
const messages = byId("channel-message-list");
const notice = create("button", { id: "demo-notice", hidden: true });
const Urgency = { direct: 0, mention: 1, failure: 2 };
let noticeTimer;
let noticeUrgency;

function notify(text, urgency, onClick) {
  if (!notice.hidden && urgency < noticeUrgency) return;
  noticeUrgency = urgency;
  Object.assign(notice, { textContent: text, hidden: false, ariaLive: urgency === Urgency.failure ? "assertive" : "polite" });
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
  if (kind !== "suggest" && (receipt.settlement ?? "settled") !== "settled") {
    notify(words.failed, Urgency.failure);
    state.statusFingerprint = ""; // Draws everything anew, which puts back a choice that was not taken.
  }
  return Response.json(receipt);
};

// One after the other, so that quick presses arrive in their order. Resolves to the answer, once it is shown.
let lastAction = Promise.resolve();
function ask(action, isStillWanted = () => true) {
  const answer = lastAction.then(async () => {
    if (!isStillWanted()) return {};
    const receipt = await request("/api/action", "POST", action);
    if (action.kind !== "suggest") {
      session.invalidate();
      await session.readState();
    }
    return receipt;
  });
  lastAction = answer;
  document.body.ariaBusy = true;
  answer.then(() => (document.body.ariaBusy = lastAction !== answer));
  return answer;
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
    label.textContent = words["only-you"];
    addButton(label, words.dismiss, "demo-dismiss", { kind: "dismiss", message_id });
  }
}

document.body.append(notice);
messages.addEventListener("click", sendPress, { capture: true });
new MutationObserver(addDismissButtons).observe(messages, { childList: true, subtree: true });
