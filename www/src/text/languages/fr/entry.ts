// Taking a board in.

import type en from "../en/entry.ts";
import { hexes, plural } from "./words.ts";

export default {
  entry: {
    hexes: "Tuiles",
    harbors: "Ports",
    size: "Taille du plateau",
    sizes: hexes,
    hex: (place) => `Tuile ${place}`,
    edge: (place) => `Côte ${place}`,
    empty: "vide",
    askTile: "Quelle est la tuile marquée\u00a0?",
    askNumber: "Quel est son numéro\u00a0?",
    askFix: "Choisis ressource ou numéro",
    askPick: "Touche une tuile à corriger",
    askFrame: "Les ports sont bons\u00a0?",
    askKind: "Quel est le port marqué\u00a0?",
    askMove: "Choisis son type ou un autre bord",
    askAdd: "Quel port ajouter ici\u00a0?",
    askSpiral: "C’est ta spirale\u00a0?",
    spiralHint: "Sinon, continue les numéros.",
    askLast: "Le dernier numéro est bon\u00a0?",
    lastHint: "Sinon, indique le bon.",
    fixHint: "Une erreur\u00a0? Annule ou touche la tuile.",
    keyHint: "Tape les lettres, puis les numéros. Entrée valide, Retour arrière annule.",
    any: "Tout",
    harborHint: "Touche un port pour le modifier, ou la côte pour en ajouter un.",
    left: (count) => (count < 0 ? `${-count} de trop` : `reste ${count}`),
    spiral: "Oui, remplir",
    done: "OK",
    turn: "Tourner les ports",
    usual: "Mettre les ports habituels",
    kinds: "Les saisir un à un",
    none: "Sans ports",
    remove: "Retirer",
  },

  recent: {
    title: "Plateaux récents",
    unfinished: "Saisie en cours",
    villages: (count) => (count ? plural(count, "colonie") : "Aucune colonie"),
  },

  places: {
    inRow: (row, nth) => `rangée ${row}, ${nth} tuile`,
    nth: ["première", "deuxième", "troisième", "quatrième", "cinquième", "sixième"],
    harbors: (place) => `port nº\u00a0${place}`,
    villages: (place) => `colonie nº\u00a0${place}`,
    roads: (place) => `route de la colonie nº\u00a0${place}`,
  },

  trouble: {
    link: "Impossible d’ouvrir ce lien.",
    input: "Impossible de lire ce plateau.",
    picture: "Impossible de lire cette image.",
    attribute: "Impossible d’afficher ce plateau.",
    other: "Ça n’a pas marché.",
    check: "Vérifie que c’est le bon plateau.",
  },
} satisfies typeof en;
