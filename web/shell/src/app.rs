//! The update loop. An event goes to whoever it is for, and then the open screen and each service has its tick.

use std::rc::Rc;

use throughline_board::{BoardView, Picture};
use throughline_core::sound::{Cue, Soundtrack};
use throughline_core::store::Departure;
use throughline_core::ui::ask_to_install;
use throughline_core::{
    Context, Effect, Input, Now, OpenedRecord, Preference, Recipient, Redraw, Route, ServiceEvent, summary,
};
use throughline_progress::Day;
use throughline_protocol::account::{ClientError, Outcome};
use throughline_protocol::records;
use throughline_protocol::store::{Reply, Request, StorageError};

use crate::event::{Event, Notice, ShellAction};
use crate::router::Router;
use crate::routes::{Code, FEATURES};
use crate::services::art_style::ArtStyle;
use crate::services::locale::Locale;
use crate::services::notices::Notices;
use crate::services::store_health::StoreHealth;
use crate::services::usage::Usage;
use crate::view::{self, View};

pub struct App {
    cx: Context,
    router: Router,
    art_style: ArtStyle,
    locale: Locale,
    notices: Notices,
    soundtrack: Soundtrack,
    store_health: StoreHealth,
    usage: Usage,
    /// Whether the store's next overview follows something saved here.
    has_just_saved: bool,
}

impl App {
    /// `local` is the contents of local storage. `events` tell of the device, and end with [`Event::Arrived`].
    pub fn launch(seed: u64, local: &[(String, Option<String>)], events: Vec<Event>, now: &Now) -> (App, Vec<Effect>) {
        let mut app = App {
            cx: Context::new(seed, now.clone()),
            router: Router::default(),
            art_style: ArtStyle::default(),
            locale: Locale::default(),
            notices: Notices::default(),
            soundtrack: Soundtrack::new(seed),
            store_health: StoreHealth::default(),
            usage: Usage::default(),
            has_just_saved: false,
        };
        app.cx.store.launch(local, &mut app.cx.step);
        app.art_style.first = app.cx.preference(Preference::Art).to_owned();
        // They start at once, so that each sees the device as it was at launch.
        for row in FEATURES.iter().filter(|row| matches!(row.code, Code::BuiltIn(_))) {
            app.router.features.want(row, &mut app.cx);
        }
        for event in events {
            app.handle(event);
        }
        let effects = app.update(Event::Wake, now);
        (app, effects)
    }

    pub fn update(&mut self, event: Event, now: &Now) -> Vec<Effect> {
        self.cx.step.now = now.clone();
        self.cx.today = Day::of(&now.date).unwrap_or_default();
        // Whatever comes next, a tap's update is ended first, and so its move is saved.
        let was_unfinished = self.cx.step.stone.take().is_some();
        if was_unfinished && !matches!(event, Event::Wake) {
            self.tick();
        }
        let redraw = self.handle(event);
        if self.cx.step.stone.is_some() {
            self.cx.step.emit(Effect::DrawStoneFirst);
        } else if redraw == Redraw::Yes || was_unfinished {
            self.tick();
            self.cx.step.emit(Effect::Draw);
        }
        std::mem::take(&mut self.cx.step.effects)
    }

    /// What [`Effect::DrawStoneFirst`] draws.
    pub fn stone(&self) -> Option<Rc<BoardView>> {
        Some(Rc::clone(&self.cx.step.stone.as_ref()?.downcast::<Picture>()?.0))
    }

    pub fn view(&self) -> View {
        let activity = self.router.status().activity;
        let mut notices = self.notices.views(activity, &self.store_health, &self.locale, &self.cx);
        notices.extend(
            self.router
                .features
                .started()
                .filter_map(|feature| feature.notice(&self.cx)),
        );
        view::view(&self.router, notices, self.art_style.shown(&self.cx), &self.cx)
    }

