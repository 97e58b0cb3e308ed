// Finds room in the window for something that floats, where it hides no control.

const margin = 8;
const stride = 16;

/** The controls that can be seen and used just now. */
function controlBoxes(floating: HTMLElement): DOMRect[] {
  const controls = document.querySelectorAll('button, input, select, textarea, summary, a');
  return [...controls].flatMap((control) => {
    if (floating.contains(control) || !control.checkVisibility({ contentVisibilityAuto: true }))
      return [];
    const box = control.getBoundingClientRect();
    const under = document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return under.includes(control) ? [box] : [];
  });
}

const shared = (from: number, length: number, start: number, end: number) =>
  Math.max(0, Math.min(from + length, end) - Math.max(from, start));

/** As near to the bottom right corner as will do. */
export function moveClear(floating: HTMLElement): void {
  const { width, height } = floating.getBoundingClientRect();
  const boxes = controlBoxes(floating);
  const furthest = innerWidth - width - margin;
  let best = { hidden: Infinity, left: margin, top: margin };
  for (const share of [1, 0.75, 0.5, 0.25, 0.02])
    for (let top = innerHeight - height - margin; top > 0 && best.hidden > 0; top -= stride) {
      const left = Math.round(furthest * share);
      const hidden = boxes.reduce(
        (sum, box) =>
          sum + shared(left, width, box.left, box.right) * shared(top, height, box.top, box.bottom),
        0,
      );
      if (hidden < best.hidden) best = { hidden, left, top };
    }
  floating.style.inset = `${best.top}px auto auto ${best.left}px`;
}
