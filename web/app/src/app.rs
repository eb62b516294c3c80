//! The whole state, and the one function that changes it.

use throughline_progress::Day;
use throughline_protocol::account::Membership;
use throughline_rules::Rng;

use crate::account::{Account, Form};
use crate::message::Step;
use crate::navigation::Navigation;
use crate::nodespace::Deck;
use crate::online::Online;
use crate::play::{Action, Controller};
use crate::saving::Saving;
use crate::solo::{self, Solo};
use crate::sound::{Cue, Mood, Soundtrack, Tension};
use crate::storing::StoreHealth;
use crate::study::Desk;
use crate::studying::Importing;
use crate::text::Speech;
use crate::usage::Usage;
use crate::{Effect, IS_WHOLE, Input, Install, Notice, Now, Preference, Route, Safeguard, Sheet, preferences};

const COPIED_NOTICE_MS: u64 = 4_000;
const MINUTE_MS: u64 = 60_000;

pub struct App {
    pub(crate) navigation: Navigation,
    pub(crate) saving: Saving,
    pub(crate) account: Account,
    /// Present exactly while the route is a game.
    pub(crate) controller: Option<Controller>,
    /// Present exactly while the route is the analysis board.
    pub(crate) desk: Option<Desk>,
    pub(crate) importing: Importing,
    pub(crate) solo: Solo,
    pub(crate) deck: Deck,
    pub(crate) online: Online,
    pub(crate) usage: Usage,
    /// In the starter build, once the whole one is wanted: whether fetching it has failed.
    pub(crate) lacks_whole: Option<bool>,
    /// The player's own date, as of the last update.
    pub(crate) today: Day,
    /// Whether the store's next overview follows something saved here.
    pub(crate) has_just_saved: bool,
    /// Whether the last thing shared was copied or refused, and until when that is shown.
    pub(crate) copied: Option<(bool, u64)>,
    pub(crate) install: Install,
    pub(crate) is_offline_ready: bool,
    pub(crate) has_update: bool,
    pub(crate) dismissed: Vec<Notice>,
    /// Whether no graphics preset had been chosen at launch. The offer stays after a choice, so that each can be tried.
    pub(crate) offers_graphics: bool,
    pub(crate) speech: Speech,
    soundtrack: Soundtrack,
    /// What this update has to sound.
    pub(crate) cues: Vec<Cue>,
    pub(crate) is_visible: bool,
    pub(crate) store_health: StoreHealth,
    pub(crate) rng: Rng,
}

impl App {
    /// `local` is the contents of local storage. The shell follows this with [`Input::Arrived`].
    pub fn launch(seed: u64, local: &[(String, Option<String>)], now: &Now) -> (App, Vec<Effect>) {
        let mut app = App {
            navigation: Navigation::at(String::new(), None),
            saving: Saving::default(),
            account: Account::default(),
            controller: None,
            desk: None,
            importing: Importing::default(),
            solo: Solo::default(),
            deck: Deck::default(),
            online: Online::default(),
            usage: Usage::default(),
            lacks_whole: None,
            today: Day::default(),
            has_just_saved: false,
            copied: None,
            install: Install::No,
            is_offline_ready: false,
            has_update: false,
            dismissed: Vec::new(),
            offers_graphics: false,
            speech: Speech::default(),
            soundtrack: Soundtrack::new(seed),
            cues: Vec::new(),
            is_visible: true,
            store_health: StoreHealth::default(),
            rng: Rng::new(seed),
        };
        let mut step = Step {
            now,
            effects: Vec::new(),
        };
        app.saving.launch(local, &mut step);
        app.account.persistence.read_local(local);
        if IS_WHOLE {
            app.online.read_local(local);
        }
        app.offers_graphics = app.saving.profile.get(Preference::Graphics.key()).is_none();
        (app, step.effects)
    }

