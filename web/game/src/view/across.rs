//! Friends on opposite sides of a tablet. The one across it has their own words and buttons, the right way up for them.

use throughline_core::ui::Button;
use throughline_core::{Context, FormFactor, Icon, Input, Party, Preference, Session, t};
use throughline_progress::Opponent;

use super::controls::controls;
use super::result::{ResultView, result};
use crate::Match;

#[derive(Clone, Debug, PartialEq)]
pub struct AcrossView {
    pub result: Option<ResultView>,
    pub tools: Option<Vec<Button>>,
    pub controls: Vec<Button>,
}

fn is_shared_tablet(session: &Session, cx: &Context) -> bool {
    let is_between_friends = session.remote.is_none() && !matches!(session.options.opponent, Opponent::Bot(_));
    is_between_friends && cx.device.form_factor == FormFactor::Tablet
}

pub(super) fn is_face_to_face(session: &Session, cx: &Context) -> bool {
    is_shared_tablet(session, cx) && Preference::FaceToFace.is_on(&cx.store.profile)
}

/// For friends who turn out to be sitting the other way.
pub(super) fn seating_switch(session: &Session, cx: &Context) -> Option<Button> {
    let (id, value) = if is_face_to_face(session, cx) {
        ("seating-beside", "off")
    } else {
        ("setting-face-to-face", "on")
    };
    let switch = || Button::new(t!(id), Input::Set(Preference::FaceToFace, value.to_owned())).icon(Icon::Facing);
    is_shared_tablet(session, cx).then(switch)
}

/// Each player's tools work only on their own turn.
pub(super) fn tools_of(party: Party, tools: Option<&[Button]>, session: &Session) -> Option<Vec<Button>> {
    let is_on_turn = session.game.to_move() == Some(session.seat_of(party));
    tools.map(|tools| tools.iter().filter(|_| is_on_turn).cloned().collect())
}

pub(super) fn across(current: &Match, tools: Option<&[Button]>, cx: &Context) -> AcrossView {
    AcrossView {
        result: result(current, Party::Opponent, cx),
        tools: tools_of(Party::Opponent, tools, &current.session),
        controls: controls(current, Some(Party::Opponent), cx),
    }
}
