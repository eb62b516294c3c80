//! The first offer of graphics.

use throughline_core::{Input, Preference};
use throughline_feature_home::Action;
use throughline_feature_home::view::HomeView;
use throughline_harness::{Device, Tab};

fn root_attribute(tab: &Tab, name: &str) -> String {
    tab.app
        .view()
        .root_attributes
        .into_iter()
        .find(|(own, _)| *own == name)
        .unwrap()
        .1
}

#[test]
fn graphics_are_offered_at_home_until_a_launch_after_they_are_chosen() {
    let is_offered = |tab: &Tab| tab.screen::<HomeView>().graphics.is_some();
    let mut tab = Device::default().open("");
    tab.send(Input::Set(Preference::Graphics, "low".into()));
    assert!(is_offered(&tab) && !is_offered(&tab.reloaded()));
    assert_eq!(root_attribute(&tab.reloaded(), "data-graphics"), "low");

    let mut tab = Device::default().open("");
    assert!(is_offered(&tab.reloaded()));
    tab.act(Action::DismissGraphics);
    assert!(!is_offered(&tab) && !is_offered(&tab.reloaded()));
    assert_eq!(root_attribute(&tab, "data-graphics"), "high");
}