    fn handle(&mut self, event: Event) -> Redraw {
        let cx = &mut self.cx;
        match event {
            Event::Input(input) => return self.handle_input(input),
            Event::Arrived { url, state } => cx.navigation.arrive(Route::new(url), state.as_deref()),
            Event::Visible(is_visible) => {
                cx.device.is_visible = is_visible;
                if is_visible {
                    cx.account.schedule.want_now();
                    self.router.broadcast(&ServiceEvent::CameIntoView, cx);
                }
            }
            Event::Online => {
                cx.account.schedule.want_now();
                self.router.broadcast(&ServiceEvent::BackOnline, cx);
                self.locale.try_again();
                self.fetch_again();
            }
            Event::Wake => {}
            Event::Resized(form_factor) => cx.device.form_factor = form_factor,
            Event::FirstStyle(style) => self.art_style.first = style,
            Event::DeviceLanguages(tags) => self.locale.device_tags = tags,
            Event::Catalog(language, catalog) => self.locale.receive(language, catalog.as_deref()),
            Event::Fetched(path, text) => cx.content.receive(&path, text.as_deref()),
            Event::Chunk(name, start) => self.router.features.receive_chunk(name, start, cx),
            Event::Local(local) => {
                if cx.store.read_local(&local) {
                    cx.store.refresh(&mut cx.step);
                }
                self.router.broadcast(&ServiceEvent::LocalStorageChanged, cx);
            }
            Event::Bot(reply) => {
                if !cx.step.jobs.deliver(reply) {
                    return Redraw::No;
                }
            }
            Event::BotCrashed => {
                cx.step.jobs.fail_all();
                self.usage.count_crash("bot");
            }
            Event::Store(reply) => self.handle_store_reply(*reply),
            Event::StoreCrashed => self.restart_store(),
            Event::Thawed => {
                self.lose_store();
                self.cx.account.schedule.after_command();
                self.cx.store.connect(&mut self.cx.step);
            }
            Event::Service(event) => self.router.broadcast(&event, cx),
            Event::Records(reply) => self.handle_records_reply(reply),
            Event::RecordsOpened(files) => open_records(files, false, cx),
            Event::RecordsShared(files) => open_records(files, true, cx),
            Event::Copied(is_copied) => self.notices.show_copied(is_copied, &cx.step),
            Event::Installable(install) => cx.device.install = install,
            Event::Installed => cx.account.persistence.on_installed(&mut cx.step),
            Event::Persisted(is_granted) => cx.account.persistence.is_granted = Some(is_granted),
            Event::PrivacySignal(is_sent) => self.usage.is_allowed = Some(!is_sent),
            Event::OfflineReady => cx.device.is_offline_ready = true,
            Event::UpdateReady => cx.device.has_update = true,
        }
        Redraw::Yes
    }

    fn handle_input(&mut self, input: Input) -> Redraw {
        let cx = &mut self.cx;
        match input {
            Input::Send(Recipient::Screen, message) => return self.router.send(&message, cx),
            Input::Send(Recipient::Feature(name), message) => {
                if let Some(feature) = self.router.features.get_mut(name) {
                    feature.update(&message, cx);
                }
            }
            Input::Send(Recipient::Shell, message) => match message.read() {
                Some(&ShellAction::Dismiss(notice)) => self.notices.dismiss(notice, cx),
                Some(ShellAction::FetchAgain) => self.fetch_again(),
                // If the store still fails, it says so again.
                Some(ShellAction::SaveAgain) => {
                    self.store_health = StoreHealth::default();
                    cx.store.failure = None;
                    cx.store.connect(&mut cx.step);
                }
                None => return Redraw::No,
            },
            Input::Go(route) => cx.go(route),
            Input::Replace(route) => cx.replace_route(route),
            Input::Leave if cx.navigation.entry.has_parent => cx.step.emit(Effect::Back),
            Input::Leave => cx.go(Route::home()),
            Input::OpenSheet(sheet) => cx.navigation.open_sheet(sheet, &mut cx.step),
            Input::CloseSheet => cx.close_sheet(),
            Input::Set(preference, value) => self.set_preference(preference, &value),
            Input::Share(shared) => {
                cx.step.emit(Effect::Share(shared));
                cx.close_sheet();
            }
            Input::AskToInstall => ask_to_install(cx),
            Input::AcceptUpdate => cx.step.emit(Effect::ApplyUpdate),
        }
        Redraw::Yes
    }

    fn tick(&mut self) {
        let cx = &mut self.cx;
        if let Some(departure) = cx.store.take_departure() {
            self.router.forget_player(cx);
            if departure == Departure::FromStore {
                forget_online_account(&mut self.router, cx);
            }
            cx.step.emit(Effect::Store(Request::ReadRows));
        }
        self.locale
            .tick(Preference::Language.of(&cx.store.profile), &mut cx.step);
        self.art_style.tick(cx);
        self.router.tick(cx);
        cx.store.discard_sessions_left_behind(&mut cx.step);
        if let Some(cancel) = cx.step.jobs.cancel_dropped() {
            cx.step.emit(Effect::Bot(cancel));
        }
        let has_revocations = cx
            .store
            .overview
            .as_ref()
            .is_some_and(|overview| overview.has_revocations);
        if (cx.store.is_signed_in() || has_revocations) && !cx.account.is_busy {
            cx.account.schedule.tick(cx.device.is_visible, &mut cx.step);
        }
        self.notices.tick(cx);
        let status = self.router.status();
        let screen_name = self
            .router
            .rows
            .map_or("home", |(feature, route)| route.usage_name.unwrap_or(feature.name));
        self.usage.tick(screen_name, status.game, cx);
        self.soundtrack
            .play(&cx.store.profile, status.music, cx.device.is_visible, &mut cx.step);
    }

