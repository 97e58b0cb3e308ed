// Runs in each page before the page's own scripts, in a world apart from them.
/* eslint @typescript-eslint/no-require-imports: off -- Electron loads this as CommonJS */
/* global addEventListener, document, location, MutationObserver */
const { ipcRenderer } = require('electron');

/** Resolves with the time at which the page first passed a test and was laid out. */
const laidOut = (shows) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!shows()) return;
      document.body.getBoundingClientRect();
      resolve(performance.now());
      observer.disconnect();
    });
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    observer.observe(document, everything);
  });

const first = location.protocol === 'data:' ? 'p' : '[aria-label="Initiative order"] li';
laidOut(() => document.querySelector(first)).then((at) =>
  ipcRenderer.send('laid-out', performance.timeOrigin + at),
);

let pressedAt;
addEventListener('keydown', ({ timeStamp }) => (pressedAt ??= timeStamp), true);

globalThis.stopwatch = {
  text: (selector) => document.querySelector(selector)?.textContent.trim(),
  /** Starts at the next key. Returns whether the change is still to come. */
  arm(shows) {
    pressedAt = undefined;
    const late = new Promise((resolve) => setTimeout(resolve, 20_000, null));
    this.reading = Promise.race([laidOut(shows).then((at) => at - pressedAt), late]);
    return !shows();
  },
};
