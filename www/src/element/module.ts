// The entry of "osadnici/element".

import { defineElement } from "./element.ts";

defineElement();
