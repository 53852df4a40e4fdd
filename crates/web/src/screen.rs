//! Drawing the scene.

use freecell_app::{App, Dialog, Event, Flight, Focus, PageControl, Scene};
use freecell_game::Geometry;
use freecell_rules::Rules;
use freecell_view::{self as view, board, face::Deck};
use freecell_words::Words;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement, HtmlTextAreaElement};

use crate::{
    browser,
    cards::Cards,
    cascade,
    dom::{self, Sender},
    patch::Region,
};

/// The page's elements, and what they were last given.
pub(crate) struct Screen {
    pub(crate) table: HtmlElement,
    root: Element,
    regions: Vec<Region>,
    places: Region,
    cards: Cards,
    sheet: HtmlDialogElement,
    /// The dialog last opened, which the browser may have closed without having said so yet.
    opened: Option<HtmlDialogElement>,
    /// The canvas of the last cascade that was started.
    cascade: Option<HtmlElement>,
    words: Words,
    measurements: String,
}

impl Screen {
    pub(crate) fn new(words: Words, send: Sender) -> Option<Screen> {
        let body = dom::find("body")?;
        body.insert_adjacent_html("beforeend", &view::frame().0)
            .ok()?;
        let dialog = |selector| {
            let dialog: HtmlDialogElement = dom::find(selector)?.unchecked_into();
            // This event comes late, and also after the page itself has closed a dialog.
            let closed = move |_| {
                if dom::find("dialog[open]").is_none() {
                    send(Event::Input(PageControl::Close.into()));
                }
            };
            dom::listen(&dialog, "close", Box::new(closed));
            // Escape says so at once, ahead of the next key. A file picker's event bubbles here too.
            let escaped = move |event: web_sys::Event| {
                if event.target() == event.current_target() {
                    send(Event::Input(PageControl::Close.into()));
                }
            };
            dom::listen(&dialog, "cancel", Box::new(escaped));
            Some(dialog)
        };
        Some(Screen {
            table: dom::find(".table")?,
            root: body.parent_element()?,
            regions: view::REGIONS
                .iter()
                .map(|region| Region::new(region.id))
                .collect::<Option<_>>()?,
            places: Region::new("places")?,
            cards: Cards::new(dom::find("#cards")?.into()),
            sheet: dialog("#sheet")?,
            opened: None,
            cascade: None,
            words,
            measurements: String::new(),
        })
    }

    pub(crate) fn draw(&mut self, app: &App) {
        let scene = app.scene();
        self.words = scene.words;
        for (name, value) in view::root_attributes(&scene) {
            dom::set_attribute(&self.root, name, value);
        }
        let document = dom::document();
        if let Some(title) = view::title(&scene).filter(|title| *title != document.title()) {
            document.set_title(&title);
        }
        for (name, value) in board::attributes(&scene) {
            dom::set_attribute(&self.table, name, value.as_deref());
        }

        // A dialog closes before it is emptied, so that the browser gives the focus back.
        let wanted = scene.dialog.map(|_| self.sheet.clone());
        if matches!(scene.dialog, Some(Dialog::Help)) {
            dom::unpack("#pictures");
        }
        let dialog_changes = wanted != self.opened;
        if dialog_changes && let Some(dialog) = std::mem::replace(&mut self.opened, wanted) {
            dialog.close();
        }
        let focused = document.active_element();
        let mut panel_changed = false;
        for (region, part) in self.regions.iter_mut().zip(&view::REGIONS) {
            panel_changed |= region.show((part.draw)(&scene).0) && part.id == "panel";
        }
        self.draw_board(app);
        self.follow_cascade(app, &scene);

        let focus_is_lost = focused.is_some_and(|element| !element.is_connected());
        match &self.opened {
            Some(dialog) if dialog_changes || focus_is_lost => enter(dialog),
            None if focus_is_lost => self.focus(Focus::Table),
            _ => {}
        }
        if panel_changed {
            scroll_to_current_move();
        }
    }

