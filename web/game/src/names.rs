//! What things are called.

use throughline_board::{Look, mark_name, place_name};
use throughline_core::preferences::{PLAIN, default_name, player_name};
use throughline_core::{Session, named_boards, t, text};
use throughline_progress::{GameFact, GameSource, Opponent, PlayerTag, Profile};
use throughline_protocol::live::short_tag;
use throughline_rules::notation::parse_move;
use throughline_rules::{Family, Game, Goal, Move, Opening, Seat, Setup, Shape};
use throughline_solo::journey::RIVALS;
use throughline_solo::rewards::Achievement;

/// Stands before the name that a guest chose, where a finished game stores it. No name can hold it.
pub const GUEST_MARK: char = '~';

pub fn mode_name(setup: &Setup) -> String {
    let name = t!(&format!("mode-{}", setup.mode.key));
    let differs = |options: &[&str]| setup.options().any(|(option, _)| options.contains(&option));
    let is_resized = differs(&["size"]);
    if differs(&["run", "exact", "bombs", "walls"]) || (is_resized && !named_boards(setup.mode).contains(&setup.shape))
    {
        t!("custom-name", mode = name)
    } else if is_resized {
        t!("board-name", mode = name, board = board_name(setup.shape))
    } else {
        name
    }
}

/// As in "8×7".
pub fn board_name(shape: Shape) -> String {
    t!("measure-board", width = shape.width, height = shape.height)
}

pub fn opening_name(opening: Opening) -> String {
    t!(&format!("opening-{}", opening.word()))
}

pub fn opening_rule(opening: Opening) -> String {
    t!(&format!("opening-{}-rule", opening.word()))
}

/// The board and the run, as in "9×9 · 5 in a row".
pub fn measurements(setup: &Setup) -> String {
    let shape = setup.shape;
    let id = if shape.layers > 1 {
        "measure-cube"
    } else {
        "measure-flat"
    };
    t!(
        id,
        width = shape.width,
        height = shape.height,
        layers = shape.layers,
        run = setup.run
    )
}

pub fn level_name(level: u8) -> String {
    t!(&format!("level-{}", level.clamp(1, 6)))
}

pub fn rival_name(session: &Session) -> Option<String> {
    session.rival().map(|chapter| t!(&format!("rival-{}", RIVALS[chapter])))
}

pub fn opponent_name(opponent: Opponent) -> String {
    match opponent {
        Opponent::Bot(level) => t!("versus-bot", level = level_name(level)),
        Opponent::Friend => t!("versus-friend"),
        Opponent::Table => t!("versus-table"),
    }
}

pub fn role_name(setup: &Setup, seat: Seat) -> Option<String> {
    (setup.mode.goal == Goal::OrderAndChaos).then(|| t!(if seat == Seat::One { "role-order" } else { "role-chaos" }))
}

/// A seat by its role or its mark, where it has one.
pub fn side_name(game: &Game, seat: Seat) -> String {
    let mark = || mark_name(Look::of(game.setup()), game.position().side_of(seat));
    let by_mark = || (game.position().family() != Family::EitherMark).then(mark);
    role_name(game.setup(), seat)
        .or_else(by_mark)
        .unwrap_or_else(|| Subject::seat(seat).name)
}

/// A move's word, spelt out where the bare word would not read as a move in a sentence.
pub fn move_name(setup: &Setup, word: &str) -> String {
    let place = |cell| place_name(Look::of(setup), setup.shape, cell);
    match parse_move(setup.shape, word) {
        Ok(Move::Drop(column)) => t!("move-column", column = column + 1),
        Ok(Move::PlaceAs(cell, mark)) => {
            t!(
                "move-with-mark",
                mark = mark_name(Look::of(setup), mark),
                cell = place(cell)
            )
        }
        Ok(Move::Bomb(cell)) => t!("move-with-mark", mark = t!("tool-bomb"), cell = place(cell)),
        Ok(Move::Wall(cell)) => t!("move-with-mark", mark = t!("tool-wall"), cell = place(cell)),
        Ok(Move::Place(cell) | Move::Measure(cell) | Move::Offer(cell) | Move::Pick(cell)) => place(cell),
        Ok(Move::Pop(column)) => t!("move-pop", column = column + 1),
        Ok(Move::Claim) => t!("tool-claim"),
        Ok(Move::Take(mark)) => t!("tool-take", mark = mark_name(Look::of(setup), mark)),
        Ok(Move::Count(count)) => t!("move-count", count = count),
        _ => word.to_owned(),
    }
}

