// Sharing and embedding.

export default {
  share: {
    paste: "A code, a link, JSON, or rows of words such as “ore 10, sheep 2, wood 9”",
    open: "Open",
    file: "Open a file",
    link: "Link to this position",
    code: "Board code",
    copy: "Copy",
    copied: "Copied.",
    copyYourself: "The browser would not copy. Select the text and copy it.",
    show: "Show as",
    modes: {
      advisor: "The whole advisor",
      diagram: "A fixed diagram",
      puzzle: "A puzzle",
      daily: "The daily puzzle",
    },
    script: "For your page",
    frame: "For forums that allow no scripts",
    preview: "Preview",
    own: "Add your own text and marks",
    hideAdvice: "Hide the advisor’s opinion",
    numbering: "Corners have the white numbers, and hexes the dark ones.",
    fields: {
      caption: "Caption",
      marks: "Labels on corners",
      arrows: "Arrows between corners",
      highlight: "Hexes to highlight",
      answer: "Your answer: one corner or more",
      explanation: "Your explanation, shown after the guess",
    },
    newRelease:
      "This page has been updated since you opened it. Reload it and try again; your board will stay.",
    noLanguage: (name: string) =>
      `${name} could not be loaded. A language needs the network the first time.`,
    noEngine:
      "The advisor needs WebAssembly, which this browser lacks or has switched off, as Lockdown Mode does. Allow it for this site, or try another browser.",
  },

  /** What an author got wrong. `most` is the highest number, or the longest length, that will do. */
  diagramFaults: {
    corner: (found: string, most: number) => `"${found}" is not a corner; use 0 to ${most}`,
    hex: (found: string, most: number) => `"${found}" is not a hex; use 0 to ${most}`,
    mark: (found: string) =>
      `"${found}" is not a mark; write a corner, a colon and a label, as in 28: Best`,
    label: (found: string, most: number) =>
      `"${found}" is no label; use a text of up to ${most} characters`,
    arrow: (found: string) => `"${found}" is not an arrow; write two corners, as in 28>33`,
    twice: (found: string) => `"${found}" is given twice`,
    taken: (found: string) => `nothing can be built on corner ${found}, so it cannot be the answer`,
  },
};
