//! Nodespace's commentator and its sound.

use std::collections::{BTreeMap, BTreeSet};

use throughline_core::sound::{SoundCommand, Tone};
use throughline_core::text::LANGUAGES;
use throughline_core::{Input, Preference};
use throughline_feature_nodespace::Command;
use throughline_feature_nodespace::analyst::{Mode, remark};
use throughline_feature_nodespace::sounds::{events, hum};
use throughline_harness::{Device, Tab};
use throughline_rules::Rng;
use throughline_territory::career::Standing;
use throughline_territory::simulation::Player;
use throughline_territory::{Game, Kind, Offer, Personality, Side, Verb};

fn games() -> Vec<Game> {
    let play = |seed: u64| {
        Player::Light.play(
            Offer {
                kind: Kind::Control,
                threat: 1 + seed as u8 % 5,
                seed,
            }
            .contract(),
            None,
            &mut Rng::new(seed),
        )
    };
    (0..20)
        .map(play)
        .zip(10..)
        .map(|(mut game, id)| (game.id = id, game).1)
        .collect()
}

fn pitches(tones: &[Tone]) -> Vec<[u32; 2]> {
    tones.iter().map(|tone| tone.hertz).collect()
}

#[test]
fn the_commentator_marks_every_event_tells_true_directions_and_recalls_real_contracts() {
    let _loads_the_grammar = Device::default().open("nodespace");
    let mut standing = Standing::default();
    let mut modes = Vec::new();
    let mut lines = BTreeSet::new();
    for game in games() {
        for (moment, count) in game.moments().zip(1..) {
            let said = remark(&game.rewound(count), &standing);
            let board = &game.contract.board;
            let node = moment.action.node();
            if moment.action.verb() == Some(Verb::Capture) {
                let topics = if moment.severed().is_empty() {
                    ["capture", "loss"]
                } else {
                    ["their-bridge", "our-bridge"]
                };
                assert_eq!(said.topic, topics[moment.side() as usize]);
                assert!(said.text.contains(node.unwrap().name()), "{}", said.text);
            }
            let sources = node
                .map(|node| board.neighbours(node) & moment.before.sources())
                .filter(|sources| sources.len() == 1);
            if let (Some(source), "push", true) = (
                sources.and_then(|all| all.lowest()),
                said.topic,
                moment.is(Side::Opponent, Verb::Contest),
            ) {
                let (x, y) = board.step(source, node.unwrap());
                for (word, way, across) in [("north", -y, x), ("south", y, x), ("east", x, y), ("west", -x, y)] {
                    let angle = f64::from(across.abs()).atan2(way.into()).to_degrees();
                    assert!(
                        (angle - 67.5).abs() < 1.0 || said.text.contains(word) == (angle < 67.5),
                        "{x},{y}: {}",
                        said.text
                    );
                }
            }
            if let Some(number) = said
                .text
                .split([' ', '.', ':'])
                .find_map(|word| word.parse::<u8>().ok())
            {
                let is_won = !["recall-lost", "recall-lost-to-it"].contains(&said.topic);
                assert!(
                    standing
                        .played()
                        .any(|past| past.is_won() == is_won && [past.turns, past.threat].contains(&number)),
                    "{}",
                    said.text
                );
            }
            assert_eq!(said.text.is_empty(), said.mode == Mode::Silence);
            modes.extend((!modes.contains(&said.mode)).then_some(said.mode));
            lines.insert(said.text);
        }
        assert_eq!(
            remark(&game, &standing).topic,
            if game.is_won() { "won" } else { "lost" }
        );
        if game.contract.personality == Personality::Asymmetric && game.position().turn > 26 {
            let own_turn = |turn| {
                game.moments()
                    .position(|one| one.after.turn == turn && one.after.mover == Side::Opponent)
                    .unwrap()
                    + 1
            };
            assert_eq!(
                [11, 26].map(|turn| remark(&game.rewound(own_turn(turn)), &standing).topic),
                ["shift"; 2]
            );
        }
        standing.settlements.push(standing.settle(&game, 0));
    }
    assert!(
        modes.len() == 5 && lines.len() > 200,
        "{modes:?}, {} lines",
        lines.len()
    );
}

