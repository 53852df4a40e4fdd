//! From the browser's events to the core's. The document's listeners serve every control.

use std::{cell::Cell, rc::Rc};

use freecell_app::{Control, Event, Field, Focused, KeyPress, Navigate, Phase, Pointer, Target};
use freecell_game::{Point, Slot};
use js_sys::Reflect;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{
    Element, EventTarget, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent, ResizeObserver,
};

use crate::{
    browser,
    dom::{self, Sender},
};

/// Makes the core's event out of the browser's, if it calls for one.
type Reader = fn(&web_sys::Event) -> Option<Event>;

/// Starts listening, and returns the table's size as it stands.
pub(crate) fn listen(table: &HtmlElement, send: Sender) -> Event {
    let forward = |target: &EventTarget, name: &str, read: Reader| {
        let handler = move |event: web_sys::Event| {
            if read(&event).is_some_and(send) {
                event.prevent_default();
            }
        };
        dom::listen(target, name, Box::new(handler));
    };
    let (window, document) = (dom::window(), dom::document());
    forward(&document, "mousedown", mouse_down);
    forward(&document, "click", click);
    forward(&document, "input", field_changed);
    forward(&document, "submit", form_sent);
    forward(&document, "keydown", key_down);
    forward(table, "focusin", |event| {
        slot(event).map(Event::SlotFocused)
    });
    forward(&window, "blur", |_| Some(Event::Blurred));
    forward(&window, "popstate", |_| {
        Some(Event::Navigated {
            query: browser::query(),
            on_overlay_step: browser::is_on_overlay_step(),
        })
    });

    let device: Reader = |event| {
        let mut device = browser::device();
        device.is_hidden |= event.type_() == "pagehide";
        Some(Event::Device(device))
    };
    forward(&document, "visibilitychange", device);
    forward(&window, "pagehide", device);
    forward(&window, "pageshow", device);
    for query in [browser::REDUCED_MOTION, browser::DARK] {
        if let Ok(Some(list)) = window.match_media(query) {
            forward(&list, "change", device);
        }
    }

    listen_to_pointers(table, send);
    let measured = table.clone();
    let resized = Closure::<dyn Fn()>::new(move || _ = send(size(&measured))).into_js_value();
    if let Ok(observer) = ResizeObserver::new(resized.unchecked_ref()) {
        observer.observe(table);
    }
    size(table)
}

fn size(table: &HtmlElement) -> Event {
    Event::Resized {
        width: table.client_width(),
        height: table.client_height(),
        sideways: dom::computed(table, "--sideways").contains('1'),
    }
}

fn listen_to_pointers(table: &HtmlElement, send: Sender) {
    dom::listen(
        table,
        "contextmenu",
        Box::new(|event| event.prevent_default()),
    );
    // The table's corner in the window, read at each press so that dragging causes no layout.
    let corner = Rc::new(Cell::new(Point::default()));
    for (name, phase) in [
        ("pointerdown", Phase::Down),
        ("pointermove", Phase::Move),
        ("pointerup", Phase::Up),
        ("pointercancel", Phase::Cancel),
    ] {
        let (table, corner) = (table.clone(), Rc::clone(&corner));
        let handler = move |event: web_sys::Event| {
            let event: PointerEvent = event.unchecked_into();
            if phase == Phase::Move && event.buttons() == 0 {
                return;
            }
            let on_table = phase == Phase::Down && dom::closest(&event, ".table").is_some();
            if phase == Phase::Down {
                let bounds = table.get_bounding_client_rect();
                corner.set(Point {
                    x: bounds.left() as i32,
                    y: bounds.top() as i32,
                });
            }
            if on_table {
                let _ = table.set_pointer_capture(event.pointer_id());
            }
            // A plain `Event` of this name has no pointer type.
            let kind = Reflect::get(&event, &"pointerType".into()).unwrap_or_default();
            let (x, y) = (event.client_x(), event.client_y());
            let pointer = Pointer {
                phase,
                time: event.time_stamp() as u64,
                id: event.pointer_id(),
                is_mouse: kind == "mouse",
                button: event.button(),
                is_primary: event.is_primary(),
                at: Point {
                    x: x - corner.get().x,
                    y: y - corner.get().y,
                },
                in_window: Point { x, y },
                on_table,
            };
            if send(Event::Pointer(pointer)) {
                event.prevent_default();
            }
        };
        dom::listen(&dom::document(), name, Box::new(handler));
    }
}

