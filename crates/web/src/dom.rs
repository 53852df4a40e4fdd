//! Small conveniences over the DOM. Its calls fail only on malformed names, which are all ours.

use wasm_bindgen::{JsCast, UnwrapThrowExt, closure::Closure};
use web_sys::{Document, Element, Event, EventTarget, HtmlElement, Window};

/// Hands an event to the core, and returns whether the browser's own response is to be cancelled.
pub(crate) type Sender = fn(freecell_app::Event) -> bool;

pub(crate) fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub(crate) fn document() -> Document {
    window().document().unwrap_throw()
}

/// The first element that matches a selector.
pub(crate) fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// The event's target, or its nearest ancestor, that matches a selector.
pub(crate) fn closest(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_ref::<Element>()?
        .closest(selector)
        .ok()?
}

/// Sets or removes an attribute, unless it is already so.
pub(crate) fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    if element.get_attribute(name).as_deref() != value {
        let _ = match value {
            Some(value) => element.set_attribute(name, value),
            None => element.remove_attribute(name),
        };
    }
}

/// Sets an element's whole style, which a strict Content Security Policy allows in this way alone.
pub(crate) fn set_style(element: &Element, declarations: &str) {
    element
        .unchecked_ref::<HtmlElement>()
        .style()
        .set_css_text(declarations);
}

/// The computed value of a style property.
pub(crate) fn computed(element: &Element, property: &str) -> String {
    let style = window().get_computed_style(element).ok().flatten();
    style
        .and_then(|style| style.get_property_value(property).ok())
        .unwrap_or_default()
}

/// Turns the text of each `noscript` that matches a selector into the elements that it describes.
pub(crate) fn unpack(selector: &str) {
    while let Some(packed) = find(selector) {
        packed.set_outer_html(&packed.text_content().unwrap_or_default());
    }
}

/// Moves the focus. Returns whether the element exists.
pub(crate) fn focus(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.focus().is_ok())
}

/// Listens to an event for as long as the page lives.
pub(crate) fn listen(target: &EventTarget, name: &str, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::wrap(handler).into_js_value();
    let _ = target.add_event_listener_with_callback(name, handler.unchecked_ref());
}
