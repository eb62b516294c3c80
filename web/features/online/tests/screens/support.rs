use std::rc::Rc;

use throughline_core::Input;
use throughline_core::ui::{Block, Control, Field, Listing};
use throughline_feature_online::view::Drawer;
use throughline_feature_online::{Action, EntryKind};
use throughline_harness::online::pass;
use throughline_harness::solo::custom_blocks;
use throughline_harness::visited::{AccountAction, Form, HistoryView};
use throughline_harness::{Device, Tab};
use throughline_service::memory::Edge;

pub fn named(device: &Device, name: &str) -> Tab {
    let mut tab = device.open("account");
    tab.act(AccountAction::Submit(
        Form::Register,
        vec![name.into(), "correct horse".into()],
    ));
    tab.send(Input::CloseSheet);
    tab.visit("friends");
    tab
}

pub fn friends(devices: &[Device]) -> [Tab; 2] {
    let [mut ada, mut bo] = [named(&devices[0], "Ada"), named(&devices[1], "Bo")];
    ada.send(Action::Submit(EntryKind::Player, " bO".into()).into());
    ada.choose("Add friend");
    pass(&mut [&mut ada, &mut bo], 0);
    bo.choose("Accept");
    pass(&mut [&mut ada, &mut bo], 0);
    [ada, bo]
}

pub fn toasts(tab: &Tab) -> Vec<String> {
    tab.app.view().notices.into_iter().map(|notice| notice.text).collect()
}

/// The opener first.
pub fn mail_game(devices: &[Device]) -> [Tab; 2] {
    let [mut ada, mut bo] = friends(devices);
    for label in ["More for Bo", "Play by mail", "Challenge"] {
        ada.choose(label);
    }
    pass(&mut [&mut ada, &mut bo], 0);
    bo.choose("Accept");
    let mut tabs = [ada, bo];
    pass(&mut tabs.each_mut(), 0);
    tabs.sort_by_key(|tab| tab.play().headline != "Your turn");
    tabs
}

pub fn begun(mut tabs: [Tab; 2]) -> [Tab; 2] {
    for word in ["a3", "c3"] {
        tabs.iter_mut()
            .find(|tab| tab.play().headline == "Your turn")
            .unwrap()
            .press(word);
        pass(&mut tabs.each_mut(), 0);
    }
    tabs
}

pub fn history(device: &Device) -> Vec<String> {
    let history = device.open("history").screen::<HistoryView>();
    let Listing::Ready(games) = &history.games else {
        return Vec::new();
    };
    games
        .iter()
        .map(|game| format!("{}: {}", game.result, game.card.text))
        .collect()
}

pub fn device_with_push() -> Device {
    let mut device = Device::default();
    let mut edge = Edge::default();
    edge.settings.push_keys = Some(throughline_service::push::Keys {
        public: "key".into(),
        private: String::new(),
        contact: String::new(),
    });
    device.server.edge = Rc::new(edge);
    device
}

pub fn on_a_server_with_push() -> Tab {
    let mut tab = named(&device_with_push(), "Ada");
    pass(&mut [&mut tab], 0);
    tab
}

/// Everything that the page says, to look for words in.
pub fn shown(tab: &Tab) -> String {
    format!("{:?}", tab.page())
}

/// Presses a field's choice, or with no choice its switch, in the sheet if one is open.
pub fn set(tab: &mut Tab, label: &str, choice: &str) {
    let fields: Vec<Field> = tab.app.view().sheet.map_or_else(
        || {
            let page = tab.page();
            let open = page.blocks.iter().flat_map(|block| {
                if let Block::Fields(fields) = block {
                    fields.clone()
                } else {
                    Vec::new()
                }
            });
            open.chain(
                custom_blocks::<Drawer>(&page)
                    .iter()
                    .flat_map(|drawer| drawer.fields.clone()),
            )
            .collect()
        },
        |sheet| sheet.fields.clone(),
    );
    let input = match fields
        .into_iter()
        .find(|field| field.label == label)
        .expect(label)
        .control
    {
        Control::Switch { flip, .. } => flip,
        Control::Stepper { less, more, .. } => {
            if choice == "+" {
                more.input
            } else {
                less.input
            }
        }
        Control::Chips(all) | Control::Segments(all) => {
            all.into_iter().find(|own| own.label == choice).expect(choice).input
        }
        other => panic!("{other:?}"),
    };
    tab.send(input.expect(choice));
}
