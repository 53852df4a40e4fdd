//! Playing the table's sounds.

use std::collections::{BTreeMap, btree_map::Entry};

use freecell_app::Sound;
use freecell_view::sound::{RATE, samples};
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext};

/// It takes nothing from the browser until the first sound.
#[derive(Default)]
pub(crate) struct Speaker {
    context: Option<AudioContext>,
    made: BTreeMap<Sound, AudioBuffer>,
}

impl Speaker {
    /// Plays a sound in this many milliseconds, if the browser will.
    pub(crate) fn play(&mut self, sound: Sound, delay: i32) {
        let _ = self.try_to_play(sound, delay);
    }

    fn try_to_play(&mut self, sound: Sound, delay: i32) -> Result<(), JsValue> {
        let context = match &self.context {
            Some(context) => context,
            None => self.context.insert(AudioContext::new()?),
        };
        let _ = context.resume();
        let buffer = match self.made.entry(sound) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let samples = samples(sound);
                let buffer = context.create_buffer(1, samples.len() as u32, RATE)?;
                buffer.copy_to_channel(&samples, 0)?;
                entry.insert(buffer)
            }
        };
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(buffer));
        source.connect_with_audio_node(&context.destination())?;
        source.start_with_when(context.current_time() + f64::from(delay) / 1000.0)
    }
}
