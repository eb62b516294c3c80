//! The form before a game.

use throughline_board::{BoardView, samples};
use throughline_core::ui::{Button, Control, Field, Group, SheetView, Tone, Widget, name_field};
use throughline_core::{
    Context, DEFAULT_LEVEL, Edit, Icon, Input, LEVELS, MatchOptions, Message, Recipient, Redraw, Route, Screen,
    ScreenView, t, text,
};
use throughline_game::view::{SetupForm, rules_sheet};
use throughline_game::{names, start_game};
use throughline_progress::Opponent;
use throughline_rules::clock::Pace;
use throughline_rules::{MODES, Rng, Seat, Style};

#[derive(Clone, Debug, PartialEq)]
pub struct NewGameView {
    pub title: String,
    pub subtitle: String,
    pub board: Widget,
    pub blurb: String,
    pub groups: Vec<Group>,
    pub customise: Option<Button>,
    pub analyse: Button,
    pub start: Button,
}

struct Form<'a>(SetupForm<'a>);

/// The form's one message.
#[derive(Debug, PartialEq)]
struct Start;

/// Its state is its address.
pub(crate) struct NewGameScreen {
    pub options: MatchOptions,
    /// Whether it has the board's own options too.
    pub is_custom: bool,
}

impl Screen for NewGameScreen {
    fn view(&self, cx: &Context) -> ScreenView {
        let view = view(cx, &self.options, self.is_custom);
        ScreenView::new("new-game", view.title.clone(), view).full_screen()
    }

    fn sheet(&self, cx: &Context) -> Option<SheetView> {
        rules_sheet(&self.options, cx)
    }

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        let Some(Start) = message.read() else { return Redraw::No };
        start_game(&self.options, cx);
        Redraw::Yes
    }
}

fn view(cx: &Context, options: &MatchOptions, is_custom: bool) -> NewGameView {
    let route = if is_custom { Route::custom_game } else { Route::new_game };
    let form = Form(SetupForm { options, route: &route });
    let setup = options.setup();
    let groups = [
        is_custom.then(|| Group {
            title: t!("group-board"),
            fields: form.board_fields(),
        }),
        Some(Group {
            title: t!("group-players"),
            fields: form.player_fields(cx),
        }),
        Some(Group {
            title: t!("group-game"),
            fields: form.game_fields(is_custom),
        }),
    ];
    let customise = Button::new(t!("action-customise"), Input::Replace(Route::custom_game(options)));
    NewGameView {
        title: if is_custom {
            t!("custom-title")
        } else {
            names::mode_name(setup)
        },
        subtitle: names::measurements(setup),
        board: if is_custom || setup.shape != setup.mode.shape {
            BoardView::picture(&options.new_game(Seat::One, &mut Rng::new(1)))
        } else {
            samples::sample(setup.mode)
        },
        blurb: if is_custom {
            t!("custom-blurb")
        } else {
            t!(&format!("mode-{}-blurb", setup.mode.key))
        },
        groups: groups.into_iter().flatten().collect(),
        customise: (!is_custom && setup.mode.takes.min_size.is_some()).then(|| customise.icon(Icon::Custom)),
        analyse: Button::new(
            t!("study-open"),
            Input::Go(Route::analysis(&options.new_game(Seat::One, &mut Rng::new(1)))),
        )
        .icon(Icon::Review),
        start: Button::new(t!("action-play"), Input::send(Recipient::Screen, Start))
            .icon(Icon::Play)
            .tone(Tone::Primary),
    }
}

impl Form<'_> {
    fn board_fields(&self) -> Vec<Field> {
        let setup = self.0.options.setup();
        let base = |mode: &'static throughline_rules::Mode| {
            self.0
                .choice(t!(&format!("mode-{}", mode.key)), Edit::Mode(mode), mode == setup.mode)
        };
        // Modes that differ only in what this form sets are one choice.
        let kinds = MODES
            .iter()
            .filter(|mode| mode.takes.min_size.is_some())
            .filter(|&mode| {
                let is_alike = |other: &&throughline_rules::Mode| {
                    (other.family, other.goal, other.shape.width >= 13)
                        == (mode.family, mode.goal, mode.shape.width >= 13)
                };
                Some(setup.mode).filter(is_alike).or(MODES.iter().find(is_alike)) == Some(mode)
            });
        let base = Field::new(t!("field-base"), Control::Chips(kinds.map(base).collect()));
        [vec![base], self.0.board_fields()].concat()
    }

    fn player_fields(&self, cx: &Context) -> Vec<Field> {
        let opponent = self.0.options.opponent;
        let bot = [opponent, cx.store.last_options.opponent]
            .into_iter()
            .find(|own| matches!(own, Opponent::Bot(_)));
        let choice = |label, kind| self.0.choice(label, Edit::Opponent(kind), kind == opponent);
        let kinds = vec![
            choice(t!("opponent-bot"), bot.unwrap_or(Opponent::Bot(DEFAULT_LEVEL))),
            choice(t!("opponent-friend"), Opponent::Friend),
            choice(t!("opponent-table"), Opponent::Table),
        ];
        let kind = Field::new(t!("field-opponent"), Control::Segments(kinds));
        let name = |player| name_field(cx, player);
        match opponent {
            Opponent::Bot(_) => {
                let level = |level| choice(names::level_name(level), Opponent::Bot(level)).art(&format!("bot-{level}"));
                vec![
                    kind,
                    Field::new(t!("field-level"), Control::Portraits(LEVELS.map(level).collect())),
                    self.style_field(),
                ]
            }
            Opponent::Friend => vec![kind.hint(t!("opponent-friend-hint")), name(0), name(1)],
            Opponent::Table => vec![kind.hint(t!("opponent-table-hint")), name(0), name(2), name(1), name(3)],
        }
    }

    fn style_field(&self) -> Field {
        let chosen = self.0.options.style();
        let id = |style: Option<Style>| format!("style-{}", style.map_or("none", Style::word));
        let choice = |style| self.0.choice(t!(&id(style)), Edit::Style(style), style == chosen);
        let choices = [None].into_iter().chain(Style::ALL.map(Some)).map(choice).collect();
        Field::new(t!("field-style"), Control::Chips(choices)).hint(t!(&format!("{}-hint", id(chosen))))
    }

    fn game_fields(&self, is_custom: bool) -> Vec<Field> {
        let options = self.0.options;
        let setup = self.0.options.setup();
        let opener = |id, opens| {
            self.0
                .choice(t!(id), Edit::OwnerOpens(opens), options.owner_opens == opens)
        };
        let pace = |pace: Pace| {
            let (seconds, increment) = pace.seconds(setup.mode);
            let time = text::local_digits(&format!("{}:{:02}", seconds / 60, seconds % 60));
            self.0
                .choice(
                    t!(&format!("pace-{}", pace.word())),
                    Edit::Pace(Some(pace)),
                    options.pace == Some(pace),
                )
                .detail(t!("pace-detail", time = time, increment = increment))
        };
        let untimed = self.0.choice(t!("pace-none"), Edit::Pace(None), options.pace.is_none());
        let openers = vec![opener("opener-you", true), opener("opener-them", false)];
        let mut fields = vec![
            Field::new(t!("field-opener"), Control::Segments(openers)),
            Field::new(
                t!("field-clock"),
                Control::Segments([untimed].into_iter().chain(Pace::ALL.map(pace)).collect()),
            )
            .hint(t!("field-clock-hint")),
        ];
        if !is_custom {
            fields.splice(..0, self.0.named_board_field());
        }
        fields.extend([self.0.opening_field(), self.0.handicap_field()].into_iter().flatten());
        fields
    }
}
