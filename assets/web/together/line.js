// Carries sealed texts through an MQTT relay, and decides nothing. game/web/together.py puts its packages before it.
window.lesenkaLine = (() => {
  "use strict";
  const { xchacha20poly1305 } = modules["chacha.js"];
  const NONCE = 24, LARGEST = 33000; // bytes
  const BEAT = 10000, RETRY = 1500, SLICE = 8; // milliseconds
  const WAITING = 200; // texts. What a flood pushes out is said again at the next beat
  const random = (size) => crypto.getRandomValues(new Uint8Array(size));

  function open(url, { topic, key, name, tell }) {
    const inbox = [], listening = new AbortController();
    let client, retry, reading;

    function seal(text) {
      const nonce = random(NONCE);
      return new Uint8Array([...nonce, ...xchacha20poly1305(key, nonce).encrypt(new TextEncoder().encode(text))]);
    }

    function receive(_topic, bytes) {
      if (bytes.length > LARGEST || inbox.length >= WAITING) return;
      try {
        const copy = new Uint8Array(bytes);
        inbox.push(new TextDecoder().decode(xchacha20poly1305(key, copy.slice(0, NONCE)).decrypt(copy.slice(NONCE))));
      } catch {
        return; // not sealed with this table's key
      }
      reading ??= setTimeout(read);
    }

    function read() {
      const until = performance.now() + SLICE;
      while (inbox.length && performance.now() < until) tell("hear", inbox.shift());
      reading = inbox.length ? setTimeout(read, SLICE) : undefined;
    }

    // Each connection is a new client, since each has a will of its own.
    function connect() {
      hangUp(true);
      const own = (client = mqtt.connect(url, {
        clientId: `lesenka${random(8).reduce((text, byte) => text + byte.toString(16), "")}`,
        will: { topic: `${topic}/${name}-will`, payload: seal(tell("will")), retain: true },
        keepalive: 10,
        connectTimeout: 8000,
        reconnectPeriod: 0,
        queueQoSZero: false,
      }));
      own.on("connect", () => own.subscribe(`${topic}/+`, (error) => own === client && !error && tell("connected", true)));
      own.on("message", (...message) => own === client && receive(...message));
      own.on("error", () => own.stream.destroy());
      own.on("close", () => own === client && lose());
    }

    function lose() {
      hangUp(true);
      tell("connected", false);
      retry = setTimeout(connect, RETRY * (0.5 + Math.random())); // so that a restarted relay is not met by all at once
    }

    function hangUp(isAbrupt) {
      const old = client;
      client = undefined;
      clearTimeout(retry);
      old?.end(isAbrupt);
    }

    function call(text) {
      document.title = (text && `${text} · `) + document.title.split(" · ").pop();
    }

    function look() {
      tell("look", !document.hidden);
      if (!client && !document.hidden) connect();
    }

    const { signal } = listening, beating = setInterval(() => tell("beat"), BEAT);
    document.addEventListener("visibilitychange", look, { signal });
    // On another network the old connection is dead, and would take a keep-alive to find that out.
    addEventListener("online", connect, { signal });
    addEventListener("offline", lose, { signal });
    look();
    if (!client) connect();

    return {
      call,
      send: (text) => client?.connected && client.publish(`${topic}/${name}`, seal(text), { retain: true }),
      close() {
        listening.abort();
        clearInterval(beating);
        inbox.length = 0;
        call("");
        hangUp(!client?.connected);
      },
    };
  }

  const qr = (text) => modules["dist/index.mjs"].encode(text, { border: 0 }).data.map((row) => row.map(Number).join("")).join(" ");
  return { open, qr };
})();
