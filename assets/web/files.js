// Gets the build's compressed files, from the server or from inside this page, and reports any that fails.
const lesenkaFiles = (() => {
  "use strict";
  const PATIENCE = 20; // seconds without a byte of any file
  const DOWNLOAD_SHARE = 0.85; // of the progress bar; starting Python is the rest
  const total = Object.values(lesenkaBuild.files).reduce((sum, file) => sum + file.size, 0);
  const pending = new Set();
  let received = 0;
  let quiet = 0;
  let watchdog;

  // Counting ticks rather than reading the clock forgives a phone that slept or a thread that was busy.
  function watch() {
    if (!pending.size) clearInterval(watchdog);
    else if (++quiet >= PATIENCE) {
      const names = [...pending].join(", ");
      lesenkaPage.fail(`${names}: no data for ${PATIENCE} seconds`, "stalled", names);
    }
  }

  async function download(name) {
    const reply = await fetch(name);
    if (!reply.ok) lesenkaPage.fail(`${name}: HTTP ${reply.status}`, "missing", name);
    return reply.body;
  }

  function inline(name) {
    const element = document.getElementById(name);
    const text = element.textContent;
    element.remove();
    if (Uint8Array.fromBase64) return new Response(Uint8Array.fromBase64(text)).body;
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
    return new Response(bytes).body;
  }

  // Hands the unpacked stream to `use` as a Response. Gzip's own checksum catches a cut or damaged file.
  async function read(part, use) {
    const { name } = lesenkaBuild.files[part];
    pending.add(name);
    watchdog ??= setInterval(watch, 1000);
    const meter = new TransformStream({
      transform(chunk, onward) {
        quiet = 0;
        received += chunk.length;
        lesenkaPage.progress(Math.min(received / total, 1) * DOWNLOAD_SHARE, received >= total && "starting");
        onward.enqueue(chunk);
      },
      flush: () => pending.delete(name),
    });
    try {
      const packed = lesenkaBuild.inline ? inline(name) : await download(name);
      const stream = packed.pipeThrough(meter).pipeThrough(new DecompressionStream("gzip"));
      return await use(new Response(stream, { headers: { "Content-Type": "application/wasm" } }));
    } catch (error) {
      const cause = error instanceof WebAssembly.CompileError ? "tooOld" : "broken";
      lesenkaPage.fail(`${name}: ${error}`, /Content.Security|CSP/i.test(error) ? "crashed" : cause, name);
      throw error;
    }
  }

  const bytes = (part) => read(part, async (reply) => new Uint8Array(await reply.arrayBuffer()));

  // Yields [name, contents] for each file of a tar archive.
  function* untar(archive) {
    const field = (start, size) => new TextDecoder().decode(archive.subarray(start, start + size)).split("\0")[0];
    let longName;
    for (let at = 0; archive[at]; ) {
      const size = parseInt(field(at + 124, 12), 8);
      if (field(at + 156, 1) === "x") longName = field(at + 512, size).match(/ path=(.*)\n/)?.[1];
      else {
        yield [longName ?? field(at, 100), archive.subarray(at + 512, at + 512 + size)];
        longName = undefined;
      }
      at += 512 + Math.ceil(size / 512) * 512;
    }
  }

  return { read, bytes, untar };
})();
