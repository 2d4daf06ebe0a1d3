//! The words for what lies on a board, in English, Czech, German, Spanish and French.

use super::keys::keys;
use super::lookup::{self, Vocabulary};
use crate::game::{HarborKind, Resource};
use crate::problem::Problem;

const WOOD: &str = "wood lumber timber forest dřevo les Holz Wald madera bois";
const BRICK: &str = "brick clay hills hill cihly cihla jíl hlína Lehm Ziegel arcilla argile";
const SHEEP: &str = "sheep wool pasture ovce vlna Wolle Schaf Schafe lana laine";
const WHEAT: &str = "wheat grain fields field obilí pšenice Getreide Weizen trigo cereales blé";
const ORE: &str = "ore stone rock iron mountains mountain ruda kámen Erz Stein mineral minerai";
const DESERT: &str = "desert poušť pustina Wüste Wueste desierto";

/// In the order of `Resource::ALL`.
const RESOURCES: Vocabulary = &[WOOD, BRICK, SHEEP, WHEAT, ORE, DESERT];

/// The rule books' terrains and what players say, in the same order. An error never suggests one
/// of these, since among so many a short word is always near one by chance.
const MORE_RESOURCES: Vocabulary = &[
    "lesy dříví Wälder bosque leña forêt",
    "pahorkatina pahorkatiny kopce kopec Hügelland Hügel cerro colina ladrillo barro adobe \
     colline brique",
    "meadow pastvina pastviny louka louky Weideland Weide Weiden Wiese pasto pastizal pradera prado \
     oveja pré pâturage prairie mouton",
    "pole Korn Ackerland Acker Äcker Feld Felder sembrado campo cultivo cereal grano champ céréale",
    "hory hora železo Gebirge Berg Berge Eisen montaña monte piedra roca minerales montagne pierre",
];

/// In the order of `HarborKind::ALL`.
const HARBOR_KINDS: Vocabulary = &[WOOD, BRICK, SHEEP, WHEAT, ORE, "any 3:1 generic"];

/// The letters of the board code, in the order of `Resource::ALL`.
pub const TILE_LETTERS: &str = "wbsgod";
/// The letters of the board code, in the order of `HarborKind::ALL`.
pub const HARBOR_LETTERS: &str = "wbsgoa";

/// Hexes that only Seafarers has.
pub const SEAFARERS_HEXES: Vocabulary = &[
    "gold goldfield zlato Goldfluss oro or sea water ocean moře voda Meer Wasser mar agua mer eau fog",
];

/// What may head a block, a column or a line: resources, numbers, hexes, and last a row.
pub const HEADINGS: Vocabulary = &[
    "resource resources terrain terrains type surovina suroviny Rohstoff Rohstoffe Gelände \
     recurso recursos terreno ressource ressources",
    "number numbers token tokens dice číslo čísla Zahl Zahlen número números jeton jetons",
    "hexes hex tiles tile rows pole Feld Felder casilla casillas tuile tuiles",
    "row r line řada řádek Reihe fila ligne rangée",
];

keys! {
    /// The label of a typed list. The first spelling is its key in a board.
    pub enum List {
        Harbors = "harbors harbours ports přístavy Häfen puertos",
        Villages = "villages settlements vesnice osady Siedlungen Dörfer poblados pueblos aldeas \
                    asentamientos colonies",
        Roads = "roads cesty silnice Straßen Strassen carreteras caminos routes chemins",
    }
}

/// What may stand between the items of a list.
pub const AND: Vocabulary = &["and a und y et"];
/// What stands for an empty list, or for a road that is not known.
pub const NOTHING: Vocabulary = &["none no yet x null unknown žádné keine ninguno aucun aucune"];

/// More words that show a line to be about the game, so that skipping it deserves a warning.
pub const OTHER_GAME_WORDS: Vocabulary = &[
    "rules pravidla Regeln reglas règles",
    "robber zloděj zloděje Räuber ladrón voleur",
    "knights rytíři Ritter caballeros chevaliers",
    "city corner corners taken built port přístav Hafen puerto osada Siedlung poblado colonie",
];

/// The resource that `word` names, or an error at `path`.
pub fn resource(word: &str, path: &str) -> Result<Resource, Problem> {
    known_resource(word)
        .map_or_else(|| Ok(Resource::ALL[lookup::choose(word, RESOURCES, path)?]), Ok)
}

/// The resource that `word` names, without the cost of an error when it names none.
pub fn known_resource(word: &str) -> Option<Resource> {
    find_resource(word, RESOURCES).or_else(|| find_resource(word, MORE_RESOURCES))
}

/// Whether `word` names a resource, and is not among [`MORE_RESOURCES`].
pub fn is_main_name(word: &str) -> bool {
    find_resource(word, RESOURCES).is_some()
}

/// The resource that `word` names in `table`, with or without a plural s.
fn find_resource(word: &str, table: Vocabulary) -> Option<Resource> {
    let singular = || lookup::find(word.trim_end().strip_suffix(['s', 'S'])?, table);
    lookup::find(word, table).or_else(singular).map(|index| Resource::ALL[index])
}

/// The kind of harbour that `word` names. A resource may have its "2:1" on either side.
pub fn harbor_kind(word: &str, path: &str) -> Result<HarborKind, Problem> {
    let folded = lookup::folded(word);
    let without_rate = folded.strip_prefix("2:1").or(folded.strip_suffix("2:1")).unwrap_or(word);
    let index = match known_resource(without_rate).filter(|&it| it != Resource::Desert) {
        Some(resource) => resource as usize,
        None => lookup::choose(word, HARBOR_KINDS, path)?,
    };
    Ok(HarborKind::ALL[index])
}
