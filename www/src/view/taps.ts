// One tap never counts twice. A finger that bounces, or a double click, would otherwise hit whatever
// took the first target's place: Cancel after Enter my board, or a corner after a menu has closed.

/** Controls that are meant to be tapped several times in a row. */
const REPEATING = ".key, .repeating, [data-edge]";
const SAME_PLACE_PX = 10;

let last = { x: 0, y: 0, control: null as WeakRef<Element> | null };

/** A listener that sees every click first, and stops the second of a double one. */
export const singleTaps = {
  capture: true,
  handleEvent(event: MouseEvent): void {
    const { clientX: x, clientY: y, detail } = event;
    const control = (event.target as Element).closest(REPEATING);
    const double = detail > 1 && Math.hypot(x - last.x, y - last.y) <= SAME_PLACE_PX;
    const meant = control === last.control?.deref();
    if (double && !meant) event.stopPropagation();
    else last = { x, y, control: control && new WeakRef(control) };
  },
};
