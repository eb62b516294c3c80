//! Sends an event's letters. Those for different objects go together, so that none waits on another's answer.

use std::collections::BTreeMap;

use futures::future::join_all;

use super::outbox::{self, Letter};
use super::{Outcome, Station, alarm, run};
use crate::object::{read, send, write};
use crate::push::{self, Delivery};
use crate::{Cleanup, Host, Kind, Object, Result};

/// Delivers the outcome's letters, and those that their answers lead to. Gives the most that any event on the way asked for.
pub(super) async fn deliver(station: &impl Station, outcome: Outcome) -> Result<Option<Cleanup>> {
    let mut cleanup = outcome.cleanup;
    // Matches come first: a ladder has to rate a deleted player's resignation before it forgets them.
    let is_for_match = |letter: &Letter| letter.to.as_ref().is_some_and(|object| object.kind == Kind::Match);
    let (for_matches, others): (Vec<Letter>, Vec<Letter>) = outcome.letters.into_iter().partition(is_for_match);
    for letters in [for_matches, others] {
        let deliveries = lanes(letters).map(|lane| Box::pin(deliver_in_order(station, lane)));
        for asked in join_all(deliveries).await {
            cleanup = cleanup.max(asked?);
        }
    }
    Ok(cleanup)
}

/// Letters for one object keep their order. Each push goes by itself.
fn lanes(letters: Vec<Letter>) -> impl Iterator<Item = Vec<Letter>> {
    let mut by_object: BTreeMap<Object, Vec<Letter>> = BTreeMap::new();
    let mut pushes = Vec::new();
    for letter in letters {
        match letter.to.clone() {
            Some(object) => by_object.entry(object).or_default().push(letter),
            None => pushes.push(vec![letter]),
        }
    }
    by_object.into_values().chain(pushes)
}

async fn deliver_in_order(station: &impl Station, letters: Vec<Letter>) -> Result<Option<Cleanup>> {
    let mut cleanup = None;
    for letter in letters {
        let Some(answer) = attempt(station, &letter).await? else {
            continue;
        };
        if let Some(id) = letter.id {
            station.transact(&mut |database| outbox::forget(database, id))?;
        }
        if let Some(event) = letter.sequel.and_then(|sequel| sequel.event(answer)) {
            cleanup = cleanup.max(deliver(station, run(station, event).await?).await?);
        }
    }
    Ok(cleanup)
}

/// `None` if the letter is left in the outbox for a later tick.
async fn attempt(station: &impl Station, letter: &Letter) -> Result<Option<String>> {
    let Some(object) = &letter.to else {
        return match push::deliver(station.host(), read(&letter.order)?).await {
            Delivery::Finished => write(&false).map(Some),
            Delivery::SubscriptionIsDead => write(&true).map(Some),
            Delivery::Retry { parcel, after_ms } => {
                let letter = Letter {
                    order: write(&parcel)?,
                    ..letter.clone()
                };
                postpone(station, &letter, after_ms).await.map(|()| None)
            }
        };
    };
    let answer = send(station.host(), object, letter.order.clone()).await.ok();
    if answer.is_none() && letter.id.is_none() {
        postpone(station, letter, outbox::RETRY_MS).await?;
    }
    Ok(answer)
}

async fn postpone(station: &impl Station, letter: &Letter, after_ms: u64) -> Result<()> {
    let due_at = station.host().now() + after_ms;
    station.transact(&mut |database| outbox::postpone(database, letter, due_at))?;
    alarm::ring_by(station, due_at).await
}
