// Types each command into the bar, alone and with a long value. Gives what is then outside the window, or covered.
async () => {
  const line = document.getElementById("demo-line");
  const type = async (text) => {
    line.value = text;
    line.dispatchEvent(new Event("input"));
    do await new Promise(setTimeout);
    while (document.body.ariaBusy === "true");
  };
  const isInView = (element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const isUncovered = element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    return top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth && isUncovered;
  };
  const parts = "#demo-bar > *, #demo-popup > p, #demo-suggestions > :first-child, #toolbar :is(select, nav button, summary)";
  document.getElementById("demo-notice").hidden = true;
  await type("/");
  const commands = [...document.querySelectorAll("#demo-suggestions strong")].map((each) => each.textContent);
  const lost = [];
  for (const text of ["/", ...commands.map((each) => `${each} `), `/stop move:${"A1 B1, ".repeat(20)}`]) {
    await type(text);
    const shown = [...document.querySelectorAll(parts)].filter((each) => each.checkVisibility());
    lost.push(...shown.filter((each) => !isInView(each)).map((each) => `${text}: ${each.ariaLabel ?? each.textContent}`));
  }
  await type("");
  return { commands, lost };
}
