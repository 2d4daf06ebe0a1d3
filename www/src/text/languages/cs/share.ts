// Sharing and embedding.

import type en from "../en/share.ts";

export default {
  share: {
    paste: "Kód, odkaz, JSON nebo řádky slov jako „ruda 10, ovce 2, dřevo 9“",
    open: "Otevřít",
    file: "Otevřít soubor",
    link: "Odkaz na tuto pozici",
    code: "Kód plánu",
    copy: "Kopírovat",
    copied: "Zkopírováno.",
    copyYourself: "Prohlížeč kopírování nedovolil. Označte text a zkopírujte ho sami.",
    show: "Zobrazit jako",
    modes: { advisor: "Celý rádce", diagram: "Pevný diagram", puzzle: "Úloha" },
    script: "Pro váš web",
    frame: "Pro fóra, která nedovolují skripty",
  },
} satisfies typeof en;
