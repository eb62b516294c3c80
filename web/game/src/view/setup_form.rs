//! The fields that set a game up. Each control carries the options that pressing it would give, so a choice that the rules
//! refuse is disabled.

use throughline_core::ui::{Button, Control, Field};
use throughline_core::{Edit, Input, MatchOptions, Route, named_boards, t};
use throughline_rules::starts::handicap_limit;
use throughline_rules::{RECTANGLE_SIDES, Shape};

use crate::names;

pub struct SetupForm<'a> {
    pub options: &'a MatchOptions,
    /// The form's address with other options.
    pub route: &'a dyn Fn(&MatchOptions) -> Route,
}

impl SetupForm<'_> {
    fn input(&self, edit: Edit) -> Option<Input> {
        self.options
            .edited(edit)
            .map(|edited| Input::Replace((self.route)(&edited)))
    }

    pub fn choice(&self, label: String, edit: Edit, is_chosen: bool) -> Button {
        Button::new(label, self.input(edit)).chosen(is_chosen)
    }

    fn stepper(&self, id: &str, value: String, less: Option<Edit>, more: Option<Edit>) -> Field {
        let [less, more] = [less, more].map(|edit| edit.and_then(|edit| self.input(edit)));
        Field::stepper(t!(id), value, less, more)
    }

    fn counter(&self, id: &str, count: u8, edit: impl Fn(u8) -> Edit) -> Field {
        self.stepper(
            id,
            t!("number", number = count),
            count.checked_sub(1).map(&edit),
            Some(edit(count + 1)),
        )
    }

    fn switch(&self, id: &str, is_on: bool, edit: fn(bool) -> Edit) -> Field {
        Field::new(
            t!(id),
            Control::Switch {
                is_on,
                flip: self.input(edit(!is_on)),
            },
        )
    }

    pub fn board_fields(&self) -> Vec<Field> {
        let setup = self.options.setup();
        let takes = setup.mode.takes;
        let Shape { width, height, .. } = setup.shape;
        // Squares go on past the rectangles' limits, so there both sides change together.
        let resized = |side: u8, new_width: u8, new_height: u8| {
            let is_rectangle = [new_width, new_height]
                .iter()
                .all(|side| RECTANGLE_SIDES.contains(side));
            Edit::Shape(if is_rectangle || width != height {
                Shape::rectangle(new_width, new_height)
            } else {
                Shape::square(side)
            })
        };
        let charges = |field: Field| field.hint(t!("field-charges-hint"));
        let fields = [
            (takes.min_size.is_some() && !takes.rectangles)
                .then(|| self.counter("field-size", width, |side| Edit::Shape(Shape::square(side)))),
            takes
                .rectangles
                .then(|| self.counter("field-width", width, |side| resized(side, side, height))),
            takes
                .rectangles
                .then(|| self.counter("field-height", height, |side| resized(side, width, side))),
            takes.run.then(|| self.counter("field-run", setup.run, Edit::Run)),
            takes.exact.then(|| {
                self.switch("field-exact", setup.exact, Edit::Exact)
                    .hint(t!("field-exact-hint"))
            }),
            takes
                .rocks
                .then(|| self.switch("field-rocks", self.options.scatters_rocks(), Edit::Rocks)),
            takes
                .charges
                .then(|| charges(self.counter("field-bombs", setup.bombs[0], Edit::Bombs))),
            takes
                .charges
                .then(|| self.counter("field-walls", setup.walls[0], Edit::Walls)),
        ];
        fields.into_iter().flatten().collect()
    }

    pub fn named_board_field(&self) -> Option<Field> {
        let setup = self.options.setup();
        let board = |shape: Shape| self.choice(names::board_name(shape), Edit::Shape(shape), shape == setup.shape);
        let boards = Vec::from_iter(named_boards(setup.mode).into_iter().map(board));
        (!boards.is_empty()).then(|| Field::new(t!("group-board"), Control::Segments(boards)))
    }

    pub fn opening_field(&self) -> Option<Field> {
        let setup = self.options.setup();
        let choice = |&opening| {
            self.choice(
                names::opening_name(opening),
                Edit::Opening(opening),
                opening == setup.opening,
            )
        };
        let choices = Vec::from_iter(setup.mode.takes.openings.iter().map(choice));
        (choices.len() > 1).then(|| {
            Field::new(t!("field-opening"), Control::Segments(choices)).hint(names::opening_rule(setup.opening))
        })
    }

    pub fn handicap_field(&self) -> Option<Field> {
        let (setup, marks) = (self.options.setup(), self.options.handicap());
        let id = ["handicap-them", "handicap-none", "handicap-you"][(marks.signum() + 1) as usize];
        let [less, more] = [marks - 1, marks + 1].map(|marks| Some(Edit::Handicap(marks)));
        let hint = if handicap_limit(setup) == 0 {
            "field-handicap-closed"
        } else {
            "field-handicap-hint"
        };
        setup.mode.takes_handicap().then(|| {
            self.stepper("field-handicap", t!(id, marks = marks.abs()), less, more)
                .hint(t!(hint))
        })
    }
}
