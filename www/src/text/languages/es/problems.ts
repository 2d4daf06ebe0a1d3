// The engine's errors and warnings.

import type { ProblemPhrases } from "../../phrases.ts";
import { harborOf, hexes, listed, terrain } from "./words.ts";

const TYPES = {
  board: "un tablero",
  object: "un objeto",
  list: "una lista",
  number: "un número",
  boolean: "true o false",
  word: "una palabra",
};
const nearest = (known: string) => (known ? `; ¿querías decir «${known}»?` : "");
const pair = (corners: number[]) => `los cruces ${listed(corners)}`;
const unusual = (what: string, d: { found: number; usual: number }) =>
  `${what}: ${d.found} en el tablero, ${d.usual} en la caja`;
const size = (bytes: number) => (bytes < 2 ** 20 ? `${bytes / 1000} kB` : `${bytes / 2 ** 20} MiB`);

const problems: ProblemPhrases = {
  "too-large": (d) => `los datos ocupan más de ${size(d.max)}; un tablero es mucho más corto`,
  "too-deep": (d) => `los datos tienen más de ${d.max} niveles de anidamiento`,
  "bad-encoding": () => "esto no es texto legible; guarda el archivo en UTF-8",
  picture: () => "esto es una imagen, no texto; ábrela como foto del tablero",
  "not-a-board": (d) =>
    `«${d.found}» no está en ninguno de nuestros formatos; usa nuestro código, enlace o JSON, filas de palabras o una partida de Catanatron`,
  "bad-json": (d) =>
    `error en el JSON, línea ${d.line}, columna ${d.column}; las claves y las palabras van entre comillas dobles`,
  "cut-off": () => "al código le falta el final; vuelve a copiarlo entero",
  "no-board": () =>
    "el enlace no trae un tablero nuestro; si está cortado, vuelve a copiarlo entero",
  "newer-code": (d) => `el código «${d.found}» es de una versión más nueva; recarga la página`,
  "bad-code": (d) => `«${d.found}» no puede ir en esta parte del código`,
  cyclic: () => "el objeto se contiene a sí mismo",
  unreadable: () => "no se puede leer el valor",
  "wrong-type": (d) => `aquí va ${TYPES[d.expected]}, no ${d.found}`,
  "unknown-word": (d) => `no conocemos la palabra «${d.found}»${nearest(d.nearest)}`,
  "unknown-key": (d) => `no conocemos la clave «${d.found}»${nearest(d.nearest)}`,
  "missing-key": (d) => `falta la clave «${d.key}»`,
  "key-twice": (d) => `la clave «${d.found}» repite «${d.earlier}»; deja solo una`,
  "hex-count": (d) => `un tablero tiene 19 o 30 casillas, no ${d.found}`,
  "row-length": (d) => `la fila ${d.row} tiene ${hexes(d.found)} en vez de ${d.expected}`,
  "bad-coordinates": () =>
    "las coordenadas de las casillas no cuadran con su orden; ponlas fila a fila desde arriba a la izquierda",
  "base-game-only": (d) =>
    `«${d.found}»: solo admitimos el juego básico y Ciudades y Caballeros, no Navegantes ni otras expansiones`,
  "bad-number": (d) => `no existe la ficha ${d.found}; usa 2–6 u 8–12`,
  "missing-number": (d) =>
    `a la casilla de ${terrain[d.resource]} le falta el número; usa 2–6 u 8–12`,
  "numbered-desert": (d) => `el desierto no lleva ficha; quita el ${d.found}`,
  "bad-corner": (d) => `no existe el cruce ${d.found}; usa de 0 a ${d.max}`,
  "harbor-corner-count": (d) => `un puerto tiene dos cruces, no ${d.found}`,
  "harbor-not-on-edge": (d) =>
    `${pair(d.corners)} no son vecinos; un puerto ocupa un solo borde de la costa`,
  "inland-harbor": (d) => `${pair(d.corners)} se unen tierra adentro; un puerto va en la costa`,
  "not-on-coast": (d) => `el cruce ${d.found} no está en la costa y no puede tener puerto`,
  "harbor-twice": (d) => `${pair(d.corners)} ya tienen puerto; quita uno`,
  "unclear-corner": (d) =>
    `${d.corners.length > 0 ? "más de un" : "ningún"} cruce tiene las fichas «${d.found}»; indica los números de los cruces, separados por comas`,
  "corner-taken": (d) => `en el cruce ${d.corner} ya hay un poblado; elige uno libre`,
  "too-close": (d) =>
    `el cruce ${d.corner} está junto al poblado del ${d.village}; deja dos bordes entre ellos`,
  "too-many-villages": (d) =>
    `${d.players} jugadores colocan ${d.max} poblados, no ${d.found}; quita alguno o añade jugadores`,
  "bad-road": (d) =>
    d.corners.length > 0
      ? `esta carretera no puede llevar a ${d.found}; usa ${listed(d.corners, "disjunction")}`
      : "esta carretera no tiene poblado; añádelo o quita la carretera",
  "bad-rule": (d) =>
    `esta regla no puede valer ${d.found}; usa ${"known" in d ? d.known.join(" o ") : `de ${d.min} a ${d.max}`}`,
  "bad-players": (d) => `este tablero admite de 2 a ${d.max} jugadores, no ${d.found}`,
  "bad-player": (d) => `el jugador «${d.found}» no está en la mesa; usa de la A a la ${d.last}`,
  "numbered-player": (d) => `los jugadores se llaman A, B…; usa una letra en vez de ${d.found}`,
  "bad-criterion": (d) => `no existe el criterio ${d.found}; usa 1, 2, 3, production o best`,
  "bad-attribute": (d) => `«${d.found}» no vale aquí; usa ${listed(d.known, "disjunction")}`,
  "unusual-tiles": (d) => unusual(`casillas de ${terrain[d.resource]}`, d),
  "unusual-tokens": (d) => unusual(`fichas con el ${d.number}`, d),
  "unusual-harbors": (d) => unusual(harborOf(d.kind), d),
  "touching-reds": (d) =>
    `el ${d.numbers.join(" y el ")} se tocan; los números rojos suelen ir separados`,
  "touching-harbors": (d) => `en el cruce ${d.corner} hay dos puertos`,
  "ignored-key": (d) => `no entendemos el dato «${d.found}» y lo hemos omitido`,
  "ignored-title": (d) =>
    `no podemos usar la línea «${d.found}»; escribe los datos de uno en uno, como «jugadores: 3» o «poblados: 45, 9»`,
  "corner-by-tokens": (d) =>
    `hemos leído «${d.found}» como las fichas del cruce ${d.corner}; separa varios poblados con comas`,
  "joined-digits": (d) =>
    `hemos leído «${d.found}» como un solo cruce; separa dos poblados con un guion`,
};

export default problems;
