//! The commentator. What it says depends only on the game and the career, so a reload does not change it.
//!
//! Its grammar is a catalog. Each line of a message is a production: a weight, and then words in which `<name>` stands for
//! a production of the message `say-name`.

use throughline_core::text::{self, FluentArgs};
use throughline_progress::hash;
use throughline_rules::Rng;
use throughline_territory::board::Compass;
use throughline_territory::career::Standing;
use throughline_territory::{Action, Board, Game, Kind, Moment, Node, Personality, Side, Verb};

/// How deep pools may nest, so that a faulty grammar cannot loop.
const DEPTH: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Observing,
    Annotating,
    Reflecting,
    Drifting,
    Silence,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub mode: Mode,
    /// The message that it was drawn from, without its `say-`.
    pub topic: &'static str,
    pub text: String,
}

struct Speaker {
    rng: Rng,
    facts: FluentArgs<'static>,
}

impl Speaker {
    fn new(game: &Game, occasion: usize) -> Speaker {
        let seed = hash(format!("{} {} {occasion}", game.contract.offer.seed, game.id).as_bytes());
        Speaker {
            rng: Rng::new(seed),
            facts: FluentArgs::new(),
        }
    }

    fn say(mut self, mode: Mode, topic: &'static str) -> Remark {
        Remark {
            mode,
            topic,
            text: if mode == Mode::Silence {
                String::new()
            } else {
                self.expand(topic, DEPTH)
            },
        }
    }

    fn about(mut self, node: Node) -> Speaker {
        self.facts.set("node", node.to_string());
        self
    }

    fn expand(&mut self, name: &str, depth: u8) -> String {
        let message = text::message(&format!("say-{name}"), Some(&self.facts));
        let weighed = message.lines().filter_map(|line| line.trim().split_once(' '));
        let hat =
            Vec::from_iter(weighed.flat_map(|(weight, words)| vec![words; weight.parse::<u8>().unwrap_or(1).into()]));
        let mut pieces = self.rng.pick(&hat).copied().unwrap_or_default().split('<');
        let mut said = pieces.next().unwrap_or_default().to_owned();
        for (pool, rest) in pieces.filter_map(|piece| piece.split_once('>')).filter(|_| depth > 0) {
            said = said + &self.expand(pool, depth - 1) + rest;
        }
        said
    }

    /// Something that did happen, in a contract accepted before this one.
    fn recall(mut self, game: &Game, standing: &Standing) -> Remark {
        let is_known = |kind: &str, opponent: &str| {
            Kind::from_word(kind).is_some() && Personality::ALL.iter().any(|own| own.word() == opponent)
        };
        let earlier = Vec::from_iter(
            standing
                .played()
                .filter(|past| past.id < game.id && is_known(&past.kind, &past.opponent)),
        );
        let Some(past) = self.rng.pick(&earlier) else {
            return self.say(Mode::Drifting, "drift");
        };
        self.facts.set("turn", past.turns);
        self.facts.set("threat", past.threat);
        let topic = match (past.opponent == game.contract.personality.word(), past.is_won()) {
            (true, true) => "recall-beat-it",
            (true, false) => "recall-lost-to-it",
            (false, true) if past.is_unbroken => "recall-unbroken",
            (false, true) => "recall-won",
            (false, false) => "recall-lost",
        };
        self.say(Mode::Reflecting, topic)
    }
}

/// The way that the mover went to reach a node, from its own nodes beside it. `None` if it came from all sides.
pub fn heading(board: &Board, moment: &Moment) -> Option<Compass> {
    let node = moment.action.node()?;
    let steps = (board.neighbours(node) & moment.before.sources())
        .iter()
        .map(|source| board.step(source, node));
    let (x, y) = steps.fold((0, 0), |(x, y), (across, down)| (x + across, y + down));
    (x.abs() + y.abs() > 20).then(|| Compass::of((x, y)))
}

