//! A pretend browser: tabs that share local storage, a disk and the time.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use pollster::block_on;
use throughline_app::play::{Action, Pointer};
use throughline_app::view::{Button, Control, Group, Listing, PlayView, Screen, View};
use throughline_app::{App, Effect, Input, Now};
use throughline_protocol::bot;
use throughline_rules::Rng;
use throughline_rules::notation::parse_cell;
use throughline_store::memory::Memory;
use throughline_store::{Service, Store};

#[derive(Clone)]
pub struct Device {
    pub local: Rc<RefCell<BTreeMap<String, String>>>,
    pub disk: Memory,
    /// Whether the store worker ever answers.
    pub has_store: Rc<Cell<bool>>,
    time: Rc<Cell<u64>>,
}

impl Default for Device {
    fn default() -> Device {
        Device { local: Rc::default(), disk: Memory::default(), has_store: Rc::new(true.into()), time: Rc::default() }
    }
}

impl Device {
    pub fn open(&self, url: &str) -> Tab {
        self.open_at(vec![(url.to_owned(), None)])
    }

    pub fn games_stored(&self) -> usize {
        let Screen::History(history) = self.open("history").app.view().screen else { unreachable!() };
        if let Listing::Ready(games) = &history.games { games.len() } else { 0 }
    }

    fn open_at(&self, history: Vec<(String, Option<String>)>) -> Tab {
        self.time.set(self.time.get() + 1);
        let mut rng = Rng::new(self.time.get());
        let (app, effects) = App::launch(rng.next_u64(), &self.local_keys(), &self.now());
        let entropy = Box::new(move || std::array::from_fn(|_| rng.next_u32() as u8));
        let store = Service::new(block_on(Store::open(self.disk.clone(), entropy)).unwrap());
        let mut tab = Tab { app, job: None, device: self.clone(), history, store, inputs: VecDeque::new() };
        tab.inputs.push_back(tab.arrival());
        effects.into_iter().for_each(|effect| tab.perform(effect));
        tab.send(Input::Wake);
        tab
    }

    fn local_keys(&self) -> Vec<(String, Option<String>)> {
        self.local.borrow().iter().map(|(key, value)| (key.clone(), Some(value.clone()))).collect()
    }

    fn now(&self) -> Now {
        Now { wall: 1_800_000_000_000 + self.time.get(), steady: self.time.get(), date: "2027-01-15".to_owned() }
    }
}

pub struct Tab {
    pub app: App,
    /// What the bot is thinking about.
    pub job: Option<bot::Job>,
    device: Device,
    history: Vec<(String, Option<String>)>,
    store: Service<Memory>,
    inputs: VecDeque<Input>,
}

