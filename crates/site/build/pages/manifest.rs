//! What a browser needs to install the site as an app.

use anyhow::Result;
use serde_json::json;

use super::{Page, url};

/// Every language's manifest starts at the root, so that they all describe one and the same app.
pub(super) fn of(page: Page) -> Result<String> {
    let icon = |name, sizes, purpose| json!({ "src": url(name), "sizes": sizes, "type": "image/png", "purpose": purpose });
    let manifest = json!({
        "name": "FreeCell",
        "short_name": "FreeCell",
        "description": page.say("tagline")?,
        "lang": page.language.tag(),
        "start_url": page.root(),
        "scope": page.root(),
        "display": "standalone",
        "background_color": "#175a45",
        "theme_color": "#175a45",
        "categories": ["games"],
        "icons": [
            icon("icon-192.png", "192x192", "any"),
            icon("icon-512.png", "512x512", "any"),
            icon("icon-maskable.png", "512x512", "maskable"),
        ],
    });
    Ok(manifest.to_string())
}
