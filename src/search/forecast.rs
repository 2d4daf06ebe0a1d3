//! Each seat's chance to win as things stand, when everybody picks well from here on.

use super::opponents::Opponents;
use crate::game::Draft;
use crate::model::Judge;

/// Each seat's chance to win. Once the draft is over, these are the model's own.
pub fn forecast(judge: &Judge, draft: &Draft) -> [f32; 6] {
    mean_chances(judge, draft, 192)
}

/// The same from few samples, to sift many boards.
pub fn rough_forecast(judge: &Judge, draft: &Draft) -> [f32; 6] {
    mean_chances(judge, draft, 16)
}

fn mean_chances(judge: &Judge, draft: &Draft, samples: u32) -> [f32; 6] {
    if draft.next().is_none() {
        return judge.win_chances(draft);
    }
    let (players, mut means) = (Opponents::new(judge, draft), [0.0; 6]);
    for sample in 0..samples {
        let chances = judge.win_chances(&players.play_well(draft, sample));
        for (mean, chance) in means.iter_mut().zip(chances) {
            *mean += chance / samples as f32;
        }
    }
    means
}
