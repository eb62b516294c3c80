//! The Content-Security-Policy and the other security headers.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::Result;

/// A CDN that rewrote a page or a script would break its hash, which `no-transform` forbids. Cloudflare then does not compress
/// the file either, so wasm, which nothing rewrites, goes without. `!` drops the value that an earlier rule gave.
const CACHING: &str = "\
/build/*
  ! Cache-Control
  Cache-Control: max-age=31536000, immutable, no-transform
/build/*.wasm
  ! Cache-Control
  Cache-Control: max-age=31536000, immutable
";

const OTHERS: [&str; 7] = [
    "Cache-Control: no-cache, no-transform",
    "Cross-Origin-Opener-Policy: same-origin",
    "Permissions-Policy: camera=(), geolocation=(), microphone=(), payment=(), usb=()",
    "Referrer-Policy: no-referrer",
    "Strict-Transport-Security: max-age=31536000",
    "X-Content-Type-Options: nosniff",
    "X-Frame-Options: DENY",
];

/// What the page carries itself, so that it holds on a host that sends no headers. `server.txt` can be edited after the
/// build, so connections cannot be held to one origin; here it may even name a plain one, on a home network.
pub fn page_policy(page: &str) -> Result<String> {
    policy(page, "https: wss: http: ws:")
}

/// `_headers`, which Cloudflare, the edge worker and several static hosts read. It reaches the workers too.
pub fn file(page: &str) -> Result<String> {
    let policy = format!(
        "Content-Security-Policy: {}; frame-ancestors 'none'",
        policy(page, "https: wss:")?
    );
    let lines: String = [policy.as_str()]
        .iter()
        .chain(&OTHERS)
        .map(|header| format!("  {header}\n"))
        .collect();
    Ok(format!("/*\n{lines}{CACHING}"))
}

fn policy(page: &str, servers: &str) -> Result<String> {
    let directives = [
        "default-src 'none'",
        &format!("script-src 'self' 'wasm-unsafe-eval' {}", hash_of(page, "script")?),
        &format!("style-src 'self' {}", hash_of(page, "style")?),
        // Boards are laid out by custom properties in `style` attributes.
        "style-src-attr 'unsafe-inline'",
        // A shared picture is drawn from a data address, and a backup is read from a blob's.
        "img-src 'self' data:",
        &format!("connect-src 'self' blob: {servers}"),
        "font-src 'self'",
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'self'",
        "form-action 'self'",
    ];
    Ok(directives.join("; "))
}

/// Of the page's one inline element with this tag and no attributes.
fn hash_of(page: &str, tag: &str) -> Result<String> {
    let inner = page
        .split_once(&format!("<{tag}>"))
        .and_then(|(_, rest)| rest.split_once(&format!("</{tag}>")));
    let (text, _) = inner.ok_or_else(|| format!("the page has no inline {tag}"))?;
    Ok(format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_pages_own_inline_script_may_run() {
        let policy = page_policy(r#"<style></style><script type="application/json">1</script><script>abc</script>"#);
        let scripts = "script-src 'self' 'wasm-unsafe-eval' 'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=';";
        assert!(policy.unwrap().contains(scripts));
        assert!(page_policy("<style></style>").is_err());
    }
}
