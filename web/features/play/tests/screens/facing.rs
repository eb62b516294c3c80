//! Two friends at a tablet.

use throughline_core::FormFactor;
use throughline_core::ui::Button;
use throughline_harness::{Device, Event, Tab};

fn on(form_factor: FormFactor, route: &str) -> Tab {
    let mut tab = Device::default().open(route);
    tab.tell(Event::Resized(form_factor));
    tab
}

fn across(tab: &Tab, label: &str) -> Button {
    let controls = tab.play().across.clone().unwrap().controls;
    controls.into_iter().find(|button| button.label == label).unwrap()
}

#[test]
fn only_friends_at_a_tablet_sit_face_to_face_and_they_can_say_otherwise() {
    for (form_factor, opponent, is_facing) in [
        (FormFactor::Tablet, "friend", true),
        (FormFactor::Tablet, "table", true),
        (FormFactor::Tablet, "bot", false),
        (FormFactor::Phone, "friend", false),
        (FormFactor::Desktop, "friend", false),
    ] {
        let tab = on(form_factor, &format!("play/classic?vs={opponent}"));
        assert_eq!(tab.play().across.is_some(), is_facing, "{form_factor:?} {opponent}");
    }
    let mut tab = on(FormFactor::Tablet, "play/classic?vs=friend");
    tab.choose("Side by side");
    assert_eq!(tab.play().across, None);
    tab.choose("Face to face");
    assert!(tab.play().across.is_some());
}

#[test]
fn each_resigns_for_themself_and_is_asked_the_right_way_up() {
    for (is_far, headline) in [(true, "Player 1 wins!"), (false, "Player 2 wins!")] {
        for words in ["a1", "a1 b2"] {
            let mut tab = on(FormFactor::Tablet, "play/classic?vs=friend");
            tab.press(words);
            if is_far {
                tab.send(across(&tab, "Resign").input.unwrap())
            } else {
                tab.choose("Resign")
            }
            assert_eq!(tab.app.view().sheet.unwrap().is_upside_down, is_far);
            tab.choose("Resign");
            assert_eq!((tab.play().headline.as_str(), tab.app.view().sheet), (headline, None));
        }
    }
}

#[test]
fn tools_and_hints_are_on_the_side_whose_turn_it_is() {
    let mut tab = on(FormFactor::Tablet, "play/powers?vs=friend");
    let sides = |tab: &Tab| {
        let view = tab.play();
        (
            view.tools.clone().unwrap().len(),
            view.across.clone().unwrap().tools.unwrap().len(),
            across(tab, "Hint").input.is_some(),
        )
    };
    assert_eq!(sides(&tab), (3, 0, false));
    tab.press("e5");
    assert_eq!(sides(&tab), (0, 3, true));
}
