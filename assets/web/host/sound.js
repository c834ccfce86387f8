// Sound joins at the first gesture, and rests when nothing has sounded for a while.
window.lesenkaSound = (() => {
  "use strict";
  const sounds = new Map();
  let audio, resting;

  // Opening the device holds the page up for some 50 ms, so it is done while the game downloads.
  const open = () => (audio ??= window.AudioContext && new AudioContext());
  setTimeout(() => open()?.suspend());

  return (name, bytesOf) => {
    if (document.hidden || navigator.userActivation?.hasBeenActive === false || !open()) return;
    if (!sounds.has(name)) sounds.set(name, audio.decodeAudioData(bytesOf(name).buffer));
    const asked = performance.now();
    Promise.all([sounds.get(name), audio.resume()]).then(([buffer]) => {
      if (performance.now() - asked > 400) return; // it waited for a gesture, and its moment has passed
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start();
    }, () => {});
    clearTimeout(resting);
    resting = setTimeout(() => audio.suspend(), 4000);
  };
})();
