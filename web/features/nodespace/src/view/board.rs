//! The board of a contract in play.

use std::rc::Rc;

use throughline_core::ui::{Button, Meter, Pips, Stat, Tone};
use throughline_core::{Icon, Input, t, text};
use throughline_territory::career::SCOUTING_REPUTATION;
use throughline_territory::insight::influence;
use throughline_territory::{
    Action, Game, Kind, Moment, Node, Nodes, Position, Reason, SIEGE_NODES, SPLIT_GROUPS, Side, Verb, training,
};

use super::{Block, EdgeView, MapView, ViewContext, autopilot, button, fact, out_of, panes, versus};
use crate::board::active::ActiveContract;
use crate::labels::{self, named, number};
use crate::view::map::describe;
use crate::{BoardAction, Command, Page, Pane, analyst};

const LISTED_TURNS: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub title: String,
    pub subtitle: String,
    pub turn: Stat,
    /// `player`, `opponent`, `won` or `lost`.
    pub state: &'static str,
    pub is_over: bool,
    /// Each side's name and actions.
    pub pools: [(String, Pips); 2],
    /// The player's share of the supplied nodes.
    pub balance: Meter,
    pub gauges: Vec<Stat>,
    pub map: Rc<MapView>,
    /// The latest actions, or the answer to a command. Each piece is spoken as it comes.
    pub log: Vec<String>,
    /// The turns before that, the latest first, for screens with room for them.
    pub turns: Vec<String>,
    /// In the guided contract, it takes the commentator's place.
    pub lesson: Option<String>,
    pub remark: String,
    /// What the doctrine in use has to say, and whether that is an error.
    pub doctrine: Option<(String, bool)>,
    /// The selected node's name, and what can be done there.
    pub selection: [String; 2],
    pub acts: Vec<Button>,
    pub controls: Vec<Button>,
    pub pane: Option<PaneView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PaneView {
    pub pane: Pane,
    pub title: String,
    pub close: Button,
    pub blocks: Vec<Block>,
}

pub(crate) fn view(cx: &ViewContext, active: &ActiveContract) -> BoardView {
    let game = &active.game;
    let standing = &cx.nodespace.archive.standing;
    let contract = &game.contract;
    let position = game.position();
    let [own, theirs] = Side::BOTH.map(|side| position.supplied(side).len());
    let pane = Pane::open_in(&cx.navigation);
    let preview = preview(active);
    let (selection, acts) = selection(cx, active, preview.as_ref());
    let notes = [
        game.origin.map(|_| t!("ns-practice")),
        active.recording.as_ref().map(|_| t!("ns-recording")),
    ];
    BoardView {
        title: labels::title(contract.offer.kind.word(), contract.offer.threat),
        subtitle: text::dotted(
            [named("opponent", contract.personality.word())]
                .into_iter()
                .chain(notes.into_iter().flatten()),
        ),
        turn: fact("ns-turn", out_of(position.turn, contract.limit)),
        is_over: game.is_over(),
        state: if game.is_over() {
            ["lost", "won"][usize::from(game.is_won())]
        } else {
            ["player", "opponent"][position.mover as usize]
        },
        pools: Side::BOTH.map(|side| pool(game, side)),
        balance: Meter {
            percent: 100 * own / (own + theirs),
            label: t!("ns-balance", own = own, other = theirs),
        },
        gauges: gauges(game),
        map: map(active, preview.as_ref()).into(),
        log: log(active),
        turns: turns(game),
        lesson: (contract.offer.kind == Kind::Training)
            .then(|| named("lesson", training::cue(game).map_or("done", |(lesson, _)| lesson))),
        remark: analyst::remark(game, standing).text,
        doctrine: autopilot::line(cx, active),
        selection,
        acts,
        controls: controls(active, pane, standing.peak >= SCOUTING_REPUTATION),
        pane: pane.map(|pane| panes::view(cx, active, pane)),
    }
}

