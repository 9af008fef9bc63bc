// Where the parts of the latest table lie, in pixels from the top of the chat's window.
// Gives null until the table says `words` and its pictures have loaded.
(words) => {
  const chat = document.getElementById("channel-timeline");
  const table = [...chat.querySelectorAll("[data-message-id]")].findLast((each) => each.textContent.includes(words));
  const pictures = [...chat.querySelectorAll("img.gallery-image")];
  const loading = chat.querySelector("canvas.gallery-image") || pictures.some((each) => !each.naturalWidth);
  if (!table || loading) return null;
  chat.scrollTop = chat.scrollHeight;
  const origin = chat.getBoundingClientRect().top;
  const part = (kind, element, text) => {
    const { top, bottom } = element.getBoundingClientRect();
    return { kind, text, top: top - origin, bottom: bottom - origin };
  };
  const parts = [...table.querySelectorAll("img.gallery-image, .text-display, .component-row")].map((element) => {
    if (element.matches("img")) return part("picture", element, element.alt);
    const labels = [...element.querySelectorAll(".component-button")].map((each) => each.textContent);
    const kind = element.matches(".text-display") ? "text" : labels.length ? "buttons" : "menu";
    return part(kind, element, labels.join("|") || element.textContent);
  });
  return { window: chat.clientHeight, parts };
}
