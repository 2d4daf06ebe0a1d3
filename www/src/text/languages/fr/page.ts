// The bar, the menu, the table and the board.

import type en from "../en/page.ts";
import { of, ordinal } from "./words.ts";

export default {
  language: "Français",

  title: "Osadníci\u00a0: où construire dans Catan",

  about: "Logiciel libre. Sans lien avec les propriétaires de la marque CATAN.",

  bar: {
    enter: "Saisir le plateau",
    undo: "Annuler",
    redo: "Rétablir",
    menu: "Menu",
    close: "Fermer",
    cancel: "Quitter",
  },

  menu: {
    learn: "Apprendre",
    thisBoard: "Ce plateau",
    boards: "Plateaux",
    random: "Au hasard",
    large: "Grand, au hasard",
    beginners: "Pour débutants",
    practice: "S’entraîner",
    open: "Coller ou ouvrir",
    clear: "Recommencer",
    keep: "Garder et partager",
    share: "Copier le lien",
    code: "Copier le code",
    png: "Image PNG",
    json: "Fichier JSON",
    embed: "Intégrer",
    colors: "Couleurs des pions",
    page: "Cette page",
    language: "Langue",
    theme: "Thème",
    themes: { auto: "Automatique", light: "Clair", dark: "Sombre" },
    demo: "Plateaux dans un article (anglais)",
    shortcuts:
      "Clavier\u00a0: les flèches parcourent le plateau, Entrée construit, I inspecte, Ctrl+Z annule.",
  },

  colors: {
    red: "Rouge",
    blue: "Bleu",
    white: "Blanc",
    orange: "Orange",
    green: "Vert",
    brown: "Marron",
    purple: "Violet",
    black: "Noir",
    pink: "Rose",
    yellow: "Jaune",
  },

  table: {
    title: "Joueurs et règles",
    short: "Joueurs",
    place: ordinal,
    anySeat: "Peu importe",
    criterion: "Critère",
    criteria: {
      best: "Meilleur (simulé)",
      production: "Max. de pastilles",
      hexes: "Max. de tuiles",
      resources: "Max. de ressources",
      numbers: "Max. de numéros",
    },
    order: "Ordre de placement",
    me: "moi",
    turn: (turn, seat) => `Tour ${turn}\u00a0: ${seat}`,
    myColor: "Ta couleur\u00a0?",
    theirColor: (seat) => `Couleur ${of(seat)}\u00a0?`,
    otherColor: "Autre couleur",
  },

  expansions: { "cities-and-knights": "Villes et Chevaliers" },

  welcome: {
    what: "Des conseils pour ton placement de départ à Catan.",
    sample: "Ce plateau est un exemple.",
    howMany: "Combien de joueurs\u00a0?",
    expansion: "Extension\u00a0?",
    when: "Quand joues-tu\u00a0?",
    unknown: "À voir",
  },

  step: {
    mine: "À toi. Touche le croisement où tu construis.",
    myCity: "À toi. Touche le croisement où tu poses ta ville.",
    theirs: (seat) => `Touche le croisement où construit ${seat}.`,
    road: "Touche sa route.",
    roadOr: (seat, mine) =>
      `Touche sa route, ou le croisement où ${mine ? "tu construis" : `construit ${seat}`}.`,
    advisedRoad: "Touche sa route. La dorée est la meilleure.",
    skip: "Passer",
    wait: "Attends ton tour.",
    verdict: "Regarde ton résultat, puis continue.",
    chosen: "Mal placée\u00a0?",
    done: "OK",
    over: "Tout est placé. Touche un tour pour le revoir.",
  },

  roads: {
    label: "Routes",
    towards: (seat, place) => `Route ${of(seat)} vers ${place}`,
    takeUp: "posée, appuie pour la retirer",
    leads: (corner) => `Sa route mène au ${corner}.`,
  },

  rules: {
    title: "Règles",
    presets: "Type de partie",
    usual: "Partie classique",
    duel: "Un contre un en ligne",
    opponents: "Comment jouent les autres\u00a0?",
    casual: "Pour le plaisir",
    strong: "Très bien",
    trading: "Les joueurs échangent-ils entre eux\u00a0?",
    points: "Points de victoire",
    discardOver: "Maximum de cartes à l’abri d’un sept",
    friendlyRobber: "Voleur amical",
    robberHint: "Le voleur amical épargne ceux qui ont au plus deux points de victoire visibles.",
    yes: "Oui",
    no: "Non",
    trades: "Avec échanges",
    noTrades: "Sans échanges",
    toPoints: (points) => `En ${points} points`,
    safeHand: (cards) => `${cards} cartes à l’abri`,
  },

  fair: {
    title: "Équité et montage",
    board: "Plateau équitable",
    dealFor: "Tirer un plateau équitable pour ce nombre de joueurs",
    dealing: "Recherche d’un plateau équitable…",
    weighing: "Évaluation du plateau…",
    verdicts: {
      fair: (players) => `Équitable à ${players} joueurs`,
      passable: (players) => `Un peu déséquilibré à ${players} joueurs`,
      unfair: (players) => `Déséquilibré à ${players} joueurs`,
    },
    chances:
      "Chances estimées selon l’ordre, si tous choisissent bien. Les vraies parties sont moins équilibrées.",
    print: "Imprimer",
    play: "Jouer dessus",
  },

  board: {
    label: "Plateau",
    corners: "Croisements",
    row: (row) => `Rangée ${row}`,
    inspect: "Loupe",
    heat: "Zones fortes",
    numbers: "Numérotation",
    edit: "Modifier",
    inspecting: "Touche un croisement pour l’inspecter, sans construire.",
    advised: "choix conseillé",
    move: "Déplacer",
    takeBack: "Retirer",
    moving: (seat) => `Touche le croisement où ${seat} a vraiment construit.`,
  },
} satisfies typeof en;
