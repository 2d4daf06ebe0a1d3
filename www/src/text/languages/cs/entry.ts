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
    askLast: "Souhlasí poslední číslo?",
    lastHint: "Pokud ne, zadejte správné.",
    fixHint: "Chyba? Vraťte krok, nebo na to pole klepněte.",
    keyHint: "Pište písmena a potom čísla. Enter potvrzuje, Backspace vrací.",
    any: "Vše",
    harborHint: "Klepnutím přístav změníte či přesunete, na volné pobřeží ho přidáte.",
    left: (count) => (count < 0 ? `${-count} navíc` : `ještě ${count}`),
    spiral: "Ano, doplnit",
    done: "Hotovo",
    turn: "Pootočit přístavy",
    usual: "Přidat obvyklé přístavy",
    kinds: "Zadat je po jednom",
    none: "Bez přístavů",
    remove: "Odebrat",
  },

  recent: {
    title: "Nedávné plány",
    unfinished: "Rozpracovaný",
    villages: (count) => (count ? `${count} ${count < 5 ? "vesnice" : "vesnic"}` : "Bez vesnic"),
  },

  places: {
    inRow: (row, nth) => `${row}. řada, ${nth} pole`,
    nth: ["první", "druhé", "třetí", "čtvrté", "páté", "šesté"],
    harbors: (place) => `${place}. přístav`,
    villages: (place) => `${place}. vesnice`,
    roads: (place) => `silnice ${place}. vesnice`,
  },

  trouble: {
    link: "Tento odkaz nejde otevřít.",
    input: "Tento plán nejde přečíst.",
    picture: "Tento obrázek nejde přečíst.",
    attribute: "Tento plán nejde zobrazit.",
    other: "To se nepovedlo.",
    check: "Zkontrolujte, zda je to správný plán.",
  },
} satisfies typeof en;
