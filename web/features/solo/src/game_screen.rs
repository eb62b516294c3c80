//! A game of the journey or the arcade.

use std::cell::RefCell;
use std::rc::Rc;

use throughline_core::ui::SheetView;
use throughline_core::{Context, Message, Redraw, Route, RouteError, Screen, ScreenStatus, ScreenView, SoloGame, t};
use throughline_game::view::match_sheet;
use throughline_game::{GameSheet, GameView, LocalGame};
use throughline_progress::{GameFact, SoloFact};
use throughline_rules::Ending;
use throughline_solo::journey::{RIVALS, Stage};

use crate::banter::Banter;
use crate::content::find_stage;
use crate::{Action, Address, view};

pub(crate) struct GameScreen {
    game: LocalGame,
    /// `None` in the arcade.
    stage: Option<Stage>,
    banter: Rc<RefCell<Banter>>,
}

impl GameScreen {
    pub fn open(banter: Rc<RefCell<Banter>>, cx: &mut Context) -> Result<GameScreen, RouteError> {
        let mut game = LocalGame::open(cx)?;
        let stage = match game.session().solo_game() {
            Some(SoloGame::Stage(id)) => find_stage(cx, id).cloned(),
            _ => None,
        };
        if let Some(Stage { encounter, .. }) = &stage
            && let Some(rule) = encounter.rule
        {
            let seat = encounter.seat;
            game.house_rule = Some(Box::new(move |game| {
                rule.is_broken(game, seat).then_some(Ending::Resign(seat))
            }));
        }
        Ok(GameScreen { game, stage, banter })
    }

    fn record_stars(&self, ended: Option<GameFact>, cx: &mut Context) {
        let (Some(fact), Some(stage)) = (ended, &self.stage) else {
            return;
        };
        let stars = stage.stars(&self.game.session().game, fact.hints + fact.undos > 0);
        if stars > 0 {
            cx.store.record_solo_fact(
                SoloFact::Stage {
                    id: stage.id.clone(),
                    stars,
                },
                &mut cx.step,
            );
        }
    }
}

impl Screen for GameScreen {
    fn view(&self, cx: &Context) -> ScreenView {
        let session = self.game.session();
        let mut game = GameView::new(&self.game.current, cx);
        view::game::describe(cx, &self.game.current, &mut game);
        if let Some(earnings) = &mut game.owner.earnings {
            earnings.xp += cx
                .navigation
                .entry
                .screen_state
                .as_ref()
                .and_then(|bonus| bonus.parse().ok())
                .unwrap_or(0);
        }
        let mut root_attributes = Vec::new();
        if let Some(chapter) = session.rival() {
            game.speech = Some(
                self.banter
                    .borrow()
                    .line
                    .as_deref()
                    .map(|id| t!(id))
                    .unwrap_or_default(),
            );
            root_attributes.push(("data-world", RIVALS[chapter].to_owned()));
        }
        ScreenView {
            root_attributes,
            ..game.into()
        }
    }

    fn sheet(&self, cx: &Context) -> Option<SheetView> {
        let mut sheet = match_sheet(&self.game.current, cx)?;
        if let (Some(stage), Some(GameSheet::Rules)) = (&self.stage, cx.navigation.sheet()) {
            sheet.paragraphs = [view::journey::terms(stage), sheet.paragraphs].concat();
        }
        Some(sheet)
    }

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        let Some(action) = message.read::<Action>() else {
            return self.game.update(message, cx);
        };
        action.perform(cx);
        Redraw::Yes
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.game.session().is_left_behind(&cx.store.career) {
            return cx.navigation.redirect(Address::Arcade.into(), &mut cx.step);
        }
        let xp_before = cx.store.career.xp();
        let ended = self.game.tick(cx);
        if ended.is_some() {
            self.record_stars(ended, cx);
            // What new stars, wins or floors have added to the game's own XP. The entry keeps it through a reload.
            let bonus = cx.store.career.xp().saturating_sub(xp_before);
            cx.navigation.keep_screen_state(Some(bonus.to_string()), &mut cx.step);
        }
        if let Some(stage) = &self.stage {
            self.banter
                .borrow_mut()
                .follow(stage, self.game.session(), &mut cx.step.rng);
        }
    }

    fn stays(&mut self, _: &Route, cx: &mut Context) -> bool {
        self.game.is_shown(cx)
    }

    fn close(&mut self, cx: &mut Context) {
        let ended = self.game.close(cx);
        self.record_stars(ended, cx);
    }

    fn status(&self) -> ScreenStatus {
        self.game.status()
    }
}
