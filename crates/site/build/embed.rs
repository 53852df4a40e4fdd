//! Compressing the site's files, and writing the table that the library includes.

use std::{fs, io::Write, path::Path};

use anyhow::{Result, bail};
use brotli::CompressorWriter;
use flate2::{Compression, write::GzEncoder};

use crate::{cache::Cache, hash::hash, template::Output};

/// Writes each file into `out`, and `files.rs`, which lists them. Only a release build takes the
/// time for the best compression.
pub(crate) fn write(files: &[Output], out: &Path, cache: &Cache, is_release: bool) -> Result<()> {
    let (brotli_level, gzip_level) = if is_release { (11, 9) } else { (1, 1) };
    let embed = |name: &str, bytes: &[u8]| -> Result<String> {
        fs::write(out.join(name), bytes)?;
        Ok(format!(
            "include_bytes!(concat!(env!(\"OUT_DIR\"), \"/{name}\"))"
        ))
    };

    let mut table = String::from("&[\n");
    for Output { source, name, body } in files {
        let digest = hash(body);
        let flat = source.replace('/', "-");
        let packed = |suffix: &str, level: u32, compress: fn(&[u8], u32) -> Result<Vec<u8>>| {
            if name.ends_with(".png") {
                return anyhow::Ok("None".to_owned());
            }
            let slot = format!("{flat}.{level}.{suffix}");
            let bytes = cache.get(&slot, &digest, || compress(body, level))?;
            Ok(match bytes.len() < body.len() {
                true => format!("Some({})", embed(&slot, &bytes)?),
                false => "None".to_owned(),
            })
        };
        table += &format!(
            "File {{ name: {name:?}, content_type: {:?}, etag: {:?}, hashed: {}, body: {}, \
             brotli: {}, gzip: {} }},\n",
            content_type(name)?,
            format!("W/\"{digest}\""),
            name != source,
            embed(&flat, body)?,
            packed("br", brotli_level, brotli)?,
            packed("gz", gzip_level, gzip)?,
        );
    }
    Ok(fs::write(out.join("files.rs"), table + "]\n")?)
}

fn brotli(bytes: &[u8], level: u32) -> Result<Vec<u8>> {
    let mut encoder = CompressorWriter::new(Vec::new(), 1 << 16, level, 22);
    encoder.write_all(bytes)?;
    Ok(encoder.into_inner())
}

fn gzip(bytes: &[u8], level: u32) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::new(level));
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

fn content_type(name: &str) -> Result<&'static str> {
    Ok(match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("html") => "text/html; charset=utf-8",
        Some("ico") => "image/x-icon",
        Some("js") => "text/javascript; charset=utf-8",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("txt") => "text/plain; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("woff2") => "font/woff2",
        _ => bail!("no content type is known for the asset {name}"),
    })
}
