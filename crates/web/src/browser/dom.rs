//! Small conveniences over the DOM. Its calls fail only on malformed names, which are all ours.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, EventTarget, HtmlElement, ResizeObserver};

/// The first element that matches a selector.
pub(crate) fn find<T: JsCast>(selector: &str) -> Option<T> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// The event's target, or its nearest ancestor, that matches a selector.
pub(crate) fn closest(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest(selector)
        .ok()?
}

pub(crate) fn create(tag: &str) -> Option<HtmlElement> {
    document().create_element(tag).ok()?.dyn_into().ok()
}

/// Sets an attribute, unless it already has that value.
pub(crate) fn set_attribute(element: &Element, name: &str, value: &str) {
    if element.get_attribute(name).as_deref() != Some(value) {
        let _ = element.set_attribute(name, value);
    }
}

/// Sets a style property, which a strict Content Security Policy allows where `style=` is not.
pub(crate) fn set_style(element: &HtmlElement, name: &str, value: &str) {
    let _ = element.style().set_property(name, value);
}

pub(crate) fn set_class(element: &Element, name: &str, on: bool) {
    let _ = element.class_list().toggle_with_force(name, on);
}

pub(crate) fn focus(selector: &str) {
    if let Some(element) = find::<HtmlElement>(selector) {
        let _ = element.focus();
    }
}

/// Puts text in a live region as a new paragraph, so that it is spoken even when it repeats.
pub(crate) fn say(region: &str, text: &str) -> Option<HtmlElement> {
    let (region, paragraph) = (find::<Element>(region)?, create("p")?);
    paragraph.set_text_content(Some(text));
    region.replace_children_with_node_1(&paragraph);
    Some(paragraph)
}

/// Listens to an event for as long as the page lives.
pub(crate) fn listen<E: JsCast>(target: &EventTarget, name: &str, handler: impl Fn(E) + 'static) {
    let handler: Box<dyn Fn(Event)> = Box::new(move |event| handler(event.unchecked_into()));
    let handler = Closure::wrap(handler).into_js_value();
    let _ = target.add_event_listener_with_callback(name, handler.unchecked_ref());
}

/// Calls `handler` whenever an element changes size, for as long as the page lives.
pub(crate) fn on_resize(element: &Element, handler: impl Fn() + 'static) {
    let handler = Closure::<dyn Fn()>::new(handler).into_js_value();
    if let Ok(observer) = ResizeObserver::new(handler.unchecked_ref()) {
        observer.observe(element);
    }
}

/// The computed value of a style property.
pub(crate) fn computed(element: &Element, property: &str) -> String {
    let style = window().get_computed_style(element).ok().flatten();
    style
        .and_then(|style| style.get_property_value(property).ok())
        .unwrap_or_default()
}

/// Whether a media query matches, kept up to date.
pub(crate) fn media_signal(query: &str) -> RwSignal<bool> {
    let matches = RwSignal::new(false);
    if let Ok(Some(list)) = window().match_media(query) {
        matches.set(list.matches());
        listen(&list.clone(), "change", move |_: Event| {
            matches.set(list.matches())
        });
    }
    matches
}

/// Runs `action` soon, and again whenever what it reads changes.
///
/// Boxing it saves compiling Leptos's machinery once for each effect.
pub(crate) fn effect(action: impl Fn() + 'static) {
    let action: Box<dyn Fn()> = Box::new(action);
    Effect::new(action);
}
