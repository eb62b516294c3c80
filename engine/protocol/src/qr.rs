//! QR codes for links.

use qrcodegen::{QrCode, QrCodeEcc};

/// An SVG path, and the side of its square in modules.
pub fn draw(text: &str) -> Option<(String, u32)> {
    let qr = QrCode::encode_text(text, QrCodeEcc::Medium).ok()?;
    let modules = (0..qr.size()).flat_map(|y| (0..qr.size()).map(move |x| (x, y)));
    let path = modules
        .filter(|&(x, y)| qr.get_module(x, y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"));
    Some((path.collect(), qr.size() as u32))
}
