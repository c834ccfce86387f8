// All that a page with a relay has of it at first: its address, and the way to fetch the rest when a table needs it.
window.lesenkaRelay = (() => {
  "use strict";
  const { url, script } = lesenkaBuild.relay;
  const RETRY = 3000; // milliseconds
  let wanted, line, isFetching = false;

  function fetchScript() {
    if (isFetching || !wanted) return;
    isFetching = true;
    const tag = Object.assign(document.createElement("script"), { src: script });
    tag.onload = connect;
    tag.onerror = () => {
      tag.remove();
      isFetching = false;
      setTimeout(fetchScript, RETRY);
    };
    document.head.append(tag);
  }

  function connect() {
    if (!window.lesenkaLine) return fetchScript();
    line = wanted && lesenkaLine.open(url, wanted);
  }

  function close() {
    line?.close();
    wanted = line = undefined;
  }

  return {
    open(topic, key, name, listener) {
      function tell(event, value = "") {
        let answer;
        lesenkaHost.run(() => (answer = listener(event, value)));
        return answer;
      }
      close();
      wanted = { topic, key, name, tell };
      setTimeout(() => line || connect());
    },
    close,
    send: (text) => line?.send(text),
    call: (title) => line?.call(title),
    qr: (text) => window.lesenkaLine?.qr(text) ?? "",
  };
})();
