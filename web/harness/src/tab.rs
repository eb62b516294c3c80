//! One tab: the app, with its effects performed in memory.

use std::any::{Any, type_name};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use pollster::block_on;
use serde::Serialize;
use serde::de::DeserializeOwned;
use throughline_core::sound::SoundCommand;
use throughline_core::{Effect, Input, PushCommand, Route};
use throughline_filing::Clerk;
use throughline_protocol::records::ChosenFile;
use throughline_protocol::study::StudyRequest;
use throughline_protocol::{bot, wire};
use throughline_rules::Rng;
use throughline_shell::{App, Event, routes};
use throughline_store::memory::Memory;
use throughline_store::{Client, Store};

use crate::Device;

/// How far an analysis that would never end is taken.
const ENDLESS_NODES: u64 = 50_000;

pub struct Tab {
    pub app: App,
    /// What the bot is thinking about.
    pub job: Option<bot::Job>,
    /// All that it has been told to sound.
    pub sounds: Vec<SoundCommand>,
    /// Whether the real engine answers its questions.
    pub studies: bool,
    /// Whether Nodespace's opponent answers, and doctrines are run.
    pub answers_nodespace: bool,
    pub wake_at: Option<u64>,
    /// By [`Channel`]: the app's id for each, and the server's.
    pub sockets: [Option<(u32, String)>; 3],
    pub push_commands: Vec<PushCommand>,
    pub loses_frames: bool,
    pub asked_to_persist: u32,
    /// The features whose code it has asked for.
    pub chunks: Vec<&'static str>,
    pub draws: u32,
    /// The names and bytes of the files that it has saved.
    pub saved_files: Vec<(String, Vec<u8>)>,
    pub device: Device,
    /// Each entry's address and state.
    history: Vec<(String, Option<String>)>,
    store: Client<Memory, Device>,
    events: Rc<RefCell<VecDeque<Event>>>,
}

impl Device {
    pub fn open(&self, url: &str) -> Tab {
        Tab::open(self, vec![(url.to_owned(), None)])
    }
}

impl Tab {
    fn open(device: &Device, history: Vec<(String, Option<String>)>) -> Tab {
        device.time.set(device.time.get() + 1);
        let mut rng = Rng::new(device.time.get());
        let (app, effects) = App::launch(
            rng.next_u64(),
            &device.local_keys(),
            vec![arrival(&history)],
            &device.now(),
        );
        let entropy = Box::new(move || std::array::from_fn(|_| rng.next_u32() as u8));
        let events = Rc::<RefCell<VecDeque<Event>>>::default();
        let queue = Rc::clone(&events);
        let tell_page = move |reply| {
            queue
                .borrow_mut()
                .push_back(Event::Store(Box::new(over_the_wire(&reply))))
        };
        let store = Client::new(Store::new(device.disk.clone(), entropy), device.clone(), tell_page);
        let mut tab = Tab {
            app,
            job: None,
            sounds: Vec::new(),
            studies: false,
            answers_nodespace: true,
            wake_at: None,
            sockets: Default::default(),
            push_commands: Vec::new(),
            loses_frames: false,
            asked_to_persist: 0,
            chunks: Vec::new(),
            draws: 0,
            saved_files: Vec::new(),
            device: device.clone(),
            history,
            store,
            events,
        };
        for effect in effects {
            tab.perform(effect);
        }
        tab.tell(Event::Wake);
        tab
    }

    pub fn reloaded(&self) -> Tab {
        Tab::open(&self.device, self.history.clone())
    }

    /// Gives the app the event, and then all that follow from it.
    pub fn tell(&mut self, event: Event) {
        self.queue(event);
        let events = Rc::clone(&self.events);
        for event in std::iter::from_fn(|| events.borrow_mut().pop_front()) {
            for effect in self.update(event) {
                self.perform(effect);
            }
        }
    }

