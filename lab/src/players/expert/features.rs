//! What the expert knows about one player.

use crate::players::features::features;

// Name: kinds, usual value, knots. Leads are stored plus 8, so that they are never negative.
features! {
    /// Always 1.
    Bias: 1, 0, [0, 1];
    Players: 1, 4, [2, 3, 4, 6];
    PointsToWin: 1, 10, [10, 15];
    Trading: 1, 0, [0, 1];
    /// 1 under a friendly robber, and 2 while it spares this player.
    Spared: 1, 0, [0, 1, 2];

    /// By resource.
    Pips: 5, 4, [0, 2, 4, 7, 12, 30];
    AllPips: 1, 28, [0, 18, 28, 42, 90];
    /// By resource: 1 more than its pips, with its 2:1 harbour.
    HarborPips: 5, 0, [0, 1, 8, 30];
    GeneralHarbor: 1, 0, [0, 1];
    /// The cards that all production would fetch from the bank in 36 rolls.
    BankIncome: 1, 8, [0, 8, 14, 36];
    Villages: 1, 2, [0, 1, 2, 4, 5];
    Cities: 1, 1, [0, 1, 3, 4];
    /// Of 36 rolls, those that bring something.
    PayingRolls: 1, 19, [0, 19, 30];
    /// The most pips that the robber could block.
    Exposure: 1, 8, [0, 5, 10, 30];
    /// The worth of the best city that could be built.
    CityWorth: 1, 10, [0, 10, 20];
    /// For a city, a village and a card: how hard its whole price is to come by.
    Effort: 3, 12, [0, 6, 12, 20, 40];

    /// For the best three sites: the roads that it takes, or 4 without one.
    SiteRoads: 3, 2, [0, 1, 2, 3, 4];
    /// For the best three sites.
    SiteWorth: 3, 6, [0, 6, 11, 22];
    /// For the best two sites: 1 if an opponent is a road away, and 2 if one is there.
    SiteContest: 2, 0, [0, 1, 2];
    /// By resource, at the best site.
    SitePips: 5, 0, [0, 3, 10];
    /// What a harbour adds to the worth of the best site.
    SiteHarbor: 1, 0, [0, 2, 10];

    Roads: 1, 5, [2, 5, 10, 13, 15];
    TrailLength: 1, 3, [1, 3, 4, 5, 8, 15];
    /// Without the longest road and with it: the lead over the best other trail.
    TrailLead: 2, 8, [0, 4, 6, 7, 8, 9, 10, 11, 15];
    /// How many ends of the trail could be lengthened.
    OpenEnds: 1, 2, [0, 1, 2];
    HasLongestRoad: 1, 0, [0, 1];
    HasLargestArmy: 1, 0, [0, 1];
    Knights: 1, 0, [0, 1, 2, 3, 8];
    /// Without the largest army and with it: the lead in knights played.
    ArmyLead: 2, 8, [3, 6, 7, 8, 9, 10, 12];
    /// The lead in points shown.
    PointLead: 1, 7, [0, 5, 7, 9, 15];
    /// The points that the leader is seen to lack.
    Stage: 1, 5, [0, 1, 3, 5, 8, 13];
    Deck: 1, 15, [0, 3, 15, 34];
    /// By resource: the pips under the robber.
    Blocked: 5, 0, [0, 5, 20];
    AllBlocked: 1, 0, [0, 5, 20];

    /// The points that this player lacks.
    PointsShort: 1, 6, [0, 1, 2, 3, 4, 6, 8, 13];
    /// By development card.
    Held: 5, 0, [0, 1, 2, 5];
    /// Without the largest army and with it: the lead in knights, with those that may be in hand.
    ArmyProspect: 2, 8, [2, 6, 7, 8, 9, 10, 13];
    /// The turns of others before this player's next.
    Wait: 1, 2, [0, 1, 3, 5];

    /// Between turns and then on the player's own, by resource.
    Hand: 10, 0, [0, 1, 2, 3, 4, 12];
    /// Between turns and on the player's own: the hand's lead over what a seven spares.
    HandSize: 2, 5, [0, 4, 6, 7, 8, 9, 12, 24];
    /// Between turns and on the player's own, for a city, the best site's village and a card: the
    /// cards that it lacks after trades at the bank, or 6 if it cannot be had.
    Missing: 6, 3, [0, 1, 2, 3, 6];
    /// Likewise: how hard the cards that it lacks are to come by.
    MissingEffort: 6, 8, [0, 3, 8, 16, 40];
}
