//! The admin page's requests. It is plain forms with no script, behind the browser's own password prompt.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use maud::Markup;
use throughline_protocol::api::ApiError;
use throughline_protocol::limits::MAX_SMALL_REQUEST_BYTES;
use throughline_protocol::social::Measure;

use super::html::Pages;
use super::words::Words;
use crate::error::Result;
use crate::gateway::context::{Gateway, Response};
use crate::host::Host;
use crate::requests::office::Decision;

const ROOT: &str = "api/admin";
const HEADERS: [(&str, &str); 4] = [
    ("content-type", "text/html; charset=utf-8"),
    ("cache-control", "no-store"),
    (
        "content-security-policy",
        "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
];

enum Next {
    Show(Markup),
    /// The page to load after a form, so that reloading it does nothing twice.
    Go(String),
}

impl<H: Host> Gateway<'_, H> {
    /// `None` if the request is not for it.
    pub(crate) async fn admin_page(&self) -> Option<Response> {
        self.settings.admin_token.as_ref()?;
        let page = self
            .request
            .path
            .strip_prefix(ROOT)
            .filter(|rest| rest.is_empty() || rest.starts_with('/'))?;
        let pages = Pages {
            words: Words::for_header(&self.request.accept_language),
            now: self.host.now(),
        };
        let (status, extra, body) = match self.follow(&pages, page.trim_matches('/')).await {
            Ok(Next::Show(page)) => (200, None, page),
            Ok(Next::Go(page)) => (303, Some(("location", format!("/{ROOT}/{page}"))), Markup::default()),
            Err(error) => {
                let prompt =
                    (error == ApiError::SignedOut).then(|| ("www-authenticate", "Basic realm=\"admin\"".to_owned()));
                (error.status(), prompt, pages.error(error))
            }
        };
        let headers = HEADERS
            .map(|(name, value)| (name, value.to_owned()))
            .into_iter()
            .chain(extra)
            .collect();
        Some(Response {
            status,
            headers,
            body: body.into_string(),
        })
    }

    fn field(&self, name: &str) -> String {
        form_urlencoded::parse(&self.request.body)
            .find(|(own, _)| own == name)
            .map(|(_, value)| value.into())
            .unwrap_or_default()
    }

    async fn follow(&self, pages: &Pages, page: &str) -> Result<Next> {
        let request = self.request;
        let pair = request
            .authorization
            .strip_prefix("Basic ")
            .and_then(|pair| String::from_utf8(STANDARD.decode(pair).ok()?).ok());
        self.check_admin(pair.as_deref().and_then(|pair| Some(pair.split_once(':')?.1)))
            .await?;
        let number = |text: &str| text.parse::<u64>().map_err(|_| ApiError::NotFound);
        match (request.method.as_str(), page.split_once('/').unwrap_or((page, ""))) {
            ("GET", ("", _)) => Ok(Next::Show(pages.queue(&self.queue().await?))),
            ("GET", ("usage", _)) => Ok(Next::Show(pages.usage(&self.usage().await?))),
            ("GET", ("case", case)) => Ok(Next::Show(pages.file(&self.file(number(case)?).await?))),
            // A browser sends the password along with any site's form.
            ("POST", _) if !self.is_from_own_origin() => Err(ApiError::ForeignOrigin),
            ("POST", _) if request.body.len() > MAX_SMALL_REQUEST_BYTES => Err(ApiError::RequestTooLarge),
            ("POST", ("open", _)) => Ok(Next::Go(format!(
                "case/{}",
                self.open_case(&self.field("player")).await?
            ))),
            ("POST", ("revoke", sanction)) => self.revoke(number(sanction)?).await.map(|_| Next::Go(String::new())),
            ("POST", ("case", case)) => {
                let measure = match self.field("measure").as_str() {
                    "dismiss" => None,
                    "mute" => Some(Measure::Mute),
                    "suspend" => Some(Measure::Suspend),
                    "rename" => Some(Measure::Rename(self.field("name"))),
                    _ => return Err(ApiError::BadRequest),
                };
                let hours = Some(self.field("hours"))
                    .filter(|hours| !hours.is_empty())
                    .map(|hours| hours.parse());
                let hours = hours.transpose().map_err(|_| ApiError::BadRequest)?;
                self.decide(Decision {
                    case: number(case)?,
                    measure,
                    hours,
                    reason: self.field("reason"),
                })
                .await?;
                Ok(Next::Go(format!("case/{case}")))
            }
            _ => Err(ApiError::NotFound),
        }
    }
}
