// The advice, the review, and what their marks and figures mean.

import type en from "../en/coach.ts";
import plan from "./plan.ts";
import practice from "./practice.ts";
import { form, of, ordinal, plural, quoted } from "./words.ts";

export default {
  ...practice,

  plan,

  advice: {
    label: "Conseil",
    thinking: "Je réfléchis…",
    yourTurn: "À toi\u00a0: construis sur l’étoile",
    forSeat: (seat) => `Le meilleur pour ${seat}`,
    probably: "Tu auras sans doute au moins",
    ifFree: "Le meilleur pour toi, s’il reste libre",
    done: "Tes deux colonies sont posées",
    toWin: "de victoire",
    measure: {
      production: (count) => form(count, "pastille"),
      hexes: (count) => form(count, "tuile"),
      resources: (count) => form(count, "ressource"),
      numbers: (count) => form(count, "numéro"),
    },
    against: {
      best: "aussi bon",
      excellent: "très proche",
      good: "un peu moins",
      doubtful: "moins bon",
      mistake: "loin derrière",
    },
    outlooks: { probable: "probable", possible: "possible", unlikely: "improbable" },
    lasts: (chance) => `Encore libre à ce tour dans ${chance} des parties`,
    likely: "sans doute à toi",
    road: (way) => `Pose la route vers ${way}`,
    ways: [
      "le haut",
      "le haut à droite",
      "le bas à droite",
      "le bas",
      "le bas à gauche",
      "le haut à gauche",
    ],
    runnersUp: "Les suivants",
    askWhy: "Pourquoi pas ailleurs\u00a0?",
    firstFree: "Prends le premier encore libre",
    second: "Seconde colonie",
    probablyAt: (corner) => `sans doute ${corner}`,
    ifYouGet: (corner) => `si tu obtiens ${corner}`,
    secondHint: (first) => `Après ${first}, prends le premier de ceux-ci encore libre.`,
    wholeList: "Toute la liste",
    gone: "pris",
    goneCount: (count) => `${count} pris`,
    longShots: (count) => plural(count, "improbable"),
    forecast: "Les chances de gagner de chaque joueur à ce stade",
    ifAllPickWell: "Si tous jouent bien",
    estimate: "Les chances sont estimées sur des parties simulées.",
    unusual: (count) => `Plateau inhabituel\u00a0: ${plural(count, "chose")} à vérifier`,
  },

  inspector: {
    taken: (seat) => `Une colonie de ${seat} se trouve ici.`,
    tooClose: (seat) => `Trop près\u00a0: une colonie de ${seat} est juste à côté.`,
    over: "Le placement est terminé, on ne peut plus construire.",
    build: (seat) => `Poser pour ${seat}`,
    place: ordinal,
    rank: (rank, count) => `${ordinal(rank)} sur ${count}`,
    asSecond: (standing) => `En seconde colonie, ${standing}`,
  },

  why: {
    title: "Ce qui les distingue",
    edge: (best) => `Les atouts ${of(best)}\u00a0:`,
    versus: (other, words) => `Face à ${other}\u00a0: ${words}`,
    but: (own, words) => `En faveur ${of(own)}\u00a0: ${words}`,
  },

  review: {
    title: "Placement terminé",
    chances: "Chances de gagner",
    picks: "Tous les coups",
    tapPick: "touches-en un pour le détail",
    byChance: (criterion) =>
      `La note suit les chances de gagner\u00a0: un coup conseillé par ${quoted(criterion)} peut donc être une erreur.`,
    grades: {
      best: "Optimal",
      excellent: "Excellent",
      good: "Bon",
      doubtful: "Douteux",
      mistake: "Erreur",
    },
    yours: "Ton coup",
    advised: (chance) => `Le croisement conseillé, avec alors ${chance} de chances de gagner.`,
    level: "À égalité avec",
    nearTie: "Presque à égalité avec",
    better: (best, own) => `Mieux, avec ${best} de chances au lieu de ${own}`,
    road: "La route",
    betterRoad: (way) => `Mieux valait poser la route vers ${way}`,
    weakRoad: "route faible",
  },

  legend: {
    title: "Comment lire tout ça",
    star: "Le meilleur croisement libre. La flèche montre où poser sa route.",
    ranks: "Les suivants pour la même colonie. Cerclés d’or, ils sont presque aussi bons.",
    likely: "Le croisement qui sera sans doute à toi quand viendra ton tour.",
    grow: "Là où le plan placerait une future colonie.",
    names: `${quoted("Minerai 8")} est la tuile de minerai marquée 8, et 8‑10 le croisement entre un 8 et un 10.`,
    pips: "Les pastilles sous un numéro disent s’il sort souvent\u00a0: cinq pastilles, cinq lancers sur 36.",
    chances:
      "Tes chances de gagner depuis là si les autres choisissent comme on le fait d’habitude. À quatre, la moyenne est de 25\u00a0%.",
    bar: "La barre\u00a0: les chances de chacun si tout le monde choisit bien désormais.",
    production: "Pastilles sur tout le plateau",
    heat: (measure) => `Zones fortes\u00a0: ${measure.toLowerCase()}`,
  },
} satisfies typeof en;
