// Practice, its record, and puzzles.

import type en from "../en/practice.ts";
import { plural } from "./words.ts";

export default {
  practice: {
    own: "M’entraîner ici",
    ask: (seat) => `Tu joues ${seat}. Où construis-tu\u00a0?`,
    askRoad: "Où va sa route\u00a0?",
    hint: "Le conseil reste caché jusqu’à ton choix.",
    others: (seat) => `${seat} choisit…`,
    goOn: "Continuer",
    secondPick: "Et mon second coup\u00a0?",
    toReview: "Voir tous les coups",
    next: "Autre plateau",
    again: "Même plateau",
    leave: "Arrêter là",
  },

  record: {
    title: "Mon bilan",
    empty: "Tes coups à l’entraînement sont comptés ici.",
    gist: (strong, picks) => `optimal ou excellent\u00a0: ${strong} sur ${picks}`,
    commonest: "Mes erreurs fréquentes",
    grades: "Mes coups",
    kept: "Tes 200 derniers coups, gardés sur cet appareil seulement.",
    forget: "Effacer mon bilan",
    cleared: "Ton bilan est effacé.",
    restore: "Le récupérer",
    faults: {
      production: ["Trop peu de cartes", "Compte d’abord les pastilles sous les numéros."],
      mix: ["Mauvais mélange", "Cherche ce qui manquera aux deux colonies, surtout le blé."],
      numbers: ["Numéros en double", "Des numéros variés rapportent plus régulièrement."],
      second: ["La seconde colonie", "Pense à ce qui restera au second tour."],
      harbor: ["Les ports", "Un port ne vaut que si tu as beaucoup à y échanger."],
      room: ["Pas de place", "Cherche des croisements libres à deux routes de là."],
      robber: ["À la merci du voleur", "Ne mise pas tout sur une seule bonne tuile."],
      "starting-cards": ["Cartes de départ", "La seconde colonie te donne ta première main."],
      denies: ["Cadeau aux autres", "Regarde ce qu’il faut aux suivants, et prends-le."],
      road: ["La route", "Oriente-la vers un croisement où tu arriveras avant les autres."],
    },
  },

  puzzle: {
    ask: (seat) => `Où ${seat} doit-il construire\u00a0?`,
    hint: "Touche un croisement. La solution reste cachée jusqu’à ton choix.",
    reveal: "Voir la solution",
    retry: "Réessayer",
    right: "Bravo",
    wrong: "Pas ici",
    answer: "La solution",
    better: "Il valait mieux",
    opinion: "L’avis du moteur",
  },

  daily: {
    title: "Défi du jour",
    preparing: "Préparation du défi du jour…",
    hint: "Un croisement est nettement le meilleur. Touche-le, tu n’as qu’un essai.",
    streak: (days) => `Série de ${plural(days, "jour")}`,
    endsStreak: (days) =>
      `Tu perdras ta série de ${plural(days, "jour")}. N’importe quel essai la prolonge.`,
    revealAnyway: "La voir quand même",
    tomorrow: "Le prochain arrive à minuit.",
    share: "Copier le résultat",
    today: "Défi du jour",
    leave: "Quitter le défi",
  },
} satisfies typeof en;
