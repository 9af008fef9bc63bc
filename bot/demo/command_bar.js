// The bar under the chat. It replaces the preview page's, whose picker reads no typed options and is too wide for
// a phone. The line stays plain text, which the demo reads and makes suggestions for.

const line = create("input", {
  ...{ id: "demo-line", role: "combobox", ariaLabel: words.line, placeholder: words.line, ariaAutoComplete: "list" },
  ...{ maxLength: 2000, autocomplete: "off", autocapitalize: "off", spellcheck: false, enterKeyHint: "send" },
});
const clear = create("button", { type: "button", textContent: "×", ariaLabel: words.clear, hidden: true });
const send = create("button", { ariaLabel: words.send });
const hint = create("p", { id: "demo-hint", role: "status" });
const mistake = create("p", { id: "demo-mistake", role: "alert" });
const list = create("div", { id: "demo-suggestions", role: "listbox", ariaLabel: words.suggestions });
const popup = create("div", { id: "demo-popup", hidden: true });
const bar = create("form", { id: "demo-bar" });
const highlighted = () => list.querySelector("[aria-selected=true]");

function showPopup(shown) {
  popup.hidden = !shown;
  line.ariaExpanded = shown;
}

function highlight(option) {
  for (const each of list.children) each.ariaSelected = each === option;
  line.setAttribute("aria-activedescendant", option?.id ?? "");
  option?.scrollIntoView({ block: "nearest" });
}

function suggestion({ label, detail, line: next }, index) {
  const option = create("div", { id: `demo-suggestion-${index}`, role: "option", onclick: () => type(next) });
  option.append(create("strong", { textContent: label }), " ", create("span", { textContent: detail }));
  return option;
}

// Shows the line as it stands. Of quickly typed letters, only the last is asked about.
async function lineChanged(explanation = "") {
  const text = line.value;
  clear.hidden = !text;
  mistake.textContent = explanation;
  highlight(null);
  const isCurrent = () => line.value === text;
  const answer = text.startsWith("/") ? await ask({ kind: "suggest", line: text }, isCurrent) : {};
  if (!isCurrent()) return;
  hint.textContent = answer.hint ?? "";
  list.replaceChildren(...(answer.suggestions ?? []).map(suggestion));
  list.scrollTop = 0;
  showPopup(popup.textContent !== "");
}

function type(text, explanation) {
  line.value = text;
  line.focus();
  lineChanged(explanation);
  line.scrollLeft = line.scrollWidth;
}

// The line is cleared at once, so that a second tap sends nothing. It comes back if it was not run.
async function sendLine(event) {
  event.preventDefault();
  const text = line.value;
  if (!text.trim()) return;
  line.value = "";
  lineChanged();
  const answer = await ask({ kind: "line", line: text });
  if ((answer.rejected || "mistake" in answer) && !line.value) type(answer.line ?? text, answer.mistake);
}

function chooseByKey(event) {
  if (popup.hidden || event.isComposing) return;
  const [first, last, current] = [list.firstElementChild, list.lastElementChild, highlighted()];
  if (event.key === "ArrowDown") highlight(current?.nextElementSibling ?? first);
  else if (event.key === "ArrowUp") highlight(current?.previousElementSibling ?? last);
  else if (event.key === "Tab" && first && !event.shiftKey) (current ?? first).click();
  else if (event.key === "Enter" && current) current.click();
  else if (event.key === "Escape") showPopup(false);
  else return;
  event.preventDefault();
}

function makeMentionsTappable() {
  for (const mention of messages.querySelectorAll(".command-mention:not([role])")) {
    const choose = () => type(`${mention.textContent} `);
    Object.assign(mention, { role: "button", tabIndex: 0, onclick: choose });
    mention.onkeyup = (event) => event.key === "Enter" && choose();
  }
}

composer.update = composer.setAdmission = () => {}; // The hidden bar would measure the page at each change.
send.append(icon("send"));
popup.append(list, hint, mistake);
bar.append(popup, line, clear, send);
byId("channel-composer").after(bar);
line.setAttribute("aria-controls", list.id);
line.addEventListener("input", () => lineChanged());
line.addEventListener("click", () => popup.hidden && lineChanged());
line.addEventListener("keydown", chooseByKey);
clear.addEventListener("click", () => type(""));
bar.addEventListener("submit", sendLine);
// A tap on a suggestion must not close a phone's keyboard, and a tap elsewhere uncovers the chat.
popup.addEventListener("mousedown", (event) => event.preventDefault());
addEventListener("pointerdown", (event) => bar.contains(event.target) || showPopup(false));
new MutationObserver(makeMentionsTappable).observe(messages, { childList: true, subtree: true });
