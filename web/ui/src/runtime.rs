//! Feeds inputs to the app, performs its effects, and hands its view to Yew.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use throughline_app::view::View;
use throughline_app::{App, Effect, IS_WHOLE, Input};
use web_sys::StorageManager;
use yew::{AppHandle, Callback};

use crate::browser::{
    audio, content, double_tap, files, history, install, language, local, offline, page, records, socket, time, workers,
};
use crate::platform;
use crate::screens::{Root, RootProps};

thread_local! {
    static RUNNING: RefCell<Option<(App, AppHandle<Root>)>> = const { RefCell::new(None) };
    static QUEUE: RefCell<VecDeque<Input>> = const { RefCell::new(VecDeque::new()) };
    static LATEST: RefCell<Option<Rc<View>>> = const { RefCell::new(None) };
    static IS_UPDATING: Cell<bool> = const { Cell::new(true) };
}

pub fn start() {
    let (mut app, mut effects) = App::launch(page::random_seed(), &local::read_all(), &time::now());
    language::take_first_catalog();
    for input in [language::of_device(), page::visibility(), history::first_arrival()] {
        effects.extend(app.update(input, &time::now()));
    }
    let host = gloo::utils::document()
        .get_element_by_id("app")
        .expect("the page has an #app");
    let handle = yew::Renderer::<Root>::with_root_and_props(host, props(&app)).render();
    RUNNING.set(Some((app, handle)));
    effects.into_iter().for_each(perform);
    IS_UPDATING.set(false);
    history::listen();
    local::listen();
    page::listen();
    double_tap::listen();
    workers::listen();
    install::listen();
    language::listen();
    audio::listen();
    records::listen();
    if IS_WHOLE {
        page::report_privacy();
    }
    time::after_first_paint(|| {
        offline::register();
        files::report_persistence(StorageManager::persisted);
    });
}

/// Safe to call from anywhere: an input sent during an update waits its turn.
pub fn send(input: Input) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(input));
    if IS_UPDATING.replace(true) {
        return;
    }
    RUNNING.with_borrow_mut(|running| {
        let Some((app, handle)) = running else { return };
        while let Some(input) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
            app.update(input, &time::now()).into_iter().for_each(perform);
            handle.update(props(app));
        }
    });
    IS_UPDATING.set(false);
}

fn props(app: &App) -> RootProps {
    let view = Rc::new(app.view());
    if IS_WHOLE {
        LATEST.set(Some(Rc::clone(&view)));
    }
    RootProps { view }
}

/// Yew may not have drawn it yet.
pub fn latest_view() -> Option<Rc<View>> {
    LATEST.with_borrow(Clone::clone)
}

/// A listener that sends this input, if there is one.
pub fn sending<Event>(input: impl Into<Option<Input>>) -> Callback<Event> {
    let input = input.into();
    Callback::from(move |_| input.iter().cloned().for_each(send))
}

fn perform(effect: Effect) {
    match effect {
        Effect::Push { url, state } => history::push(&url, &state),
        Effect::Replace { url, state } => history::replace(&url, &state),
        Effect::Back => history::back(),
        Effect::Keep { key, value } => local::write(&key, value.as_deref()),
        Effect::Store(request) => workers::ask_store(&request),
        Effect::Bot(request) => workers::ask_bot(&request),
        Effect::Socket(order) if IS_WHOLE => socket::perform(&socket::PAGE, order),
        Effect::InboxSocket(order) if IS_WHOLE => socket::perform(&socket::INBOX, order),
        Effect::Alert(alert) if IS_WHOLE => platform::alert(alert),
        Effect::Socket(_) | Effect::InboxSocket(_) | Effect::Alert(_) => {}
        Effect::WakeAt(steady) => time::wake_at(steady),
        Effect::Sound(order) => audio::perform(order),
        Effect::FetchCatalog(wanted) => language::fetch(wanted),
        Effect::Fetch(path) => content::fetch(path),
        Effect::LoadWhole => content::load_whole(),
        Effect::PromptInstall => install::prompt(),
        Effect::ApplyUpdate => offline::apply_update(),
        Effect::ChooseFile => drop(files::choose(files::import_backup)),
        Effect::ChooseRecord => drop(files::choose(records::import)),
        Effect::Share(shared) => platform::share(shared),
        Effect::SaveFile { name, text } => drop(files::save(&name, &text)),
        Effect::Persist => files::report_persistence(StorageManager::persist),
    }
}
