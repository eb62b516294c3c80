//! What the records worker does: it turns files into a study, and records or pictures into a file.

mod animation;
mod import;

use throughline_protocol::records::{Format, Reply, Request};
use throughline_protocol::wire;
use throughline_records::write;
use throughline_tree::Record;

use animation::Animation;

#[derive(Default)]
pub struct Clerk {
    animation: Option<Animation>,
}

impl Clerk {
    /// `fetch` gives the bytes of a file that the player chose.
    pub async fn answer(
        &mut self,
        request: Request,
        fetch: impl AsyncFn(&str) -> Option<Vec<u8>>,
        reply: &dyn Fn(Reply),
    ) {
        let file = |name, bytes: Option<Vec<u8>>| bytes.map_or(Reply::Failed, |bytes| Reply::File { name, bytes });
        match request {
            Request::Read { source, now, random } => reply(import::read(source, (now, random), fetch, reply).await),
            Request::Write { name, format, records } => {
                let records: Option<Vec<Record>> = wire::decode(&records);
                reply(match format {
                    Format::Sgf => file(name + ".sgf", records.map(|records| write::sgf(&records).into_bytes())),
                    Format::RenLib => file(name + ".lib", records.and_then(|records| write::renlib(&records))),
                });
            }
            Request::Frame {
                is_first,
                width,
                pixels,
                name,
            } => {
                let begun = if is_first {
                    Animation::new(width, &pixels)
                } else {
                    self.animation.take()
                };
                self.animation = begun.and_then(|animation| animation.with_frame(pixels, name.is_some()));
                if let Some(name) = name {
                    reply(file(name, self.animation.take().and_then(Animation::finish)));
                }
            }
        }
    }
}
