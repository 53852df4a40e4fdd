//! A card's flight, as keyframes for the Web Animations API.

use freecell_app::Flight;

use crate::board::translation;

/// Two lists of keyframes, in JSON. They are apart because the compositor runs an animation only if
/// it is all transforms.
pub struct Journey {
    /// How long both take, in milliseconds.
    pub duration: i32,
    /// The keyframes of the card's place.
    pub places: String,
    /// Those of its z-index.
    pub layers: String,
}

impl Journey {
    /// The journey of a card that starts at this CSS transform, unless it has no hop to make.
    pub fn new(start: String, flight: &Flight) -> Option<Journey> {
        let duration = flight.hops.last()?.end.max(1);
        let keyframe = |time: i32, property: &str, value: &str, easing: &str| {
            let offset = i64::from(time) * 10_000 / i64::from(duration);
            format!(r#"{{"offset":{offset}e-4,"{property}":"{value}","easing":"{easing}"}}"#)
        };
        let place = |time, at: &str| keyframe(time, "transform", at, "cubic-bezier(.25,.6,.3,1)");
        let layer = |time, layer: i32| keyframe(time, "zIndex", &layer.to_string(), "step-end");

        let mut at = start;
        let (mut places, mut layers) = (vec![place(0, &at)], vec![layer(0, flight.resting_layer)]);
        for hop in &flight.hops {
            places.push(place(hop.start, &at));
            at = translation(hop.to);
            places.push(place(hop.end, &at));
            layers.push(layer(hop.start, hop.layer));
            layers.push(layer(hop.end, hop.layer));
        }
        Some(Journey {
            duration,
            places: format!("[{}]", places.join(",")),
            layers: format!("[{}]", layers.join(",")),
        })
    }
}
