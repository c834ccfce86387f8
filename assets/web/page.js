// The page around the game: the cover with its progress and failures, and messages to a page that embeds us.
window.lesenkaPage = (() => {
  "use strict";
  const part = (name) => document.getElementById(`cover-${name}`);
  const cover = document.getElementById("cover");
  const stage = document.getElementById("stage");

  const wishes = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  const spoken = Object.keys(lesenkaBuild.words);
  const wished = wishes.map((tag) => tag.trim().toLowerCase().split(/[-_]/)[0]).find((code) => spoken.includes(code));
  let words;
  let failed = false;

  function speak(language) {
    words = lesenkaBuild.words[language];
    document.documentElement.lang = language;
    document.title = words.title;
    for (const element of cover.querySelectorAll("[data-say]")) element.textContent = words[element.dataset.say];
    part("report").setAttribute("aria-label", words.report);
    part("rules").replaceChildren(
      ...words.rules.map((rule) => Object.assign(document.createElement("li"), { textContent: rule })),
    );
  }

  // Any page may embed the game, so the messages hold nothing but the deal that was played there.
  function tellHost(type, detail) {
    if (parent !== window) parent.postMessage({ ...detail, source: "lesenka", type }, "*");
  }

  function progress(share, status) {
    part("progress").firstChild.style.transform = `scaleX(${share})`;
    part("progress").setAttribute("aria-valuenow", Math.round(share * 100));
    if (status) part("status").textContent = words[status];
  }

  // `cause` names one of the build's sentences. Only the first failure is shown: the rest follow from it.
  function fail(report, cause = "crashed", file = "") {
    if (failed) return;
    failed = true;
    if (spoken.includes(document.documentElement.lang)) speak(document.documentElement.lang); // the player's choice
    const message = words[cause].replace("{file}", file);
    part("cause").textContent = message;
    part("report").value = `${report}\n\nLesenka build ${lesenkaBuild.version}\n${navigator.userAgent}`;
    part("waiting").hidden = stage.inert = true;
    part("failure").hidden = cover.hidden = false;
    document.body.dataset.state = "error";
    if (document.hasFocus()) part("retry").focus();
    console.error(report);
    tellHost("error", { message });
  }

  function ready() {
    if (failed || cover.hidden) return;
    cover.hidden = true;
    performance.mark("lesenka-ready");
    dispatchEvent(new Event("lesenka-ready"));
    tellHost("ready");
  }

  part("retry").onclick = () => location.reload();
  part("copy").onclick = () => {
    part("report").select();
    // Unlike navigator.clipboard, this also works from a file, over plain http and in a sandbox.
    if (document.execCommand("copy")) part("copy").textContent = words.copied;
  };
  // While the cover is up, keys are for its buttons and not for the game.
  cover.addEventListener("keydown", (event) => event.stopPropagation());

  speak(wished ?? "en");
  const served = /^https?:$/.test(location.protocol);
  return {
    query: location.search.slice(1),
    fragment: location.hash.slice(1),
    address: lesenkaBuild.address || (served ? `${location.protocol}//${location.host}${location.pathname}` : ""),
    progress,
    ready,
    fail,
    finished: (json) => tellHost("finished", JSON.parse(json)),
  };
})();
