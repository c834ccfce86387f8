// Keys, the focus and typing, as the game's intents.
window.lesenkaKeys = (game, root, mirror) => {
  "use strict";
  const KEYS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down", Home: "home", End: "end",
                 PageUp: "pageup", PageDown: "pagedown", Escape: "escape", F1: "help", "?": "help" };

  // A Latin layout means the letter on the key. Any other, such as ЙЦУКЕН, means the Latin letter in that place.
  function keyName({ key, code }) {
    if (KEYS[key]) return KEYS[key];
    if (/^[a-z0-9]$/i.test(key)) return key.toLowerCase();
    return /^(?:Digit(\d))$/.exec(code)?.[1] ?? (/^\p{L}$/u.test(key) ? /^Key(.)$/.exec(code)?.[1].toLowerCase() : undefined);
  }

  addEventListener("keydown", (event) => {
    if (game.hasFailed() || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const pressing = { Enter: "enter", " ": "space" }[event.key];
    if (event.target.matches?.("input, textarea") && event.key !== "Escape") return;
    // A button presses itself, but a key held down must not press the next one too.
    if (pressing && event.target.tagName === "BUTTON") return void (event.repeat && event.preventDefault());
    const name = pressing ?? keyName(event);
    if (!name) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith("Arrow") || event.key.startsWith("Page")) game.send("Key", { name }, event);
    mirror.moveFocus();
  });
  mirror.onFocus((element) => game.send("Focus", { id: element.dataset.id, by_keys: element.matches(":focus-visible") }));
  root.addEventListener("input", ({ target }) => game.send("Edit", { id: target.dataset.id, text: target.value }));
};
