import type { Attachment } from 'svelte/attachments';

/** Each size is this much of the one before, so that a small change of content seldom moves it. */
const step = 0.95;
const steps = 64;

/**
 * Sets a box's font to the largest size at which its one child fits in it. `largest` is a CSS
 * length, and `content` is read so that a change in it fits again.
 */
export const fit =
  (largest: string, content: () => unknown): Attachment<HTMLElement> =>
  (box) => {
    const setSize = (nth: number) => (box.style.fontSize = `calc(${largest} * ${step ** nth})`);
    function refit() {
      let [low, high] = [0, steps];
      while (low < high) {
        const middle = (low + high) >> 1;
        setSize(middle);
        if ((box.firstElementChild?.clientHeight ?? 0) <= box.clientHeight) high = middle;
        else low = middle + 1;
      }
      setSize(high);
    }
    content();
    // It reports once at the start too, when all is laid out and nothing is yet painted.
    const observer = new ResizeObserver(refit);
    observer.observe(box);
    document.fonts.addEventListener('loadingdone', refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', refit);
    };
  };
