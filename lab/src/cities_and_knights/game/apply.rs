//! What each move does, and whose move comes next.

use osadnici::internal::CornerSet;

use super::moves::{ACTIVATION, KNIGHT, WALL};
use super::{Dice, Duty, Game, Knight, Move, Phase, Track};
use crate::game::Dealer;
use crate::game::cards::{CITY, Cards, KINDS, ROAD, VILLAGE};

/// A move that the rules do not allow now. It has changed nothing.
#[derive(Debug, PartialEq, Eq)]
pub struct Illegal(pub Move, pub Phase);

impl Game<'_> {
    /// Makes `step` for whoever must move.
    pub fn apply(&mut self, step: Move) -> Result<(), Illegal> {
        let (player, phase) = (self.public.mover(), self.public.phase);
        if !self.view(player).allows(step) {
            return Err(Illegal(step, phase));
        }
        self.public.changes += u32::from(step.changes_the_table());
        match phase {
            Phase::Owes(_, duty) => self.meet(player, duty, step),
            _ => self.act(player, step),
        }
        // A move and the duties that it brings count as one.
        if matches!(self.public.phase, Phase::Roll | Phase::Main | Phase::SpecialBuilding(_)) {
            self.public.award_longest_road();
            let points = self.public.shown_points(self.public.active);
            if self.public.builder.is_none() && points >= self.public.rules.points {
                self.public.phase = Phase::Over;
            }
        }
        Ok(())
    }

    /// Makes a legal move that meets no duty.
    fn act(&mut self, player: usize, step: Move) {
        let phase = self.public.phase;
        match step {
            Move::Roll => {
                let dice = Dice::throw(&mut self.dice);
                self.roll(dice);
            }
            Move::Road(edge) => {
                match phase {
                    Phase::FreeRoads(1) => self.resume(),
                    Phase::FreeRoads(left) => self.public.phase = Phase::FreeRoads(left - 1),
                    _ => self.pay(player, ROAD),
                }
                self.public.put_road(player, edge);
            }
            Move::Village(corner) => {
                self.pay(player, VILLAGE);
                self.public.put_village(player, corner);
            }
            Move::City(corner) => {
                self.pay(player, CITY);
                self.public.put_city(player, corner);
            }
            Move::Wall(city) => {
                self.pay(player, WALL);
                self.public.estates[player].walls |= CornerSet::of(city);
            }
            Move::Improve(track) => self.improve(player, track, 0),
            Move::Recruit(corner) => {
                self.pay(player, KNIGHT);
                self.public.put_knight(player, Knight::recruit(corner));
            }
            Move::Promote(corner) => {
                match phase {
                    Phase::FreePromotions(1) => self.resume(),
                    Phase::FreePromotions(left) => {
                        self.public.phase = Phase::FreePromotions(left - 1)
                    }
                    _ => self.pay(player, KNIGHT),
                }
                let knight = self.public.estates[player].knight_mut(corner);
                (knight.level, knight.was_promoted) = (knight.level + 1, true);
            }
            Move::Activate(corner) => {
                self.pay(player, ACTIVATION);
                self.public.estates[player].knight_mut(corner).is_active = true;
            }
            Move::March { from, to } => {
                let mut knight = self.public.lift_knight(player, from);
                knight.deactivate();
                let owner = self.public.knight_on(to).map(|(owner, _)| owner);
                let displaced = owner.map(|owner| (owner, self.public.lift_knight(owner, to)));
                self.public.put_knight(player, Knight { corner: to, ..knight });
                displaced.into_iter().for_each(|(owner, knight)| self.displace(owner, knight));
            }
            Move::Chase(corner) => {
                self.public.estates[player].knight_mut(corner).deactivate();
                self.public.phase = Phase::Robber;
            }
            Move::Rob(hex, victim) => {
                self.public.put_robber(hex);
                victim.into_iter().for_each(|victim| self.steal(victim));
                self.resume();
            }
            Move::Play(play) => self.play(play),
            Move::Exchange { with, resource } => {
                self.public.exchanges[with] -= 1;
                if !self.secrets[with].hand.commodities().is_empty() {
                    self.public.phase = Phase::Owes(with, Duty::PayCommodity(resource));
                }
            }
            Move::DiscardProgress(card) => self.return_progress(player, card),
            Move::Bank { give, get } => {
                self.pay(player, Cards::of(give, self.public.rates().count(give)));
                self.draw(player, Cards::one(get));
            }
            Move::Ask(request) => {
                self.public.offers = [None; 6];
                self.public.phase = Phase::Answer(self.public.after(player), request);
            }
            Move::Offer(offer) => {
                self.public.offers[player] = Some(offer);
                self.pass(player);
            }
            Move::Accept(partner) => {
                self.accept_offer(partner);
                self.resume();
            }
            Move::Pass => self.pass(player),
            Move::Give(_)
            | Move::Take(_)
            | Move::Pick(_)
            | Move::PlaceKnight(..)
            | Move::Draw(_)
            | Move::TakeProgress(_) => unreachable!("{step:?} only meets a duty"),
        }
    }

    /// `player` buys the next level of `track`, for `discount` cards less than its price.
    pub(super) fn improve(&mut self, player: usize, track: Track, discount: u8) {
        let level = self.public.estates[player].level(track) + 1;
        if self.public.metropolis_level(track) == Some(level)
            && self.public.metropolis_owner(track) != Some(player)
        {
            self.public.phase = Phase::Owes(player, Duty::PlaceMetropolis(track));
        }
        self.pay(player, track.price(level - discount));
        self.public.estates[player].levels[track as usize] = level;
    }

    pub(super) fn steal(&mut self, victim: usize) {
        let card = Cards::one(self.secrets[victim].hand.any(&mut self.thefts));
        self.hand_over_face_down(victim, self.public.active, card);
    }

    /// Whoever was building goes on.
    pub(super) fn resume(&mut self) {
        self.public.phase = self.public.builder.map_or(Phase::Main, Phase::SpecialBuilding);
    }

    fn pass(&mut self, player: usize) {
        let (active, next) = (self.public.active, self.public.after(player));
        match self.public.phase {
            Phase::Answer(_, request) if next != active => {
                self.public.phase = Phase::Answer(next, request)
            }
            Phase::Answer(..) => self.public.phase = Phase::Choose,
            Phase::Main | Phase::SpecialBuilding(_) => {
                self.public.estates[player].knights_mut().for_each(|it| it.was_promoted = false);
                self.public.builder = self.public.special_builder_after(player);
                match self.public.builder {
                    Some(_) => self.resume(),
                    None => self.begin_turn(self.public.after(active)),
                }
            }
            _ => self.resume(),
        }
    }

    pub(super) fn begin_turn(&mut self, player: usize) {
        let public = &mut self.public;
        public.estates[player].knights_mut().for_each(|it| it.can_act = it.is_active);
        (public.fleets, public.exchanges) = ([false; KINDS], [0; 6]);
        (public.phase, public.roll) = (Phase::Roll, None);
        public.active = player;
        public.turns += 1;
    }
}
