use pollster::block_on;
use throughline_protocol::api::{self, ApiError, Call};
use throughline_protocol::ids::GameCode;
use throughline_protocol::ladder::{Record, Standing};
use throughline_protocol::live::{ClientFrame, Hello, PING, PONG, ServerFrame, State, Timing, VERSION, has_begun};
use throughline_rules::Seat;
use throughline_service::memory::Edge;

pub const MINUTE: Timing = Timing {
    seconds: 60,
    increment: 2,
};
pub const ADMIN: &str = "twenty-four characters!!";

pub fn edge() -> Edge {
    let mut edge = Edge::default();
    edge.settings.sign_ups_per_hour = 10_000;
    edge.settings.sockets_per_minute = 100_000;
    edge.settings.admin_token = Some(ADMIN.into());
    edge
}

pub fn call<C: Call>(edge: &Edge, token: &str, call: &C) -> Result<C::Answer, ApiError> {
    let response = block_on(edge.post(C::PATH, token, serde_json::to_vec(call).unwrap()));
    if response.status == 200 {
        Ok(serde_json::from_str(&response.body).unwrap())
    } else {
        Err(serde_json::from_str(&response.body).unwrap())
    }
}

pub fn account(edge: &Edge) -> String {
    call(edge, "", &api::CreateAccount { device: String::new() })
        .unwrap()
        .token
}

pub fn record(edge: &Edge, token: &str) -> Record {
    call(edge, token, &api::ReadRecord { cursor: 0 }).unwrap()
}

pub fn standing(edge: &Edge, token: &str) -> Standing {
    record(edge, token).standings.remove(0)
}

pub struct Client<'a> {
    pub edge: &'a Edge,
    pub token: Option<String>,
    pub socket: String,
    frames: Vec<ServerFrame>,
}

impl<'a> Client<'a> {
    /// It has not greeted.
    pub fn silent(edge: &'a Edge, path: &str) -> Client<'a> {
        Client {
            edge,
            token: None,
            socket: block_on(edge.connect(path)).unwrap(),
            frames: Vec::new(),
        }
    }

    pub fn at_level(edge: &'a Edge, path: &str, token: Option<&str>, level: u8) -> Client<'a> {
        let client = Client {
            token: token.map(str::to_owned),
            ..Client::silent(edge, path)
        };
        client.send(ClientFrame::Hello(Hello {
            version: VERSION,
            token: client.token.clone(),
            avatar: "owl".into(),
            level,
            shows_rated: true,
            ..Hello::default()
        }));
        client
    }

    pub fn greeting(edge: &'a Edge, path: &str, token: &str, hello: Hello) -> Client<'a> {
        let client = Client {
            token: Some(token.to_owned()),
            ..Client::silent(edge, path)
        };
        client.send(ClientFrame::Hello(Hello {
            version: VERSION,
            token: client.token.clone(),
            ..hello
        }));
        client
    }

    pub fn new(edge: &'a Edge, path: &str, token: &str) -> Client<'a> {
        Client::at_level(edge, path, Some(token), 0)
    }

    pub fn watcher(edge: &'a Edge, code: &str) -> Client<'a> {
        Client::at_level(edge, &format!("match/{code}"), None, 0)
    }

    pub fn write(&self, text: &str) {
        block_on(self.edge.write(&self.socket, text));
    }

    pub fn send(&self, frame: ClientFrame) {
        self.write(&serde_json::to_string(&frame).unwrap());
    }

    pub fn close(&self) {
        block_on(self.edge.close(&self.socket));
    }

    pub fn frames(&mut self) -> &[ServerFrame] {
        let texts = self.edge.read(&self.socket).into_iter().filter(|text| text != PONG);
        self.frames
            .extend(texts.map(|text| serde_json::from_str::<ServerFrame>(&text).unwrap()));
        &self.frames
    }

    pub fn last(&mut self) -> ServerFrame {
        self.frames().last().unwrap().clone()
    }

    pub fn state(&mut self) -> State {
        self.frames()
            .iter()
            .rev()
            .find_map(|frame| {
                if let ServerFrame::State(state) = frame {
                    Some(*state.clone())
                } else {
                    None
                }
            })
            .unwrap()
    }

    pub fn clocks(&mut self) -> [u64; 2] {
        self.state().seats.map(|seat| seat.clock_ms)
    }

    pub fn found(&mut self) -> Option<GameCode> {
        if let ServerFrame::Go { code } = self.last() {
            Some(code)
        } else {
            None
        }
    }

    /// Opens a new socket to the game that it was sent to, or was in.
    pub fn rejoin(&mut self) -> Client<'a> {
        let code = self.found().unwrap_or_else(|| self.state().code);
        Client::new(self.edge, &format!("match/{code}"), self.token.as_deref().unwrap())
    }

    pub fn play_after(&mut self, word: &str, thought_ms: u64) {
        let state = self.state();
        self.send(ClientFrame::Move {
            round: state.round,
            ply: state.game.moves().len(),
            word: word.into(),
            thought_ms,
        });
    }

    pub fn play(&mut self, word: &str) {
        self.play_after(word, u64::MAX);
    }
}

/// Lets time pass, while these sockets keep up their pings.
pub fn wait(edge: &Edge, ms: u64, alive: &[&Client]) {
    for step in (0..ms).step_by(5_000) {
        for client in alive.iter() {
            client.write(PING);
        }
        block_on(edge.advance((ms - step).min(5_000)));
    }
}

pub fn by_seat(mut pair: [Client; 2]) -> [Client; 2] {
    if pair[0].state().you == Some(Seat::Two) {
        pair.reverse();
    }
    pair
}

pub fn room<'a>(edge: &'a Edge, setup: &str, timing: Option<Timing>) -> [Client<'a>; 2] {
    let tokens = [account(edge), account(edge)];
    let code = call(
        edge,
        &tokens[0],
        &api::OpenRoom {
            opponent: None,
            terms: Default::default(),
            setup: setup.into(),
            timing,
            days: None,
            friend: None,
        },
    )
    .unwrap()
    .code;
    by_seat(tokens.map(|token| Client::new(edge, &format!("match/{code}"), &token)))
}

/// In the order of the tokens.
pub fn paired<'a>(edge: &'a Edge, queue: &str, tokens: [&str; 2]) -> [Client<'a>; 2] {
    let mut searching = tokens.map(|token| Client::new(edge, queue, token));
    while searching[0].found().is_none() {
        wait(edge, 1_000, &[&searching[0], &searching[1]]);
    }
    searching.map(|mut client| (client.close(), client.rejoin()).1)
}

/// Has each player make a move, after which the game can be won and lost.
pub fn begun(mut pair: [Client; 2]) -> [Client; 2] {
    while !has_begun(&pair[0].state().game) {
        let game = pair[0].state().game;
        let mover = usize::from(!pair[0].state().is_own_turn());
        pair[mover].play(&game.word(game.legal_moves()[0]));
    }
    pair
}

pub fn ranked_win(edge: &Edge, winner: &str, loser: &str) {
    let pair = begun(paired(edge, "ranked/grid-6", [winner, loser]));
    pair[1].send(ClientFrame::Resign);
    pair.iter().for_each(Client::close);
}
