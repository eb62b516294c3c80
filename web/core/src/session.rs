//! A series of games under one set of options: all that must survive a reload.

use serde::{Deserialize, Serialize};
use throughline_progress::{Career, GameFact, Opponent, Verdict, game_xp};
use throughline_rules::clock::Pace;
use throughline_rules::{Game, Rng, Seat, Turn};
use throughline_solo::feats;
use throughline_solo::journey::RIVALS;

use crate::{MatchOptions, Now, SoloGame, SoloTerms};

const VERSION: u32 = 1;

throughline_progress::text_id! {
    /// Sixteen random hex digits, which also seed the first game.
    SessionId
}

impl SessionId {
    pub fn random(rng: &mut Rng) -> SessionId {
        format!("{:016x}", rng.next_u64()).into()
    }
}

/// One of the two people, pairs or bots in a series. They change seats from game to game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Party {
    Owner,
    Opponent,
}

/// What makes a game an online one. The server keeps it, so it is never saved here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remote {
    /// By party. For a watcher, seat 1 is the owner's.
    pub names: [String; 2],
    pub is_watching: bool,
    /// Whether no move can be made just now, whoever's turn it is.
    pub is_locked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    v: u32,
    pub id: SessionId,
    /// When it was last saved, always later than the time before; 0 if it never was.
    pub saved_at: u64,
    pub options: MatchOptions,
    /// The owner's wins, the opponent's wins and the draws, before the current game.
    earlier: [u32; 3],
    pub game: Game,
    /// Seeds the bot. A restart draws another, so that repeating a line does not repeat the answers.
    pub seed: u64,
    /// Both clocks after each move, the last of them as of the latest save. Empty without a clock.
    pub times: Vec<[u64; 2]>,
    pub undos: u32,
    #[serde(default)]
    pub hints: u32,
    /// Whether the game was played on from the analysis board.
    #[serde(default)]
    is_practice: bool,
    /// How many moves it had there. Undo, Restart and Rematch all keep them.
    #[serde(default)]
    pub given_plies: usize,
    #[serde(default, rename = "terms", skip_serializing_if = "Option::is_none")]
    pub solo_terms: Option<SoloTerms>,
    #[serde(skip)]
    pub remote: Option<Remote>,
}

impl Session {
    pub fn new(id: SessionId, options: MatchOptions) -> Session {
        let seed = u64::from_str_radix(&id, 16).unwrap_or_default();
        let owner = if options.owner_opens { Seat::One } else { Seat::Two };
        let game = options.new_game(owner, &mut Rng::new(seed));
        Session {
            v: VERSION,
            id,
            saved_at: 0,
            options,
            earlier: [0; 3],
            game,
            seed,
            times: Vec::new(),
            undos: 0,
            hints: 0,
            is_practice: false,
            given_plies: 0,
            solo_terms: None,
            remote: None,
        }
    }

    pub fn practice(id: SessionId, options: MatchOptions, game: Game) -> Session {
        Session {
            given_plies: game.moves().len(),
            game,
            is_practice: true,
            ..Session::new(id, options)
        }
    }

    pub fn solo(id: SessionId, options: MatchOptions, terms: SoloTerms) -> Session {
        Session {
            solo_terms: Some(terms),
            ..Session::new(id, options)
        }
    }

    pub fn online(game: Game, owner: Seat, pace: Option<Pace>, remote: Remote) -> Session {
        let mut options = MatchOptions::from_setup(game.setup().clone(), Opponent::Friend);
        options.owner_opens = owner == Seat::One;
        options.pace = pace;
        Session {
            game,
            remote: Some(remote),
            ..Session::new(SessionId::default(), options)
        }
    }

    /// Whether a bot or somebody elsewhere sits in this seat.
    pub fn is_played_by_other(&self, seat: Seat) -> bool {
        self.bot_in(seat).is_some() || self.remote.is_some() && self.party_in(seat) == Party::Opponent
    }

    pub fn allows(&self, term: fn(&SoloTerms) -> bool) -> bool {
        self.solo_terms.as_ref().is_none_or(term)
    }

    pub fn solo_game(&self) -> Option<&SoloGame> {
        Some(&self.solo_terms.as_ref()?.game)
    }

    pub fn bot_seed(&self) -> u64 {
        self.solo_terms
            .as_ref()
            .and_then(|terms| terms.bot_seed)
            .unwrap_or(self.seed)
    }

    /// The journey's rival, by its chapter from 0.
    pub fn rival(&self) -> Option<usize> {
        let SoloGame::Stage(stage) = self.solo_game()? else {
            return None;
        };
        RIVALS.iter().position(|rival| stage.starts_with(rival))
    }

    pub fn is_arcade(&self) -> bool {
        self.solo_terms.is_some() && self.rival().is_none()
    }

    /// The owner's starting marks, less the opponent's. The arcade puts its own straight on the board.
    fn head_start(&self) -> i8 {
        let marks = |party| self.game.setup().marks[self.seat_of(party).index()].len() as i8;
        if self.is_arcade() {
            marks(Party::Owner) - marks(Party::Opponent)
        } else {
            self.options.handicap()
        }
    }

