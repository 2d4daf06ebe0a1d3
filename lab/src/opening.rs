//! Random boards, and varied drafts on them.

use osadnici::internal::{
    Board, BoardFacts, Corner, Draft, Judge, Opponents, Rng, Yield, highest, quick_road, ranked,
};
use osadnici::{HarborKind, Numbers, Rules, Setup, Size};

use crate::game::map::Map;
use crate::table;
use crate::table::Table;

/// A board for `players`. One in five has no harbours, and a few are unlike any from the box.
pub fn deal(players: u8, rng: &mut Rng) -> (Setup, Map) {
    let size = if players > 4 || rng.below(12) == 0 { Size::Extended } else { Size::Base };
    let numbers = [Numbers::Spiral, Numbers::Shuffled][rng.below(2)];
    let mut setup = Setup::random(size, numbers, rng.bits());
    setup.players = Some(players);
    if rng.below(5) == 0 {
        setup.harbors.clear();
    }
    // Real tables let red numbers touch, and lose or replace a tile.
    for _ in 0..if rng.below(4) == 0 { 6 } else { 0 } {
        let [a, b] = [(); 2].map(|()| rng.below(setup.hexes.len()));
        if rng.below(12) == 0 {
            setup.hexes[a] = setup.hexes[b];
        } else {
            setup.hexes.swap(a, b);
        }
    }
    let board = Board::new(&setup.hexes, &setup.harbors).expect("a dealt board is possible");
    (setup, Map::new(board))
}

/// `count` finished drafts on `map`, with their roads.
pub fn drafts(map: &Map, players: u8, with_model: bool, count: usize, rng: &mut Rng) -> Vec<Draft> {
    Drafters::with(map, players, with_model, |drafters| {
        (0..count).map(|_| drafters.whole_draft(rng).with_roads()).collect()
    })
}

/// A draft with its roads.
#[derive(Clone)]
pub struct Opening {
    pub draft: Draft,
    /// The corner that each village's road leads to.
    pub roads: Vec<Corner>,
}

impl Opening {
    pub fn new(map: &Map, players: u8) -> Self {
        Self {
            draft: Draft::new(map.geometry, players, &[]).expect("the players fit the board"),
            roads: Vec::new(),
        }
    }

    pub fn place(&mut self, village: Corner, road: Corner) {
        self.draft = self.draft.place(village);
        self.roads.push(road);
    }

    /// The same draft, with two roads in three pointed anew at random.
    pub fn with_other_roads(&self, rng: &mut Rng) -> Self {
        let mut other = self.clone();
        for (road, &village) in other.roads.iter_mut().zip(self.draft.villages()) {
            if rng.below(3) > 0 {
                *road = any_road(&self.draft, village, rng);
            }
        }
        other
    }

    /// The draft with its roads.
    pub fn with_roads(&self) -> Draft {
        let roads = self.roads.iter().enumerate();
        roads.fold(self.draft, |draft, (turn, &toward)| draft.with_road(turn, toward))
    }

    /// A table ready to play on from here.
    pub fn table<'a>(&self, map: &'a Map, trades: bool, rng: &mut Rng) -> Table<'a> {
        let mut rules = Rules::default();
        rules.trading = Some(trades);
        table::seat(map, &self.with_roads(), rules, rng)
    }

    /// Each seat's share of the wins in `games` games, half of them at tables that trade.
    pub fn win_shares(&self, map: &Map, games: usize, rng: &mut Rng) -> [f64; 6] {
        let mut shares = [0.0; 6];
        for winner in (0..games).filter_map(|game| self.table(map, game % 2 == 1, rng).play()) {
            shares[winner] += 1.0 / games as f64;
        }
        shares
    }
}

pub fn any_road(draft: &Draft, village: Corner, rng: &mut Rng) -> Corner {
    let mut roads = draft.geometry().neighbors(village);
    roads.nth(rng.below(roads.len())).expect("every corner has neighbours")
}

