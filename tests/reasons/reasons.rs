//! What each reason code claims, by docs/reasons.md.

use osadnici::Resource::{Brick, Ore, Sheep, Wheat, Wood};
use osadnici::{Choice, Detail, HarborKind, Reason, Seat};

use crate::table::{Piece, RESOURCES, Table};

/// One reason, where it stands.
pub struct Case<'a> {
    pub table: &'a Table,
    pub seat: Seat,
    pub list: &'a [Choice],
    /// The first village, if the list is for the second.
    pub first: Option<usize>,
    pub choice: &'a Choice,
    pub reason: &'a Reason,
}

/// The test of whether a reason with this code is true.
pub fn recount_of(code: &str) -> Option<fn(&Case) -> bool> {
    Some(match code {
        "hexes" => |it| it.figure("count") == it.table.land(&[it.here()]),
        "resources" => |it| it.figure("count") == 5 - it.table.lacks(&[it.here()]).len() as i32,
        "numbers" => |it| it.figure("count") == it.table.numbers(&[it.here()]).len() as i32,
        "pips" => |it| it.figure("count") == it.total(it.here()),
        "hexes-together" => |it| it.figure("count") == it.table.land(&it.pair()),
        "resources-together" => {
            |it| it.figure("count") == 5 - it.table.lacks(&it.pair()).len() as i32
        }
        "numbers-together" => |it| it.figure("count") == it.table.numbers(&it.pair()).len() as i32,
        "pips-together" => |it| it.figure("count") == it.table.total(&it.pair()),

        "scarce-resource" => |it| {
            let (board, all) = (it.table.board_pips(), it.figure("boardPips"));
            it.has_most()
                && board[it.resource()] == all
                && board.iter().all(|&other| other >= all)
                && 100 * all <= 16 * board.iter().sum::<i32>()
        },
        "best-resource" => {
            |it| it.has_most() && it.leaves() && it.figure("left") + 3 <= it.figure("pips")
        }
        "takes-from" => |it| {
            let is_player = |seat: &Seat| it.detail("player") == &seat.name().into();
            let player = Seat::ALL.into_iter().find(is_player).unwrap();
            let theirs: Vec<_> =
                it.table.pieces.iter().filter(|piece| piece.owner == player).collect();
            let places_later = it.first.is_none() || player.index() < it.seat.index();
            it.has_most()
                && it.leaves()
                && it.figure("left") <= 3
                && player != it.seat
                && places_later
                && matches!(theirs[..], [only] if it.pips(only.corner) == 0)
        },
        "most-pips" => |it| {
            it.figure("pips") == it.total(it.here())
                && it.free().into_iter().all(|other| it.total(other) <= it.figure("pips"))
        },
        "all-resources" => |it| it.table.lacks(&it.pair()).is_empty(),
        "adds-resources" => |it| {
            let is_added = |&added: &usize| {
                it.table.pips(&[it.here()])[added] > 1 && it.table.pips(&it.pair()[..1])[added] == 0
            };
            it.resources("resources").iter().all(is_added)
        },
        "city-pair" => |it| it.is_good_income(["wheat", "ore"], 3),
        "road-pair" => |it| it.is_good_income(["wood", "brick"], 0),
        "harbor" => |it| it.can_trade(it.here(), &it.certain()),
        "starting-cards" => |it| {
            let is_road = it.detail("buys") == &"road".into();
            let price = if is_road { &[Wood, Brick][..] } else { &[Sheep, Wheat, Ore] };
            it.table.pays_for(it.pair()[1], price) && (is_road || !it.table.has_city)
        },

        "likely-second" => |it| {
            it.figure("pips") == it.table.income(&it.pair_in_line()).iter().sum::<i32>()
                && it.resources("lacks") == it.table.lacks(&it.pair_in_line())
        },
        "second-cards" => |it| it.resources("cards") == it.table.cards(it.pair_in_line()[1]),
        "harbor-pair" => |it| it.can_trade(it.here(), &it.pair_in_line()),
        "second-harbor" => |it| it.can_trade(it.corner("corner"), &it.pair_in_line()),
        "harbor-near" => |it| it.is_ours_in_line() && it.can_trade(it.corner("corner"), &it.pair()),
        "next-corner" => |it| {
            let pips = it.figure("pips");
            it.is_ours_in_line() && pips == it.total(it.corner("corner")) && pips >= 7
        },

        "outproduces" => |it| it.compare("pips", &|corner| it.total(corner)) > 0,
        "stronger-in" => |it| it.compare("pips", &|corner| it.pips(corner)) > 1,
        "covers" => |it| {
            let theirs = it.table.lacks(&it.with_first(it.than()));
            let is_covered =
                |&one: &usize| it.table.pips(&[it.here()])[one] > 1 && theirs.contains(&one);
            it.first.is_some() && it.resources("resources").iter().all(is_covered)
        },

        "without" => |it| it.resources("resources") == it.table.lacks(&it.pair()),
        "fewer-pips" => |it| {
            it.figure("pips") == it.total(it.here()) && it.is_behind(&|corner| it.total(corner))
        },
        "less-resource" => |it| it.is_behind(&|corner| it.pips(corner)),

        "commodities" => |it| it.has_commodities(&it.pair()),
        "second-commodities" => |it| it.has_commodities(&it.pair_in_line()),
        "knight-in-hand" => {
            |it| it.table.has_city && it.table.pays_for(it.pair()[1], &[Sheep, Wheat, Ore])
        }
        "knight-in-time" => |it| {
            it.table.has_city
                && !it.table.pays_for(it.here(), &[Sheep, Wheat, Ore])
                && it.table.is_knight_chance(it.seat, &it.pair(), it.figure("percent").into())
        },
        _ => return None,
    })
}