    pub fn read(text: &str) -> Option<Session> {
        serde_json::from_str(text)
            .ok()
            .filter(|session: &Session| session.v == VERSION)
    }

    /// Begins the next game of the series, or the current one again if it is unfinished.
    pub fn begin_again(&mut self, rng: &mut Rng) {
        match &mut self.solo_terms {
            Some(terms) => terms.bot_seed = None,
            None => self.earlier = self.score(),
        }
        self.seed = rng.next_u64();
        self.game = match self.given_plies {
            0 => self.options.new_game(self.seat_of(Party::Owner), rng),
            plies => self.game.rewound(plies),
        };
        self.times = Vec::new();
        self.undos = 0;
        self.hints = 0;
    }

    /// How many games came before this one.
    pub fn round(&self) -> u32 {
        self.earlier.iter().fold(0, |sum, &games| sum.saturating_add(games))
    }

    /// The owner's wins, the opponent's wins and the draws.
    pub fn score(&self) -> [u32; 3] {
        let mut score = self.earlier;
        if let Some(outcome) = self.game.outcome() {
            let games = &mut score[outcome.winner.map_or(2, |seat| self.party_in(seat) as usize)];
            *games = games.saturating_add(1);
        }
        score
    }

    pub fn seat_of(&self, party: Party) -> Seat {
        // A position is practised from one side.
        let owner_opens = self.options.owner_opens == (self.given_plies > 0 || self.round().is_multiple_of(2));
        if owner_opens == (party == Party::Owner) {
            Seat::One
        } else {
            Seat::Two
        }
    }

    pub fn party_in(&self, seat: Seat) -> Party {
        if self.seat_of(Party::Owner) == seat {
            Party::Owner
        } else {
            Party::Opponent
        }
    }

    /// The level of the bot in this seat, if a bot sits there.
    pub fn bot_in(&self, seat: Seat) -> Option<u8> {
        match (self.options.opponent, self.party_in(seat)) {
            (Opponent::Bot(level), Party::Opponent) => Some(level),
            _ => None,
        }
    }

    /// Which person acts for a seat after `plies` moves: 0 or 1, or at a table their partners 2 and 3 every other turn.
    pub fn player_at(&self, seat: Seat, plies: usize) -> usize {
        let is_earlier_turn = |turn: &&Turn| turn.seat == seat && turn.is_over && turn.plies.end <= plies;
        let earlier_turns = self.game.turns().iter().filter(is_earlier_turn).count();
        let is_partners = self.options.opponent == Opponent::Table && earlier_turns % 2 == 1;
        self.party_in(seat) as usize + if is_partners { 2 } else { 0 }
    }

    /// An unfinished arcade game that can no longer count.
    pub fn is_left_behind(&self, career: &Career) -> bool {
        !self.is_over() && self.solo_game().is_some_and(|game| game.is_left_behind(career))
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn is_under_way(&self) -> bool {
        !self.is_over() && !self.game.moves().is_empty()
    }

    /// For the owner, once the game is over.
    pub fn verdict(&self) -> Option<Verdict> {
        let winner = self.game.outcome()?.winner;
        Some(winner.map_or(Verdict::Drawn, |seat| {
            if self.party_in(seat) == Party::Owner {
                Verdict::Won
            } else {
                Verdict::Lost
            }
        }))
    }

    /// What the achievements count of a win over a bot.
    pub fn feats(&self) -> Vec<String> {
        if self.is_practice
            || self.verdict() != Some(Verdict::Won)
            || !matches!(self.options.opponent, Opponent::Bot(_))
        {
            return Vec::new();
        }
        let odds = [
            (self.options.pace == Some(Pace::Blitz)).then_some("blitz"),
            (self.head_start() < 0).then_some("underdog"),
        ];
        feats::of_win(&self.game, self.seat_of(Party::Owner))
            .into_iter()
            .chain(odds.into_iter().flatten())
            .map(str::to_owned)
            .collect()
    }

    /// The id of the game's fact, so that recording it twice counts once.
    pub fn game_id(&self) -> String {
        format!("{:016x}", self.seed)
    }

    /// The fact that the game just finished, without its venue and feats.
    pub fn fact(&self, now: &Now) -> Option<GameFact> {
        self.game.outcome()?;
        let mut fact = GameFact {
            opponent: self.options.opponent,
            pace: self.options.pace,
            handicap: self.head_start(),
            undos: self.undos,
            hints: self.hints,
            is_practice: self.is_practice,
            ..Session::blank_fact(&self.game, self.seat_of(Party::Owner), now)
        };
        fact.xp = game_xp(&fact);
        Some(fact)
    }

    /// A finished game's fact, as if it had been between friends with nothing special about it.
    pub fn blank_fact(game: &Game, seat: Seat, now: &Now) -> GameFact {
        GameFact {
            v: GameFact::VERSION,
            at: now.wall,
            date: now.date.clone(),
            xp: 0,
            line: game.to_string(),
            opponent: Opponent::Friend,
            seat,
            winner: game.outcome().and_then(|outcome| outcome.winner),
            pace: None,
            handicap: 0,
            undos: 0,
            hints: 0,
            is_practice: false,
            venue: None,
            feats: Vec::new(),
            rival: None,
            rival_tag: None,
            friends: Vec::new(),
        }
    }
}
