//! `freecell serve`: listening, connections and stopping.

use std::{
    convert::Infallible,
    future::ready,
    io::{self, IsTerminal, Write},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use freecell_site::File;
use hyper::{server::conn::http1, service::service_fn};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_io_timeout::TimeoutStream;

use crate::{args, output, respond::respond};

/// A client is dropped if it takes this long to send a request, or to read any more of a reply.
const STALL: Duration = Duration::from_secs(10);

/// On a signal, replies under way have this long to finish.
const GRACE: Duration = Duration::from_secs(2);

/// The most that is buffered for a connection: room for a link that holds 10,000 moves.
const BUFFER_BYTES: usize = 128 * 1024;

pub(crate) fn run(args: &args::Serve) -> Result<()> {
    let runtime = tokio::runtime::Runtime::new().context("cannot start the server")?;
    let files = &*args.site.files().leak();
    runtime.block_on(async {
        let listener = listen(args)?;
        // Whoever reads the URL may send a signal at once, so the handlers come first.
        let mut stop = std::pin::pin!(stop_signal()?);
        announce(listener.local_addr()?).context(output::CANNOT_WRITE)?;

        let connections = GracefulShutdown::new();
        loop {
            tokio::select! {
                () = &mut stop => break,
                accepted = listener.accept() => match accepted {
                    Ok((stream, _)) => spawn_connection(stream, files, &connections),
                    // Out of file descriptors, most likely: some connection will soon end.
                    Err(_) => tokio::time::sleep(Duration::from_millis(20)).await,
                },
            }
        }
        drop(listener);
        let _ = tokio::time::timeout(GRACE, connections.shutdown()).await;
        Ok(())
    })
}

fn listen(args::Serve { host, port, .. }: &args::Serve) -> Result<TcpListener> {
    let addresses = (host.trim_matches(['[', ']']), *port).to_socket_addrs();
    let mut failure = io::Error::from(io::ErrorKind::AddrNotAvailable);
    for address in addresses.with_context(|| format!("cannot find the host {host}"))? {
        match bind(address) {
            Ok(listener) => return Ok(listener),
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
                bail!("port {port} is already in use on {host}; choose another with --port")
            }
            Err(error) => failure = error,
        }
    }
    Err(failure).context(format!("cannot listen on {host}, port {port}"))
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()?
    } else {
        TcpSocket::new_v6()?
    };
    // It allows a restart at once. On Windows it would allow two servers on one port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

fn announce(mut address: SocketAddr) -> io::Result<()> {
    if address.ip().is_unspecified() {
        output::note(format_args!(
            "Listening on port {} of every address.",
            address.port()
        ));
        address.set_ip(match address {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        });
    }
    if io::stdout().is_terminal() {
        output::note("Open this address to play. Ctrl+C stops the server.");
    }
    writeln!(io::stdout(), "http://{address}/")
}

fn spawn_connection(stream: TcpStream, files: &'static [File], connections: &GracefulShutdown) {
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(STALL));
    let service = service_fn(move |request| ready(Ok::<_, Infallible>(respond(files, &request))));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(STALL)
        .max_buf_size(BUFFER_BYTES)
        .half_close(true)
        .serve_connection(TokioIo::new(Box::pin(stream)), service);
    tokio::spawn(connections.watch(connection));
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
