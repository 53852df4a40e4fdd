//! Where the page is running, and for whom.

use freecell_game::Lang;

use crate::input::Device;

pub(crate) struct Visit {
    site: String,
    device: Device,
    browser_langs: Vec<Lang>,
    /// The language that the address asked for, until the player picks one.
    link_lang: Option<Lang>,
    offers_lessons: bool,
}

impl Visit {
    pub(crate) fn new(
        site: String,
        device: Device,
        browser_langs: Vec<Lang>,
        link_lang: Option<Lang>,
    ) -> Visit {
        Visit {
            site,
            device,
            browser_langs,
            link_lang,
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
        self.link_lang.into_iter().chain(chosen).chain(browsers)
    }

    pub(crate) fn link_lang(&self) -> Option<Lang> {
        self.link_lang
    }

    pub(crate) fn forget_link_lang(&mut self) {
        self.link_lang = None;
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