fn mouse_down(event: &web_sys::Event) -> Option<Event> {
    // A dialog has no padding, so a press on it is a press on its backdrop.
    let on_backdrop = event.target()?.dyn_ref::<Element>()?.tag_name() == "DIALOG";
    Some(Event::MouseDown {
        count: event.unchecked_ref::<MouseEvent>().detail() as u32,
        target: if on_backdrop {
            Target::Backdrop
        } else {
            target(event)
        },
    })
}

fn click(event: &web_sys::Event) -> Option<Event> {
    let mouse: &MouseEvent = event.unchecked_ref();
    let target = target(event);
    let is_modified = mouse.ctrl_key() || mouse.meta_key() || mouse.shift_key() || mouse.alt_key();
    let opens_elsewhere = is_modified
        && matches!(
            target,
            Target::Control(Control::Navigate(Navigate::Link(_) | Navigate::Today))
        );
    (!opens_elsewhere).then(|| Event::Click {
        target,
        by_pointer: mouse.detail() > 0,
    })
}

fn target(event: &web_sys::Event) -> Target {
    let button = dom::closest(
        event,
        ":is(a, button, li)[data-control]:not([aria-disabled])",
    );
    if let Some(button) = button
        && let Some(control) = control(&button)
    {
        Target::Control(control)
    } else if let Some(query) = attribute(event, "a[href^='?']", "href") {
        Target::Control(Navigate::Link(query).into())
    } else if let Some(card) =
        attribute(event, ".card", "data-card").and_then(|name| name.parse().ok())
    {
        Target::Card(card)
    } else {
        slot(event).map_or(Target::Other, Target::Slot)
    }
}

fn field_changed(event: &web_sys::Event) -> Option<Event> {
    let field: Element = event.target()?.unchecked_into();
    let chosen = field.query_selector("option:checked").ok()?;
    let control = control(chosen.as_ref().unwrap_or(&field)).or_else(|| typed(&field, &field));
    control.map(Event::Input)
}

fn form_sent(event: &web_sys::Event) -> Option<Event> {
    let form: Element = event.target()?.unchecked_into();
    let control = typed(&form, &form.query_selector("input, textarea").ok()??)?;
    event.prevent_default();
    Some(Event::Input(control))
}

fn key_down(event: &web_sys::Event) -> Option<Event> {
    // Filling in a form from its history sends a `keydown` that names no key.
    let event: &KeyboardEvent = event.dyn_ref()?;
    let focus = [
        (".slot", Focused::Slot),
        (".spot", Focused::Draft),
        (".card-grid", Focused::CardGrid),
        ("[type=range]", Focused::Slider),
        (
            "input:not([type=checkbox], [type=file]), textarea, select",
            Focused::Field,
        ),
    ];
    let focus = focus
        .iter()
        .find(|(selector, _)| dom::closest(event, selector).is_some());
    Some(Event::Key(KeyPress {
        key: event.key(),
        code: event.code(),
        control: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
        alt: event.alt_key(),
        repeat: event.repeat(),
        focus: focus.map_or(Focused::Other, |&(_, focus)| focus),
    }))
}

fn control(element: &Element) -> Option<Control> {
    serde_json::from_str(&element.get_attribute("data-control")?).ok()
}

/// The control that the text of `input` works, as the field that `named` says it is.
fn typed(named: &Element, input: &Element) -> Option<Control> {
    let field: Field = serde_json::from_str(&named.get_attribute("data-field")?).ok()?;
    field.control(value(input))
}

fn slot(event: &web_sys::Event) -> Option<Slot> {
    Slot::named(&attribute(event, ".slot", "data-slot")?)
}

fn attribute(event: &web_sys::Event, selector: &str, name: &str) -> Option<String> {
    dom::closest(event, selector)?.get_attribute(name)
}

/// The value of any kind of field.
fn value(field: &Element) -> String {
    let value = Reflect::get(field, &"value".into());
    value
        .ok()
        .and_then(|value| value.as_string())
        .unwrap_or_default()
}
