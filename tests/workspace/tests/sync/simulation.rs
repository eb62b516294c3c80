//! Four devices under seeded schedules of everything that can go wrong. Each must end with every fact, and with
//! every variation and comment of a study that they all edit.
//!
//! Every disk and network call pauses, and the schedule picks which task goes on. So tasks interleave, and a crash
//! falls between any two steps.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use pollster::block_on;
use throughline_library::{Answer, Change, ChapterId, Edit, Place, Query, Stamp, base};
use throughline_progress::{Entry, Profile};
use throughline_protocol::account::Command;
use throughline_protocol::store::{Reply, Request};
use throughline_store::memory::Memory;
use throughline_tree::{Header, NodeId, Record};
use throughline_workspace_tests::game_fact;

use crate::support::{Tab, World, register, sign_in, sign_out};

const EVENTS: usize = 90;
const YEAR_MS: u64 = 365 * 86_400_000;

struct Device {
    disk: Memory,
    clock: u64,
    tabs: [Tab; 2],
    tasks: Vec<Pin<Box<dyn Future<Output = ()>>>>,
    /// What the page keeps in local storage until the store confirms it.
    unsaved: Vec<Entry>,
    profile: Profile,
    /// An older copy of the whole disk.
    image: Memory,
}

impl Device {
    fn new(world: &Rc<World>) -> Device {
        let disk = Memory::default();
        let clock = YEAR_MS * world.below(100) as u64;
        let tabs = [(); 2].map(|()| Tab::open(world, &disk, clock));
        Device {
            image: disk.image(),
            disk,
            clock,
            tabs,
            tasks: Vec::new(),
            unsaved: Vec::new(),
            profile: Profile::default(),
        }
    }

    fn begin(&mut self, world: &World, request: Request) {
        let client = Rc::clone(&self.tabs[world.below(2)].client);
        self.tasks.push(Box::pin(async move { client.answer(request).await }));
    }

    fn record(&mut self, world: &World, entry: Entry) {
        self.unsaved.push(entry);
        self.begin(world, Request::Save(self.unsaved.clone()));
    }

    fn step(&mut self, world: &World) {
        if !self.tasks.is_empty() {
            let task = world.below(self.tasks.len());
            if self.tasks[task]
                .as_mut()
                .poll(&mut Context::from_waker(Waker::noop()))
                .is_ready()
            {
                drop(self.tasks.swap_remove(task));
            }
        }
        for reply in self.tabs.iter().flat_map(|tab| tab.replies.take()) {
            match reply {
                Reply::Saved(ids) => self.unsaved.retain(|entry| !ids.contains(&entry.id())),
                Reply::Overview(overview) => self.profile.merge(&overview.profile),
                _ => {}
            }
        }
    }

    fn crash(&mut self, world: &Rc<World>) {
        self.tasks.clear();
        self.tabs = [(); 2].map(|()| Tab::open(world, &self.disk, self.clock));
    }
}

#[derive(Debug, Default)]
struct Seen {
    crashes_in_mid_task: usize,
    rollbacks: usize,
    restores: usize,
    wipes: u32,
    games: u64,
}

/// A variation of its own, and a comment on the start, where every other writer has put one too.
fn study_edits(number: usize, clock: u64) -> [Edit; 2] {
    let edit = |random, line: String, change| {
        Edit::new(Stamp(clock + number as u64, random), Some(ChapterId(0)), line, change)
    };
    let line = format!("{} {}", 1 + number % 7, 1 + number / 7);
    [
        edit(0, line, Change::Add),
        edit(1, String::new(), Change::comment(&number.to_string(), &[])),
    ]
}

fn chapter(tab: &Tab, place: &Place) -> Record {
    let Answer::Chapter(Some(opened)) = tab.library(&Query::Chapter {
        place: place.clone(),
        wants_base: true,
    }) else {
        panic!("no chapter")
    };
    opened.log.chapter(opened.base).unwrap()
}

