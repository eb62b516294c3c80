//! Six rivals, each with a chapter of seven stages.

use throughline_progress::{Career, hash};
use throughline_rules::clock::Pace;
use throughline_rules::{Game, Seat, Style};

use crate::{Encounter, Rule, feats};

/// In rising order: each plays at the next level, and in the next style.
pub const RIVALS: [&str; 6] = ["pip", "mo", "sage", "bruno", "vex", "nyx"];
pub const STAGES_PER_CHAPTER: usize = 7;

/// What the third star asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// Within this many moves.
    Fast(u32),
    Fork,
    /// No hint and no undo.
    Unaided,
    Untouched,
    /// At least this many pairs.
    Captures(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub id: String,
    /// Both from 0.
    pub chapter: usize,
    pub place: usize,
    pub encounter: Encounter,
    /// The second star is for a win within this many moves.
    pub par: u32,
    pub feat: Feat,
}

impl Stage {
    fn read((index, line): (usize, &str)) -> Option<Stage> {
        let mut words = line.split_whitespace();
        let chapter = index / STAGES_PER_CHAPTER;
        let id = words.next()?;
        let setup = words.next()?.parse::<Game>().ok()?.setup().clone();
        let encounter = Encounter::new(setup, chapter as u8 + 1, hash(id.as_bytes()));
        let mut encounter = Encounter {
            style: Some(*Style::ALL.get(chapter)?),
            allows_hints: true,
            allows_undo: true,
            ..encounter
        };
        let (mut par, mut feat) = (None, None);
        for word in words {
            let (name, number) = word
                .split_once('=')
                .map_or((word, None), |(name, number)| (name, number.parse().ok()));
            match name {
                "par" => par = number,
                "second" => encounter.seat = Seat::Two,
                "blitz" => encounter.pace = Some(Pace::Blitz),
                "race" => encounter.rule = Some(Rule::Race(number?)),
                "strikes" => encounter.rule = Some(Rule::Strikes(number?)),
                "fast" => feat = Some(Feat::Fast(number?)),
                "captures" => feat = Some(Feat::Captures(number?)),
                "fork" => feat = Some(Feat::Fork),
                "unaided" => feat = Some(Feat::Unaided),
                "untouched" => feat = Some(Feat::Untouched),
                _ => return None,
            }
        }
        Some(Stage {
            id: id.to_owned(),
            chapter,
            place: index % STAGES_PER_CHAPTER,
            encounter,
            par: par?,
            feat: feat?,
        })
    }

    pub fn rival(&self) -> &'static str {
        RIVALS[self.chapter]
    }

    pub fn is_boss(&self) -> bool {
        self.place + 1 == STAGES_PER_CHAPTER
    }

    /// Whether a finished game was won, within par, and with the feat.
    pub fn goals_met(&self, game: &Game, was_aided: bool) -> [bool; 3] {
        let seat = self.encounter.seat;
        let moves = feats::moves_of(game, self.encounter.seat);
        let has_won = game.outcome().is_some_and(|outcome| outcome.winner == Some(seat));
        let has_feat = || match self.feat {
            Feat::Fast(most) => moves <= most,
            Feat::Fork => feats::has_forked(game, seat),
            Feat::Unaided => !was_aided,
            Feat::Untouched => feats::threats_against(game, seat) == 0,
            Feat::Captures(pairs) => feats::pairs_taken(game, seat) >= pairs,
        };
        [has_won, has_won && moves <= self.par, has_won && has_feat()]
    }

    /// A star for each goal met in one game.
    pub fn stars(&self, game: &Game, was_aided: bool) -> u32 {
        self.goals_met(game, was_aided).into_iter().map(u32::from).sum()
    }
}

#[derive(Clone, Debug)]
pub struct Journey(pub Vec<Stage>);

impl Journey {
    pub fn read(text: &str) -> Option<Journey> {
        let stages: Vec<Stage> = crate::records(text)
            .enumerate()
            .map(Stage::read)
            .collect::<Option<_>>()?;
        let is_whole = stages.len() == RIVALS.len() * STAGES_PER_CHAPTER;
        (is_whole
            && stages
                .iter()
                .all(|stage| stage.id == stage_id(stage.chapter, stage.place)))
        .then_some(Journey(stages))
    }

    pub fn stage(&self, id: &str) -> Option<&Stage> {
        self.0.iter().find(|stage| stage.id == id)
    }

    pub fn chapters(&self) -> impl Iterator<Item = &[Stage]> {
        self.0.chunks(STAGES_PER_CHAPTER)
    }

    pub fn is_open(&self, stage: &Stage, career: &Career) -> bool {
        is_open(stage.chapter, stage.place, career)
    }

    pub fn next(&self, career: &Career) -> Option<&Stage> {
        let (chapter, place) = next_stage(career)?;
        self.0.get(chapter * STAGES_PER_CHAPTER + place)
    }
}

/// Both numbers are from 0. Ids follow places, so progress can be read without the journey's file.
pub fn stage_id(chapter: usize, place: usize) -> String {
    format!("{}-{}", RIVALS[chapter], place + 1)
}

pub fn is_cleared(chapter: usize, place: usize, career: &Career) -> bool {
    career.stars(&stage_id(chapter, place)) > 0
}

/// A chapter opens when the boss before it falls. Within it, one stage may be left for later.
fn is_open(chapter: usize, place: usize, career: &Career) -> bool {
    let cleared = (0..place)
        .filter(|&earlier| is_cleared(chapter, earlier, career))
        .count();
    (chapter == 0 || is_cleared(chapter - 1, STAGES_PER_CHAPTER - 1, career)) && cleared + 1 >= place
}

/// The chapter and the place to play now: the first that is open and not cleared, in the latest chapter that has one.
pub fn next_stage(career: &Career) -> Option<(usize, usize)> {
    (0..RIVALS.len()).rev().find_map(|chapter| {
        let is_waiting = |&place: &usize| is_open(chapter, place, career) && !is_cleared(chapter, place, career);
        Some((chapter, (0..STAGES_PER_CHAPTER).find(is_waiting)?))
    })
}