impl Tab {
    pub fn send(&mut self, input: Input) {
        self.inputs.push_back(input);
        while let Some(input) = self.inputs.pop_front() {
            self.app.update(input, &self.device.now()).into_iter().for_each(|effect| self.perform(effect));
        }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Push { url, state } => self.history.push((url, Some(state))),
            Effect::Replace { url, state } => *self.history.last_mut().unwrap() = (url, Some(state)),
            Effect::Back => {
                self.history.pop();
                self.inputs.push_back(self.arrival());
            }
            Effect::Keep { key, value: Some(value) } => drop(self.device.local.borrow_mut().insert(key, value)),
            Effect::Keep { key, value: None } => drop(self.device.local.borrow_mut().remove(&key)),
            Effect::Store(request) if self.device.has_store.get() => {
                self.inputs.extend(block_on(self.store.answer(request)).into_iter().map(Input::Store));
            }
            Effect::Bot(bot::Request::Think(job)) => self.job = Some(job),
            Effect::Bot(bot::Request::Cancel) => self.job = None,
            Effect::Store(_) | Effect::WakeAt(_) | Effect::PromptInstall | Effect::ApplyUpdate => {}
        }
    }

    fn arrival(&self) -> Input {
        let (url, state) = self.history.last().expect("Back never leaves the app").clone();
        Input::Arrived { url, state }
    }

    pub fn reloaded(&self) -> Tab {
        self.device.open_at(self.history.clone())
    }

    pub fn hear_other_tabs(&mut self) {
        self.send(Input::Local(self.device.local_keys()));
    }

    pub fn steady(&self) -> u64 {
        self.device.time.get()
    }

    /// Lets time pass without waking the app, as a throttled timer would.
    pub fn pass_time(&self, ms: u64) {
        self.device.time.set(self.steady() + ms);
    }

    pub fn wait(&mut self, ms: u64) {
        self.pass_time(ms);
        self.send(Input::Wake);
    }

    pub fn act(&mut self, action: Action) {
        self.send(Input::Play(action));
    }

    pub fn tap(&mut self, name: &str, pointer: Pointer) {
        self.act(Action::Press(parse_cell(self.play().board.layout.shape, name).unwrap(), pointer));
    }

    pub fn press(&mut self, names: &str) {
        names.split(' ').for_each(|name| self.tap(name, Pointer::Precise));
    }

    pub fn bot_plays(&mut self, word: &str) {
        let job = self.job.take().unwrap().id;
        self.send(Input::Bot(bot::Reply { job, word: Some(word.to_owned()) }));
        self.wait(1_000);
    }

    pub fn play(&self) -> Rc<PlayView> {
        let Screen::Play(view) = self.app.view().screen else { panic!("no game is open") };
        view
    }

    pub fn words(&self) -> String {
        self.play().moves.iter().map(|played| played.word.as_str()).collect::<Vec<_>>().join(" ")
    }
}

/// Everything on the screen that could be pressed.
pub fn offered_inputs(view: &View) -> Vec<Input> {
    let of = |buttons: &[Button]| buttons.iter().filter_map(|button| button.input.clone()).collect::<Vec<_>>();
    let in_form = |groups: &[Group]| -> Vec<Input> {
        let controls = groups.iter().flat_map(|group| &group.fields).map(|field| match &field.control {
            Control::Segments(buttons) | Control::Chips(buttons) | Control::Portraits(buttons) => of(buttons),
            Control::Stepper { less, more, .. } => of(&[*less.clone(), *more.clone()]),
            Control::Switch { flip, .. } => flip.iter().cloned().collect(),
            Control::Text { preference, .. } => vec![Input::Set(*preference, "نگار".to_owned())],
        });
        controls.flatten().collect()
    };
    if let Some(sheet) = &view.sheet {
        return of(&sheet.buttons);
    }
    let own = match &view.screen {
        Screen::Home(home) => {
            let unfinished =
                home.unfinished.iter().flat_map(|(card, discard)| [Some(card.input.clone()), discard.input.clone()]);
            unfinished.flatten().chain([home.play.input.clone()]).chain(of(&home.shortcuts)).collect()
        }
        Screen::Modes(shelves) => {
            shelves.iter().flat_map(|shelf| &shelf.cards).map(|card| card.input.clone()).collect()
        }
        Screen::NewGame(form) => [in_form(&form.groups), of(std::slice::from_ref(&form.start))].concat(),
        Screen::Play(play) => {
            let cells = play.board.rows.iter().flat_map(|row| row.iter());
            let cells = cells.filter(|cell| !cell.label(&play.board.layout).is_empty() && play.board.result.is_none());
            let presses = cells.map(|view| Input::Play(Action::Press(view.cell, Pointer::Precise)));
            presses.chain(of(&play.controls)).chain(of(play.tools.as_deref().unwrap_or_default())).collect()
        }
        Screen::Replay(replay) => [of(&replay.controls), vec![Input::Leave]].concat(),
        Screen::Profile(profile) => in_form(std::slice::from_ref(&profile.identity)),
        Screen::Settings(settings) => in_form(&settings.groups),
        Screen::Message(message) => of(&message.actions),
        Screen::History(_) => vec![Input::ShowMoreGames],
    };
    [own, of(&view.tabs)].concat()
}
