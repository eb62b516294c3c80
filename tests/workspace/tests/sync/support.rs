//! Devices running the real store and sync client against the real service, over a network that can misbehave.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use pollster::block_on;
use throughline_library::{Answer, Query};
use throughline_progress::Entry;
use throughline_protocol::account::{ClientError, Command, Outcome};
use throughline_protocol::api::ApiError;
use throughline_protocol::store::{Overview, Reply, Request};
use throughline_protocol::wire;
use throughline_rules::Rng;
use throughline_service::memory::Edge;
use throughline_store::memory::{Memory, pause};
use throughline_store::{Client, Network, Store};
use throughline_workspace_tests::game_fact;

pub const PASSWORD: &str = "correct horse";
pub const OTHER_ACCOUNT: ClientError = ClientError::Refused(ApiError::OtherAccount);

pub struct World {
    pub edge: Edge,
    rng: RefCell<Rng>,
    /// The percentage of requests that are lost, of answers that are lost, and of requests that come again later.
    pub faults: Cell<u32>,
    /// Requests still on their way: path, token and body.
    pub stragglers: RefCell<Vec<(String, String, Vec<u8>)>>,
}

impl World {
    pub fn new(seed: u64) -> Rc<World> {
        World::on(Edge::default(), seed)
    }

    pub fn on(edge: Edge, seed: u64) -> Rc<World> {
        Rc::new(World {
            edge,
            rng: Rng::new(seed).into(),
            faults: 0.into(),
            stragglers: RefCell::default(),
        })
    }

    pub fn below(&self, bound: usize) -> usize {
        self.rng.borrow_mut().below(bound as u32) as usize
    }

    fn misbehaves(&self) -> bool {
        self.below(100) < self.faults.get() as usize
    }
}

pub struct Wire {
    world: Rc<World>,
    clock: u64,
}

impl Network for Wire {
    async fn post(&self, path: &str, token: Option<&str>, body: Vec<u8>) -> Option<(u16, Vec<u8>)> {
        let world = &self.world;
        let token = token.unwrap_or_default();
        pause().await;
        if world.misbehaves() {
            world
                .stragglers
                .borrow_mut()
                .push((path.to_owned(), token.to_owned(), body.clone()));
        }
        if world.misbehaves() {
            return None;
        }
        let response = world.edge.post(path, token, body).await;
        pause().await;
        (!world.misbehaves()).then(|| (response.status, response.body.into_bytes()))
    }

    /// Here a file's address is its text.
    async fn read_file(&self, url: &str) -> Option<String> {
        Some(url.into())
    }

    fn now(&self) -> u64 {
        self.clock
    }

    fn device_label(&self) -> String {
        "simulated".to_owned()
    }

    fn site(&self) -> String {
        "https://example.org/".to_owned()
    }
}

/// One store worker. Dropping it, and whatever it was doing, is a crash.
pub struct Tab {
    pub client: Rc<Client<Memory, Wire>>,
    pub replies: Rc<RefCell<Vec<Reply>>>,
}

impl Tab {
    pub fn open(world: &Rc<World>, disk: &Memory, clock: u64) -> Tab {
        let random = Rc::clone(world);
        let replies = Rc::<RefCell<Vec<Reply>>>::default();
        let store = Store::new(
            disk.clone(),
            Box::new(move || std::array::from_fn(|_| random.below(256) as u8)),
        );
        let heard = Rc::clone(&replies);
        let client = Client::new(
            store,
            Wire {
                world: Rc::clone(world),
                clock,
            },
            move |reply| heard.borrow_mut().push(reply),
        );
        Tab {
            client: Rc::new(client),
            replies,
        }
    }

    /// The last reply.
    pub fn ask(&self, request: Request) -> Reply {
        block_on(self.client.answer(request));
        self.replies.take().pop().unwrap()
    }

    pub fn save(&self, entries: Vec<Entry>) {
        assert!(matches!(self.ask(Request::Save(entries)), Reply::Overview(_)));
    }

    pub fn sync(&self) -> Result<bool, ClientError> {
        let Reply::Synced(result) = self.ask(Request::Sync { is_poll: false }) else {
            panic!("no sync")
        };
        result
    }

    pub fn command(&self, command: Command) -> Result<Outcome, ClientError> {
        let Reply::Account(result) = self.ask(Request::Account(command)) else {
            panic!("no outcome")
        };
        result
    }

    pub fn overview(&self) -> Overview {
        let Reply::Overview(overview) = self.ask(Request::Overview { games: usize::MAX }) else {
            panic!("no overview")
        };
        *overview
    }

    pub fn library(&self, query: &Query) -> Answer {
        block_on(self.client.answer(Request::Library(0, wire::encode(query))));
        let answer = self.replies.take().into_iter().find_map(|reply| match reply {
            Reply::Library(_, answer) => wire::decode(&answer),
            _ => None,
        });
        answer.unwrap()
    }

    pub fn backup(&self) -> String {
        let Ok(Outcome::Backup(text)) = self.command(Command::ExportBackup) else {
            panic!("no backup")
        };
        text
    }
}

pub fn register(name: &str) -> Command {
    Command::Register {
        name: name.to_owned(),
        password: PASSWORD.to_owned(),
    }
}

pub fn sign_in(name: &str) -> Command {
    Command::SignIn {
        name: name.to_owned(),
        password: PASSWORD.to_owned(),
    }
}

pub fn sign_out(discards: bool) -> Command {
    Command::SignOut {
        discards,
        rows: Vec::new(),
    }
}

pub fn device(world: &Rc<World>, xp: &[u32]) -> Tab {
    let tab = Tab::open(world, &Memory::default(), 1);
    play(&tab, xp);
    tab
}

pub fn play(tab: &Tab, xp: &[u32]) {
    tab.save(xp.iter().map(|&xp| game_fact(xp.into(), 1, xp)).collect());
}

pub fn xp(tab: &Tab) -> u64 {
    tab.overview().totals.xp
}

pub fn import(tab: &Tab, text: &str) -> Result<Outcome, ClientError> {
    tab.command(Command::ImportBackup { url: text.to_owned() })
}
