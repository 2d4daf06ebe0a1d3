// Sharing and embedding.

import type en from "../en/share.ts";

export default {
  share: {
    paste: "Un código, un enlace, JSON o filas de palabras como «mineral 10, lana 2, madera 9»",
    open: "Abrir",
    file: "Abrir archivo",
    link: "Enlace a esta posición",
    code: "Código del tablero",
    copy: "Copiar",
    copied: "Copiado.",
    copyYourself: "El navegador no deja copiar. Selecciona el texto y cópialo tú.",
    show: "Mostrar como",
    modes: {
      advisor: "Asesor completo",
      diagram: "Diagrama fijo",
      puzzle: "Reto",
      daily: "Reto diario",
    },
    script: "Para tu página",
    frame: "Para foros que no admiten scripts",
    preview: "Vista previa",
    own: "Añade tu texto y tus marcas",
    hideAdvice: "Ocultar la opinión del asesor",
    numbering: "Los cruces llevan los números blancos; las casillas, los oscuros.",
    fields: {
      caption: "Pie de imagen",
      marks: "Etiquetas en los cruces",
      arrows: "Flechas entre cruces",
      highlight: "Casillas resaltadas",
      answer: "Tu solución: uno o más cruces",
      explanation: "Tu explicación, visible tras responder",
    },
    newRelease:
      "La página se ha actualizado desde que la abriste. Recárgala e inténtalo de nuevo; tu tablero se conserva.",
    noLanguage: (name) =>
      `No se ha podido cargar el idioma ${name}. La primera vez hace falta conexión.`,
    noEngine:
      "El asesor necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado, como hace el modo de aislamiento. Permítelo en este sitio o prueba otro navegador.",
  },

  diagramFaults: {
    corner: (found, most) => `«${found}» no es un cruce; usa de 0 a ${most}`,
    hex: (found, most) => `«${found}» no es una casilla; usa de 0 a ${most}`,
    mark: (found) =>
      `«${found}» no es una marca; escribe un cruce, dos puntos y una etiqueta, como 28: Aquí`,
    label: (found, most) =>
      `«${found}» no es una etiqueta; usa un texto de hasta ${most} caracteres`,
    arrow: (found) => `«${found}» no es una flecha; escribe dos cruces, como 28>33`,
    twice: (found) => `«${found}» aparece dos veces`,
    taken: (found) =>
      `en el cruce ${found} no se puede construir, así que no puede ser la solución`,
  },
} satisfies typeof en;
