//! The admin page's markup. Everything that a player wrote is escaped by `maud`.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use throughline_fair::Flag;
use throughline_protocol::api::ApiError;
use throughline_protocol::live::{Finished, Player};
use throughline_protocol::social::{MAX_REPORT_CHARS, Measure};
use throughline_rules::Game;

use super::words::Words;
use crate::durations::{DAY_MS, HOUR_MS};
use crate::requests::office::{Case, CaseFile, Cause, Evidence, Imposed, Queue};
use crate::requests::tally::Usage;

#[derive(serde::Serialize)]
pub(super) struct File {
    #[serde(flatten)]
    pub dossier: CaseFile,
    /// The latest first.
    pub history: Vec<Finished>,
}

pub(super) struct Pages {
    pub words: Words,
    pub now: u64,
}

impl Pages {
    fn page(&self, title: &str, content: Markup) -> Markup {
        let words = &self.words;
        html! {
            (DOCTYPE)
            html lang=(words.language) dir=(if words.language == "fa" { "rtl" } else { "ltr" }) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) }
                    style { (PreEscaped(include_str!("admin.css"))) }
                }
                body {
                    nav {
                        a href="/api/admin" { (words.get("queue")) }
                        a href="/api/admin/usage" { (words.get("usage")) }
                    }
                    main { h1 { (title) } (content) }
                }
            }
        }
    }

    fn section<T>(&self, key: &str, items: &[T], item: impl Fn(&Pages, &T) -> Markup) -> Markup {
        html! {
            h2 { (self.words.get(key)) }
            @if items.is_empty() { p { (self.words.get("none")) } }
            ul { @for own in items { li { (item(self, own)) } } }
        }
    }

    fn name(&self, player: &Player) -> Markup {
        html! {
            bdi {
                @if let Some(name) = &player.name { (name) }
                @else if let Some(nickname) = &player.nickname { (self.words.with("guest", [("tag", nickname.clone())])) }
                @else if player.is_former { (self.words.get("former")) }
                @else if player.bot.is_some() { (self.words.get("bot")) }
                @else { (self.words.with("guest", [("tag", player.short_tag())])) }
            }
        }
    }

    fn age(&self, at: u64) -> String {
        match self.now.saturating_sub(at) {
            age if age < 2 * DAY_MS => self.words.with("hours-ago", [("hours", age / HOUR_MS)]),
            age => self.words.with("days-ago", [("days", age / DAY_MS)]),
        }
    }

    fn cause(&self, cause: &Cause) -> String {
        match *cause {
            Cause::Report(complaint) => self.words.get(&format!("report-{}", complaint.word())),
            Cause::Moderator => self.words.get("moderator"),
            Cause::Flag(Flag::Engine { agreed, positions }) => self
                .words
                .with("flag-engine", [("agreed", agreed), ("positions", positions)]),
            Cause::Flag(Flag::Rhythm { moves, spread_percent }) => self
                .words
                .with("flag-rhythm", [("moves", moves), ("spread", spread_percent)]),
            Cause::Flag(Flag::WinTrading { games }) => self.words.with("flag-win-trading", [("games", games)]),
            Cause::Flag(Flag::Throws { games }) => self.words.with("flag-throws", [("games", games)]),
        }
    }

    fn case(&self, case: &Case) -> Markup {
        html! {
            a href={ "/api/admin/case/" (case.id) } { (self.words.with("case", [("number", case.id)])) ": " (self.name(&case.player)) }
            @if case.is_serious { " " mark { (self.words.get("serious")) } }
            p { (self.cause(&case.cause)) }
            p { small { (self.words.get(case.verdict.as_deref().unwrap_or("open"))) " · " (self.age(case.at)) } }
        }
    }

    fn sanction(
        &self,
        Imposed {
            sanction,
            is_in_force,
            case,
            player,
        }: &Imposed,
    ) -> Markup {
        let words = &self.words;
        let left = sanction
            .until
            .map(|until| until.saturating_sub(self.now).div_ceil(HOUR_MS));
        html! {
            a href={ "/api/admin/case/" (case) } { (words.with("case", [("number", *case)])) ": " (self.name(player)) }
            p {
                b { (words.get(sanction.measure.word())) }
                @if let Measure::Rename(name) = &sanction.measure { ": " bdi { (name) } }
                " · "
                @if !is_in_force { (words.get("ended")) }
                @else if let Some(hours) = left { (words.with("hours-left", [("hours", hours)])) }
                @else { (words.get("until-revoked")) }
            }
            p dir="auto" { (sanction.reason) }
            @if *is_in_force {
                form method="post" action={ "/api/admin/revoke/" (sanction.id) } { button { (words.get("revoke")) } }
            }
        }
    }

    fn replay(&self, game: &Game) -> Markup {
        let line: String = form_urlencoded::byte_serialize(game.to_string().as_bytes()).collect();
        html! { a href={ "/analysis?game=" (line) } { (self.words.get("replay")) } }
    }

    fn evidence(
        &self,
        Evidence {
            game, seat, thoughts, ..
        }: &Evidence,
    ) -> Markup {
        let own = game.movers().iter().zip(thoughts).filter(|(mover, _)| *mover == seat);
        let seconds = Vec::from_iter(own.map(|(_, &ms)| format!("{:.1}", ms as f64 / 1_000.0))).join(" ");
        html! {
            p { (self.words.with("seat", [("seat", seat.index() + 1)])) " · " (self.replay(game)) }
            p dir="ltr" { code { (game) } }
            p { small { (self.words.get("seconds")) ": " bdi dir="ltr" { (seconds) } } }
        }
    }

    fn result(
        &self,
        Finished {
            game,
            seat,
            opponent,
            at,
            ..
        }: &Finished,
    ) -> Markup {
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let verdict = winner.map_or("drawn", |winner| if winner == *seat { "won" } else { "lost" });
        html! {
            p { b { (self.words.get(verdict)) } " · " (self.name(opponent)) " · " (game.setup().mode.key) }
            p { small { (self.age(*at)) } " · " (self.replay(game)) }
        }
    }

    pub fn queue(&self, queue: &Queue) -> Markup {
        let words = &self.words;
        let content = html! {
            @if queue.cases.is_empty() { p { (words.get("no-cases")) } }
            ul { @for case in &queue.cases { li { (self.case(case)) } } }
            form method="post" action="/api/admin/open" {
                label { (words.get("player")) input name="player" required; }
                button { (words.get("open-case")) }
            }
            (self.section("in-force", &queue.sanctions, Pages::sanction))
        };
        self.page(&words.get("title"), content)
    }

    pub fn file(&self, File { dossier, history }: &File) -> Markup {
        let words = &self.words;
        let case = &dossier.case;
        let content = html! {
            (self.case(case))
            @if !case.text.is_empty() { blockquote dir="auto" { (case.text) } }
            @if !dossier.messages.is_empty() {
                (self.section("messages", &dossier.messages, |_, text| html! { bdi { (text) } }))
            }
            (self.section("games", &dossier.games, Pages::evidence))
            h2 { (words.get("decision")) }
            form method="post" action={ "/api/admin/case/" (case.id) } {
                label {
                    (words.get("measure"))
                    select name="measure" {
                        @for key in ["dismiss", "mute", "suspend", "rename"] { option value=(key) { (words.get(key)) } }
                    }
                }
                label { (words.get("hours")) input name="hours" type="number" min="1" max="1000000"; }
                label { (words.get("new-name")) input name="name" dir="auto"; }
                label { (words.get("reason")) input name="reason" dir="auto" maxlength=(MAX_REPORT_CHARS); }
                button { (words.get("decide")) }
            }
            (self.section("sanctions", &dossier.sanctions, Pages::sanction))
            (self.section("cases", &dossier.cases, Pages::case))
            (self.section("history", history, Pages::result))
        };
        self.page(&words.with("case", [("number", case.id)]), content)
    }

    pub fn usage(&self, Usage { today, days, crashes }: &Usage) -> Markup {
        let head = |keys: &[&str]| html! { tr { @for key in keys { th { (self.words.get(key)) } } } };
        let content = html! {
            table {
                (head(&["event", "today", "week", "month"]))
                @for (name, counts) in days {
                    tr {
                        td { code { (name) } }
                        @for span in [1, 7, 30] { td { (counts.range(today + 1 - span..).map(|(_, count)| count).sum::<u64>()) } }
                    }
                }
            }
            h2 { (self.words.get("crashes")) }
            table {
                (head(&["place", "count", "last-seen"]))
                @for crash in crashes {
                    tr { td { code { (crash.place) } } td { (crash.count) } td { (today.saturating_sub(crash.last_day)) } }
                }
            }
        };
        self.page(&self.words.get("usage"), content)
    }

    pub fn error(&self, error: ApiError) -> Markup {
        let key = match error {
            ApiError::SignedOut => "error-token",
            ApiError::NotFound => "error-missing",
            ApiError::BadName | ApiError::RudeName | ApiError::NameTaken => "error-name",
            ApiError::Throttled { .. } => "error-throttled",
            _ => "error-other",
        };
        self.page(
            &self.words.get("title"),
            html! { p role="alert" { (self.words.get(key)) } },
        )
    }
}
