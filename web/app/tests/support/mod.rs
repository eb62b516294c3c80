//! A pretend browser: tabs that share local storage, a disk and the time.

#![allow(dead_code, reason = "each test file uses a part")]

pub mod nodespace;
pub mod online;
pub mod solo;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use pollster::block_on;
use throughline_app::play::{Action, Pointer};
use throughline_app::view::{Button, Control, FormView, Group, Listing, PlayView, Screen, View};
use throughline_app::{App, Effect, Input, Now, account, sound};
use throughline_protocol::bot;
use throughline_rules::Rng;
use throughline_rules::notation::parse_cell;
use throughline_service::memory::Edge;
use throughline_store::memory::Memory;
use throughline_store::{Client, Network, Store};

#[derive(Clone)]
pub struct Device {
    pub local: Rc<RefCell<BTreeMap<String, String>>>,
    pub disk: Memory,
    /// Whether the store worker ever answers.
    pub has_store: Rc<Cell<bool>>,
    pub server: Server,
    pub date: Rc<RefCell<String>>,
    /// Whether the build's files can be fetched.
    pub has_files: Rc<Cell<bool>>,
    time: Rc<Cell<u64>>,
}

#[derive(Clone, Default)]
pub struct Server {
    pub edge: Rc<Edge>,
    pub is_down: Rc<Cell<bool>>,
    pub requests: Rc<Cell<u32>>,
    pub told: Rc<RefCell<Vec<Batch>>>,
}

/// Telemetry, with the token that came with it.
type Batch = (String, Option<String>);

impl Network for Device {
    async fn post(&self, path: &str, token: Option<&str>, body: Vec<u8>) -> Option<(u16, Vec<u8>)> {
        let Server {
            edge,
            is_down,
            requests,
            told,
        } = &self.server;
        requests.set(requests.get() + 1);
        if is_down.get() {
            return None;
        }
        if path.ends_with("telemetry") {
            told.borrow_mut()
                .push((String::from_utf8_lossy(&body).into(), token.map(str::to_owned)));
        }
        let response = edge.post(path, token.unwrap_or_default(), body).await;
        Some((response.status, response.body.into_bytes()))
    }

    async fn read_file(&self, _: &str) -> Option<Vec<u8>> {
        None
    }

    fn now(&self) -> u64 {
        Device::now(self).wall
    }

    fn device_label(&self) -> String {
        String::new()
    }

    fn site(&self) -> String {
        "https://example.org/".to_owned()
    }
}

impl Default for Device {
    fn default() -> Device {
        Device {
            local: Rc::default(),
            disk: Memory::default(),
            has_store: Rc::new(true.into()),
            server: Server::default(),
            date: Rc::new("2027-01-15".to_owned().into()),
            has_files: Rc::new(true.into()),
            time: Rc::default(),
        }
    }
}

impl Device {
    pub fn open(&self, url: &str) -> Tab {
        self.open_at(vec![(url.to_owned(), None)])
    }

    pub fn set_time(&self, ms: u64) {
        self.time.set(ms);
    }

    pub fn games_stored(&self) -> usize {
        let Screen::History(history) = self.open("history").app.view().screen else {
            unreachable!()
        };
        if let Listing::Ready(games) = &history.games {
            games.len()
        } else {
            0
        }
    }

    fn open_at(&self, history: Vec<(String, Option<String>)>) -> Tab {
        self.time.set(self.time.get() + 1);
        let mut rng = Rng::new(self.time.get());
        let (app, effects) = App::launch(rng.next_u64(), &self.local_keys(), &self.now());
        let entropy = Box::new(move || std::array::from_fn(|_| rng.next_u32() as u8));
        let inputs = Rc::<RefCell<VecDeque<Input>>>::default();
        let queue = Rc::clone(&inputs);
        let tell_page = move |reply| queue.borrow_mut().push_back(Input::Store(Box::new(reply)));
        let store = Client::new(Store::new(self.disk.clone(), entropy), self.clone(), tell_page);
        let mut tab = Tab {
            app,
            job: None,
            heard: Vec::new(),
            studies: false,
            has_rival: true,
            sockets: [None, None],
            alerts: Vec::new(),
            loses_frames: false,
            asked_to_persist: 0,
            wake_at: None,
            device: self.clone(),
            history,
            store,
            inputs,
        };
        tab.inputs.borrow_mut().push_back(tab.arrival());
        effects.into_iter().for_each(|effect| tab.perform(effect));
        tab.send(Input::Wake);
        tab
    }

    fn local_keys(&self) -> Vec<(String, Option<String>)> {
        self.local
            .borrow()
            .iter()
            .map(|(key, value)| (key.clone(), Some(value.clone())))
            .collect()
    }

