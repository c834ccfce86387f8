// Notices a page that ends before its last script. It comes first, so that it works however little has arrived.
(() => {
  "use strict";
  const SAID = __CUT__;
  const PATIENCE = 20_000; // milliseconds to wait for page.js, which then watches the rest
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  // A plain reload only asks whether the page has changed, and would keep a copy that was cut on its way here.
  window.lesenkaReload = async () => {
    if (!window.lesenkaIsWhole && location.protocol.startsWith("http")) {
      await fetch(location.href, { cache: "reload" }).then((reply) => reply.blob()).catch(() => {});
    }
    location.reload();
  };

  // Not even the cover has come, so say it plainly in every language.
  function sayPlainly() {
    const message = SAID.map(([cut]) => cut).join("\n");
    const retry = make("button", { textContent: SAID.map(([, word]) => word).join(" · "), onclick: lesenkaReload });
    const cause = make("p", { innerText: message });
    cause.setAttribute("role", "alert");
    document.body = make("body", { style: "padding: 24px; background: #12382c; color: #fbf6e9; font: 18px/1.8 sans-serif" });
    document.body.append(cause, retry);
    document.body.dataset.state = "error";
    if (parent !== window) parent.postMessage({ source: "lesenka", type: "error", message }, "*");
  }

  document.addEventListener("readystatechange", () => {
    if (!window.lesenkaPage) sayPlainly();
    else if (!window.lesenkaIsWhole) lesenkaPage.fail("The page ends before its last script", "cut");
  }, { once: true });
  setTimeout(() => window.lesenkaPage || document.readyState !== "loading" || (stop(), sayPlainly()), PATIENCE);
})();