/// The moments of the turn that is under way or, until the player acts, of the opponent's last.
pub(crate) fn latest_turn(game: &Game) -> Vec<Moment> {
    let mut moments = Vec::from_iter(game.moments());
    let side = if game.position().mover == Side::Opponent {
        Some(Side::Opponent)
    } else {
        moments.last().map(Moment::side)
    };
    moments.split_off(
        moments
            .iter()
            .rposition(|moment| Some(moment.side()) != side)
            .map_or(0, |index| index + 1),
    )
}

pub fn remark(game: &Game, standing: &Standing) -> Remark {
    let contract = &game.contract;
    let position = game.position();
    let turn = latest_turn(game);
    // It keeps to one line for as long as the turn brings nothing new.
    let start = game.actions().len() - turn.len();
    let mut speaker = Speaker::new(game, start);
    if game.is_over() {
        return speaker.say(Mode::Reflecting, if game.is_won() { "won" } else { "lost" });
    }
    let last = |is_wanted: fn(&Moment) -> bool| {
        turn.iter()
            .rfind(|moment| is_wanted(moment))
            .and_then(|one| Some((one, one.action.node()?)))
    };
    if let Some((moment, node)) = last(|moment| moment.action.verb() == Some(Verb::Capture)) {
        let topics = if moment.severed().is_empty() {
            ["capture", "loss"]
        } else {
            ["their-bridge", "our-bridge"]
        };
        return Speaker::new(game, start + node.index())
            .about(node)
            .say(Mode::Annotating, topics[moment.side() as usize]);
    }
    let side = turn.first().map_or(position.mover, Moment::side);
    let round = turn.first().map_or(position.turn, |first| first.before.turn);
    if side == Side::Opponent && contract.phase(round) != contract.phase(round - 1) {
        return speaker.say(Mode::Reflecting, "shift");
    }
    let push = last(|moment| moment.is(Side::Opponent, Verb::Contest))
        .or(last(|moment| moment.is(Side::Opponent, Verb::Claim)));
    if let Some((way, node)) = push.and_then(|(moment, node)| Some((heading(&contract.board, moment)?, node))) {
        speaker
            .facts
            .set("way", text::message(&format!("say-way-{}", way.word()), None));
        return speaker.about(node).say(Mode::Observing, "push");
    }
    let [own, theirs] = Side::BOTH.map(|side| position.supplied(side).len());
    let latest = turn.iter().rev().find_map(|moment| {
        if let Action::On(verb, node) = moment.action {
            Some((verb, node))
        } else {
            None
        }
    });
    match (speaker.rng.below(10), latest) {
        _ if game.actions().is_empty() => speaker.say(Mode::Observing, "opening"),
        _ if turn.is_empty() => speaker.say(Mode::Silence, ""),
        (0..=2, Some((Verb::Contest, node))) if side == Side::Player => {
            speaker.about(node).say(Mode::Annotating, "contest")
        }
        (0..=2, Some((Verb::Fortify, node))) => speaker.about(node).say(Mode::Annotating, "fortify"),
        (0..=4, _) if own > theirs + 1 => speaker.say(Mode::Observing, "ahead"),
        (0..=4, _) if theirs > own + 1 => speaker.say(Mode::Observing, "behind"),
        (0..=4, _) => speaker.say(Mode::Observing, "level"),
        (5, _) => speaker.recall(game, standing),
        (6, _) => speaker.say(Mode::Drifting, "drift"),
        _ => speaker.say(Mode::Silence, ""),
    }
}

/// For a finished game: what the opponent was, and a memory.
pub fn debrief(game: &Game, standing: &Standing) -> impl Iterator<Item = Remark> {
    let verdict = Speaker::new(game, usize::from(u16::MAX)).say(Mode::Reflecting, game.contract.personality.word());
    let memory = Speaker::new(game, usize::from(u16::MAX) - 1).recall(game, standing);
    [verdict, memory]
        .into_iter()
        .filter(|remark| remark.mode == Mode::Reflecting)
}
