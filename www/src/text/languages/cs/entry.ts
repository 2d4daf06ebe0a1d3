// Taking a board in.

import type en from "../en/entry.ts";
import { hexes } from "./words.ts";

export default {
  entry: {
    hexes: "Pole",
    harbors: "Přístavy",
    size: "Velikost plánu",
    sizes: hexes,
    hex: (place) => `Pole ${place}`,
    edge: (place) => `Pobřeží ${place}`,
    empty: "prázdné",
    askTile: "Co je na označeném poli?",
    askNumber: "Jaké číslo na něm leží?",
    askFix: "Zvolte surovinu či číslo",
    askPick: "Klepněte na chybné pole",
    askFrame: "Souhlasí přístavy?",
    askKind: "Který přístav je označený?",
    askMove: "Zvolte druh, nebo novou hranu",
    askAdd: "Jaký přístav sem přidat?",
    askSpiral: "Souhlasí tato spirála?",
    spiralHint: "Pokud ne, zadávejte čísla dál.",
    fixHint: "Chyba? Vraťte krok, nebo na to pole klepněte.",
    keyHint: "Pište písmena a potom čísla. Enter potvrzuje, Backspace vrací.",
    any: "Vše",
    harborHint: "Klepnutím přístav změníte, přesunete nebo přidáte.",
    left: (count) => (count < 0 ? `${-count} navíc` : `ještě ${count}`),
    spiral: "Ano, doplnit",
    done: "Hotovo",
    turn: "Otočit rám",
    usual: "Obvyklý rám",
    kinds: "Jiné druhy",
    none: "Bez přístavů",
    remove: "Odebrat",
  },

  trouble: {
    link: "Tento odkaz nejde otevřít.",
    input: "Tento plán nejde přečíst.",
    attribute: "Tento plán nejde zobrazit.",
    other: "To se nepovedlo.",
  },
} satisfies typeof en;
