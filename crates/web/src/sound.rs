//! A few quiet sounds, made on the spot.

use std::cell::OnceCell;

use freecell_app::Sound;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Plays a sound, if the browser will.
pub(crate) fn play(sound: Sound) {
    // Pitches in hertz, and how long each rings in seconds.
    let (pitches, length): (&[f32], f64) = match sound {
        Sound::Place => (&[240.0], 0.06),
        Sound::Home => (&[660.0], 0.14),
        Sound::Refusal => (&[150.0, 120.0], 0.1),
        Sound::Win => (&[523.3, 659.3, 784.0, 1046.5], 0.5),
    };
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
            let _ = context.resume();
            for (index, &pitch) in (0..).zip(pitches) {
                let _ = note(context, pitch, f64::from(index) * 0.11, length);
            }
        }
    });
}

fn note(context: &AudioContext, pitch: f32, delay: f64, length: f64) -> Result<(), JsValue> {
    let start = context.current_time() + delay;
    let (oscillator, volume) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.frequency().set_value(pitch);
    volume.gain().set_value_at_time(0.09, start)?;
    volume
        .gain()
        .exponential_ramp_to_value_at_time(0.001, start + length)?;
    oscillator
        .connect_with_audio_node(&volume)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + length)
}
