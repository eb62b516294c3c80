//! Feeds events to the app, performs its effects, and hands its view to Yew.

use std::cell::RefCell;
use std::rc::Rc;

use throughline_core::Effect;
use throughline_core::html::dom;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::StorageManager;
use yew::AppHandle;

use crate::app::App;
use crate::browser::{
    audio, content, double_tap, events, files, history, install, language, local, offline, page, platform, records,
    socket, time, workers,
};
use crate::event::Event;
use crate::html::{Root, RootProps};

thread_local! {
    static RUNNING: RefCell<Option<(App, AppHandle<Root>)>> = const { RefCell::new(None) };
}

#[wasm_bindgen(start)]
fn start() {
    // Yew replaces a hook that is set any other way.
    yew::set_custom_panic_hook(Box::new(|panic| page::report_panic(&panic.to_string())));
    dom::connect(events::send);
    language::take_first_catalog();
    let first_events = vec![language::of_device(), page::visibility(), history::first_arrival()];
    let (app, effects) = App::launch(page::random_seed(), &local::read_all(), first_events, &time::now());
    let host = gloo::utils::document()
        .get_element_by_id("app")
        .expect("the page has an #app");
    let handle = yew::Renderer::<Root>::with_root_and_props(host, props(&app)).render();
    RUNNING.set(Some((app, handle)));
    for effect in effects.into_iter().filter(|effect| !matches!(effect, Effect::Draw)) {
        perform(effect);
    }
    events::deliver_to(update);

    history::listen();
    local::listen();
    page::listen();
    double_tap::listen();
    workers::listen();
    install::listen();
    language::listen();
    audio::listen();
    records::listen();
    page::report_privacy();
    time::after_first_paint(|| {
        offline::register();
        files::report_persistence(StorageManager::persisted);
    });
}

fn update(event: Event) {
    let effects = RUNNING.with_borrow_mut(|running| running.as_mut().map(|(app, _)| app.update(event, &time::now())));
    for effect in effects.unwrap_or_default() {
        perform(effect);
    }
}

fn draw() {
    RUNNING.with_borrow_mut(|running| {
        if let Some((app, handle)) = running {
            handle.update(props(app));
        }
    });
}

fn props(app: &App) -> RootProps {
    let view = Rc::new(app.view());
    dom::set_latest_content(view.screen.content.clone());
    RootProps { view }
}

fn perform(effect: Effect) {
    match effect {
        Effect::Draw => draw(),
        Effect::PushHistory { url, state } => history::push(&url, &state),
        Effect::ReplaceHistory { url, state } => history::replace(&url, &state),
        Effect::Back => history::back(),
        Effect::WriteLocal { key, value } => local::write(&key, value.as_deref()),
        Effect::Store(request) => workers::ask_store(&request),
        Effect::Bot(request) => workers::ask_bot(&request),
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
        Effect::ChooseBackup => drop(files::choose(files::import_backup)),
        Effect::ChooseRecord => drop(files::choose(records::import)),
        Effect::Share(shared) => platform::share(shared),
        Effect::SaveFile { name, text } => drop(files::save(&name, &text)),
        Effect::Persist => files::report_persistence(StorageManager::persist),
    }
}
