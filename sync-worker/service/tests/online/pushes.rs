//! What is sent to a push service, and what follows from its answer.

use pollster::block_on;
use throughline_protocol::api;
use throughline_protocol::social::RelationshipChange;
use throughline_service::memory::Edge;
use throughline_service::push::Receipt;

use crate::people::*;
use crate::support::*;

fn answer_with(edge: &Edge, status: u16, retry_after_s: Option<u64>) {
    edge.push_receipt.set(Some(Receipt { status, retry_after_s }));
}

fn headers(edge: &Edge, wanted: &str) -> Vec<String> {
    let pushes = edge.pushes.borrow();
    pushes
        .iter()
        .flat_map(|post| &post.headers)
        .filter(|(name, _)| *name == wanted)
        .map(|(_, value)| value.clone())
        .collect()
}

fn challenged(edge: &Edge) -> [Person<'_>; 2] {
    let [ada, bo] = Person::friends(edge);
    bo.call(&subscription("https://push.test/1")).unwrap();
    ada.challenge(&bo, None).unwrap();
    [ada, bo]
}

#[test]
fn a_push_is_urgent_only_when_somebody_is_waiting() {
    let edge = full_edge();
    let [_, bo] = challenged(&edge);
    Person::guest(&edge).wish(&bo, RelationshipChange::Befriend).unwrap();
    wait(&edge, 1_000, &[]);
    assert_eq!(headers(&edge, "urgency"), ["high", "normal"]);
}

#[test]
fn a_busy_broken_or_silent_service_is_tried_again_later_each_time_and_when_it_asks() {
    let edge = full_edge();
    answer_with(&edge, 503, None);
    challenged(&edge);
    wait(&edge, 1_000, &[]);
    edge.push_receipt.set(None);
    wait(&edge, 2_000, &[]);
    answer_with(&edge, 429, Some(60));
    wait(&edge, 60_000, &[]);
    assert_eq!(edge.pushes.borrow().len(), 3);
    answer_with(&edge, 201, None);
    block_on(edge.advance(HOUR));
    assert_eq!(headers(&edge, "ttl"), ["86400", "86398", "86394", "86334"]);
}

#[test]
fn trying_ends_with_the_messages_life_or_a_refusal_or_once_the_notice_is_read() {
    for (status, is_read, tries) in [(500, false, 16), (400, false, 1), (500, true, 1)] {
        let edge = full_edge();
        answer_with(&edge, status, None);
        let [_, bo] = challenged(&edge);
        wait(&edge, 1_000, &[]);
        if is_read {
            bo.call(&api::ReadInbox {
                read: vec![bo.inbox().notices[0].id],
            })
            .unwrap();
        }
        block_on(edge.advance(72 * HOUR));
        assert_eq!(edge.pushes.borrow().len(), tries, "{status}");
    }
}
