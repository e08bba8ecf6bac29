//! Which requests are taken, and how they are answered.

use super::connections::{LARGEST_BODY, Share};
use crate::project::text::as_excerpt;
use hyper::body::{Body, Incoming};
use hyper::header::ORIGIN;
use hyper::{Method, Request, Response, StatusCode};
use serde::de::DeserializeOwned;
use std::fmt::Display;
use std::future::poll_fn;
use std::pin::Pin;

/// The text is for both the client and the terminal.
pub struct Reply {
    pub status: StatusCode,
    pub text: String,
}

impl Reply {
    pub fn refusal(status: StatusCode, cause: impl Display) -> Self {
        Self { status, text: format!("refused a request: {}", as_excerpt(&cause.to_string())) }
    }

    pub fn into_response(self) -> hyper::http::Result<Response<String>> {
        let response = Response::builder().status(self.status);
        response.header("Content-Type", "text/plain; charset=utf-8").body(self.text + "\n")
    }
}

pub async fn read_json<T: DeserializeOwned>(
    request: Request<Incoming>,
    share: &Share,
) -> Result<T, Reply> {
    for origin in request.headers().get_all(ORIGIN) {
        let origin = String::from_utf8_lossy(origin.as_bytes());
        if !is_extension(&origin) {
            let cause = format!("its origin is not a browser extension: {origin}");
            return Err(Reply::refusal(StatusCode::FORBIDDEN, cause));
        }
    }
    if request.method() != Method::POST {
        return Err(Reply::refusal(StatusCode::METHOD_NOT_ALLOWED, "a problem comes by POST"));
    }
    let body = read_body(request.into_body(), share).await;
    share.hold(0);
    serde_json::from_str(&encoding_rs::UTF_8.decode(&body?).0).map_err(|error| {
        Reply::refusal(StatusCode::BAD_REQUEST, format!("not a problem in JSON: {error}"))
    })
}

/// Each browser has a scheme such as `chrome-extension` or `moz-extension`, which no page can have.
fn is_extension(origin: &str) -> bool {
    origin.split_once(':').is_some_and(|(scheme, _)| scheme.to_lowercase().ends_with("-extension"))
}

async fn read_body(mut body: Incoming, share: &Share) -> Result<Vec<u8>, Reply> {
    let too_large = || {
        let cause = format!("its body is over {} MiB", LARGEST_BODY >> 20);
        Reply::refusal(StatusCode::PAYLOAD_TOO_LARGE, cause)
    };
    if body.size_hint().lower() > LARGEST_BODY as u64 {
        return Err(too_large());
    }
    let mut whole = Vec::new();
    while let Some(frame) = poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await {
        let frame =
            frame.map_err(|_| Reply::refusal(StatusCode::BAD_REQUEST, "its body broke off"))?;
        whole.extend_from_slice(&frame.into_data().unwrap_or_default());
        if whole.len() > LARGEST_BODY {
            return Err(too_large());
        }
        share.hold(whole.len());
    }
    Ok(whole)
}
