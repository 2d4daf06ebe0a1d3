// One tap never counts twice. A finger that bounces, or a double click, would otherwise hit whatever
// took the first target's place: Cancel after Enter my board, or a corner after a menu has closed.

/** Controls that are meant to be tapped several times in a row. */
const REPEATING = ".key, .repeating, [data-edge]";
const SAME_PLACE_PX = 20;
/** By time, since iOS calls every tap a first click. */
const BOUNCE_MS = 350;

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly time: number;
  readonly control: WeakRef<Element> | null;
}

let last: Tap | null = null;

/** A listener that sees every click first, and stops those that were not meant. */
export const singleTaps = {
  capture: true,
  handleEvent(event: MouseEvent): void {
    const target = event.target as Element;
    // A key or a screen reader clicks with no detail, and a label passes its click on to its field.
    if (event.detail === 0 || target.matches("input, select, textarea")) return;
    const control = target.closest(REPEATING);
    const tap: Tap = {
      x: event.clientX,
      y: event.clientY,
      time: event.timeStamp,
      control: control && new WeakRef(control),
    };
    if (last && bounced(last, tap, event.detail)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = tap;
  },
};

function bounced(first: Tap, second: Tap, clicks: number): boolean {
  const quick = clicks > 1 || second.time - first.time < BOUNCE_MS;
  const near = Math.hypot(second.x - first.x, second.y - first.y) <= SAME_PLACE_PX;
  const meant = second.control !== null && second.control.deref() === first.control?.deref();
  return quick && near && !meant;
}
