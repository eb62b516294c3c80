//! Online play's addresses.

use throughline_core::{Input, Route};
use throughline_protocol::api;
use throughline_protocol::ids::{FriendCode, GameCode, PlayerTag};
use throughline_protocol::live::{RANKED_MODES, searchable, tidy_code};
use throughline_protocol::social::{PlayerRef, ReportReason};
use throughline_protocol::tournament::tidy_id;
use throughline_rules::{Mode, Setup};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Hub,
    /// With a mode, these two are searching.
    Casual,
    Ranked,
    Room,
    Ladder,
    /// With a code, these three are a game.
    Watch,
    Join,
    Mail,
    Inbox,
    /// With a friend code, it looks that player up.
    Friends,
    /// Of the opponent in a game, or else of the `friend` or the `player`.
    Report,
    Tournaments,
    NewTournament,
    /// These two take a player's tag. Without one, the second lists the conversations.
    Player,
    Chat,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    pub page: Page,
    /// A mode's key, a code, a tag, or a tournament's id.
    pub id: String,
    /// For a room or a tournament: `none`, a pace's word, `SECONDS-INCREMENT`, or a number of days. Standard is the default.
    pub clock: String,
    /// The code of whoever is challenged or reported.
    pub friend: FriendCode,
    /// Likewise by tag, or whose seat is being taken.
    pub player: PlayerTag,
    /// The rest of a form or a search: a game line's options, and [`OTHER_OPTIONS`].
    pub options: Vec<(String, String)>,
    /// A bracket's size, what a report is for, or the mode of a player's chart.
    pub choice: String,
    /// For a ladder. Both are 0 for the present season's first page.
    pub season: u32,
    pub skipped_pages: u32,
}

const OTHER_OPTIONS: [&str; 8] = ["handicap", "seat", "rated", "also", "format", "minutes", "wait", "at"];

impl Page {
    pub(crate) const PATHS: [(&str, Page); 15] = [
        ("online", Page::Hub),
        ("online/casual", Page::Casual),
        ("online/ranked", Page::Ranked),
        ("online/room", Page::Room),
        ("online/ladder", Page::Ladder),
        ("online/watch", Page::Watch),
        ("join", Page::Join),
        ("online/mail", Page::Mail),
        ("online/inbox", Page::Inbox),
        ("friends", Page::Friends),
        ("online/report", Page::Report),
        ("tournaments", Page::Tournaments),
        ("tournaments/new", Page::NewTournament),
        ("online/player", Page::Player),
        ("online/chat", Page::Chat),
    ];

    pub fn of(self, id: &str) -> Address {
        Address {
            page: self,
            id: id.to_owned(),
            ..Address::default()
        }
    }
}

impl Address {
    pub(crate) fn of_route(route: &Route) -> Option<Address> {
        let path = route.path();
        let query = route.query();
        if let Some(code) = path.strip_prefix("join/") {
            return Some(Page::Join.of(&code.to_ascii_uppercase()));
        }
        let value = |name| query.name(name).unwrap_or_default();
        let (_, page) = Page::PATHS.into_iter().find(|&(own, _)| own == path)?;
        let [season, skipped_pages] = ["season", "skip"].map(|name| value(name).parse().unwrap_or(0));
        Some(Address {
            page,
            id: value("id"),
            clock: value("clock"),
            friend: value("friend").into(),
            player: value("player").into(),
            options: query
                .0
                .iter()
                .filter(|(name, _)| Setup::is_option(name) || OTHER_OPTIONS.contains(&name.as_str()))
                .cloned()
                .collect(),
            choice: value("choice"),
            season,
            skipped_pages,
        })
    }

    /// Empty if it is not given.
    pub(crate) fn option(&self, name: &str) -> &str {
        self.options
            .iter()
            .find(|(own, _)| own == name)
            .map_or("", |(_, value)| value)
    }

    /// An empty value takes the option away.
    pub(crate) fn with(&self, name: &str, value: &str) -> Address {
        let mut address = self.clone();
        address.options.retain(|(own, _)| own != name);
        address
            .options
            .extend((!value.is_empty()).then(|| (name.to_owned(), value.to_owned())));
        address
    }

    /// The modes of a search, that of its queue first.
    pub(crate) fn modes(&self) -> impl Iterator<Item = &'static Mode> {
        self.mode()
            .into_iter()
            .chain(self.option("also").split(',').filter_map(Mode::by_key))
    }

    /// Whom a report is about.
    pub(crate) fn whom(&self) -> PlayerRef {
        if !self.id.is_empty() {
            PlayerRef::Opponent(self.id.as_str().into())
        } else if !self.friend.is_empty() {
            PlayerRef::Code(self.friend.clone())
        } else {
            PlayerRef::Tag(self.player.clone())
        }
    }

    pub(crate) fn complaint(&self) -> Option<ReportReason> {
        ReportReason::ALL
            .into_iter()
            .find(|complaint| complaint.word() == self.choice)
    }

    pub(crate) fn ladder_call(&self) -> api::ReadLadder {
        let mode = self.mode().map_or(RANKED_MODES[0], |mode| mode.key).into();
        api::ReadLadder {
            mode,
            season: Some(self.season).filter(|&season| season > 0),
            page: self.skipped_pages,
        }
    }

    pub(crate) fn mode(&self) -> Option<&'static Mode> {
        searchable(&self.id, matches!(self.page, Page::Ranked | Page::Ladder))
    }

    /// The path of the queue that the page waits in, after the protocol's own.
    pub(crate) fn queue(&self) -> Option<String> {
        match self.page {
            Page::Casual => Some(format!("casual/{}", self.mode()?.key)),
            Page::Ranked => Some(format!("ranked/{}", self.mode()?.key)),
            _ => None,
        }
    }

    pub(crate) fn shows_lobby(&self) -> bool {
        matches!(self.page, Page::Hub | Page::Ranked) || self.queue().is_some() || *self == Page::Join.of("")
    }

    /// The path of the match or the tournament that the page shows.
    pub(crate) fn socket(&self) -> Option<String> {
        match self.page {
            Page::Watch | Page::Join => Some(format!("match/{}", tidy_code::<GameCode>(&self.id)?)),
            Page::Tournaments => Some(format!("tournament/{}", tidy_id(&self.id)?)),
            _ => None,
        }
    }

    /// Whether opening it gives a device an account, if it has none.
    pub(crate) fn enrols(&self) -> bool {
        self.page == Page::Friends || self.queue().is_some() || self.page == Page::Join && self.socket().is_some()
    }
}

impl From<Address> for Route {
    fn from(address: Address) -> Route {
        if address.page == Page::Join && !address.id.is_empty() {
            return Route::online_game(&address.id.into());
        }
        let unless_zero = |number: u32| if number == 0 { String::new() } else { number.to_string() };
        let route = Route::new(Page::PATHS[address.page as usize].0)
            .with("id", &address.id)
            .with("clock", &address.clock)
            .with("friend", address.friend.as_str())
            .with("player", &address.player)
            .with("choice", &address.choice)
            .with("season", &unless_zero(address.season))
            .with("skip", &unless_zero(address.skipped_pages));
        address
            .options
            .iter()
            .fold(route, |route, (name, value)| route.with(name, value))
    }
}

impl From<Address> for Input {
    fn from(address: Address) -> Input {
        Input::Go(address.into())
    }
}

impl From<Page> for Input {
    fn from(page: Page) -> Input {
        page.of("").into()
    }
}
