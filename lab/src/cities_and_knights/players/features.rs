//! What a player of Cities & Knights knows about one seat.

use crate::players::features::features;

// Name: kinds, usual value, knots. Leads are stored plus 8, so that they are never negative.
features! {
    /// Always 1.
    Bias: 1, 0, [0, 1];
    Players: 1, 4, [2, 3, 4, 6];
    PointsToWin: 1, 13, [10, 13, 15];
    Trading: 1, 0, [0, 1];

    /// By resource and commodity: the cards drawn in 36 rolls.
    Income: 8, 4, [0, 2, 4, 8, 24];
    AllIncome: 1, 38, [0, 26, 38, 54, 100];
    /// By resource: 1 more than its pips, if the bank takes it at 2:1.
    HarborPips: 5, 0, [0, 1, 8, 30];
    /// The pips of all commodities, if the bank takes them at 2:1.
    CheapCommodities: 1, 0, [0, 30];
    GenericHarbor: 1, 0, [0, 1];
    /// The cards that all income would fetch from the bank.
    BankIncome: 1, 11, [0, 11, 18, 44];
    Villages: 1, 2, [0, 1, 2, 4, 5];
    Cities: 1, 1, [0, 1, 2, 4];
    /// Without the power of science and with it: the rolls in 36 that bring something.
    PayingRolls: 2, 30, [0, 19, 30];
    /// The worth of the best city that could be built.
    CityWorth: 1, 10, [0, 10, 20];
    /// For a city, a village and an active knight: how hard its whole price is to come by.
    Effort: 3, 12, [0, 6, 12, 20, 40];

    /// For the best two sites: the roads that it takes, or 4 without one.
    SiteRoads: 2, 2, [0, 1, 2, 3, 4];
    /// For the best two sites.
    SiteWorth: 2, 6, [0, 6, 11, 22];
    /// For the best site: 1 if an opponent is a road away, and 2 if one is there.
    SiteContest: 1, 0, [0, 1, 2];
    /// How good and how near the best three sites are, while a village is left to build.
    SiteAppeal: 1, 10, [0, 10, 40];

    /// The points that this player lacks.
    PointsShort: 1, 7, [0, 1, 2, 3, 5, 7, 13];
    PointLead: 1, 7, [0, 5, 7, 9, 15];
    /// The points that the leader lacks.
    Stage: 1, 6, [0, 1, 3, 6, 12];
    /// The rolls until this player may build again.
    Wait: 1, 2, [1, 2, 4, 6];
    Roads: 1, 5, [2, 5, 10, 15];
    TrailLength: 1, 3, [1, 3, 5, 15];
    /// Without the longest road and with it: the lead over the best other trail.
    TrailLead: 2, 8, [0, 5, 7, 8, 9, 11, 15];
    HasLongestRoad: 1, 0, [0, 1];
    HasMerchant: 1, 0, [0, 1];
    Walls: 1, 0, [0, 1, 3];
    /// The pips under the robber: without a knight next to it, with an inactive one, and with an active one.
    Blocked: 3, 0, [0, 5, 20];
    ProgressCards: 1, 0, [0, 2, 4];

    /// By track.
    Level: 3, 0, [0, 1, 2, 3, 4, 5];
    /// By track: about how many sixes of rolls it takes to win its metropolis.
    MetropolisWait: 3, 24, [0, 4, 10, 24];
    /// By track: how much sooner than any opponent this player would win its metropolis.
    MetropolisLead: 3, 8, [0, 6, 10, 16];
    /// By track: 1 with its metropolis, 2 if no opponent has its level too, and 3 if it is safe for good.
    Metropolis: 3, 0, [0, 1, 2, 3];
    /// The cities that are no metropolis.
    PlainCities: 1, 1, [0, 1, 2];

    /// Before the first attack and after it: the steps that the barbarians' ship has come.
    Ship: 2, 0, [0, 3, 6];
    Knights: 1, 1, [0, 1, 2, 6];
    /// The levels of all knights.
    Strength: 1, 2, [0, 1, 2, 4, 12];
    /// By how near the attack is: the levels of the active knights.
    ActiveStrength: 3, 0, [0, 1, 3, 12];
    /// The empty corners where a knight could stand.
    KnightRoom: 1, 1, [0, 1, 2];
    /// The lead in the levels of all knights, over the strongest opponent and over the weakest.
    StrengthLead: 2, 8, [4, 7, 8, 9, 12];
    /// By how near the attack is, when the barbarians would win and when they would lose: the lead in
    /// active knights.
    DefenceLead: 6, 7, [5, 7, 8, 9, 11];
    /// The lead of all active knights over the barbarians.
    TableDefence: 1, 6, [2, 6, 7, 8, 10];
    /// With several cities and with one: the eighths of a chance that an attack takes one before this
    /// player may build again.
    Danger: 2, 0, [0, 2, 8];
    /// By the ship's steps: the levels that this player would have to activate to be safe.
    Shortfall: 7, 0, [0, 1, 3];
    /// By how near the attack is, with a city to lose: 1 with inactive knights only, and 2 with none.
    Unarmed: 3, 0, [0, 1, 2];

    /// By progress card: 1 for each that is held.
    Held: 25, 0, [0, 1];

    /// Between turns and then on the player's own, by resource.
    Hand: 10, 0, [0, 1, 2, 3, 12];
    /// By track and by its level.
    Commodities: 18, 0, [0, 2, 5, 10];
    /// Between turns and on the player's own: the hand's lead over what a seven spares.
    HandSize: 2, 5, [0, 4, 7, 8, 9, 12, 24];
    /// Between turns and on the player's own, for a city and the best site's village: the cards that it
    /// lacks after trades at the bank, or 6 if it cannot be had.
    Missing: 4, 3, [0, 1, 2, 3, 6];
    /// Likewise: how hard the cards that it lacks are to come by.
    MissingEffort: 4, 8, [0, 3, 8, 16, 40];
    /// Between turns and on the player's own, when safe, unsafe, and unsafe with the attack near: the
    /// cards that one more active level of knights lacks.
    DefenceMissing: 6, 1, [0, 1, 3];
    /// Between turns and on the player's own, for a level of each track and for one that wins a
    /// metropolis: the cards that it lacks.
    LevelMissing: 8, 3, [0, 1, 3];
}
