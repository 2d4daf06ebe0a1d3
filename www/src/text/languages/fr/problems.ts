// The engine's errors and warnings.

import type { ProblemPhrases } from "../../phrases.ts";
import { harborOf, hexes, listed, of, quoted, terrain } from "./words.ts";

const TYPES = {
  board: "un plateau",
  object: "un objet",
  list: "une liste",
  number: "un nombre",
  boolean: "true ou false",
  word: "un mot",
};
const nearest = (known: string) => (known ? `\u00a0; voulais-tu dire ${quoted(known)}\u00a0?` : "");
const pair = (corners: number[]) => `les croisements ${listed(corners)}`;
const unusual = (what: string, d: { found: number; usual: number }) =>
  `${what}\u00a0: ${d.found} sur le plateau, ${d.usual} dans la boîte`;
const size = (bytes: number) => (bytes < 2 ** 20 ? `${bytes / 1000} ko` : `${bytes / 2 ** 20} Mio`);

const problems: ProblemPhrases = {
  "too-large": (d) => `les données dépassent ${size(d.max)}\u00a0; un plateau est bien plus court`,
  "too-deep": (d) => `les données ont plus de ${d.max} niveaux d’imbrication`,
  "bad-encoding": () => "ce n’est pas un texte lisible\u00a0; enregistre le fichier en UTF-8",
  picture: () => "c’est une image, pas du texte\u00a0; ouvre-la comme photo du plateau",
  "not-a-board": (d) =>
    `${quoted(d.found)} n’est dans aucun de nos formats\u00a0; utilise notre code, notre lien ou notre JSON, des lignes de mots ou une partie de Catanatron`,
  "bad-json": (d) =>
    `erreur dans le JSON, ligne ${d.line}, colonne ${d.column}\u00a0; les clés et les mots vont entre guillemets droits doubles`,
  "cut-off": () => "il manque la fin du code\u00a0; recopie-le en entier",
  "no-board": () =>
    "le lien ne contient aucun de nos plateaux\u00a0; s’il est coupé, recopie-le en entier",
  "newer-code": (d) =>
    `le code ${quoted(d.found)} vient d’une version plus récente\u00a0; recharge la page`,
  "bad-code": (d) => `${quoted(d.found)} n’a pas sa place à cet endroit du code`,
  cyclic: () => "l’objet se contient lui-même",
  unreadable: () => "la valeur est illisible",
  "wrong-type": (d) => `il faut ici ${TYPES[d.expected]}, pas ${d.found}`,
  "unknown-word": (d) => `le mot ${quoted(d.found)} est inconnu${nearest(d.nearest)}`,
  "unknown-key": (d) => `la clé ${quoted(d.found)} est inconnue${nearest(d.nearest)}`,
  "missing-key": (d) => `il manque la clé ${quoted(d.key)}`,
  "key-twice": (d) =>
    `la clé ${quoted(d.found)} répète ${quoted(d.earlier)}\u00a0; n’en garde qu’une`,
  "hex-count": (d) => `un plateau a 19 ou 30 tuiles, pas ${d.found}`,
  "row-length": (d) => `la rangée ${d.row} a ${hexes(d.found)} au lieu de ${d.expected}`,
  "bad-coordinates": () =>
    "les coordonnées des tuiles contredisent leur ordre\u00a0; donne-les rangée par rangée, en partant d’en haut à gauche",
  "base-game-only": (d) =>
    `${quoted(d.found)}\u00a0: seuls le jeu de base et Villes et Chevaliers sont pris en charge, pas Marins ni les autres extensions`,
  "bad-number": (d) => `il n’y a pas de jeton ${d.found}\u00a0; choisis 2–6 ou 8–12`,
  "missing-number": (d) =>
    `la tuile ${of(terrain[d.resource])} n’a pas de numéro\u00a0; choisis 2–6 ou 8–12`,
  "numbered-desert": (d) => `le désert n’a pas de jeton\u00a0; retire le ${d.found}`,
  "bad-corner": (d) => `il n’y a pas de croisement ${d.found}\u00a0; choisis de 0 à ${d.max}`,
  "harbor-corner-count": (d) => `un port a deux croisements, pas ${d.found}`,
  "harbor-not-on-edge": (d) =>
    `${pair(d.corners)} ne sont pas voisins\u00a0; un port occupe un seul bord de la côte`,
  "inland-harbor": (d) =>
    `${pair(d.corners)} sont reliés par les terres\u00a0; un port est sur la côte`,
  "not-on-coast": (d) =>
    `le croisement ${d.found} n’est pas sur la côte et ne peut pas avoir de port`,
  "harbor-twice": (d) => `${pair(d.corners)} ont déjà un port\u00a0; retires-en un`,
  "unclear-corner": (d) =>
    `${d.corners.length > 0 ? "plusieurs croisements ont" : "aucun croisement n’a"} les jetons ${quoted(d.found)}\u00a0; donne les numéros des croisements, séparés par des virgules`,
  "corner-taken": (d) => `le croisement ${d.corner} a déjà une colonie\u00a0; choisis-en un libre`,
  "too-close": (d) =>
    `le croisement ${d.corner} est voisin de la colonie en ${d.village}\u00a0; laisse deux bords entre les deux`,
  "too-many-villages": (d) =>
    `${d.players} joueurs placent ${d.max} colonies, pas ${d.found}\u00a0; retires-en ou ajoute des joueurs`,
  "bad-road": (d) =>
    d.corners.length > 0
      ? `cette route ne peut pas mener à ${d.found}\u00a0; choisis ${listed(d.corners, "disjunction")}`
      : "cette route n’a pas de colonie\u00a0; ajoute la colonie ou retire la route",
  "bad-rule": (d) =>
    `cette règle ne peut pas valoir ${d.found}\u00a0; choisis ${"known" in d ? d.known.join(" ou ") : `de ${d.min} à ${d.max}`}`,
  "bad-players": (d) => `ce plateau accueille de 2 à ${d.max} joueurs, pas ${d.found}`,
  "bad-player": (d) =>
    `le joueur ${quoted(d.found)} n’est pas à la table\u00a0; choisis de A à ${d.last}`,
  "numbered-player": (d) =>
    `les joueurs s’appellent A, B…\u00a0; mets une lettre au lieu de ${d.found}`,
  "bad-criterion": (d) =>
    `il n’y a pas de critère ${d.found}\u00a0; choisis 1, 2, 3, production ou best`,
  "bad-attribute": (d) =>
    `${quoted(d.found)} est inconnu ici\u00a0; choisis ${listed(d.known, "disjunction")}`,
  "unusual-tiles": (d) => unusual(`tuiles ${of(terrain[d.resource])}`, d),
  "unusual-tokens": (d) => unusual(`jetons ${d.number}`, d),
  "unusual-harbors": (d) => unusual(harborOf(d.kind), d),
  "touching-reds": (d) =>
    `le ${d.numbers.join(" et le ")} se touchent\u00a0; d’habitude, les numéros rouges sont séparés`,
  "touching-harbors": (d) => `le croisement ${d.corner} a deux ports`,
  "ignored-key": (d) => `la donnée ${quoted(d.found)} n’a pas été comprise et a été ignorée`,
  "ignored-title": (d) =>
    `la ligne ${quoted(d.found)} est inutilisable\u00a0; écris une donnée par ligne, comme ${quoted("joueurs\u00a0: 3")} ou ${quoted("colonies\u00a0: 45, 9")}`,
  "corner-by-tokens": (d) =>
    `${quoted(d.found)} a été lu comme les jetons du croisement ${d.corner}\u00a0; sépare plusieurs colonies par des virgules`,
  "joined-digits": (d) =>
    `${quoted(d.found)} a été lu comme un seul croisement\u00a0; sépare deux colonies par un tiret`,
};

export default problems;
