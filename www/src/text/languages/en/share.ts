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
    modes: { advisor: "The whole advisor", diagram: "A fixed diagram", puzzle: "A puzzle" },
    script: "For your page",
    frame: "For forums that allow no scripts",
  },
};
