//! The answer to one request.

use freecell_site::File;
use http_body_util::Full;
use hyper::{
    HeaderMap, Method, Request, Response, StatusCode, Uri,
    body::Bytes,
    header::{self, HeaderName, HeaderValue},
};

/// The site's own files and its WebAssembly, and nothing inline. docs/hosting.md repeats it.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self' blob:; connect-src 'self'; worker-src 'self'; \
    manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

type Reply = Response<Full<Bytes>>;

/// Hyper leaves out the body when the method is HEAD.
pub(crate) fn respond<B>(files: &[File], request: &Request<B>) -> Reply {
    let path = request.uri().path();
    let find = |ending: &str| {
        let path = path.strip_prefix('/')?;
        (files.iter()).find(|file| file.name.strip_suffix(ending) == Some(path))
    };
    let file = find(if path.ends_with('/') {
        "index.html"
    } else {
        ""
    });
    let mut reply = match (file, request.method()) {
        (None, _) if find("/index.html").is_some() => add_slash(request.uri()),
        (None, _) => refuse(StatusCode::NOT_FOUND, "Not found\n"),
        (Some(file), &Method::GET | &Method::HEAD) => send(file, request.headers()),
        (Some(_), _) => {
            let mut reply = refuse(StatusCode::METHOD_NOT_ALLOWED, "Method not allowed\n");
            set(&mut reply, header::ALLOW, "GET, HEAD");
            reply
        }
    };
    set(&mut reply, header::CONTENT_SECURITY_POLICY, POLICY);
    set(&mut reply, header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    set(&mut reply, header::REFERRER_POLICY, "no-referrer");
    reply
}

fn send(file: &File, request: &HeaderMap) -> Reply {
    let mut reply = Reply::default();
    let caching = if file.hashed {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    set(&mut reply, header::CACHE_CONTROL, caching);
    set(&mut reply, header::ETAG, file.etag);
    set(&mut reply, header::VARY, "Accept-Encoding");

    let is_current = |tag: &str| tag.trim_start_matches("W/") == file.etag.trim_start_matches("W/");
    if items(request, header::IF_NONE_MATCH).any(|tag| tag == "*" || is_current(tag)) {
        *reply.status_mut() = StatusCode::NOT_MODIFIED;
        return reply;
    }

    let mut best = (0.0, file.body);
    for (encoding, body) in [("br", file.brotli), ("gzip", file.gzip)] {
        let quality = quality(request, encoding).or_else(|| quality(request, "*"));
        if let Some(offer) = quality.zip(body).filter(|offer| offer.0 > best.0) {
            set(&mut reply, header::CONTENT_ENCODING, encoding);
            best = offer;
        }
    }
    set(&mut reply, header::CONTENT_TYPE, file.content_type);
    *reply.body_mut() = best.1.into();
    reply
}

/// Sends `/fr` to `/fr/`, by a relative address, since a proxy may serve the site in any folder.
fn add_slash(uri: &Uri) -> Reply {
    let folder = uri.path().rsplit('/').next().unwrap_or_default();
    let query = uri.query().map(|query| format!("?{query}"));
    let mut reply = refuse(StatusCode::MOVED_PERMANENTLY, "Moved\n");
    if let Ok(address) = format!("{folder}/{}", query.unwrap_or_default()).try_into() {
        reply.headers_mut().insert(header::LOCATION, address);
    }
    reply
}

fn refuse(status: StatusCode, text: &'static str) -> Reply {
    let mut reply = Reply::new(text.into());
    *reply.status_mut() = status;
    set(
        &mut reply,
        header::CONTENT_TYPE,
        "text/plain; charset=utf-8",
    );
    set(&mut reply, header::CACHE_CONTROL, "no-store");
    reply
}

fn set(reply: &mut Reply, name: HeaderName, value: &'static str) {
    reply
        .headers_mut()
        .insert(name, HeaderValue::from_static(value));
}

/// The weight that a request gives to an encoding, if it names it.
fn quality(request: &HeaderMap, encoding: &str) -> Option<f32> {
    items(request, header::ACCEPT_ENCODING).find_map(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        let weight = weight.trim().trim_start_matches(['q', 'Q', '=']).parse();
        name.trim()
            .eq_ignore_ascii_case(encoding)
            .then(|| weight.unwrap_or(0.0))
    })
}

/// The items of a header that holds a list.
fn items(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = headers
        .get_all(name)
        .into_iter()
        .filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
}