    pub fn update(&mut self, input: Input, now: &Now) -> Vec<Effect> {
        let mut step = Step {
            now,
            effects: Vec::new(),
        };
        self.today = Day::of(&now.date).unwrap_or_default();
        self.catch_up(&mut step);
        if IS_WHOLE {
            self.hear_solo(&input, &mut step);
            self.hear_deck(&input, &mut step);
            self.hear_online(&input, &mut step);
            self.usage.hear(&input);
        }
        self.handle(input, &mut step);
        if let Some(departure) = self.saving.departure.take() {
            self.drop_last_player(departure, &mut step);
        }
        if IS_WHOLE {
            self.guard_live_game(&mut step);
            self.settle_desk(&mut step);
        }
        if self.navigation.route == Route::History {
            self.saving.turn_to(&self.navigation.place.page, &mut step);
        }
        self.copied.take_if(|&mut (_, until)| until <= now.steady);
        self.copied.into_iter().for_each(|(_, until)| step.wake_at(until));
        self.settle(self.is_visible, &mut step);
        let has_revocations = self
            .saving
            .overview
            .as_ref()
            .is_some_and(|overview| overview.has_revocations);
        if (self.is_signed_in() || has_revocations) && !self.account.is_busy {
            self.account.schedule.drive(self.is_visible, &mut step);
        }
        self.speech
            .drive(Preference::Language.of(&self.saving.profile), &mut step);
        self.settle_honours(&mut step);
        if IS_WHOLE {
            self.settle_solo(&mut step);
            self.settle_deck(self.is_visible, &mut step);
            self.settle_online(&mut step);
            self.settle_usage(&mut step);
        } else {
            self.fetch_whole(&mut step);
        }
        // A time zone is a whole number of minutes, so this sees the day change as it does.
        if self.is_visible && matches!(self.navigation.route, Route::Home | Route::Solo(_)) {
            step.wake_at(now.steady + MINUTE_MS - now.wall % MINUTE_MS);
        }
        self.sound(&mut step);
        step.effects
    }

    fn fetch_whole(&mut self, step: &mut Step) {
        let is_wanted = self.navigation.route.needs_whole();
        if is_wanted && self.lacks_whole.is_none() {
            step.ask(Effect::LoadWhole);
        }
        self.lacks_whole = is_wanted.then_some(self.lacks_whole == Some(true));
    }

    pub(crate) fn catch_up(&mut self, step: &mut Step) {
        self.controller
            .iter_mut()
            .for_each(|controller| controller.catch_up(step));
        if IS_WHOLE {
            self.referee(step);
        }
    }

    fn sound(&mut self, step: &mut Step) {
        let mut cues = std::mem::take(&mut self.cues);
        cues.extend(
            self.controller
                .iter_mut()
                .flat_map(|controller| controller.cues.drain(..)),
        );
        let tension = self
            .controller
            .as_ref()
            .map_or(Tension::Calm, |controller| controller.tension);
        let world = self
            .controller
            .as_ref()
            .and_then(|controller| controller.session.rival());
        // Nodespace has voices of its own.
        let mood = (!matches!(self.navigation.route, Route::Nodespace(_))).then_some(Mood { tension, world });
        self.soundtrack
            .drive(&self.saving.profile, &cues, mood, self.is_visible, step);
    }

    fn set(&mut self, preference: Preference, value: &str, step: &mut Step) {
        self.saving.set(preference.key(), &preferences::tidy(value), step);
        match preference {
            Preference::Loudness | Preference::Sounds | Preference::Haptics => self.cues.push(Cue::Sample),
            Preference::Language => {
                self.dismissed.retain(|&notice| notice != Notice::Language);
                self.speech.try_again();
            }
            _ => {}
        }
    }

    /// Hints and analysis are off while it is.
    pub(crate) fn is_playing_online(&self) -> bool {
        IS_WHOLE && self.online.live_game().is_some()
    }