    fn now(&self) -> Now {
        Now {
            wall: 1_800_000_000_000 + self.time.get(),
            steady: self.time.get(),
            date: self.date.borrow().clone(),
        }
    }
}

pub struct Tab {
    pub app: App,
    /// What the bot is thinking about.
    pub job: Option<bot::Job>,
    /// All that it has been told to sound.
    pub heard: Vec<sound::Order>,
    /// Whether the real engine answers its questions.
    pub studies: bool,
    /// Whether Nodespace's opponent answers, and doctrines are run.
    pub has_rival: bool,
    pub wake_at: Option<u64>,
    /// The app's id for each, and the server's.
    pub sockets: [Option<(u32, String)>; 2],
    pub alerts: Vec<throughline_app::online::Alert>,
    pub loses_frames: bool,
    pub asked_to_persist: u32,
    pub device: Device,
    history: Vec<(String, Option<String>)>,
    store: Client<Memory, Device>,
    inputs: Rc<RefCell<VecDeque<Input>>>,
}

impl Tab {
    pub fn send(&mut self, input: Input) {
        self.inputs.borrow_mut().push_back(input);
        let inputs = Rc::clone(&self.inputs);
        for input in std::iter::from_fn(|| inputs.borrow_mut().pop_front()) {
            self.app
                .update(input, &self.device.now())
                .into_iter()
                .for_each(|effect| self.perform(effect));
        }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Push { url, state } => self.history.push((url, Some(state))),
            Effect::Replace { url, state } => *self.history.last_mut().unwrap() = (url, Some(state)),
            Effect::Back => {
                self.history.pop();
                self.inputs.borrow_mut().push_back(self.arrival());
            }
            Effect::Keep {
                key,
                value: Some(value),
            } => drop(self.device.local.borrow_mut().insert(key, value)),
            Effect::Keep { key, value: None } => drop(self.device.local.borrow_mut().remove(&key)),
            Effect::Store(request) if self.device.has_store.get() => {
                block_on(self.store.answer(request));
            }
            Effect::Bot(bot::Request::Think(job)) => self.job = Some(job),
            Effect::Bot(bot::Request::Study(job)) if self.studies => {
                let news = throughline_ai::Study::new(&job.line.parse().unwrap(), job.question).advance(u64::MAX);
                self.inputs.borrow_mut().push_back(Input::Bot(bot::Reply {
                    job: job.id,
                    news,
                    ..Default::default()
                }));
            }
            Effect::Bot(bot::Request::Territory { id, line }) if self.has_rival => {
                let word = throughline_territory::play::answer(&line);
                self.inputs.borrow_mut().push_back(Input::Bot(bot::Reply {
                    job: id,
                    word,
                    ..Default::default()
                }));
            }
            Effect::Bot(bot::Request::Doctrine { id, job }) if self.has_rival => {
                let word = throughline_doctrine::answer(&job);
                self.inputs.borrow_mut().push_back(Input::Bot(bot::Reply {
                    job: id,
                    word,
                    ..Default::default()
                }));
            }
            Effect::Bot(bot::Request::Cancel) => self.job = None,
            Effect::Socket(order) => self.use_socket(0, order),
            Effect::InboxSocket(order) => self.use_socket(1, order),
            Effect::Alert(alert) => self.alerts.push(alert),
            Effect::Persist => self.asked_to_persist += 1,
            Effect::Sound(order) => self.heard.push(order),
            Effect::WakeAt(time) => self.wake_at = Some(time),
            Effect::FetchCatalog(language) => {
                let path = format!("{}/../../static/i18n/{}.ftl", env!("CARGO_MANIFEST_DIR"), language.tag);
                self.inputs
                    .borrow_mut()
                    .push_back(Input::Catalog(language, std::fs::read_to_string(path).ok()));
            }
            Effect::Fetch(path) => {
                let text = std::fs::read_to_string(format!("{}/../../static/{path}", env!("CARGO_MANIFEST_DIR"))).ok();
                self.inputs
                    .borrow_mut()
                    .push_back(Input::Fetched(path, text.filter(|_| self.device.has_files.get())));
            }
            _ => {}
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
        self.act(Action::Press(
            parse_cell(self.play().board.layout.shape, name).unwrap(),
            pointer,
        ));
    }

    pub fn press(&mut self, names: &str) {
        names.split(' ').for_each(|name| self.tap(name, Pointer::Precise));
    }

    pub fn bot_plays(&mut self, word: &str) {
        let job = self.job.take().unwrap().id;
        self.send(Input::Bot(bot::Reply {
            job,
            word: Some(word.to_owned()),
            wins_in: None,
            news: Vec::new(),
        }));
        self.wait(1_000);
    }

    pub fn play(&self) -> Rc<PlayView> {
        let Screen::Play(view) = self.app.view().screen else {
            panic!("no game is open")
        };
        view
    }

