// Shows screens on the live page, and lists what a player could not see or reach on each.

async (screens) => {
  const { showConnection, showRefusal } = await import("./notices.js");
  const all = (selector) => [...document.querySelectorAll(selector)];
  const SMALLEST_BUTTON = 24;
  const OTHERS_CARDS = ".hand:not(.own) .card";
  const TEXTS = "#heading, #watching, #offer, #status, #clock, #news, #refusal, .goal p, .ranking li";

  function fault(element) {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) return "outside";
    const [x, y] = [left + width / 2, top + height / 2];
    const points = [
      [x, y],
      [x, top + 2],
      [x, bottom - 2],
      [left + 2, y],
      [right - 2, y],
    ];
    if (points.some((point) => !element.contains(document.elementFromPoint(...point)))) return "covered";
    if (element.scrollHeight > height + 3 || element.scrollWidth > width + 3) return "cut off";
    return element.matches("button") && Math.min(width, height) < SMALLEST_BUTTON ? "too small" : null;
  }

  /** The others' hands scroll. The last card must come into view, while all else stays there. */
  function parts({ dialog, refusal, bye, frame }) {
    if (bye) return all("#connection");
    if (dialog) return all("dialog[open] :is(p, button)");
    document.getElementById("holdings").scrollTop = 9999;
    // A refusal takes the news' place. In a rematch's lobby that has the last game's, which may scroll.
    const excused = refusal || frame.rematch ? `${OTHERS_CARDS}, #news` : OTHERS_CARDS;
    return [
      ...all(`main :is(button, ${TEXTS}):not(:empty, ${excused})`),
      ...all("main:not(.lobby) .space"),
      ...all(OTHERS_CARDS).slice(-1),
    ];
  }

  return screens.flatMap((screen) => {
    for (const dialog of all("dialog")) dialog.close();
    showRefusal(screen.refusal ?? "");
    window.receive(screen.message);
    showConnection(screen.bye ?? "");
    if (screen.dialog) document.getElementById(screen.dialog).showModal();
    const root = document.documentElement;
    const faults = parts(screen).map((each) => [fault(each), each.ariaLabel ?? each.innerText]);
    if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) faults.push(["scrolls", "the page"]);
    return faults.filter(([found]) => found).map((found) => [screen.name, ...found].join(": "));
  });
};
