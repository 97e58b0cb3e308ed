// Finds room in the window for something that floats, where it hides no control.

const margin = 8;
const stride = 16;

/** The controls that are laid out just now. Asking whether one is uncovered is slow, so that waits. */
function controlsBeside(floating: HTMLElement): { box: DOMRect; isUncovered: () => boolean }[] {
  const controls = document.querySelectorAll('button, input, select, textarea, summary, a');
  return [...controls].flatMap((control) => {
    if (floating.contains(control) || !control.checkVisibility({ contentVisibilityAuto: true }))
      return [];
    const box = control.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    let uncovered: boolean | undefined;
    const isUncovered = () => (uncovered ??= document.elementsFromPoint(x, y).includes(control));
    return { box, isUncovered };
  });
}

const shared = (from: number, length: number, start: number, end: number) =>
  Math.max(0, Math.min(from + length, end) - Math.max(from, start));

/** As near to the bottom right corner as will do. */
export function moveClear(floating: HTMLElement): void {
  const { width, height } = floating.getBoundingClientRect();
  const controls = controlsBeside(floating);
  const furthest = innerWidth - width - margin;
  let best = { hidden: Infinity, left: margin, top: margin };
  for (const share of [1, 0.75, 0.5, 0.25, 0.02])
    for (let top = innerHeight - height - margin; top > 0 && best.hidden > 0; top -= stride) {
      const left = Math.round(furthest * share);
      const hidden = controls.reduce((sum, { box, isUncovered }) => {
        const area =
          shared(left, width, box.left, box.right) * shared(top, height, box.top, box.bottom);
        return area && isUncovered() ? sum + area : sum;
      }, 0);
      if (hidden < best.hidden) best = { hidden, left, top };
    }
  floating.style.inset = `${best.top}px auto auto ${best.left}px`;
}
