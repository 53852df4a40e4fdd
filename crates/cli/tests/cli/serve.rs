use std::{
    collections::HashMap,
    io::{BufRead, BufReader, ErrorKind, Read, Write},
    net::{TcpListener, TcpStream},
    process::{Child, Stdio},
    time::Duration,
};

use freecell_site::{File, files};

use crate::{FREECELL, freecell, run, spawn};

/// Far beyond the server's own timeouts: reaching it means that the server hangs.
const PATIENCE: Option<Duration> = Some(Duration::from_secs(120));

struct Server {
    child: Child,
    address: String,
}

struct Reply {
    status: u16,
    headers: HashMap<String, String>,
    body: Vec<u8>,
}

impl Server {
    fn start() -> Server {
        Server::with(&[])
    }

    fn with(flags: &[&str]) -> Server {
        let mut child = spawn(
            FREECELL,
            &[&["--port", "0"], flags].concat(),
            Stdio::piped(),
        );
        let url = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let port = url
            .strip_prefix("http://127.0.0.1:")
            .unwrap()
            .trim_end_matches('/');
        Server {
            child,
            address: format!("127.0.0.1:{port}"),
        }
    }

    fn send(&self, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(PATIENCE).unwrap();
        stream.set_write_timeout(PATIENCE).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    fn ask(&self, request: &str, headers: &[&str]) -> Reply {
        let lines = [&["Host: localhost", "Connection: close"], headers]
            .concat()
            .join("\r\n");
        let mut stream =
            BufReader::new(self.send(&format!("{request} HTTP/1.1\r\n{lines}\r\n\r\n")));
        let mut head = stream
            .by_ref()
            .lines()
            .map(Result::unwrap)
            .take_while(|line| !line.is_empty());
        let status = head.next().unwrap()[9..12].parse().unwrap();
        let header = |line: String| {
            line.split_once(": ")
                .map(|(name, value)| (name.into(), value.into()))
        };
        let headers = head.filter_map(header).collect();
        let mut body = Vec::new();
        stream.read_to_end(&mut body).unwrap();
        Reply {
            status,
            headers,
            body,
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn module() -> &'static File {
    files()
        .iter()
        .find(|file| file.name.ends_with(".wasm"))
        .unwrap()
}

#[test]
fn every_file_is_served_with_its_type_and_caching() {
    let server = Server::start();
    let fixed = ["index.html", "sw.js", "manifest.webmanifest", "preview.png"];
    for file in files() {
        let reply = server.ask(&format!("GET /{}", file.name), &[]);
        assert!(
            reply.status == 200 && reply.body == file.body,
            "{}",
            file.name
        );
        assert_eq!(reply.headers["content-type"], file.content_type);
        assert_eq!(reply.headers["x-content-type-options"], "nosniff");
        let is_fixed = fixed.contains(&file.name.rsplit('/').next().unwrap());
        let caching = if is_fixed {
            "no-cache"
        } else {
            "public, max-age=31536000, immutable"
        };
        assert_eq!(reply.headers["cache-control"], caching);

        let policy = &reply.headers["content-security-policy"];
        assert!(policy.starts_with("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';"));
        assert!(!policy.contains("'unsafe-"));
        assert!(include_str!("../../../../docs/hosting.md").contains(policy));
    }
    assert_eq!(module().content_type, "application/wasm");
}

#[test]
fn the_root_is_the_page_whatever_the_query() {
    let server = Server::start();
    let page = freecell_site::file("index.html").unwrap().body;
    let long_link = format!("GET /?deal=1&moves={}", "1a-a1-".repeat(5000));
    for request in ["GET /", "GET /?deal=617&lang=fr", &long_link] {
        assert!(server.ask(request, &[]).body == page);
    }
    let head = server.ask("HEAD /", &[]);
    assert_eq!((head.status, head.body.len()), (200, 0));
    assert_eq!(head.headers["content-length"], page.len().to_string());
}

#[test]
fn a_folder_is_its_page_and_gets_its_slash() {
    let server = Server::start();
    let page = freecell_site::file("fr/rules/index.html").unwrap().body;
    assert!(server.ask("GET /fr/rules/", &[]).body == page);
    for (path, location) in [("/fr?deal=617", "fr/?deal=617"), ("/fr/rules", "rules/")] {
        let reply = server.ask(&format!("GET {path}"), &[]);
        assert_eq!((reply.status, &*reply.headers["location"]), (301, location));
    }
}

#[test]
fn a_public_address_brings_a_sitemap() {
    assert_eq!(Server::start().ask("GET /sitemap.xml", &[]).status, 404);
    let server = Server::with(&["--url", "https://example.org/jeux"]);
    for path in ["/sitemap.xml", "/fr/"] {
        let body = server.ask(&format!("GET {path}"), &[]).body;
        assert!(String::from_utf8_lossy(&body).contains("https://example.org/jeux/en/"));
    }
}

#[test]
fn the_best_accepted_encoding_is_sent() {
    let (server, file) = (Server::start(), module());
    for (accepted, encoding, body) in [
        ("gzip, deflate, br, zstd", Some("br"), file.brotli),
        ("*", Some("br"), file.brotli),
        ("GZIP", Some("gzip"), file.gzip),
        ("br;q=0, *", Some("gzip"), file.gzip),
        ("br; q=0.5, gzip", Some("gzip"), file.gzip),
        ("identity, gzip;q=0", None, Some(file.body)),
    ] {
        let reply = server.ask(
            &format!("GET /{}", file.name),
            &[&format!("Accept-Encoding: {accepted}")],
        );
        assert_eq!(
            reply.headers.get("content-encoding").map(String::as_str),
            encoding
        );
        assert_eq!(reply.headers["vary"], "Accept-Encoding");
        assert!(reply.body == body.unwrap(), "{accepted}");
    }
}

#[test]
fn a_current_etag_saves_the_body() {
    let server = Server::start();
    let etag = &server.ask("GET /", &[]).headers["etag"];
    let reply = server.ask("GET /", &[&format!("If-None-Match: \"other\", {etag}")]);
    assert_eq!(
        (reply.status, reply.body.len(), &reply.headers["etag"]),
        (304, 0, etag)
    );
    assert_eq!(
        server.ask("GET /", &["If-None-Match: \"other\""]).status,
        200
    );
}

#[test]
fn all_else_is_not_found() {
    let server = Server::start();
    for path in [
        "/page.wasm",
        "/help",
        "/index.html/",
        "//",
        "/../Cargo.toml",
        "/a/index.html",
    ] {
        let reply = server.ask(&format!("GET {path}"), &[]);
        assert_eq!(
            (reply.status, &reply.body[..]),
            (404, &b"Not found\n"[..]),
            "{path}"
        );
    }
    assert_eq!(server.ask("POST /", &[]).status, 405);
}

#[test]
fn stalled_connections_are_dropped() {
    let server = Server::start();
    let request = format!("GET /{} HTTP/1.1\r\nHost: localhost\r\n\r\n", module().name);
    let silent = ["", "GET / HTTP/1.1\r\nHost: loc", &request].map(|text| server.send(text));

    // This client asks for ever and reads nothing, so it ends only when it is dropped.
    let mut deaf = server.send("");
    let error = loop {
        if let Err(error) = deaf.write_all(request.as_bytes()) {
            break error.kind();
        }
    };
    assert!(
        matches!(error, ErrorKind::ConnectionReset | ErrorKind::BrokenPipe),
        "{error}"
    );
    for mut stream in silent {
        stream.read_to_end(&mut Vec::new()).unwrap();
    }
    assert_eq!(server.ask("GET /", &[]).status, 200);
}

#[cfg(unix)]
#[test]
fn a_signal_stops_it_cleanly_even_with_a_stalled_client() {
    for signal in ["TERM", "INT"] {
        let mut server = Server::start();
        let _stalled = server.send("GET / HT");
        assert_eq!(server.ask("GET /", &[]).status, 200);
        run(
            "sh",
            &["-c", &format!("kill -{signal} {}", server.child.id())],
            "",
        )
        .exits(0);
        assert_eq!(server.child.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn a_busy_port_gets_one_line() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    freecell(&format!("serve --port {port}")).is_refused(&format!("port {port} is already in use"));
}
