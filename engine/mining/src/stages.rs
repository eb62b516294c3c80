//! Plays the journey's stages with a bot in the player's place.

use throughline_ai::Level;
use throughline_rules::{Ending, Game, Move, Style};
use throughline_solo::Encounter;
use throughline_solo::journey::Stage;

use crate::{level, searched};

const MOST_TRIES: u64 = 600;

/// Plays the rival exactly as the app does. The player's `None` stops the game where it is.
pub fn play(encounter: &Encounter, mut player: impl FnMut(&Game) -> Option<Move>) -> Game {
    let mut game = Game::new(encounter.setup.clone()).expect("an encounter's setup");
    while let Some(seat) = game.to_move() {
        let rival = |game: &Game| {
            let level = Level::numbered(encounter.level)?
                .without_network()
                .suited_to(game.position());
            Some(
                searched(
                    game,
                    level,
                    encounter.style,
                    encounter.seed.wrapping_add(game.moves().len() as u64),
                )?
                .answer(),
            )
        };
        let played = if seat == encounter.seat {
            player(&game)
        } else {
            rival(&game)
        };
        if played.is_none_or(|played| game.play(played).is_err()) {
            break;
        } else if encounter.rule.is_some_and(|rule| rule.is_broken(&game, encounter.seat)) {
            game.end(Ending::Resign(encounter.seat)).expect("the game goes on");
        }
    }
    game
}

/// A game that earns all three stars against the stage's own seed.
pub fn three_star_win(stage: &Stage) -> Option<Game> {
    let attempt = |seed: u64| {
        // Weaker levels, wider margins and habits give the variety that a feat may need.
        let level = Level {
            margin: [2, 20, 50, 110][seed as usize % 4],
            ..level([6, 6, 5, 4, 3][seed as usize % 5], 150_000)
        };
        let style = [None, Some(Style::Announcer), Some(Style::Trapper)][seed as usize % 3];
        play(&stage.encounter, |game| {
            let is_in_time = throughline_solo::feats::moves_of(game, stage.encounter.seat) < stage.par;
            searched(game, level, style, seed << 8 | game.moves().len() as u64)
                .filter(|_| is_in_time)
                .map(|search| search.answer())
        })
    };
    (0..MOST_TRIES).map(attempt).find(|game| stage.stars(game, false) == 3)
}

/// How many moves each win took, when a bot of this level plays `games` games, each against another seed.
pub fn wins_of_level(encounter: &Encounter, number: u8, games: u64) -> Vec<u32> {
    let game = |seed: u64| {
        play(
            &Encounter {
                seed: seed << 32,
                ..encounter.clone()
            },
            |game| {
                let level = Level::numbered(number)?.without_network().suited_to(game.position());
                Some(searched(game, level, None, seed << 8 | game.moves().len() as u64)?.answer())
            },
        )
    };
    let won = (0..games).map(game).filter(|game| {
        game.outcome()
            .is_some_and(|outcome| outcome.winner == Some(encounter.seat))
    });
    won.map(|game| throughline_solo::feats::moves_of(&game, encounter.seat))
        .collect()
}
