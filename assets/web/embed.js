// <lesenka-game lang="ru" players="4">: a light poster that becomes the game on a click.
// The element fires "ready", "finished" and "error" events, with the game's message as their detail.
(() => {
  "use strict";
  if (customElements.get("lesenka-game")) return;
  const WORDS = __WORDS__;
  const SITE = new URL("index.html", document.currentScript.src);
  const PARAMETERS = ["deal", "deck", "players", "rules", "level", "lang", "speed"];
  const EVENTS = ["ready", "finished", "error"];
  // A constructed sheet needs no 'unsafe-inline' in the host's Content-Security-Policy.
  const look = new CSSStyleSheet();
  look.replaceSync(`
    :host { display: block; width: 100%; height: min(640px, 90vh); overflow: hidden; background: #12382c; }
    :host([hidden]) { display: none; }
    iframe, button { display: block; box-sizing: border-box; width: 100%; height: 100%; border: 0; }
    button {
      display: grid; place-content: center; justify-items: center; gap: 10px; padding: 16px; cursor: pointer;
      background: radial-gradient(ellipse at 50% 35%, #1f5c46, #12382c 85%); color: #fbf6e9;
      font: 16px/1.4 system-ui, sans-serif;
    }
    button:focus-visible { outline: 3px solid #f2c14e; outline-offset: -6px; }
    .title { font: bold 44px/1.1 Georgia, "Times New Roman", serif; }
    .play {
      margin-top: 14px; padding: 12px 44px; border-radius: 28px;
      background: #f2c14e; color: #12382c; font-size: 20px; font-weight: 600;
    }
  `);
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  class LesenkaGame extends HTMLElement {
    #root = this.attachShadow({ mode: "open" });
    #frame;

    connectedCallback() {
      addEventListener("message", this.#relay);
      const poster = make("button", { type: "button", onclick: () => (poster.focus(), this.#start(poster)) });
      for (const [className, textContent] of Object.entries(this.#words)) {
        poster.append(make("span", { className, textContent }), " ");
      }
      this.#root.adoptedStyleSheets = [look];
      this.#root.replaceChildren(poster);
    }

    disconnectedCallback() {
      removeEventListener("message", this.#relay);
    }

    get #words() {
      const codes = [this.lang, ...navigator.languages].map((tag) => tag.toLowerCase().split("-")[0]);
      return WORDS[codes.find((code) => Object.hasOwn(WORDS, code)) ?? "en"];
    }

    #start(poster) {
      const address = new URL(SITE);
      for (const name of PARAMETERS) if (this.hasAttribute(name)) address.searchParams.set(name, this.getAttribute(name));
      this.#frame = make("iframe", { src: address, title: this.#words.title, allow: "fullscreen; clipboard-write" });
      // The poster keeps the focus until the page is in: given any sooner, it would not reach a page from another site.
      this.#frame.onload = () => {
        const focused = this.#root.activeElement === poster;
        poster.remove();
        if (focused) this.#frame.focus({ preventScroll: true });
      };
      poster.onclick = null;
      poster.after(this.#frame);
    }

    #relay = ({ source, origin, data }) => {
      if (source !== this.#frame?.contentWindow || origin !== SITE.origin) return;
      if (data?.source === "lesenka" && EVENTS.includes(data.type)) {
        this.dispatchEvent(new CustomEvent(data.type, { detail: data }));
      }
    };
  }

  customElements.define("lesenka-game", LesenkaGame);
})();
