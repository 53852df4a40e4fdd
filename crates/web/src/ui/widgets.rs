//! The few kinds of control that the page is made of.
//!
//! They take plain text: whatever holds them is drawn again when the language changes.

use leptos::prelude::*;

/// Something to do on a click, boxed so that each widget is compiled once.
type Action = Box<dyn Fn() + Send + Sync>;

/// One of the symbols of `assets/parts/icons.svg`.
pub(super) fn icon(name: &str) -> AnyView {
    drawing(
        "icon",
        format!(r##"<svg viewBox="0 0 1 1"><use href="#icon-{name}"/></svg>"##),
    )
}

/// SVG made by this crate, never from a player's text. Screen readers pass over it.
pub(super) fn drawing(class: &'static str, svg: String) -> AnyView {
    view! { <span class=class aria-hidden="true" inner_html=svg></span> }.into_any()
}

pub(super) fn span(class: &'static str, text: String) -> AnyView {
    view! { <span class=class>{text}</span> }.into_any()
}

pub(super) fn paragraph(class: &'static str, text: String) -> AnyView {
    view! { <p class=class>{text}</p> }.into_any()
}

pub(super) fn heading(text: String) -> AnyView {
    view! { <h3>{text}</h3> }.into_any()
}

pub(super) fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub(super) fn list(class: &'static str, items: Vec<AnyView>) -> AnyView {
    let items: Vec<AnyView> = items
        .into_iter()
        .map(|item| view! { <li>{item}</li> }.into_any())
        .collect();
    view! { <ul class=class>{items}</ul> }.into_any()
}

/// A link to another game, which the page follows without loading again.
pub(super) fn link(class: &'static str, query: String, children: Vec<AnyView>) -> AnyView {
    view! { <a class=class href=format!("?{query}")>{children}</a> }.into_any()
}

/// A number over its caption.
pub(super) fn figure(value: String, caption: String) -> AnyView {
    group(
        "figure",
        vec![span("value", value), span("caption", caption)],
    )
}

/// A part of the page that is drawn again when what it reads changes.
pub(super) fn live(draw: impl Fn() -> Option<AnyView> + Send + Sync + 'static) -> AnyView {
    let draw: Box<dyn Fn() -> Option<AnyView> + Send + Sync> = Box::new(draw);
    (move || draw().unwrap_or_else(|| ().into_any())).into_any()
}

pub(super) struct Button {
    class: &'static str,
    label: String,
    icon: Option<&'static str>,
    label_hidden: bool,
    action_name: Option<&'static str>,
    enabled: bool,
}

impl Button {
    pub(super) fn new(class: &'static str, label: String) -> Button {
        Button {
            class,
            label,
            icon: None,
            label_hidden: false,
            action_name: None,
            enabled: true,
        }
    }

    /// A button that shows an icon alone.
    pub(super) fn round(icon: &'static str, label: String) -> Button {
        Button {
            label_hidden: true,
            ..Button::new("round", label).icon(icon)
        }
    }

    pub(super) fn icon(self, name: &'static str) -> Button {
        Button {
            icon: Some(name),
            ..self
        }
    }

    /// Sets its `data-action`.
    pub(super) fn named(self, name: &'static str) -> Button {
        Button {
            action_name: Some(name),
            ..self
        }
    }

    /// A button that is not enabled keeps the focus, which `disabled` would drop.
    pub(super) fn enabled(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }

    pub(super) fn on_click(self, action: impl Fn() + Send + Sync + 'static) -> AnyView {
        self.build(Box::new(action))
    }

    fn build(self, action: Action) -> AnyView {
        let Button {
            class,
            label,
            icon: symbol,
            label_hidden,
            action_name,
            enabled,
        } = self;
        let title = (label_hidden || class.starts_with("tool")).then(|| label.clone());
        let mut children: Vec<AnyView> = symbol.map(icon).into_iter().collect();
        children.push(span(if label_hidden { "unseen" } else { "label" }, label));
        let clicked = move |_| {
            if enabled {
                action();
            }
        };
        view! {
            <button
                type="button"
                class=class
                title=title
                data-action=action_name
                aria-disabled=(!enabled).then_some("true")
                on:click=clicked
            >
                {children}
            </button>
        }
        .into_any()
    }
}

/// An on-off setting.
pub(super) fn switch(label: String, on: bool, set: Box<dyn Fn(bool) + Send + Sync>) -> AnyView {
    view! {
        <label class="setting">
            {span("label", label)}
            <input type="checkbox" role="switch" prop:checked=on on:change=move |event| set(event_target_checked(&event)) />
        </label>
    }
    .into_any()
}

/// A setting with a few named values; with none `chosen`, it cannot be changed.
pub(super) fn choice(
    id: &'static str,
    label: String,
    names: Vec<String>,
    chosen: Option<usize>,
    set: Box<dyn Fn(usize) + Send + Sync>,
) -> AnyView {
    let options = names.into_iter().enumerate().map(|(index, name)| {
        view! { <option value=index.to_string() prop:selected=index == chosen.unwrap_or(0)>{name}</option> }.into_any()
    });
    let changed = move |event| {
        event_target_value(&event)
            .parse()
            .into_iter()
            .for_each(&set)
    };
    view! {
        <div class="setting">
            <label for=id>{label}</label>
            <select id=id disabled=chosen.is_none() on:change=changed>{options.collect::<Vec<_>>()}</select>
        </div>
    }
    .into_any()
}