fn pool(game: &Game, side: Side) -> (String, Pips) {
    let position = game.position();
    let is_moving = position.mover == side && !game.is_over();
    let spent: u8 = analyst::latest_turn(game)
        .iter()
        .filter(|moment| moment.side() == side)
        .map(Moment::cost)
        .sum();
    let next = position.next_pool(side) + u8::from(game.contract.has_head_start(side, position.turn + 1));
    let (filled, total) = if is_moving {
        (position.pool, position.pool + spent)
    } else {
        (0, next)
    };
    let label = if is_moving {
        t!("ns-pool-left", count = filled)
    } else {
        t!("ns-pool-next", count = total)
    };
    (
        t!(["ns-you", "ns-them"][side as usize]),
        Pips {
            icon: Icon::Step,
            filled: filled.into(),
            total: total.into(),
            label,
        },
    )
}

/// Progress toward the goal, and the bridges.
fn gauges(game: &Game) -> Vec<Stat> {
    let contract = &game.contract;
    let position = game.position();
    let board = &game.contract.board;
    let [own_groups, their_groups] = Side::BOTH.map(|side| position.group_count(board, side) as u32);
    let mut all = match contract.goal(Side::Player) {
        Some(Reason::Dominance) => {
            vec![fact(
                "ns-gauge-goal",
                out_of(position.supplied(Side::Player).len(), contract.dominance(Side::Player)),
            )]
        }
        Some(Reason::Siege) => {
            let (held, needed) = position.ring(board);
            let left = position.supplied(Side::Opponent).len();
            vec![
                fact("ns-gauge-enemy", t!("ns-at-most", count = left, most = SIEGE_NODES)),
                fact("ns-gauge-ring", out_of(held, needed)),
            ]
        }
        Some(_) => vec![
            fact("ns-gauge-their-groups", out_of(their_groups, SPLIT_GROUPS as u32)),
            fact("ns-gauge-own-groups", out_of(own_groups, SPLIT_GROUPS as u32)),
        ],
        None => Vec::new(),
    };
    match (contract.goal(Side::Player), position.streaks) {
        (None, _) => {}
        _ if position.turn < contract.from => all.push(fact("ns-gauge-checks", t!("ns-from", turn = contract.from))),
        _ if contract.checks == 1 => {}
        (_, [_, theirs]) if theirs > 0 => all.push(fact("ns-gauge-they-hold", out_of(theirs, contract.checks))),
        (_, [own, _]) => all.push(fact("ns-gauge-held", out_of(own, contract.checks))),
    }
    all.extend(contract.scored_from().map(|from| {
        fact(
            "ns-gauge-score",
            if position.turn < from {
                t!("ns-from", turn = from)
            } else {
                versus(position.scores[0], position.scores[1])
            },
        )
    }));
    let [own, theirs] = Side::BOTH.map(|side| position.bridges(board, side).len());
    all.push(fact("ns-bridges", versus(own, theirs)));
    all
}

/// What acting on the selected node would do, while that is being shown.
fn preview(active: &ActiveContract) -> Option<Moment> {
    let action = active.aimed(active.cursor);
    let before = *active.game.position();
    let mut after = before;
    let is_wanted = (active.tools.is_previewing || active.is_held(Command::Commit)) && active.is_players_turn();
    (is_wanted && after.play(&active.game.contract, action).is_ok()).then_some(Moment { action, before, after })
}

fn touched(actions: &[Action]) -> Nodes {
    actions.iter().filter_map(|action| action.node()).collect()
}

