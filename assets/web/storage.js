// Saved data in the browser, for game/host/browser_storage.py.
//
// Slots are in localStorage, whose writes are done when they return. The history would outgrow it, so that goes to
// IndexedDB, by way of an outbox in localStorage: a page that closes before IndexedDB has answered loses nothing.
// Every name starts with "lesenka", because other games may share the origin.
"use strict";

window.lesenkaStorage = (() => {
  const SLOT = "lesenka:slot:";
  const OUTBOX = "lesenka:outbox:";
  const NEWS = "lesenka:news"; // changed after each write to IndexedDB, which itself tells other tabs nothing
  const STORE = "history";
  const BATCH = 100; // lines in one entry of the store
  const PAGE = 200; // entries in one read, at most
  const PAGE_SIZE = 1000000; // characters in one read, roughly
  const HANDFUL = 6000; // characters that Python gets at a time, so that no frame is held up
  const OUTBOX_LIMIT = 100000; // characters; a large import must not crowd the slots out
  const PATIENCE = 5000; // milliseconds to wait for IndexedDB, which in some frames never answers

  let database = null; // a promise
  let unusable = false;
  let failure = null; // of a write whose caller has long gone
  let askedToKeep = false;
  let hasNews = false;
  let underWay = 0; // characters that IndexedDB has not confirmed
  const reader = { lastKey: 0, page: 20, texts: [], busy: false, news: undefined, error: null, outbox: new Set() };

  // Even looking at localStorage throws in a sandboxed frame, so it is always reached from inside a try.
  const keys = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  const token = () => `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  const attempt = (action, otherwise) => {
    try {
      return action();
    } catch {
      return otherwise;
    }
  };

  function connect() {
    database ??= new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("IndexedDB does not answer")), PATIENCE);
      const request = indexedDB.open("lesenka", 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE, { autoIncrement: true });
      request.onerror = (event) => {
        event.preventDefault(); // or Firefox reports it as the page's own error
        reject(request.error);
      };
      request.onsuccess = () => {
        clearTimeout(timer);
        unusable = false;
        request.result.onclose = request.result.onversionchange = () => {
          request.result.close();
          database = null;
          reader.lastKey = 0; // the store may start anew
        };
        resolve(request.result);
      };
    }).catch((error) => {
      unusable = true;
      database = null;
      throw error;
    });
    return database;
  }

  async function transact(mode, work) {
    const transaction = (await connect()).transaction(STORE, mode);
    const result = work(transaction.objectStore(STORE));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error ?? new Error("IndexedDB gave up"));
    });
  }

  async function deliver(text, outboxKey) {
    const lines = text.split("\n");
    await transact("readwrite", (store) => {
      for (let at = 0; at < lines.length; at += BATCH) store.add(lines.slice(at, at + BATCH).join("\n"));
    });
    if (outboxKey) attempt(() => localStorage.removeItem(outboxKey));
    attempt(() => localStorage.setItem(NEWS, token()));
  }

  function post(text) {
    const key = OUTBOX + token();
    localStorage.setItem(key, text);
    return key;
  }

  // Firefox would put a question to the player, and it does not clear an origin's data for being idle.
  function askToKeep() {
    if (!askedToKeep && !navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
    askedToKeep = true;
  }

  async function fetchPage(news) {
    reader.busy = true;
    try {
      const range = IDBKeyRange.lowerBound(reader.lastKey, true);
      const { page } = reader;
      const [texts, found] = await transact("readonly", (store) => [
        store.getAll(range, page),
        store.getAllKeys(range, page),
      ]);
      reader.texts.push(...texts.result.map(String));
      reader.lastKey = found.result.at(-1) ?? reader.lastKey;
      if (found.result.length < page) reader.news = news;
      const size = texts.result.reduce((sum, text) => sum + String(text).length, 1);
      reader.page = Math.max(20, Math.min(PAGE, Math.floor((PAGE_SIZE * page) / size)));
    } catch (error) {
      reader.news = news;
      reader.error = error;
      if (!unusable) setTimeout(() => (reader.news = undefined), PATIENCE); // the trouble may pass
    }
    reader.busy = false;
  }

  addEventListener("storage", ({ key }) => (hasNews ||= key === null || key.startsWith("lesenka:")));
  addEventListener("pageshow", ({ persisted }) => (hasNews ||= persisted)); // a page that was frozen heard nothing

  const operations = {
    slots: () => keys(SLOT).map((key) => key.slice(SLOT.length)),
    read: (slot) => localStorage.getItem(SLOT + slot),
    write: (slot, text) => localStorage.setItem(SLOT + slot, text),
    remove: (slot) => localStorage.removeItem(SLOT + slot),

    rename(slot, newName) {
      const text = localStorage.getItem(SLOT + slot);
      if (text !== null) localStorage.setItem(SLOT + newName, text);
      localStorage.removeItem(SLOT + slot);
    },

    appendHistory(text) {
      // With no IndexedDB the outbox is the history, so then its refusal is the answer.
      const fits = !text.includes("\n") || underWay + text.length <= OUTBOX_LIMIT;
      const key = unusable ? post(text) : fits && attempt(() => post(text));
      underWay += text.length;
      deliver(text, key)
        .catch((error) => {
          if (!key && !attempt(() => post(text))) failure = error;
        })
        .then(() => (underWay -= text.length));
      attempt(askToKeep);
    },

    // Some lines, "" at the end, or null while they are on their way.
    moreHistory() {
      for (const key of attempt(() => keys(OUTBOX), [])) {
        if (!reader.outbox.has(key)) reader.texts.push(localStorage.getItem(key) ?? "");
        reader.outbox.add(key);
      }
      const news = attempt(() => localStorage.getItem(NEWS), null);
      let text = "";
      while (reader.texts.length && text.length < HANDFUL) {
        const next = reader.texts.shift();
        const end = next.indexOf("\n", HANDFUL - text.length) + 1 || next.length;
        if (end < next.length) reader.texts.unshift(next.slice(end));
        text += `${next.slice(0, end)}\n`;
      }
      if (reader.news !== news && !reader.busy && reader.texts.length < reader.page) fetchPage(news);
      if (text.trim()) return text;
      if (reader.busy || reader.texts.length) return null;
      const { error } = reader;
      reader.error = null;
      if (error) throw error;
      return "";
    },

    hasNews() {
      const answer = hasNews;
      hasNews = false;
      return answer;
    },

    check() {
      const error = failure;
      failure = null;
      if (error) throw error;
    },
  };

  return {
    // Never fails and never waits: the game starts on localStorage alone, while IndexedDB opens behind it.
    async open() {
      connect().catch(() => {});
      for (const key of attempt(() => keys(OUTBOX), [])) {
        const text = localStorage.getItem(key);
        if (text) deliver(text, key).catch(() => {});
      }
    },

    // The game asks in every frame, and this is far cheaper than a call.
    get isQuiet() {
      return !hasNews && !failure;
    },

    // The answer is JSON: {value} or {error, full}.
    call(name, ...texts) {
      try {
        return JSON.stringify({ value: operations[name](...texts) });
      } catch (error) {
        return JSON.stringify({ error: String(error), full: /quota/i.test(error?.name) });
      }
    },
  };
})();