    /// Starts a cascade on a canvas that has just appeared.
    fn follow_cascade(&mut self, app: &App, scene: &Scene) -> Option<()> {
        let started = self.cascade.take();
        let victory = scene.table.as_ref()?.victory.as_ref()?;
        self.cascade = dom::find("#cascade");
        let canvas = self.cascade.clone().filter(|_| self.cascade != started)?;
        let geometry = app.board()?.geometry;
        let (deck, is_perfect, delay) = (
            Deck::new(self.words, &geometry),
            victory.is_perfect,
            scene.travel_time,
        );
        cascade::start(canvas.unchecked_into(), deck, geometry, is_perfect, delay)
    }

    pub(crate) fn draw_board(&mut self, app: &App) {
        if let Some(board) = app.board() {
            self.publish(&board.geometry);
            self.places.show(board::places(self.words, &board).0);
            self.cards
                .draw(&board, Deck::new(self.words, &board.geometry));
        }
    }

    /// While the first deal is on its way, draws the cards' faces for the usual table of this size.
    pub(crate) fn prepare_cards(&mut self, app: &App, (width, height, sideways): (i32, i32, bool)) {
        if app.board().is_none() {
            let lay_out = if sideways {
                Geometry::sideways
            } else {
                Geometry::upright
            };
            let geometry = lay_out(width, height, Rules::FREECELL);
            self.publish(&geometry);
            self.cards.use_deck(Deck::new(self.words, &geometry));
        }
    }

    /// Gives the style sheet the table's measurements.
    fn publish(&mut self, geometry: &Geometry) {
        let measurements = board::measurements(geometry);
        if measurements != self.measurements {
            dom::set_style(&self.root, &measurements);
            self.measurements = measurements;
        }
    }

    pub(crate) fn animate(&mut self, flights: &[Flight]) {
        self.cards.animate(flights);
    }

    pub(crate) fn focus(&self, focus: Focus) {
        let selector = match focus {
            Focus::Table => ".table".into(),
            Focus::Slot(slot) => format!("[data-slot='{slot}']"),
            // Moving the focus computes styles, and the winning move has enough to do already.
            Focus::Win => return browser::when_drawn(|| _ = dom::focus(".win")),
            Focus::ImportResult => "#result-of-transfer".into(),
            Focus::Control(name) => format!("[data-action={name}]"),
            Focus::Cursor(name) => format!("[data-action={name}][tabindex='0']"),
            Focus::Text(id) => format!("#{id}"),
        };
        if let Some(element) = dom::find(&selector) {
            let _ = element.focus();
            if let Focus::Text(_) = focus {
                element.unchecked_ref::<HtmlTextAreaElement>().select();
            }
        }
    }

    /// Each saying is a new text node, so that it is spoken even when it repeats.
    pub(crate) fn say(&self, text: &str) {
        if let Some(announcer) = dom::find("#announcer") {
            announcer.replace_children_with_str_1(text);
        }
    }
}

/// Opens a dialog, with the focus in its first field or else where the keys scroll it.
fn enter(dialog: &HtmlDialogElement) {
    if !dialog.open() {
        let _ = dialog.show_modal();
    }
    if !dom::focus("dialog[open] [data-focus]") {
        dom::focus("dialog[open] .sheet-body");
    }
}

/// Scrolls the list of moves alone, to keep the move just played in its middle.
pub(crate) fn scroll_to_current_move() {
    let Some(list) = dom::find(".moves") else {
        return;
    };
    let (x, y) = dom::find(".moves [aria-current]").map_or((0, 0), |item| {
        (
            item.offset_left() + item.offset_width() / 2,
            item.offset_top() + item.offset_height() / 2,
        )
    });
    list.scroll_to_with_x_and_y(
        (x - list.client_width() / 2).into(),
        (y - list.client_height() / 2).into(),
    );
}