fn map(active: &ActiveContract, preview: Option<&Moment>) -> MapView {
    let game = &active.game;
    let tools = &active.tools;
    let board = &active.game.contract.board;
    let position: &Position = preview.map_or(game.position(), |moment| &moment.after);
    let cued = training::cue(game)
        .filter(|_| active.is_players_turn())
        .map_or(Nodes::NONE, |(_, actions)| touched(&actions[..1]));
    let latest = analyst::latest_turn(game)
        .into_iter()
        .filter(|moment| moment.side() == Side::Opponent);
    let mut map = MapView::new(board, position)
        .marking(active.notes.flags, "flag")
        .marking(
            active
                .opponent
                .forecast(game)
                .map_or(Nodes::NONE, |forecast| touched(&forecast.steps)),
            "forecast",
        )
        .marking(
            cued | active
                .autopilot
                .ranks(game)
                .first()
                .map_or(Nodes::NONE, |&(best, _)| touched(&[best])),
            "cue",
        )
        .marking(latest.filter_map(|moment| moment.action.node()).collect(), "latest")
        .marking(
            tools.group | tools.asking.map_or(Nodes::NONE, |(_, first)| active.region(first)),
            "halo",
        )
        .marking(
            preview.map_or(Nodes::NONE, |moment| moment.severed() | active.cursor),
            "halo",
        );
    map.edges.extend(tools.path.windows(2).map(|pair| EdgeView {
        ends: [board.point(pair[0]), board.point(pair[1])],
        look: "path",
    }));
    map.cursor = Some(active.cursor);
    for view in &mut map.nodes {
        let node = view.node;
        let action = active.aimed(view.node);
        let cost = active.check(action).ok();
        let pull =
            (tools.shows_influence || active.is_held(Command::Inspect)).then(|| influence(board, position, node));
        let heat = autopilot::heat(active, node).filter(|_| pull.is_none());
        view.pull = pull.or(heat);
        let price = cost
            .filter(|_| action.verb() != Some(Verb::Fortify) && preview.is_none())
            .map(number);
        view.badge = view.pull.map(|pull| signed(pull / 10)).or(price);
        let extras = [
            active.notes.flags.has(node).then(|| t!("ns-is-flagged")),
            pull.map(|pull| t!("ns-is-pulled", pull = signed(pull / 10))),
            heat.map(|heat| t!("ns-is-heated", heat = signed(heat / 10))),
            cost.map(|cost| text::dotted([labels::order(action), t!("ns-costs", cost = cost)])),
        ];
        view.label = text::dotted(
            [node.to_string(), describe(board, position, node)]
                .into_iter()
                .chain(extras.into_iter().flatten()),
        );
    }
    map
}

pub(crate) fn signed(value: i32) -> String {
    let sign = if value > 0 {
        "+"
    } else if value < 0 {
        "−"
    } else {
        ""
    };
    format!("\u{2066}{sign}{}\u{2069}", number(value.abs()))
}

fn turns(game: &Game) -> Vec<String> {
    let moments = Vec::from_iter(game.moments());
    let report = |turn: &[Moment]| {
        let shown = turn
            .iter()
            .filter(|moment| moment.action != Action::Wait || turn.len() == 1);
        let who = t!(["ns-log-you", "ns-log-them"][turn[0].side() as usize]);
        format!(
            "{} · {who} {}",
            number(turn[0].before.turn),
            labels::listed(shown.map(labels::report))
        )
    };
    moments
        .chunk_by(|one, next| one.side() == next.side())
        .rev()
        .skip(1)
        .take(LISTED_TURNS)
        .map(report)
        .collect()
}

fn log(active: &ActiveContract) -> Vec<String> {
    let game = &active.game;
    let turn = analyst::latest_turn(&active.game);
    if let Some(message) = active.message.clone().or_else(|| labels::ending(game)) {
        return vec![message];
    }
    if let Some(forecast) = active
        .opponent
        .forecast(game)
        .filter(|_| game.actions().last() == Some(&Action::Scout))
    {
        return vec![t!(
            "ns-forecast",
            steps = labels::orders(&forecast.steps),
            next = labels::orders(&forecast.fallbacks)
        )];
    }
    let side = turn.first().map_or(game.position().mover, Moment::side);
    let shown = turn
        .iter()
        .filter(|moment| moment.action != Action::Wait || turn.len() == 1);
    let reports = shown
        .enumerate()
        .map(|(index, moment)| if index == 0 { String::new() } else { t!("list-separator") } + &labels::report(moment));
    let head = match (side, turn.is_empty()) {
        (Side::Player, true) if active.is_scripted() => t!("ns-refused-scripted"),
        (Side::Player, true) => t!("ns-log-begin"),
        _ => t!(["ns-log-you", "ns-log-them"][side as usize]) + " ",
    };
    let has_passed = side == Side::Opponent && active.is_players_turn();
    let contract = &game.contract;
    let position = game.position();
    let is_early = position.turn < contract.from && position.meets_goal(contract, Side::Player);
    let prompt = if is_early {
        t!("ns-log-early", turn = contract.from)
    } else {
        t!("ns-log-turn", turn = position.turn)
    };
    let breach = position
        .breached
        .map(|node| t!("ns-log-breach", node = node.to_string()));
    let close = breach.unwrap_or(prompt);
    [head]
        .into_iter()
        .chain(reports)
        .chain(has_passed.then(|| format!(". {close}")))
        .collect()
}

