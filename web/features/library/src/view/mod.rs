//! The library as plain values: the shelf, a search, or one study.

mod cards;

use throughline_board::BoardView;
use throughline_core::ui::{Block, BlockPage, Button, Card, Tone, Widget};
use throughline_core::{Context, FormFactor, Icon, Input, Route, ScreenView, t};
use throughline_game::library::{TextBox, study_name};
use throughline_library::{Head, MAX_NAME_CHARS, MAX_STUDIES, ROWS_PER_PAGE, Scope};
use throughline_protocol::records::Format;
use throughline_records::write::fits_renlib;
use throughline_rules::{Game, MODES, Setup};

use crate::address::Address;
use crate::screen::{Action, LibraryScreen, Shelf};
use crate::sheets::{LibrarySheet, Target};
use cards::sheet_button;

pub use cards::Cards;

/// With no more chapters than this, a study needs no search box.
const FEW_CHAPTERS: usize = 8;

pub(crate) fn view(cx: &Context, screen: &LibraryScreen) -> ScreenView {
    let is_study = matches!(screen.address.search.scope, Scope::Study(_));
    let has_failed = screen.has_failed || (screen.shelf.is_none() && cx.store.failure.is_some());
    let blocks = match (&screen.shelf, screen.head()) {
        _ if has_failed => vec![Block::Scene("broken", t!("library-failed"))],
        (None, _) => vec![Block::Loading],
        (_, Some(head)) => study(cx, screen, head),
        _ if is_study => vec![
            Block::Scene("lost", t!("library-gone")),
            Block::Buttons(vec![to_library()]),
        ],
        (Some(shelf), _) => library(cx, screen, shelf),
    };
    let title = screen
        .head()
        .map_or_else(|| t!("library-title"), |head| study_name(&head.id, &head.name));
    let up = if cx.navigation.entry.has_parent {
        Input::Leave
    } else if is_study {
        Route::library().into()
    } else {
        Route::learn().into()
    };
    BlockPage::screen("library", title, up, blocks)
}

fn to_library() -> Button {
    Button::new(t!("library-title"), Input::Replace(Route::library())).icon(Icon::Library)
}

fn rows(items: impl Iterator<Item = (Card, Vec<Button>)>) -> Block {
    Block::custom(Cards {
        is_shelf: false,
        has_preview: false,
        items: items.collect(),
    })
}

fn search_box(address: &Address) -> Block {
    Block::Form(Widget::new(TextBox {
        label: t!("library-search"),
        text: address.search.text.clone(),
        most_chars: MAX_NAME_CHARS,
        ..TextBox::default()
    }))
}

fn chip(label: String, address: Address, current: &Address) -> Button {
    Button::new(label, Input::Replace(address.route())).chosen(address.search == current.search)
}

/// Nothing where there is only one mode to choose.
fn mode_chips(address: &Address, is_there: impl Fn(&str) -> bool) -> Option<Block> {
    let keys = Vec::from_iter(
        MODES
            .iter()
            .map(|mode| mode.key)
            .filter(|&key| is_there(key) || key == address.search.mode),
    );
    let choice = |label, key: &str| chip(label, address.with(|search| search.mode = key.to_owned()), address);
    let choices = keys.iter().map(|key| choice(t!(&format!("mode-{key}")), key));
    let all = [choice(t!("filter-all"), "")].into_iter().chain(choices).collect();
    (keys.len() > 1 || !address.search.mode.is_empty()).then(|| Block::Chips(t!("records-mode"), all))
}

fn paging(address: &Address, total: usize) -> Option<Block> {
    let turn = |id, page: Option<usize>| {
        Button::new(
            t!(id),
            page.map(|page| {
                Input::Replace(
                    Address {
                        page,
                        ..address.clone()
                    }
                    .route(),
                )
            }),
        )
    };
    let next = Some(address.page + 1).filter(|page| page * ROWS_PER_PAGE < total);
    (total > ROWS_PER_PAGE || address.page > 0).then(|| {
        Block::Buttons(vec![
            turn("library-page-before", address.page.checked_sub(1)),
            turn("library-page-after", next),
        ])
    })
}

