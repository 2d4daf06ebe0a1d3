// embed.html: a board whose attributes come from the address, for use in an iframe.

import type { Session } from "../session/session.ts";
import { keysOf } from "../state/link.ts";

export function runFrame(element: HTMLElement, session: Session): void {
  session.site = { address: new URL(".", location.href) };
  const follow = () => {
    const keys = keysOf(location.href);
    for (const name of ["mode", "lang", "theme"]) element.setAttribute(name, keys.get(name) ?? "");
    const positioned = [...keys.keys()].some((key) => !["mode", "lang", "theme"].includes(key));
    element.setAttribute("board", positioned ? location.href : "");
  };
  addEventListener("hashchange", follow);
  follow();
}
