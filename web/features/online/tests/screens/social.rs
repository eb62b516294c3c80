//! Friends, mail and tournaments through their screens, against the real service in memory.

use throughline_core::ui::{Block, Control};
use throughline_core::{Input, PushCommand, PushEvent, Route, ServiceEvent};
use throughline_feature_online::view::PlayerList;
use throughline_feature_online::{Action, DismissToast, EntryKind, StopWaiting};
use throughline_harness::online::{devices, pass};
use throughline_harness::solo::custom_blocks;
use throughline_harness::visited::{AccountAction, Form, SettingsView};
use throughline_harness::{Device, Event, Tab};

use crate::support::*;

const HOUR: u64 = 3_600_000;

fn rows(tab: &Tab) -> Vec<String> {
    let lists = custom_blocks::<PlayerList>(&tab.page());
    lists
        .iter()
        .flat_map(|list| &list.0)
        .map(|rung| format!("{} {}", rung.name, rung.tier).trim().to_owned())
        .collect()
}

#[test]
fn presence_follows_a_friend_and_a_challenge_reaches_them_on_any_screen() {
    let devices: [Device; 2] = devices();
    let [mut ada, mut bo] = friends(&devices);
    let mut seen_after = |event: Event| {
        bo.tell(event);
        pass(&mut [&mut ada, &mut bo], 0);
        rows(&ada).pop().unwrap()
    };
    let go = |url| Input::Go(Route::new(url)).into();
    assert_eq!(seen_after(go("online/casual?id=pente")), "Bo Looking for a game");
    assert_eq!(seen_after(Input::from(StopWaiting).into()), "Bo Online");
    assert_eq!(seen_after(Event::Visible(false)), "Bo Offline");
    seen_after(Event::Visible(true));

    ada.choose("Challenge");
    pass(&mut [&mut ada, &mut bo], 0);
    assert_eq!(
        (toasts(&bo), bo.push_commands.last()),
        (vec!["Ada challenges you.".to_owned()], Some(&PushCommand::Badge(1)))
    );
    bo.send(bo.app.view().notices[0].action.clone().unwrap().input.unwrap());
    bo.choose("Accept");
    pass(&mut [&mut ada, &mut bo], 0);
    assert_eq!(
        (&ada.play().opponent.name, bo.push_commands.last()),
        (&"Bo".to_owned(), Some(&PushCommand::Badge(0)))
    );
}

#[test]
fn a_block_is_asked_about_first() {
    let devices: [Device; 2] = devices();
    let [mut ada, mut bo] = friends(&devices);
    assert_eq!(rows(&bo), ["Ada Online"]);
    for label in ["More for Ada", "Block"] {
        bo.choose(label);
    }
    assert_eq!(
        (bo.app.view().sheet.unwrap().title.as_str(), rows(&bo)),
        ("Block Ada?", vec!["Ada Online".to_owned()])
    );
    bo.choose("Block");
    pass(&mut [&mut ada, &mut bo], 0);
    assert_eq!((bo.app.view().sheet, rows(&bo)), (None, vec!["Ada".to_owned()]));
}

#[test]
fn a_move_made_offline_outlasts_a_reload_and_is_sent_from_any_screen() {
    let devices: [Device; 2] = devices();
    let [mut one, mut two] = mail_game(&devices);
    assert_eq!(one.play().owner.note, "1 day left");
    one.drop_socket();
    one.device.server.is_down.set(true);
    one.press("b2");
    let mut one = one.reloaded();
    one.press("a1");
    assert_eq!(
        (one.words().as_str(), one.play().headline.as_str(), two.words().as_str()),
        ("b2", "Move not sent yet", "")
    );
    one.visit("settings");
    one.device.server.is_down.set(false);
    one.tell(Event::Online);
    pass(&mut [&mut one, &mut two], 0);
    assert_eq!(
        (two.words().as_str(), two.play().headline.as_str(), toasts(&one)),
        ("b2", "Your turn", vec![])
    );
}

#[test]
fn a_move_that_comes_too_late_is_reported_until_dismissed_and_the_loss_joins_the_history() {
    let devices: [Device; 2] = devices();
    let [mut one, mut two] = begun(mail_game(&devices));
    [&mut one, &mut two].into_iter().for_each(Tab::drop_socket);
    one.device.server.is_down.set(true);
    one.press("b2");
    one.pass_time_everywhere(25 * HOUR);
    one.device.server.is_down.set(false);
    let mut one = one.reloaded();
    pass(&mut [&mut one], 10_000);
    assert_eq!(
        (one.words(), toasts(&one.reloaded())),
        (
            "a3 c3".to_owned(),
            vec!["Your move came too late: that game had ended or moved on.".to_owned()]
        )
    );
    one.act(DismissToast);
    assert_eq!((toasts(&one.reloaded()), history(&one.device).len()), (vec![], 1));
    assert!(history(&one.device)[0].starts_with("Lost"));
}

