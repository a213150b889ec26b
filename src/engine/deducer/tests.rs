use proptest::prelude::*;

use super::*;
use crate::engine::brute_force;

proptest! {
    #![proptest_config(brute_force::seeded(400))]

    #[test]
    fn no_answer_is_ever_lost((puzzle, board) in brute_force::small_position()) {
        let answers = brute_force::answers(&puzzle, &board, 200);
        let mut deduced = board.clone();
        let set = TechniqueSet::tier(puzzle.genre(), Tier::Master).with(Technique::Linear);
        let outcome = Deducer::new(&puzzle).run(set, &mut deduced);
        prop_assert!(outcome != Outcome::Finished || answers == [deduced.clone()]);
        for answer in answers {
            prop_assert_ne!(outcome, Outcome::Broken);
            prop_assert!(deduced.iter().all(|(cell, mark)| mark != answer[cell].opposite()));
        }
    }
}
