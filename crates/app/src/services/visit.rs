//! Where the page is running, and for whom.

use freecell_game::Lang;

use crate::input::Device;

pub(crate) struct Visit {
    site: String,
    device: Device,
    browser_lang: Option<Lang>,
    /// The language that the address asked for, until the player picks one.
    link_lang: Option<Lang>,
    offers_lessons: bool,
}

impl Visit {
    pub(crate) fn new(
        site: String,
        device: Device,
        browser_lang: Option<Lang>,
        link_lang: Option<Lang>,
    ) -> Visit {
        Visit {
            site,
            device,
            browser_lang,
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

    /// The page's language, given the one in the settings.
    pub(super) fn lang(&self, chosen: Option<Lang>) -> Lang {
        (self.link_lang.or(chosen).or(self.browser_lang)).unwrap_or_default()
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
