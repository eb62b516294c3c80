//! The service worker's decisions, apart from the browser.

const SHELL: &str = "shell.html";
/// The bots' large networks are here. The app works without them, so a build does not wait for them.
const DEFERRED: &str = "/networks/";

#[derive(Debug, PartialEq, Eq)]
pub enum Source {
    Network,
    Cache,
    Shell,
    /// Not to be fetched: the share sheet has sent something.
    Share,
}

pub struct Plan {
    /// The site's address, ending in a slash.
    root: String,
    id: String,
    files: String,
}

impl Plan {
    pub fn new(root: &str, id: &str, files: &str) -> Plan {
        Plan {
            root: root.to_owned(),
            id: id.to_owned(),
            files: files.to_owned(),
        }
    }

    /// Names begin with the root, so that two copies of the site on one origin leave each other's caches alone.
    pub fn cache_name(&self) -> String {
        format!("{} {}", self.root, self.id)
    }

    pub fn is_other_build(&self, cache_name: &str) -> bool {
        cache_name
            .split_once(' ')
            .is_some_and(|(root, id)| root == self.root && id != self.id)
    }

    /// The files that a build must have before it is used.
    pub fn needed(&self) -> impl Iterator<Item = (String, String)> {
        self.files().filter(|(url, _)| !self.is_deferred(url))
    }

    pub fn deferred(&self) -> impl Iterator<Item = (String, String)> {
        self.files().filter(|(url, _)| self.is_deferred(url))
    }

    fn is_deferred(&self, url: &str) -> bool {
        url[self.root.len()..].contains(DEFERRED)
    }

    /// Each file's address and SHA-256.
    fn files(&self) -> impl Iterator<Item = (String, String)> {
        let rows = self.files.lines().filter_map(|line| line.split_once(' '));
        rows.map(|(hash, path)| (format!("{}{path}", self.root), hash.to_owned()))
    }

    pub fn shell_url(&self) -> String {
        self.files()
            .map(|(url, _)| url)
            .find(|url| url.ends_with(SHELL))
            .unwrap_or_default()
    }

    /// The name of the cache that holds a share until the page takes it, and its address there.
    pub fn share_url(&self) -> String {
        format!("{}shared", self.root)
    }

    pub fn import_url(&self) -> String {
        format!("{}import?shared", self.root)
    }

    pub fn icon_url(&self) -> String {
        format!("{}build/{}/icons/icon-192.png", self.root, self.id)
    }

    /// Whether a request for this address means that a page of this very build is starting.
    pub fn is_page_starting(&self, url: &str) -> bool {
        url == format!("{}build/{}/ui_bg.wasm", self.root, self.id)
    }

    pub fn source(&self, method: &str, url: &str, is_navigation: bool) -> Source {
        match url.strip_prefix(&self.root) {
            Some("import") if method == "POST" && is_navigation => Source::Share,
            Some(path) if method != "GET" || path.starts_with("api/") => Source::Network,
            Some(path) if path.starts_with("build/") || path == "manifest.webmanifest" => Source::Cache,
            Some(_) if is_navigation => Source::Shell,
            _ => Source::Network,
        }
    }

    /// The shell, told where the site's root is, since it may be answering for any depth of path.
    pub fn rooted(&self, shell: &str) -> String {
        shell.replacen(
            "data-root=\"\"",
            &format!("data-root=\"{}\"", self.root.replace('&', "&amp;")),
            1,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plan() -> Plan {
        Plan::new(
            "https://example.org/games/",
            "b2",
            "aa build/b2/shell.html\nbb build/b2/ui.js\ncc build/b2/networks/large.bin",
        )
    }

    #[test]
    fn pages_get_the_shell_and_the_api_is_left_alone() {
        let source = |method, path: &str, is_navigation| {
            plan().source(method, &format!("https://example.org/{path}"), is_navigation)
        };
        assert_eq!(source("GET", "games/play/classic?vs=bot", true), Source::Shell);
        assert_eq!(source("GET", "games/build/b1/ai-worker.js", false), Source::Cache);
        assert_eq!(source("GET", "games/api/health", true), Source::Network);
        assert_eq!(source("POST", "games/history", true), Source::Network);
        assert_eq!(source("POST", "games/import", true), Source::Share);
        assert_eq!(source("GET", "other/", true), Source::Network);
    }

    #[test]
    fn a_build_does_not_wait_for_its_networks() {
        assert_eq!(Vec::from_iter(plan().needed().map(|(_, hash)| hash)), ["aa", "bb"]);
        assert_eq!(Vec::from_iter(plan().deferred().map(|(_, hash)| hash)), ["cc"]);
    }

    #[test]
    fn only_this_sites_other_builds_are_dropped() {
        assert!(plan().is_other_build("https://example.org/games/ b1"));
        assert!(!plan().is_other_build(&plan().cache_name()));
        assert!(!plan().is_other_build(&plan().share_url()));
        assert!(!plan().is_other_build("https://example.org/ b1"));
    }
}