    /// One update, whose effects are returned and not performed.
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        self.app.update(event, &self.device.now())
    }

    pub fn send(&mut self, input: Input) {
        self.tell(input.into());
    }

    pub fn act(&mut self, action: impl Into<Input>) {
        self.send(action.into());
    }

    pub fn visit(&mut self, url: &str) {
        self.act(Route::new(url));
    }

    pub fn url(&self) -> &str {
        &self.history.last().unwrap().0
    }

    /// The open screen's view, which must be of this type.
    pub fn screen<T: Any>(&self) -> Rc<T> {
        let screen = self.app.view().screen;
        screen
            .content
            .downcast()
            .unwrap_or_else(|| panic!("`{}` is no {}", screen.title, type_name::<T>()))
    }

    pub fn has_open<T: Any>(&self) -> bool {
        self.app.view().screen.content.downcast::<T>().is_some()
    }

    /// Drops files on the page. Here a file's address is its bytes, a character for each.
    pub fn drop_files(&mut self, files: &[(&str, &[u8])]) {
        let chosen = |&(name, bytes): &(&str, &[u8])| ChosenFile {
            name: name.to_owned(),
            size: bytes.len() as u64,
            url: bytes.iter().copied().map(char::from).collect(),
        };
        self.tell(Event::RecordsOpened(files.iter().map(chosen).collect()));
    }

    pub fn notice_other_tabs(&mut self) {
        self.tell(Event::Local(self.device.local_keys()));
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
        self.tell(Event::Wake);
    }

    pub(crate) fn queue(&self, event: impl Into<Event>) {
        self.events.borrow_mut().push_back(event.into());
    }

    fn perform(&mut self, effect: Effect) {
        let has_files = self.device.has_files.get();
        match effect {
            Effect::Draw => self.draws += 1,
            Effect::DrawStoneFirst => self.queue(Event::Wake),
            Effect::PushHistory { url, state } => self.history.push((url, Some(state))),
            Effect::ReplaceHistory { url, state } => *self.history.last_mut().unwrap() = (url, Some(state)),
            Effect::Back => {
                self.history.pop();
                self.queue(arrival(&self.history));
            }
            Effect::WriteLocal {
                key,
                value: Some(value),
            } => drop(self.device.local.borrow_mut().insert(key, value)),
            Effect::WriteLocal { key, value: None } => drop(self.device.local.borrow_mut().remove(&key)),
            Effect::Store(request) if self.device.has_store.get() => {
                block_on(self.store.answer(over_the_wire(&request)))
            }
            Effect::Bot(request) => self.ask_bot(over_the_wire(&request)),
            Effect::Records(request) => {
                let fetch = async |url: &str| Some(url.chars().map(|byte| byte as u8).collect());
                let reply = |reply| self.queue(Event::Records(over_the_wire(&reply)));
                block_on(Clerk::default().answer(over_the_wire(&request), fetch, &reply));
            }
            Effect::SaveFile { name, bytes } => self.saved_files.push((name, bytes)),
            Effect::Socket(channel, command) => self.use_socket(channel, command),
            Effect::Push(command) => self.push_commands.push(command),
            Effect::Persist => self.asked_to_persist += 1,
            Effect::Sound(command) => self.sounds.push(command),
            Effect::WakeAt(time) => self.wake_at = Some(time),
            Effect::FetchCatalog(language) => self.queue(Event::Catalog(
                language,
                static_file(&format!("i18n/{}.ftl", language.tag)),
            )),
            Effect::Fetch(path) => self.queue(Event::Fetched(path.clone(), static_file(&path).filter(|_| has_files))),
            Effect::LoadStylesheet(path) => self.queue(Event::Fetched(path, has_files.then(String::new))),
            Effect::LoadChunk(name) => {
                self.chunks.push(name);
                self.queue(Event::Chunk(
                    name,
                    block_on(routes::download(name).unwrap()).filter(|_| has_files),
                ));
            }
            _ => {}
        }
    }

    fn ask_bot(&mut self, request: bot::Request) {
        let reply = |job, word, news| {
            Event::Bot(over_the_wire(&bot::Reply {
                job,
                word,
                news,
                ..bot::Reply::default()
            }))
        };
        match request {
            bot::Request::Think(job) => self.job = Some(job),
            bot::Request::Cancel => self.job = None,
            bot::Request::Study(job) if self.studies => {
                let is_endless = matches!(job.question, StudyRequest::Analyse { is_endless: true, .. });
                let mut study = throughline_ai::Study::new(&job.line.parse().unwrap(), job.question);
                let news = study.advance(if is_endless { ENDLESS_NODES } else { u64::MAX });
                self.queue(reply(job.id, None, news));
            }
            bot::Request::Territory { id, line } if self.answers_nodespace => {
                self.queue(reply(id, throughline_territory::play::answer(&line), Vec::new()))
            }
            bot::Request::Doctrine { id, job } if self.answers_nodespace => {
                self.queue(reply(id, throughline_doctrine::answer(&job), Vec::new()))
            }
            _ => {}
        }
    }
}

fn over_the_wire<T: Serialize + DeserializeOwned>(message: &T) -> T {
    wire::decode(&wire::encode(message)).expect("a message can be read back")
}

fn arrival(history: &[(String, Option<String>)]) -> Event {
    let (url, state) = history.last().expect("Back never leaves the app").clone();
    Event::Arrived { url, state }
}

fn static_file(path: &str) -> Option<String> {
    std::fs::read_to_string(format!("{}/../../static/{path}", env!("CARGO_MANIFEST_DIR"))).ok()
}
