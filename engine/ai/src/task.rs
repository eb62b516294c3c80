//! Thinking that can be paused. A plan is written as an `async` function, and waits whenever its caller's allowance of
//! nodes is spent. Pausing never changes what it finds.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll, Waker};

pub(crate) type Plan<'a, T> = Pin<Box<dyn Future<Output = T> + Send + Sync + 'a>>;

/// A share of a task's nodes.
#[derive(Clone)]
pub(crate) struct Budget {
    meter: Arc<Meter>,
    until: u64,
}

#[derive(Default)]
struct Meter {
    spent: AtomicU64,
    pause_at: AtomicU64,
}

impl Budget {
    pub fn spent(&self) -> u64 {
        self.meter.spent.load(Relaxed)
    }

    pub fn left(&self) -> u64 {
        self.until.saturating_sub(self.spent())
    }

    /// The next `nodes` of this budget.
    pub fn at_most(&self, nodes: u64) -> Budget {
        Budget {
            meter: self.meter.clone(),
            until: self.until.min(self.spent().saturating_add(nodes)),
        }
    }

    pub fn spend(&self, nodes: u64) {
        self.meter.spent.fetch_add(nodes, Relaxed);
    }

    /// Waits until the caller allows more nodes, and tells how many. `None` once this budget is spent.
    pub async fn allowance(&self) -> Option<u64> {
        poll_fn(|_| {
            match (
                self.left(),
                self.meter.pause_at.load(Relaxed).saturating_sub(self.spent()),
            ) {
                (0, _) => Poll::Ready(None),
                (_, 0) => Poll::Pending,
                (left, allowed) => Poll::Ready(Some(left.min(allowed))),
            }
        })
        .await
    }
}

/// Where a plan keeps the best that it has found so far.
#[derive(Clone)]
pub(crate) struct Findings<T>(Arc<Mutex<T>>);

impl<T: Clone> Findings<T> {
    pub fn new(first: T) -> Findings<T> {
        Findings(Arc::new(first.into()))
    }

    pub fn get(&self) -> T {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn update(&self, change: impl FnOnce(&mut T)) {
        change(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner));
    }
}

pub(crate) struct Task<T> {
    /// `None` once it has finished.
    plan: Option<Plan<'static, Option<()>>>,
    budget: Budget,
    findings: Findings<T>,
}

impl<T: Clone> Task<T> {
    /// Runs the plan until it first needs a node.
    pub fn start<F>(nodes: u64, first: T, plan: impl FnOnce(Budget, Findings<T>) -> F) -> Task<T>
    where
        F: Future<Output = Option<()>> + Send + Sync + 'static,
    {
        let budget = Budget {
            meter: Arc::default(),
            until: nodes,
        };
        let findings = Findings::new(first);
        let mut task = Task {
            plan: Some(Box::pin(plan(budget.clone(), findings.clone()))),
            budget,
            findings,
        };
        task.advance(0);
        task
    }

    /// Returns whether the plan has finished.
    pub fn advance(&mut self, nodes: u64) -> bool {
        self.budget
            .meter
            .pause_at
            .store(self.nodes().saturating_add(nodes), Relaxed);
        self.plan
            .take_if(|plan| plan.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready());
        self.is_finished()
    }

    pub fn is_finished(&self) -> bool {
        self.plan.is_none()
    }

    pub fn nodes(&self) -> u64 {
        self.budget.spent()
    }

    pub fn findings(&self) -> T {
        self.findings.get()
    }
}

impl<T: Clone + Default> Task<T> {
    pub fn take_findings(&mut self) -> T {
        let mut taken = T::default();
        self.findings.update(|findings| std::mem::swap(findings, &mut taken));
        taken
    }
}

/// Runs a plan to its end with no pause, for tools that have no one to keep waiting.
pub(crate) fn finish<T>(nodes: u64, plan: impl AsyncFnOnce(Budget) -> T) -> T {
    let meter = Arc::new(Meter {
        spent: 0.into(),
        pause_at: u64::MAX.into(),
    });
    match std::pin::pin!(plan(Budget { meter, until: nodes })).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("a plan waits only for an allowance, and this one has no end"),
    }
}
