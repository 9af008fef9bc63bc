// The bar above the chat: where to look, new games, and what else a real server would let happen.

const placePicker = create("select", { id: "demo-place", ariaLabel: words.place });
const goTo = (place_id) => ask({ kind: "go", place_id });
const newestRead = new Map();
const newestAnnounced = new Map();
let placesShown = "";

function showPlaces() {
  const { places = [], channelId, closedDms } = state.snapshot ?? {};
  const shown = JSON.stringify([places, channelId, closedDms]);
  if (shown === placesShown) return;
  placesShown = shown;
  dmsAreClosed.checked = closedDms;
  const others = [...ui.viewer.options].filter((each) => !each.selected);
  rivalPicker.replaceChildren(new Option(words.challenge, ""), ...others.map((each) => new Option(each.text, each.value)));
  const isNew = (place, known, id = place.newest) => BigInt(id) > BigInt(known.get(place.id) ?? 0);
  for (const place of places) {
    if (place.id === channelId) newestRead.set(place.id, place.newest);
    if ([newestRead, newestAnnounced].every((known) => isNew(place, known, place.notifies))) {
      newestAnnounced.set(place.id, place.newest);
      notify(place.notice, Urgency[place.kind], () => goTo(place.id));
    }
  }
  const unread = places.filter((place) => isNew(place, newestRead));
  placePicker.replaceChildren(
    ...places.map((place) => new Option(place.name + (unread.includes(place) ? " •" : ""), place.id)),
  );
  placePicker.value = channelId;
  placePicker.classList.toggle("demo-unread", unread.length > 0);
}

// A link to a table and a thread's mention lead to a place of the demo, and never to Discord itself.
function followLink(event) {
  const link = event.target.closest("a, .mention");
  const place = state.snapshot.places.find(({ id, name }) => link?.href?.includes(`/${id}`) || link?.textContent === name);
  if (!place) return;
  event.preventDefault();
  goTo(place.id);
}

function viewAs(event) {
  if (event.target !== ui.viewer) return;
  event.stopPropagation();
  ask({ kind: "view-as", member_id: ui.viewer.value });
}

const games = create("nav", { id: "demo-games", ariaLabel: words["new-game"] });
games.append(create("span", { textContent: words["new-game"] }));
for (const [game, label] of Object.entries(words.games)) {
  addButton(games, label, "toolbar-button", { kind: "new-game", game });
}
const menu = byId("close").parentElement;
for (const kind of ["close-table", "skip-day", "skip-to-event", "restart"]) addButton(menu, words[kind], "", { kind });
const dmsAreClosed = create("input", { type: "checkbox" });
dmsAreClosed.onchange = () => ask({ kind: "dms", closed: dmsAreClosed.checked });
menu.appendChild(create("label", { id: "demo-dms" })).append(dmsAreClosed, words["close-dms"]);
const rivalPicker = menu.appendChild(create("select", { id: "demo-challenge", ariaLabel: words.challenge }));
rivalPicker.onchange = () => {
  ask({ kind: "challenge", member_id: rivalPicker.value });
  rivalPicker.value = "";
  menu.closest("details").open = false;
};
document.querySelector(".session-menu").before(placePicker, games, create("p", { id: "demo-tip", textContent: words.tip }));
ui.viewer.ariaLabel = ui.viewer.previousSibling.textContent = words["viewing-as"];
ui.close.textContent = words.end;
ui.historyOlder.textContent = words.earlier;
ui.historyNewer.textContent = words.later;
document.querySelector(".session-menu summary").textContent = words.more;
document.title = words.title;
document.documentElement.lang = words.language;
byId("toolbar").addEventListener("change", viewAs, true);
placePicker.addEventListener("change", () => goTo(placePicker.value));
messages.addEventListener("click", followLink);
setInterval(showPlaces, 100);
