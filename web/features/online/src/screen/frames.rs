//! What the page's socket brings.

use throughline_core::sound::Cue;
use throughline_core::summary::LIVE_GAME;
use throughline_core::{Context, Preference};
use throughline_protocol::live::{Phase, ServerFrame, State};

use super::OnlineScreen;
use crate::Page;
use crate::fact::fact;
use crate::game::OnlineGame;
use crate::inbox::Toast;
use crate::wait::Found;

impl OnlineScreen {
    pub(super) fn receive_frame(&mut self, frame: ServerFrame, cx: &mut Context) {
        match (frame, &mut self.game) {
            (ServerFrame::Go { code }, _) => cx.replace_route(Page::Join.of(&code)),
            (ServerFrame::Tournament(standings), _) => self.standings = Some((*standings, cx.step.now.steady)),
            (ServerFrame::State(state), _) => self.receive_state(*state, cx),
            (ServerFrame::Refused { .. }, Some(game)) => game.yield_to_server(),
            (ServerFrame::Emote { seat, emote }, Some(game))
                if Preference::Emotes.is_on(&cx.store.profile) || game.state.you == Some(seat) =>
            {
                game.emote(seat, emote, cx.step.now.steady);
            }
            // Any other emote is not wanted, and the rest are for other sockets.
            _ => {}
        }
    }

    fn receive_state(&mut self, state: State, cx: &mut Context) {
        let mut online = self.online.borrow_mut();
        // If the game came of a search and the opponent never began it, the search goes on.
        let was_called_off = state.round == 0 && state.sides().is_some_and(|[_, other]| other.has_called_off);
        if was_called_off && let Some(Found { search, .. }) = online.found.take_if(|found| found.code == state.code) {
            cx.store.local.set(LIVE_GAME, None, &mut cx.step);
            online.inbox.show(Toast::Done("live-requeued"), &cx.step);
            self.game = None;
            return cx.navigation.redirect(search.into(), &mut cx.step);
        }
        if state.mail.is_some() && state.you.is_some() && matches!(state.phase, Phase::Playing | Phase::Over) {
            cx.replace_route(Page::Mail.of(&state.code));
            return online.receive_mail_game(state, &mut cx.step);
        }

        let before = self.game.as_ref().map(|game| (game.state.round, game.state.phase));
        if before != Some((state.round, state.phase)) {
            if let Some(finished) = state.finished() {
                cx.store.record(fact(&finished, &cx.step), &mut cx.step);
            }
            if state.you.is_some() && state.phase == Phase::Playing && state.game.moves().is_empty() {
                cx.step.cues.push(Cue::Sample);
            }
        }
        match &mut self.game {
            Some(game) => game.receive(state, &mut cx.step),
            None => self.game = Some(OnlineGame::new(state, &mut cx.step)),
        }
    }
}
