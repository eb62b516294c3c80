//! The usage counts.

use throughline_core::store::LOCAL_PREFIX;
use throughline_core::{Input, Preference};
use throughline_feature_account::{Action as AccountAction, Form};
use throughline_harness::{Device, Tab};
use throughline_shell::{CRASH_KEY, Event};

const HOUR: u64 = 3_600_000;

fn named(device: &Device, name: &str) -> Tab {
    let mut tab = device.open("account");
    tab.act(AccountAction::Submit(
        Form::Register,
        vec![name.into(), "correct horse".into()],
    ));
    tab.send(Input::CloseSheet);
    tab.visit("friends");
    tab
}

#[test]
fn telemetry_is_one_anonymous_batch_and_nothing_when_it_is_off_or_the_browser_objects() {
    for (is_on, objects) in [(true, false), (false, false), (true, true)] {
        let device = Device::default();
        let crash_key = format!("{LOCAL_PREFIX}{CRASH_KEY}");
        named(&device, "Ada").send(Input::Set(Preference::Usage, if is_on { "on" } else { "off" }.into()));
        device
            .local
            .borrow_mut()
            .insert(crash_key.clone(), r#""panicked at web/shell/src/app.rs:7:1:""#.into());
        let mut tab = device.open("account?link=7K3M-Q9XD-AAAA");
        tab.tell(Event::PrivacySignal(objects));
        tab.visit("play/pente?vs=friend");
        tab.wait(299_000);
        assert_eq!(*device.server.told.borrow(), []);
        tab.wait(1_000);
        tab.wait(HOUR);
        let batch = r#"{"counts":{"game/pente":1,"launch":1,"screen/account":1,"screen/play":1},"crashes":["shell/src/app.rs:7"]}"#;
        assert_eq!(
            *device.server.told.borrow(),
            Vec::from_iter((is_on && !objects).then(|| (batch.to_owned(), None)))
        );
        assert!(
            !device
                .local
                .borrow()
                .keys()
                .any(|key| key.ends_with("usage") || *key == crash_key)
        );
    }
}
