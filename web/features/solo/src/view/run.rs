//! A run: where it stands, the choice at hand, and its map.

use throughline_core::ui::{Block, Button, Tile, Tone};
use throughline_core::{Context, Icon, Input, SoloGame, t, text};
use throughline_game::view::matchup;
use throughline_solo::arcade::{FLOORS, LANES, Node, Phase, Relic, Room, Run};

use super::{hearts, icon_tile};
use crate::view::arcade::picture;
use crate::{Action, SoloSheet};

/// Places are in percent of the map, from its top left.
#[derive(Clone, Debug, PartialEq)]
pub struct MapView {
    pub label: String,
    pub rooms: Vec<RoomView>,
    /// Each path's ends, and whether it was taken.
    pub paths: Vec<([[usize; 2]; 2], bool)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoomView {
    pub at: [usize; 2],
    pub kind: &'static str,
    pub icon: Icon,
    pub label: String,
    /// `entered`, `open`, `ahead` or `passed`.
    pub state: &'static str,
    pub input: Option<Input>,
}

fn room_icon(room: Room) -> Icon {
    [Icon::Fight, Icon::Elite, Icon::Rest, Icon::Gem, Icon::Crown][room as usize]
}

fn relic_tile(relic: Relic) -> Tile {
    use throughline_core::Icon::*;
    let icons = [
        Bomb, Wall, Climb, Sprout, Resign, Hint, Hourglass, Moon, Heart, Shield, Draw, Kettle, Compass, Trophy,
    ];
    icon_tile(
        icons[relic as usize],
        t!(&format!("relic-{}", relic.word())),
        t!(&format!("relic-{}-text", relic.word())),
    )
}

fn choose(run: &Run, choice: usize) -> Input {
    Input::from(Action::Climb(run.run_log.then(char::from(b'0' + choice as u8))))
}

fn room_tile(run: &Run, floor: usize, node: &Node) -> Tile {
    let word = node.room.word();
    let game = node.room.has_game().then(|| matchup(&run.bout_in(floor, node)));
    let text = text::dotted(
        game.into_iter()
            .chain((node.room != Room::Fight).then(|| t!(&format!("room-{word}-text")))),
    );
    icon_tile(room_icon(node.room), t!(&format!("room-{word}")), text)
}

pub(crate) fn page(cx: &Context) -> Vec<Block> {
    let new = |id, input| Button::new(t!(id), input).icon(Icon::Restart);
    let begin = Block::Buttons(vec![
        new("run-new", Input::from(Action::NewRun))
            .icon(Icon::Play)
            .tone(Tone::Primary),
    ]);
    let Some(run) = cx.store.career.run().map(Run::replay) else {
        let rooms = [Room::Fight, Room::Elite, Room::Relic, Room::Rest, Room::Boss].map(|room| {
            icon_tile(
                room_icon(room),
                t!(&format!("room-{}", room.word())),
                t!(&format!("room-{}-text", room.word())),
            )
        });
        return vec![
            Block::Status(t!("run-ready"), None),
            Block::Text(t!("run-rules")),
            begin,
            Block::Heading(t!("run-rooms")),
            Block::Tiles(rooms.into()),
        ];
    };
    let floor = run.path.len();
    let (status, choice) = match &run.phase {
        Phase::Picking(offer) => {
            let tiles = offer
                .iter()
                .enumerate()
                .map(|(place, &relic)| relic_tile(relic).leading_to(choose(&run, place)));
            (t!("run-pick"), Block::Tiles(tiles.collect()))
        }
        Phase::Choosing(lanes) => {
            let open = run.map[floor]
                .iter()
                .enumerate()
                .filter(|(lane, _)| lanes.contains(lane));
            let tiles = open.map(|(lane, node)| room_tile(&run, floor, node).leading_to(choose(&run, lane)));
            (t!("run-choose", floor = floor + 1), Block::Tiles(tiles.collect()))
        }
        Phase::Fighting => {
            let fight = |node: &Node| Tile {
                thumbnail: picture(&run.bout_in(floor - 1, node)),
                ..room_tile(&run, floor - 1, node)
            };
            let start = Input::from(Action::Start(SoloGame::Run(run.run_log.clone())));
            (
                t!("run-floor", floor = floor),
                run.here()
                    .map_or(begin, |node| Block::Hero(fight(node).leading_to(start))),
            )
        }
        Phase::Won => (t!("run-won"), begin),
        Phase::Lost => (t!("run-lost", floors = run.floors_cleared()), begin),
    };
    let mut blocks = vec![
        Block::Status(status, Some(hearts(run.hearts, run.most_hearts))),
        choice,
        Block::custom(map(&run)),
    ];
    if !run.relics.is_empty() {
        let held = |&relic: &Relic| match relic {
            Relic::Shield if !run.is_shielded => Tile {
                text: t!("relic-spent"),
                ..relic_tile(relic)
            },
            _ => relic_tile(relic),
        };
        blocks.extend([
            Block::Heading(t!("run-relics")),
            Block::Tiles(run.relics.iter().map(held).collect()),
        ]);
    }
    blocks.extend(
        (!run.is_over()).then(|| Block::Buttons(vec![new("run-abandon", Input::open_sheet(SoloSheet::AbandonRun))])),
    );
    blocks
}

fn map(run: &Run) -> MapView {
    let at = |floor: usize, lane: usize| {
        [
            if floor == FLOORS {
                50
            } else {
                50 * (2 * lane + 1) / LANES
            },
            93 - 86 * floor / FLOORS,
        ]
    };
    let mut rooms = Vec::new();
    let mut paths = Vec::new();
    for (floor, lane, node) in run
        .map
        .iter()
        .enumerate()
        .flat_map(|(floor, nodes)| nodes.iter().enumerate().map(move |(lane, node)| (floor, lane, node)))
    {
        let is_entered = run.path.get(floor) == Some(&lane);
        let is_open = floor == run.path.len() && matches!(&run.phase, Phase::Choosing(lanes) if lanes.contains(&lane));
        let state = if is_entered {
            "entered"
        } else if is_open {
            "open"
        } else if floor < run.path.len() {
            "passed"
        } else {
            "ahead"
        };
        let Tile { title, text, .. } = room_tile(run, floor, node);
        let label = text::dotted([t!("run-floor", floor = floor + 1), title, text]);
        let input = is_open.then(|| choose(run, lane));
        rooms.push(RoomView {
            at: at(floor, lane),
            kind: node.room.word(),
            icon: room_icon(node.room),
            label,
            state,
            input,
        });
        let taken = run.path.get(floor + 1).filter(|_| is_entered);
        for exit in node
            .exits
            .iter()
            .filter(|&exit| floor < FLOORS && Some(exit) != taken)
            .chain(taken)
        {
            paths.push(([at(floor, lane), at(floor + 1, *exit)], Some(exit) == taken));
        }
    }
    MapView {
        label: t!("run-map"),
        rooms,
        paths,
    }
}