#[test]
fn every_line_of_every_grammar_is_weighted_resolves_and_fits_the_display() {
    for language in LANGUAGES {
        let path = format!(
            "{}/../../../static/i18n/analyst/{}.ftl",
            env!("CARGO_MANIFEST_DIR"),
            language.tag
        );
        let catalog = std::fs::read_to_string(path).unwrap();
        let mut longest = BTreeMap::from([
            ("$node".to_owned(), 1),
            ("$turn".to_owned(), 3),
            ("$threat".to_owned(), 1),
        ]);
        let ways = catalog
            .lines()
            .filter(|line| line.starts_with("say-way-"))
            .map(|line| line.split_once(" = ").unwrap().1);
        longest.insert("$way".into(), ways.map(|way| way.chars().count()).max().unwrap());
        for message in catalog
            .split("\nsay-")
            .skip(1)
            .filter(|message| !message.starts_with("way-"))
        {
            let (name, body) = message.split_once(" =").unwrap();
            let length = |line: &str| {
                let (weight, words) = line.trim().split_once(' ').unwrap();
                assert!(
                    matches!(weight.parse(), Ok(1..=9)) && words == words.to_lowercase(),
                    "{}: {line}",
                    language.tag
                );
                let pieces = words.split(['<', '>', '{', '}']).enumerate();
                pieces
                    .map(|(index, piece)| {
                        if index % 2 == 0 {
                            piece.chars().count()
                        } else {
                            longest[piece.trim()]
                        }
                    })
                    .sum::<usize>()
            };
            let most = body
                .lines()
                .filter(|line| line.starts_with(' '))
                .map(length)
                .max()
                .unwrap();
            assert!(most <= 36, "{}: say-{name} can be {most} long", language.tag);
            longest.insert(name.to_owned(), most);
        }
    }
}

#[test]
fn each_event_has_its_own_sound_and_none_is_loud() {
    let mut sounds = BTreeSet::new();
    for game in games() {
        for moment in game.moments() {
            let tones = events(&game.contract, &moment);
            assert!(tones.iter().map(|tone| u32::from(tone.peak)).sum::<u32>() < 70);
            assert_eq!(
                tones.iter().any(|tone| tone.is_noise && tone.hertz == [2_000, 500]),
                !moment.severed().is_empty()
            );
            assert_eq!(
                pitches(&tones).contains(&[165; 2]),
                moment.is(Side::Opponent, Verb::Capture)
            );
            assert_eq!(
                pitches(&tones).contains(&[330, 220]),
                moment.action.verb() == Some(Verb::Contest)
            );
            sounds.extend(
                tones
                    .rchunks_exact(3)
                    .next()
                    .map(|run| Vec::from_iter(run.iter().map(|tone| tone.hertz[0]))),
            );
        }
    }
    assert!(
        [[880; 3], [220, 330, 440], [440, 554, 659], [440, 330, 220]]
            .iter()
            .all(|run| sounds.contains(&run[..])),
        "{sounds:?}"
    );
}

#[test]
fn the_hum_tells_the_share_and_the_character() {
    let games = games();
    let against = |personality| {
        games
            .iter()
            .find(|game| game.contract.personality == personality)
            .unwrap()
    };
    let opening =
        |personality| Vec::from_iter((0..6).flat_map(|beat| pitches(&hum(&against(personality).rewound(0), beat))));
    assert_eq!(
        opening(Personality::Aggressive),
        [[220; 2], [440; 2], [220; 2], [440; 2], [220; 2]]
    );
    assert_eq!(opening(Personality::Defensive), [[110; 2]; 3]);
    assert_eq!(opening(Personality::Adaptive), [[205, 220], [220, 235], [235, 220]]);
    let long = against(Personality::Asymmetric);
    assert_eq!(
        BTreeSet::from([1, 11, 26].map(|turn| hum(&long.rewound(long.start_of(turn)), 0)[0].attack)).len(),
        3
    );
    assert!(hum(against(Personality::Aggressive), 0)[0].hertz[0] > 240);
}

#[test]
fn pulses_count_the_opponents_actions_and_the_settings_silence_each_voice() {
    let mut tab = Device::default().open("nodespace");
    tab.send(Input::Set(Preference::Music, "on".into()));
    tab.accept(Offer::TRAINING);
    let listen = |tab: &mut Tab, ms: u64| {
        tab.sounds.clear();
        for _ in 0..ms / 10 {
            tab.wait(10);
        }
        assert!(
            !tab.sounds
                .iter()
                .any(|command| matches!(command, SoundCommand::Music(_)))
        );
        Vec::from_iter(tab.sounds.iter().flat_map(|command| {
            if let SoundCommand::Tones(tones) = command {
                pitches(tones)
            } else {
                Vec::new()
            }
        }))
    };
    assert!(listen(&mut tab, 3_000).contains(&[220; 2]));
    tab.send(Input::Set(Preference::Hum, "off".into()));
    assert_eq!(listen(&mut tab, 3_000).len(), 0);
    tab.take_words("claim:C");
    tab.answers_nodespace = false;
    tab.command(Command::EndTurn);
    assert_eq!(listen(&mut tab, 3_000), [[330; 2]; 3]);
    tab.send(Input::Set(Preference::Sounds, "off".into()));
    assert_eq!(listen(&mut tab, 3_000).len(), 0);
}
