//! The ways into a game: the hub, the casual picker, a new room, and the games to watch.

use throughline_protocol::api;
use throughline_protocol::live::{Listed, Player, RANKED_MODES, Stakes};
use throughline_rules::clock::Pace;
use throughline_rules::{MODES, Mode, Setup};

use super::{account_note, ladder, mode_name, trouble};
use crate::online::answers::key_of;
use crate::online::{Action, Page, Place, words};
use crate::view::home::entrance;
use crate::view::modes::sample;
use crate::view::solo::{Block, dotted};
use crate::view::{Button, Control, Emblem, Field, Tile, Tone};
use crate::{App, Icon, Input, Route, t, text};

fn mode_tile(mode: &'static Mode, text: String, page: Page) -> Tile {
    Tile::new(Emblem::Board(sample(mode)), mode_name(mode), text).leading(page.of(mode.key))
}

pub(super) fn page(app: &App) -> Vec<Block> {
    let lead = match app.online.live_game() {
        Some(code) => entrance(Icon::Play, "live-return", "live-return-text", Page::Join.of(&code)),
        None => entrance(Icon::Online, "live-casual", "live-casual-text", Page::Casual),
    };
    let ranked = RANKED_MODES
        .into_iter()
        .filter_map(Mode::by_key)
        .map(|mode| mode_tile(mode, ladder::summary(app, mode), Page::Ladder));
    let doors = vec![
        entrance(Icon::Friends, "live-room", "live-room-text", Page::Room),
        entrance(Icon::Eye, "live-watch", "live-watch-text", Page::Watch),
    ];
    let mut blocks = vec![
        Block::Hero(lead),
        Block::Tiles(doors),
        Block::CodeEntry(app.online.has_bad_code.then(|| t!("live-bad-code"))),
    ];
    if let Some(code) = app.online.waiting_room() {
        let room =
            Tile::new(Emblem::Icon(Icon::Hourglass), t!("live-room"), dotted([code.clone(), t!("live-arriving")]));
        blocks.insert(0, Block::Tiles(vec![room.leading(Page::Join.of(&code))]));
    }
    blocks.extend([Block::Heading(t!("live-ranked")), Block::Tiles(ranked.collect())]);
    blocks.extend(account_note(app));
    blocks.extend(
        app.online.answers.trouble_with::<api::ReadRecord>().into_iter().flat_map(|failure| trouble(failure, true)),
    );
    blocks
}

fn clock(mode: &Mode, pace: Pace) -> String {
    let (seconds, increment) = pace.seconds(mode);
    t!(
        "pace-detail",
        time = text::local_digits(&format!("{}:{:02}", seconds / 60, seconds % 60)),
        increment = increment
    )
}

pub(super) fn modes(app: &App) -> Vec<Block> {
    let tiles = MODES.iter().map(|mode| mode_tile(mode, clock(mode, Pace::Standard), Page::Casual));
    [Block::Text(t!("live-casual-help"))]
        .into_iter()
        .chain(account_note(app))
        .chain([Block::Tiles(tiles.collect())])
        .collect()
}

pub(super) fn room(app: &App, place: &Place) -> Vec<Block> {
    let mode = place.mode().unwrap_or(app.saving.last_options.setup().mode);
    let pace = (place.clock != "none")
        .then(|| Pace::ALL.into_iter().find(|pace| pace.word() == place.clock).unwrap_or(Pace::Standard));
    let choice = |label: String, own: &Mode, own_pace: Option<Pace>| {
        let place = Place { clock: own_pace.map_or("none", Pace::word).to_owned(), ..Page::Room.of(own.key) };
        Button::new(label, Input::Revise(Route::Online(place))).chosen((own, own_pace) == (mode, pace))
    };
    let paces =
        Pace::ALL.map(|own| choice(t!(&format!("pace-{}", own.word())), mode, Some(own)).detail(clock(mode, own)));
    let fields = vec![
        Field::new(
            t!("records-mode"),
            Control::Chips(MODES.iter().map(|own| choice(mode_name(own), own, pace)).collect()),
        ),
        Field::new(
            t!("field-clock"),
            Control::Segments([choice(t!("pace-none"), mode, None)].into_iter().chain(paces).collect()),
        ),
    ];
    let answers = &app.online.answers;
    let call =
        api::OpenRoom { setup: Setup::new(mode).to_string(), timing: pace.map(|pace| words::timing(mode, pace)) };
    let open = Button::new(t!("live-room-open"), Input::from(Action::OpenRoom(call))).tone(Tone::Primary);
    let mut blocks = vec![Block::Fields(fields)];
    blocks
        .extend(answers.trouble_with::<api::OpenRoom>().and_then(|failure| trouble(failure, false).into_iter().next()));
    blocks.extend([
        Block::Buttons(vec![open.enabled(!answers.is_waiting_for::<api::OpenRoom>())]),
        Block::Text(t!("live-room-help")),
    ]);
    blocks.extend(account_note(app));
    blocks
}

pub(super) fn games(app: &App) -> Vec<Block> {
    let who = |player: &Player| match player.rating {
        Some(rating) => {
            format!("{} ({})", text::isolated(&words::name(player)), words::rating(rating, player.is_provisional))
        }
        None => text::isolated(&words::name(player)),
    };
    let tile = |Listed { code, mode, stakes, players }: &Listed| {
        let mode = Mode::by_key(mode)?;
        let text = dotted([
            mode_name(mode),
            t!(if *stakes == Stakes::Ranked { "live-stakes-ranked" } else { "live-stakes-casual" }),
        ]);
        let title = t!("live-versus", first = who(&players[0]), second = who(&players[1]));
        Some(Tile::new(Emblem::Board(sample(mode)), title, text).leading(Page::Watch.of(code)))
    };
    let (answers, call) = (&app.online.answers, api::ListGames {});
    match (answers.answer(&call), answers.result(&key_of(&call))) {
        (_, Some(Err(failure))) => trouble(failure, false).into(),
        (None, _) => vec![Block::Loading],
        (Some(api::Games { games }), _) if games.is_empty() => vec![Block::Scene("empty", t!("live-no-games"))],
        (Some(api::Games { games }), _) => {
            vec![Block::Tiles(games.iter().filter_map(tile).collect()), Block::Text(t!("live-watch-help"))]
        }
    }
}
