//! Everything on the screen that could be pressed.

use throughline_board::{BoardInput, CellView, Pointer};
use throughline_core::Input;
use throughline_core::ui::{Block, BlockPage, Button, Card, Control, Field, Group, Placeholder, SheetView, Widget};
use throughline_feature_account::Action as AccountAction;
use throughline_feature_account::profile::ProfileView;
use throughline_feature_account::sheets::FormView;
use throughline_feature_account::view::AccountView;
use throughline_feature_analysis::view::AnalysisView;
use throughline_feature_history::view::HistoryView;
use throughline_feature_home::view::HomeView;
use throughline_feature_library::import::{ImportAction, ImportView};
use throughline_feature_library::view::Cards;
use throughline_feature_nodespace::view::{BoardView as ContractView, PageView};
use throughline_feature_play::modes::ModesView;
use throughline_feature_play::new_game::NewGameView;
use throughline_feature_settings::view::SettingsView;
use throughline_game::library::{TextBox, Typed};
use throughline_game::{GameView, PuzzleView};
use throughline_shell::View;

use crate::{nodespace, solo};

/// A screen that is not known here offers only its tabs.
pub fn offered_inputs(view: &View) -> Vec<Input> {
    if let Some(sheet) = &view.sheet {
        return in_sheet(sheet);
    }
    let content = &view.screen.content;
    if let Some(account) = content.downcast::<AccountView>() {
        let rows = account.sections.iter().flat_map(|section| &section.rows);
        return of(rows.chain(&account.main_actions));
    }
    [in_screen(content), of(&view.tabs), of(&view.sections)].concat()
}

fn in_screen(content: &Widget) -> Vec<Input> {
    if let Some(home) = content.downcast::<HomeView>() {
        let unfinished = home
            .unfinished
            .iter()
            .flat_map(|(card, discard)| [Some(card.input.clone()), discard.input.clone()]);
        let tiles = home
            .today
            .tiles
            .iter()
            .chain(&home.left)
            .chain([&home.online, &home.arcade, &home.nodespace]);
        let ways = unfinished
            .chain(tiles.map(|tile| tile.input.clone()))
            .flatten()
            .chain([home.stage.input.clone()]);
        [
            ways.collect(),
            on_cards(&home.starts),
            on_cards(&home.mail_turns),
            of(&home.shortcuts),
        ]
        .concat()
    } else if let Some(modes) = content.downcast::<ModesView>() {
        modes.shelves.iter().flat_map(|shelf| on_cards(&shelf.cards)).collect()
    } else if let Some(form) = content.downcast::<NewGameView>() {
        [in_groups(&form.groups), of([&form.start])].concat()
    } else if let Some(game) = content.downcast::<GameView>() {
        let cells = game.board.rows.iter().flat_map(|row| row.iter());
        let open = cells.filter(|cell| !cell.label(&game.board.layout).is_empty() && game.board.result.is_none());
        [presses(open), of(&game.controls), of(game.tools.iter().flatten())].concat()
    } else if let Some(puzzle) = content.downcast::<PuzzleView>() {
        [
            of(puzzle.controls.iter().chain(puzzle.tools.iter().flatten())),
            presses(puzzle.board.rows[1].iter()),
            vec![Input::Leave],
        ]
        .concat()
    } else if let Some(analysis) = content.downcast::<AnalysisView>() {
        let tree = analysis
            .tree
            .iter()
            .flat_map(|row| &row.items)
            .filter_map(|item| item.input().cloned());
        [
            of(analysis.buttons()),
            tree.collect(),
            presses(analysis.board.rows[0].iter()),
            vec![Input::Leave],
        ]
        .concat()
    } else if let Some(profile) = content.downcast::<ProfileView>() {
        profile
            .last_game
            .iter()
            .chain([&profile.rank])
            .filter_map(|tile| tile.input.clone())
            .chain(in_fields(&profile.identity.fields))
            .collect()
    } else if let Some(settings) = content.downcast::<SettingsView>() {
        in_groups(&settings.groups)
    } else if let Some(history) = content.downcast::<HistoryView>() {
        [
            of(&history.paging),
            in_fields(&history.filters),
            on_cards(&history.puzzles),
        ]
        .concat()
    } else if let Some(import) = content.downcast::<ImportView>() {
        [of(&import.open), vec![ImportAction::Paste("h8i9j10".into()).into()]].concat()
    } else if let Some(placeholder) = content.downcast::<Placeholder>() {
        of(&placeholder.actions)
    } else if let Some(page) = content.downcast::<BlockPage>() {
        let cards = page.blocks.iter().filter_map(|block| match block {
            Block::Custom(widget) => widget.downcast::<Cards>(),
            _ => None,
        });
        let on_cards = cards.flat_map(|cards| {
            Vec::from_iter(
                cards
                    .items
                    .iter()
                    .flat_map(|(card, buttons)| [vec![card.input.clone()], of(buttons)].concat()),
            )
        });
        solo::pressables(&page)
            .into_iter()
            .filter_map(|(_, input)| input)
            .chain(on_cards)
            .collect()
    } else if content.downcast::<PageView>().is_some() || content.downcast::<ContractView>().is_some() {
        nodespace::inputs(content)
    } else {
        Vec::new()
    }
}

fn in_sheet(sheet: &SheetView) -> Vec<Input> {
    let mut inputs = Vec::new();
    if let Some(form) = sheet.form.as_ref().and_then(Widget::downcast::<FormView>) {
        let values = form
            .fields
            .iter()
            .map(|field| if field.kind.0 == "text" { "Ada" } else { "correct horse" }.to_owned());
        inputs.push(AccountAction::Submit(form.form.clone(), values.collect()).into());
        inputs.extend(of(&form.other_way));
    }
    if let Some(field) = sheet.form.as_ref().and_then(Widget::downcast::<TextBox>) {
        inputs.push(Typed("<b>نگار".to_owned()).into());
        inputs.extend(of(&field.buttons));
    }
    [inputs, of(&sheet.buttons), of(&sheet.rows)].concat()
}

fn in_groups(groups: &[Group]) -> Vec<Input> {
    groups.iter().flat_map(|group| in_fields(&group.fields)).collect()
}

fn in_fields(fields: &[Field]) -> Vec<Input> {
    let inputs = |field: &Field| match &field.control {
        Control::Segments(buttons) | Control::Chips(buttons) | Control::Portraits(buttons) => of(buttons),
        Control::Swatches { styles, .. } => of(styles.iter().map(|(_, button)| button)),
        Control::Slider { preference, .. } => vec![Input::Set(*preference, "30".to_owned())],
        Control::Stepper { less, more, .. } => of([&**less, &**more]),
        Control::Switch { flip, .. } => flip.iter().cloned().collect(),
        Control::Text { preference, .. } => vec![Input::Set(*preference, "نگار".to_owned())],
    };
    fields.iter().flat_map(inputs).collect()
}

fn of<'a>(buttons: impl IntoIterator<Item = &'a Button>) -> Vec<Input> {
    buttons.into_iter().filter_map(|button| button.input.clone()).collect()
}

fn on_cards(cards: &[Card]) -> Vec<Input> {
    cards.iter().map(|card| card.input.clone()).collect()
}

fn presses<'a>(cells: impl Iterator<Item = &'a CellView>) -> Vec<Input> {
    cells
        .map(|view| BoardInput::Press(view.cell, Pointer::Precise).into())
        .collect()
}
