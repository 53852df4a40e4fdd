//! Printing the cascade on its canvas, for as long as that is on the page.

use std::{iter::Peekable, vec::IntoIter};

use freecell_game::Geometry;
use freecell_rules::{Card, Rank};
use freecell_view::{
    cascade::{Cascade, Print, place_on_sheet},
    face::Deck,
};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Url,
};

use crate::{browser, dom};

/// Finer pixels than this would cost memory, and not be seen on cards that fly.
const FINEST_RATIO: f64 = 2.0;
/// After a longer pause between frames, as in a hidden tab, the cards go on from where they were.
const LONGEST_FRAME_MS: u64 = 250;

struct Printer {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// The cards as pixels, since a picture in SVG would be drawn anew for each print.
    sheet: HtmlCanvasElement,
    prints: Peekable<IntoIter<Print>>,
    /// The canvas's pixels for each CSS pixel.
    ratio: f64,
}

/// Starts the cascade once the cards have had this long to get home.
pub(crate) fn start(
    canvas: HtmlCanvasElement,
    deck: Deck,
    geometry: Geometry,
    is_perfect: bool,
    delay: i32,
) -> Option<()> {
    let (width, height) = (canvas.client_width(), canvas.client_height());
    let cascade = Cascade {
        geometry,
        width,
        height,
        is_perfect,
    };
    let ratio = dom::window().device_pixel_ratio().min(FINEST_RATIO);
    let pixels = |length: i32| (f64::from(length) * ratio).round() as u32;
    let sheet: HtmlCanvasElement = dom::document()
        .create_element("canvas")
        .ok()?
        .unchecked_into();
    let printer = Printer {
        context: prepare(&canvas, pixels(width), pixels(height))?,
        canvas,
        sheet: sheet.clone(),
        prints: cascade.prints().into_iter().peekable(),
        ratio,
    };
    let context = prepare(
        &sheet,
        13 * pixels(geometry.card_width),
        4 * pixels(geometry.card_height),
    )?;

    let (image, url) = (HtmlImageElement::new().ok()?, sheet_url(&cascade, deck)?);
    image.set_src(&url);
    let (loaded, began) = (image.clone(), browser::now().steady);
    let begin = Closure::once_into_js(move || {
        let (width, height) = (sheet.width().into(), sheet.height().into());
        let _ = context
            .draw_image_with_html_image_element_and_dw_and_dh(&loaded, 0.0, 0.0, width, height);
        let _ = Url::revoke_object_url(&url);
        printer.run(-delay, began);
    });
    image.set_onload(Some(begin.unchecked_ref()));
    Some(())
}

fn prepare(
    canvas: &HtmlCanvasElement,
    width: u32,
    height: u32,
) -> Option<CanvasRenderingContext2d> {
    canvas.set_width(width);
    canvas.set_height(height);
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// The address of a picture of the cards, in the colours that they have on the page.
fn sheet_url(cascade: &Cascade, deck: Deck) -> Option<String> {
    let sprites = dom::document().query_selector_all("svg.sprite").ok()?;
    let sprites = (0..sprites.length()).filter_map(|index| sprites.item(index));
    let symbols: String = sprites
        .map(|it| it.unchecked_ref::<web_sys::Element>().outer_html())
        .collect();
    let colour = |selector: &str, property| {
        dom::find(selector).map_or_else(String::new, |card| dom::computed(&card, property))
    };
    let ink = |suit| colour(&format!("#card-{}", Card::new(Rank::KING, suit)), "color");
    let text = cascade.sheet(deck, &symbols, &colour(".card", "background-color"), ink);
    let options = BlobPropertyBag::new();
    options.set_type("image/svg+xml");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&JsValue::from(text)), &options);
    Url::create_object_url_with_blob(&blob.ok()?).ok()
}

impl Printer {
    /// Makes the prints that are due, given the cascade's time and the clock's at the last frame.
    fn run(mut self, time: i32, last_frame: u64) {
        let now = browser::now().steady;
        let time = time + now.saturating_sub(last_frame).min(LONGEST_FRAME_MS) as i32;
        let (width, height) = (
            f64::from(self.sheet.width() / 13),
            f64::from(self.sheet.height() / 4),
        );
        while let Some(Print { card, at, .. }) = self.prints.next_if(|print| print.time <= time) {
            let (column, row) = place_on_sheet(card);
            let [x, y] = [at.x, at.y].map(|length| (f64::from(length) * self.ratio).round());
            let (left, top) = (f64::from(column) * width, f64::from(row) * height);
            let _ = self
                .context
                .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    &self.sheet,
                    left,
                    top,
                    width,
                    height,
                    x,
                    y,
                    width,
                    height,
                );
        }
        if self.canvas.is_connected() && self.prints.peek().is_some() {
            let next = Closure::once_into_js(move || self.run(time, now));
            let _ = dom::window().request_animation_frame(next.unchecked_ref());
        }
    }
}
