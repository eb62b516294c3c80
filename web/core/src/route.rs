//! Addresses. The shell's route table picks a feature by the path, and the feature reads the rest.

use throughline_rules::LineError;

/// An address from the site's root, which may itself be a sub-path.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RouteError {
    NoSuchPage,
    BadParameter { name: &'static str, value: String },
    BadGame(LineError),
}

impl Route {
    pub fn new(url: impl Into<String>) -> Route {
        Route(url.into())
    }

    pub fn url(&self) -> &str {
        &self.0
    }

    /// Adds a parameter, unless its value is empty.
    pub fn with(mut self, name: &str, value: &str) -> Route {
        if !value.is_empty() {
            self.0.push(if self.0.contains('?') { '&' } else { '?' });
            self.0.extend([name, "="]);
            self.0.extend(form_urlencoded::byte_serialize(value.as_bytes()));
        }
        self
    }

    /// In lower case, and without its outer slashes.
    pub fn path(&self) -> String {
        let (path, _) = self.parts();
        let path = path.strip_suffix("index.html").unwrap_or(path);
        path.trim_matches('/').to_ascii_lowercase()
    }

    pub fn query(&self) -> Query {
        let (_, query) = self.parts();
        Query(form_urlencoded::parse(query.as_bytes()).into_owned().collect())
    }

    fn parts(&self) -> (&str, &str) {
        self.0.split_once('?').unwrap_or((&self.0, ""))
    }
}

/// Decoded names and values, in order.
pub struct Query(pub Vec<(String, String)>);

impl Query {
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(own, _)| own == name)?;
        Some(value)
    }

    /// A parameter that names something, without the characters that no name has.
    pub fn name(&self, name: &str) -> Option<String> {
        let is_allowed = |character: &char| character.is_ascii_alphanumeric() || *character == '-';
        Some(self.get(name)?.chars().filter(is_allowed).collect())
    }
}
