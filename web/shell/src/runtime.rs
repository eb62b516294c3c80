//! Feeds events to the app, performs its effects, and has its view drawn.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use throughline_core::Effect;
use throughline_core::html::dom;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::StorageManager;

use crate::app::App;
use crate::browser::downloads::{self, Rank};
use crate::browser::{
    audio, content, double_tap, early_keys, events, files, first_screen, history, install, language, local, offline,
    page, platform, records, socket, time, workers,
};
use crate::drawing::Drawing;
use crate::event::Event;

thread_local! {
    static RUNNING: RefCell<Option<App>> = const { RefCell::new(None) };
    /// `None` while the app is starting.
    static DRAWING: RefCell<Option<Drawing>> = const { RefCell::new(None) };
}

#[wasm_bindgen(start)]
fn start() {
    // Yew replaces a hook that is set any other way.
    yew::set_custom_panic_hook(Box::new(|panic| page::report_panic(&panic.to_string())));
    dom::connect(events::send);
    language::take_first_catalog();
    let first_events = vec![
        language::of_device(),
        page::first_style(),
        page::privacy_signal(),
        page::visibility(),
        page::form_factor(),
        history::first_arrival(),
    ];
    let (app, effects) = App::launch(page::random_seed(), &local::read_all(), first_events, &time::now());
    RUNNING.set(Some(app));
    // In a task of its own, so that the page is never blocked for both, and what is learnt below is drawn only once.
    Timeout::new(0, begin_drawing).forget();
    effects.into_iter().for_each(perform);
    events::deliver_to(update);

    first_screen::listen();
    history::listen();
    local::listen();
    page::listen();
    double_tap::listen();
    early_keys::listen();
    workers::listen();
    install::listen();
    language::listen();
    audio::listen();
    records::listen();
    files::report_persistence(StorageManager::persisted);
}

fn begin_drawing() {
    DRAWING.set(Some(Drawing::default()));
    draw();
    dom::after_paint(|| downloads::in_turn(Rank::Precache, offline::register));
}

fn update(event: Event) {
    let effects = RUNNING.with_borrow_mut(|running| running.as_mut().map(|app| app.update(event, &time::now())));
    for effect in effects.unwrap_or_default() {
        perform(effect);
    }
}

fn with_drawing(work: fn(&App, &mut Drawing)) {
    RUNNING.with_borrow(|app| {
        DRAWING.with_borrow_mut(|drawing| {
            if let (Some(app), Some(drawing)) = (app, drawing) {
                work(app, drawing);
            }
        });
    });
}

fn draw() {
    with_drawing(|app, drawing| drawing.draw(app.view()));
}

fn draw_stone_first() {
    with_drawing(|app, drawing| app.stone().iter().for_each(|board| drawing.draw_stone(board)));
    dom::after_paint(|| events::send(Event::Wake));
}

fn perform(effect: Effect) {
    match effect {
        Effect::Draw => draw(),
        Effect::DrawStoneFirst => draw_stone_first(),
        Effect::PushHistory { url, state } => history::push(&url, &state),
        Effect::ReplaceHistory { url, state } => history::replace(&url, &state),
        Effect::Back => history::back(),
        Effect::WriteLocal { key, value } => local::write(&key, value.as_deref()),
        Effect::Store(request) => workers::ask_store(&request),
        Effect::Bot(request) => workers::ask_bot(&request),
        Effect::Records(request) => workers::ask_records(&request),
        Effect::Socket(channel, command) => socket::perform(channel, command),
        Effect::Push(command) => platform::perform_push(command),
        Effect::WakeAt(steady) => time::wake_at(steady),
        Effect::Sound(command) => audio::perform(command),
        Effect::FetchCatalog(wanted) => language::fetch(wanted),
        Effect::Fetch(path) => content::fetch(path),
        Effect::LoadStylesheet(path) => content::load_stylesheet(path),
        Effect::LoadChunk(name) => content::load_chunk(name),
        Effect::PromptInstall => install::prompt(),
        Effect::ApplyUpdate => offline::apply_update(),
        Effect::ChooseBackup => drop(files::choose(false, files::import_backup)),
        Effect::ChooseRecord => drop(files::choose(true, records::import)),
        Effect::Share(shared) => platform::share(shared),
        Effect::SaveFile { name, bytes } => drop(files::save(&name, &bytes)),
        Effect::Persist => files::report_persistence(StorageManager::persist),
    }
}