    pub fn words(&self) -> String {
        self.play()
            .moves
            .iter()
            .map(|played| played.word.as_str())
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// Everything on the screen that could be pressed.
pub fn offered_inputs(view: &View) -> Vec<Input> {
    let of = |buttons: &[Button]| {
        buttons
            .iter()
            .filter_map(|button| button.input.clone())
            .collect::<Vec<_>>()
    };
    let in_form = |groups: &[Group]| -> Vec<Input> {
        let controls = groups
            .iter()
            .flat_map(|group| &group.fields)
            .map(|field| match &field.control {
                Control::Segments(buttons) | Control::Chips(buttons) | Control::Portraits(buttons) => of(buttons),
                Control::Swatches { styles, .. } => {
                    styles.iter().filter_map(|(_, button)| button.input.clone()).collect()
                }
                Control::Slider { preference, .. } => vec![Input::Set(*preference, "30".to_owned())],
                Control::Stepper { less, more, .. } => of(&[*less.clone(), *more.clone()]),
                Control::Switch { flip, .. } => flip.iter().cloned().collect(),
                Control::Text { preference, .. } => vec![Input::Set(*preference, "نگار".to_owned())],
            });
        controls.flatten().collect()
    };
    if let Some(sheet) = &view.sheet {
        let submit = |form: &FormView| {
            let values = form
                .blanks
                .iter()
                .map(|blank| if blank.kind.0 == "text" { "Ada" } else { "correct horse" }.to_owned());
            Input::Account(account::Action::Submit(form.form.clone(), values.collect()))
        };
        let other_ways = sheet.form.iter().filter_map(|form| form.other_way.clone()?.input);
        return sheet
            .form
            .iter()
            .map(submit)
            .chain(other_ways)
            .chain(of(&sheet.buttons))
            .chain(of(&sheet.rows))
            .collect();
    }
    let own = match &view.screen {
        Screen::Home(home) => {
            let unfinished = home
                .unfinished
                .iter()
                .flat_map(|(card, discard)| [Some(card.input.clone()), discard.input.clone()]);
            let tiles = home
                .today
                .iter()
                .chain(&home.solo)
                .chain([&home.online, &home.nodespace])
                .map(|tile| tile.input.clone());
            unfinished
                .chain(tiles)
                .flatten()
                .chain([home.play.input.clone()])
                .chain(of(&home.shortcuts))
                .collect()
        }
        Screen::Modes(shelves) => shelves
            .iter()
            .flat_map(|shelf| &shelf.cards)
            .map(|card| card.input.clone())
            .collect(),
        Screen::NewGame(form) => [in_form(&form.groups), of(std::slice::from_ref(&form.start))].concat(),
        Screen::Play(play) => {
            let cells = play.board.rows.iter().flat_map(|row| row.iter());
            let cells = cells.filter(|cell| !cell.label(&play.board.layout).is_empty() && play.board.result.is_none());
            let presses = cells.map(|view| Input::Play(Action::Press(view.cell, Pointer::Precise)));
            presses
                .chain(of(&play.controls))
                .chain(of(play.tools.as_deref().unwrap_or_default()))
                .collect()
        }
        Screen::Replay(replay) => {
            let tools = replay.tools.as_deref().unwrap_or_default();
            let presses = replay.board.rows[0]
                .iter()
                .map(|view| Input::Play(Action::Press(view.cell, Pointer::Precise)));
            let shelves = [
                &replay.controls,
                &replay.actions,
                &replay.best_moves,
                &replay.variations,
                tools,
            ];
            shelves
                .into_iter()
                .flat_map(of)
                .chain(presses)
                .chain([Input::Leave])
                .collect()
        }
        Screen::Profile(profile) => {
            let rewards = profile.rewards.iter().filter_map(|tile| tile.input.clone());
            rewards
                .chain(in_form(std::slice::from_ref(&profile.identity)))
                .collect()
        }
        Screen::Settings(settings) => in_form(&settings.groups),
        Screen::Account(account) => {
            let rows = account.sections.iter().flat_map(|section| of(&section.rows));
            return rows.chain(of(&account.main_actions)).collect();
        }
        Screen::Solo(view) => solo::inputs(view),
        Screen::Nodespace(view) => nodespace::inputs(view),
        Screen::Waiting => Vec::new(),
        Screen::Message(message) => of(&message.actions),
        Screen::History(history) => {
            let filters = Group {
                title: String::new(),
                fields: history.filters.clone(),
            };
            [
                of(&history.paging),
                in_form(&[filters]),
                history.puzzles.iter().map(|card| card.input.clone()).collect(),
            ]
            .concat()
        }
        Screen::Import(import) => import
            .games
            .iter()
            .map(|card| card.input.clone())
            .chain([Input::Import(b"h8i9j10".into())])
            .collect(),
    };
    [own, of(&view.tabs)].concat()
}
