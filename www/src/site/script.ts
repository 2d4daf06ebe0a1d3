// The entry of www/osadnici.js. On any other site it defines the element and does nothing else.

import { defineElement, sessionOf } from "../element/element.ts";
import { runFrame } from "./frame.ts";
import { runPage } from "./page.ts";

defineElement();

const role = document.currentScript?.getAttribute("data-osadnici-site");
const element = document.querySelector("osadnici-board");
const session = element && sessionOf(element);
if (session && role === "page") runPage(element, session);
if (session && role === "frame") runFrame(element, session);
