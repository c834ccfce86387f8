// The page's half of game/host/browser.py: frames, input, and the browser's services.
// It starts when Python calls start(), and asks for a frame only while the game has something to move.
window.lesenkaHost = (() => {
  "use strict";
  const DRAG_FROM = 8; // CSS pixels; less is a tap that slipped
  const FILE_LIMIT = 64 * 1024 * 1024; // one byte more is read, so that the game can refuse it in words
  const KEYS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down", Home: "home", End: "end",
                 PageUp: "pageup", PageDown: "pagedown", Escape: "escape", F1: "help", "?": "help" };
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const add = (parent, tag, id) => parent.appendChild(Object.assign(document.createElement(tag), { id }));
  const stage = () => document.getElementById("stage");

  const narration = Object.assign(document.createElement("div"), { id: "narration" }); // it fills before start()
  let game, root, mirror, page;
  let awake = false, failed = false, shown = false, presenting = false;

  // Frames

  function guarded(call) {
    if (failed) return;
    try {
      return call();
    } catch (error) {
      failed = true;
      stage().inert = true;
      lesenkaPage.fail(String(error.message ?? error));
    }
  }

  function wake() {
    if (!awake && !failed) requestAnimationFrame(frame);
    awake = true;
  }

  function frame(time) {
    awake = false;
    if (guarded(() => game.frame(time / 1000))) wake();
    if (!shown && !failed) {
      shown = true;
      lesenkaPage.ready();
      moveFocus();
    }
  }

  function send(...intent) {
    guarded(() => game.send(JSON.stringify(intent)));
    wake();
  }

  // Size

  function viewport() {
    const { width, height } = stage().getBoundingClientRect();
    const style = getComputedStyle(document.getElementById("insets") ?? add(stage(), "div", "insets"));
    const insets = [style.paddingTop, style.paddingRight, style.paddingBottom, style.paddingLeft];
    // A hidden iframe has no size, and the game needs some.
    return [width || 320, height || 568, devicePixelRatio, ...insets.map((inset) => parseFloat(inset) || 0)];
  }

  let fitted = "";
  function fitCanvas() {
    const [width, height] = (fitted = viewport());
    const canvas = document.getElementById("canvas");
    canvas.style.setProperty("width", `${width}px`, "important");
    canvas.style.setProperty("height", `${height}px`, "important");
  }

  let patch = new Uint32Array(0);
  function putPixels(surface, pitch, rects) {
    const context = document.getElementById("canvas").getContext("2d");
    const buffer = surface.getBuffer("u32");
    const pixels = buffer.data;
    for (const [left, top, width, height] of JSON.parse(rects)) {
      if (patch.length < width * height) patch = new Uint32Array(width * height);
      const into = patch;
      for (let y = 0, to = 0; y < height; y++) {
        // The surface leaves its fourth byte unused, and a canvas reads that as alpha.
        for (let from = (top + y) * pitch + left, end = from + width; from < end; ) into[to++] = pixels[from++] | 0xff000000;
      }
      context.putImageData(new ImageData(new Uint8ClampedArray(into.buffer, 0, 4 * width * height), width), left, top);
    }
    buffer.release();
  }

  function resized() {
    if (String(viewport()) !== String(fitted)) guarded(() => (game.resize(), game.frame(performance.now() / 1000)));
    wake();
  }

  function watchRatio() {
    const changed = () => (resized(), watchRatio());
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }

  // Controls

  function present(json) {
    const before = page;
    page = JSON.parse(json);
    presenting = true;
    if (page.controls) mirror.show(page, page.key !== before?.key);
    root.style.setProperty("--zoom", page.zoom);
    mirror.attribute(root, "role", page.is_dialog ? "dialog" : null);
    mirror.attribute(root, "aria-label", page.is_dialog ? page.title : null);
    mirror.attribute(document.documentElement, "lang", page.language);
    mirror.attribute(document.body, "data-state", page.state);
    if (page.scroller && (page.controls || page.scroll !== before.scroll)) {
      const top = page.scroll * page.zoom;
      if (Math.abs(mirror.scroller.scrollTop - top) > 1 && !scrolling) mirror.scroller.scrollTop = top;
    }
    if (page.focus !== before?.focus || !root.contains(document.activeElement)) moveFocus();
    presenting = false;
    catchBack(page.can_go_back);
  }

  function moveFocus() {
    // In an iframe the focus belongs to the host's page until the person comes in.
    if (!document.hasFocus() && window !== top) return;
    const was = presenting;
    presenting = true;
    mirror.element(page.focus)?.focus({ preventScroll: true });
    presenting = was;
  }

  function announce(text) {
    const line = document.createElement("p");
    line.textContent = text;
    narration.append(line);
    if (narration.children.length > 12) narration.firstChild.remove();
  }

  // A phone's Back closes the top screen. An iframe keeps out of its host's history and asks for Back directly.
  let backCaught = Boolean(history.state?.lesenka), unwinding = false, watcher;
  function catchBack(wanted) {
    if (window !== top) {
      if (wanted && !watcher && window.CloseWatcher) {
        watcher = new CloseWatcher();
        watcher.onclose = () => ((watcher = null), send("Back"), catchBack(page.can_go_back));
      } else if (!wanted) watcher = void watcher?.destroy();
    } else if (wanted !== backCaught && !unwinding) {
      backCaught = wanted;
      unwinding = !wanted;
      if (!wanted) return history.back();
      history.replaceState({ lesenka: false }, ""); // so that only an entry that the person adds has no state
      history.pushState({ lesenka: true }, "");
    }
  }

  function wentBack(event) {
    // A link to a replay differs from this page only in its fragment, so following it here loads nothing by itself.
    if (!event.state && location.hash.includes("replay=")) return location.reload();
    const byPerson = backCaught && !unwinding && !event.state?.lesenka;
    backCaught = Boolean(event.state?.lesenka);
    unwinding = false;
    if (requestForgotten) forgetRequest();
    if (byPerson) send("Back");
    catchBack(page.can_go_back);
  }

  let requestForgotten = false;
  function forgetRequest() {
    requestForgotten = true;
    const url = new URL(location.href);
    url.searchParams.delete("deal");
    url.hash = "";
    try {
      if (url.href !== location.href) history.replaceState(history.state, "", url);
    } catch {
      // A sandboxed page may not change its address, and nobody sees it there.
    }
  }

  // Input

  const point = (event) => [event.clientX / page.zoom, event.clientY / page.zoom];
  const isField = (element) => element.matches?.("input, textarea");
  let held = null, justDragged = false, scrolling = false;

  function listenToPointer() {
    root.addEventListener("click", (event) => {
      if (justDragged || isField(event.target)) return;
      if (event.target.tagName === "BUTTON") send("Press", event.target.dataset.id, event.detail > 0);
      else send("Tap", ...point(event));
    });
    root.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button || !event.target.matches(".drags")) return;
      held = { id: event.target.dataset.id, x: event.clientX, y: event.clientY, moving: false };
      event.target.setPointerCapture(event.pointerId);
    });
    addEventListener("pointermove", (event) => {
      if (!held || !event.isPrimary) return;
      held.moving ||= Math.hypot(event.clientX - held.x, event.clientY - held.y) > DRAG_FROM;
      if (held.moving) send("Drag", held.id, ...point(event));
    });
    for (const [type, phase] of [["pointerup", "drop"], ["pointercancel", "cancel"]]) {
      addEventListener(type, (event) => {
        if (!event.isPrimary) return;
        if (held?.moving) {
          send("Drag", held.id, ...point(event), phase);
          justDragged = true; // the click that follows is the drag's own
          setTimeout(() => (justDragged = false));
        }
        held = null;
      });
    }
    root.addEventListener("pointerover", (event) => {
      if (event.pointerType === "mouse") send("Hover", event.target.tagName === "BUTTON" ? event.target.dataset.id : "");
    });
    root.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && send("Hover", ""));
    mirror.scroller.addEventListener("scroll", () => {
      // While the system scrolls, setting scrollTop would stop its momentum and its bounce.
      scrolling = true;
      send("Scroll", mirror.scroller.scrollTop / page.zoom);
      scrolling = false;
    });
  }

  // A Latin layout means the letter on the key. Any other, such as ЙЦУКЕН, means the Latin letter in that place.
  function keyName({ key, code }) {
    if (KEYS[key]) return KEYS[key];
    if (/^[a-z0-9]$/i.test(key)) return key.toLowerCase();
    return /^(?:Digit(\d))$/.exec(code)?.[1] ?? (/^\p{L}$/u.test(key) ? /^Key(.)$/.exec(code)?.[1].toLowerCase() : undefined);
  }

  function listenToKeys() {
    addEventListener("keydown", (event) => {
      if (failed || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
      const pressing = { Enter: "enter", " ": "space" }[event.key];
      if (isField(event.target) && event.key !== "Escape") return;
      // A button presses itself, but a key held down must not press the next one too.
      if (pressing && event.target.tagName === "BUTTON") return void (event.repeat && event.preventDefault());
      const name = pressing ?? keyName(event);
      if (!name) return;
      event.preventDefault();
      if (!event.repeat || event.key.startsWith("Arrow") || event.key.startsWith("Page")) send("Key", name);
      moveFocus();
    });
    root.addEventListener("focusin", ({ target }) => {
      if (!presenting && target.dataset.id) send("Focus", target.dataset.id, target.matches(":focus-visible"));
    });
    root.addEventListener("input", ({ target }) => send("Edit", target.dataset.id, target.value));
  }

  // Files and the clipboard

  function opened(bytes) {
    guarded(() => game.opened(bytes));
    wake();
  }

  async function openedFile(file) {
    if (file) opened(new Uint8Array(await file.slice(0, FILE_LIMIT + 1).arrayBuffer()));
  }

  function listenToFiles() {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => (event.preventDefault(), openedFile(event.dataTransfer.files[0])));
    addEventListener("paste", (event) => {
      const text = event.clipboardData.getData("text");
      if (text && !isField(event.target)) opened(new TextEncoder().encode(text.slice(0, FILE_LIMIT + 1)));
    });
  }

  function openFile() {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => openedFile(input.files[0]);
    input.click();
  }

  function saveFile(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  function copy(text, done) {
    // The old way comes first: it alone works over plain HTTP and in an iframe without the clipboard permission.
    let copied = false;
    const fill = (event) => (event.clipboardData.setData("text/plain", text), event.preventDefault(), (copied = true));
    addEventListener("copy", fill, { once: true });
    document.execCommand("copy");
    removeEventListener("copy", fill);
    const writing = copied ? Promise.resolve() : (navigator.clipboard?.writeText(text) ?? Promise.reject());
    writing.then(() => true, () => false).then((ok) => (guarded(() => done(ok)), wake()));
  }

  function toggleFullscreen() {
    if (!document.fullscreenEnabled) return false;
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
    return true;
  }

  // Sound joins at the first gesture, and rests when nothing has sounded for a while.

  let audio, resting;
  const sounds = new Map();
  function sound(name) {
    if (!game || document.hidden || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    audio ??= new AudioContext();
    if (!sounds.has(name)) sounds.set(name, audio.decodeAudioData(game.soundBytes(name).buffer));
    const asked = performance.now();
    Promise.all([sounds.get(name), audio.resume()]).then(([buffer]) => {
      if (performance.now() - asked > 400) return; // it waited for a gesture, and its moment has passed
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start();
    }, () => {});
    clearTimeout(resting);
    resting = setTimeout(() => audio.suspend(), 4000);
  }

  function start(frame, send, opened, resize, soundBytes) {
    game = { frame, send, opened, resize, soundBytes };
    document.getElementById("canvas").setAttribute("aria-hidden", "true");
    stage().setAttribute("role", "main");
    root = add(stage(), "div", "controls");
    stage().append(narration);
    narration.setAttribute("role", "log");
    narration.setAttribute("aria-live", "polite");
    mirror = lesenkaMirror(root);
    listenToPointer();
    listenToKeys();
    listenToFiles();
    addEventListener("popstate", wentBack);
    new ResizeObserver(resized).observe(stage());
    watchRatio();
    wake();
  }

  return { start, viewport, fitCanvas, putPixels, present, announce, sound, copy, saveFile, openFile, toggleFullscreen,
           forgetRequest, reducedMotion };
})();
