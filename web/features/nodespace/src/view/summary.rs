//! The career so far, and the deck's colour.

use throughline_core::summary::{DAMAGED_CONTRACTS, NODESPACE_KEYS};
use throughline_core::ui::{Button, Control, Field, Meter, Stat, Thumbnail, Tile};
use throughline_core::{Icon, Input, Preference, Shared, t, text};
use throughline_progress::{Close, Settlement};
use throughline_territory::career::{COLOURS, Standing, TITLES};
use throughline_territory::{Kind, Personality};

use super::{Block, PageView, ViewContext, button, contracts, counted, fact, page, section};
use crate::Page;
use crate::labels::{self, named};
use crate::view::board::signed;

const RECENT: usize = 10;

pub(crate) fn page_of_career(cx: &ViewContext) -> PageView {
    let standing = &cx.nodespace.archive.standing;
    let played = standing.played().count() as u32;
    let won = standing.played().filter(|past| past.is_won()).count() as u32;
    let rate = (100 * won)
        .checked_div(played)
        .map_or_else(|| t!("number-unknown"), |rate| t!("percent", number = rate));
    let figures = vec![
        counted("ns-played", played),
        fact("ns-win-rate", rate),
        counted("ns-credits", standing.credits),
    ];
    let mut blocks = vec![
        Block::Tile(rank(standing)),
        Block::Stats(figures),
        Block::Heading(t!("ns-try-next")),
    ];
    blocks.push(Block::Offers(
        cx.nodespace.drafts.iter().map(contracts::offer).collect(),
    ));
    let row = |past: &Settlement| row(cx, past);
    let best = standing
        .played()
        .filter(|past| past.is_won())
        .max_by_key(|past| past.credits);
    // The defeat that came soonest, against the weakest opponent.
    let worst = standing
        .played()
        .filter(|past| past.close == Close::Lost)
        .min_by_key(|past| (past.threat, past.turns));
    blocks.extend(section("ns-best", best.map(row).into_iter().collect()));
    blocks.extend(section("ns-worst", worst.map(row).into_iter().collect()));
    blocks.extend(section(
        "ns-recent",
        standing.settlements.iter().rev().take(RECENT).map(row).collect(),
    ));
    let record = |one: Personality| Stat {
        label: named("opponent", one.word()),
        value: contracts::record(cx, one),
    };
    blocks.extend([
        Block::Heading(t!("ns-your-record")),
        Block::Facts(Personality::ALL.map(record).into()),
        Block::Field(colours(cx)),
    ]);
    let damaged = cx
        .store
        .local
        .entries(DAMAGED_CONTRACTS)
        .into_iter()
        .map(|(key, text)| {
            let file = Shared::File {
                name: format!("nodespace-{}.txt", &key[NODESPACE_KEYS.len()..]),
                text,
            };
            button("ns-damaged-save", Icon::Install, Input::Share(file)).detail(t!("ns-damaged-text"))
        });
    blocks.extend(section("ns-damaged", damaged.collect()));
    page(cx, "summary", t!("ns-summary"), blocks)
}

fn rank(standing: &Standing) -> Tile {
    let next = TITLES.into_iter().find(|&(_, credits)| credits > standing.credits);
    let text = next.map_or_else(
        || t!("ns-top-title"),
        |(title, _)| t!("ns-next-title", title = named("title", title)),
    );
    let meter = next.map(|(_, credits)| Meter::new(standing.credits, credits));
    Tile {
        meter,
        ..Tile::new(Thumbnail::Icon(Icon::Network), named("title", standing.title()), text)
    }
}

fn row(cx: &ViewContext, past: &Settlement) -> Button {
    let (icon, close) = [(Icon::Resign, "abandoned"), (Icon::Close, "lost"), (Icon::Check, "won")][past.close as usize];
    let is_kept = cx
        .nodespace
        .archive
        .find(&past.id.to_string())
        .is_some_and(|line| line.game.is_over())
        || (past.kind == Kind::Mapping.word() && past.close == Close::Abandoned);
    let pay = t!("ns-paid", credits = past.credits, reputation = signed(past.reputation));
    let detail = text::dotted([t!(&format!("ns-close-{close}"), turn = past.turns), pay]);
    Button::new(
        labels::title(&past.kind, past.threat),
        is_kept.then(|| Page::Debrief.of(past.id).into()),
    )
    .icon(icon)
    .detail(detail)
}

fn colours(cx: &ViewContext) -> Field {
    let credits = cx.nodespace.archive.standing.credits;
    let chosen = Preference::Deck.of(&cx.store.profile);
    let chip = |(colour, needed): (&str, u32)| {
        let chip =
            Button::new(named("colour", colour), Input::Set(Preference::Deck, colour.into())).chosen(colour == chosen);
        if credits >= needed {
            chip
        } else {
            chip.enabled(false).icon(Icon::Lock).detail(labels::number(needed))
        }
    };
    Field::new(t!("ns-colours"), Control::Chips(COLOURS.map(chip).into())).hint(t!("ns-colours-text"))
}
