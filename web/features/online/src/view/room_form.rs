//! The form for a room, a challenge or a game by mail.

use throughline_core::ui::{Block, Button, Control, Field};
use throughline_core::{MatchOptions, Route, t};
use throughline_game::names;
use throughline_game::view::SetupForm;
use throughline_progress::Opponent;
use throughline_protocol::api;
use throughline_protocol::live::{FRIENDLY_GAMES_A_DAY, RANKED_MODES, RoomTerms, is_on_ladder_terms, public_setup};
use throughline_protocol::social::PlayerRef;
use throughline_rules::clock::Pace;
use throughline_rules::{Mode, Setup};

use super::forms::{Clock, choice, clock_fields, ending, mode_drawer, mode_of, replace};
use super::{Drawer, ViewContext, name_of};
use crate::{Action, Address};

fn is_of_game(name: &str) -> bool {
    Setup::is_option(name) || name == "handicap"
}

/// If the mode does not take them all, it gets those that it does.
fn options_of(mode: &'static Mode, address: &Address) -> MatchOptions {
    let with = |route: Route, (name, value): &(String, String)| route.with(name, value);
    let given = address.options.iter().filter(|(name, _)| is_of_game(name));
    let plain = Route::play(&MatchOptions::new(mode, Opponent::Friend));
    let taken = given.clone().fold(plain.clone(), |route, option| {
        Some(with(route.clone(), option))
            .filter(|longer| MatchOptions::of_route(longer).is_ok())
            .unwrap_or(route)
    });
    (MatchOptions::of_route(&given.fold(plain, with)).or_else(|_| MatchOptions::of_route(&taken)))
        .unwrap_or_else(|_| MatchOptions::new(mode, Opponent::Friend))
}

/// Another game is not rated until the player says so.
fn with_options(address: &Address, options: &MatchOptions) -> Address {
    let mut own = Route::play(options).query().0;
    own.retain(|(name, _)| is_of_game(name));
    Address {
        id: options.setup().mode.key.to_owned(),
        options: own,
        ..address.clone()
    }
    .with("seat", address.option("seat"))
}

fn opener_field(address: &Address) -> Field {
    let choices = [("opener-chance", ""), ("opener-you", "1"), ("opener-them", "2")];
    let choices = choices.map(|(id, seat)| choice(t!(id), address.with("seat", seat), address.option("seat") == seat));
    Field::new(t!("field-opener"), Control::Segments(choices.into()))
}

/// Turning it on puts the room on its ladder's terms.
fn rated_field(address: &Address, mode: &'static Mode, clock: Clock, is_rated: bool) -> Field {
    let on_ladder_terms = with_options(
        address,
        &MatchOptions::from_setup(public_setup(mode, true), Opponent::Friend),
    );
    let clock = if let Clock::Pace(_) = clock {
        clock
    } else {
        Clock::Pace(Pace::Standard)
    };
    let flipped = if is_rated {
        address.with("rated", "")
    } else {
        clock.set_in(&on_ladder_terms).with("seat", "").with("rated", "1")
    };
    Field::switch(t!("terms-rated"), is_rated, replace(flipped))
        .hint(t!("terms-rated-hint", games = FRIENDLY_GAMES_A_DAY))
}

pub(crate) fn page(cx: &ViewContext, address: &Address) -> (String, Vec<Block>) {
    let (mode, clock) = (mode_of(cx, address), Clock::of(address));
    let options = options_of(mode, address);
    let (setup, timing) = (options.setup(), clock.timing(mode));
    let days = if let Clock::Days(days) = clock {
        Some(days)
    } else {
        None
    };
    let mut terms = RoomTerms {
        host_opens: ["1", "2"]
            .iter()
            .position(|&seat| seat == address.option("seat"))
            .map(|place| place == 0),
        handicap: options.handicap(),
        scatters_rocks: Some(options.scatters_rocks()),
        is_rated: false,
    };
    terms.is_rated = !address.option("rated").is_empty() && terms.are_even() && is_on_ladder_terms(setup, timing);

    let route = |options: &MatchOptions| with_options(address, options).into();
    let form = SetupForm {
        options: &options,
        route: &route,
    };
    let mut fields = clock_fields(address, mode, clock, true);
    let can_be_rated = RANKED_MODES.contains(&mode.key) && days.is_none();
    fields.extend(can_be_rated.then(|| rated_field(address, mode, clock, terms.is_rated)));
    fields.extend(
        [
            form.named_board_field(),
            form.opening_field(),
            Some(opener_field(address)),
            form.handicap_field(),
        ]
        .into_iter()
        .flatten(),
    );
    let board = Drawer {
        title: t!("form-board", board = names::measurements(setup)),
        fields: form.board_fields(),
    };

    let friend = Some(address.friend.clone()).filter(|code| !code.is_empty());
    let opponent = Some(address.player.clone()).filter(|tag| !tag.is_empty() && friend.is_none());
    let whom = friend
        .clone()
        .map(PlayerRef::Code)
        .or(opponent.clone().map(PlayerRef::Tag));
    let (title, label) = match whom {
        Some(whom) => (
            t!("challenge-whom", name = name_of(cx.screen.player(&whom).as_ref())),
            t!("friend-challenge"),
        ),
        None if days.is_some() => (t!("mail-new"), t!("mail-invite")),
        None => (t!("live-room"), t!("live-room-open")),
    };
    let call = api::OpenRoom {
        setup: setup.to_string(),
        timing,
        days,
        friend,
        opponent,
        terms,
    };
    let open = Button::new(label, Action::call(&call)).enabled(!cx.online.answers.is_waiting_for::<api::OpenRoom>());
    let mut blocks = vec![mode_drawer(mode, |mode| {
        with_options(address, &MatchOptions::new(mode, Opponent::Friend))
    })];
    blocks.extend((!board.fields.is_empty()).then(|| Block::custom(board)));
    blocks.push(Block::Fields(fields));
    blocks.extend(ending(
        cx,
        open,
        t!(if days.is_some() { "mail-help" } else { "live-room-help" }),
    ));
    (title, blocks)
}