/// The button that acts on a node, with its cost or the reason that it cannot.
pub(crate) fn act_button(active: &ActiveContract, node: Node) -> Button {
    let action = active.aimed(node);
    let verdict = active.check(active.aimed(node));
    let button = Button::new(labels::order(action), Input::from(BoardAction::Take(action))).enabled(verdict.is_ok());
    button.detail(verdict.map_or_else(|reason| reason, |cost| t!("ns-costs", cost = cost)))
}

fn selection(cx: &ViewContext, active: &ActiveContract, preview: Option<&Moment>) -> ([String; 2], Vec<Button>) {
    let game = &active.game;
    let node = active.cursor;
    let name = text::dotted([node.to_string(), describe(&game.contract.board, game.position(), node)]);
    if game.is_over() {
        let goes_on = cx
            .nodespace
            .archive
            .open_chains(&cx.store.career)
            .iter()
            .any(|chain| chain.id() == game.id);
        let (id, page) = if goes_on {
            ("ns-swap", Page::Chain)
        } else {
            ("ns-debrief", Page::Debrief)
        };
        let debrief = Button::new(t!(id), Input::from(page.of(game.id))).tone(Tone::Primary);
        return (
            [
                t!(if game.is_won() { "ns-victory" } else { "ns-defeat" }),
                String::new(),
            ],
            vec![debrief],
        );
    }
    if active.opponent.has_failed {
        let retry = Button::new(t!("action-retry"), Input::from(BoardAction::AskAgain)).tone(Tone::Primary);
        return ([t!("ns-silent"), t!("ns-silent-text")], vec![retry]);
    }
    if let Some((_, first)) = active.tools.asking {
        let choose =
            Button::new(t!("ns-choose", node = node.to_string()), Input::from(Command::Commit)).tone(Tone::Primary);
        return ([name, t!("ns-choose-second", node = first.to_string())], vec![choose]);
    }
    if let Some(piloted) = autopilot::selection(cx, active) {
        return piloted;
    }
    let mut act = act_button(active, node).tone(Tone::Primary);
    let detail = match (act.detail.take(), preview) {
        (_, Some(moment)) if !moment.severed().is_empty() => {
            t!("ns-preview-cuts", nodes = labels::nodes(moment.severed().iter()))
        }
        (_, Some(moment)) => {
            t!(
                "ns-preview-leaves",
                count = moment.after.pool,
                supplied = moment.after.supplied(Side::Player).len()
            )
        }
        (detail, None) => detail.unwrap_or_default(),
    };
    let toggle = button("ns-preview", Icon::Eye, Command::Preview)
        .chosen(active.tools.is_previewing)
        .enabled(act.input.is_some());
    ([name, detail], vec![toggle, act])
}

fn controls(active: &ActiveContract, pane: Option<Pane>, can_scout: bool) -> Vec<Button> {
    let game = &active.game;
    let position = active.game.position();
    let is_cued = training::cue(game).is_some_and(|(_, actions)| actions[0] == Action::Wait);
    let is_spent = active.is_players_turn() && (is_cued || position.choices(&game.contract.board).next().is_none());
    let end = button("ns-end-turn", Icon::EndTurn, Command::EndTurn).enabled(active.is_players_turn());
    let mut all = vec![
        button("ns-undo", Icon::Undo, Command::Undo).enabled(game.can_take_back()),
        button("ns-inspect", Icon::Review, Command::Inspect).chosen(matches!(pane, Some(Pane::Node | Pane::Group))),
    ];
    if can_scout && !active.is_scripted() {
        all.push(button("ns-scout", Icon::Scout, Command::Scout).enabled(active.is_players_turn()));
    }
    all.push(button("ns-tools", Icon::Tools, Command::Open(Pane::Tools)).chosen(pane == Some(Pane::Tools)));
    all.push(if active.is_scripted() {
        button("ns-doctrine", Icon::Hint, Command::Open(Pane::Doctrine)).chosen(pane == Some(Pane::Doctrine))
    } else {
        end.tone(if is_spent { Tone::Primary } else { Tone::Plain })
    });
    all
}
