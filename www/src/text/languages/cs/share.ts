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
    modes: { advisor: "Celý rádce", diagram: "Pevný diagram", puzzle: "Úloha", daily: "Úloha dne" },
    script: "Pro váš web",
    frame: "Pro fóra, která nedovolují skripty",
    preview: "Náhled",
    own: "Přidat vlastní text a značky",
    hideAdvice: "Skrýt názor rádce",
    numbering: "Křižovatky mají bílá čísla, pole tmavá.",
    fields: {
      caption: "Popisek",
      marks: "Štítky na křižovatkách",
      arrows: "Šipky mezi křižovatkami",
      highlight: "Zvýrazněná pole",
      answer: "Vaše řešení: jedna nebo více křižovatek",
      explanation: "Vaše vysvětlení, ukáže se po odpovědi",
    },
    newRelease:
      "Stránka má od vašeho otevření novou verzi. Načtěte ji znovu a zkuste to ještě jednou; plán zůstane.",
    noLanguage: (name) => `Jazyk ${name} se nepodařilo načíst. Poprvé potřebuje připojení k síti.`,
    noEngine:
      "Rádce potřebuje WebAssembly, které tento prohlížeč nemá nebo ho má vypnuté, třeba v režimu blokování. Povolte ho pro tento web, nebo zkuste jiný prohlížeč.",
  },

  diagramFaults: {
    corner: (found, most) => `„${found}“ není křižovatka; použijte 0 až ${most}`,
    hex: (found, most) => `„${found}“ není pole; použijte 0 až ${most}`,
    mark: (found) =>
      `„${found}“ není značka; napište křižovatku, dvojtečku a štítek, třeba 28: Sem`,
    label: (found, most) => `„${found}“ není štítek; použijte text o nejvýše ${most} znacích`,
    arrow: (found) => `„${found}“ není šipka; napište dvě křižovatky, třeba 28>33`,
    twice: (found) => `„${found}“ je uvedeno dvakrát`,
    taken: (found) => `na křižovatce ${found} nelze stavět, takže nemůže být řešením`,
  },
} satisfies typeof en;