fn library(cx: &Context, screen: &LibraryScreen, shelf: &Shelf) -> Vec<Block> {
    let address = &screen.address;
    let scope = |id, scope| chip(t!(id), address.with(|search| search.scope = scope), address);
    let has_mode = |key: &str| match address.search.scope {
        _ if !address.search.position.is_empty() => false,
        Scope::Own => shelf.own_modes.iter().any(|own| own == key),
        _ => shelf.heads.iter().flat_map(|head| &head.modes).any(|own| own == key),
    };
    let mut blocks = vec![
        Block::Buttons(vec![
            Button::new(t!("record-read"), Input::Go(Route::import())).icon(Icon::Import),
            sheet_button("library-new-study", Icon::Add, LibrarySheet::New(None, None))
                .tone(Tone::Primary)
                .enabled(!shelf.is_full),
        ]),
        search_box(address),
        Block::Chips(
            t!("library-scope"),
            vec![
                scope("library-studies", Scope::Library),
                scope("library-own", Scope::Own),
            ],
        ),
    ];
    blocks.extend(mode_chips(address, has_mode));
    blocks.extend(
        shelf
            .is_full
            .then(|| Block::Warning(t!("library-full", limit = MAX_STUDIES))),
    );
    if let Ok(position) = address.search.position.parse::<Game>() {
        let card = Card {
            board: BoardView::picture(&position),
            title: t!("library-position"),
            text: t!("library-position-text"),
            input: Route::analysis(&position).into(),
        };
        let clear = Input::Replace(address.with(|search| search.position.clear()).route());
        blocks.push(rows(
            [(
                card,
                vec![Button::new(t!("library-any-position"), clear).icon(Icon::Close)],
            )]
            .into_iter(),
        ));
    }
    blocks.extend(if address.is_shelf() {
        shelves(cx, screen, shelf)
    } else {
        results(cx, screen, false)
    });
    blocks
}

fn shelves(cx: &Context, screen: &LibraryScreen, shelf: &Shelf) -> Vec<Block> {
    let mut blocks = Vec::new();
    if let Some(due) = screen.found.as_ref().filter(|due| due.total > 0) {
        blocks.extend([
            Block::Heading(t!("library-due")),
            rows(due.rows.iter().filter_map(|row| cards::row(row, false))),
        ]);
    }
    let heads = shelf
        .heads
        .iter()
        .skip(screen.address.page * ROWS_PER_PAGE)
        .take(ROWS_PER_PAGE);
    blocks.push(if shelf.heads.is_empty() {
        Block::Scene("empty", t!("library-empty"))
    } else {
        Block::custom(Cards {
            is_shelf: true,
            has_preview: false,
            items: heads.filter_map(cards::study).collect(),
        })
    });
    blocks.extend(paging(&screen.address, shelf.heads.len()));
    if let Some(overview) = cx
        .store
        .overview
        .as_ref()
        .filter(|overview| !overview.puzzles.is_empty())
    {
        blocks.extend([
            Block::Heading(t!("history-puzzles")),
            rows(overview.puzzles.iter().filter_map(cards::puzzle)),
        ]);
    }
    blocks
}

fn results(cx: &Context, screen: &LibraryScreen, is_in_own_study: bool) -> Vec<Block> {
    let Some(found) = &screen.found else {
        return vec![Block::Loading];
    };
    if found.total == 0 {
        return vec![Block::Scene("empty", t!("library-none"))];
    }
    let first = screen.address.page * ROWS_PER_PAGE;
    let export = |name: &str, format| {
        Button::new(
            t!("library-save-as", format = name),
            Input::from(Action::Export(format)),
        )
        .icon(Icon::Install)
        .enabled(!screen.is_exporting())
    };
    let fit_renlib = found
        .setups
        .iter()
        .all(|word| word.parse::<Setup>().is_ok_and(|setup| fits_renlib(&setup)));
    let exports = [export("SGF", Format::Sgf)]
        .into_iter()
        .chain(fit_renlib.then(|| export("RenLib", Format::RenLib)));
    let mut blocks = vec![
        Block::Text(t!(
            "history-page",
            first = first + 1,
            last = first + found.rows.len(),
            total = found.total
        )),
        Block::custom(Cards {
            is_shelf: false,
            has_preview: cx.device.form_factor == FormFactor::Desktop,
            items: found
                .rows
                .iter()
                .filter_map(|row| cards::row(row, is_in_own_study))
                .collect(),
        }),
    ];
    blocks.extend(paging(&screen.address, found.total));
    blocks.extend([
        Block::Heading(t!("library-export", count = found.total)),
        Block::Chips(t!("library-export", count = found.total), exports.collect()),
    ]);
    blocks
}

fn study(cx: &Context, screen: &LibraryScreen, head: &Head) -> Vec<Block> {
    let address = &screen.address;
    let target = || Target {
        study: head.id.clone(),
        chapter: None,
        seen: head.seen,
    };
    let mut blocks = vec![Block::Chips(
        t!("library-studies"),
        vec![
            sheet_button(
                "library-new-chapter",
                Icon::Add,
                LibrarySheet::New(Some(target()), None),
            ),
            sheet_button(
                "library-rename",
                Icon::Pencil,
                LibrarySheet::Rename(target(), head.name.clone()),
            ),
            sheet_button(
                "library-delete",
                Icon::Discard,
                LibrarySheet::Delete(target(), study_name(&head.id, &head.name)),
            ),
        ],
    )];
    blocks.extend(head.id.stays_offline().then(|| Block::Text(t!("library-offline"))));
    if !head.is_whole {
        blocks.push(Block::Scene("empty", t!("library-arriving")));
        return blocks;
    }
    blocks.extend((head.chapters > FEW_CHAPTERS || !address.search.text.is_empty()).then(|| search_box(address)));
    blocks.extend(mode_chips(address, |key| head.modes.iter().any(|own| own == key)));
    blocks.extend(results(cx, screen, true));
    blocks
}
