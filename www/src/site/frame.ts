// embed.html: a board whose attributes come from the address, for use in an iframe.

import { MIRRORED } from "../element/attributes.ts";
import type { Session } from "../session/session.ts";

const KEYS = [...MIRRORED, "lang"].filter((name) => name !== "board");

export function runFrame(element: HTMLElement, session: Session): void {
  session.site = { address: new URL(".", location.href) };
  const follow = () => {
    const fragment = location.hash.slice(1);
    const keys = new URLSearchParams(fragment);
    for (const name of KEYS) element.setAttribute(name, keys.get(name) ?? "");
    // The engine reads the rest as a link, and so sees one that is cut off.
    const rest = fragment
      .split("&")
      .filter((pair) => pair && !KEYS.includes(pair.replace(/=.*/, "")));
    const link = Object.assign(new URL(location.href), { hash: rest.join("&") });
    element.setAttribute("board", rest.length > 0 ? link.href : "");
  };
  addEventListener("hashchange", follow);
  follow();
}
