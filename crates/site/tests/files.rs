//! The site as it is embedded.

use std::io::Read;

use freecell_site::files;

fn read_all(mut reader: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).unwrap();
    bytes
}

#[test]
fn compressed_bodies_hold_the_same_bytes() {
    for file in files() {
        if let Some(brotli) = file.brotli {
            assert!(read_all(brotli_decompressor::Decompressor::new(brotli, 4096)) == file.body);
        }
        if let Some(gzip) = file.gzip {
            assert!(read_all(flate2::read::GzDecoder::new(gzip)) == file.body);
        }
    }
}

#[test]
fn modules_are_hashed_compressed_and_stripped() {
    let modules: Vec<_> = files()
        .iter()
        .filter(|file| file.name.ends_with(".wasm"))
        .collect();
    for name in ["page.", "worker."] {
        assert!(modules.iter().any(|module| module.name.starts_with(name)));
    }
    for module in modules {
        assert!(module.hashed && module.brotli.is_some() && module.gzip.is_some());
        assert!(module.body.starts_with(b"\0asm"));
        assert!(!String::from_utf8_lossy(module.body).contains("processed-by"));
    }
}

#[test]
fn no_file_names_a_folder_of_this_machine() {
    let crates = env!("CARGO_MANIFEST_DIR").strip_suffix("site").unwrap();
    for file in files() {
        let text = String::from_utf8_lossy(file.body);
        for path in [crates, "/.cargo/", "/.rustup/"] {
            assert!(!text.contains(path), "{} holds {path}", file.name);
        }
    }
}
