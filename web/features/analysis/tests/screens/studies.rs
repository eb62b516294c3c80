//! Variations, notes, the explorer and drills.

use throughline_core::ui::{Block, BlockPage};
use throughline_core::{Input, Preference};
use throughline_feature_analysis::view::TreeItem;
use throughline_game::library::Typed;
use throughline_harness::visited::Cards;
use throughline_harness::{Device, Tab};

use crate::support::{board, markers, open, play, press, tree};

fn comment(tab: &mut Tab, text: &str) {
    press(tab, "Comment");
    tab.act(Typed(text.into()));
    tab.send(Input::CloseSheet);
}

/// `a1 b2 c3`, with `a2 b2` in place of the second move.
fn forked(device: &Device) -> Tab {
    let mut tab = open(device, "analysis?game=classic+a1+b2+c3&ply=1");
    play(&mut tab, "a2 b2");
    tab
}

#[test]
fn one_line_is_not_kept_and_the_first_variation_is_without_being_asked() {
    let device = Device::default();
    let mut tab = open(&device, "analysis?game=classic");
    play(&mut tab, "a1 b2");
    assert_eq!((tab.url(), board(&tab).study.len()), ("analysis?game=classic+a1+b2", 0));
    press(&mut tab, "Previous");
    play(&mut tab, "c3");
    assert_eq!(board(&tab).study[0].label, "Saved in Notebook 2027-01");
    assert_eq!(tree(&device.open(tab.url())), ["a1 b2 −", ">c3*"]);
}

#[test]
fn variations_are_promoted_folded_and_deleted_and_each_step_is_undone() {
    let mut tab = forked(&Device::default());
    assert_eq!(tree(&tab), ["a1 b2 −", ">a2 b2*", "c3"]);
    press(&mut tab, "Promote");
    assert_eq!(tree(&tab), ["a1 a2 −", ">b2 c3", "b2*"]);
    press(&mut tab, "Previous > Delete");
    assert_eq!(tree(&tab), ["a1* b2 c3"]);
    assert_eq!(tree(&tab.reloaded()), tree(&tab));
    press(&mut tab, "Undo > Undo");
    assert_eq!(tree(&tab), ["a1* b2 −", ">a2 b2", "c3"]);
    assert_eq!(markers(&board(&tab).board), ["a2 branch", "b2 branch"]);
    let fold = board(&tab).tree[0]
        .items
        .iter()
        .find(|item| matches!(item, TreeItem::Fold(_)))
        .cloned();
    tab.send(fold.unwrap().input().unwrap().clone());
    assert_eq!(tree(&tab), ["a1* b2 +1 c3"]);
}

#[test]
fn a_comment_and_marks_are_kept_even_if_the_tab_dies_before_the_store_answers() {
    let device = Device::default();
    let mut tab = open(&device, "analysis?game=classic+a1");
    device.has_store.set(false);
    comment(&mut tab, " <b>corner</b> ");
    press(&mut tab, "Mark");
    play(&mut tab, "b1 c1 b1");
    press(&mut tab, "Triangle");
    play(&mut tab, "a1");
    press(&mut tab, "Label");
    play(&mut tab, "c3");
    tab.act(Typed("win".into()));
    tab.wait(2_000);
    device.has_store.set(true);
    let view = board(&tab.reloaded());
    assert_eq!(view.comments, ["<b>corner</b>"]);
    assert_eq!(markers(&view.board), ["a1 triangle", "c1 labelB", "c3 labelwin"]);
}

#[test]
fn a_comment_that_arrives_while_another_is_typed_is_not_overwritten() {
    let device = Device::default();
    let mut tab = forked(&device);
    let mut other = device.open(tab.url());
    press(&mut tab, "Comment");
    comment(&mut other, "theirs");
    tab.send(Input::Set(Preference::Name(0), "Ada".into()));
    for text in ["mi", "mine"] {
        tab.act(Typed(text.into()));
        tab.wait(2_000);
    }
    assert_eq!(board(&tab).comments, ["theirs", "mine"]);
}

#[test]
fn a_game_that_was_resigned_can_be_played_on_and_keeps_its_result() {
    let mut tab = open(&Device::default(), "analysis?game=classic+a1+resign:2");
    play(&mut tab, "b2");
    press(&mut tab, "Share > Save as SGF");
    let text = String::from_utf8(tab.saved_files.remove(0).1).unwrap();
    assert!(text.ends_with("RE[B+R]XG[a1];XM[a1];XM[b2])\n"), "{text}");
}

#[test]
fn the_explorer_scores_ones_own_games_and_the_librarys() {
    let mut tab = open(&Device::default(), "play/classic?vs=friend");
    tab.press("a1 a2 b1 b2 c1");
    tab.drop_files(&[("club.txt", b"classic c3 b2 draw\nclassic a3 b2 resign:1\nclassic b2")]);
    tab.visit("analysis?game=classic+c1");
    press(&mut tab, "Explorer");
    let groups = board(&tab).explorer.clone().unwrap().groups;
    let told = groups.iter().flat_map(|group| {
        group
            .rows
            .iter()
            .map(|row| format!("{}: {} {}", group.title, row.word, row.text))
    });
    assert_eq!(
        Vec::from_iter(told),
        ["My games: c2 1 game, 0%", "Library: b2 2 games, 75%"]
    );
    tab.send(groups[1].rows[0].play.clone().unwrap());
    assert_eq!(
        (
            board(&tab).cursor.ply,
            board(&tab).explorer.clone().unwrap().groups.len()
        ),
        (2, 0)
    );
}

#[test]
fn a_drill_plays_every_line_and_brings_a_miss_back_the_next_day() {
    let device = Device::default();
    let mut tab = forked(&device);
    press(&mut tab, "Start > More > Drill > Play as X");
    play(&mut tab, "a1");
    tab.wait(500);
    play(&mut tab, "c1");
    assert_eq!(
        (board(&tab).headline.as_str(), markers(&board(&tab).board)),
        ("Not c1", vec!["c3 best".into()])
    );
    play(&mut tab, "c3");
    press(&mut tab, "Next line");
    play(&mut tab, "a1");
    tab.wait(500);
    play(&mut tab, "b2");
    assert_eq!(
        (board(&tab).headline.as_str(), board(&tab).detail.as_str()),
        ("You have played every line", "Right: 3. Missed: 1.")
    );

    let due_on = |date: &str| {
        device.date.replace(date.into());
        let tab = device.open("library");
        let page = tab.screen::<BlockPage>();
        let rows = page.blocks.iter().find_map(|block| match block {
            Block::Custom(widget) => widget.downcast::<Cards>().filter(|cards| !cards.is_shelf),
            _ => None,
        });
        rows.map(|rows| (tab, rows.items[0].0.input.clone()))
    };
    assert!(due_on("2027-01-15").is_none());
    let (mut tab, open_due) = due_on("2027-01-16").unwrap();
    tab.send(open_due);
    assert_eq!(board(&tab).cursor.ply, 2);
    play(&mut tab, "c3");
    assert_eq!(board(&tab).headline, "Nothing more to practise today");
    assert!(due_on("2027-01-18").is_none() && due_on("2027-01-19").is_some());
}
