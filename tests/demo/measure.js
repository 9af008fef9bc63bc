// Where the parts of a message lie with the chat at its foot, in pixels from the corner of the chat's window.
// It is the last message in which every pattern of `lines` is found. Gives null until its pictures have loaded.
(lines) => {
  const chat = document.getElementById("channel-timeline");
  const patterns = lines.map((line) => new RegExp(line));
  const saysAll = (each) => patterns.every((pattern) => pattern.test(each.textContent));
  const message = [...chat.querySelectorAll("[data-message-id]")].findLast(saysAll);
  const isLoading = chat.querySelector("canvas") || [...chat.querySelectorAll("img")].some((each) => !each.naturalWidth);
  if (!message || isLoading || document.fonts.status !== "loaded") return null;
  chat.scrollTop = chat.scrollHeight;

  const origin = chat.getBoundingClientRect();
  const part = (kind, holder, text) => {
    const { top, bottom, left, right } = holder.getBoundingClientRect();
    return { kind, text, top: top - origin.top, bottom: bottom - origin.top, left, right };
  };
  const line = (pattern) => {
    const { 0: text, index } = [...message.textContent.matchAll(new RegExp(pattern, "g"))].at(-1);
    const [range, walker] = [new Range(), document.createTreeWalker(message, NodeFilter.SHOW_TEXT)];
    for (let passed = 0; passed < index + text.length; ) {
      const node = walker.nextNode();
      if (passed <= index) range.setStart(node, Math.min(index - passed, node.length));
      range.setEnd(node, Math.min(index + text.length - passed, node.length));
      passed += node.length;
    }
    return part("line", range, text);
  };
  const kinds = { picture: "img.gallery-image", row: ".component-row:has(.component-button)", button: ".component-button", menu: ".select-trigger" };
  const parts = [...message.querySelectorAll(Object.values(kinds).join())].map((element) => {
    const kind = Object.keys(kinds).find((each) => element.matches(kinds[each]));
    return part(kind, element, element.alt ?? element.textContent);
  });
  return [...patterns.map(line), ...parts, part("chat", chat, "")];
}
