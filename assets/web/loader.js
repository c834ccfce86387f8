// Starts Pyodide from our own files, adds pygame-ce and the game, and runs main.py.
(() => {
  "use strict";
  const HOME = "/lesenka";
  const PYGAME = "/lib/pygame/base.so"; // where python/pygame/__init__.py looks
  const crash = (error) => lesenkaPage.fail(error?.name === "PythonError" ? error.message : `${error}\n${error?.stack ?? ""}`);

  // Pyodide fetches two files by name, and waits for ever if either fails. So for as long as it starts, both are
  // answered from here, where they are unpacked on the way and a failure is reported.
  async function startPython(compiled, library) {
    const { fetch } = window;
    const { instantiateStreaming } = WebAssembly;
    window.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await library : null);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await compiled;
      const instance = await WebAssembly.instantiate(module, imports).catch(crash);
      return { module, instance };
    };
    const starting = loadPyodide({
      indexURL: "lesenka://runtime/",
      lockFileContents: lesenkaBuild.lock,
      // SDL would otherwise swallow every key of the page. The canvas never has the focus.
      env: { HOME, SDL_EMSCRIPTEN_KEYBOARD_ELEMENT: "#canvas" },
      stdin: () => null,
    });
    try {
      return await starting;
    } finally {
      window.fetch = fetch;
      WebAssembly.instantiateStreaming = instantiateStreaming;
    }
  }

  function write(files, path, bytes) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes, { canOwn: true });
  }

  async function start() {
    // Everything downloads at once, and the browser compiles Python as it arrives.
    const script = lesenkaFiles.read("pyodide", (reply) => reply.text());
    const compiled = lesenkaFiles.read("python", (reply) => WebAssembly.compileStreaming(reply));
    const [library, pygame, game] = ["library", "pygame", "game"].map(lesenkaFiles.bytes);
    const opened = window.lesenkaStorage?.open();
    const booted = script.then((text) => {
      (0, eval)(text);
      return startPython(compiled, library);
    });
    const [python] = await Promise.all([booted, compiled, library, pygame, game, opened]);
    performance.mark("lesenka-python");
    lesenkaPage.progress(0.93);

    window.lesenkaPython = python; // for the console, the tests and the benchmark
    python._api.on_fatal = crash;
    python._api._skip_unwind_fatal_error = true;
    python.canvas.setCanvas2D(document.getElementById("canvas"));
    // The host takes all input from the page, so SDL gets no listeners, and no queue of events that nobody reads.
    python._module.JSEvents.registerOrRemoveHandler = () => 0;

    write(python.FS, PYGAME, await pygame);
    const linked = python._api.loadDynlib(PYGAME);
    for (const [name, bytes] of lesenkaFiles.untar(await game)) {
      write(python.FS, name.replace(/^assets/, HOME).replace(/\.pyc\.bin$/, ".pyc"), bytes);
    }
    await linked;
    performance.mark("lesenka-pygame");
    lesenkaPage.progress(1);
    python.runPython(`
import gc, sys
gc.disable()  # what is made now lives for ever, so no collection need look at it
sys.path[:] = ["${HOME}", "/lib/python313.zip"]
__file__ = "${HOME}/main.py"
with open(__file__, "rb") as main:
    exec(compile(main.read(), __file__, "exec"))
gc.freeze()
gc.enable()
`);
  }

  // After the first frame, so that keeping a copy never delays the game.
  async function keepForOffline() {
    document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
    try {
      await (await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" })).update();
    } catch {
      // Plain http, a private window, a strict iframe or no network: the game runs all the same.
    }
  }

  // The game reports its own exceptions. This catches those that escape it into the page.
  addEventListener("error", ({ error }) => error?.name === "PythonError" && crash(error));

  if (location.protocol === "file:" && !lesenkaBuild.inline) lesenkaPage.fail("Opened from disk", "onDisk");
  else if (!window.WebAssembly) lesenkaPage.fail("No WebAssembly", "noWasm");
  else if (!window.DecompressionStream) lesenkaPage.fail("No DecompressionStream", "tooOld");
  else {
    if (!lesenkaBuild.inline) addEventListener("lesenka-ready", keepForOffline);
    start().catch(crash);
  }
})();
