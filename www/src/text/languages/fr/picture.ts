// The words for reading a board from a picture.

import type en from "../en/picture.ts";
import { plural, quoted } from "./words.ts";

export default {
  take: "Photographier",
  choose: "Choisir une image",
  drop: "Une photo ou une capture. Tu peux aussi la coller ou la déposer.",
  private: "L’image ne quitte jamais cet appareil.",
  orTaps: "Ou avec les touches, tuile par tuile.",
  byTaps: "Saisir à la main",
  loading: "Téléchargement du lecteur d’images, une seule fois…",
  reading: "Lecture de l’image…",
  yours: "Ton image",
  ours: "Notre lecture",
  askMatch: "C’est bien ton plateau\u00a0?",
  matchHint: "Touche les tuiles erronées.",
  doubts: (count) => `Il restera ${plural(count, "doute")} à lever, sous le signe ${quoted("?")}.`,
  matches: "C’est bon",
  unsure: "à vérifier",
  misplaced: "Ajuster la grille",
  noPieces: "Sans les pions",
  askTile: "Quelle est cette tuile\u00a0?",
  askNumber: "Quel est ce numéro\u00a0?",
  askKind: "Quel est ce port\u00a0?",
  guess: (guess) => `À notre avis\u00a0: ${guess}`,
  otherHarbors: "Les ports sont ailleurs",
  askFirst: "Quelle colonie en premier\u00a0?",
  askNext: "Et ensuite\u00a0?",
  orderHint: "Touche-la sur l’image, ou ici.",
  strange: "Ce n’est pas un début de partie",
  strangeHint: "Tu pourras placer les colonies ensuite.",
  skipPieces: "Ignorer les pions",
  lost: "Aucun plateau trouvé",
  advice: "Tiens le téléphone au-dessus de la table, toutes les tuiles visibles et sans reflet.",
  crossed: "Les points ne doivent pas se croiser",
  asked: "Où est le plateau\u00a0?",
  pinHint:
    "Glisse les points au centre de la première et de la dernière tuile des rangées du haut et du bas.",
  pins: [
    "Tuile en haut à gauche",
    "Tuile en haut à droite",
    "Tuile en bas à gauche",
    "Tuile en bas à droite",
  ],
  readHere: "Lire ici",
  problems: {
    "no-reader": "Le lecteur d’images n’a pas pu démarrer. Il lui faut du réseau la première fois.",
    "unreadable-picture":
      "Ce navigateur ne peut pas ouvrir ce fichier. Essaie un JPEG, un PNG ou une capture d’écran.",
    "huge-picture": "Elle dépasse 64 mégapixels. Prends-en une plus petite.",
  },
} satisfies typeof en;