fn run(seed: u64, seen: &mut Seen) {
    let world = World::new(seed);
    let mut devices: Vec<Device> = (0..4).map(|_| Device::new(&world)).collect();
    devices[0].tabs[0].command(register("Ada")).unwrap();
    let start = Record::of(&"connect-four".parse().unwrap(), Header::default());
    let (study, entries) = base::import("Shared", &[start], false, Stamp(0, 2));
    assert_eq!(devices[0].tabs[0].library(&Query::Import(entries)), Answer::Imported);
    let mut variations = 0;
    let mut server_image = world.edge.copy_accounts();
    let mut games: u64 = 0;
    let mut latest = Profile::default();
    let mut backups = vec![devices[0].tabs[0].backup()];
    // Signing out trusts the server with the only copy, so no schedule does that and rolls the server back too.
    let rolls_back = seed.is_multiple_of(2);
    world.faults.set(world.below(25) as u32);
    // The fewer steps between events, the more work is under way at once.
    let pace = 20 + world.below(120);
    for _ in 0..EVENTS {
        let device = &mut devices[world.below(4)];
        match world.below(32) {
            0..=7 => {
                games += 1;
                if games.is_multiple_of(3) {
                    let edits = study_edits(variations, device.clock);
                    device.unsaved.extend(edits.map(|edit| edit.entry(&study)));
                    variations += 1;
                }
                device.record(&world, game_fact(games * 19, device.clock + games, games as u32));
            }
            8 | 9 => {
                let entry = device
                    .profile
                    .set("friend-1", &world.below(1000).to_string(), device.clock);
                latest.merge(&device.profile);
                device.record(&world, entry);
            }
            10..=17 => device.begin(
                &world,
                Request::Sync {
                    is_poll: world.below(4) == 0,
                },
            ),
            18..=20 => device.begin(&world, Request::Account(sign_in("Ada"))),
            21 => device.begin(&world, Request::Account(Command::NewLink)),
            22 | 23 => {
                seen.crashes_in_mid_task += device.tasks.len().min(1);
                device.crash(&world);
            }
            24 => device
                .disk
                .fill_after((world.below(2) == 0).then(|| world.below(4) as u32)),
            25 => {
                let url = backups[world.below(backups.len())].clone();
                device.begin(&world, Request::Account(Command::ImportBackup { url }));
            }
            26 => (device.image, server_image) = (device.disk.image(), world.edge.copy_accounts()),
            27 => {
                // The player exports, the device goes back to an old image, and the player imports.
                device.crash(&world);
                backups.push(device.tabs[0].backup());
                device.disk = device.image.image();
                device.crash(&world);
                device.tabs[0]
                    .command(Command::ImportBackup {
                        url: backups[backups.len() - 1].clone(),
                    })
                    .unwrap();
                seen.restores += 1;
            }
            28 | 29 if rolls_back => {
                world.edge.databases.borrow_mut().append(&mut server_image);
                server_image = world.edge.copy_accounts();
                seen.rollbacks += 1;
            }
            28 | 29 => device.begin(&world, Request::Account(sign_out(false))),
            _ => {
                let mut stragglers = world.stragglers.borrow_mut();
                if !stragglers.is_empty() {
                    let late = world.below(stragglers.len());
                    let (path, token, body) = stragglers.swap_remove(late);
                    block_on(world.edge.post(&path, &token, body));
                }
            }
        }
        for _ in 0..world.below(pace) {
            devices[world.below(4)].step(&world);
        }
    }

    world.faults.set(0);
    for device in &mut devices {
        device.crash(&world);
        device.disk.fill_after(None);
        let tab = &device.tabs[0];
        tab.save(device.unsaved.clone());
        let _ = tab.sync();
        if !tab
            .overview()
            .membership
            .is_some_and(|member| member.is_signed_in && member.name.is_some())
        {
            tab.command(sign_in("Ada")).unwrap();
        }
    }
    let place = Place {
        study,
        chapter: ChapterId(0),
    };
    for device in &devices {
        device.tabs[0].sync().unwrap();
        let overview = device.tabs[1].overview();
        let mut found: Vec<u64> = overview.games.iter().map(|game| game.xp.into()).collect();
        found.sort_unstable();
        assert_eq!(found, (1..=games).collect::<Vec<_>>(), "seed {seed}");
        assert_eq!(
            (&overview.profile, overview.unsynced, overview.damaged),
            (&latest, 0, 0),
            "seed {seed}"
        );
        let record = chapter(&device.tabs[1], &place);
        let leaves = record.tree.walk().filter(|&(_, depth)| depth == 2).count();
        let comments = record.tree.annotation(NodeId::ROOT).comments.len();
        assert_eq!([leaves, comments], [variations; 2], "seed {seed}");
        assert_eq!(record, chapter(&devices[0].tabs[0], &place), "seed {seed}");
        seen.wipes += overview.era;
    }
    seen.games += games;
}

fn run_all(seeds: std::ops::Range<u64>) {
    let mut seen = Seen::default();
    let count = seeds.clone().count();
    for seed in seeds {
        run(seed, &mut seen);
    }
    println!("{count} schedules: {seen:?}");
    let least = seen
        .crashes_in_mid_task
        .min(seen.rollbacks)
        .min(seen.restores)
        .min(seen.wipes as usize * 4);
    assert!(least > count, "the schedules were too gentle: {seen:?}");
}

// Two halves, so that they run side by side.
#[test]
fn the_first_500_schedules_converge_with_every_fact() {
    run_all(0..500);
}

#[test]
fn the_next_500_schedules_converge_with_every_fact() {
    run_all(500..1_000);
}

#[test]
#[ignore = "a soak, run by ./dev test --full"]
fn ten_thousand_more_schedules_converge_with_every_fact() {
    run_all(1_000..11_000);
}