    fn set_preference(&mut self, preference: Preference, value: &str) {
        self.cx.set_preference(preference, value);
        match preference {
            Preference::Loudness | Preference::Sounds | Preference::Haptics => self.cx.step.cues.push(Cue::Sample),
            Preference::Language => {
                self.notices.allow_again(Notice::Language);
                self.locale.try_again();
            }
            _ => {}
        }
    }

    fn fetch_again(&mut self) {
        self.cx.content.try_again();
        self.router.features.try_again();
    }

    fn handle_records_reply(&mut self, reply: records::Reply) {
        if reply == records::Reply::Failed {
            self.notices.show_copied(false, &self.cx.step);
        }
        match reply {
            records::Reply::File { name, bytes } => self.cx.step.emit(Effect::SaveFile { name, bytes }),
            reply => self.router.broadcast(&ServiceEvent::Records(reply), &mut self.cx),
        }
    }

    fn handle_store_reply(&mut self, reply: Reply) {
        let cx = &mut self.cx;
        let was_earned_here = std::mem::replace(&mut self.has_just_saved, matches!(reply, Reply::Saved(_)));
        let event = service_event(&reply);
        match &reply {
            Reply::Saved(_) => cx.account.schedule.want(),
            &Reply::Syncing { done, left } => cx.account.schedule.progress = Some((done, left)),
            Reply::Synced(result) => cx.account.schedule.finished(result.err(), &mut cx.step),
            Reply::Account(Ok(Outcome::KeptAsGuest)) => forget_online_account(&mut self.router, cx),
            Reply::Account(Ok(Outcome::Merged { .. })) => {
                forget_online_account(&mut self.router, cx);
                // The account's unfinished games are among the rows again.
                cx.step.emit(Effect::Store(Request::ReadRows));
            }
            Reply::Account(Ok(Outcome::Imported { .. })) => cx.account.persistence.on_progress(&mut cx.step),
            _ => {}
        }
        let local_revision = cx.store.local.revision();
        cx.store.receive(reply, &mut cx.step);
        if cx.store.failure.is_none() {
            self.notices.allow_again(Notice::CannotSave);
        }
        if event == Some(ServiceEvent::ProgressRead) {
            self.notices.rewards.count(&cx.store, was_earned_here);
            let has_progress = cx
                .store
                .overview
                .as_ref()
                .is_some_and(|own| own.totals.xp > 0 || own.totals.all.games > 0);
            if was_earned_here && has_progress {
                cx.account.persistence.on_progress(&mut cx.step);
            }
        }
        if cx.store.local.revision() != local_revision {
            self.router.broadcast(&ServiceEvent::LocalStorageChanged, cx);
        }
        if let Some(event) = event {
            self.router.broadcast(&event, cx);
        }
    }

    /// Whatever the worker was doing is lost with it.
    fn lose_store(&mut self) {
        self.router.broadcast(&ServiceEvent::StoreLost, &mut self.cx);
        self.cx
            .account
            .schedule
            .finished(Some(ClientError::Storage(StorageError::Blocked)), &mut self.cx.step);
    }

    fn restart_store(&mut self) {
        self.lose_store();
        self.usage.count_crash("store");
        let cx = &mut self.cx;
        self.store_health.count_crash(cx.step.now.steady);
        if self.store_health.has_given_up() {
            cx.store.failure = Some(StorageError::Blocked);
        } else {
            cx.store.connect(&mut cx.step);
        }
    }
}

fn open_records(files: Vec<records::ChosenFile>, needs_consent: bool, cx: &mut Context) {
    let came_from_elsewhere = cx.navigation.route.path() != Route::import().path();
    cx.opened_record = Some(OpenedRecord {
        files,
        came_from_elsewhere,
        needs_consent,
    });
    if came_from_elsewhere {
        cx.go(Route::import());
    }
}

/// What the features are told of a reply from the store.
fn service_event(reply: &Reply) -> Option<ServiceEvent> {
    Some(match reply {
        Reply::Overview(_) => ServiceEvent::ProgressRead,
        Reply::Rows(_) => ServiceEvent::SessionsRead,
        Reply::Synced(Ok(_)) => ServiceEvent::Synced,
        Reply::Library(id, answer) => ServiceEvent::LibraryAnswered(*id, answer.clone()),
        Reply::Described(details) => ServiceEvent::AccountDescribed(details.clone()),
        Reply::Account(result) => ServiceEvent::AccountCommandEnded(result.clone()),
        Reply::Called(call, answer) => ServiceEvent::Answered {
            call: call.clone(),
            answer: answer.clone(),
        },
        Reply::Listed { .. } | Reply::Saved(_) | Reply::Failed(_) | Reply::Syncing { .. } | Reply::Synced(Err(_)) => {
            return None;
        }
    })
}

fn forget_online_account(router: &mut Router, cx: &mut Context) {
    summary::forget_online_account(cx);
    router.broadcast(&ServiceEvent::OnlineAccountChanged, cx);
}
