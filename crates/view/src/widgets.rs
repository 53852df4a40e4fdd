//! The few kinds of control that the page is made of.

use freecell_app::Control;
use maud::{Markup, Render, html};
use serde::Serialize;

/// One of the drawings of `assets/parts/icons.svg`.
pub(crate) fn icon(name: &str) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { use href={ "#icon-" (name) } {} } }
}

/// A number over its caption.
pub(crate) fn figure(value: &str, caption: &str) -> Markup {
    html! { .figure { span.value { (value) } span.caption { (caption) } } }
}

/// A [`Control`] as its `data-control`, or a [`Field`](freecell_app::Field) as its `data-field`.
pub(crate) fn encoded(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// A button that works a control.
pub(crate) struct Button {
    class: &'static str,
    control: Control,
    label: String,
    icon: Option<&'static str>,
    is_enabled: bool,
    is_label_hidden: bool,
    is_duplicate: bool,
}

impl Button {
    pub(crate) fn new(class: &'static str, control: impl Into<Control>, label: String) -> Button {
        Button {
            class,
            control: control.into(),
            label,
            icon: None,
            is_enabled: true,
            is_label_hidden: false,
            is_duplicate: false,
        }
    }

    /// A button that shows an icon alone.
    pub(crate) fn round(icon: &'static str, control: impl Into<Control>, label: String) -> Button {
        let mut button = Button::new("round", control, label).icon(icon);
        button.is_label_hidden = true;
        button
    }

    pub(crate) fn icon(mut self, name: &'static str) -> Button {
        self.icon = Some(name);
        self
    }

    /// A button that is not enabled keeps the focus, which `disabled` would drop.
    pub(crate) fn enabled(mut self, is_enabled: bool) -> Button {
        self.is_enabled = is_enabled;
        self
    }

    /// For a second button of a control that is already on screen. It has `data-same-as` in place of
    /// `data-action`, so that scripts find one element by that name.
    pub(crate) fn duplicate(mut self) -> Button {
        self.is_duplicate = true;
        self
    }
}

impl Render for Button {
    fn render(&self) -> Markup {
        let name = self.control.name();
        html! {
            button type="button" class=(self.class)
                data-action=[(!self.is_duplicate).then_some(name)]
                data-same-as=[self.is_duplicate.then_some(name)]
                data-control=(encoded(&self.control))
                title=[self.is_label_hidden.then_some(&self.label)]
                aria-disabled=[(!self.is_enabled).then_some("true")]
            {
                @if let Some(name) = self.icon { (icon(name)) }
                span class=(if self.is_label_hidden { "unseen" } else { "label" }) { (self.label) }
            }
        }
    }
}

/// A setting's name, and a line that says what it does.
pub(crate) struct Caption(pub(crate) String, pub(crate) String);

/// An on-off setting.
pub(crate) fn switch(control: impl Into<Control>, caption: Caption, is_on: bool) -> Markup {
    let control = control.into();
    let id = control.name();
    let field = html! {
        input id=(id) type="checkbox" role="switch" data-action=(id) data-control=(encoded(&control))
            aria-describedby={ (id) "-note" } checked[is_on];
    };
    setting(id, caption, field)
}

/// The values of a setting: the control that picks each, and its name.
pub(crate) struct Options {
    pub(crate) all: Vec<(Control, String)>,
    /// With none, the setting cannot be changed.
    pub(crate) chosen: Option<Control>,
}

impl Options {
    pub(crate) fn new<T, C: Into<Control>>(
        control: impl Fn(T) -> C,
        names: impl IntoIterator<Item = (T, String)>,
        chosen: Option<T>,
    ) -> Options {
        let named = |(value, name)| (control(value).into(), name);
        Options {
            all: names.into_iter().map(named).collect(),
            chosen: chosen.map(|value| control(value).into()),
        }
    }

    /// The name that their controls share.
    pub(crate) fn name(&self) -> &'static str {
        self.all.first().map_or("", |(control, _)| control.name())
    }
}

impl Render for Options {
    fn render(&self) -> Markup {
        html! {
            @for (control, name) in &self.all {
                option data-control=(encoded(control)) selected[self.chosen.as_ref() == Some(control)] { (name) }
            }
        }
    }
}

/// A setting with a few named values.
pub(crate) fn choice(caption: Caption, options: &Options) -> Markup {
    let id = options.name();
    let field = html! {
        select id=(id) data-action=(id) aria-describedby={ (id) "-note" } disabled[options.chosen.is_none()] { (options) }
    };
    setting(id, caption, field)
}

/// A setting's row, around the field that has this id.
fn setting(id: &str, Caption(name, note): Caption, field: Markup) -> Markup {
    html! {
        .setting {
            div {
                label for=(id) { (name) }
                span.muted id={ (id) "-note" } { (note) }
            }
            (field)
        }
    }
}
