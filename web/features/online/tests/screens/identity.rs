//! The name that others see, and a player's page.

use throughline_core::ui::Listing;
use throughline_core::{Input, Preference};
use throughline_feature_online::view::{PlayerHead, Pulse, RatingChart};
use throughline_feature_online::{Action, EntryKind};
use throughline_harness::online::{devices, pass};
use throughline_harness::solo::custom_blocks;
use throughline_harness::visited::{AnalysisView, Form, HistoryView, ProfileView};
use throughline_harness::{Device, Tab};

use crate::support::*;

fn type_name(device: &Device, page: &str, name: &str) {
    device.open(page).send(Input::Set(Preference::Name(0), name.into()));
}

fn meet(devices: &[Device; 2], search: &str) -> [Tab; 2] {
    let mut tabs = devices.each_ref().map(|device| device.open("online"));
    tabs.iter_mut().for_each(|tab| tab.visit(search));
    pass(&mut tabs.each_mut(), 1_000);
    tabs
}

#[test]
fn the_profiles_name_and_avatar_are_what_an_opponent_sees() {
    let devices: [Device; 2] = devices();
    type_name(&devices[0], "profile", "Bo10x");
    devices[0]
        .open("profile")
        .send(Input::Set(Preference::Avatar, "bee".into()));
    let opponent = meet(&devices, "online/casual?id=classic")[1].play().opponent.clone();
    assert_eq!(
        (opponent.name.as_str(), opponent.avatar.as_str()),
        ("Bo10x (guest)", "bee")
    );
}

#[test]
fn a_name_that_was_private_is_shown_only_once_it_is_confirmed() {
    let devices: [Device; 2] = devices();
    type_name(&devices[0], "new/classic?vs=friend", "Ada");
    let [mut ada, mut other] = devices.each_ref().map(|device| device.open("online"));
    ada.visit("online/casual?id=classic");
    pass(&mut [&mut ada, &mut other], 1_000);
    assert!(shown(&ada).contains("Play as Ada?") && shown(&other).contains("Guest ") && !shown(&other).contains("Ada"));
    ada.choose("Show this name");
    pass(&mut [&mut ada, &mut other], 1_000);
    assert!(!shown(&ada).contains("Play as") && shown(&other).contains("Ada (guest)"));
    ada.send(Input::Set(Preference::ShowName, "off".into()));
    pass(&mut [&mut ada, &mut other], 1_000);
    assert!(!shown(&other).contains("Ada"));
}

#[test]
fn a_name_that_is_refused_says_why_and_is_asked_for_once() {
    let devices: [Device; 2] = devices();
    named(&devices[1], "Ada");
    type_name(&devices[0], "profile", "Аda");
    let mut tab = devices[0].open("online");
    tab.visit("friends");
    tab.visit("online");
    pass(&mut [&mut tab], 10_000);
    let requests = tab.device.server.requests.get();
    pass(&mut [&mut tab], 2_000);
    assert!(shown(&tab).contains("Others do not see this name. That name is taken."));
    assert_eq!(tab.device.server.requests.get(), requests);
}

#[test]
fn a_page_opens_from_history_and_leads_to_a_review_a_challenge_a_report_and_a_block() {
    let devices: [Device; 2] = devices();
    type_name(&devices[1], "profile", "Bo");
    let [mut ada, mut bo] = begun(meet(&devices, "online/ranked?id=grid-6"));
    bo.act(Action::Resign { and_leave: true });
    pass(&mut [&mut ada, &mut bo], 0);
    ada.visit("history");
    let Listing::Ready(games) = ada.screen::<HistoryView>().games.clone() else {
        panic!()
    };
    assert!(games[0].card.text.contains("Bo (guest)"));
    ada.send(games[0].opponent.clone().unwrap().input.unwrap());
    assert_eq!(
        custom_blocks::<PlayerHead>(&ada.page())[0].lines[0],
        "Your score: 1 won, 0 drawn, 0 lost"
    );
    assert_eq!(
        custom_blocks::<RatingChart>(&ada.page())[0].line.scale,
        ["1050", "1000"]
    );
    ada.choose("Lost to Guest");
    assert!(ada.has_open::<AnalysisView>());
    ada.send(Input::Leave);
    ada.choose("Challenge");
    ada.choose("Challenge");
    pass(&mut [&mut ada, &mut bo], 0);
    assert!(toasts(&bo).iter().any(|text| text.ends_with("challenges you.")));

    ada.send(Input::Leave);
    ada.choose("More");
    ada.choose("Report");
    set(&mut ada, "What for?", "Cheating");
    ada.act(Action::Submit(EntryKind::Report, String::new()));
    ada.choose("Block");
    assert_eq!(ada.app.view().sheet.unwrap().title, "Block Bo (guest)?");
    ada.choose("Block");
    assert!(shown(&ada).contains("Report sent") && !shown(&ada).contains("label: \"Block\""));
    ada.visit("profile");
    assert_eq!(ada.screen::<ProfileView>().online[0].title, "1362?");
}

#[test]
fn removing_a_friend_is_asked_about_first() {
    let devices: [Device; 2] = devices();
    let [mut ada, _] = friends(&devices);
    ada.choose("More for Bo");
    ada.choose("Remove friend");
    assert!(
        ada.app.view().sheet.unwrap().title == "Remove Bo from your friends?" && shown(&ada).contains("More for Bo")
    );
    ada.choose("Remove friend");
    assert!(!shown(&ada).contains("Your friends"));
}

#[test]
fn a_guests_consent_does_not_show_the_private_name_of_an_account_that_they_sign_in_to() {
    let devices: [Device; 2] = devices();
    type_name(&devices[0], "new/classic?vs=friend", "Private");
    devices[0].submit(Form::Register);
    type_name(&devices[1], "profile", "Public");
    devices[1].submit(Form::SignIn);
    let mut tab = devices[1].open("online");
    pass(&mut [&mut tab], 1_000);
    assert_eq!(
        (
            custom_blocks::<Pulse>(&tab.page())[0].own.label.as_str(),
            shown(&tab).contains("Play as Private?")
        ),
        ("Ada", true)
    );
}
