//! Random boards and rules, and varied drafts on them.

use osadnici::internal::{
    Board, BoardFacts, Corner, Draft, Judge, Model, PickPolicy, Production, Rng, UsualRoads, Yield,
    highest, quick_line, ranked,
};
use osadnici::{Expansion, HarborKind, Numbers, Rules, Setup, Size};

use crate::game::Map;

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

/// The rules of a random table. Most are the usual ones, but two players often play as they do online.
pub fn any_rules(players: u8, expansion: Option<Expansion>, rng: &mut Rng) -> Rules {
    let mut rules = Rules::usual(expansion);
    rules.trading = [Some(false), Some(false), Some(true), Some(true), None][rng.below(5)];
    if players == 2 && rng.below(5) < 2 {
        (rules.points, rules.friendly_robber, rules.discard_over) = (15, true, 9);
        return rules;
    }
    if rng.below(7) == 0 {
        // Any of 10 to 15 but the usual.
        let other = 10 + rng.below(5) as u8;
        rules.points = other + u8::from(other >= rules.points);
    }
    if rng.below(7) == 0 {
        rules.discard_over += 1 + rng.below(2) as u8;
    }
    rules.friendly_robber = rng.below(7) == 0;
    rules
}

/// `count` finished drafts on `map`, with their roads.
pub fn drafts(map: &Map, players: u8, with_model: bool, count: usize, rng: &mut Rng) -> Vec<Draft> {
    Drafters::with(map, players, with_model, |drafters| {
        (0..count).map(|_| drafters.whole_draft(rng)).collect()
    })
}

/// `draft` with the next player's village and its road.
pub fn with_village(draft: &Draft, village: Corner, road: Corner) -> Draft {
    draft.place(village).with_road(draft.villages().len(), road)
}

/// `draft` as somebody sees it who knows only the roads of the turns that are `shown`.
pub fn showing_roads(draft: &Draft, mut shown: impl FnMut(usize) -> bool) -> Draft {
    let empty = Draft::new(draft.geometry(), draft.players() as u8, &[]).expect("it is a draft");
    draft.villages().iter().enumerate().fold(empty, |seen, (turn, &village)| {
        match draft.road(turn).filter(|_| shown(turn)) {
            Some(road) => with_village(&seen, village, road),
            None => seen.place(village),
        }
    })
}

pub fn any_road(draft: &Draft, village: Corner, rng: &mut Rng) -> Corner {
    let mut roads = draft.geometry().neighbors(village);
    roads.nth(rng.below(roads.len())).expect("every corner has neighbours")
}

/// Somebody's own idea of a good corner.
pub struct Taste {
    per_pip: [f32; 5],
    variety: f32,
    harbor: f32,
    noise: f32,
}

impl Taste {
    pub fn new(rng: &mut Rng) -> Self {
        Self {
            per_pip: [(); 5].map(|()| 0.6 + 0.8 * unit(rng)),
            variety: 3.0 * unit(rng),
            harbor: unit(rng) * unit(rng),
            noise: [1.0, 1.0, 2.0, 2.0, 3.0, 5.0, 9.0, 40.0][rng.below(8)],
        }
    }

    /// The corner that somebody of this taste takes next in `draft`.
    pub fn pick(&self, production: &Production, draft: &Draft, rng: &mut Rng) -> Corner {
        let first = draft.next().and_then(|seat| draft.villages_of(seat)[0]);
        highest(draft.free(), |corner| self.liking(production.with(corner, first), rng))
            .expect("a corner is free")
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

/// A random number from 0 up to 1.
pub fn unit(rng: &mut Rng) -> f32 {
    rng.below(1 << 16) as f32 / (1 << 16) as f32
}

/// The people who draft on one board.
#[derive(Clone)]
pub struct Drafters<'a> {
    pub facts: &'a BoardFacts<'a>,
    pub empty: Draft,
    by_pips: Vec<Corner>,
    roads: &'a UsualRoads<'a>,
    /// Without a model, everybody follows their own taste.
    model: Option<(&'a Judge<'a>, &'a PickPolicy<'a>)>,
    /// Whether some follow their own tastes even with a model.
    pub has_own_tastes: bool,
}

impl Drafters<'_> {
    /// Runs `job` with drafters for `map` under the usual rules, who ask the shipped model only if
    /// `with_model`.
    pub fn with<T>(
        map: &Map,
        players: u8,
        with_model: bool,
        job: impl FnOnce(&Drafters) -> T,
    ) -> T {
        Self::by(with_model.then(|| Model::shipped(None)), map, players, Rules::default(), job)
    }

    /// Runs `job` with drafters for `map`, who ask `model` if there is one.
    pub fn by<T>(
        model: Option<&Model>,
        map: &Map,
        players: u8,
        rules: Rules,
        job: impl FnOnce(&Drafters) -> T,
    ) -> T {
        let measure = || BoardFacts::new(&map.board, &map.production);
        let (facts, geometry) = (&measure(), map.board.geometry());
        let judge = model.map(|model| Judge::by(model, measure(), players.into(), rules));
        let empty = Draft::new(geometry, players, &[]).expect("the players fit the board");
        let policy = judge.as_ref().map(|judge| PickPolicy::new(judge, &empty));
        let (model, roads) = (judge.as_ref().zip(policy.as_ref()), &UsualRoads::new(facts));
        let by_pips = ranked(geometry.corners(), &|corner| map.production.at(corner).total.into());
        job(&Drafters { facts, empty, by_pips, roads, model, has_own_tastes: true })
    }

    /// `draft` with its next village: by taste one time in three, and otherwise as the look-ahead
    /// expects. One road in eight points anywhere, and of the rest the model chooses about half.
    pub fn place_next(&self, draft: &Draft, rng: &mut Rng) -> Draft {
        let seat = draft.next().expect("the draft is not over");
        let (production, rng) = (self.facts.production, &mut Rng::new(rng.bits()));
        let village = match &self.model {
            Some((_, policy)) if rng.below(3) > 0 || !self.has_own_tastes => {
                policy.pick(draft, draft.free(), rng.bits() as u32)
            }
            _ => Taste::new(rng).pick(production, draft, rng),
        };
        let road = match (rng.below(8), &self.model) {
            (0, _) => any_road(draft, village, rng),
            (1..=4, Some((judge, _))) => quick_line(judge, draft, seat, &[village], &self.by_pips)
                .road(draft.villages().len())
                .expect("the line has this road"),
            _ => {
                let end = draft.play_on(seat, &[village], draft.length(), |_, allowed| {
                    *self.by_pips.iter().find(|&&it| allowed.has(it)).expect("a corner is free")
                });
                self.roads.road(village, end.free())
            }
        };
        with_village(draft, village, road)
    }

    /// A draft of `length` villages, with their roads.
    pub fn draft(&self, length: usize, rng: &mut Rng) -> Draft {
        (0..length).fold(self.empty, |draft, _| self.place_next(&draft, rng))
    }

    pub fn whole_draft(&self, rng: &mut Rng) -> Draft {
        self.draft(self.empty.length(), rng)
    }
}
