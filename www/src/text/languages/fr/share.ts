// Sharing and embedding.

import type en from "../en/share.ts";
import { quoted } from "./words.ts";

export default {
  share: {
    paste: `Un code, un lien, du JSON ou des lignes comme ${quoted("minerai 10, laine 2, bois 9")}`,
    open: "Ouvrir",
    file: "Ouvrir un fichier",
    link: "Lien vers cette position",
    code: "Code du plateau",
    copy: "Copier",
    copied: "Copié.",
    copyYourself: "Le navigateur a refusé de copier. Sélectionne le texte et copie-le.",
    show: "Affichage",
    modes: {
      advisor: "Conseiller complet",
      diagram: "Diagramme fixe",
      puzzle: "Défi",
      daily: "Défi du jour",
    },
    script: "Pour ta page",
    frame: "Pour les forums sans scripts",
    preview: "Aperçu",
    own: "Ajouter ton texte et tes repères",
    hideAdvice: "Masquer l’avis du conseiller",
    numbering: "Les numéros blancs sont ceux des croisements, les foncés ceux des tuiles.",
    fields: {
      caption: "Légende",
      marks: "Étiquettes des croisements",
      arrows: "Flèches entre croisements",
      highlight: "Tuiles à mettre en valeur",
      answer: "Ta solution\u00a0: un ou plusieurs croisements",
      explanation: "Ton explication, affichée après la réponse",
    },
    newRelease:
      "La page a été mise à jour depuis son ouverture. Recharge-la et réessaie. Ton plateau sera conservé.",
    noLanguage: (name) =>
      `Impossible de charger la langue ${name}. Il faut une connexion la première fois.`,
    noEngine:
      "Le conseiller a besoin de WebAssembly, absent de ce navigateur ou désactivé, comme en mode Isolement. Autorise-le pour ce site ou essaie un autre navigateur.",
  },

  diagramFaults: {
    corner: (found, most) =>
      `${quoted(found)} n’est pas un croisement\u00a0; choisis de 0 à ${most}`,
    hex: (found, most) => `${quoted(found)} n’est pas une tuile\u00a0; choisis de 0 à ${most}`,
    mark: (found) =>
      `${quoted(found)} n’est pas un repère\u00a0; écris un croisement, un deux-points et une étiquette, comme 28\u00a0: Ici`,
    label: (found, most) =>
      `${quoted(found)} n’est pas une étiquette\u00a0; écris un texte de ${most} caractères au plus`,
    arrow: (found) =>
      `${quoted(found)} n’est pas une flèche\u00a0; écris deux croisements, comme 28>33`,
    twice: (found) => `${quoted(found)} apparaît deux fois`,
    taken: (found) =>
      `on ne peut pas construire au croisement ${found}, ce ne peut donc pas être la solution`,
  },
} satisfies typeof en;