#[test]
fn a_deleted_opponent_resigns_and_is_a_former_player_in_the_history() {
    let devices: [Device; 2] = devices();
    let [mut one, mut two] = begun(mail_game(&devices));
    one.send(Action::Resign { and_leave: false }.into());
    pass(&mut [&mut one, &mut two], 0);
    assert!(!history(&two.device)[0].contains("former"));
    one.visit("account");
    one.act(AccountAction::Submit(Form::Delete, vec!["correct horse".into()]));
    two.visit("online");
    assert!(
        history(&two.device)[0].contains("a former player"),
        "{:?}",
        history(&two.device)
    );
    assert!(!one.device.local.borrow().keys().any(|key| key.ends_with(".inbox")));
}

#[test]
fn a_knockout_is_opened_entered_by_code_played_and_won() {
    let devices: [Device; 2] = devices();
    let [mut host, mut guest] = [devices[0].open("tournaments"), devices[1].open("tournaments")];
    for label in ["New knockout", "Open the knockout"] {
        host.choose(label);
    }
    pass(&mut [&mut host], 0);
    let code = host.page().blocks.into_iter().find_map(|block| {
        if let Block::Codes(view) = block {
            view.codes.first().cloned()
        } else {
            None
        }
    });
    guest.send(
        Action::Submit(
            EntryKind::BracketCode,
            format!("https://example.org/tournaments?id={}", code.unwrap()),
        )
        .into(),
    );
    pass(&mut [&mut host, &mut guest], 0);
    guest.choose("Enter");
    pass(&mut [&mut host, &mut guest], 0);
    assert_eq!(host.standing(), "2 of 4 places taken");
    host.choose("Begin now");
    pass(&mut [&mut host, &mut guest], 0);
    let [mut host, mut guest] = begun([host, guest]);
    guest.send(Action::Resign { and_leave: false }.into());
    pass(&mut [&mut host, &mut guest], 0);
    let winner = host.play().owner.name.clone();
    guest.choose("Tournament");
    pass(&mut [&mut host, &mut guest], 0);
    assert_eq!(guest.standing(), format!("{winner} wins"));
}

#[test]
fn push_is_opt_in_sends_its_words_along_and_turns_itself_off_when_refused() {
    let mut tab = on_a_server_with_push();
    assert!(!tab.push_commands.contains(&PushCommand::Subscribe("key".into())));
    let unlisted = PushEvent::Subscribed {
        endpoint: "https://push.test/1".into(),
        p256dh: String::new(),
        auth: String::new(),
    };
    for (news, words) in [
        (PushEvent::Denied, "Notifications are blocked."),
        (unlisted, "This server does not send to"),
    ] {
        tab.push_commands.clear();
        tab.send(Action::WantPush(true).into());
        tab.tell(ServiceEvent::Push(news).into());
        assert!(
            tab.push_commands == [PushCommand::Subscribe("key".into()), PushCommand::Unsubscribe]
                && toasts(&tab)[0].starts_with(words)
        );
    }
}

#[test]
fn a_launch_renews_push_without_asking_for_permission() {
    let mut tab = on_a_server_with_push();
    tab.send(Action::WantPush(true).into());
    let mut relaunched = tab.reloaded();
    pass(&mut [&mut relaunched], 0);
    relaunched
        .push_commands
        .retain(|alert| !matches!(alert, PushCommand::Badge(_)));
    assert_eq!(relaunched.push_commands, [PushCommand::Renew("key".into())]);
}

#[test]
fn a_switch_in_settings_changes_the_kinds_that_the_device_subscribes_to() {
    let mut tab = on_a_server_with_push();
    tab.send(Action::WantPush(true).into());
    tab.visit("settings");
    let groups = tab.screen::<SettingsView>().groups.clone();
    let switch = groups
        .into_iter()
        .flat_map(|group| group.fields)
        .find(|field| field.label == "Messages");
    let Some(Control::Switch {
        is_on: true,
        flip: Some(flip),
    }) = switch.map(|field| field.control)
    else {
        panic!()
    };
    tab.push_commands.clear();
    tab.send(flip);
    assert_eq!(tab.push_commands, [PushCommand::Renew("key".into())]);
    let subscribed = PushEvent::Subscribed {
        endpoint: String::new(),
        p256dh: String::new(),
        auth: String::new(),
    };
    let sent = format!("{:?}", tab.update(ServiceEvent::Push(subscribed).into())).replace('\\', "");
    assert!(
        sent.contains(r#""kinds":["challenges","mail","friends","tournaments","moderation"]"#),
        "{sent}"
    );
}

#[test]
fn home_shows_a_game_by_mail_only_while_it_is_the_players_move() {
    let devices: [Device; 2] = devices();
    let mut tabs = mail_game(&devices);
    let turns = |tab: &mut Tab| {
        tab.visit("");
        tab.screen::<throughline_harness::visited::HomeView>()
            .mail_turns
            .clone()
    };
    assert!(turns(&mut tabs[1]).is_empty());
    let [turn] = &turns(&mut tabs[0])[..] else { panic!() };
    assert!(turn.title.starts_with("Your move against "), "{}", turn.title);
    tabs[0].send(turn.input.clone());
    tabs[0].press("a3");
    pass(&mut tabs.each_mut(), 0);
    assert_eq!(tabs.each_mut().map(|tab| turns(tab).len()), [0, 1]);
}
