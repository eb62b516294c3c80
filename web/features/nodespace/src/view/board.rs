//! The board of a contract in play.

use std::rc::Rc;

use throughline_core::ui::{Button, Meter, Pips, Stat, Tone};
use throughline_core::{Icon, Input, t, text};
use throughline_territory::career::SCOUTING_REPUTATION;
use throughline_territory::insight::{Assault, influence};
use throughline_territory::{Action, Game, Kind, Moment, Node, Nodes, Position, Side, Verb, training};

use super::{Block, EdgeView, GoalView, MapView, ViewContext, autopilot, button, fact, goal, log, out_of, panes};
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
    pub goal: GoalView,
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
        goal: goal::view(game),
        map: map(active, preview.as_ref()).into(),
        log: log::latest(active),
        turns: log::turns(game).into_iter().skip(1).take(LISTED_TURNS).collect(),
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

/// What would be cut off with a node, if it is the opponent's or is contested.
fn at_stake(game: &Game, node: Node) -> Nodes {
    let position = game.position();
    let is_target = position.owner(node) == Some(Side::Opponent) || position.contested.has(node);
    let assault = Assault::on(&game.contract.board, position, node).filter(|_| is_target && !game.is_over());
    assault.map_or(Nodes::NONE, |assault| assault.cuts)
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
    let forecast = active.opponent.forecast(game);
    let mut map = MapView::new(board, position)
        .marking(active.notes.flags, "flag")
        .marking(
            forecast.map_or(Nodes::NONE, |forecast| touched(&forecast.steps)),
            "forecast",
        )
        .marking(
            forecast.map_or(Nodes::NONE, |forecast| {
                touched(&forecast.fallbacks) - touched(&forecast.steps)
            }),
            "fallback",
        )
        .marking(at_stake(game, active.cursor), "stake")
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

/// The button that acts on a node, with its cost or the reason that it cannot.
pub(crate) fn act_button(active: &ActiveContract, node: Node) -> Button {
    let action = active.aimed(node);
    let verdict = active.check(active.aimed(node));
    let button = Button::new(labels::order(action), Input::from(BoardAction::Take(action))).enabled(verdict.is_ok());
    button.detail(verdict.map_or_else(|reason| reason, |cost| quote(&active.game, action, cost)))
}

/// An action's cost, with what follows from it: the rest of the price of a node, or what the opponent will have to pay.
fn quote(game: &Game, action: Action, cost: u8) -> String {
    let board = &game.contract.board;
    let mut after = *game.position();
    let Action::On(verb, node) = action else {
        return t!("ns-costs", cost = cost);
    };
    match (verb, Assault::on(board, &after, node)) {
        (
            Verb::Contest,
            Some(Assault {
                capture,
                braced: Some(braced),
                ..
            }),
        ) => {
            t!(
                "ns-costs-assault-braced",
                cost = cost,
                capture = capture,
                braced = braced
            )
        }
        (Verb::Contest, Some(Assault { capture, .. })) => t!("ns-costs-assault", cost = cost, capture = capture),
        (Verb::Fortify, _) if after.contested.has(node) && after.play(&game.contract, action).is_ok() => {
            t!(
                "ns-costs-brace",
                cost = cost,
                capture = after.cost(board, Verb::Capture, node),
                pool = after.next_pool(Side::Opponent)
            )
        }
        _ => t!("ns-costs", cost = cost),
    }
}

fn selection(cx: &ViewContext, active: &ActiveContract, preview: Option<&Moment>) -> ([String; 2], Vec<Button>) {
    let game = &active.game;
    let node = active.cursor;
    let cuts = at_stake(game, node).len();
    let stake =
        (cuts > 0 && game.position().owner(node) == Some(Side::Opponent)).then(|| t!("ns-cuts-off", count = cuts));
    // The line may be cut short, so what matters most comes first.
    let state = describe(&game.contract.board, game.position(), node);
    let name = text::dotted([node.to_string()].into_iter().chain(stake).chain([state]));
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
    if active.is_lost_cause() {
        all.push(button("ns-run-out", Icon::Last, Command::RunOut).enabled(active.is_players_turn()));
    }
    all.push(button("ns-tools", Icon::Tools, Command::Open(Pane::Tools)).chosen(pane == Some(Pane::Tools)));
    all.push(if active.is_scripted() {
        button("ns-doctrine", Icon::Hint, Command::Open(Pane::Doctrine)).chosen(pane == Some(Pane::Doctrine))
    } else {
        end.tone(if is_spent { Tone::Primary } else { Tone::Plain })
    });
    all
}
