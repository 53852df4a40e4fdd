//! Where the page is running, and for whom.

use freecell_game::Lang;

use crate::{event::Start, input::Device};

pub(crate) struct Visit {
    site: String,
    device: Device,
    browser_langs: Vec<Lang>,
    /// The language that the address asked for, until the player picks one.
    link_lang: Option<Lang>,
    /// The same, for the language whose folder the page is in.
    page_lang: Option<Lang>,
    is_on_front_page: bool,
    offers_lessons: bool,
}

impl Visit {
    pub(crate) fn new(start: &Start, link_lang: Option<Lang>) -> Visit {
        Visit {
            site: start.site.clone(),
            device: start.device,
            browser_langs: start.browser_langs.clone(),
            link_lang,
            page_lang: start.page_lang,
            is_on_front_page: start.query.trim_start_matches('?').is_empty(),
            offers_lessons: false,
        }
    }

    /// The site's own address.
    pub(crate) fn site(&self) -> &str {
        &self.site
    }

    pub(crate) fn device(&self) -> Device {
        self.device
    }

    /// Returns what the device was like before.
    pub(super) fn set_device(&mut self, device: Device) -> Device {
        std::mem::replace(&mut self.device, device)
    }

    /// The languages that the player reads, the most wanted first, given the one in the settings.
    pub(super) fn langs(&self, chosen: Option<Lang>) -> impl Iterator<Item = Lang> {
        let browsers = self.browser_langs.iter().copied();
        let asked = [self.link_lang, self.page_lang, chosen];
        asked.into_iter().flatten().chain(browsers)
    }

    pub(crate) fn link_lang(&self) -> Option<Lang> {
        self.link_lang
    }

    pub(crate) fn forget_link_lang(&mut self) {
        (self.link_lang, self.page_lang) = (None, None);
    }

    /// Whether the address named no game, and the player has neither moved nor changed game since.
    pub(crate) fn is_on_front_page(&self) -> bool {
        self.is_on_front_page
    }

    pub(crate) fn leave_front_page(&mut self) {
        self.is_on_front_page = false;
    }

    pub(crate) fn offers_lessons(&self) -> bool {
        self.offers_lessons
    }

    pub(super) fn offer_lessons(&mut self) {
        self.offers_lessons = true;
    }

    pub(crate) fn stop_offering_lessons(&mut self) {
        self.offers_lessons = false;
    }
}