/// Somebody's own idea of a good corner.
struct Taste {
    per_pip: [f32; 5],
    variety: f32,
    harbor: f32,
    noise: f32,
}

impl Taste {
    fn new(rng: &mut Rng) -> Self {
        Self {
            per_pip: [(); 5].map(|()| 0.6 + 0.8 * unit(rng)),
            variety: 3.0 * unit(rng),
            harbor: unit(rng) * unit(rng),
            noise: [1.0, 1.0, 2.0, 2.0, 3.0, 5.0, 9.0, 40.0][rng.below(8)],
        }
    }

    fn liking(&self, villages: Yield, rng: &mut Rng) -> f32 {
        let mut liking =
            self.variety * villages.resources.count_ones() as f32 + self.noise * unit(rng);
        for (resource, pips) in villages.pips.into_iter().enumerate() {
            let harbors = f32::from(villages.harbors >> resource & 1)
                + 0.25 * f32::from(u8::from(villages.has_harbor(HarborKind::Any)));
            liking += f32::from(pips) * (self.per_pip[resource] + self.harbor * harbors);
        }
        liking
    }
}

fn unit(rng: &mut Rng) -> f32 {
    rng.below(1 << 16) as f32 / (1 << 16) as f32
}

/// The people who draft on one board.
#[derive(Clone)]
pub struct Drafters<'a> {
    map: &'a Map,
    players: u8,
    by_pips: Vec<Corner>,
    /// Without a model, everybody follows their own taste and points their roads anywhere.
    model: Option<(&'a Judge<'a>, &'a Opponents<'a>)>,
    /// Whether they follow their own tastes even with a model.
    pub whimsical: bool,
}

impl Drafters<'_> {
    /// Runs `job` with drafters for `map`, who ask the model only if `with_model`.
    pub fn with<T>(
        map: &Map,
        players: u8,
        with_model: bool,
        job: impl FnOnce(&Drafters) -> T,
    ) -> T {
        let judge = with_model.then(|| {
            Judge::new(
                BoardFacts::new(&map.board, &map.production),
                players.into(),
                Rules::default(),
            )
        });
        let empty = Opening::new(map, players).draft;
        let opponents = judge.as_ref().map(|judge| Opponents::new(judge, &empty));
        let model = judge.as_ref().zip(opponents.as_ref());
        let by_pips =
            ranked(map.geometry.corners(), &|corner| map.production.at(corner).total.into());
        job(&Drafters { map, players, by_pips, model, whimsical: true })
    }

    /// Places the next village of `opening`: by taste one time in three, and otherwise as the
    /// look-ahead expects. One road in eight points anywhere.
    pub fn place_next(&self, opening: &mut Opening, rng: &mut Rng) {
        let (draft, production) = (&opening.draft, &self.map.production);
        let seat = draft.next().expect("the draft is not over");
        let rng = &mut Rng::new(rng.bits());
        let village = match &self.model {
            Some((_, opponents)) if rng.below(3) > 0 || !self.whimsical => {
                opponents.pick(draft, draft.free(), rng.bits() as u32)
            }
            _ => {
                let (taste, [first, _]) = (Taste::new(rng), draft.villages_of(seat));
                highest(draft.free(), |it| taste.liking(production.with(it, first), rng))
                    .expect("a corner is free")
            }
        };
        let road = match &self.model {
            Some((judge, _)) if rng.below(8) > 0 => {
                quick_road(judge, draft, seat, &[village], &self.by_pips)
            }
            _ => any_road(draft, village, rng),
        };
        opening.place(village, road);
    }

    /// A draft of `length` villages.
    pub fn draft(&self, length: usize, rng: &mut Rng) -> Opening {
        let mut opening = Opening::new(self.map, self.players);
        (0..length).for_each(|_| self.place_next(&mut opening, rng));
        opening
    }

    pub fn whole_draft(&self, rng: &mut Rng) -> Opening {
        self.draft(2 * usize::from(self.players), rng)
    }
}
