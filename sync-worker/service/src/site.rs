//! Serving the static site from a folder, for a server that hosts both on one origin.

pub const NOT_FOUND_PAGE: &str = "404.html";

const TYPES: [(&str, &str); 11] = [
    ("css", "text/css"),
    ("ftl", "text/plain; charset=utf-8"),
    ("html", "text/html; charset=utf-8"),
    ("js", "text/javascript"),
    ("json", "application/json"),
    ("png", "image/png"),
    ("svg", "image/svg+xml"),
    ("txt", "text/plain; charset=utf-8"),
    ("wasm", "application/wasm"),
    ("webmanifest", "application/manifest+json"),
    ("woff2", "font/woff2"),
];

fn content_type(file: &str) -> Option<&'static str> {
    TYPES
        .into_iter()
        .find(|(ending, _)| file.rsplit('.').next() == Some(ending) && file.contains('.'))
        .map(|(_, kind)| kind)
}

/// The file for a path without its leading slash. It always has a known ending, so a folder is never listed.
pub fn file_for(path: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/._-".contains(&byte);
    match path {
        _ if !path.bytes().all(is_plain) || path.split('/').any(|part| part.starts_with('.')) => {
            "missing.html".to_owned()
        }
        // No page can be made for each room, and this one finds the root from any depth.
        _ if path.starts_with("join/") => NOT_FOUND_PAGE.to_owned(),
        _ if content_type(path).is_some() => path.to_owned(),
        _ => format!("{}/index.html", path.trim_matches('/')).trim_start_matches('/').to_owned(),
    }
}

pub fn headers(file: &str) -> [(&'static str, &'static str); 3] {
    [
        ("content-type", content_type(file).unwrap_or("application/octet-stream")),
        ("cache-control", if file.starts_with("build/") { "max-age=31536000, immutable" } else { "no-cache" }),
        ("x-content-type-options", "nosniff"),
    ]
}

#[cfg(test)]
mod tests {
    use super::file_for;

    #[test]
    fn routes_get_their_page_and_nothing_else_leaves_the_folder() {
        for (path, file) in [
            ("", "index.html"),
            ("play/classic/", "play/classic/index.html"),
            ("build/1/ui.js", "build/1/ui.js"),
            ("build/1/i18n/fa.ftl", "build/1/i18n/fa.ftl"),
            ("join/7K3M-Q9XD", "404.html"),
            ("build", "build/index.html"),
            ("../data/a.txt", "missing.html"),
            ("%2e%2e/a.txt", "missing.html"),
        ] {
            assert_eq!(file_for(path), file);
        }
    }
}
