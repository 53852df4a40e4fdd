//! Redrawing part of the page in place, so that an element lasts while its state changes, and with
//! it a press under way, the focus, a scroll position and typed text.

use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement, HtmlTemplateElement, Node};

use crate::dom;

/// An element whose content is given as HTML.
pub(crate) struct Region {
    pub(crate) element: HtmlElement,
    html: String,
}

impl Region {
    pub(crate) fn new(id: &str) -> Option<Region> {
        Some(Region {
            element: dom::find(&format!("#{id}"))?,
            html: String::new(),
        })
    }

    /// Returns whether anything changed.
    pub(crate) fn show(&mut self, html: String) -> bool {
        if html == self.html {
            return false;
        }
        if let Ok(template) = dom::document().create_element("template") {
            template.set_inner_html(&html);
            patch_children(
                &self.element,
                &template.unchecked_ref::<HtmlTemplateElement>().content(),
            );
        }
        self.html = html;
        true
    }
}

/// Gives `shown` the children of `wanted`, keeping each of its own that has a match there.
fn patch_children(shown: &Node, wanted: &Node) {
    let (mut next_shown, mut next_wanted) = (shown.first_child(), wanted.first_child());
    while let Some(child) = next_wanted {
        next_wanted = child.next_sibling();
        if let Some(same) = next_shown.take_if(|node| node.is_equal_node(Some(&child))) {
            next_shown = same.next_sibling();
            continue;
        }
        let identity = identity_of(&child);
        let mut rest = std::iter::successors(next_shown.clone(), Node::next_sibling);
        if let Some(kept) = rest.find(|candidate| identity_of(candidate) == identity) {
            remove_until(shown, next_shown, Some(&kept));
            next_shown = kept.next_sibling();
            patch(&kept, &child);
        } else if shown.insert_before(&child, next_shown.as_ref()).is_ok()
            && let Some(element) = child.dyn_ref()
        {
            apply_styles(element);
        }
    }
    remove_until(shown, next_shown, None);
}

/// What makes two nodes the same one: the tag, the id, the first class and the control.
fn identity_of(node: &Node) -> [String; 4] {
    let element = node.dyn_ref::<Element>();
    let attribute = |name| element.and_then(|element| element.get_attribute(name));
    let mut class = attribute("class").unwrap_or_default();
    class.truncate(class.find(' ').unwrap_or(class.len()));
    let control = attribute("data-action").or_else(|| attribute("data-same-as"));
    [
        node.node_name(),
        attribute("id").unwrap_or_default(),
        class,
        control.unwrap_or_default(),
    ]
}

fn remove_until(parent: &Node, mut next: Option<Node>, end: Option<&Node>) {
    while let Some(node) = next.filter(|node| Some(node) != end) {
        next = node.next_sibling();
        let _ = parent.remove_child(&node);
    }
}

fn patch(shown: &Node, wanted: &Node) {
    let (Some(shown), Some(wanted)) = (shown.dyn_ref::<Element>(), wanted.dyn_ref::<Element>())
    else {
        return shown.set_node_value(wanted.node_value().as_deref());
    };
    // A canvas is sized by whoever draws on it, and a change of size would wipe it.
    if shown.tag_name() == "CANVAS" {
        return;
    }
    for name in shown
        .get_attribute_names()
        .concat(&wanted.get_attribute_names())
    {
        let name = name.as_string().unwrap_or_default();
        let value = wanted.get_attribute(&name);
        if name == "style" || value == shown.get_attribute(&name) {
            continue;
        }
        dom::set_attribute(shown, &name, value.as_deref());
        // Once the player has used a field, it follows its properties and not its attributes.
        let property = match (name.as_str(), value) {
            ("checked" | "selected", value) => JsValue::from(value.is_some()),
            ("value", Some(value)) => value.into(),
            ("data-style", value) => {
                dom::set_style(shown, &value.unwrap_or_default());
                continue;
            }
            _ => continue,
        };
        let _ = Reflect::set(shown, &name.into(), &property);
    }
    patch_children(shown, wanted);
}

/// Applies the `data-style` of a new element, and of those inside it.
fn apply_styles(root: &Element) {
    let apply = |element: &Element| {
        if let Some(declarations) = element.get_attribute("data-style") {
            dom::set_style(element, &declarations);
        }
    };
    apply(root);
    if let Ok(inner) = root.query_selector_all("[data-style]") {
        for node in (0..inner.length()).filter_map(|index| inner.item(index)) {
            apply(node.unchecked_ref());
        }
    }
}
