//! An animated GIF, a picture at a time. Each frame holds only what differs from the last, so a move costs a kilobyte or two.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

const PIXEL_BYTES: usize = 4;
/// In hundredths of a second.
const MOVE_DELAY: u16 = 70;
const END_DELAY: u16 = 400;
/// How coarsely a frame's colours are sampled for its palette, from 1 to 30.
const SAMPLING: i32 = 10;

pub(crate) struct Animation {
    encoder: Encoder<Vec<u8>>,
    width: u16,
    shown: Vec<u8>,
}

impl Animation {
    /// Of the size of its first picture.
    pub fn new(width: u16, first: &[u8]) -> Option<Animation> {
        let height = first
            .len()
            .checked_div(PIXEL_BYTES * usize::from(width))?
            .try_into()
            .ok()?;
        let mut encoder = Encoder::new(Vec::new(), width, height, &[]).ok()?;
        encoder.set_repeat(Repeat::Infinite).ok()?;
        Some(Animation {
            encoder,
            width,
            shown: vec![0; first.len()],
        })
    }

    pub fn with_frame(mut self, pixels: Vec<u8>, is_last: bool) -> Option<Animation> {
        if pixels.len() != self.shown.len() {
            return None;
        }
        let row_bytes = PIXEL_BYTES * usize::from(self.width);
        let rows = || pixels.chunks_exact(row_bytes).zip(self.shown.chunks_exact(row_bytes));
        let top = rows().position(|(new, old)| new != old).unwrap_or(0);
        let height = rows().rposition(|(new, old)| new != old).unwrap_or(0) + 1 - top;
        let band = top * row_bytes..(top + height) * row_bytes;
        let mut changed = pixels[band.clone()].to_vec();
        for (new, old) in changed
            .chunks_exact_mut(PIXEL_BYTES)
            .zip(self.shown[band].chunks_exact(PIXEL_BYTES))
        {
            if new == old {
                new.fill(0);
            }
        }
        let frame = Frame {
            top: top as u16,
            delay: if is_last { END_DELAY } else { MOVE_DELAY },
            dispose: DisposalMethod::Keep,
            ..Frame::from_rgba_speed(self.width, height as u16, &mut changed, SAMPLING)
        };
        self.encoder.write_frame(&frame).ok()?;
        self.shown = pixels;
        Some(self)
    }

    pub fn finish(self) -> Option<Vec<u8>> {
        self.encoder.into_inner().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_frame_holds_only_the_rows_that_changed() {
        let first = [[200, 150, 90, 255]; 12].concat();
        let mut second = first.clone();
        second[28..31].fill(9);
        let animation = Animation::new(3, &first).unwrap().with_frame(first, false).unwrap();
        let bytes = animation.with_frame(second, true).unwrap().finish().unwrap();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames = Vec::from_iter(options.read_info(&bytes[..]).unwrap().into_iter().map(Result::unwrap));
        assert_eq!(
            Vec::from_iter(frames.iter().map(|frame| (frame.top, frame.height))),
            [(0, 4), (2, 1)]
        );
        assert_eq!(frames[1].buffer[3..8], [0, 9, 9, 9, 255]);
    }
}
