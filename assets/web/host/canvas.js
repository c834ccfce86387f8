// The canvas: its size, and getting the game's pixels onto it.
window.lesenkaCanvas = (() => {
  "use strict";
  const stage = document.getElementById("stage");
  const canvas = document.getElementById("canvas");
  const insets = stage.appendChild(Object.assign(document.createElement("div"), { id: "insets" }));
  let fitted = "";
  let patch = new Uint32Array(0);

  function viewport() {
    const { width, height } = stage.getBoundingClientRect();
    const style = getComputedStyle(insets);
    return JSON.stringify({
      width: width || 320, // a hidden iframe has no size, and the game needs some
      height: height || 568,
      ratio: devicePixelRatio,
      insets: ["Top", "Right", "Bottom", "Left"].map((side) => parseFloat(style[`padding${side}`]) || 0),
    });
  }

  function fit() {
    const { width, height } = JSON.parse((fitted = viewport()));
    canvas.style.setProperty("width", `${width}px`, "important");
    canvas.style.setProperty("height", `${height}px`, "important");
  }

  function putPixels(surface, pitch, rects) {
    const context = canvas.getContext("2d");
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

  // Calls `repaint` whenever the whole picture must be made again.
  function watch(repaint) {
    const resized = () => viewport() !== fitted && repaint();
    const watchRatio = () => {
      const changed = () => (resized(), watchRatio());
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
    };
    new ResizeObserver(resized).observe(stage);
    watchRatio();
    canvas.addEventListener("contextrestored", repaint); // a browser that is short of memory drops canvases
  }

  canvas.setAttribute("aria-hidden", "true");
  return { viewport, fit, putPixels, watch };
})();