/// Checks that an option of `best` leaves no lack unsaid, nor its likely second, nor what its city brings.
pub fn assert_essentials_are_said(table: &Table, first: Option<usize>, choice: &Choice) {
    let says = |code| choice.reasons.iter().any(|reason| reason.code == code);
    let (has_line, is_second) = (choice.line.is_some(), first.is_some());
    let is_lacking = first.is_some_and(|it| !table.lacks(&[it, choice.corner.index()]).is_empty());
    assert_eq!(says("without"), is_lacking, "{choice:?}");
    assert_eq!(says("likely-second"), has_line && !is_second, "{choice:?}");
    assert_eq!(says("commodities"), table.has_city && is_second, "{choice:?}");
    if table.has_city && has_line {
        let says_knight = says("knight-in-hand") || says("knight-in-time");
        assert!(if is_second { says_knight } else { says("second-commodities") }, "{choice:?}");
    }
}

/// The villages on the board, and then those of the line of `choice`.
pub fn pieces_in_line(table: &Table, choice: &Choice) -> Option<Vec<Piece>> {
    let to_come = choice.line.as_ref()?.iter().map(|pick| Piece {
        owner: pick.player,
        corner: pick.corner.index(),
        road: Some(pick.road.index()),
    });
    Some(table.pieces.iter().copied().chain(to_come).collect())
}