    pub(crate) fn membership(&self) -> Option<&Membership> {
        self.saving.overview.as_ref()?.membership.as_ref()
    }

    pub(crate) fn is_signed_in(&self) -> bool {
        self.membership().is_some_and(|membership| membership.is_signed_in)
    }

    fn handle(&mut self, input: Input, step: &mut Step) {
        match input {
            Input::Arrived { url, state } => {
                let navigation = Navigation::at(url, state.as_deref());
                let shown = self.controller.as_ref().map(|controller| &controller.session.id);
                let is_same_game = shown.is_some() && shown == navigation.place.session.as_ref();
                if !is_same_game {
                    self.leave_game(step);
                }
                self.navigation = navigation;
                if IS_WHOLE {
                    self.desk.take_if(|desk| {
                        !desk.errand.is_running() && desk.lines.written() != self.navigation.place.lines
                    });
                }
                self.enter_game(step);
                if IS_WHOLE && let route @ Route::Account { link: Some(_) } = self.navigation.route.clone() {
                    // Anyone can send a link, so the player confirms it before any progress goes anywhere.
                    self.navigation.revise(route, step);
                    self.navigation.open_sheet(Sheet::Form(Form::UseLink), step);
                }
                self.describe_account(step);
            }
            Input::Go(route) => self.go(route, None, step),
            Input::Revise(route) => self.navigation.revise(route, step),
            Input::Leave if self.navigation.place.has_parent => step.ask(Effect::Back),
            Input::Leave => self.go(Route::Home, None, step),
            Input::Start(options) => self.start(options, step),
            Input::Resume(id) => {
                if let Some(session) = self.saving.session(&id) {
                    self.go(Route::Play(session.options.clone()), Some(id), step);
                }
            }
            Input::Discard(id) => {
                self.discard(&id, step);
                self.navigation.close_sheet(step);
            }
            Input::OpenSheet(sheet) => self.navigation.open_sheet(sheet, step),
            Input::CloseSheet => self.navigation.close_sheet(step),
            Input::Play(Action::Hint) if self.is_playing_online() => {}
            Input::Play(action) => self.act(action, step),
            Input::TypeMove(typed) => {
                self.controller
                    .iter_mut()
                    .for_each(|controller| controller.type_move(&typed, step));
                self.at_desk(step, |desk, spot, _| desk.type_move(&typed, spot));
            }
            Input::Account(action) if IS_WHOLE => {
                // What a killed tab left unsaved belongs to this account, not to the next one.
                self.saving.send_unsaved(step);
                self.account
                    .act(action, self.personal_rows(), &mut self.navigation, step);
            }
            Input::Persistence(action) => self.account.persistence.act(action, step),
            Input::Safeguard(safeguard) => self.safeguard(safeguard, step),
            Input::Set(preference, value) => self.set(preference, &value, step),
            Input::ListGames(page) => self.navigation.show_page(page, step),
            Input::Study(action) => self.at_desk(step, |desk, spot, step| desk.act(action, spot, step)),
            Input::PlayFromHere(owner) if IS_WHOLE => self.play_from_here(owner, step),
            Input::KeepPuzzle(line) if IS_WHOLE => self.keep_puzzle(line, step),
            Input::Share(shared) => {
                step.ask(Effect::Share(shared));
                self.navigation.close_sheet(step);
            }
            Input::Copied(is_copied) => self.copied = Some((is_copied, step.now.steady + COPIED_NOTICE_MS)),
            Input::Dismiss(Notice::Copied) => self.copied = None,
            Input::ChooseRecord => step.ask(Effect::ChooseRecord),
            Input::Import(bytes) => self.import(&bytes, step),
            Input::ListMoreImported => self.importing.list_more(),
            Input::Dismiss(Notice::Damage) => self.saving.acknowledge_damage(step),
            Input::Dismiss(Notice::Graphics) => {
                let kept = Preference::Graphics.of(&self.saving.profile).to_owned();
                self.set(Preference::Graphics, &kept, step);
                self.offers_graphics = false;
            }
            Input::Dismiss(Notice::Honours) => self.solo.honours.dismiss(),
            Input::Dismiss(Notice::Online) => {}
            Input::Dismiss(notice) => self.dismissed.push(notice),
            Input::AskToInstall if self.install == Install::ByPrompt => step.ask(Effect::PromptInstall),
            Input::AskToInstall => self.navigation.open_sheet(Sheet::InstallGuide, step),
            Input::AcceptUpdate => step.ask(Effect::ApplyUpdate),
            Input::SaveAgain => self.save_again(step),
            Input::Visible(is_visible) => {
                self.is_visible = is_visible;
                if is_visible {
                    self.find_lost_game(step);
                    self.account.schedule.want_now();
                }
            }
            Input::Online => {
                self.account.schedule.want_now();
                self.speech.try_again();
            }
            Input::DeviceLanguages(tags) => self.speech.device_tags = tags,
            Input::Catalog(language, catalog) => self.speech.hear(language, catalog.as_deref()),
            Input::StoreCrashed => self.restart_store(step),
            Input::Thawed => self.thaw_store(step),
            Input::Fetched(path, text) => {
                self.solo.library.hear(&path, text.as_deref());
                self.lacks_whole = self.lacks_whole.map(|has_failed| has_failed || text.is_none());
            }
            Input::Solo(solo::Action::FetchAgain) => self.lacks_whole = None,
            Input::Account(_)
            | Input::Solo(_)
            | Input::Nodespace(_)
            | Input::Live(_)
            | Input::PlayFromHere(_)
            | Input::KeepPuzzle(_)
            | Input::Wake => {}
            Input::Local(local) => {
                self.account.persistence.read_local(&local);
                if self.saving.read_local(&local) {
                    self.saving.refresh(step);
                }
                self.follow_later_copy(step);
            }
            Input::Bot(reply) => {
                self.controller
                    .iter_mut()
                    .for_each(|controller| controller.hear(&reply));
                self.desk
                    .iter_mut()
                    .filter(|_| IS_WHOLE)
                    .for_each(|desk| desk.hear(reply.job, reply.news.clone()));
            }
            Input::BotCrashed => {
                self.controller.iter_mut().for_each(Controller::lose_bot);
                self.desk.iter_mut().for_each(|desk| desk.errand.lose_worker());
            }
            Input::Store(reply) => self.hear_store(*reply, step),
            Input::Installable(install) => self.install = install,
            Input::OfflineReady => self.is_offline_ready = true,
            Input::UpdateReady => self.has_update = true,
        }
    }

    fn safeguard(&mut self, safeguard: Safeguard, step: &mut Step) {
        self.account.persistence.finish_guiding(step);
        match safeguard {
            Safeguard::CreateAccount => {
                self.go(Route::Account { link: None }, None, step);
                self.navigation.open_sheet(Sheet::Form(Form::Register), step);
            }
            Safeguard::Install => self.handle(Input::AskToInstall, step),
            Safeguard::Decline => {}
        }
    }

    fn act(&mut self, action: Action, step: &mut Step) {
        if let Some(controller) = &mut self.controller {
            controller.act(
                action,
                Preference::ConfirmTaps.of(&self.saving.profile),
                &mut self.rng,
                step,
            );
        }
        let confirm_taps = Preference::ConfirmTaps.of(&self.saving.profile).to_owned();
        self.at_desk(step, |desk, spot, _| desk.touch(action, &confirm_taps, spot));
        if matches!(action, Action::Resign | Action::BeginAgain) {
            self.navigation.close_sheet(step);
        }
    }

    pub(crate) fn go(&mut self, route: Route, session: Option<String>, step: &mut Step) {
        self.leave_game(step);
        self.navigation.go(route, session, step);
        self.enter_game(step);
        self.describe_account(step);
    }
}