/// Somebody who can be the subject of a sentence.
pub struct Subject {
    pub name: String,
    /// `you`, `pair` or `other`: the catalog picks the sentence's form by it.
    pub person: &'static str,
}

impl Subject {
    /// Whoever made or will make the move after `plies` moves in this seat.
    pub fn mover(session: &Session, profile: &Profile, seat: Seat, plies: usize) -> Subject {
        if let Some(remote) = &session.remote {
            let person = if remote.is_watching || session.is_played_by_other(seat) {
                "other"
            } else {
                "you"
            };
            return Subject {
                name: text::isolated(&remote.names[session.party_in(seat) as usize]),
                person,
            };
        }
        let name = || text::isolated(&player_name(profile, session.player_at(seat, plies)));
        match (session.bot_in(seat), session.options.opponent) {
            (Some(level), _) => {
                let name = rival_name(session).unwrap_or_else(|| opponent_name(Opponent::Bot(level)));
                Subject { name, person: "other" }
            }
            (None, Opponent::Bot(_)) => Subject {
                name: name(),
                person: "you",
            },
            (None, _) => Subject {
                name: name(),
                person: "other",
            },
        }
    }

    /// Everybody in this seat.
    pub fn side(session: &Session, profile: &Profile, seat: Seat) -> Subject {
        if session.options.opponent != Opponent::Table {
            return Subject::mover(session, profile, seat, 0);
        }
        let [first, second] =
            [0, 2].map(|partner| text::isolated(&player_name(profile, session.party_in(seat) as usize + partner)));
        Subject {
            name: t!("player-pair", first = first, second = second),
            person: "pair",
        }
    }

    /// A seat in a game whose players are not known.
    pub fn seat(seat: Seat) -> Subject {
        Subject {
            name: t!(if seat == Seat::One { "seat-first" } else { "seat-second" }),
            person: "other",
        }
    }

    /// The same, by its role or its mark where it has one.
    pub fn side_in(game: &Game, seat: Seat) -> Subject {
        Subject {
            name: side_name(game, seat),
            person: "other",
        }
    }

    pub fn says(&self, id: &str) -> String {
        t!(id, name = &self.name, person = self.person)
    }
}

pub fn achievement_name(achievement: &Achievement) -> String {
    t!(&format!("achievement-{}", achievement.id))
}

/// An item of the collection.
pub fn item_name(kind: &str, name: &str) -> String {
    if name == PLAIN {
        t!("item-plain")
    } else {
        t!(&format!("{kind}-{name}"))
    }
}

/// Each rival plays at a level of their own.
fn journey_rival(fact: &GameFact) -> Option<&'static str> {
    let (Opponent::Bot(level), Some(GameSource::Journey)) = (fact.opponent, fact.venue) else {
        return None;
    };
    RIVALS.get(usize::from(level).checked_sub(1)?).copied()
}

/// Who played a finished game: the owner's side, and then the other. `deleted` has the tags of players who have deleted their
/// accounts.
pub fn sides(fact: &GameFact, profile: &Profile, deleted: &[PlayerTag]) -> [String; 2] {
    let at_device = |player: usize| match player.checked_sub(1).map(|friend| fact.friends.get(friend)) {
        None => player_name(profile, player),
        Some(name) => name
            .filter(|name| !name.is_empty())
            .cloned()
            .unwrap_or_else(|| default_name(player)),
    };
    let other = match (&fact.rival, fact.opponent) {
        (Some(_), _) if fact.rival_tag.as_ref().is_some_and(|tag| deleted.contains(tag)) => t!("former-player"),
        (Some(name), _) if name.is_empty() => t!(
            "live-guest",
            tag = short_tag(fact.rival_tag.as_deref().unwrap_or_default())
        ),
        (Some(name), _) if let Some(nickname) = name.strip_prefix(GUEST_MARK) => {
            t!("live-nickname", name = text::isolated(nickname))
        }
        (Some(name), _) => name.clone(),
        _ if let Some(rival) = journey_rival(fact) => t!(&format!("rival-{rival}")),
        (_, Opponent::Bot(_)) => opponent_name(fact.opponent),
        (_, Opponent::Friend) => at_device(1),
        (_, Opponent::Table) => {
            return [0, 1].map(|side| t!("player-pair", first = at_device(side), second = at_device(side + 2)));
        }
    };
    [at_device(0), other]
}
