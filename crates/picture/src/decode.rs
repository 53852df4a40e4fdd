//! PNG and JPEG files.

use std::io::Cursor;

use freecell_protocol::picture::Unreadable;
use imagesize::ImageType;
use zune_jpeg::{
    JpegDecoder,
    zune_core::{colorspace::ColorSpace, options::DecoderOptions},
};

use crate::{Picture, check, file::check_size};

/// The picture in a PNG or JPEG file.
pub fn decode(file: &[u8]) -> Result<Picture, Unreadable> {
    check(file)?;
    match imagesize::image_type(file) {
        Ok(ImageType::Png) => png(file),
        Ok(ImageType::Jpeg) => jpeg(file),
        _ => Err(Unreadable::NotAPicture),
    }
}

fn damaged<E>(_: E) -> Unreadable {
    Unreadable::Damaged
}

fn png(file: &[u8]) -> Result<Picture, Unreadable> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().ok_or(Unreadable::TooLarge)?];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    samples.truncate(frame.buffer_size());
    Picture::new(frame.width as usize, frame.height as usize, samples).ok_or(Unreadable::Damaged)
}

fn jpeg(file: &[u8]) -> Result<Picture, Unreadable> {
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(u16::MAX.into())
        .set_max_height(u16::MAX.into())
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(file), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().ok_or(Unreadable::Damaged)?;
    // A JPEG may state several sizes, and this is the one that takes memory.
    check_size(width, height)?;
    Picture::new(width, height, decoder.decode().map_err(damaged)?).ok_or(Unreadable::Damaged)
}