impl Case<'_> {
    pub fn assert_true(&self) {
        let Reason { code, text, .. } = self.reason;
        let recount = recount_of(code).unwrap_or_else(|| panic!("{code} needs a recount"));
        assert!(recount(self), "corner {}: {:?}", self.here(), self.reason);
        // The English has the figures that were recounted, and no others but "36" and "3:1".
        let details = format!("{:?}", self.reason.details);
        for figure in text.replace("3:1", "").split(|it: char| !it.is_ascii_digit()) {
            let is_detail = details.contains(&format!("Number({figure})"));
            assert!(is_detail || ["", "36"].contains(&figure), "{:?}", self.reason);
        }
        assert!(!(self.table.has_city && text.contains("development")), "{text}");
    }

    fn detail(&self, name: &str) -> &Detail {
        self.reason.details.get(name).unwrap_or_else(|| panic!("{:?} lacks {name}", self.reason))
    }

    fn figure(&self, name: &str) -> i32 {
        let Detail::Number(number) = self.detail(name) else { panic!("{name} is no number") };
        *number
    }

    fn corner(&self, name: &str) -> usize {
        self.figure(name) as usize
    }

    fn resources(&self, name: &str) -> Vec<usize> {
        let Detail::List(items) = self.detail(name) else { panic!("{name} is no list") };
        assert!(name == "lacks" || !items.is_empty(), "{:?}", self.reason);
        items.iter().map(resource_named).collect()
    }

    fn resource(&self) -> usize {
        resource_named(self.detail("resource"))
    }

    fn here(&self) -> usize {
        self.choice.corner.index()
    }

    /// The corner that this one is compared with, which must come later in the list.
    fn than(&self) -> usize {
        let mut later =
            self.list.iter().map(|it| it.corner.index()).skip_while(|&it| it != self.here());
        assert!(later.next().is_some() && later.any(|it| it == self.corner("than")));
        self.corner("than")
    }

    fn with_first(&self, corner: usize) -> Vec<usize> {
        [self.first.as_slice(), &[corner]].concat()
    }

    /// This corner, after the first village if that is given.
    fn certain(&self) -> Vec<usize> {
        self.with_first(self.here())
    }

    /// Both villages, for a reason that only the second list may give.
    fn pair(&self) -> [usize; 2] {
        [self.first.expect("only a second village has this reason"), self.here()]
    }

    fn line(&self) -> Vec<Piece> {
        pieces_in_line(self.table, self.choice).expect("only an option with a line has this reason")
    }

    /// Our villages in the line, for a reason of the first list that names the second as `corner`.
    fn pair_in_line(&self) -> [usize; 2] {
        let ours: Vec<_> =
            self.line().iter().filter(|it| it.owner == self.seat).map(|it| it.corner).collect();
        assert_eq!(ours, [self.here(), self.corner("corner")], "{:?}", self.reason);
        [ours[0], ours[1]]
    }

    /// Whether `corner` is one road beyond ours, and the line leaves it free with no opponent as near.
    fn is_ours_in_line(&self) -> bool {
        let (table, line, site) = (self.table, self.line(), self.corner("corner"));
        let mut others = Seat::ALL[..table.players].iter().filter(|&&it| it != self.seat);
        table.touch(self.choice.road.index(), site)
            && table.free(&line).contains(&site)
            && others.all(|&it| table.roads_needed(it, site, &line).is_none_or(|roads| roads > 1))
    }

    fn free(&self) -> Vec<usize> {
        let mut free = self.table.free(&self.table.pieces);
        free.retain(|&corner| self.first.is_none_or(|first| !self.table.touch(first, corner)));
        free
    }

    fn total(&self, corner: usize) -> i32 {
        self.table.total(&[corner])
    }

    /// The pips of `resource` at `corner`.
    fn pips(&self, corner: usize) -> i32 {
        self.table.pips(&[corner])[self.resource()]
    }

    /// Whether this corner has `pips` of `resource`, and no free corner has more.
    fn has_most(&self) -> bool {
        let most = self.free().into_iter().map(|it| self.pips(it)).max();
        self.figure("pips") == self.pips(self.here()) && most == Some(self.figure("pips"))
    }

    /// Whether the best corner for `resource` that this one leaves free has `left` pips of it.
    fn leaves(&self) -> bool {
        let left = self.free().into_iter().filter(|&it| !self.table.touch(it, self.here()));
        left.map(|it| self.pips(it)).max().unwrap_or(0) == self.figure("left")
    }

    /// Whether two details give the income of the two resources from `index` on, at least 3 each.
    fn is_good_income(&self, names: [&str; 2], index: usize) -> bool {
        let figures = names.map(|name| self.figure(name));
        figures == self.table.income(&self.certain())[index..index + 2]
            && figures.iter().all(|&it| it >= 3)
    }

    /// Whether `corner` has a harbour of `kind`, at which `villages` have `pips` to trade, and enough.
    fn can_trade(&self, corner: usize, villages: &[usize]) -> bool {
        let (kind, income) = (self.table.harbor(corner).unwrap(), self.table.income(villages));
        let (pips, enough) = match kind {
            HarborKind::Any => (income.iter().sum(), 14),
            _ => (income[kind as usize], 5),
        };
        self.detail("kind") == &kind.name().into() && self.figure("pips") == pips && pips >= enough
    }

    /// By how much this corner's `count` exceeds that of `than`. They must equal `name` and `theirs`.
    fn compare(&self, name: &str, count: &dyn Fn(usize) -> i32) -> i32 {
        let counts = [self.here(), self.than()].map(count);
        assert_eq!(counts, [self.figure(name), self.figure("theirs")], "{:?}", self.reason);
        counts[0] - counts[1]
    }

    fn is_behind(&self, count: &dyn Fn(usize) -> i32) -> bool {
        let behind = count(self.list[0].corner.index()) - count(self.here());
        self.figure("behind") == behind && behind > 1
    }

    fn has_commodities(&self, villages: &[usize]) -> bool {
        let figures = ["paper", "cloth", "coin"].map(|name| self.figure(name));
        self.table.has_city && figures == self.table.income(villages)[5..]
    }
}

fn resource_named(name: &Detail) -> usize {
    RESOURCES.iter().position(|it| name == &it.name().into()).unwrap()
}
