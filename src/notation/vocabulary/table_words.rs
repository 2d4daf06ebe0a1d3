//! The words for who plays and by which rules, in English, Czech, German, Spanish and French.
//!
//! They include whatever our page calls a rule, which `tests/node/page-words.test.mjs` checks.

use std::sync::LazyLock;

use super::lookup::folded;
use crate::game::{Opponents, Rules};

/// What a phrase sets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Players,
    Seat,
    Criterion,
    Trading,
    Points,
    FriendlyRobber,
    DiscardOver,
    Opponents,
    CitiesAndKnights,
}

/// What a word, or a run of words, means in a phrase.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Setting(Setting),
    Yes,
    No,
    NotKnown,
    /// A number in words.
    Count(u8),
    Strength(Opponents),
    OneAgainstOne,
    BaseGame,
    /// The name of a whole set of rules.
    Preset(Rules),
    /// An expansion that we cannot advise on.
    OtherExpansion,
    /// A word that a phrase may have or lack.
    Filler,
}

/// Each meaning with its spellings between commas. A spelling has spaces in place of punctuation.
#[rustfmt::skip]
const SPELLINGS: &[(Meaning, &str)] = &[
    (Meaning::Setting(Setting::Players), "players, hráči, hráčů, hráče, Spieler, jugadores, joueurs"),
    (Meaning::Setting(Setting::Seat), "player, seat, hráč, jugador, joueur"),
    (Meaning::Setting(Setting::Criterion), "criterion"),
    (Meaning::Setting(Setting::Trading),
        "trading, trade, trades, do the players trade with each other, \
         obchodování, obchodováním, obchodu, obchodují hráči mezi sebou, \
         Handel, Handeln, handeln die Spieler miteinander, \
         comercio, comerciar, los jugadores comercian entre sí, \
         échanges, échange, commerce, les joueurs échangent ils entre eux"),
    (Meaning::Setting(Setting::Points),
        "points, point, vp, vps, body, bodů, bodů k vítězství, vítězných bodů, \
         Punkte, Punkten, Siegpunkte, Siegpunkten, nötige Siegpunkte, \
         puntos, puntos de victoria, points de victoire"),
    (Meaning::Setting(Setting::FriendlyRobber),
        "friendly robber, friendlyRobber, \
         přátelský zloděj, přátelského zloděje, přátelským zlodějem, \
         freundlicher Räuber, freundlichen Räuber, freundlichem Räuber, freundlicher Raeuber, \
         ladrón amistoso, ladrón amigable, voleur amical"),
    (Meaning::Setting(Setting::DiscardOver),
        "discard over, discardOver, discard, discards, cards are safe, \
         most cards that are safe from a seven, \
         karet v bezpečí, kolik karet je v bezpečí před sedmičkou, \
         Karten sind sicher, so viele Karten sind bei einer Sieben sicher, \
         cartas a salvo, máximo de cartas a salvo de un siete, \
         cartes à l abri, maximum de cartes à l abri d un sept"),
    (Meaning::Setting(Setting::Opponents),
        "opponents, opponent, the other players, how do the others play, \
         soupeři, soupeř, soupeřům, ostatní hráči, jak hrají soupeři, \
         Gegner, Mitspieler, Runde, die anderen spielen, wie spielen die anderen, \
         rivales, rival, oponentes, los demás jugadores, cómo juegan los demás, \
         adversaires, adversaire, les autres joueurs, comment jouent les autres"),
    (Meaning::Setting(Setting::CitiesAndKnights),
        "cities and knights, cities knights, citiesAndKnights, CnK, \
         města a rytíři, města rytíři, města a rytíře, měst a rytířů, městech a rytířích, \
         městy a rytíři, \
         Städte und Ritter, Städte Ritter, Staedte und Ritter, Staedte Ritter, \
         Städten und Rittern, Städten Rittern, \
         ciudades y caballeros, ciudades caballeros, villes et chevaliers, villes chevaliers"),
    (Meaning::Yes, "yes, on, true, ano, ja, sí, oui"),
    (Meaning::No,
        "no, not, off, false, without, ne, bez, žádné, nein, nicht, ohne, kein, keine, sin, \
         non, sans, pas, pas de, pas d"),
    (Meaning::NotKnown,
        "not known, not sure, unknown, nevím, neznámí, unklar, unbekannt, weiß nicht, no sé, \
         no lo sé, à voir, inconnu, inconnus, je ne sais pas"),
    (Meaning::Count(2), "two, dva, zwei, dos, deux"),
    (Meaning::Count(3), "three, tři, drei, tres, trois"),
    (Meaning::Count(4), "four, čtyři, vier, cuatro, quatre"),
    (Meaning::Count(5), "five, pět, fünf, cinco, cinq"),
    (Meaning::Count(6), "six, šest, sechs, seis"),
    (Meaning::Strength(Opponents::Casual),
        "casual, casually, sváteční, svátečním, rekreační, rekreačním, pro zábavu, \
         locker, lockere, Gelegenheitsspieler, zum Spaß, \
         ocasionales, casuales, informal, por diversión, \
         occasionnels, amateurs, pour le plaisir"),
    (Meaning::Strength(Opponents::Strong),
        "strong, very well, silní, silný, silným, výborně, stark, starke, starker, sehr gut, \
         fuerte, fuertes, muy bien, fort, forts, experts, très bien"),
    (Meaning::OneAgainstOne, "1 v 1, 1 vs 1"),
    (Meaning::BaseGame,
        "base game, no expansion, základní hra, Grundspiel, Basisspiel, \
         juego base, juego básico, jeu de base"),
    (Meaning::Preset(Rules::usual(None)),
        "the usual game, běžná hra, normales Spiel, partida normal, partie classique"),
    (Meaning::Preset(Rules::DUEL),
        "online one against one, online jeden na jednoho, online eins gegen eins, \
         uno contra uno en línea, un contre un en ligne"),
    (Meaning::OtherExpansion,
        "Seafarers, Námořníci, Námořníky, Námořníků, Námořnících, Seefahrer, Seefahrern, \
         Navegantes, Marins, \
         explorers and pirates, explorers pirates, zámořské objevy, objevitelé a piráti, \
         průzkumníci a piráti, Entdecker und Piraten, Entdecker Piraten, \
         piratas y exploradores, exploradores y piratas, piratas exploradores, exploradores piratas, \
         pirates et découvreurs, pirates découvreurs, explorateurs et pirates, explorateurs pirates, \
         traders and barbarians, traders barbarians, kupci a barbaři, obchodníci a barbaři, \
         Händler und Barbaren, Händler Barbaren, mercaderes y bárbaros, mercaderes bárbaros, \
         barbares et marchands, barbares marchands, marchands et barbares, marchands barbares"),
    (Meaning::Filler,
        "rules, game, expansion, and, with, against, to, win, victory, over, above, limit, cards, \
         pravidla, hra, rozšíření, a, s, do, na, proti, \
         Regeln, Spiel, Erweiterung, und, mit, bis, auf, gegen, \
         reglas, partida, mesa, y, con, contra, \
         règles, partie, extension, table d, et, avec, en, contre"),
];

/// Each spelling as its folded words, with its meaning.
static FOLDED: LazyLock<Vec<(Vec<String>, Meaning)>> = LazyLock::new(|| {
    let mut spellings = Vec::new();
    for &(meaning, all) in SPELLINGS {
        let words = |spelling: &str| spelling.trim_start().split(' ').map(folded).collect();
        spellings.extend(all.split(',').map(|spelling| (words(spelling), meaning)));
    }
    spellings
});

/// The meaning of the longest spelling that the folded `words` start with, and its count of words.
pub fn longest_match(words: &[String]) -> Option<(Meaning, usize)> {
    let matches = FOLDED.iter().filter(|(spelling, _)| words.starts_with(spelling));
    matches.map(|(spelling, meaning)| (*meaning, spelling.len())).max_by_key(|&(_, count)| count)
}

/// Whether `word` is part of any spelling.
pub fn has_word(word: &str) -> bool {
    let word = folded(word);
    FOLDED.iter().any(|(spelling, _)| spelling.contains(&word))
}
